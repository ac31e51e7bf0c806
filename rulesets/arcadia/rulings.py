"""Keeps the map whole after an entry that may change it outside the steps of a turn."""

from warledger.api import Entry, Record

from ..gothic.ships import check_ruled_on
from . import holdings, listings, troops
from .formations import call_roll, check_name
from .state import Commander, Fleet, Side, War, Warship


def after_ruling(war: War, entry: Entry) -> None:
    actions = entry["do"] if entry.kind == "ruling" else ()
    given_ships = [
        f for do in actions if do.verb == "set" and "ships" in do for f in war.named(do[do.verb])
    ]
    given_ships += (fleet for player in war.players for fleet in player.fleets if fleet.is_new)
    for player in war.players:
        units = (*player.units, *player.forces, *player.fleets)
        for unit in (each for each in units if each.former_names or each.is_new):
            check_name(player, unit.name, unit)
        with war.because("arcadia.turn", f"{player}'s forces and fleets were brought up to date"):
            join_side(player)
            _reckon_ships(player, given_ships)
            for force in player.forces:
                if force.gone:
                    force.points, force.raid = 0, ""
                elif force.points <= 0:
                    force.lose()
            call_roll(player, (*player.forces, *player.fleets))
        for force in player.army:
            troops.halve(force)
    for place in (each for each in (*war.regions, *war.sectors) if each.is_impassable):
        if place.holder or any(each.at is place for p in war.players for each in p.afield):
            place.refuse_if_impassable(None)
    review_map(war)


def join_side(player: Commander) -> None:
    sides, name = player.campaign.sides, player.side
    player.alliance = (sides.get(name) or sides.add(Side(name=name))) if name else None


def review_map(war: War) -> None:
    holdings.review_orbits(war)
    listings.follow_changes(war)


def _reckon_ships(player: Commander, given_ships: list[Record]) -> None:
    """Each ship is in one fleet at most. One that is left without a fleet goes into reserve.

    A fleet that the ruling has given its `ships` takes them from the reserve or another fleet.
    """
    berths: dict[Warship, Fleet] = {}
    for fleet in (each for each in player.fleets if not each.gone):
        for ship in (each for each in fleet.ships if each.parent is player and not each.gone):
            if fleet in given_ships or (ship.status == "active" and ship not in berths):
                berths[ship] = fleet
    for fleet in player.fleets:
        fleet.ships = tuple(ship for ship, berth in berths.items() if berth is fleet)
        if not (fleet.ships or fleet.gone):
            fleet.lose()
    for ship in player.living:
        check_ruled_on(ship)
        ship.status = "active" if ship in berths else "reserve"
