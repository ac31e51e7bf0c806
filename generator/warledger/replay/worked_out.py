"""Which entries changed each worked-out value. The journal has only stored ones.

After an entry, the values of the records that it may have affected are worked out again.
"""

import re
from collections import defaultdict
from collections.abc import Hashable, Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from typing import Any

from warledger.load.entries import Entry
from warledger.replay.campaign import Campaign
from warledger.replay.journal import Change
from warledger.replay.records import Record, Table
from warledger.replay.totals import Term, Total

Steps = list[tuple[Entry | None, Any]]
"""Each entry that changed something, with its value afterwards. None stands for the set-up."""


@dataclass(slots=True)
class Trail:
    """The past of one worked-out value."""

    value: Any = None
    steps: Steps = field(default_factory=list)
    """Of a value that is not a `Total`."""
    terms: dict[Hashable, Steps] = field(default_factory=dict)
    """Of each term that a `Total` has had, by `keyed`. One that is gone has the amount 0."""
    amounts: dict[Hashable, int] = field(default_factory=dict)
    """Of the terms that it has now."""


def keyed(total: Total) -> dict[Hashable, list[Term]]:
    """A term is known by what it is about, or else by its label. Like terms share a key."""
    found: dict[Hashable, list[Term]] = {}
    for term in total.terms:
        key: Hashable = term.about if isinstance(term.about, Record) else term.label
        if key in found and found[key][0].label != term.label:
            key = (key, term.label)
        found.setdefault(key, []).append(term)
    return found


class Trails:
    def __init__(self, campaign: Campaign) -> None:
        self._campaign = campaign
        self._trails: dict[Record, dict[str, Trail]] = {}
        self._counted_in: dict[Record, set[Record]] = defaultdict(set)
        """For a record, those whose totals have had a term about it."""
        self._open_ended: dict[Record, dict[str, Trail]] = {}
        """Values that may depend on anything, and are worked out after every entry."""
        self._captures: dict[Hashable, Entry | None] = {}
        """The places that the latest entry gave to a new holder, with the entry that each cites."""
        book = campaign.source.rulebook
        own = (each for each in book.layers if not each.is_bundled)
        self._bundled_rules = {"", *book.rules} - {e.rule_id(n) for e in own for n in e.rules}
        self._update([campaign, *campaign.descendants()], None)

    def of(self, record: Record, name: str) -> Trail | None:
        """None for a list or a mapping."""
        return self._trails.get(record, {}).get(name)

    def after(self, entry: Entry, changes: Sequence[Change]) -> None:
        """The state must be as that entry left it."""
        self._captures = {c.holder: c.cause.cited for c in changes if c.key == "holder"}
        if entry.kind in ("amendment", "ruling"):
            self._update([*self._trails, *self._campaign.descendants()], entry)
        elif changes:
            self._update(self._affected(changes), entry)

    def _affected(self, changes: Sequence[Change]) -> set[Record]:
        """Those that were changed or named in a change, their owners, and all that count them."""
        waiting: list[Any] = [*{change.holder for change in changes}]
        for change in changes:
            if type(change.new) is not int:
                waiting += _named_in(change)
        found: set[Record] = set()
        while waiting:
            record = waiting.pop()
            if type(record) is Table:
                waiting.append(record.owner)
            elif record is not None and record not in found:
                found.add(record)
                waiting += (record.parent, *self._counted_in.get(record, ()))
        return found

    def _update(self, records: Iterable[Record], entry: Entry | None) -> None:
        wanted = {record: self._trails_of(record) for record in records if record.figures}
        for record, trails in (self._open_ended | wanted).items():
            for name, trail in trails.items():
                value = _value(record, name)
                if type(value) is Total:
                    if type(trail.value) is not Total or value.terms != trail.value.terms:
                        self._note_terms(record, trail, value, entry)
                elif not trail.steps or value != trail.value:
                    trail.steps.append((entry, value))
                trail.value = value

    def _trails_of(self, record: Record) -> dict[str, Trail]:
        if record not in self._trails:
            has_a_page = record.noun or record is self._campaign
            trails = {name: Trail() for name in _single_values(record)} if has_a_page else {}
            if open_ended := {n: trails[n] for n in trails if self._may_read_anything(record, n)}:
                self._open_ended[record] = open_ended
            self._trails[record] = trails
        return self._trails[record]

    def _may_read_anything(self, record: Record, name: str) -> bool:
        """A bundled ruleset's values do not, as tests/test_statements.py shows."""
        figure, is_shared = record.figures[name], record is self._campaign or record.noun == "team"
        return is_shared or not (figure.reads_only_its_record or figure.rule in self._bundled_rules)

    def _note_terms(self, record: Record, trail: Trail, total: Total, entry: Entry | None) -> None:
        old = trail.amounts
        new = {key: sum([each.amount for each in like]) for key, like in keyed(total).items()}
        if old.keys() != new.keys():
            _follow_new_labels(trail, old.keys() - new.keys(), new.keys() - old.keys())
            for term in (each for each in total.terms if isinstance(each.about, Record)):
                self._counted_in[term.about].add(record)
        for key in old | new:
            amount, steps = new.get(key, 0), trail.terms.get(key)
            if amount != (steps[-1][1] if steps else 0):
                trail.terms.setdefault(key, []).append((self._captures.get(key, entry), amount))
        trail.amounts = new


def _value(record: Record, name: str) -> Any:
    """None if it cannot be worked out yet, as with an average before the first game."""
    try:
        return getattr(record, name)
    except Exception:
        return None


def _single_values(record: Record) -> Iterator[str]:
    for name in (name for name, each in record.figures.items() if each.has_a_statement):
        if not isinstance(_value(record, name), list | tuple | dict):
            yield name


def _named_in(change: Change) -> Iterator[Record]:
    """The records that came into or went out of a field or a table."""
    old, new = change.old, change.new
    values = {*old} ^ {*new} if _has_records(old) or _has_records(new) else (old, new)
    for each in values:
        if isinstance(each, Record):
            yield each
            yield from each.descendants() if type(change.holder) is Table else ()


def _has_records(value: Any) -> bool:
    return type(value) is tuple and bool(value) and isinstance(value[0], Record)


def _follow_new_labels(trail: Trail, gone: set[Hashable], come: set[Hashable]) -> None:
    """`1 step of skill` and `2 steps of skill` are one term."""
    earlier = {_without_numbers(key): key for key in gone if isinstance(key, str)}
    for key in (each for each in come if isinstance(each, str)):
        if (was := earlier.pop(_without_numbers(key), None)) in trail.terms:
            trail.terms[key] = trail.terms.pop(was)


def _without_numbers(label: str) -> str:
    return re.sub(r"\b\d+\b|s\b", "", label)
