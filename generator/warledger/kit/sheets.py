"""The parts of a battle sheet: a force with boxes to tick, blanks, and the rolls to make."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import NamedTuple, TypeVar

from warledger.kit.blocks import Cell, Grid, Phrase, Section, Small
from warledger.kit.showing import Shown, record_grid
from warledger.kit.tables import Row
from warledger.replay.base_records import Player
from warledger.replay.records import Record

RecordT = TypeVar("RecordT", bound=Record)
BLANK = "________"
"""A line on a sheet to write on."""
BOX = "☐"
"""A box on a sheet to tick."""


def boxes(labels: Iterable[object]) -> str:
    """Puts a box to tick before each label, as in `☐ damaged ☐ destroyed`."""
    return " ".join(f"{BOX}\N{NO-BREAK SPACE}{label}" for label in labels)


def blanks(*labels: str) -> dict[str, Cell]:
    """Returns a line to write on under each label, for a `Facts` block."""
    return dict.fromkeys(labels, BLANK)


def force_sheet(
    units: Iterable[RecordT],
    fields: Sequence[Shown] = (),
    ticks: Sequence[str] = (),
    *,
    about: Callable[[RecordT], Iterable[Cell]] = lambda unit: (),
    asks: Callable[[RecordT], Iterable[Cell]] = lambda unit: (),
) -> Grid:
    """Makes a table of units, each with a box to tick if it is fielded, and with its `fields`.

    The last column is for the end of the battle. It has a box for each of `ticks`, and then the
    lines that `asks` gives for the unit. `about` gives the lines under the unit's name.
    """
    units = list(units)
    grid = record_grid("Fielded", units, fields, lambda u: Phrase(BOX, u, *map(Small, about(u))))
    rows = [
        [*row, Phrase(*map(Small, (boxes(ticks), *asks(unit))))]
        for unit, row in zip(units, grid.rows, strict=True)
    ]
    return Grid([*grid.columns, "At the end"], rows)


class SheetRoll(NamedTuple):
    """A roll that a sheet reminds its player to make."""

    name: str
    dice: str
    """Which dice to roll and when, such as `d6 for each capital ship`."""
    gives: Cell = BLANK
    """What the roll gives. The default is a line to write on."""
    modifiers: Mapping[str, int] = {}


def rolls_sheet(rolls: Iterable[SheetRoll], rule: str = "", note: Cell = None) -> Section:
    """Makes the section of a sheet that lists the rolls to make after the battle."""
    rows = []
    for name, dice, gives, modifiers in rolls:
        amounts = [f"{cause.replace('_', ' ')} {amount:+}" for cause, amount in modifiers.items()]
        rows.append([Phrase(name, Small(dice)), Phrase(gives, Small(amounts))])
    return Section("The rolls afterwards", Grid(["Roll", "Result"], rows), rule=rule, note=note)


def bands(rows: Sequence[Row], key: str = "result", lowest: int | None = None) -> str:
    """Writes a dice table on one line: `1 or less: dead; 2–3: hurt; 4 or more: fit`.

    `lowest` is the lowest total that can be rolled, if there is one.
    """
    found, low = [], lowest
    for row in rows:
        high = row.get("up_to")
        if low is None:
            span = "any" if high is None else f"{high} or less"
        else:
            span = f"{low} or more" if high is None else f"{low}–{high}" if low < high else f"{low}"
        found.append(f"{span}: {row[key].replace('-', ' ')}")
        low = None if high is None else high + 1
    return "; ".join(found)


def default_sheet(player: Player) -> list[Section]:
    """For a ruleset that has no sheet of its own: the player's units, with all their fields."""
    units = player.living
    return [Section("The force", force_sheet(units, [*units[0].shown_fields]))] if units else []
