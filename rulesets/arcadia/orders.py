"""A player's orders: those of step 1 are carried out as written, and the rest are planned."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from itertools import zip_longest
from typing import NamedTuple

from warledger.api import Entry, Map, Refusal, Unit, counted, fold, listed, suggest

from . import fleets, stragglers, troops, works
from .formations import find, find_place
from .position import Position
from .state import Commander, Fleet, Force, Formation, Place, Region, War, Warship


class Move(NamedTuple):
    mover: Formation
    to: Place
    action: Map | None
    """None for a small fleet that moves by itself."""
    carrier: Fleet | None = None


class Bombardment(NamedTuple):
    target: Force
    fleet: Fleet
    action: Map


@dataclass
class Plan:
    player: Commander
    start: Position
    """As the turn began, so that no one else's orders can make these illegal."""
    duties: dict[Formation, Map] = field(default_factory=dict)
    moves: list[Move] = field(default_factory=list)
    bombardments: list[Bombardment] = field(default_factory=list)
    labours: list[works.Work] = field(default_factory=list)
    refits: dict[Warship, Map] = field(default_factory=dict)
    repairs: dict[Warship, Map] = field(default_factory=dict)
    lose_first: list[Warship] = field(default_factory=list)


def check(war: War, player: Commander, orders: Entry) -> None:
    draw_up(Position(war), player, orders)


def draw_up(start: Position, player: Commander, orders: Entry | None) -> Plan:
    war, plan = start.war, Plan(player, start)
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
            VERBS[action.verb](war, plan, action)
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


def lapse(war: War, player: Commander, action: Map, why: str) -> None:
    message = f"{player}'s order to {action.verb} {action[action.verb]} lapsed: {why}"
    war.warn("arcadia.turn", message, "It costs nothing.", action)
    war.note("arcadia.turn", message, player, action)


def _halve_the_overgrown(player: Commander, action: Map, following: Map | None) -> None:
    splits = following["split"] if following and following.verb == "split" else ""
    spared = player.forces.get(splits.rpartition("/")[2])
    for force in player.army:
        if force is not spared:
            troops.halve(force, action)


def _assign(war: War, plan: Plan, formation: Formation, action: Map) -> None:
    earlier = plan.duties.setdefault(formation, action)
    if earlier is not action:
        rule = "arcadia.move"
        if isinstance(formation, Fleet):
            rule = (
                "arcadia.fleet-move" if earlier.verb == action.verb == "move" else "arcadia.orbit"
            )
        message = f"{formation} does one thing a turn, and is already to {earlier.verb}"
        war.refuse(rule, message, "Keep one of the two orders.", action)


def destinations(position: Position, mover: Formation) -> list[Place]:
    """Where it may move by itself this turn."""
    if isinstance(mover, Fleet):
        course = stragglers.course_of(mover)
        return [*(course.steps if course else mover.at.neighbours)]
    if position.has_enemy(mover.at, mover.parent):
        return position.ways_out(mover.at, mover.parent)
    return [*mover.at.neighbours]


def _move(war: War, plan: Plan, action: Map) -> None:
    mover: Formation = find(plan.player, action["move"], Force, Fleet)
    to = find_place(plan.player, action["to"], mover.at.noun)
    _assign(war, plan, mover, action)
    if to in (allowed := destinations(plan.start, mover)):
        plan.moves.append(Move(mover, to, action))
        return
    if to not in mover.at.neighbours:
        message = f"{mover} is at {mover.at}, which does not border {to}"
    elif isinstance(mover, Fleet):
        message = _bound(mover)
    else:
        message = f"{mover} is in contested {mover.at}, and {to} is not friendly"
    hint = f"It can move to {listed(allowed, 'or')}." if allowed else "Leave it where it is."
    rule = "arcadia.fleet-move" if isinstance(mover, Fleet) else "arcadia.move"
    war.refuse(rule, message, hint, action["to"])


def _bound(fleet: Fleet) -> str:
    """Why it must move, if it must."""
    course = stragglers.course_of(fleet)
    if course is None:
        return ""
    return (
        f"{fleet} has only {fleet.points} points, and must join {course.goal} at {course.goal.at}"
    )


def _work(war: War, plan: Plan, action: Map) -> None:
    force = find(plan.player, action[action.verb], Force)
    _assign(war, plan, force, action)
    if plan.start.has_enemy(force.at, plan.player):
        message = f"{force} cannot {action.verb} while {force.at} is contested"
        hint = "It may stay, move to a friendly region, or be airlifted."
        war.refuse("arcadia.move", message, hint, action)
    for other in plan.labours:
        if other.region is force.at and other.action.verb == action.verb:
            message = f"{other.force} is already to {action.verb} at {force.at}"
            raise Refusal(f"arcadia.{action.verb}", message, "Keep one of the two orders.", action)
    plan.labours.append(works.Work(force, force.at, action))
    works.begin(war, plan.labours[-1])


def _in_orbit(war: War, plan: Plan, action: Map, region: Region) -> Fleet:
    fleet, planet, rule = find(plan.player, action["by"], Fleet), region.planet, "arcadia.orbit"
    _assign(war, plan, fleet, action)
    if fleet.at.planet != planet:
        message = f"{fleet} is at {fleet.at}, not over {planet}"
        war.refuse(rule, message, "Name a fleet in that planet's sector.", action["by"])
    elif plan.player not in fleet.at.superior:
        hint = f"Keep a fleet at {fleet.at} for a whole turn, with no enemy there."
        war.refuse(rule, f"{plan.player} has no space superiority over {planet}", hint, action)
    elif why := _bound(fleet):
        war.refuse(rule, why, "Only a fleet that stays put can do this.", action["by"])
    return fleet


def _airlift(war: War, plan: Plan, action: Map) -> None:
    force, to = (
        find(plan.player, action["airlift"], Force),
        war.regions.find(action["to"], "region"),
    )
    planet, most = force.at.planet, war.settings.airlifts
    _assign(war, plan, force, action)
    fleet = _in_orbit(war, plan, action, to)
    if to.planet != planet:
        message = f"{force} is on {planet}, and {to} is on {to.planet}"
        war.refuse("arcadia.move", message, "No force changes planet.", action["to"])
        _in_orbit(war, plan, action, force.at)
    if sum(bool(each.carrier) for each in plan.moves if each.to.planet == planet) >= most:
        message = f"A player makes at most {counted(most, 'airlift')} a turn on {planet}"
        war.refuse("arcadia.orbit", message, "Leave this one for the next turn.", action)
    plan.moves.append(Move(force, to, action, fleet))


def _bombard(war: War, plan: Plan, action: Map) -> None:
    target = _target(war, plan, action)
    plan.bombardments.append(Bombardment(target, _in_orbit(war, plan, action, target.at), action))


def _target(war: War, plan: Plan, action: Map) -> Force:
    """It is looked for among the forces that began the turn, whatever has become of them since."""
    name, player = action["bombard"], plan.player
    owner, _, bare = name.rpartition("/")
    owners = [each for each in war.players if fold(owner) in ("", fold(each.name))]
    named = [force for each in owners if (force := each.forces.get(bare))]
    found = [each for each in named if each in plan.start.everyone(each.at)]
    enemies = [each for each in found if each.parent.camp is not player.camp]
    if len(enemies) > 1:
        hint = f"Write {listed(map(war.label, enemies), 'or')}."
        raise Refusal("core.unknown-name", f"{name} could mean {len(enemies)} forces", hint, name)
    if enemies:
        return enemies[0]
    if found:
        raise Refusal("arcadia.orbit", f"{name} is no enemy", "Name an enemy's force.", name)
    for force in named:
        force.refuse_if_gone(name)
    known = (f.name for each in war.players if each.camp is not player.camp for f in each.army)
    raise Refusal("core.unknown-name", f"No enemy has a force {name}", suggest(name, known), name)


def _split(war: War, plan: Plan, action: Map) -> None:
    whole: Formation = find(plan.player, action["split"], Force, Fleet)
    if isinstance(whole, Force):
        troops.order_split(war, whole, action)
    else:
        fleets.order_split(war, whole, action)


def _merge(war: War, plan: Plan, action: Map) -> None:
    part: Formation = find(plan.player, action["merge"], Force, Fleet)
    if isinstance(part, Force):
        troops.order_merge(part, action)
    else:
        fleets.order_merge(war, part, action)


def _refit(war: War, plan: Plan, action: Map) -> None:
    ship, rule = plan.player.unit(action["refit"]), "arcadia.appeals"
    if not ship.hull:
        raise Refusal(rule, f"{ship} is a squadron", "Only a capital ship is refitted.", action)
    if plan.refits:
        message = f"{plan.player} has one appeal a turn, and it is for {listed(plan.refits)}"
        raise Refusal(rule, message, "Keep one of the two orders.", action)
    plan.refits[ship] = action


def _repair(war: War, plan: Plan, action: Map) -> None:
    ship = plan.player.unit(action["repair"])
    if not ship.hull:
        hint = "Name a capital ship. Lost escorts are not replaced."
        raise Refusal("arcadia.repair", f"{ship} is a squadron", hint, action)
    if ship.damage:
        plan.repairs[ship] = action
    else:
        hint = "Name a ship that has lost hits. Otherwise the most damaged one is mended."
        war.warn("arcadia.repair", f"{ship} has no hull damage", hint, action)


VERBS: dict[str, Callable[[War, Plan, Map], None]] = {
    "move": _move,
    **dict.fromkeys(works.KINDS, _work),
    "reinforce": lambda _, plan, do: troops.order_reinforcements(plan.start, plan.player, do),
    "raise": lambda war, plan, do: troops.raise_force(war, plan.player, do),
    "split": _split,
    "merge": _merge,
    "airlift": _airlift,
    "bombard": _bombard,
    "buy": lambda _, plan, do: fleets.buy(plan.player, do),
    "arrive": lambda _, plan, do: fleets.arrive(plan.start, plan.player, do),
    "refit": _refit,
    "repair": _repair,
}
