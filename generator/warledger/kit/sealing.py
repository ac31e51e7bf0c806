"""Revealed orders: checked against their hash, their turn and their author."""

import hashlib
from collections.abc import Iterator

from warledger.load import syntax
from warledger.load.entries import Entry, loosely, read_entry
from warledger.load.nodes import Map, Placed, Text
from warledger.names import fold
from warledger.problems import Problem, Refusal, Unreadable, problem
from warledger.replay.campaign import Campaign

BLOCK = 2048
"""Sealed text is padded with spaces to a multiple of this, so that its length tells little."""
OUTSIDE_THE_SEAL = ("kind", "date", "turn", "player", "side", "replaces", "draft_id")


def padded(text: str) -> bytes:
    data = text.strip().encode()
    return data + b" " * (-len(data) % BLOCK)


def digest(text: str) -> str:
    return hashlib.sha256(padded(text)).hexdigest()


def author(entry: Entry) -> str:
    return fold(entry.data.get("side") or entry.data.get("player") or "")


def key_problems(config: Map) -> Iterator[Problem]:
    """A key ends in a checksum, so one that was mistyped can be told from a real one."""
    if key := config.get("public_key"):
        import pyrage

        try:
            pyrage.x25519.Recipient.from_str(key)
        except pyrage.RecipientError:
            hint = "Copy it again from what `warledger keygen` wrote, or run `keygen` anew."
            yield problem("core.sealed", "`public_key` is mistyped: it is no key", hint, key)


def envelope_of(sealed: Entry, text: str) -> Map:
    """The text, if it is what this entry sealed. A refusal repeats nothing of it."""
    hint = "Seal the orders again."
    if digest(text) != sealed["sealed"]["sha256"]:
        raise Refusal("core.sealed", "The revealed text does not match its hash", hint, sealed)
    try:
        envelope: Map = syntax.parse(text.encode(), sealed.file)
    except Unreadable:
        raise Refusal("core.sealed", "The sealed text cannot be read", hint, sealed) from None
    found = [fold(str(loosely(envelope, key))) for key in ("turn", "author")]
    if found != [str(sealed["turn"]), author(sealed)] or type(envelope.get("orders")) is not Map:
        message = "The sealed text is for another turn or author"
        raise Refusal("core.sealed", message, hint, sealed)
    return envelope


def unsealed(campaign: Campaign, sealed: Entry, text: str) -> Entry:
    """The orders that a sealed entry stood for."""
    orders = envelope_of(sealed, text)["orders"]
    if campaign.config["dice"] == "recorder" and loosely(orders, "rolls"):
        message = "In this campaign the dice are rolled at the advance, not by the players"
        raise Refusal("core.sealed", message, "Remove `rolls`.", sealed)
    for key in ("kind", "date", "turn", "player", "side"):
        if key in sealed.data:
            orders[Text(key)] = Text(sealed[key])
    _move_to(orders, sealed.at("sealed"))
    return read_entry(orders, sealed.file, campaign.source.rulebook, campaign.source.zone)


def _move_to(node: object, place: Placed) -> None:
    """Lines inside the sealed text are in no file, so all of it is placed at `sealed:`."""
    if isinstance(node, Placed):
        node.placed(place)
    if isinstance(node, dict):
        node = [*node, *node.values()]
    for each in node if isinstance(node, list) else ():
        _move_to(each, place)
