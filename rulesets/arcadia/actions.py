"""What a player may order in a turn."""

from collections.abc import Sequence

from warledger.api import (
    Actions,
    Deed,
    Doing,
    Input,
    Map,
    Refusal,
    Total,
    counted,
    listed,
    new_name,
)

from ..gothic.choices import priced_classes
from ..gothic.ships import commission
from . import armies, fleets, inputs, stragglers, troops, works
from .inputs import FORCE, FORMATION, IDLE_FORCE, IDLE_FORMATION, ORBITER
from .plans import Bombardment, Move, Plan, move_rule
from .position import Position
from .state import (
    RESOURCES,
    SHIP_POINTS,
    Fleet,
    Force,
    Formation,
    Place,
    Region,
    Sector,
    War,
    Warship,
)

ACTIONS = Actions(RESOURCES, plan=lambda player: Plan(player, Position(player.campaign)))


@ACTIONS.add("arcadia.move", mover=IDLE_FORMATION, to=inputs.NEIGHBOUR)
def move(war: War, plan: Plan, mover: Formation, to: Place, action: Map) -> None:
    """Moves a force or a fleet to a neighbouring place."""
    plan.assign(mover, action)
    if to in (allowed := plan.destinations(mover)):
        plan.moves.append(Move(mover, to, action))
        return
    to.refuse_if_impassable(action.at("to"))
    if to not in mover.at.neighbours:
        message = f"{mover} is at {mover.at}, which does not border {to}"
    elif isinstance(mover, Fleet):
        message = _bound(mover)
    else:
        message = f"{mover} is in contested {mover.at}, and {to} is not friendly"
    hint = f"It can move to {listed(allowed, 'or')}." if allowed else "Leave it where it is."
    war.refuse(move_rule(mover), message, hint, action["to"])


def _bound(fleet: Fleet) -> str:
    """Why it must move, if it must."""
    course = stragglers.course_of(fleet)
    if course is None:
        return ""
    return (
        f"{fleet} has only {fleet.points} points, and must join {course.goal} at {course.goal.at}"
    )


@ACTIONS.add("arcadia.fortify", force=IDLE_FORCE)
def fortify(war: War, plan: Plan, force: Force, action: Map) -> Doing:
    """Has a force fortify its region."""
    yield from _work(war, plan, force, action, "fortify")


@ACTIONS.add("arcadia.construct", force=IDLE_FORCE)
def construct(war: War, plan: Plan, force: Force, action: Map) -> Doing:
    """Has a force build a resource centre in its region."""
    yield from _work(war, plan, force, action, "build a resource centre at")


@ACTIONS.add("arcadia.raze", free=True, force=IDLE_FORCE)
def raze(war: War, plan: Plan, force: Force, action: Map) -> Doing:
    """Has a force raze another race's centre in its region."""
    yield from _work(war, plan, force, action, "raze the centre at")


def _work(war: War, plan: Plan, force: Force, action: Map, deed: str) -> Doing:
    kind, region = action.verb, force.at
    if plan.start.has_enemy(region, plan.player):
        hint = "It may stay, move to a friendly region, or be airlifted."
        war.refuse(
            "arcadia.move", f"{force} cannot {kind} while {region} is contested", hint, action
        )
    for other in plan.labours:
        if other.region is region and other.action.verb == kind:
            message = f"{other.force} is already to {kind} at {region}"
            raise Refusal(f"arcadia.{kind}", message, "Keep one of the two orders.")
    for message, hint in works.bars(kind, region, plan.player):
        war.refuse(f"arcadia.{kind}", message, hint, action)
    yield Deed(f"{force} set out to {deed} {region}", works.cost_of(war, kind))
    plan.assign(force, action)
    plan.labours.append(works.Work(force, region, action))


@ACTIONS.add("arcadia.reinforce", force=FORCE, resources=inputs.resources(1, lambda rules: 1))
def reinforce(war: War, plan: Plan, force: Force, resources: int, action: Map) -> Doing:
    """Buys troops for a force in supply."""
    if not plan.start.in_supply(force):
        message = f"{force} is out of supply at {force.at}, and cannot be reinforced"
        hint = "It needs a chain of friendly regions to a centre of yours, or space superiority."
        war.refuse("arcadia.supply", message, hint, action)
    points, text = troops.reinforcement(force, resources)
    yield Deed(text, resources)
    force.points += points


@ACTIONS.add(
    "arcadia.reinforce",
    schema={"$ref": "#/$defs/with_list"},
    name=new_name("Its name."),
    resources=inputs.resources(0, troops.cost_of_a_force),
    at=inputs.CENTRE,
)
def raise_(war: War, plan: Plan, name: str, resources: int, at: Region, action: Map) -> Doing:
    """Raises a new force at a resource centre."""
    player, points = plan.player, resources * war.settings.points_per_resource
    if not at.serves(player):
        centres = [each for each in war.regions if each.serves(player)]
        message = f"{at} has no {player.faction} centre that {player} holds"
        hint = f"Raise it at {listed(centres, 'or')}." if centres else "Construct one first."
        war.refuse("arcadia.reinforce", message, hint, action["at"])
    if points < war.settings.smallest_force:
        message = f"{resources} resources buy {points} points, too few for a new force"
        hint = (
            f"Spend {troops.cost_of_a_force(war.settings)} or more, or reinforce a force instead."
        )
        war.refuse("arcadia.reinforce", message, hint, action)
    yield Deed(f"{name} was raised at {at}, with {points} points", resources)
    troops.muster(player, name, at, points).army_list = armies.read_list(war, action["list"])


@ACTIONS.add(
    "arcadia.force-size",
    whole=FORMATION,
    as_=new_name("The new one's name."),
    points=Input("The points of a new force.", schema={"x-when": "force/{player}/{split}"}),
    ships=inputs.SHIPS_OF_A_FLEET,
)
def split(
    war: War,
    plan: Plan,
    action: Map,
    whole: Formation,
    as_: str,
    points: int | None = None,
    ships: Sequence[str] = (),
) -> None:
    """Splits a new force off a force, or a new fleet off a fleet."""
    if isinstance(whole, Force) and points is not None and not ships:
        troops.split(whole, as_, points, action)
    elif isinstance(whole, Fleet) and ships and points is None:
        fleets.split(whole, as_, ships, action)
    elif isinstance(whole, Force):
        message = f"{whole} is a force, so its split needs `points` and takes no `ships`"
        raise Refusal("core.schema", message, "Say how many points the new force has.")
    else:
        message = f"{whole} is a fleet, so its split needs `ships` and takes no `points`"
        raise Refusal("core.schema", message, "List the ships of the new fleet.")


@ACTIONS.add("arcadia.force-size", free=True, part=FORMATION, into=inputs.WHOLE)
def merge(war: War, plan: Plan, part: Formation, into: Formation, action: Map) -> Doing:
    """Merges a force or a fleet into another in the same place."""
    rule = f"arcadia.{part.noun}-size"
    if part is into:
        raise Refusal(rule, f"{part} cannot merge into itself", "Name another in `into`.")
    if part.at is not into.at:
        message = f"{part} is at {part.at}, and {into} is at {into.at}"
        raise Refusal(rule, message, "Bring them together, and merge them next turn.")
    yield Deed(f"{part} merged into {into}")
    if isinstance(part, Force) and isinstance(into, Force):
        troops.merge(part, into)
    elif isinstance(part, Fleet) and isinstance(into, Fleet):
        fleets.merge(part, into, rule, action)
        fleets.check_size(war, into.name, into.points, action, small_will_do=True)


@ACTIONS.add("arcadia.orbit", free=True, force=IDLE_FORCE, to=inputs.LANDING_GROUND, by=ORBITER)
def airlift(war: War, plan: Plan, force: Force, to: Region, by: Fleet, action: Map) -> Doing:
    """Has a fleet with space superiority carry a force to any region of its planet."""
    planet, most = force.at.planet, war.settings.airlifts
    _check_orbit(war, by, to.planet, action)
    if to.planet != planet:
        message = f"{force} is on {planet}, and {to} is on {to.planet}"
        war.refuse("arcadia.move", message, "No force changes planet.", action["to"])
        _check_orbit(war, by, planet, action)
    if sum(bool(each.carrier) for each in plan.moves if each.to.planet == planet) >= most:
        message = f"A player makes at most {counted(most, 'airlift')} a turn on {planet}"
        war.refuse("arcadia.orbit", message, "Leave this one for the next turn.", action)
    yield Deed()
    plan.assign(force, action)
    plan.assign(by, action)
    plan.moves.append(Move(force, to, action, by))


@ACTIONS.add("arcadia.orbit", free=True, target=inputs.TARGET, by=ORBITER)
def bombard(war: War, plan: Plan, target: Force, by: Fleet, action: Map) -> Doing:
    """Has a fleet with space superiority bombard an enemy force."""
    _check_orbit(war, by, target.at.planet, action)
    yield Deed()
    plan.assign(by, action)
    plan.bombardments.append(Bombardment(target, by, action))


def _check_orbit(war: War, fleet: Fleet, planet: str, action: Map) -> None:
    rule, player = "arcadia.orbit", fleet.parent
    if fleet.at.planet != planet:
        message = f"{fleet} is at {fleet.at}, not over {planet}"
        war.refuse(rule, message, "Name a fleet in that planet's sector.", action["by"])
    elif player not in fleet.at.superior:
        hint = f"Keep a fleet at {fleet.at} for a whole turn, with no enemy there."
        war.refuse(rule, f"{player} has no space superiority over {planet}", hint, action)
    elif why := _bound(fleet):
        war.refuse(rule, why, "Only a fleet that stays put can do this.", action["by"])


@ACTIONS.add(
    "arcadia.appeals",
    purse=SHIP_POINTS,
    schema={"$ref": "#/$defs/purchase"},
    wares=lambda plan: priced_classes(plan.player),
    name=new_name("Its name."),
)
def buy(war: War, plan: Plan, name: str, action: Map) -> Doing:
    """Buys a capital ship or a squadron, which waits in reserve."""
    ship = fleets.read(plan.player, name, action, "arcadia.appeals")
    yield Deed(f"{ship} was bought: {ship.description}", Total(ship.worth("arcadia.appeals")))
    commission(plan.player, ship, action, "arcadia.appeals", "was bought")


@ACTIONS.add(
    "arcadia.arrive",
    name=new_name("The name of a new fleet, or of one that is there."),
    at=inputs.JUMP_POINT,
    ships=inputs.RESERVE,
)
def arrive(
    war: War, plan: Plan, action: Map, name: str, at: Sector, ships: Sequence[str] = ()
) -> None:
    """Brings ships from the reserve to a jump point."""
    if at not in (gates := fleets.jump_points(plan.start, plan.player)):
        why = "has an enemy fleet in it" if at.spot.data["jump_point"] else "is no jump point"
        hint = f"Arrive at {listed(gates, 'or')}." if gates else "Wait until a jump point is clear."
        war.refuse("arcadia.arrive", f"{at} {why}", hint, action["at"])
    fleets.arrive(plan.player, name, at, ships, action)


@ACTIONS.add("arcadia.appeals", ship=inputs.ship("A capital ship.", lambda s: s.hull))
def refit(war: War, plan: Plan, ship: Warship, action: Map) -> None:
    """Appeals for a refit in place of the turn's ship points."""
    if not ship.hull:
        raise Refusal(
            "arcadia.appeals", f"{ship} is a squadron", "Only a capital ship is refitted."
        )
    if plan.refits:
        message = f"{plan.player} has one appeal a turn, and it is for {listed(plan.refits)}"
        raise Refusal("arcadia.appeals", message, "Keep one of the two orders.")
    plan.refits[ship] = action


@ACTIONS.add("arcadia.repair", ship=inputs.ship("A damaged capital ship.", lambda s: s.damage))
def repair(war: War, plan: Plan, ship: Warship, action: Map) -> None:
    """Has a repair facility mend this ship before any other."""
    if not ship.hull:
        hint = "Name a capital ship. Lost escorts are not replaced."
        raise Refusal("arcadia.repair", f"{ship} is a squadron", hint, action)
    if ship.damage:
        plan.repairs[ship] = action
    else:
        hint = "Name a ship that has lost hits. Otherwise the most damaged one is mended."
        war.warn("arcadia.repair", f"{ship} has no hull damage", hint, action)
