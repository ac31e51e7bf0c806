"""The strength of a force: raising, reinforcing, splitting, merging and losses."""

from warledger.api import Limit, Refusal, check_limits, counted, divided_up, free_name

from .formations import enlist, is_free
from .settings import Rules
from .state import Commander, Force, Region, War

_MOST_PARTS = 100


def check_size(war: War, name: str, points: int, at: object) -> None:
    least, most = war.settings.smallest_force, war.settings.largest_force
    advice = "Or make two forces of it." if points > most else ""
    size = Limit("arcadia.force-size", "points", points, most, least, advice=advice)
    check_limits(war, name, [size], at, "would have")


def muster(player: Commander, name: str, region: Region, points: int) -> Force:
    force = enlist(player, Force(name=name, at=region))
    force.points = points
    return force


def cost_of_a_force(rules: Rules) -> int:
    return divided_up(rules.smallest_force, rules.points_per_resource)


def reinforcement(force: Force, resources: int) -> tuple[int, str]:
    """The points that the resources buy, and the sentence that says so."""
    points = resources * force.campaign.settings.points_per_resource
    return (
        points,
        f"{force} was reinforced with {points} points, for {counted(resources, 'resource')}",
    )


def split(force: Force, name: str, points: int, at: object) -> None:
    check_size(force.campaign, name, points, at)
    check_size(force.campaign, force.name, force.points - points, at)
    _split(force, name, min(max(points, 0), force.points), at)


def _split(force: Force, name: str, points: int, at: object) -> Force:
    text = f"{name} split from {force}, with {points} of its {force.points} points"
    with force.campaign.because("arcadia.force-size", text, at):
        new = muster(force.parent, name, force.at, points)
        new.trail = force.trail
        force.points -= points
    return new


def halve(force: Force, at: object = None) -> None:
    """Splits a force that has grown too large."""
    most = force.campaign.settings.largest_force
    if force.points > most * _MOST_PARTS:
        message = f"{force} would have {force.points} points, enough for over {_MOST_PARTS} forces"
        raise Refusal("arcadia.force-size", message, "Check the number.", at)
    while force.points > most:
        name = free_name(force.name, lambda name: not is_free(force.parent, name))
        halve(_split(force, name, force.points // 2, at), at)


def merge(part: Force, whole: Force) -> None:
    whole.points += part.points
    part.lose("merged")


def suffer(force: Force, points: int, rule: str, how: str, at: object = None) -> None:
    """`how` ends the sentence: `to mines at Ford`."""
    lost = min(points, force.points)
    end = ", and was destroyed" if lost == force.points else ""
    with force.campaign.because(rule, f"{force} lost {lost} points {how}{end}", at):
        force.points -= lost
        if not force.points:
            force.lose()
