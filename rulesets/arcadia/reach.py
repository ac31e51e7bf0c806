"""What a player can afford, or is entitled to, in their next orders."""

from collections.abc import Iterator

from warledger.api import Cell, Offer, Phrase, Section, Value, divided_up, within_reach

from ..gothic.cards import classes_of
from . import works
from .fleets import jump_points
from .offers import can_work, orbiters
from .position import Position
from .state import Commander, War


def affordable(war: War, player: Commander) -> Iterator[Section]:
    options = _options(Position(war), player)
    offers = (Offer(what, cost, where) for what, where, cost in options if where)
    payday = war.turn + -war.turn % war.settings.revenue_every
    due = f"more are due at the end of turn {payday}, if no region changes hands."
    yield within_reach(player, "resources", offers, note=Phrase(Value(player, "revenue"), due))
    if player.fleet:
        ships = (Offer(c, c.points, c.type) for c in classes_of(war.catalog, player.fleet))
        yield within_reach(player, "ship_points", ships, title="Ships within reach")


def _options(position: Position, player: Commander) -> Iterator[tuple[str, Cell, int]]:
    war, rules = position.war, position.war.settings
    supplied = [force for force in player.army if position.in_supply(force)]
    yield f"Reinforce, for each {rules.points_per_resource} points", supplied, 1
    centres = [region for region in war.regions if region.serves(player)]
    cost = divided_up(rules.smallest_force, rules.points_per_resource)
    yield f"Raise a force of {rules.smallest_force:,}", centres, cost
    for kind in works.KINDS:
        able = [force for force in player.army if can_work(position, force, kind)]
        yield kind.capitalize(), able, works.cost_of(war, kind)
    yield "Airlift or bombard", orbiters(player), 0
    yield "Have the reserve arrive", player.reserve and jump_points(position, player), 0
