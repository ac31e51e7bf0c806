"""Battles that no one played."""

from warledger.api import Entry

from . import listings, troops
from .aftermath import aftermath
from .formations import largest
from .state import Force, Listing, Region, War, strength


def abandon(war: War, _: Entry) -> None:
    for force in [force for player in war.players for force in player.raids]:
        with war.because("arcadia.unplayed", f"The raid on {force} was not played, and lapsed"):
            force.raid = ""
    while war.listings:
        settle(war, next(iter(war.listings.values())))


def settle(war: War, listing: Listing) -> None:
    place = listing.place
    by_dice = war.settings.unplayed == "dice" and isinstance(place, Region)
    outcome = "was settled by dice" if by_dice else "was a stand-off"
    with war.because("arcadia.unplayed", f"The battle at {place} was not played, and {outcome}"):
        place.last_clash = war.turn, None
        listings.strike_off(war, place)
    if by_dice:
        _skirmish(war, listing)


def _skirmish(war: War, listing: Listing) -> None:
    rule, had = "arcadia.unplayed", {camp: strength(s) for camp, s in listing.sides.items()}
    sides = [[each for each in side if isinstance(each, Force)] for side in listing.sides.values()]
    rolls = [war.dice.roll(largest(side), "skirmish", rule) for side in sides]
    for roll, enemy in zip(rolls, reversed(sides), strict=True):
        if roll is None:
            return
        left = listing.points * roll.total // war.settings.skirmish_divisor
        roll.result = f"the enemy loses {left} points"
        for force in sorted(enemy, key=lambda each: -each.points):
            lost = min(left, force.points)
            troops.suffer(force, lost, rule, f"in a skirmish at {listing.place}")
            left -= lost
    aftermath(war, listing, had, {})
