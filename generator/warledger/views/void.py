"""Void entries: files that could not be read, and what may be shown of any of them."""

import re
from collections.abc import Iterator
from contextlib import suppress
from datetime import datetime, time
from typing import Any, NamedTuple

from warledger.load.coerce import word
from warledger.load.entries import Entry, entry_id, loosely
from warledger.load.log import Unread
from warledger.load.nodes import Map
from warledger.load.scanning import decode
from warledger.load.schema import core_schema
from warledger.names import fold
from warledger.problems import Unreadable
from warledger.replay.corrections import void_unread, voided_by
from warledger.replay.dice import Dice
from warledger.replay.replay import Outcome, Replay

_KIND = re.compile(r"^kind: *(\w+)", re.MULTILINE | re.IGNORECASE)


class UnreadFile(NamedTuple):
    """A void file that is no entry. Of one that may hold secret orders, only `outcome` is kept."""

    outcome: Outcome
    """With an entry of the kind `file`, which stands for it in lists."""
    faults: list[str]
    values: Any = None
    """Its keys, if it is YAML."""
    text: str = ""


def unread_files(run: Replay) -> Iterator[UnreadFile]:
    if not run.source.unread:
        return
    rulings = [each.entry for each in run.outcomes if each.status == "applied"]
    taken = {fold(each.id) for each in run.source.entries}
    for ruling in rulings:
        for unread in void_unread(run.source, voided_by(ruling)):
            if (name := fold(entry_id(unread.file))) not in taken:
                taken.add(name)
                yield _unread_file(run, unread, ruling)


def _unread_file(run: Replay, unread: Unread, ruling: Entry) -> UnreadFile:
    source, name = run.source, entry_id(unread.file)
    text, values = "", None
    with suppress(Unreadable):
        text = decode(source.folder.read(unread.file), unread.file)
        values = source.folder.parse(unread.file)
    data = Map(title=f"The file {name}")
    data.defaults = dict.fromkeys(core_schema("entry")["properties"], ())
    when = datetime.combine(unread.day, time(), source.zone) if unread.day else ruling.when
    entry = Entry(name, unread.file, "file", min(when, ruling.when), when, data)
    outcome = Outcome(entry, "void", [], Dice({}), [], voided_by=ruling)
    harmless = {*source.rulebook.kinds} - {"orders", "advance"}
    kinds = {*map(word, _KIND.findall(text))} or {word(str(loosely(values, "kind")))}
    if run.campaign.turn and not kinds <= harmless:
        return UnreadFile(outcome, [])
    data |= {k: v for k in ("title", "story") if isinstance(v := loosely(values, k), str) and v}
    return UnreadFile(outcome, [each.message for each in unread.problems], values, text)


def is_secret(run: Replay, entry: Entry) -> bool:
    """For a void entry. Orders that were filed in the clear by mistake may be sent again sealed."""
    campaign = run.campaign
    if entry.kind != "orders" or not campaign.turn:
        return False
    is_past = entry["turn"] < campaign.turn or campaign.finished
    is_carried_out = is_past or (entry["turn"], campaign.phase) == (campaign.turn, "battles")
    is_early = campaign.config["sealed_orders"] and not is_carried_out
    return bool(entry["sealed"] or entry["reveal"] or is_early)
