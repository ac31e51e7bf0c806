"""What a player's orders leave to be done in the later steps of the advance."""

from dataclasses import dataclass, field
from typing import NamedTuple

from warledger.api import Map

from . import stragglers
from .position import Position
from .state import Commander, Fleet, Force, Formation, Place, War, Warship
from .works import Work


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
    labours: list[Work] = field(default_factory=list)
    refits: dict[Warship, Map] = field(default_factory=dict)
    repairs: dict[Warship, Map] = field(default_factory=dict)
    lose_first: list[Warship] = field(default_factory=list)

    def assign(self, formation: Formation, action: Map) -> None:
        earlier = self.duties.setdefault(formation, action)
        if earlier is not action:
            rule = move_rule(formation)
            if isinstance(formation, Fleet) and not earlier.verb == action.verb == "move":
                rule = "arcadia.orbit"
            message = f"{formation} does one thing a turn, and is already to {earlier.verb}"
            self.start.war.refuse(rule, message, "Keep one of the two orders.", action)

    def destinations(self, mover: Formation) -> list[Place]:
        """Where it may move by itself this turn."""
        if isinstance(mover, Fleet):
            course = stragglers.course_of(mover)
            return [*(course.steps if course else mover.at.neighbours)]
        if self.start.has_enemy(mover.at, mover.parent):
            return self.start.ways_out(mover.at, mover.parent)
        return [*mover.at.neighbours]


def move_rule(mover: Formation) -> str:
    return "arcadia.fleet-move" if isinstance(mover, Fleet) else "arcadia.move"


def lapse(war: War, player: Commander, action: Map, why: str) -> None:
    message = f"{player}'s order to {action.verb} {action[action.verb]} lapsed: {why}"
    war.warn("arcadia.turn", message, "It costs nothing.", action)
    war.note("arcadia.turn", message, player, action)
