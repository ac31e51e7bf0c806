"""Razing, fortifying and constructing."""

from collections.abc import Iterator
from typing import NamedTuple

from warledger.api import Map, Term, fold

from .state import RESOURCES, Commander, Force, Region, War

KINDS = ("raze", "fortify", "construct")
"""In the order in which they are finished."""


class Work(NamedTuple):
    force: Force
    region: Region
    action: Map


def cost_of(war: War, kind: str) -> int:
    return {"fortify": war.settings.fort_cost, "construct": war.settings.centre_cost}.get(kind, 0)


def bars(kind: str, region: Region, player: Commander) -> Iterator[tuple[str, str]]:
    """A message and a hint for each reason why the work cannot be done there."""
    foreign = region.centre and fold(region.centre) != fold(player.faction)
    if kind == "fortify":
        if region.fortified:
            yield f"{region} is fortified already", "Give the force another order."
        return
    if region.holder is not player:
        yield f"{player} does not hold {region}", "Do this in a region of your own."
    if kind == "raze" and not foreign:
        yield f"{region} has no centre of another race", "Only such a centre can be razed."
    if kind == "construct" and region.centre:
        hint = "Raze it this turn, and build in the next." if foreign else "Build elsewhere."
        yield f"{region} has a centre already, built by {region.centre}", hint


def finish(war: War, work: Work) -> str:
    """Gives the reason why it lapses, if it does."""
    force, region, action = work
    kind, rule = action.verb, f"arcadia.{action.verb}"
    why = f"{force} is gone" if force.gone else next(bars(kind, region, force.parent), ("",))[0]
    if why:
        if cost := cost_of(war, kind):
            back = Term(f"Returned, as the work at {region} lapsed", cost, rule)
            RESOURCES.earn(force.parent, [back], action)
    elif kind == "raze":
        with war.because(rule, f"{force} razed the {region.centre} centre at {region}", action):
            region.centre, region.fortified = None, False
    elif kind == "fortify":
        with war.because(rule, f"{force} fortified {region}", action):
            region.fortified = True
    else:
        with war.because(rule, f"{force} built a resource centre at {region}", action):
            region.centre = force.parent.faction
    return why
