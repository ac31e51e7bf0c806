"""The map as it is now, and as it was at the end of each turn."""

from collections.abc import Iterable, Iterator
from functools import partial

from warledger.api import (
    SYSTEM,
    Cell,
    Drawing,
    Fold,
    Grid,
    Items,
    Link,
    Page,
    Phrase,
    Section,
    Small,
    Snapshots,
    Steps,
    Svg,
    Tag,
    Tiles,
    drawing,
    hexes_around,
    tag,
)

from . import symbols
from .briefings import battle_tiles
from .maps import draw
from .scenes import Scene, past_turn, scene_of, turn_shown
from .state import Commander, Place, War

CUT_OFF = Tag("out of supply", "warn")
_FITS_A_PHONE = 3
"""So many columns of hexes."""


def pages(war: War, past: Snapshots) -> Iterator[Page]:
    ended = range(war.turn + war.finished) if turn_shown(war) else ()
    links = [Link(f"Turn {turn}" if turn else "Start", f"map-turn-{turn}") for turn in ended]
    links.append(Link("Now", "map"))

    def now() -> Iterator[Section]:
        turn = turn_shown(war)
        note = f"Arrows and battles are those of turn {turn}." if turn else None
        yield Section("", *([Steps(links, len(ended))] if ended else []), note=note)
        yield from _whole(war, scene_of(war))
        if tiles := battle_tiles(war):
            yield Section("Battles to fight", Tiles(tiles), rule="arcadia.battle")

    def then(turn: int) -> Iterator[Section]:
        scene, fights = past_turn(war, past, turn)
        yield Section("", Steps(links, turn))
        yield from _whole(war, scene)
        if fights:
            rows = [[each, each.summary] for each in fights]
            yield Section("The turn's battles", Grid(["Report", "Result"], rows))

    yield Page("map", "The map", now, menu="Map")
    for turn in ended:
        title = f"The map after turn {turn}" if turn else "The map at the start"
        yield Page(links[turn].to, title, partial(then, turn))


def grids(war: War, scene: Scene) -> Iterator[tuple[str, list[Place], Drawing]]:
    """Each planet, and then the star system."""
    for grid in sorted(war.atlas.grids, key=lambda grid: grid == SYSTEM):
        places = [place for place in scene.views if place.spot.grid == grid]
        columns = [place.spot.hex[0] for place in places]
        svg = draw(war, scene, places, f"Map of {grid}")
        yield grid, places, Drawing(svg, zoom=max(columns) - min(columns) >= _FITS_A_PHONE)


def _whole(war: War, scene: Scene) -> Iterator[Section]:
    for grid, places, picture in grids(war, scene):
        rows = [
            [
                Phrase(piece.unit, Small(piece.unit.parent)),
                Phrase(place, CUT_OFF if piece.cut_off else None),
                piece.points,
            ]
            for place in places
            for piece in scene.views[place].pieces
        ]
        noun = "Fleet" if grid == SYSTEM else "Force"
        yield Section(
            grid, picture, Fold(f"{noun}s, as a list", Grid([noun, "At", "Points"], rows))
        )
    yield legend(war)


def neighbourhood(war: War, place: Place) -> Drawing:
    around = hexes_around(*place.spot.hex)
    places = [place, *(each for each in place.neighbours if each.spot.hex in around)]
    # Whether a frontier is drawn depends on who holds the next hex out.
    scene = scene_of(war, {*places, *(each for near in places for each in near.neighbours)})
    return Drawing(draw(war, scene, places, f"{place} and its neighbours"))


def _key(meaning: Cell, *parts: Svg, width: int = 26, in_space: bool = False) -> Phrase:
    style = "war-map key system" if in_space else "war-map key"
    picture = drawing("Symbol", (-width / 2, -12, width, 24), [tag("g", parts, class_=style)])
    return Phrase(picture, meaning)


def _swatch(meaning: Cell, name: str, pattern: Svg) -> Phrase:
    patch = tag("rect", x=-17, y=-11, width=34, height=22, rx=3, fill=f"url(#key-{name})")
    return _key(meaning, tag("defs", pattern), patch, width=36)


def legend(war: War) -> Section:
    players = list(war.players)
    holders = [_swatch(p, str(n), symbols.hatch("key", p, n)) for n, p in enumerate(players)]
    sorts = sorted({symbols.terrain_of(region.spot.data["terrain"]) for region in war.regions})
    ground = [_swatch(s.capitalize(), s, symbols.terrain_pattern("key", s)) for s in sorts]
    in_space = ("planet", "asteroids", "jump-point")
    signs = [
        _key(meaning, symbols.sign(name), in_space=name in in_space)
        for name, (meaning, _) in symbols.SIGNS.items()
        if war.sectors or name not in in_space
    ]
    lists = (holders, [*_pieces(war, players[0]), *signs], ground)
    return Section("Legend", *(Items(each) for each in lists if each))


def _pieces(war: War, player: Commander) -> Iterable[Phrase]:
    def counter(meaning: str, points: int, is_fleet: bool, cut_off: bool = False) -> Phrase:
        return _key(meaning, symbols.counter(player, points, 54, is_fleet, cut_off), width=62)

    rules = war.settings
    if war.regions:
        yield counter("Force, with its points", rules.smallest_force, False)
        yield counter("Out of supply", rules.smallest_force, False, True)
    if war.sectors:
        yield counter("Fleet", rules.smallest_fleet, True)
        rings = symbols.sign("planet"), symbols.orbit([player])
        yield _key("Space superiority", *rings, width=42, in_space=True)
    for how, meaning in (("move", "Moved"), ("retreat", "Fell back")):
        yield _key(meaning, symbols.arrow(how, player.colour), width=38)
    for how, meaning in (("airlift", "Airlifted"), ("link-up", "Linked up")):
        yield _key(
            meaning, symbols.route(how, player.colour, "M-22 0H14", "translate(15)"), width=48
        )
    if any(spot.data["borders"] for spot in war.atlas.spots.values()):
        yield _key("A further link", tag("path", d="M-16 0H16", class_="lane"), width=38)
