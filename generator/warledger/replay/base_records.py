"""The records that every campaign has: units, players, battles and settings."""

from collections.abc import Mapping
from datetime import date
from typing import ClassVar, Generic

from warledger.load.entries import Entry
from warledger.load.nodes import Map
from warledger.names import fold, listed
from warledger.problems import Refusal
from warledger.replay.records import Record, Table, hidden, table
from warledger.replay.typevars import TypeVar


class Unit(Record):
    noun: ClassVar[str] = "unit"
    in_play: ClassVar[tuple[str, ...]] = ("active",)
    """The statuses of one that is not gone."""
    not_lost: ClassVar[tuple[str, ...]] = ()
    """The statuses of one that is gone, but has no place in the roll of the lost."""
    status: str = "active"
    lost_in: Entry | None = hidden(None)

    @property
    def gone(self) -> bool:
        return self.status not in self.in_play

    @property
    def is_lost(self) -> bool:
        return self.gone and self.status not in self.not_lost

    def lose(self, status: str = "destroyed") -> None:
        self.status = status
        self.lost_in = self.campaign.entry

    def refuse_if_gone(self, at: object) -> None:
        if self.status not in self.in_play:
            when = f" in {self.lost_in.id}" if self.lost_in else ""
            message = f"{self} is gone: {self.status.replace('-', ' ')}{when}"
            hint = "Leave it out. If that entry is wrong, an organiser can correct it."
            raise Refusal("core.unit-gone", message, hint, at)


UnitT = TypeVar("UnitT", bound=Unit, default=Unit, covariant=True)


class Player(Record, Generic[UnitT]):
    """Keys of the player in campaign.yaml go into the fields of the same name."""

    noun: ClassVar[str] = "player"
    shown_name: str = hidden("")
    github: str = hidden("")
    faction: str = hidden("")
    side: str = hidden("")
    colour: str = hidden("")
    emblem: str = hidden("")
    joined: date = hidden(date.min)
    left: date = hidden(date.max)
    roster: Entry | None = hidden(None)
    units: Table[UnitT] = table()

    @property
    def title(self) -> str:
        return self.shown_name or self.name

    @property
    def present(self) -> bool:
        """Whether they have joined, and not left, on the day of the latest entry."""
        return self.joined <= self.campaign.today <= self.left

    def unit(self, name: str) -> UnitT:
        """The unit of theirs that a name means. It must not be gone."""
        unit = self.units.get(name) or self._qualified(name)
        unit.refuse_if_gone(name)
        return unit

    def _qualified(self, name: str) -> UnitT:
        owner, _, bare = name.rpartition("/")
        if fold(owner) == fold(self.name) and bare in self.units:
            return self.units[bare]
        if owners := [each for each in self.campaign.players if bare in each.units]:
            message = f"{bare} belongs to {listed(owners)}, not to {self}"
            raise Refusal("core.unknown-name", message, "List it under its own player.", name)
        return self.units.find(name, "unit")

    def fielded(self, reports: Mapping[str, Map]) -> dict[UnitT, Map]:
        """Their part of a battle's `units`, by unit. Wrong names are refused and left out."""
        found: dict[UnitT, Map] = {}
        for name, report in reports.items():
            with self.campaign.attempt():
                if found.setdefault(unit := self.unit(name), report) is not report:
                    message = f"{unit} is listed twice"
                    raise Refusal("core.schema", message, "Keep one of the two.", name)
        return found

    def file_roster(self) -> None:
        if self.roster:
            message = f"{self} has a roster already: {self.roster.id}"
            hint = "Change a force with `orders`, or have an organiser correct that entry."
            raise Refusal("core.name-taken", message, hint)
        with self.campaign.because("core.roster", f"{self} filed a roster"):
            self.roster = self.campaign.entry


class Battle(Record):
    """Its name is its entry's id."""

    winners: tuple[Record, ...] = ()
    summary: str = hidden("")
    """The result in a sentence: `Ana won, 68 to 13`."""
    result: str = hidden("fought")
    """`fought`; `forfeit`, which counts though it was not played; `drawn`, though it has winners
    who go through; or `defeat`, for one lost to the game itself."""


class Settings(Record):
    """The settings in force. Subclass it only to tell a type checker their names and types."""
