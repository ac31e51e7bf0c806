"""A fleet that is too small heads for another, and joins it."""

from typing import NamedTuple

from . import fleets
from .causes import last_change
from .formations import weakest_first
from .position import rings
from .state import Commander, Fleet, Sector


class Course(NamedTuple):
    goal: Fleet
    steps: list[Sector]
    """The first step of each shortest way, in order of name. None if it is there already."""


def _nearest(fleet: Fleet) -> Fleet | None:
    rules, points = fleet.campaign.settings, fleet.points
    if points >= rules.smallest_fleet:
        return None
    others = (each for each in fleet.parent.navy if each is not fleet)
    with_room: list[Fleet] = [
        each for each in others if each.points + points <= rules.largest_fleet
    ]
    for ring in rings(fleet.at) if with_room else ():
        if there := [each for each in with_room if each.at in ring]:
            return weakest_first(there)[0]
    return None


def course_of(fleet: Fleet) -> Course | None:
    """Where it must go, or None if it is free."""
    goal = _nearest(fleet)
    if goal is None or (_nearest(goal) is fleet and weakest_first([fleet, goal])[0] is goal):
        return None
    nearer: list[Sector] = []
    for ring in rings(goal.at):
        if fleet.at in ring:
            break
        nearer = ring
    return Course(goal, [each for each in fleet.at.neighbours if each in nearer])


def gather(player: Commander) -> None:
    """Merges each small fleet that shares a sector with one that has room for it."""
    for fleet in weakest_first(player.navy):
        if not fleet.gone and (goal := _nearest(fleet)) and goal.at is fleet.at:
            war = player.campaign
            with war.citing(last_change(war, "at", fleet, goal)):
                fleets.merge(fleet, goal, "arcadia.fleet-move")
            gather(player)
            return
