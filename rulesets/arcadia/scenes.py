"""What a map shows at one moment, kept as plain values so that it outlasts that moment."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Literal, NamedTuple

from warledger.api import Entry, MapMove, MapPiece, MapPlace, MapSign, Snapshots, map_sign, tag

from .position import Position
from .state import Commander, Fleet, Force, Place, Region, Sector, War

SIGNS = {
    "city": map_sign("city", "City"),
    "centre": map_sign("works", "Resource centre"),
    "idle-centre": map_sign("idle-works", "Another race's centre"),
    "fort": map_sign("fort", "Fortified"),
    "impassable": map_sign("peaks", "Impassable"),
    "planet": map_sign("planet", "Planet, with repairs"),
    "asteroids": map_sign("asteroids", "Asteroids, with repairs"),
    "jump-point": map_sign("star", "Jump point"),
    "battle": map_sign("battle", "Battle or raid to report"),
    "fought": map_sign("fought", "Battle fought"),
    "unplayed": map_sign("unplayed", "Battle not played"),
}
MOVES: dict[str, tuple[str, Literal["solid", "hollow", "dashed", "dotted"]]] = {
    "move": ("Moved", "solid"),
    "retreat": ("Fell back", "hollow"),
    "airlift": ("Airlifted", "dashed"),
    "link-up": ("Linked up", "dotted"),
}
"""Each one's words in the legend, and its arrow."""
CUT_OFF = "out of supply"


class Scene(NamedTuple):
    places: list[MapPlace]
    moves: list[MapMove]
    superiority: Mapping[str, list[Commander]]


class TurnEnd(NamedTuple):
    scene: Scene
    battles: int
    changes: int
    """How long the journal was."""


def turn_shown(war: War) -> int:
    """The last turn whose orders have been carried out."""
    return war.turn - (war.phase == "orders")


def scene_of(war: War) -> Scene:
    """The whole war with its latest moves."""
    moves = (
        MapMove(player, leg.start.spot, leg.end.spot, MOVES[leg.how][1])
        for player in war.players
        for each in (*player.forces, *player.fleets)
        for leg in each.trail
        if leg.turn == turn_shown(war)
    )
    places = as_shown(war, (*war.regions, *war.sectors))
    return Scene(places, [*dict.fromkeys(moves)], war.superiority)


def as_shown(war: War, places: Iterable[Place]) -> list[MapPlace]:
    position, superiority = Position(war), war.superiority
    return [_shown(position, place, superiority) for place in places]


def _shown(
    position: Position, place: Place, superiority: Mapping[str, list[Commander]]
) -> MapPlace:
    there, data, turn = position.everyone(place), place.spot.data, turn_shown(position.war)
    forces = [each for each in there if isinstance(each, Force)]
    has: dict[str, object] = {"impassable": place.is_impassable}
    planet = ""
    if isinstance(place, Region):
        works = place.holder and place.serves(place.holder)
        has |= {"city": place.city, "centre" if works else "idle-centre": place.centre}
        has["fort"] = place.fortified
    elif isinstance(place, Sector):
        planet = place.planet
        has |= {"planet": planet, "asteroids": data["asteroids"], "jump-point": data["jump_point"]}
    if place in position.war.listings or any(force.raid for force in forces):
        has["battle"] = True
    elif turn and place.last_clash[0] == turn:
        has["fought" if place.last_clash[1] else "unplayed"] = True
    signs = [SIGNS[name] for name in has if has[name]]
    if superior := superiority.get(planet):
        signs[0] = ringed_planet(superior)
    cut_off = [force for force in forces if not position.in_supply(force)]
    pieces = [
        MapPiece(f, f.parent, int(f.points), isinstance(f, Fleet), CUT_OFF if f in cut_off else "")
        for f in there
    ]
    return MapPlace(place.spot, place, place.holder, signs, pieces, aside=planet)


def ringed_planet(superior: Sequence[Commander]) -> MapSign:
    """Its ring has an arc for each player who has space superiority."""
    shape = {"d": "M17 0A17 5 0 1 1 -17 0A17 5 0 1 1 17 0", "pathLength": len(superior)}
    arcs = (
        tag("path", color=each.colour, stroke_dasharray=f"0 {number} 1 {len(superior)}", **shape)
        for number, each in enumerate(superior)
    )
    planet = SIGNS["planet"]
    return MapSign(planet.meaning, tag("g", planet.shape, tag("g", arcs, class_="orbit")), 37)


def snapshot(war: War, entry: Entry, past: Snapshots) -> None:
    """Keeps the end of each turn, with how much had happened by then. Turn 0 is the start."""
    turn = turn_shown(war)
    if not past or (turn == 0 and entry.kind != "orders"):
        past[0] = TurnEnd(scene_of(war), 0, len(war.journal.changes))
    if war.phase != "battles" and turn not in past:
        past[turn] = TurnEnd(scene_of(war), len(war.battles), len(war.journal.changes))
