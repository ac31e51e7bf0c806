"""A planet or the star system, drawn."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import cache, lru_cache
from math import atan2, degrees, dist

from warledger.api import (
    SYSTEM,
    Svg,
    address,
    bounds,
    drawing,
    fitted,
    hex_centre,
    hex_corners,
    hexes_around,
    listed,
    photo_address,
    points,
    tag,
)

from . import symbols
from .scenes import Piece, Scene, View
from .state import Commander, Fleet, Leg, Place, Sector, War

Point = tuple[float, float]
_RADIUS, _BAND, _NAME_WIDTH, _STRIP = 76, 9, 102, 30
_CORNERS = hex_corners((0, 0), _RADIUS)
_HEX = points(_CORNERS)
_SLOTS = {
    1: (60, [(0, 22)]),
    2: (54, [(-28, 22), (28, 22)]),
    3: (54, [(-28, 22), (28, 22), (0, 41)]),
    4: (38, [(-20, 22), (20, 22), (-20, 41), (20, 41)]),
    5: (38, [(-40, 22), (0, 22), (40, 22), (-20, 41), (20, 41)]),
}
"""The width and the centres of so many counters."""


def _centre(place: Place) -> Point:
    return hex_centre(*place.spot.hex, _RADIUS)


@lru_cache(maxsize=1 << 12)
def _shift(point: Point) -> str:
    return f"translate({points([point])})"


def _towards(start: Point, end: Point, length: float) -> Point:
    share = length / dist(start, end)
    return start[0] + (end[0] - start[0]) * share, start[1] + (end[1] - start[1]) * share


def _aimed(at: Point, start: Point, end: Point) -> str:
    return f"{_shift(at)} rotate({degrees(atan2(end[1] - start[1], end[0] - start[0])):.0f})"


def draw(war: War, scene: Scene, places: Sequence[Place], title: str) -> Svg:
    """The places are of one grid: all of it, or a neighbourhood."""
    grid = places[0].spot.grid
    key, views = f"m{[*war.atlas.grids].index(grid)}", [scene.views[each] for each in places]
    whole = len(places) == len(war.atlas.grids[grid])
    left, top, width, height = bounds(map(_centre, places), _RADIUS + 8)
    numbers = {player: number for number, player in enumerate(war.players)}
    holders = {p.spot.hex: view.holder for p, view in scene.views.items() if p.spot.grid == grid}
    patterns = [symbols.hatch(key, p, n) for p, n in numbers.items() if p in holders.values()]
    if grid == SYSTEM:
        patterns.append(symbols.stars(key))
    else:
        patterns += [symbols.terrain_pattern(key, s) for s in dict.fromkeys(map(_ground, places))]
    picture = strip = None
    if whole and grid in war.atlas.pictures:
        box = {"x": left, "y": top, "width": width, "height": height}
        to = photo_address(war.atlas.pictures[grid])
        picture = tag("image", href=to, preserveAspectRatio="xMidYMid slice", **box)
    if whole and war.orbits.get(grid):
        strip = _overhead(scene.superiority[grid], (left + width / 2, top), width - 16)
        top, height = top - _STRIP, height + _STRIP
    body = tag(
        "g",
        tag("defs", patterns),
        picture,
        tag("g", (_land(key, view, holders, numbers) for view in views), class_="land"),
        _lanes(places),
        _arrows([(who, leg) for who, leg in scene.legs if leg.end.spot.grid == grid]),
        (_contents(view, scene) for view in views),
        strip,
        class_="war-map system" if grid == SYSTEM else "war-map",
    )
    return drawing(title, (left, top, width, height), [body])


def _ground(place: Place) -> str:
    return "space" if isinstance(place, Sector) else symbols.terrain_of(place.spot.data["terrain"])


def _overhead(superior: list[Commander], at: Point, width: float) -> Svg:
    text = f"Space superiority: {listed(superior) if superior else 'no one'}"
    share = width / max(len(superior), 1)
    bars = (
        tag("rect", x=n * share - width / 2, y=-5, width=share, height=4, color=each.colour)
        for n, each in enumerate(superior)
    )
    words = symbols.label(fitted(text, 14, width * 1.3)[0], 0, -11, 14, width, "name")
    return tag("g", bars, words, class_="overhead", transform=_shift(at))


def _land(
    key: str,
    view: View,
    holders: dict[tuple[int, int], Commander | None],
    numbers: dict[Commander, int],
) -> Svg:
    place, holder = view.place, view.holder
    parts = [tag("polygon", points=_HEX, fill=f"url(#{key}-{_ground(place)})")]
    if holder:
        parts.append(tag("polygon", points=_HEX, class_="tint", color=holder.colour))
        edges = tuple(holders.get(each) is not holder for each in hexes_around(*place.spot.hex))
        if any(edges):
            parts.append(tag("path", d=_frontier(edges), fill=f"url(#{key}-{numbers[holder]})"))
    return tag("g", parts, transform=_shift(_centre(place)))


@cache
def _frontier(edges: tuple[bool, ...]) -> str:
    """A band inside the given edges, mitred so that it runs on into the holder's next hex."""

    def inner(corner: int, next_edge: int, along: int) -> Point:
        goal = (0.0, 0.0) if edges[next_edge % 6] else _CORNERS[along % 6]
        return _towards(_CORNERS[corner % 6], goal, _BAND)

    bands = (
        [_CORNERS[n], _CORNERS[(n + 1) % 6], inner(n + 1, n + 1, n + 2), inner(n, n - 1, n - 1)]
        for n in range(6)
        if edges[n]
    )
    return "".join(f"M{points(band)}z" for band in bands)


def _touch(one: Place, other: Place) -> bool:
    return other.spot.hex in hexes_around(*one.spot.hex)


def _curve(one: Place, other: Place, bow: float) -> tuple[str, Point, Point]:
    """A path from near one's edge to near the other's, with its bend and its end."""
    (x, y), (u, v) = _centre(one), _centre(other)
    bend = ((x + u) / 2 + (v - y) * bow, (y + v) / 2 - (u - x) * bow)
    start, end = _towards((x, y), bend, 52), _towards((u, v), bend, 58)
    return f"M{points([start])}Q{points([bend, end])}", bend, end


def _lanes(places: Sequence[Place]) -> Iterator[Svg]:
    order = {place: number for number, place in enumerate(places)}
    for place in places:
        for other in place.neighbours:
            if order.get(other, -1) > order[place] and not _touch(place, other):
                yield tag("path", d=_curve(place, other, 0.08)[0], class_="lane")


def _arrows(legs: list[tuple[Commander, Leg]]) -> Iterator[Svg]:
    crossings: dict[frozenset[Place], list[tuple[Commander, Leg]]] = defaultdict(list)
    for player, leg in legs:
        if leg.how in ("move", "retreat") and _touch(leg.start, leg.end):
            crossings[frozenset((leg.start, leg.end))].append((player, leg))
        else:
            path, bend, end = _curve(leg.start, leg.end, 0.2)
            yield symbols.route(leg.how, player.colour, path, _aimed(end, bend, end))
    for crossing in crossings.values():
        first = crossing[0][1].start
        for number, (player, leg) in enumerate(crossing):
            start, end = _centre(leg.start), _centre(leg.end)
            aside = (number - (len(crossing) - 1) / 2) * min(19, 56 / len(crossing))
            middle = _towards(start, end, dist(start, end) / 2)
            shift = _shift((0, aside if leg.start is first else -aside))
            yield symbols.arrow(leg.how, player.colour, f"{_aimed(middle, start, end)} {shift}")


@lru_cache(maxsize=1 << 12)
def _name(name: str, planet: str) -> tuple[Svg, ...]:
    """A sector gives its second line to its planet."""
    most = 1 if planet else 2
    size = 12.5 if "…" not in "".join(fitted(name, 12.5, _NAME_WIDTH * 1.1, most)) else 10.5
    lines = [(line, size, "name") for line in fitted(name, size, _NAME_WIDTH * 1.1, most)]
    lines += [(fitted(planet, 10.5, _NAME_WIDTH)[0], 10.5, "aside")] if planet else []
    heights = (-29.5, -15) if len(lines) > 1 else (-21,)
    return tuple(
        symbols.label(text, 0, y, size, _NAME_WIDTH, style)
        for (text, size, style), y in zip(lines, heights, strict=True)
    )


def _contents(view: View, scene: Scene) -> Svg:
    place, holder = view.place, view.holder
    planet = place.planet if isinstance(place, Sector) else ""
    superior = scene.superiority.get(planet)
    pitch = 30 if superior else 23
    signs = (
        tag(
            "g",
            symbols.sign(name),
            symbols.orbit(superior) if superior and name == "planet" else None,
            transform=_shift(((number - (len(view.signs) - 1) / 2) * pitch, 0)),
        )
        for number, name in enumerate(view.signs)
    )
    link = tag(
        "a",
        tag("title", f"{place}, held by {holder or 'no one'}"),
        tag("polygon", points=_HEX, class_="touch"),
        symbols.badge(holder, -53) if holder else None,
        _name(place.name, planet),
        signs,
        href=address(place),
        data_choice=place.name,
    )
    return tag("g", link, _counters(view), class_="place", transform=_shift(_centre(place)))


def _counters(view: View) -> Iterator[Svg]:
    pieces, most = view.pieces, max(_SLOTS)
    width, slots = _SLOTS[min(max(len(pieces), 1), most)]
    if len(pieces) > most:
        # The largest of each player's come first, so that as many players as can be are seen.
        pieces = sorted(pieces, key=lambda piece: -piece.points)
        firsts = [*{piece.unit.parent: piece for piece in reversed(pieces)}.values()]
        pieces = sorted(pieces, key=lambda piece: piece not in firsts)[: most - 1]
        x, y = slots[-1]
        yield symbols.label(f"+{len(view.pieces) - len(pieces)}", x, y + 4, 11, width, "name")
    for piece, slot in zip(pieces, slots, strict=False):
        yield _counter(view.place, piece, width, slot, named=len(pieces) == 1)


def _counter(place: Place, piece: Piece, width: int, slot: Point, named: bool) -> Svg:
    unit, strength, cut_off = piece
    about = f"{unit} ({unit.parent}): {strength} points{', out of supply' * cut_off}"
    name = fitted(unit.name, 9.5, 104)[0]
    return tag(
        "a",
        tag("title", about),
        symbols.counter(unit.parent, strength, width, isinstance(unit, Fleet), cut_off),
        symbols.label(name, 0, 20, 9.5, 86, "aside") if named else None,
        href=address(unit),
        data_choice=place.name,
        transform=_shift(slot),
    )
