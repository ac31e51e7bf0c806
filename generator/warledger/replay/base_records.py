"""The records that every campaign has: units, players, battles and settings."""

from collections.abc import Callable, Container, Mapping, Sequence
from dataclasses import dataclass
from datetime import date
from typing import TYPE_CHECKING, Any, ClassVar, Generic, NamedTuple

from warledger.load.entries import Entry
from warledger.load.nodes import Map
from warledger.names import fold, listed
from warledger.problems import Refusal
from warledger.replay.journal import Cause
from warledger.replay.records import Record, Table, hidden, table
from warledger.replay.typevars import TypeVar

if TYPE_CHECKING:
    from warledger.replay.campaign import Campaign

MOVED = "moved"
"""The status of what a ruling leaves behind when it gives a unit to another owner."""


class Unit(Record):
    """A ship, a model or a squad that a player owns. Subclass it to add your game's fields."""

    noun: ClassVar[str] = "unit"
    in_play: ClassVar[tuple[str, ...]] = ("active",)
    """The statuses in which a unit can still be used."""
    not_lost: ClassVar[tuple[str, ...]] = ()
    """The statuses of a unit that is gone but is not listed as a loss, such as `merged`."""
    status: str = "active"
    lost_in: Entry | None = hidden(None)
    """The entry in which it was lost."""
    earlier_page: str = hidden("")
    """A veteran's page on the site of the season before."""

    @property
    def gone(self) -> bool:
        """Whether its status is not one of `in_play`."""
        return self.status not in self.in_play

    @property
    def is_lost(self) -> bool:
        """Whether it is gone and is listed as a loss."""
        return self.gone and self.status not in (*self.not_lost, MOVED)

    @property
    def is_new(self) -> bool:
        """Whether a ruling or a veteran in the current entry has added it."""
        origin = self.origin
        by_an_organiser = origin and origin.rule in ("core.ruling", "core.veterans")
        return bool(origin and by_an_organiser and origin.entry is self.campaign.entry)

    def lose(self, status: str = "destroyed") -> None:
        """Sets its status, and notes the entry that is cited as the one in which it was lost."""
        self.status, cause = status, self.journal.cause
        self.lost_in = (cause and cause.cited) or self.campaign.entry

    def rename(self, name: str) -> None:
        """Gives it a new name. The old one keeps working."""
        self.home.alias(name, self)
        self.former_names += (self.name,)
        self.name = name

    def refuse_if_gone(self, at: object) -> None:
        """Raises a `Refusal` that points at `at` if the unit is gone."""
        if self.status not in self.in_play:
            when = f" in {self.lost_in.id}" if self.lost_in else ""
            message = f"{self} is gone: {self.status.replace('-', ' ')}{when}"
            hint = "Leave it out. If that entry is wrong, an organiser can correct it."
            raise Refusal("core.unit-gone", message, hint, at)

    def attach(self, campaign: "Campaign", origin: Cause | None = None) -> None:
        super().attach(campaign, origin)
        if (owner := self._owner) and not self.gone:
            owner._living += (self,)

    def _write(self, name: str, new: Any) -> None:
        was_gone = name == "status" and self.gone
        Record._write(self, name, new)
        if name == "status" and self.gone != was_gone and (owner := self._owner):
            # Only a return to play, which is rare, looks through all the lost units.
            units = owner.units if was_gone else owner._living
            owner._living = tuple(unit for unit in units if not unit.gone)

    @property
    def _owner(self) -> "Player | None":
        """The player in whose `units` it is."""
        parent = self.parent
        return parent if isinstance(parent, Player) and self.home is parent.units else None


# As for `Record`: set from outside, so that a type checker still reports a misspelt field.
Unit.__setattr__ = Unit._write  # type: ignore[method-assign,assignment]

UnitT = TypeVar("UnitT", bound=Unit, default=Unit, covariant=True)


def fielded(
    campaign: "Campaign", reports: Mapping[str, Map], find: Callable[[str], UnitT]
) -> dict[UnitT, Map]:
    """Does the work of `Player.fielded` for other units, which `find` looks up by name."""
    found: dict[UnitT, Map] = {}
    for name, report in reports.items():
        with campaign.attempt():
            if found.setdefault(unit := find(name), report) is not report:
                message = f"{unit} is listed twice"
                raise Refusal("core.schema", message, "Keep one of the two.", name)
    return found


def refuse_second_roster(owner: Record, roster: Entry | None, at: object = None) -> None:
    """Raises a `Refusal` if a player or side has a `roster` already."""
    if roster:
        message = f"{owner} has a roster already: {roster.id}"
        hint = "Change a force with `orders`, or have an organiser correct that entry."
        raise Refusal("core.name-taken", message, hint, at)


class Tenure(NamedTuple):
    """Who ran a force, and on which side, until a ruling changed that."""

    until: Entry | None
    title: str
    emblem: str
    side: str


class Player(Record, Generic[UnitT]):
    """One of the players in campaign.yaml. Subclass it as `Player[YourUnit]`.

    Each key that the player has in campaign.yaml goes into the field of the same name.
    """

    noun: ClassVar[str] = "player"
    shown_name: str = hidden("")
    """The `name` in campaign.yaml. The record's own `name` is the player's id."""
    github: str = hidden("")
    faction: str = hidden("")
    side: str = hidden("")
    colour: str = hidden("")
    emblem: str = hidden("")
    joined: date = hidden(date.min)
    left: date = hidden(date.max)
    roster: Entry | None = hidden(None)
    """The entry that holds their roster, once they have filed one."""
    units: Table[UnitT] = table()
    """All their units, including those that are gone."""
    _living: tuple[UnitT, ...] = hidden(())
    past: tuple[Tenure, ...] = hidden(())
    """Their name and side before each ruling that handed their force over or changed their side."""

    @property
    def living(self) -> Sequence[UnitT]:
        """Their units that are not gone, in the order in which they were added."""
        return self._living

    @property
    def title(self) -> str:
        """The name as it is shown."""
        return self.shown_name or self.name

    @property
    def present(self) -> bool:
        """Whether they have joined, and not left, on the day of the latest entry."""
        return self.joined <= self.campaign.today <= self.left

    def as_at(self, entry: Entry) -> Tenure:
        """Returns the `title`, `emblem` and `side` that they had at an entry."""
        then = (each for each in self.past if each.until and entry.place < each.until.place)
        return next(then, Tenure(None, self.title, self.emblem, self.side))

    def unit(self, name: str) -> UnitT:
        """Returns their unit of that name. It raises a `Refusal` if it is unknown or gone."""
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
        """Turns their `units` in a battle report into a mapping from each unit to its report.

        A wrong name refuses the entry, and is left out of the result.
        """
        return fielded(self.campaign, reports, self.unit)

    def file_roster(self) -> None:
        """Records the current entry as their roster. It raises a `Refusal` if they have one."""
        refuse_second_roster(self, self.roster)
        with self.campaign.because("core.roster", f"{self} filed a roster"):
            self.roster = self.campaign.entry


@dataclass(frozen=True, eq=False)
class Loss:
    """Something that was lost and is not a whole unit, such as two escorts of a squadron."""

    of: Record
    what: str
    how: str
    number: int


class Battle(Record):
    """The result of a battle. Add one to `campaign.battles`, with the entry's id as its name."""

    winners: tuple[Record, ...] = ()
    """The players or sides that won."""
    summary: str = hidden("")
    """The result in a sentence, such as `Ana won, 68 to 13`."""
    result: str = hidden("fought")
    """This is `fought`, `forfeit` (not played, but counted), `drawn` (even if `winners` go on to
    the next round) or `defeat` (the players lost to the game itself).
    """

    def name_of(self, party: Record) -> str:
        """Returns the name of a side, or of whoever ran a player's force in this battle."""
        entry = self.origin and self.origin.entry
        return party.as_at(entry).title if entry and isinstance(party, Player) else party.title

    def score_of(self, party: Record) -> int | None:
        """Override this if the rules work a player's or side's score out. House rules read it."""
        return None

    def units_of(self, party: Record) -> Sequence[Unit]:
        """Override this if a report does not list who took part. House rules go through them."""
        return ()

    def players_at_the_table(self) -> Container[Player] | None:
        """Override this if only some of a side's players play each battle. None means all."""
        return None


class Settings(Record):
    """The rulebook's settings as they now stand, each as an attribute.

    Subclass it only to tell a type checker their names and types.
    """
