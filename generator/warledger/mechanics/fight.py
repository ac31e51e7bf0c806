"""A battle as rules see it while its entry is applied: its sides, and what each has reported."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from typing import Any

from warledger.kit.teams import teams_of
from warledger.load.entries import Entry
from warledger.load.nodes import Map
from warledger.mechanics.language.values import Values
from warledger.mechanics.units import unit_called
from warledger.replay.base_records import Battle, Player, Unit
from warledger.replay.campaign import Campaign
from warledger.replay.parties import members
from warledger.replay.records import Record


@dataclass(eq=False)
class Report:
    """One mapping of a battle's entry: the whole of it, a side, or a unit."""

    written: Map
    given: dict[str, Any] = field(default_factory=dict)
    """The values of the keys that rules declare, and of the briefing."""


@dataclass(eq=False)
class Side(Report):
    party: Any = None
    """The player, or the side of several players, that the entry names."""
    players: Sequence[Player] = ()
    units: dict[Unit, Report] = field(default_factory=dict)
    camp: Any = None
    """Its `Team`. In a co-operative game it is True for every side."""
    enemies: Sequence["Side"] = ()
    score: int = 0
    """Of its whole camp."""
    won: bool = False
    lost: bool = False
    forfeited: bool = False

    @property
    def against(self) -> int:
        return max((each.score for each in self.enemies), default=0)


@dataclass(eq=False, kw_only=True)
class Fight(Report):
    entry: Entry
    sides: list[Side]
    record: Battle | None = None
    """Its result, once there is one."""
    round: int | str | None = None
    """Its round in a league, if it `fits_the_league`."""
    fits_the_league: bool = False

    def __post_init__(self) -> None:
        self._sides = {player: side for side in self.sides for player in side.players}
        self.units = {unit: each for side in self.sides for unit, each in side.units.items()}

    @property
    def players(self) -> list[Player]:
        return [*self._sides]

    @property
    def is_an_unplayed_draw(self) -> bool:
        return bool(self.written.get("forfeit") and self.written.get("draw"))

    def side_of(self, player: Any) -> Side | None:
        return self._sides.get(player)

    def report_of(self, record: Any) -> Map | None:
        """The part of the entry that is about a unit or a player."""
        report = self.units.get(record) or self._sides.get(record)
        return report.written if report else None

    def taking_part(self, what: str, values: Values) -> Sequence[Record]:
        """What `each` goes through. Inside a side, the units are that side's."""
        if what == "unit":
            side = self._sides.get(values.get("player"))  # type: ignore[arg-type]
            return [*(side.units if side else () if "player" in values else self.units)]
        return self.players if what == "player" else [side.players[0] for side in self.sides]

    def take_result(self, record: Battle) -> None:
        self.record = record
        winners = {p for each in record.winners for p in members(record.campaign, each.name)}
        is_level = record.result == "drawn" or (record.result == "fought" and not winners)
        is_level = is_level or self.is_an_unplayed_draw
        for side in self.sides:
            side.won = not is_level and not winners.isdisjoint(side.players)
            side.lost = not (is_level or side.won)
            side.forfeited = side.lost and record.result == "forfeit"
            if (score := record.score_of(side.party)) is not None:
                side.score = int(score)
            for unit in record.units_of(side.party):
                self.units[unit] = side.units.setdefault(unit, Report(side.written))


def read_fight(campaign: Campaign, entry: Entry, is_checked_here: bool, cooperative: bool) -> Fight:
    """A Python ruleset refuses wrong names itself, so for one they are only passed over."""
    sides = [*_sides(campaign, entry, is_checked_here)]
    teams = teams_of({side.party: side.written for side in sides})
    for side in sides:
        side.camp = cooperative or next(each for each in teams if side.party in each.parties)
    for side in sides:
        side.enemies = [other for other in sides if other.camp != side.camp]
        camp = (other.written for other in sides if other.camp == side.camp)
        side.score = sum(each.get("score") or each.get("vp") or 0 for each in camp)
    return Fight(entry.data, entry=entry, sides=sides)


def _sides(campaign: Campaign, entry: Entry, is_checked_here: bool) -> Iterator[Side]:
    for name, written in entry["sides"].items():
        players = [campaign.player(name)] if is_checked_here else members(campaign, name)
        if not players:
            continue
        listed = written.get("units")
        listed = listed if isinstance(listed, dict) else {}
        if is_checked_here:
            units = players[0].fielded(listed)
        else:
            found = ((unit_called(players[0], key), each) for key, each in listed.items())
            units = {unit: each for unit, each in found if unit and not unit.gone}
        reports = {unit: Report(each) for unit, each in units.items()}
        party = campaign.party(name) or players[0]
        yield Side(written, party=party, players=players, units=reports)
