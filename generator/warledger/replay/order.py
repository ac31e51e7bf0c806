"""The order of a recorded log: what state.yaml knows keeps its place, and the rest follows it."""

from collections.abc import Container, Iterable
from dataclasses import dataclass, replace
from datetime import datetime

from warledger.load.entries import Entry, entry_id
from warledger.load.source import Source
from warledger.names import fold
from warledger.replay.corrections import voided_by
from warledger.replay.history import NEWS, History, facts


@dataclass
class Order:
    entries: list[Entry]
    recorded: dict[str, Entry]
    """By the id that each was recorded under, which differs if its file was renamed since."""
    new: list[Entry]
    """Those that have not been taken in yet, with the times that their files give them."""


def in_order(source: Source, history: History, at_own_time: Container[str] = ()) -> Order:
    """`at_own_time` names new files that are to take effect at the time that they state."""
    recorded = _recorded_entries(source, history)
    position = {entry: number for number, entry in enumerate(recorded.values())}
    # A void entry has no recorded outcome, but is part of the past all the same.
    void = {fold(entry_id(name)) for entry in position for name in voided_by(entry)}
    void |= {*map(fold, history.void)}
    new = [e for e in source.entries if e not in position and fold(e.id) not in void]
    latest = latest_effect(position)
    delayed = {entry: None for entry in new if latest and entry.file not in at_own_time}

    # Recorded entries of one moment keep their recorded order, whatever their files are called.
    in_recorded_order = iter(sorted(position, key=_time))
    entries = [
        next(in_recorded_order) if entry in position else entry
        for entry in source.entries
        if entry not in delayed
    ]
    entries += (replace(e, when=latest) if latest and e.when < latest else e for e in delayed)
    entries.sort(key=_time)
    if entries != source.entries:
        ranked = {entry: replace(entry, rank=rank) for rank, entry in enumerate(entries)}
        entries = [*ranked.values()]
        recorded = {name: ranked[entry] for name, entry in recorded.items()}
    return Order(entries, recorded, new)


def side_orders(order: Order, history: History, at_own_time: Container[str]) -> frozenset[str]:
    """The files of the orders that name a player, and still replace all of their side's."""
    ids = {*history.side_orders}
    # In version 0.1.0, whose state.yaml has no `setup`, an entry counted without being recorded.
    ids |= {each.id for each in order.new if not history.setup and each.file in at_own_time}
    renamed = {each for name, each in order.recorded.items() if name in ids}
    return frozenset(
        each.file
        for each in order.entries
        if each.kind == "orders" and each.data.get("side") and each.data.get("player")
        if each.id in ids or each in renamed
    )


def latest_effect(entries: Iterable[Entry]) -> datetime | None:
    """When the last of them took effect. News has none."""
    return max((entry.when for entry in entries if not entry.is_story), default=None)


def _time(entry: Entry) -> float:
    return entry.when.timestamp()


def _recorded_entries(source: Source, history: History) -> dict[str, Entry]:
    """In recorded order. An entry is known by its id or, if it was renamed, by its facts."""
    by_id = {entry.id: entry for entry in source.entries}
    unknown = [entry for entry in source.entries if entry.id not in history.entries]
    latest = latest_effect(by_id[name] for name in history.entries if name in by_id)

    def was_recorded_as(entry: Entry, text: str) -> bool:
        if not entry.is_story:
            return text.startswith(facts(entry))
        return text == NEWS and bool(entry["accepted"] or (latest and entry.when <= latest))

    found: dict[str, Entry] = {}
    for name, text in history.entries.items():
        if name in by_id:
            found[name] = by_id[name]
        elif renamed := next((entry for entry in unknown if was_recorded_as(entry, text)), None):
            found[name] = renamed
            unknown.remove(renamed)
    return found
