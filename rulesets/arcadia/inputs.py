"""What the actions are about: how each is found by its name, and which a form may offer."""

from collections.abc import Callable, Iterable
from dataclasses import replace
from itertools import islice
from typing import Any

from warledger.api import Choice, Input, Refusal, listed, suggest, without_owner

from .fleets import jump_points
from .formations import find, find_place
from .plans import Plan
from .settings import Rules
from .state import Fleet, Force, Formation, Region, Warship

# Each formation lists the others in its place, so a huge stack would cost its square.
_MOST_BESIDE = 100
_ON_THE_MAP = {"x-map": True}


def placed(formation: Formation) -> Choice:
    return Choice(formation.name, note=f"{formation.points} at {formation.at}")


def _own(description: str, kinds: Any, options: Callable[[Plan], Iterable[Formation]]) -> Input:
    return Input(description, lambda plan, n: find(plan.player, n, *kinds), options, choice=placed)


def _idle(formations: Input) -> Input:
    """Offers only those that have no order yet, since each does one thing a turn."""
    everyone: Any = formations.options
    return replace(
        formations, options=lambda plan: [f for f in everyone(plan) if f not in plan.duties]
    )


def ship(description: str, where: Callable[[Warship], object]) -> Input:
    return Input(
        description,
        lambda plan, name: plan.player.unit(name),
        lambda plan: filter(where, plan.player.living),
        choice=lambda each: Choice(each.name, note=f"{each.damage} damage" if each.damage else ""),
    )


def resources(minimum: int, fewest_useful: Callable[[Rules], int]) -> Input:
    return Input(
        "The resources to spend on troops.",
        example=lambda plan: fewest_useful(plan.start.war.settings),
        sets_price=True,
        schema={"minimum": minimum},
    )


def _region(plan: Plan, name: str, *_: Force) -> Region:
    region = plan.start.war.regions.find(name, "region")
    region.refuse_if_impassable(name)
    return region


def _orbiters(plan: Plan) -> list[Fleet]:
    return [fleet for fleet in plan.player.navy if plan.player in fleet.at.superior]


def _landing_grounds(plan: Plan, force: Force) -> list[Region]:
    war, planet = plan.start.war, force.at.planet
    is_superior = plan.player in war.superior_over(planet)
    regions = war.regions if is_superior else ()
    return [each for each in regions if each.planet == planet and not each.is_impassable]


def _beside(plan: Plan, formation: Formation) -> Iterable[Formation]:
    there = plan.start.everyone(formation.at)
    return islice((f for f in there if f.parent is plan.player), _MOST_BESIDE)


def _enemies(plan: Plan) -> list[Force]:
    players = plan.start.war.players
    return [force for each in players if each.camp is not plan.player.camp for force in each.army]


def _target(plan: Plan, name: str) -> Force:
    """It is looked for among the forces that began the turn, whatever has become of them since."""
    war, player = plan.start.war, plan.player
    named = [f for each in war.players if (f := each.forces.get(without_owner(name, each.name)))]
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
    known = (each.name for each in _enemies(plan))
    raise Refusal("core.unknown-name", f"No enemy has a force {name}", suggest(name, known), name)


FORCE = _own("One of the player's forces.", [Force], lambda plan: plan.player.army)
FORMATION = _own(
    "One of the player's forces or fleets.", [Force, Fleet], lambda plan: plan.player.afield
)
IDLE_FORCE, IDLE_FORMATION = _idle(FORCE), _idle(FORMATION)
ORBITER = _idle(_own("A fleet over the planet.", [Fleet], _orbiters))
NEIGHBOUR = Input(
    "The region or sector.",
    lambda plan, name, mover: find_place(plan.player, name, mover.at.noun),
    Plan.destinations,
    after="mover",
    schema=_ON_THE_MAP,
)
WHOLE = Input(
    "The one that takes it in.",
    lambda plan, name, part: find(plan.player, name, Force if isinstance(part, Force) else Fleet),
    _beside,
    after="part",
    choice=placed,
)
SHIPS_OF_A_FLEET = Input(
    "The ships of a new fleet.",
    options=lambda _, whole: whole.ships if isinstance(whole, Fleet) else (),
    after="whole",
    choice=lambda each: Choice(each.name, note=f"{each.value} points"),
)
CENTRE = Input(
    "The centre's region.",
    _region,
    lambda plan: (each for each in plan.start.war.regions if each.serves(plan.player)),
    schema=_ON_THE_MAP,
)
LANDING_GROUND = Input("The region.", _region, _landing_grounds, "force", schema=_ON_THE_MAP)
TARGET = Input(
    "The enemy force.",
    _target,
    _enemies,
    choice=lambda f: Choice(f.campaign.label(f), note=f"{f.parent}, at {f.at}"),
)
JUMP_POINT = Input(
    "The jump point.",
    lambda plan, name: plan.start.war.sectors.find(name, "sector"),
    lambda plan: jump_points(plan.start, plan.player) if plan.player.fleet else (),
    schema=_ON_THE_MAP,
)
RESERVE = Input(
    "The ships. By default, all in reserve.",
    options=lambda plan: plan.player.reserve,
    schema={"minItems": 1, "x-wanted": False},
)
