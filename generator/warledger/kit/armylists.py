"""An army list as a list builder exported it."""

import re
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from warledger.kit.blocks import Grid, Phrase, Section, Small
from warledger.kit.slots import free_name, tally
from warledger.names import fold, listed
from warledger.problems import Mark, Problem, problem
from warledger.replay.catalog import Catalog
from warledger.replay.procedure import CampaignT, PlayerT
from warledger.replay.totals import Term, Total

_LONGEST_NAME = 110


class ListedItem(NamedTuple):
    """An upgrade in an imported army list."""

    name: str
    points: int | None = None


@dataclass
class ListedUnit:
    """One unit in an imported army list. Its `points` include its upgrades."""

    name: str
    points: int
    upgrades: list[ListedItem] = field(default_factory=list)
    details: dict[str, Any] = field(default_factory=dict)
    """Whatever else the reader found and the ruleset needs."""
    catalog_points: int | None = None
    """What it costs with its upgrades at the catalogue's prices, if every card is known."""


@dataclass
class ArmyList:
    """An army list that has been read from a list builder's export."""

    format: str
    """The name of the file format."""
    points: int
    units: list[ListedUnit]
    name: str = ""
    game: str = ""
    notes: list[str] = field(default_factory=list)
    """A sentence for each thing that was left out or looks wrong."""
    file: str = ""
    """Where `import` keeps a copy in the campaign, if the roster names it."""
    errors: list[Problem] = field(default_factory=list)
    """What could not be accounted for. `import` and the roster form refuse a list that has any."""

    @property
    def catalog_points(self) -> int | None:
        """The total at the catalogue's prices, or None if that of any unit is not known."""
        known = [unit.catalog_points for unit in self.units if unit.catalog_points is not None]
        return sum(known) if len(known) == len(self.units) else None

    def note(self, text: str) -> None:
        """Adds a sentence to `notes`, unless it is there already."""
        if text not in self.notes:
            self.notes.append(text)

    def compare(self, what: str, stated: float, added: int) -> None:
        """Adds a note if the points that the file states for something are not its parts' sum."""
        if stated != added:
            self.note(f"{what} is {stated:.10g} points in the file, but adds up to {added}.")

    def compare_price(self, what: str, stated: int | None, cost: int) -> None:
        """Adds a note if the file gives a price that is not the catalogue's."""
        if stated not in (None, cost):
            self.note(f"{what} is {stated} points in the file, and {cost} in the catalogue.")

    def refuse(self, message: str, hint: str, at: Mark) -> None:
        """Adds to `errors`. The reader carries on, so that one run reports them all."""
        self.errors.append(problem("core.syntax", message, hint, at))

    def refuse_line(self, line: str, at: Mark) -> None:
        """Adds an error for a line that has a price and was not understood."""
        message = f"Line {at.line + 1} has a price, but was not understood: {line}"
        self.refuse(message, "Export the list again, or write this line like the others.", at)

    def must_add_up(
        self, what: str, stated: float, parts: Iterable[tuple[str, float]], at: Mark
    ) -> None:
        """Adds an error unless the parts, each a name and its points, make the stated total."""
        parts = [*parts]
        if (added := sum(points for _, points in parts)) != stated:
            terms = listed(f"{name} ({points:.10g})" for name, points in parts)
            message = f"{what} is {stated:.10g} points in the file, but adds up to {added:.10g}"
            hint = (
                "Something is missing or was changed. Export the list again, or mend the numbers."
            )
            self.refuse(f"{message}: {terms}" if parts else message, hint, at)


def as_a_name(text: str, otherwise: str = "Unit") -> str:
    """Turns a list builder's words into a name that a roster accepts, with room for a number."""
    plain = re.sub(r'["“”„«»]', "", re.sub(r"\bw/", "with ", text)).replace("/", " ")
    return " ".join(plain.split())[:_LONGEST_NAME].strip() or otherwise


def name_beside(others: Iterable[str], text: str, otherwise: str = "Unit") -> str:
    """Returns `as_a_name(text)`, with a number after it if one of the `others` has that name."""
    taken = {*map(fold, others)}
    return free_name(as_a_name(text, otherwise), lambda name: fold(name) in taken)


def army_list_section(army: ArmyList) -> Section:
    """Makes a section that shows the list's units, its total and its notes."""
    rows = [
        [Phrase(unit.name, Small(tally(each.name for each in unit.upgrades))), unit.points]
        for unit in army.units
    ]
    total = Total(Term(unit.name, unit.points) for unit in army.units)
    filed = f"{army.name or 'The list'}, as it was filed:"
    note = Phrase(filed, total, "points.", Small(army.notes))
    return Section("Army list", Grid(["Unit", "Points"], rows), note=note)


Reader = Callable[[bytes, str, Catalog], ArmyList | None]

ToRoster = Callable[[CampaignT, PlayerT, ArmyList], Mapping[str, Any]]
