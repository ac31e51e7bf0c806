"""Falling back, on the ground and in space."""

from collections.abc import Mapping, Sequence

from warledger.api import Refusal, listed

from . import fleets, weak
from .formations import came_from, find_place, travel, weakest_first
from .position import Position
from .state import Commander, Force, Formation, Place, Region, War, strength


def rule_of(place: Place) -> str:
    return "arcadia.withdraw" if isinstance(place, Region) else "arcadia.fleet-battle"


def leave_or_stay(
    war: War, place: Place, side: Sequence[Formation], had: int, wishes: Mapping[Commander, object]
) -> None:
    """After a battle. `had` is its strength before, and `wishes` each `withdraw` given."""
    rule, player = rule_of(place), side[0].parent
    left = [each for each in side if not each.gone]
    rules, points = war.settings, strength(left)
    least = rules.smallest_force if isinstance(place, Region) else rules.smallest_fleet
    must = points < min(least, had)
    if not (must or wishes):
        return
    ways = Position(war).ways_out(place, player)
    named = {
        each: _named(each, wish, place, ways)
        for each, wish in wishes.items()
        if isinstance(wish, str)
    }
    if not (ways or must):
        message = f"{listed(wishes)} cannot withdraw from {place}: there is nowhere to go"
        raise Refusal(
            rule, message, "Take `withdraw` out, and fight on next turn.", war.entry.at("sides")
        )
    fall_back(war, left, ways, named, rule)


def _named(player: Commander, name: str, place: Place, ways: list[Place]) -> Place:
    to = find_place(player, name, place.noun)
    if to not in ways:
        fit = "friendly region" if isinstance(place, Region) else "sector with no enemy"
        message = f"{player} cannot withdraw to {to}: it is not a {fit} next to {place}"
        hint = f"Write {listed(ways, 'or')}." if ways else "There is none. Take `withdraw` out."
        raise Refusal(rule_of(place), message, hint, name)
    return to


def fall_back(
    war: War,
    side: Sequence[Formation],
    ways: list[Place],
    named: Mapping[Commander, Place],
    rule: str,
) -> None:
    for each in weakest_first(side):
        if ways:
            preferred = (named.get(each.parent), *named.values(), came_from(each), ways[0])
            to = next(place for place in preferred if place in ways)
            with war.because(rule, f"{each} fell back from {each.at} to {to}"):
                travel(each, to, "retreat")
        elif isinstance(each, Force):
            weak.lift_or_lose(war, each, rule, "with nowhere to fall back to")
        else:
            fleets.wipe_out(each, rule, f"at {each.at}, with nowhere to fall back to")
