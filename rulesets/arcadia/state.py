"""The war: its places, its commanders, and their forces, fleets and ships."""

from collections.abc import Iterable, Mapping
from typing import ClassVar, Literal, NamedTuple

from warledger.api import (
    ArmyList,
    Battle,
    CampaignInTurns,
    Count,
    Part,
    Player,
    Purse,
    Record,
    Refusal,
    Spot,
    Table,
    Term,
    Total,
    Unit,
    divided_up,
    figure,
    fold,
    hidden,
    required,
    row_for,
    stored,
    table,
    total_of,
)

from ..gothic.ships import Ship
from .settings import Rules

RESOURCES, SHIP_POINTS, RENOWN = Purse("resources"), Purse("ship_points"), Purse("renown")


class Side(Record):
    noun: ClassVar[str] = "side"


class Place(Record):
    campaign: "War" = hidden()
    holder: "Commander | None" = None
    spot: Spot = hidden()
    planet: str = hidden("")
    """The planet that a region is on, or that is in a sector."""
    neighbours: "tuple[Place, ...]" = hidden(())
    """In order of name."""
    last_clash: "tuple[int, Fight | None]" = hidden((0, None))
    """The last turn in which a battle here was closed, and its report if it was played."""

    @property
    def is_impassable(self) -> bool:
        return bool(self.spot.data["impassable"])

    def refuse_if_impassable(self, at: object) -> None:
        if self.is_impassable:
            raise Refusal("arcadia.map", f"{self} is impassable", "Choose another place.", at)


class Region(Place):
    noun: ClassVar[str] = "region"
    neighbours: "tuple[Region, ...]" = ()
    city: bool = False
    fortified: bool = False
    centre: str | None = stored(None, "Resource centre of")

    def serves(self, player: "Commander") -> bool:
        """Whether it has a centre that the player holds and their race built."""
        return self.holder is player and fold(self.centre or "") == fold(player.faction)

    @property
    def revenue(self) -> Term:
        rules, city, own = self.campaign.settings, self.city, self.spot.data["revenue"]
        usual = rules.city_revenue if city else rules.region_revenue
        amount, what = usual, " (city)" if city else ""
        if self.holder and self.serves(self.holder):
            amount = rules.city_centre_revenue if city else rules.centre_revenue
            what = " (city and centre)" if city else " (centre)"
        if own is not None:
            amount += own - usual
        return Term(f"{self}{what}", amount, "arcadia.revenue", self)


class Sector(Place):
    noun: ClassVar[str] = "sector"
    neighbours: "tuple[Sector, ...]" = ()
    superior: "tuple[Commander, ...]" = stored((), "Space superiority", key="superiority")
    watching: "tuple[Commander, ...]" = hidden(())
    """Who has been here since the turn began, with no enemy."""

    @property
    def has_facility(self) -> bool:
        return bool(self.planet or self.spot.data["asteroids"])


class Leg(NamedTuple):
    """One stretch of a force's or fleet's travels."""

    turn: int
    start: Place
    end: Place
    how: Literal["move", "airlift", "retreat", "link-up"]


class _Afield(Unit):
    not_lost: ClassVar[tuple[str, ...]] = ("merged",)
    campaign: "War" = hidden()
    parent: "Commander" = hidden()
    status: Literal["active", "merged", "destroyed"] = "active"
    at: Place
    trail: tuple[Leg, ...] = hidden(())
    """Where it went in the last turn in which it moved."""


class Force(_Afield):
    noun: ClassVar[str] = "force"
    at: Region
    points: int = stored(0, honour="Largest force")
    raid: str = hidden("")
    """Who has raided it, while that battle is still to be fought."""
    army_list: ArmyList | None = hidden(None)

    def lose(self, status: str = "destroyed") -> None:
        super().lose(status)
        self.points, self.raid = 0, ""
        self.parent.army = tuple(each for each in self.parent.army if each is not self)


class Warship(Ship):
    noun: ClassVar[str] = "ship"
    in_play: ClassVar[tuple[str, ...]] = ("reserve", "active")
    campaign: "War" = hidden()
    parent: "Commander" = hidden()
    status: Literal["reserve", "active", "destroyed"] = "reserve"
    damage: Count = 0
    refits: tuple[str, ...] = ()
    battles_survived: int = stored(0, honour="Most battles in space survived")
    crews: tuple[int, ...] = hidden(())
    """The Ld of each escort, if they learn one by one."""

    @figure("arcadia.appeals")
    def value(self) -> Total:
        terms, percent = self.worth("arcadia.appeals"), self.campaign.settings.refit_percent
        if self.hull:
            share = divided_up(self.hull.points * percent, 100)
            terms += [Term(refit, share, "arcadia.appeals") for refit in self.refits]
        return Total(terms)

    @figure("arcadia.repair", public=False)
    def hits(self) -> Total:
        rules = self.campaign.settings
        terms = [Term(each.name, each.card.hits, "arcadia.repair") for each in self.vessels]
        if self.hull and rules.hull_refit in self.refits:
            more = divided_up(self.hull.card.hits * rules.hull_refit_percent, 100)
            terms.append(Term(rules.hull_refit, more, "arcadia.appeals"))
        return Total(terms)

    @property
    def crippled(self) -> bool:
        return bool(self.hull and self.damage and self.damage * 2 >= self.hits)

    @property
    def fleet(self) -> "Fleet | None":
        return next((each for each in self.parent.navy if self in each.ships), None)


class Fleet(_Afield):
    noun: ClassVar[str] = "fleet"
    at: Sector
    ships: tuple[Warship, ...] = ()

    @figure("arcadia.fleet-size")
    def points(self) -> Total:
        return worth(self.ships)

    def lose(self, status: str = "destroyed") -> None:
        super().lose(status)
        self.ships = ()
        self.parent.navy = tuple(each for each in self.parent.navy if each is not self)


Formation = Force | Fleet


def worth(ships: Iterable[Warship]) -> Total:
    return total_of(ships, "value", "arcadia.fleet-size")


def strength(formations: Iterable[Formation]) -> Total:
    return total_of(formations, "points", "arcadia.battle")


class Commander(Player[Warship]):
    campaign: "War" = hidden()
    resources: int = 0
    ship_points: int = 0
    renown: int = stored(0, honour="Most renown")
    forces: Table[Force] = table()
    fleets: Table[Fleet] = table()
    fleet: str = hidden("")
    experience: str = hidden("base")
    escort_experience: bool = hidden(False)
    alliance: Side | None = hidden(None)
    army: tuple[Force, ...] = hidden(())
    """Their forces that are on the map, in order of name. `navy` is the same for fleets."""
    navy: tuple[Fleet, ...] = hidden(())
    if_weak: str | None = hidden(None)
    """What this turn's orders said."""

    @property
    def camp(self) -> Record:
        """Their side, or themselves if they have none. Allies have the same camp."""
        return self.alliance or self

    @property
    def fleet_list(self) -> str:
        return self.fleet

    @property
    def afield(self) -> tuple[Formation, ...]:
        return (*self.army, *self.navy)

    @property
    def reserve(self) -> list[Warship]:
        return [ship for ship in self.living if ship.status == "reserve"]

    @property
    def regions(self) -> list[Region]:
        return [region for region in self.campaign.regions if region.holder is self]

    @figure("arcadia.events", "Raids to report")
    def raids(self) -> list[Force]:
        return [force for force in self.army if force.raid]

    @figure("arcadia.revenue", public=False)
    def revenue(self) -> Total:
        return Total(region.revenue for region in self.regions)

    @figure("arcadia.control", "Regions", public=False)
    def territory(self) -> Total:
        return Total(Term(each.name, 1, "arcadia.control", each) for each in self.regions)

    @figure("arcadia.force-size", public=False)
    def troops(self) -> Total:
        return strength(self.army)

    @figure("arcadia.fleet-size", "Ships", public=False)
    def tonnage(self) -> Total:
        return strength(self.navy)

    @figure("arcadia.renown")
    def rank(self) -> str | None:
        row = row_for(self.campaign.settings.ranks, self.renown)
        return str(row.get(self.fleet, row["rank"])) if self.fleet else None


class Listing(NamedTuple):
    """A battle that is still to be reported."""

    place: Place
    sides: Mapping[Record, tuple[Formation, ...]]
    """What each of the two camps has there."""
    points: int
    scenario: str | None

    @property
    def players(self) -> list[Commander]:
        return [*dict.fromkeys(each.parent for side in self.sides.values() for each in side)]


class Fight(Battle):
    turn: int
    at: Place = required("Place")
    points: int
    scenario: str | None = None
    raiders: str = hidden("")
    parts: Mapping[Commander, list[Part]] = hidden({})
    renown: Mapping[Commander, Total] = hidden({})


class War(CampaignInTurns[Commander]):
    settings: Rules
    battles: Table[Fight]
    regions: Table[Region] = table()
    sectors: Table[Sector] = table()
    sides: Table[Side] = table(public=False)
    orbits: Mapping[str, tuple[Sector, ...]] = hidden({})
    """The sectors that each planet is in: one, or none on a map without a star system."""
    listings: Mapping[Place, Listing] = hidden({})

    def superior_over(self, planet: str) -> list[Commander]:
        return [*dict.fromkeys(p for sector in self.orbits[planet] for p in sector.superior)]

    @figure("arcadia.superiority")
    def superiority(self) -> dict[str, list[Commander]]:
        return {planet: self.superior_over(planet) for planet in self.orbits}

    @figure("arcadia.battle")
    def pending(self) -> dict[Place, dict[str, object]]:
        return {
            place: {"players": each.players, "points": each.points, "scenario": each.scenario}
            for place, each in self.listings.items()
        }
