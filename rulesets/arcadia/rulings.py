"""Keeps the map whole after an entry that may change it outside the steps of a turn."""

from warledger.api import Entry

from ..gothic.ships import check_ruled_on
from . import holdings, listings, troops
from .formations import call_roll, disband
from .state import Commander, Fleet, War, Warship


def settle(war: War, entry: Entry) -> None:
    if entry.kind not in ("ruling", "amendment", "roster"):
        return
    for player in war.players if entry.kind != "roster" else ():
        with war.because("arcadia.turn", f"{player}'s forces and fleets were brought up to date"):
            _reckon_ships(player)
            for force in player.forces:
                if force.gone or force.points <= 0:
                    force.points = 0
                    if not force.gone:
                        disband(force, "destroyed")
            call_roll(player, (*player.forces, *player.fleets))
        for force in player.army:
            troops.halve(force)
    holdings.review_orbits(war)
    listings.follow_changes(war)


def _reckon_ships(player: Commander) -> None:
    """Each ship is in one fleet at most. One that is left without a fleet goes into reserve."""
    berths: dict[Warship, Fleet] = {}
    for fleet in (each for each in player.fleets if not each.gone):
        for ship in fleet.ships:
            if ship.parent is player and not ship.gone:
                berths.setdefault(ship, fleet)
    for fleet in player.fleets:
        fleet.ships = tuple(ship for ship, berth in berths.items() if berth is fleet)
        if not (fleet.ships or fleet.gone):
            disband(fleet, "destroyed")
    for ship in (each for each in player.units if not each.gone):
        check_ruled_on(ship)
        ship.status = "active" if ship in berths else "reserve"
