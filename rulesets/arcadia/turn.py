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
    unplayed,
    yards,
)
from .position import Position
from .state import Commander, War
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


def _filers(war: War) -> list[Commander]:
    return [player for player in war.players if player.roster]


TURNS = Turns[War, Commander](
    filers=_filers,
    filer=lambda war, entry: war.player(entry["player"]),
    check=orders.check,
    carry_out=carry_out,
    pending=lambda war: bool(war.listings) or any(player.raids for player in war.players),
    report=reports.report,
    abandon=unplayed.abandon,
    end_turn=holdings.end_turn,
)
