"""The strength of a force: raising, reinforcing, splitting, merging and losses."""

from warledger.api import Limit, Map, Refusal, check_limits, counted, divided_up, free_name, listed

from . import armies
from .formations import check_merge, disband, enlist, find, is_free
from .position import Position
from .state import RESOURCES, Commander, Force, Region, War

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


def raise_force(war: War, player: Commander, action: Map) -> None:
    name, region = action["raise"], war.regions.find(action["at"], "region")
    rate, least = war.settings.points_per_resource, war.settings.smallest_force
    points = action["resources"] * rate
    if not region.serves(player):
        centres = [each for each in war.regions if each.serves(player)]
        message = f"{region} has no {player.faction} centre that {player} holds"
        hint = f"Raise it at {listed(centres, 'or')}." if centres else "Construct one first."
        war.refuse("arcadia.reinforce", message, hint, action["at"])
    if points < least:
        message = f"{action['resources']} resources buy {points} points, too few for a new force"
        hint = f"Spend {divided_up(least, rate)} or more, or reinforce a force instead."
        war.refuse("arcadia.reinforce", message, hint, action)
    text = f"{name} was raised at {region}, with {points} points"
    with war.because("arcadia.reinforce", text, action):
        muster(player, name, region, points).army_list = armies.read_list(war, action["list"])
    RESOURCES.spend(player, action["resources"], "arcadia.reinforce", text, action)


def order_reinforcements(start: Position, player: Commander, action: Map) -> None:
    force = find(player, action["reinforce"], Force)
    if not start.in_supply(force):
        message = f"{force} is out of supply at {force.at}, and cannot be reinforced"
        hint = "It needs a chain of friendly regions to a centre of yours, or space superiority."
        start.war.refuse("arcadia.supply", message, hint, action)
    reinforce(force, action["resources"], "arcadia.reinforce", action)


def reinforce(force: Force, resources: int, rule: str, at: object = None) -> None:
    war = force.campaign
    points = resources * war.settings.points_per_resource
    text = f"{force} was reinforced with {points} points, for {counted(resources, 'resource')}"
    RESOURCES.spend(force.parent, resources, rule, text, at)
    with war.because(rule, text, at):
        force.points += points


def order_split(war: War, force: Force, action: Map) -> None:
    points = action["points"]
    if points is None or action["ships"]:
        message = f"{force} is a force, so its split needs `points` and takes no `ships`"
        raise Refusal("core.schema", message, "Say how many points the new force has.", action)
    check_size(war, action["as"], points, action)
    check_size(war, force.name, force.points - points, action)
    _split(force, action["as"], min(max(points, 0), force.points), action)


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


def order_merge(force: Force, action: Map) -> None:
    whole = find(force.parent, action["into"], Force)
    check_merge(force, whole, "arcadia.force-size", action)
    with force.campaign.because("arcadia.force-size", f"{force} merged into {whole}", action):
        merge(force, whole)


def merge(part: Force, whole: Force) -> None:
    whole.points += part.points
    disband(part, "merged")


def suffer(force: Force, points: int, rule: str, how: str, at: object = None) -> None:
    """`how` ends the sentence: `to mines at Ford`."""
    lost = min(points, force.points)
    end = ", and was destroyed" if lost == force.points else ""
    with force.campaign.because(rule, f"{force} lost {lost} points {how}{end}", at):
        force.points -= lost
        if not force.points:
            disband(force, "destroyed")
