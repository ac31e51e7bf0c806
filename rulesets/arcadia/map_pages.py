"""The map as it is now, and as it was at the end of each turn."""

from collections.abc import Iterator
from functools import partial

from warledger.api import (
    SYSTEM,
    Drawing,
    Fold,
    Grid,
    MapMove,
    MapPiece,
    MapPlace,
    Page,
    Phrase,
    Section,
    Small,
    Snapshots,
    Tag,
    Tiles,
    draw_map,
    listed,
    map_key,
    map_legend,
    map_pages,
)

from .briefings import battle_tiles
from .scenes import CUT_OFF, MOVES, SIGNS, Scene, as_shown, ringed_planet, scene_of, turn_shown
from .state import Place, War


def pages(war: War, past: Snapshots) -> Iterator[Page]:
    earlier = {}
    for turn in past if turn_shown(war) else ():
        title = f"The map after turn {turn}" if turn else "The map at the start"
        page = Page(f"map-turn-{turn}", title, partial(_then, war, past, turn))
        earlier[f"Turn {turn}" if turn else "Start"] = page
    return map_pages("The map", partial(_now, war), earlier)


def _now(war: War) -> Iterator[Section]:
    if turn := turn_shown(war):
        yield Section("", note=f"Arrows and battles are those of turn {turn}.")
    yield from _whole(war, scene_of(war))
    if tiles := battle_tiles(war):
        yield Section("Battles to fight", Tiles(tiles), rule="arcadia.battle")


def _then(war: War, past: Snapshots, turn: int) -> Iterator[Section]:
    scene, fought = past[turn]
    yield from _whole(war, scene)
    before = max((count for each, (_, count) in past.items() if each < turn), default=0)
    if fights := [*war.battles][before:fought]:
        rows = [[each, each.summary] for each in fights]
        yield Section("The turn's battles", Grid(["Report", "Result"], rows))


def grids(war: War, scene: Scene) -> Iterator[tuple[str, list[MapPlace], Drawing]]:
    """Each planet, and then the star system."""
    for grid in sorted(war.atlas.grids, key=lambda grid: grid == SYSTEM):
        places, banner = [place for place in scene.places if place.spot.grid == grid], None
        if war.orbits.get(grid):
            superior = scene.superiority[grid]
            banner = f"Space superiority: {listed(superior) if superior else 'no one'}", superior
        yield grid, places, draw_map(war, places, f"Map of {grid}", scene.moves, banner=banner)


def _whole(war: War, scene: Scene) -> Iterator[Section]:
    for grid, places, picture in grids(war, scene):
        rows = [
            [
                Phrase(piece.unit, Small(piece.owner)),
                Phrase(place.record, Tag(piece.warning, "warn") if piece.warning else None),
                piece.points,
            ]
            for place in places
            for piece in place.pieces
        ]
        noun = "Fleet" if grid == SYSTEM else "Force"
        yield Section(
            grid, picture, Fold(f"{noun}s, as a list", Grid([noun, "At", "Points"], rows))
        )
    yield map_legend(war, _keys(war))


def neighbourhood(war: War, place: Place) -> Drawing:
    near = (place, *place.neighbours)
    # Whether a frontier is drawn depends on who holds the next hex out.
    places = dict.fromkeys([*near, *(each for one in near for each in one.neighbours)])
    return draw_map(war, as_shown(war, places), f"{place} and its neighbours", around=place.spot)


def _keys(war: War) -> Iterator[Phrase]:
    player, spot = next(iter(war.players)), next(iter(war.atlas.spots.values()))
    force = MapPiece(player, player, war.settings.smallest_force)
    if war.regions:
        yield map_key("Force, with its points", force)
        yield map_key("Out of supply", force._replace(warning=CUT_OFF))
    if war.sectors:
        yield map_key("Fleet", MapPiece(player, player, war.settings.smallest_fleet, rounded=True))
        yield map_key("Space superiority", ringed_planet([player]), in_space=True)
    for meaning, style in MOVES.values():
        yield map_key(meaning, MapMove(player, spot, spot, style))
    for name, sign in SIGNS.items():
        in_space = name in ("planet", "asteroids", "jump-point")
        if war.sectors or not in_space:
            yield map_key(sign.meaning, sign, in_space)
