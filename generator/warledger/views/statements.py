"""The statement behind a value: each line with its amount, its entry and its rule."""

from collections.abc import Iterable, Iterator
from itertools import dropwhile
from typing import Any, NamedTuple

from warledger.load.entries import Entry
from warledger.mechanics.units import unit_called
from warledger.replay.base_records import Battle, Unit
from warledger.replay.journal import Cause, Change
from warledger.replay.parties import members
from warledger.replay.records import Record
from warledger.replay.totals import Total, is_number
from warledger.replay.worked_out import Steps, Trail, keyed
from warledger.views.ledger import Ledger, numbers_moved


class Share(NamedTuple):
    """What one entry added to a worked-out amount, or took from it."""

    entry: Entry | None
    """None stands for the set-up."""
    amount: int


Line = tuple[str, int | None, Any, str, Cause | list[Share] | None, Any]
"""Text, amount, value after, rule, cause, and what it is about. A large site has very many.

The amount is None if the value is no number. What the campaign was set up with has no cause, or
one with no entry. A worked-out amount has shares in place of a cause."""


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
        if name in record.figures and not record.figures[name].has_a_statement:
            continue
        if name in record.figures:
            lines = list(_worked_out(ledger, record, name))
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


def _worked_out(ledger: Ledger, record: Record, name: str) -> Iterable[Line]:
    value, rule, trails = getattr(record, name), record.figures[name].rule, ledger.run.past.trails
    trail = trails.of(record, name) if trails else None
    if isinstance(value, Total):
        return _terms(value, trail or Trail(), rule)
    if trail is None:
        amount = value if is_number(value) else None
        return [("Worked out as things stand", amount, value, rule, [], None)]
    if trail.terms:
        return [("No longer worked out", None, value, rule, [Share(trail.steps[-1][0], 0)], None)]
    return _values_in_turn(trail.steps, rule)


def _terms(total: Total, trail: Trail, rule: str) -> Iterator[Line]:
    balance = 0
    for key, like in keyed(total).items():
        term, amount = like[0], sum(each.amount for each in like)
        label = term.label if len(like) == 1 else f"{len(like)} × {term.label}"
        balance += amount
        shares = _shares(trail.terms.get(key, []))
        yield label, amount, balance, term.rule or rule, shares, term.about


def _values_in_turn(steps: Steps, rule: str) -> Iterator[Line]:
    before = 0
    for entry, after in dropwhile(lambda step: not step[1], steps):
        change = after - before if is_number(after) else None
        before = after if is_number(after) else before
        shares = [Share(entry, change or 0)]
        yield "Worked out from other values", change, after, rule, shares, None


def _shares(steps: Steps) -> list[Share]:
    amounts = [0, *(amount for _, amount in steps)]
    return [Share(entry, now - was) for (entry, now), was in zip(steps, amounts, strict=False)]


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
    by_entry: dict[Entry | None, list[Change]] = {}
    for change in ledger.changes_to(record):
        by_entry.setdefault(change.cause.cited, []).append(change)
    for entry, changes in by_entry.items():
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
