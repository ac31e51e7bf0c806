"""Facts, tiles and tables of records, made from the names of their fields."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Generic, TypeVar

from warledger.kit.blocks import Cell, Chart, Facts, Grid, Section, Sums, Tile, Tiles, Value, filled
from warledger.kit.slots import tally
from warledger.replay.base_records import Battle, Unit
from warledger.replay.campaign import Campaign
from warledger.replay.records import Record
from warledger.replay.totals import Total

RecordT = TypeVar("RecordT", bound=Record)
Shown = str | tuple[str, str]
"""The name of a field or figure to show. To give it another label, write `("leadership", "Ld")`."""


def labels(record: Record, fields: Iterable[Shown]) -> dict[str, str]:
    """The label of each field, by its name."""
    known = record.shown_fields
    return dict((each, known[each].label) if isinstance(each, str) else each for each in fields)


def values(record: Record, *fields: Shown) -> dict[str, Cell]:
    """Returns fields of a record by their labels, each as a link to its statement."""
    return {label: Value(record, name) for name, label in labels(record, fields).items()}


def details(record: Record, *fields: Shown) -> dict[str, Cell]:
    """Returns the fields that are not empty by their labels. Like cards are counted together."""
    found = {label: getattr(record, name) for name, label in labels(record, fields).items()}
    return {label: _counted(value) for label, value in found.items() if value}


def _counted(value: Any) -> Cell:
    has_no_links = isinstance(value, tuple) and not any(getattr(v, "noun", "") for v in value)
    return tally(value) if has_no_links else value


def record_grid(
    heading: str,
    records: Iterable[RecordT],
    fields: Sequence[Shown],
    name: Callable[[RecordT], Cell] = lambda record: record,
    empty: str = "None yet.",
) -> Grid:
    """Makes a table with a row for each record, and a column for each field.

    The first column has `heading`, and `name` gives its cells.
    """
    records = list(records)
    shown = labels(records[0], fields) if records else {}
    rows = [[name(record), *(Value(record, field) for field in shown)] for record in records]
    return Grid([heading, *shown.values()], rows, empty)


def chart_of(title: str, field: str, table: str = "players") -> Chart[Any]:
    """Makes a chart of one field or figure, with a line for each record in a campaign's table."""

    def measure(campaign: Campaign) -> dict[Record, int]:
        return {each: getattr(each, field) for each in getattr(campaign, table)}

    return Chart(title, measure)


@dataclass(frozen=True, kw_only=True)
class RecordView(Generic[RecordT]):
    """How a class of unit, player or side is shown, on its tile and at the top of its own page."""

    facts: Sequence[Shown]
    """The numbers that every tile has."""
    if_any: Sequence[Shown] = ()
    """Numbers that are left out while they are 0."""
    on_its_page: Sequence[Shown] = ()
    """Further numbers for its own page."""
    lines: Sequence[Shown] = ()
    """Fields for the lines below the numbers, as `details` shows them."""
    more: Callable[[RecordT], Mapping[str, Cell]] = lambda record: {}
    """Gives further lines. Empty ones are left out."""
    subtitle: Callable[[RecordT], Cell] = lambda record: None
    """Says what it is, such as a unit's class."""
    subtitle_label: str = "Class"
    """The subtitle's label on its own page."""
    faded: Callable[[RecordT], object] = lambda record: getattr(record, "gone", False)
    """Says whether its tile is greyed out. By default that of a unit that is gone is."""

    def tile(self, record: RecordT) -> Tile:
        """Makes the record's tile. That of a unit that is gone names the entry."""
        facts = values(record, *self.facts) | filled(values(record, *self.if_any))
        lines = details(record, *self.lines) | filled(self.more(record))
        if isinstance(record, Unit):
            lines |= filled({f"{record.status.replace('-', ' ').capitalize()} in": record.lost_in})
        owner: Record = record.parent if isinstance(record, Unit) else record
        return Tile(record, self.subtitle(record), facts, lines, owner, bool(self.faded(record)))

    def groups(self, groups: Mapping[str, Iterable[RecordT]]) -> Iterator[Section]:
        """Yields a section of tiles for each group that is not empty, under the group's title."""
        for title, records in groups.items():
            if tiles := [self.tile(each) for each in records]:
                yield Section(title, Tiles(tiles))

    def page(self, campaign: Campaign, record: RecordT) -> Iterator[Section]:
        """Yields the top of its page. Give this method to the ruleset's `sections`."""
        tile = self.tile(record)
        numbers = {**tile.facts, **values(record, *self.on_its_page)}
        yield Section(
            "", Facts(numbers | filled({self.subtitle_label: tile.subtitle, **tile.lines}))
        )


def all_fields(record: Record) -> Iterator[Section]:
    held_values = {name: getattr(record, name) for name in record.shown_fields}
    names = {name: field.label for name, field in record.shown_fields.items()}
    sums = {name: value for name, value in held_values.items() if _is_sums(value)}
    shown = [n for n, v in held_values.items() if n not in sums and v is not None]
    if isinstance(record, Campaign) and not record.finished:
        shown.remove("finished")
    if shown:
        yield Section("", Facts({names[name]: Value(record, name) for name in shown}))
    yield from (Section(names[name], Sums(totals)) for name, totals in sums.items())
    for held in record.tables():
        field, first = record.fields[held.name], next(iter(held), None)
        if field.public and first and not isinstance(first, Battle):
            columns = first.shown_fields
            rows = [[each, *(Value(each, name) for name in columns)] for each in held]
            heads = ["Name", *(each.label for each in columns.values())]
            yield Section(field.label, Grid(heads, rows))


def _is_sums(value: object) -> bool:
    return isinstance(value, dict) and {*map(type, value.values())} == {Total}
