"""The league, its admirals and their fleets."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import ClassVar, Literal

from warledger.api import (
    Battle,
    CampaignInLeague,
    Competitor,
    Map,
    Pairings,
    Purse,
    Round,
    Row,
    Table,
    Team,
    Term,
    Total,
    Verdict,
    figure,
    hidden,
    standings,
    stored,
    total_of,
)

from .cards import Vessel
from .crews import Deeds
from .ships import CrewRules, Ship

RESOURCES = Purse("resources")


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
    bye_points: int
    pairings: Pairings
    fixtures: list[Map]
    rounds: int
    meetings: int
    scenarios: list[Map]
    tie_breaks: list[str]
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


class Admiral(Competitor[Warship]):
    campaign: "League" = hidden()
    resources: int = 0
    score_for: int = stored(
        0, "Victory points scored", key="vp_for", honour="Most victory points in the league"
    )
    score_against: int = stored(0, "Victory points conceded", key="vp_against")
    games: int = stored(0, "Games that count for income")
    flagship: Warship | None = None
    reserves: tuple[Vessel, ...] = ()
    races_met: tuple[str, ...] = hidden(())

    @property
    def fleet_list(self) -> str:
        return self.faction

    @property
    def squadrons(self) -> list[Warship]:
        return [unit for unit in self.living if not unit.hull]

    @property
    def listed_vessels(self) -> list[Vessel]:
        return [each for unit in self.living for each in unit.vessels if not each.bought]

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

    @figure("gothic.playoffs", "Victory-point difference", key="vp_difference")
    def score_difference(self) -> Total:
        return super().score_difference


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
    teams: Sequence[Team[Admiral]] = hidden()
    scenario: str | None = None
    points: int | None = None
    held_field: Admiral | None = None
    vp: Mapping[Admiral, int] = stored({}, "Victory points")
    income: Mapping[Admiral, Total] = stored({})
    forces: Mapping[Admiral, Force] = hidden({})

    def result_for(self, player: Admiral) -> Verdict:
        if self.outcome == "drawn":
            return "drawn"
        if player in self.winners:
            return "won"
        return "forfeited" if self.outcome == "forfeited" else "lost"

    def score_of_team(self, team: Team[Admiral]) -> int:
        return sum(self.vp[each] for each in team.parties)

    def enemies_of(self, player: Admiral) -> tuple[Admiral, ...]:
        return self.teams[player in self.teams[0].parties].parties


class League(CampaignInLeague[Admiral]):
    settings: Rules
    battles: Table[Game]
    stage: Literal["league", "semi-finals", "final", "done"] = "league"
    seeds: tuple[Admiral, ...] = ()

    @figure("gothic.playoffs")
    def standings(self) -> list[Admiral]:
        return standings(self)
