"""The actions of a ruling that change a value or a name, or void an entry."""

from collections.abc import Iterable, Mapping
from copy import deepcopy
from typing import Any

from warledger.load.coerce import word
from warledger.load.entries import Entry, entry_id
from warledger.load.log import Unread
from warledger.load.nodes import Map
from warledger.load.schema import SchemaReader, expand
from warledger.load.source import Source
from warledger.names import fold, listed, suggest
from warledger.problems import Refusal
from warledger.replay.base_records import Player, Unit
from warledger.replay.campaign import Campaign
from warledger.replay.records import Record
from warledger.replay.totals import is_number
from warledger.replay.typed import annotation_of, frozen, record_class, schema_of

_OWN_ACTIONS = {"side": "change_side", "team": "change_side", "github": "hand_over"}


def void_target(entries: Mapping[str, Entry], name: str) -> Entry | None:
    """`entries` is by folded id. A file's name will do for its id."""
    return entries.get(fold(name)) or entries.get(fold(entry_id(name)))


def void_unread(source: Source, names: Iterable[str]) -> list[Unread]:
    """The files that these names void, among those that could not be read."""
    wanted = {fold(entry_id(name)) for name in names}
    return [each for each in source.unread if fold(entry_id(each.file)) in wanted]


def voided_by(ruling: Entry) -> list[str]:
    actions = ruling["do"] if ruling.kind == "ruling" else ()
    return [action["void"] for action in actions if action.verb == "void"]


def entry_called(source: Source, name: str) -> Entry:
    """Raises a `Refusal` if the log has none."""
    target = void_target({fold(entry.id): entry for entry in source.entries}, name)
    if target is None:
        hint = suggest(name, (entry.id for entry in source.entries))
        raise Refusal("core.unknown-name", f"There is no entry {name}", hint, name)
    return target


def earlier_entry(campaign: Campaign, name: str) -> Entry:
    """The entry that the current ruling names."""
    target = entry_called(campaign.source, name)
    if target.place >= campaign.entry.place:
        message = f"{name} is not earlier than this ruling"
        raise Refusal("core.unknown-name", message, "Give the ruling a later time.", name)
    return target


def check_void(campaign: Campaign, action: Map) -> None:
    """Replay has left the entry out already, so all that remains is to see that it exists."""
    name = action["void"]
    shown = name if void_unread(campaign.source, [name]) else earlier_entry(campaign, name).id
    campaign.note("core.ruling", f"{shown} is void, and counts as never filed", at=name)


def rename(campaign: Campaign, action: Map) -> None:
    record = campaign.find(action["rename"])
    if not isinstance(record, Unit):
        message = f"{record} is a {record.noun}, and only a unit can be renamed"
        hint = "A player's shown name is `name` in campaign.yaml."
        raise Refusal("core.schema", message, hint, action)
    record.rename(action["to"])


def correct(campaign: Campaign, action: Map) -> None:
    target = action[action.verb]
    is_the_campaign = fold(target) == "campaign" and not campaign.named(target)
    record = campaign if is_the_campaign else campaign.find(target)
    turn = campaign.turn
    for key, written in action.items():
        if key == action.verb:
            continue
        name = attribute_for(record, key)
        if action.verb == "adjust":
            old = getattr(record, name)
            if not isinstance(old, int) or isinstance(old, bool):
                message = f"`{key}` of {record} is not a number"
                raise Refusal("core.schema", message, "Use `set` to replace it.", key)
            setattr(record, name, old + written)
        else:
            setattr(record, name, typed_value(record, name, key, action))
        if isinstance(record, Unit) and name == "status":
            record.lost_in = campaign.entry if record.gone else None
        if is_the_campaign:
            _check_calendar(campaign, name, key, turn)


def _check_calendar(campaign: Campaign, name: str, key: str, turn_before: int | None) -> None:
    if name == "round" and getattr(campaign, name) < 1:
        raise Refusal("core.ruling", "The first round is 1", "Give a higher number.", key)
    if name != "turn":
        return
    if campaign.phase != "orders" or getattr(campaign, "filed", None):
        message = "The turn can be changed only at its start, before any orders are filed"
        raise Refusal("core.turn", message, "Finish this turn first.", key)
    if (campaign.turn or 0) < (turn_before or 0):
        message = f"The campaign cannot go back from turn {turn_before}"
        raise Refusal("core.turn", message, "Void the entries of the later turns instead.", key)


def _can_be_ruled_on(campaign: Campaign, name: str) -> bool:
    """Its numbers are the turn, the round and scores. The rest follows from other records."""
    return is_number(getattr(campaign, name))


def attribute_for(record: Record, key: str) -> str:
    """The field that a key of a ruling means."""
    stored = {field.key: name for name, field in record.value_fields().items()}
    if record is record.campaign:
        stored = {k: name for k, name in stored.items() if _can_be_ruled_on(record.campaign, name)}
    if word(key) in stored:
        return stored[word(key)]
    message = f"The {record.noun} {record} has no `{key}`"
    if record is record.campaign:
        message = f"The campaign has no `{key}` that a ruling can set"
        hint = f"It has {listed(f'`{each}`' for each in stored)}." if stored else ""
        raise Refusal("core.schema", message, f"{hint} To end it, use `end`.".lstrip(), key)
    if word(key) in (each.field.key for each in record.figures.values()):
        message = f"`{key}` of {record} is worked out from other values, and cannot be changed"
    elif word(key) in (held.name for held in record.tables()):
        raise Refusal("core.schema", f"`{key}` cannot be changed whole", "Name one of them.", key)
    if isinstance(record, Player) and word(key) in _OWN_ACTIONS:
        raise Refusal("core.schema", message, f"Use `{_OWN_ACTIONS[word(key)]}`.", key)
    hint = suggest(key, stored) if stored else "Name the side or unit that has it."
    raise Refusal("core.schema", message, hint, key)


def typed_value(record: Record, name: str, key: str, action: Map) -> Any:
    annotation = annotation_of(record, name)
    try:
        schema = schema_of(annotation)
    except TypeError:
        hint = "Correct the entry that it comes from."
        raise Refusal("core.schema", f"`{key}` cannot be set by a ruling", hint, key) from None
    alone = Map({key: deepcopy(action[key])}).placed(action)
    value = frozen(SchemaReader(expand({"additionalProperties": schema})).read(alone)[key])
    kind = record_class(annotation)
    if kind is None or value is None:
        return value
    if isinstance(value, tuple):
        return tuple(kind.meant_by(each, record) for each in value)
    if "additionalProperties" in schema:
        return {kind.meant_by(each, record): value[each] for each in value}
    return kind.meant_by(value, record)
