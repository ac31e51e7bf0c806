"""The map as it is now, and as it was at the end of each turn."""

from collections.abc import Iterator, Sequence
from functools import partial

from warledger.api import (
    SYSTEM,
    Block,
    Change,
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
    Tabs,
    Tag,
    Tiles,
    captures,
    draw_map,
    listed,
    map_forms,
    map_key,
    map_legend,
    map_news,
    map_pages,
    outline_key,
)

from .briefings import battle_tiles
from .news import superiority
from .scenes import (
    CUT_OFF,
    MOVES,
    SIGNS,
    Scene,
    TurnEnd,
    as_shown,
    ringed_planet,
    scene_of,
    turn_shown,
)
from .state import Place, War


def pages(war: War, past: Snapshots) -> Iterator[Page]:
    earlier, before = {}, None
    for turn, end in past.items() if turn_shown(war) else ():
        title = f"The map after turn {turn}" if turn else "The map at the start"
        page = Page(f"map-turn-{turn}", title, partial(_then, war, before or end, end))
        earlier[f"Turn {turn}" if turn else "Start"], before = page, end
    return map_pages("The map", partial(_now, war, past), earlier)


def _now(war: War, past: Snapshots) -> Iterator[Section]:
    turn = turn_shown(war)
    # It tells of the turn whose arrows it shows, and of anything since.
    ends = [end.changes for each, end in past.items() if each < turn]
    changes = war.journal.changes[max(ends) :] if ends else []
    yield _whole(war, scene_of(war), changes)
    if turn:
        yield Section("", note=f"Arrows, battles and changes are those of turn {turn}.")
    if tiles := battle_tiles(war):
        yield Section("Battles to fight", Tiles(tiles), rule="arcadia.battle")
    yield from map_news(changes)
    yield from superiority(changes)


def _then(war: War, before: TurnEnd, end: TurnEnd) -> Iterator[Section]:
    changes = war.journal.changes[before.changes : end.changes]
    yield _whole(war, end.scene, changes)
    yield from map_news(changes)
    yield from superiority(changes)
    if fights := [*war.battles][before.battles : end.battles]:
        rows = [[each, each.summary] for each in fights]
        yield Section("The turn's battles", Grid(["Report", "Result"], rows))


def grids(war: War, scene: Scene) -> Iterator[tuple[str, list[MapPlace], Drawing]]:
    """Each planet, and then the star system."""
    for grid in sorted(war.atlas.grids, key=lambda grid: grid == SYSTEM):
        places, banner = [place for place in scene.places if place.spot.grid == grid], None
        if war.orbits.get(grid):
            held = scene.superiority[grid]
            banner = f"Space superiority: {listed(held) if held else 'no one'}", held
        yield grid, places, draw_map(war, places, f"Map of {grid}", scene.moves, banner=banner)


def _whole(war: War, scene: Scene, changes: Sequence[Change]) -> Section:
    taken = {each.holder for each in captures(changes)}
    marked = [
        each._replace(outlined=True) if each.record in taken else each for each in scene.places
    ]
    panels = {
        grid: [picture, _as_a_list("Fleet" if grid == SYSTEM else "Force", places)]
        for grid, places, picture in grids(war, scene._replace(places=marked))
    }
    return Section("", Tabs(panels), *map_legend(war, _keys(war)).blocks, *map_forms(war))


def _as_a_list(noun: str, places: list[MapPlace]) -> Block:
    rows = [
        [
            Phrase(piece.unit, Small(piece.owner)),
            Phrase(place.record, Tag(piece.warning, "warn") if piece.warning else None),
            piece.points,
        ]
        for place in places
        for piece in place.pieces
    ]
    return Fold(f"{noun}s, as a list", Grid([noun, "At", "Points"], rows))


def neighbourhood(war: War, place: Place) -> Drawing:
    near = (place, *place.neighbours)
    # Whether a frontier is drawn depends on who holds the next hex out.
    places = dict.fromkeys([*near, *(each for one in near for each in one.neighbours)])
    return draw_map(war, as_shown(war, places), f"{place} and its neighbours", around=place.spot)


def _keys(war: War) -> Iterator[Phrase]:
    player, spot = next(iter(war.players)), next(iter(war.atlas.spots.values()))
    force = MapPiece(player, player, war.settings.smallest_force)
    yield outline_key("Changed hands")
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
