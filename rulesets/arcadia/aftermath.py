"""What follows a battle, however it was settled."""

from collections.abc import Mapping

from warledger.api import Map, Record

from . import listings, stragglers
from .retreat import leave_or_stay
from .state import Commander, Listing, Region, War
from .weak import settle_weak


def aftermath(
    war: War, listing: Listing, had: Mapping[Record, int], sides: Mapping[Commander, Map]
) -> None:
    """Who leaves, and what becomes of those that are now too small. `had` is by camp."""
    place = listing.place
    with war.because("arcadia.battle", f"The battle at {place} is over for this turn"):
        listings.strike_off(war, place)
    for camp, side in listing.sides.items():
        wishes = {p: s["withdraw"] for p, s in sides.items() if p.camp is camp and s["withdraw"]}
        with war.attempt():
            leave_or_stay(war, place, side, had[camp], wishes)
    for player in (each for each in war.players if each in listing.players):
        if isinstance(place, Region):
            settle_weak(war, player, sides[player]["if_weak"] if player in sides else None)
        else:
            stragglers.gather(player)
    listings.follow_changes(war)
