"""The war before its first entry, and each player's way into it."""

from warledger.api import (
    SYSTEM,
    Entry,
    Limit,
    Map,
    Refusal,
    Term,
    Total,
    by_name,
    check_limits,
    fold,
    listed,
    refuse_second_roster,
)

from ..gothic.cards import fleet_meant
from ..gothic.ships import check_leadership_table, commission
from . import armies, fleets, rulings, troops
from .formations import enlist
from .position import Position
from .state import RESOURCES, SHIP_POINTS, Commander, Fleet, Place, Region, Sector, War


def start(war: War) -> None:
    _lay_out(war)
    for player in war.players:
        player.renown = war.settings.least_renown
        rulings.join_side(player)
        if player.fleet:
            with war.attempt():
                player.fleet = fleet_meant(war.catalog, player.fleet)


def check_settings(war: War, at: object) -> None:
    check_leadership_table(war)
    least, most = war.settings.smallest_force, war.settings.largest_force
    if most < 2 * least - 1:
        message = f"A force that grows past {most} would split into halves under {least}"
        hint = f"Make `largest_force` {2 * least - 1} or more, or lower `smallest_force`."
        war.refuse("arcadia.force-size", message, hint, at)


def _lay_out(war: War) -> None:
    planets = {fold(grid): grid for grid in war.atlas.grids if grid != SYSTEM}
    on_the_ground = set(planets)
    places: dict[str, Place] = {}
    for spot in war.atlas.spots.values():
        if spot.grid != SYSTEM:
            region = Region(name=spot.name, spot=spot, planet=spot.grid, city=spot.data["city"])
            places[spot.name] = war.regions.add(region)
            continue
        named = spot.data["planet"]
        if named and on_the_ground and fold(named) not in on_the_ground:
            hint = f"If it is meant to be fought over, write {listed(planets.values(), 'or')}."
            war.warn("arcadia.map", f"The planet {named} has no regions", hint, named)
        planet = planets.setdefault(fold(named), named) if named else ""
        places[spot.name] = war.sectors.add(Sector(name=spot.name, spot=spot, planet=planet))
    for place in places.values():
        names = sorted((spot.name for spot in place.spot.neighbours), key=by_name)
        near = () if place.is_impassable else (places[name] for name in names)
        place.neighbours = tuple(each for each in near if not each.is_impassable)
    war.orbits = {
        planet: tuple(sector for sector in war.sectors if sector.planet == planet)
        for planet in planets.values()
    }


def roster(war: War, entry: Entry) -> None:
    player = war.player(entry["player"])
    refuse_second_roster(player, player.roster)
    position = Position(war)
    for purse, key in ((RESOURCES, "resources"), (SHIP_POINTS, "ship_points")):
        if entry[key]:
            purse.earn(player, [Term("Starting funds", entry[key], "arcadia.turn")], entry.at(key))
    for name in entry["regions"]:
        with war.attempt():
            _claim(position, player, war.regions.find(name, "region"), name, shared=False)
    for name, written in entry["forces"].items():
        with war.attempt():
            region = war.regions.find(written["at"], "region")
            _claim(position, player, region, written["at"], shared=True)
            troops.check_size(war, name, written["points"], written.at("points"))
            text = f"{name} took the field at {region}, with {written['points']} points"
            with war.because("arcadia.force-size", text, name):
                force = troops.muster(player, name, region, written["points"])
                force.army_list = armies.read_list(war, written["list"])
    for name, written in entry["fleets"].items():
        with war.attempt():
            _form_fleet(war, position, player, name, written)
    _first_works(war, player, entry)
    _check_budget(war, player, entry)
    player.file_roster()
    rulings.review_map(war)


def _check_budget(war: War, player: Commander, entry: Entry) -> None:
    rules, rule = war.settings, "arcadia.start"
    resources = {
        "Resources": entry["resources"],
        "Centres": len(entry["centres"]) * rules.centre_cost,
        "Forts": len(entry["forts"]) * rules.fort_cost,
    }
    points = {
        "Forces": player.troops,
        "Ships": player.tonnage + entry["ship_points"],
        **{label: each * rules.points_per_resource for label, each in resources.items()},
    }
    cost = Total(Term(label, int(each), rule) for label, each in points.items() if each)
    limits = [
        Limit(rule, "points", cost, rules.starting_budget),
        Limit(rule, "regions", len(player.regions), rules.starting_regions),
    ]
    check_limits(war, "This roster", limits)


def _claim(position: Position, player: Commander, place: Place, at: str, shared: bool) -> None:
    """`shared` allows an ally's place, which stays the ally's."""
    war, holder = player.campaign, place.holder
    place.refuse_if_impassable(at)
    if holder is None and not position.has_enemy(place, player):
        with war.because("arcadia.control", f"{player} began with {place}", at):
            place.holder = player
    elif holder is not player and not (shared and holder and holder.camp is player.camp):
        why = f"is held by {holder}" if holder else "has an enemy in it"
        hint = f"Choose a {place.noun} that no one holds."
        war.refuse("arcadia.control", f"{place} {why}, so {player} cannot have it", hint, at)


def _form_fleet(war: War, position: Position, player: Commander, name: str, written: Map) -> None:
    sector = war.sectors.find(written["at"], "sector")
    _claim(position, player, sector, written["at"], shared=True)
    ships = []
    for ship_name, ship in written["ships"].items():
        with war.attempt():
            new = fleets.read(player, ship_name, ship, "arcadia.fleet-size")
            ships.append(commission(player, new, ship, "arcadia.fleet-size", "joined"))
    with war.because("arcadia.fleet-size", f"{name} took station at {sector}", name):
        fleet = enlist(player, Fleet(name=name, at=sector))
        fleets.embark(fleet, ships)
    if len(ships) == len(written["ships"]):
        fleets.check_size(war, name, fleet.points, name)


def _first_works(war: War, player: Commander, entry: Entry) -> None:
    def own(name: str) -> Region:
        region = war.regions.find(name, "region")
        if region.holder is not player:
            hint = "Add it to `regions`, or choose one where a force of yours stands."
            raise Refusal("arcadia.control", f"{region} is not {player}'s region", hint, name)
        return region

    for name in entry["centres"]:
        with war.attempt(), war.because("arcadia.construct", f"{name} began with a centre", name):
            own(name).centre = player.faction
    for name in entry["forts"]:
        with war.attempt(), war.because("arcadia.fortify", f"{name} began fortified", name):
            own(name).fortified = True
