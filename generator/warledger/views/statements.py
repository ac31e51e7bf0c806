"""The statement behind a value: each line with its amount, its entry and its rule."""

from collections.abc import Iterable, Iterator
from itertools import groupby
from operator import attrgetter
from typing import Any, NamedTuple

from warledger.load.entries import Entry
from warledger.mechanics.units import unit_called
from warledger.replay.base_records import Battle, Unit
from warledger.replay.journal import Cause, Change
from warledger.replay.parties import members
from warledger.replay.records import Record
from warledger.replay.totals import Term, Total, is_number
from warledger.views.ledger import Ledger, numbers_moved

Line = tuple[str, int | None, Any, str, Cause | None, Any]
"""Text, amount, value after, rule, cause, and what it is about. A large site has very many.

The amount is None if the value is no number. What the campaign was set up with has no cause, or
one with no entry."""


class Statement(NamedTuple):
    record: Record
    name: str
    label: str
    value: Any
    lines: list[Line]


def statements(ledger: Ledger, record: Record) -> Iterator[Statement]:
    by_field: dict[str, list[Change]] = {}
    for change in ledger.changes_to(record):
        if change.holder is record:
            by_field.setdefault(change.key, []).append(change)
    for name, field in record.shown_fields.items():
        value = getattr(record, name)
        if isinstance(value, dict) and dict in map(type, value.values()):
            continue
        if name in record.figures:
            lines = list(_worked_out(ledger, record, value, record.figures[name].rule))
        else:
            lines = _stored(record, value, by_field.get(name, []))
        if lines or value not in (None, (), {}, ""):
            yield Statement(record, name, field.label, value, lines)


def _stored(record: Record, value: Any, changes: list[Change]) -> list[Line]:
    opening, origin = changes[0].old if changes else value, record.origin
    lines: list[Line] = []
    if opening:
        text, rule = (origin.text, origin.rule) if origin else ("At the start", "")
        lines.append((text, opening if is_number(opening) else None, opening, rule, origin, None))
    for change in changes:
        cause, old, new = change.cause, change.old, change.new
        amount = new - old if is_number(new) and is_number(old) else None
        moved: list[tuple[int | None, Any]]
        moved = [(now - was, {key: now}) for key, was, now in numbers_moved(change)]
        for by, after in moved or [(amount, new)]:
            lines.append((cause.text, by, after, cause.rule, cause, None))
    return lines


def _worked_out(ledger: Ledger, record: Record, value: Any, rule: str) -> Iterator[Line]:
    if not isinstance(value, Total):
        changes = ledger.changes_to(record)
        cause = changes[-1].cause if changes else None
        amount = value if is_number(value) else None
        yield "Worked out as things stand", amount, value, rule, cause, None
        return
    balance = 0
    for term in value.terms:
        balance += term.amount
        cause = _source(ledger, record, term)
        yield term.label, term.amount, balance, term.rule or rule, cause, term.about


def _source(ledger: Ledger, record: Record, term: Term) -> Cause | None:
    """The entry that last bore on a term: it changed what the term is about, or brought it in."""
    about, own = term.about, ledger.changes_to(record)
    if not isinstance(about, Record):
        return own[-1].cause if own else None
    moves = (change for change in reversed(own) if type(change.new) is not int)
    bringing = (c for c in moves if _holds(c.new, about) and not _holds(c.old, about))
    brought = next((change.cause for change in bringing), record.origin)
    causes = [brought, *(change.cause for change in ledger.changes_to(about)[-1:])]
    dated = [(cause.entry.place, n) for n, cause in enumerate(causes) if cause and cause.entry]
    return causes[max(dated)[1]] if dated else None


def _holds(value: Any, record: Record) -> bool:
    return value is record or (isinstance(value, tuple) and record in value)


class Episode(NamedTuple):
    """What one entry did to a record."""

    entry: Entry
    sentences: list[str]
    amounts: dict[str, int]
    """The net change of each number, by label."""


def battles_by_unit(ledger: Ledger) -> dict[Record, list[Entry]]:
    """The battles that each unit took part in, which the journal has only if they changed it."""
    found: dict[Record, list[Entry]] = {}
    for entry in ledger.outcome:
        if (battle := ledger.battle(entry)) and battle.result != "forfeit":
            for unit in _units_in(battle, entry):
                found.setdefault(unit, []).append(entry)
    return found


def _units_in(battle: Battle, entry: Entry) -> Iterator[Unit]:
    for name, side in entry.data.get("sides", {}).items():
        if (party := battle.campaign.party(name)) is not None:
            yield from battle.units_of(party)
        for player in members(battle.campaign, name)[:1]:
            yield from filter(None, (unit_called(player, each) for each in side.get("units") or ()))


def service_record(ledger: Ledger, record: Record, battles: Iterable[Entry]) -> list[Episode]:
    episodes = {entry: Episode(entry, ["Took part"], {}) for entry in battles}
    for entry, changes in groupby(ledger.changes_to(record), attrgetter("cause.entry")):
        sentences: dict[str, None] = {}
        amounts: dict[str, int] = {}
        for change in changes:
            sentences[change.cause.text] = None
            old, new, field = change.old, change.new, change.holder.public_fields.get(change.key)
            if field and is_number(new) and is_number(old):
                amounts[field.label] = amounts.get(field.label, 0) + new - old
            for key, was, now in numbers_moved(change) if field else ():
                label = f"{field.label} ({key})"
                amounts[label] = amounts.get(label, 0) + now - was
        if entry:
            episodes[entry] = Episode(entry, [*sentences], amounts)
    return sorted(episodes.values(), key=lambda each: each.entry.place)
