"""The league, its admirals and their fleets."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from itertools import groupby
from typing import ClassVar, Literal, NamedTuple

from warledger.api import (
    Battle,
    Campaign,
    Map,
    Player,
    Purse,
    Record,
    Row,
    Table,
    Term,
    Total,
    figure,
    hidden,
    stored,
    table,
    total_of,
)

from .cards import Vessel
from .crews import Deeds
from .ships import CrewRules, Ship

RESOURCES = Purse("resources")
Round = int | Literal["semi-final", "final"]


class Rules(CrewRules):
    list_points: int
    most_battleships: int
    most_bays: int
    fleet_bays: dict[str, int]
    d6_bays: int
    d3_bays: int
    most_nova_cannon: int
    nova_fleets: list[str]
    fewest_squadrons: int
    reserve_points: int
    reserve_types: list[str]
    game_points: int
    limits_from: int
    winning_lead_percent: int
    win_points: int
    draw_points: int
    loss_points: int
    damage_modifiers: dict[str, int]
    damage_table: list[Row]
    salvage_percent: int
    escort_lost_on: int
    starting_resources: int
    odd_income: int
    even_income: int
    win_income: int
    hulk_income: int
    old_enemy_income: int
    costliest_income: int
    flagship_income: int
    rounds: int
    meetings: int
    scenarios: list[Map]
    playoff_places: int


class Warship(Ship):
    not_lost: ClassVar[tuple[str, ...]] = ("replaced",)
    campaign: "League" = hidden()
    parent: "Admiral" = hidden()
    status: Literal["active", "destroyed", "beyond-repair", "replaced"] = "active"
    heavy_damage: bool = False
    games: int = stored(0, "Games fought", honour="Most games fought")
    kills: int = stored(0, "Capital ships destroyed", honour="Most capital ships destroyed")

    @figure("gothic.list")
    def value(self) -> Total:
        return Total(self.worth("gothic.list"))

    def strike_off(self, status: str) -> None:
        self.lose(status)
        self.heavy_damage = False
        if self.parent.flagship is self:
            self.parent.flagship = None


class Admiral(Player[Warship]):
    campaign: "League" = hidden()
    resources: int = 0
    league_points: int = 0
    played: int = 0
    won: int = 0
    drawn: int = 0
    lost: int = 0
    vp_for: int = stored(0, "Victory points scored", honour="Most victory points in the league")
    vp_against: int = stored(0, "Victory points conceded")
    games: int = stored(0, "Games that count for income")
    flagship: Warship | None = None
    reserves: tuple[Vessel, ...] = ()
    races_met: tuple[str, ...] = hidden(())
    last_result: str = hidden("")
    rounds_played: int = hidden(0)
    """Bit n is set once they have a game in round n."""

    @property
    def fleet_list(self) -> str:
        return self.faction

    @property
    def squadrons(self) -> list[Warship]:
        return [unit for unit in self.living if not unit.hull]

    @property
    def listed_vessels(self) -> list[Vessel]:
        return [each for unit in self.living for each in unit.vessels if not each.bought]

    def is_free_in(self, round: int) -> bool:
        return not self.rounds_played >> round & 1

    @figure("gothic.call-up")
    def list_value(self) -> Total:
        terms = []
        for unit in self.living:
            if listed := [each.points for each in unit.vessels if not each.bought]:
                points = sum(listed) + sum(unit.extras.values())
                terms.append(Term(unit.name, points, "gothic.call-up", unit))
        return Total(terms)

    @figure("gothic.purchase")
    def fleet_value(self) -> Total:
        return total_of(self.living, "value", "gothic.list")

    @figure("gothic.playoffs", "Victory-point difference")
    def vp_difference(self) -> Total:
        sums = {"Scored": self.vp_for, "Conceded": -self.vp_against}
        return Total(Term(label, amount, "gothic.playoffs") for label, amount in sums.items())


@dataclass(slots=True)
class Sortie:
    """One unit's part in a game, as it then was."""

    report: Map
    vessels: tuple[Vessel, ...]
    value: Total
    began_crippled: bool
    fate: str
    disengaged: bool
    lost: list[Vessel] = field(default_factory=list)
    deeds: Deeds = field(default_factory=dict)
    afterwards: str = ""
    """What the damage roll, or a squadron's rolls, made of it."""

    @property
    def destroyed(self) -> bool:
        return self.fate not in ("ok", "crippled")


Force = dict[Warship, Sortie]


class Game(Battle):
    round: Round
    outcome: Literal["won", "drawn", "forfeited"]
    players: tuple[Admiral, Admiral] = hidden()
    scenario: str | None = None
    points: int | None = None
    held_field: Admiral | None = None
    vp: Mapping[Admiral, int] = stored({}, "Victory points")
    income: Mapping[Admiral, Total] = stored({})
    forces: Mapping[Admiral, Force] = hidden({})

    @property
    def winner(self) -> Admiral:
        """Of a game that has one."""
        return self.players[self.players[1] in self.winners]

    def result_for(self, player: Admiral) -> Literal["won", "drawn", "lost"]:
        if self.outcome == "drawn":
            return "drawn"
        return "won" if player in self.winners else "lost"

    def enemy_of(self, player: Admiral) -> Admiral:
        return self.players[self.players[0] is player]


class Pairing(Record):
    """The league games of two players, and the league points that each took from them."""

    games: tuple[Game, ...] = hidden(())
    earned: Mapping[Admiral, int] = hidden({})

    @staticmethod
    def name_for(one: Admiral, other: Admiral) -> str:
        return "/".join(sorted((one.name, other.name)))


class Place(NamedTuple):
    """A row of the table. `merits` are what decides it, in their order."""

    player: Admiral
    merits: tuple[int, int, int, int]


class League(Campaign[Admiral]):
    settings: Rules
    battles: Table[Game]
    stage: Literal["league", "semi-finals", "final", "done"] = "league"
    seeds: tuple[Admiral, ...] = ()
    contenders: tuple[Admiral, ...] = hidden(())
    """Those who were in the league on the day that it ended."""
    playoffs: tuple[Game, ...] = hidden(())
    pairings: Table[Pairing] = table(public=False)

    @property
    def present(self) -> list[Admiral]:
        today = self.today
        return [each for each in self.players if each.joined <= today <= each.left]

    def pairing(self, one: Admiral, other: Admiral) -> Pairing | None:
        return self.pairings.get(Pairing.name_for(one, other))

    def meetings(self, one: Admiral, other: Admiral) -> tuple[Game, ...]:
        pairing = self.pairing(one, other)
        return pairing.games if pairing else ()

    @property
    def places(self) -> list[Place]:
        players = [each for each in self.players if each.played or each.joined <= self.today]
        places = []
        players.sort(key=lambda each: each.league_points)
        for points, level in groupby(players, lambda each: each.league_points):
            tied = list(level)
            for each in tied:
                pairings = (self.pairing(each, other) for other in tied if other.played)
                among = sum(pairing.earned[each] for pairing in pairings if pairing)
                places.append(Place(each, (points, among, each.vp_difference, each.vp_for)))
        # The sort is stable, which leaves the last tie-break to the order of campaign.yaml.
        return sorted(places, key=lambda place: place.merits, reverse=True)

    @figure("gothic.playoffs")
    def standings(self) -> list[Admiral]:
        return [place.player for place in self.places]
