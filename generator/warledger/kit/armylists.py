"""An army list as a list builder exported it."""

import re
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from warledger.kit.blocks import Grid, Phrase, Section, Small
from warledger.kit.slots import free_name, tally
from warledger.names import fold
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

    def note(self, text: str) -> None:
        """Adds a sentence to `notes`, unless it is there already."""
        if text not in self.notes:
            self.notes.append(text)

    def compare(self, what: str, stated: float, added: int) -> None:
        """Adds a note if the points that the file states for something are not its parts' sum."""
        if stated != added:
            self.note(f"{what} is {stated:.10g} points in the file, but adds up to {added}.")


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
