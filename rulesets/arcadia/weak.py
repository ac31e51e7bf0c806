"""What becomes of a force that is too weak to stand alone."""

from typing import Literal

from warledger.api import divided_up

from . import troops
from .causes import last_change
from .formations import travel, weakest_first
from .position import Position
from .state import RESOURCES, Commander, Force, War

_RULE = "arcadia.weak"


def settle_weak(war: War, player: Commander, if_weak: str | None = None) -> None:
    """A report's `if_weak` overrides that of the turn's orders."""
    remedies = [_link_up, _reinforce]
    if (if_weak or player.if_weak) == "reinforce":
        remedies.reverse()
    while weak := [each for each in player.army if each.points < war.settings.smallest_force]:
        force, position = weakest_first(weak)[0], Position(war)
        with war.citing(last_change(war, "points", force)):
            if not any(remedy(position, force) for remedy in remedies):
                lift_or_lose(war, force, _RULE, "too weak to stand alone")


def _link_up(position: Position, force: Force) -> bool:
    others = [each for each in force.parent.army if each is not force]
    for ring in position.friendly_rings(force) if others else ():
        if there := [each for each in others if each.at in ring]:
            _join(force, weakest_first(there)[0], "link-up", _RULE)
            return True
    return False


def _reinforce(position: Position, force: Force) -> bool:
    rules = position.war.settings
    cost = divided_up(rules.smallest_force - force.points, rules.points_per_resource)
    if cost > force.parent.resources or not position.in_supply(force):
        return False
    points, text = troops.reinforcement(force, cost)
    RESOURCES.spend(force.parent, cost, _RULE, text)
    with position.war.because(_RULE, text):
        force.points += points
    troops.halve(force)
    return True


def lift_or_lose(war: War, force: Force, rule: str, plight: str) -> None:
    """The last resort: an airlift into a force elsewhere on the planet."""
    player, planet = force.parent, force.at.planet
    others = [each for each in player.army if each.at.planet == planet and each.at is not force.at]
    if others and player in war.superior_over(planet):
        _join(force, weakest_first(others)[0], "airlift", rule)
        return
    text = f"{force} was destroyed at {force.at}: {force.points} points, {plight}"
    with war.because(rule, text):
        force.lose()


def _join(force: Force, whole: Force, how: Literal["link-up", "airlift"], rule: str) -> None:
    deed = "linked up with" if how == "link-up" else "was airlifted into"
    text = f"{force}, down to {force.points} points, {deed} {whole} at {whole.at}"
    with force.campaign.because(rule, text):
        travel(force, whole.at, how)
        troops.merge(force, whole)
    troops.halve(whole)
