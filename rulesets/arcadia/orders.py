"""A player's orders: those of step 1 are carried out as written, and the rest are planned."""

from collections.abc import Iterator
from contextlib import contextmanager
from itertools import zip_longest

from warledger.api import Entry, Map, Refusal, Unit

from . import stragglers, troops
from .actions import ACTIONS
from .plans import Move, Plan, lapse
from .position import Position
from .state import Commander, War


def check(war: War, player: Commander, orders: Entry) -> None:
    draw_up(Position(war), player, orders)


def draw_up(start: Position, player: Commander, orders: Entry | None) -> Plan:
    war, plan = start.war, Plan(player, start)
    with war.citing(orders):
        if orders:
            _follow(war, plan, orders)
        stragglers.gather(player)
    for fleet in player.navy:
        if fleet not in plan.duties and (course := stragglers.course_of(fleet)):
            plan.moves.append(Move(fleet, course.steps[0], None))
    return plan


def _follow(war: War, plan: Plan, orders: Entry) -> None:
    player = plan.player
    for action, following in zip_longest(orders["do"], orders["do"][1:]):
        with war.attempt(), _unless_ruled_out(player, orders, action):
            ACTIONS[action.verb](war, player, action, plan)
            _halve_the_overgrown(player, action, following)
    for name in orders["lose_first"]:
        with war.attempt(), _unless_ruled_out(player, orders):
            plan.lose_first.append(player.unit(name))


@contextmanager
def _unless_ruled_out(
    player: Commander, orders: Entry, action: Map | None = None
) -> Iterator[None]:
    """A unit that a ruling has removed since the orders were filed does not spoil the rest."""
    war = player.campaign
    try:
        yield
    except Refusal as refusal:
        named = war.named(str(refusal.at)) if refusal.rule == "core.unit-gone" else ()
        ends = (each.lost_in for each in named if isinstance(each, Unit))
        if not any(end and end.kind == "ruling" and end.place > orders.place for end in ends):
            raise
        if action:
            lapse(war, player, action, refusal.message)


def _halve_the_overgrown(player: Commander, action: Map, following: Map | None) -> None:
    splits = following["split"] if following and following.verb == "split" else ""
    spared = player.forces.get(splits.rpartition("/")[2])
    for force in player.army:
        if force is not spared:
            troops.halve(force, action)
