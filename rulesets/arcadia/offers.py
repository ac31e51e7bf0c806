"""What is due next, and what the forms for a roster and a battle offer."""

from collections.abc import Iterable, Iterator
from typing import Any

from warledger.api import Choice, Choices, Task, lists_for, offered, rosters_owed

from ..gothic.choices import ship_choices
from .briefings import briefing, raid_briefing
from .experience import learns
from .inputs import placed
from .listings import scenarios
from .position import Position
from .state import Commander, Fleet, Force, Listing, Place, Sector, War, Warship, strength
from .turn import TURNS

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
        fits = strength(side) <= listing.points
        for each in side:
            units = sides[each.parent.name]["units"]
            if isinstance(each, Force):
                units[each.name] = {}
            elif fits:
                units |= {ship.name: "ok" for ship in each.ships}
    draft = {"turn": war.turn, "at": listing.place.name, "points": int(listing.points)}
    return draft | ({"scenario": listing.scenario} if listing.scenario else {}) | {"sides": sides}


def choices(war: War) -> Choices:
    position = Position(war)
    found: Choices = {"battles": offered(war.listings)}
    for listing in war.listings.values():
        found |= _for_battle(position, listing)
    # A raid has no `at`, so its lists end in nothing.
    raided = found["fighters/"] = offered(each for each in war.players if each.raids)
    found["winners/"] = [*raided, Choice("raiders")]
    found["scenarios/"] = _ANY
    for player in war.players:
        found[f"there/{player.name}/"] = [*map(placed, player.raids)]
        lists = {
            "open-regions": _open_to(player, war.regions),
            "open-sectors": _open_to(player, war.sectors),
            "forces": offered(player.army),
            "ships": offered(player.living),
        }
        found |= lists_for(player, lists)
        for force in player.army:
            found |= lists_for(force, {"force": _ANY, "losses": force.points})
        if player.fleet:
            ships = [ship for fleet in player.navy for ship in fleet.ships]
            found |= ship_choices(player, ships, _enemy_ships(war, player))
            for ship in ships:
                found |= lists_for(ship, {"ship": _ANY, "losses": offered(ship.escorts)})
                found |= lists_for(ship, {"learns": _ANY} if learns(ship) else {})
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
    return [] if player.roster else offered(each for each in free if not each.is_impassable)
