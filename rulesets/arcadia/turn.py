"""The steps of a turn, in their order."""

from collections.abc import Mapping

from warledger.api import Entry, Turns

from . import (
    events,
    holdings,
    interception,
    listings,
    movement,
    orders,
    reports,
    stragglers,
    troops,
    yards,
)
from .formations import largest
from .position import Position
from .state import Commander, Force, Listing, Region, War, strength
from .weak import settle_weak


def carry_out(war: War, given: Mapping[Commander, Entry], _: Entry) -> None:
    start = Position(war)
    holdings.begin_watch(start)
    plans = [orders.draw_up(start, player, given.get(player)) for player in _filers(war)]
    for player in war.players:
        wish = given[player]["if_weak"] if player in given else None
        with war.because("arcadia.weak", f"{player}'s weak forces will first {wish or 'link up'}"):
            player.if_weak = wish
    movement.bombard(war, plans)
    movement.finish_works(war, plans)
    movement.move_all(war, plans)
    holdings.review_orbits(war)
    for player in war.players:
        stragglers.gather(player)
    events.roll_events(war)
    for player in war.players:
        settle_weak(war, player)
    interception.catch_fleets(war, [ship for plan in plans for ship in plan.lose_first])
    position = Position(war)
    for plan in plans:
        yards.appeal(war, plan)
        yards.repair(position, plan)
    listings.list_battles(war)


def abandon(war: War, _: Entry) -> None:
    for force in [force for player in war.players for force in player.raids]:
        with war.because("arcadia.unplayed", f"The raid on {force} was not played, and lapsed"):
            force.raid = ""
    while war.listings:
        place, listing = next(iter(war.listings.items()))
        by_dice = war.settings.unplayed == "dice" and isinstance(place, Region)
        outcome = "was settled by dice" if by_dice else "was a stand-off"
        with war.because(
            "arcadia.unplayed", f"The battle at {place} was not played, and {outcome}"
        ):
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
    reports.aftermath(war, listing, had, {})


def _filers(war: War) -> list[Commander]:
    return [player for player in war.players if player.roster]


TURNS = Turns[War, Commander](
    filers=_filers,
    filer=lambda war, entry: war.player(entry["player"]),
    check=orders.check,
    carry_out=carry_out,
    pending=lambda war: bool(war.listings) or any(player.raids for player in war.players),
    report=reports.report,
    abandon=abandon,
    end_turn=holdings.end_turn,
)
