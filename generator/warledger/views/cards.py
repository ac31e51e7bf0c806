"""Who has or had each card, and each named thing that is in no catalogue, such as a skill."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any

from warledger.kit.blocks import Cell, Grid, Phrase, Section, Small
from warledger.load.entries import Entry
from warledger.names import fold, slug
from warledger.replay.base_records import Battle, Unit
from warledger.replay.catalog import Card
from warledger.replay.records import Record
from warledger.views.ledger import Ledger
from warledger.views.words import day

_LONGEST_NAME = 80
_HOLD_NO_NAMES = frozenset({int, bool, type(None)})


@dataclass
class Holders:
    name: str
    kind: str
    """Such as `Upgrade`. For what is not a card, it is the label of the field that holds it."""
    card: Card | None
    now: dict[Record, str] = field(default_factory=dict)
    """Each with the label of the field that holds it."""
    before: dict[Record, Entry | None] = field(default_factory=dict)
    """Each with the entry in which they lost it, or were lost."""
    battles: list[Entry] = field(default_factory=list)

    @property
    def records(self) -> list[Record]:
        return [*self.now, *self.before]

    @property
    def has_a_page(self) -> bool:
        """A name that only one record has had needs none, since that record's page shows it."""
        return bool(self.card) or len(self.now) + len(self.before) > 1

    @property
    def page_name(self) -> str:
        return f"cards.of-{slug(self.name)}"


def names_in(value: Any) -> Iterator[Card | str]:
    """The cards and names in the value of a field."""
    if isinstance(value, Card):
        yield value
    elif isinstance(value, str):
        if 0 < len(value) <= _LONGEST_NAME:
            yield value
    elif isinstance(value, tuple | list | dict):
        for each in value:
            yield from names_in(each)
    elif isinstance(value, Record) and not value.noun and not isinstance(value, Battle):
        inside = (getattr(value, name) for name in value.public_fields)
        cards: list[Card | str] = [each for each in inside if isinstance(each, Card)]
        yield from cards or [value.title]


def _is_held(record: Record, name: str) -> bool:
    return name not in ("name", "status", *record.not_searched)


def held_by(record: Record) -> Iterator[tuple[Card | str, str]]:
    """Each with the label of its field, if it has one."""
    for name, declared in record.public_fields.items():
        value = getattr(record, name)
        if type(value) not in _HOLD_NO_NAMES and not declared.is_table and _is_held(record, name):
            yield from ((each, declared.label) for each in names_in(value))
    yield from ((each, "") for each in names_in([*record.found_by()]))


def holders(ledger: Ledger) -> dict[str, Holders]:
    """By folded name."""
    found: dict[str, Holders] = {}

    def of(thing: Card | str, label: str) -> Holders:
        card = thing if isinstance(thing, Card) else None
        name = card.key if card else str(thing)
        if (key := fold(name)) not in found:
            found[key] = Holders(name, label, None)
        if card:
            found[key].card, found[key].kind = card, card.kind.capitalize()
        elif label and not found[key].card:
            found[key].kind = label
        return found[key]

    for record in ledger.records:
        for change in ledger.changes_to(record):
            if type(change.old) in _HOLD_NO_NAMES or not _is_held(record, change.key):
                continue
            if declared := change.holder.public_fields.get(change.key):
                for thing in names_in(change.old):
                    of(thing, declared.label).before[record] = change.cause.entry
        for thing, label in held_by(record):
            if isinstance(record, Unit) and record.gone:
                of(thing, label).before[record] = record.lost_in
            else:
                of(thing, label).now.setdefault(record, label)
                of(thing, label).before.pop(record, None)
    for battle in ledger.campaign.battles:
        for card in dict.fromkeys(each for each, _ in held_by(battle) if isinstance(each, Card)):
            of(card, "").battles.append(ledger.entry[battle.name])
    return found


def sections(held: Holders) -> Iterator[Section]:
    if held.now:
        rows = [[_with_owner(record), label or None] for record, label in held.now.items()]
        yield Section("Who has it", Grid(["Who", "Under"], rows))
    if held.before:
        rows = [[_with_owner(record), _dated(entry)] for record, entry in held.before.items()]
        yield Section("Who had it", Grid(["Who", "Until"], rows))
    if held.battles:
        yield Section("Battles", Grid(["Battle"], [[_dated(each)] for each in held.battles[::-1]]))


def _with_owner(record: Record) -> Cell:
    return Phrase(record, Small(record.parent if record.parent.noun else None))


def _dated(entry: Entry | None) -> Cell:
    return entry and Phrase(entry, Small(day(entry.played)))
