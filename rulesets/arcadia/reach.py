"""What a player can afford, or is entitled to, in their next orders."""

from collections.abc import Iterator

from warledger.api import Cell, Fold, Grid, Phrase, Section, Small, Tag, Value, divided_up

from ..gothic.cards import classes_of
from . import works
from .fleets import jump_points
from .offers import can_work, orbiters
from .position import Position
from .state import Commander, War


def within_reach(war: War, player: Commander) -> Section:
    rules, purse = war.settings, player.resources
    rows = [
        [
            Phrase(what, Small(where)),
            cost,
            Tag("yes", "good") if cost <= purse else f"{cost - purse} short",
        ]
        for what, where, cost in _options(Position(war), player)
        if where
    ]
    grid = Grid(["Order", "Resources", "Affordable"], rows, "Nothing at present.")
    payday = war.turn + -war.turn % rules.revenue_every
    note = Phrase(
        "With",
        Value(player, "resources"),
        "resources, and",
        Value(player, "revenue"),
        f"due at the end of turn {payday} if no region changes hands.",
    )
    classes = classes_of(war.catalog, player.fleet)
    ships = [[c.name, c.type, c.points] for c in classes if c.points <= player.ship_points]
    yard = Grid(["Class", "Type", "Cost"], ships, "Nothing at present.")
    folds = [Fold(f"Ships, with {player.ship_points} ship points", yard)] if player.fleet else []
    return Section("Within reach", grid, *folds, note=note)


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
