"""The list of battles, and their scenarios."""

from collections.abc import Collection

from warledger.api import Die, Record, fold, listed

from .position import Position
from .state import Listing, Place, Region, War, strength

_DICE = (3, 4, 6, 8, 10, 12, 20)


def _listing(
    position: Position, place: Place, camps: Collection[Record], scenario: str | None
) -> Listing | None:
    sides = {camp: tuple(side) for camp, side in position.camps(place).items() if camp in camps}
    if len(sides) < 2:
        return None
    return Listing(place, sides, min(map(strength, sides.values())), scenario)


def list_battles(war: War) -> None:
    position = Position(war)
    for place in position.contested():
        camps = position.camps(place)
        two = sorted(camps, key=lambda camp: -strength(camps[camp]))[:2]
        if listing := _listing(position, place, two, None):
            listing = listing._replace(scenario=_roll_scenario(war, listing))
            text = (
                f"A battle of {listing.points} points is to be fought at {place}: {foes(listing)}"
            )
            with war.because("arcadia.battle", text):
                war.listings = {**war.listings, place: listing}


def foes(listing: Listing) -> str:
    """`Ana and Cat against Ben`."""
    sides = (dict.fromkeys(each.parent for each in side) for side in listing.sides.values())
    return " against ".join(map(listed, sides))


def follow_changes(war: War) -> None:
    """Brings each listed battle up to date with who is there now."""
    position = Position(war)
    for place, old in war.listings.items():
        new = _listing(position, place, old.sides, old.scenario)
        if new is None:
            with war.because("arcadia.battle", f"The battle at {place} lapsed: a side is gone"):
                strike_off(war, place)
        elif new != old:
            with war.because("arcadia.battle", f"The battle at {place} is of {new.points} points"):
                war.listings = {**war.listings, place: new}


def strike_off(war: War, place: Place) -> None:
    war.listings = {each: listing for each, listing in war.listings.items() if each is not place}


def defender(listing: Listing) -> Record | None:
    """The camp that fights behind its own fortifications."""
    place = listing.place
    if isinstance(place, Region) and place.fortified and place.holder:
        return place.holder.camp if place.holder.camp in listing.sides else None
    return None


def scenarios(war: War, listing: Listing) -> list[str]:
    """The table for a battle. There is none in space."""
    if not isinstance(listing.place, Region):
        return []
    if defender(listing):
        return war.settings.fort_scenarios
    city = isinstance(listing.place, Region) and listing.place.city
    return war.settings.city_scenarios if city else war.settings.open_scenarios


def die_for(table: list[str]) -> Die:
    return Die.of(next(sides for sides in _DICE if sides >= len(table)))


def _roll_scenario(war: War, listing: Listing) -> str | None:
    table, optional = scenarios(war, listing), True
    while table and (
        roll := war.dice.roll(
            listing.place, "scenario", "arcadia.scenario", die_for(table), optional=optional
        )
    ):
        if roll.total <= len(table):
            roll.result = table[roll.total - 1]
            return roll.result
        # The players need not roll, but once they have begun they must finish.
        roll.result, optional = "roll again", False
    return None


def who_attacks(war: War, listing: Listing, scenario: str) -> str:
    if camp := defender(listing):
        return f"{camp} defends the fort"
    sizes = {camp: strength(side) for camp, side in listing.sides.items()}
    if fold(scenario) in map(fold, war.settings.larger_side_picks) and len({*sizes.values()}) > 1:
        return f"{max(sizes, key=sizes.__getitem__)} chooses, as the larger side"
    return "The winner of a d6 roll-off chooses"
