"""What a map shows at one moment, kept as plain values so that it outlasts that moment."""

from collections.abc import Iterable, Mapping
from typing import NamedTuple

from warledger.api import Entry, Snapshots

from .position import Position
from .state import Commander, Fight, Force, Formation, Leg, Place, Region, Sector, War


class Piece(NamedTuple):
    unit: Formation
    points: int
    cut_off: bool


class View(NamedTuple):
    """One place."""

    place: Place
    holder: Commander | None
    pieces: list[Piece]
    signs: list[str]
    """Each is the name of a symbol."""


class Scene(NamedTuple):
    views: Mapping[Place, View]
    legs: list[tuple[Commander, Leg]]
    superiority: Mapping[str, list[Commander]]


def turn_shown(war: War) -> int:
    """The last turn whose orders have been carried out."""
    return war.turn - (war.phase == "orders")


def scene_of(war: War, places: Iterable[Place] | None = None) -> Scene:
    """The whole war with its latest moves, or some places alone."""
    position, turn = Position(war), turn_shown(war)
    shown = (*war.regions, *war.sectors) if places is None else places
    legs = (
        (player, leg)
        for player in (war.players if places is None else ())
        for each in (*player.forces, *player.fleets)
        for leg in each.trail
        if leg.turn == turn
    )
    views = {place: _view(position, place, turn) for place in shown}
    return Scene(views, [*dict.fromkeys(legs)], war.superiority)


def _view(position: Position, place: Place, turn: int) -> View:
    there, data = position.everyone(place), place.spot.data
    forces = [each for each in there if isinstance(each, Force)]
    signs: dict[str, object] = {}
    if isinstance(place, Region):
        works = place.holder and place.serves(place.holder)
        signs |= {"city": data["city"], "centre" if works else "idle-centre": place.centre}
        signs["fort"] = place.fortified
    elif isinstance(place, Sector):
        signs |= {"planet": place.planet, "asteroids": data["asteroids"]}
        signs["jump-point"] = data["jump_point"]
    if place in position.war.listings or any(force.raid for force in forces):
        signs["battle"] = True
    elif turn and place.last_clash[0] == turn:
        signs["fought" if place.last_clash[1] else "unplayed"] = True
    cut_off = [force for force in forces if not position.in_supply(force)]
    pieces = [Piece(each, int(each.points), each in cut_off) for each in there]
    return View(place, place.holder, pieces, [sign for sign in signs if signs[sign]])


def snapshot(war: War, entry: Entry, past: Snapshots) -> None:
    """Keeps the end of each turn, with the battles fought until then. Turn 0 is the start."""
    turn = turn_shown(war)
    if not past or (turn == 0 and entry.kind != "orders"):
        past[0] = scene_of(war), 0
    if war.phase != "battles" and turn not in past:
        past[turn] = scene_of(war), len(war.battles)


def past_turn(war: War, past: Snapshots, turn: int) -> tuple[Scene, list[Fight]]:
    scene, fought = past[turn]
    return scene, [*war.battles][past[turn - 1][1] if turn else 0 : fought]
