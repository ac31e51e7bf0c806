"""What is due next, and what the forms offer each player."""

from collections.abc import Iterable, Iterator
from itertools import islice
from typing import Any

from warledger.api import Choice, Choices, Task, lists_for, offered, rosters_owed

from ..gothic.choices import ship_choices
from . import works
from .briefings import briefing, raid_briefing
from .experience import one_by_one
from .fleets import jump_points
from .listings import scenarios
from .orders import destinations
from .position import Position
from .state import Commander, Fleet, Force, Formation, Listing, Place, Sector, War, Warship
from .turn import TURNS

# Each formation lists the others in its place, so a huge stack would cost its square.
_MOST_BESIDE = 100
_ANY = 1
"""In place of a list, this shows a field to type in."""


def agenda(war: War) -> Iterator[Task]:
    for listing in war.listings.values():
        text = f"{listing.place}, at {listing.points:,} points"
        yield Task(
            "battle", listing.players, text, _draft(war, listing), briefing=briefing(war, listing)
        )
    for player in war.players:
        for force in player.raids:
            sides: dict[str, object] = {player.name: {"units": {force.name: {}}}}
            draft = {"turn": war.turn, "against": "raiders", "points": force.points, "sides": sides}
            text = f"The raid on {force}"
            yield Task("battle", [player], text, draft, briefing=raid_briefing(force))
    yield from rosters_owed(war, forces={})
    yield from TURNS.agenda(war)


def _draft(war: War, listing: Listing) -> dict[str, object]:
    """A side that is larger than the battle in space picks its own ships."""
    sides: dict[str, Any] = {player.name: {"units": {}} for player in listing.players}
    for side in listing.sides.values():
        fits = sum(each.points for each in side) <= listing.points
        for each in side:
            units = sides[each.parent.name]["units"]
            if isinstance(each, Force):
                units[each.name] = {}
            elif fits:
                units |= {ship.name: "ok" for ship in each.ships}
    draft = {"turn": war.turn, "at": listing.place.name, "points": int(listing.points)}
    return draft | ({"scenario": listing.scenario} if listing.scenario else {}) | {"sides": sides}


def _placed(formations: Iterable[Formation]) -> list[Choice]:
    return [Choice(each.name, note=f"{each.points} at {each.at}") for each in formations]


def can_work(position: Position, force: Force, kind: str) -> bool:
    player = force.parent
    return not (position.has_enemy(force.at, player) or any(works.bars(kind, force.at, player)))


def orbiters(player: Commander) -> list[Fleet]:
    return [fleet for fleet in player.navy if player in fleet.at.superior]


def choices(war: War) -> Choices:
    position = Position(war)
    found: Choices = {"largest-fleet": war.settings.largest_fleet, "battles": offered(war.listings)}
    for listing in war.listings.values():
        found |= _for_battle(position, listing)
    # A raid has no `at`, so its lists end in nothing.
    raided = found["fighters/"] = offered(each for each in war.players if each.raids)
    found["winners/"] = [*raided, Choice("raiders")]
    found["scenarios/"] = _ANY
    for player in war.players:
        found[f"there/{player.name}/"] = _placed(player.raids)
        lists = _on_the_ground(position, player) | _in_space(position, player)
        found |= lists_for(player, lists)
        for each in player.afield:
            found |= _for_formation(position, each)
        if player.fleet:
            ships = [ship for fleet in player.navy for ship in fleet.ships]
            found |= ship_choices(player, player.fleet, ships, _enemy_ships(war, player))
    return found


def _enemy_ships(war: War, player: Commander) -> list[Warship]:
    battles = (each for each in war.listings.values() if player in each.players)
    sides = (s for each in battles for camp, s in each.sides.items() if camp is not player.camp)
    return [ship for side in sides for f in side if isinstance(f, Fleet) for ship in f.ships]


def _for_battle(position: Position, listing: Listing) -> Choices:
    place = listing.place
    fighters = offered(listing.players, note=str)
    found: Choices = {
        f"scenarios/{place.name}": offered(scenarios(position.war, listing)) or _ANY,
        f"winners/{place.name}": fighters,
        f"fighters/{place.name}": fighters,
        f"sector/{place.name}": offered([place] if isinstance(place, Sector) else []),
    }
    for player in listing.players:
        forces = [Choice(f.name, note=f"{f.points} points") for f in player.army if f.at is place]
        ships = (ship for fleet in player.navy if fleet.at is place for ship in fleet.ships)
        fielded = [Choice(ship.name, ship.value, ship.description) for ship in ships]
        found[f"there/{player.name}/{place.name}"] = forces + fielded
        found[f"retreats/{player.name}/{place.name}"] = offered(position.ways_out(place, player))
    return found


def _open_to(player: Commander, places: Iterable[Place]) -> list[Choice]:
    """Where a roster may start."""
    free = (each for each in places if not each.holder or each.holder.camp is player.camp)
    return [] if player.roster else offered(free)


def _on_the_ground(position: Position, player: Commander) -> Choices:
    war, army = position.war, player.army
    found: Choices = {
        "resources": player.resources,
        "open-regions": _open_to(player, war.regions),
        "forces": _placed(army),
        "formations": _placed(player.afield),
        "supplied": _placed(force for force in army if position.in_supply(force)),
        "centres": offered(region for region in war.regions if region.serves(player)),
    }
    for kind in works.KINDS:
        able, cost = (f for f in army if can_work(position, f, kind)), works.cost_of(war, kind)
        found[kind] = [Choice(force.name, cost, f"at {force.at}") for force in able]
    return found


def _in_space(position: Position, player: Commander) -> Choices:
    war, planets = position.war, {fleet.at.planet for fleet in orbiters(player)}
    below = [force for each in war.players for force in each.army if force.at.planet in planets]
    ships = player.living
    targets = (force for force in below if force.parent.camp is not player.camp)
    return {
        "ship-points": player.ship_points,
        "open-sectors": _open_to(player, war.sectors),
        "orbiters": _placed(orbiters(player)),
        "liftable": _placed(force for force in below if force.parent is player),
        "targets": [Choice(war.label(f), note=f"{f.parent}, at {f.at}") for f in targets],
        "jump-points": offered(jump_points(position, player) if player.fleet else ()),
        "reserve": offered(player.reserve),
        "ships": offered(ships),
        "capitals": offered(ship for ship in ships if ship.hull),
        "damaged": [Choice(s.name, note=f"{s.damage} damage") for s in ships if s.damage],
    }


def _for_formation(position: Position, formation: Formation) -> Choices:
    player, war = formation.parent, position.war
    beside = (
        f for f in position.everyone(formation.at) if f.parent is player and f is not formation
    )
    lists: Choices = {
        "moves": offered(destinations(position, formation)),
        "beside": _placed(islice(beside, _MOST_BESIDE)),
    }
    found: Choices = {}
    if isinstance(formation, Force):
        planet = formation.at.planet
        lists |= {"force": _ANY, "losses": formation.points}
        if player in war.superior_over(planet):
            lists["planet"] = offered(each for each in war.regions if each.planet == planet)
    else:
        lists["ships"] = offered(formation.ships, note=lambda ship: f"{ship.value} points")
        for ship in formation.ships:
            found |= lists_for(ship, {"ship": _ANY, "losses": offered(ship.escorts)})
            way = player.experience
            if way == "base" or one_by_one(ship) or (way == "league" and ship.hull):
                found |= lists_for(ship, {"learns": _ANY})
    return lists_for(formation, lists) | found
