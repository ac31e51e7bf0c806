"""What runs between places: the borders that hexes do not show, and arrows."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from math import atan2, degrees, dist

from warledger.kit.maps import symbols
from warledger.kit.maps.layout import touch
from warledger.kit.maps.model import MapMove
from warledger.kit.svg import Point, Svg, points, tag, towards
from warledger.load.atlas import Spot

Centres = Mapping[Spot, Point]
_CLEARANCE = {"hexes": (52, 58), "graph": (56, 62), "pins": (24, 32)}
"""How far from the centres of its two places an arrow starts and ends."""


def lanes(centres: Centres) -> Iterator[Svg]:
    order = {spot: number for number, spot in enumerate(centres)}
    for spot in centres:
        for other in spot.neighbours:
            if order.get(other, -1) > order[spot] and not touch(spot, other):
                yield tag("path", d=_lane(centres, spot, other), class_="lane")


def _lane(centres: Centres, one: Spot, other: Spot) -> str:
    start, end = centres[one], centres[other]
    if one.layout == "hexes":
        return _curve(centres, one, other, 0.08)[0]
    # A straight line through a third place would look like two borders of that place.
    length = dist(start, end)
    others = (at for spot, at in centres.items() if spot is not one and spot is not other)
    if any(dist(start, at) + dist(at, end) < 1.03 * length for at in others):
        return _curve(centres, one, other, 0.5)[0]
    return f"M{points([towards(start, end, 24), towards(end, start, 24)])}"


def arrows(centres: Centres, moves: Iterable[MapMove]) -> Iterator[Svg]:
    """Moves over the edge between two hexes are short arrows, side by side."""
    crossings: dict[frozenset[Spot], list[MapMove]] = defaultdict(list)
    for move in moves:
        if move.start is move.end or move.start not in centres or move.end not in centres:
            continue
        if move.style in ("solid", "hollow") and touch(move.start, move.end):
            crossings[frozenset((move.start, move.end))].append(move)
        else:
            path, bend, end = _curve(centres, move.start, move.end, 0.2)
            yield symbols.route(move.style, move.player.colour, path, _aimed(end, bend, end))
    for crossing in crossings.values():
        for number, move in enumerate(crossing):
            start, end = centres[move.start], centres[move.end]
            aside = (number - (len(crossing) - 1) / 2) * min(19, 56 / len(crossing))
            shift = points([(0, aside if move.start is crossing[0].start else -aside)])
            middle = _aimed(towards(start, end, dist(start, end) / 2), start, end)
            yield symbols.arrow(move.style, move.player.colour, f"{middle} translate({shift})")


def _curve(centres: Centres, one: Spot, other: Spot, bow: float) -> tuple[str, Point, Point]:
    """A path from near one's edge to near the other's, with its bend and its end."""
    (x, y), (u, v) = centres[one], centres[other]
    bend = ((x + u) / 2 + (v - y) * bow, (y + v) / 2 - (u - x) * bow)
    leaves, arrives = _CLEARANCE[one.layout]
    start, end = towards((x, y), bend, leaves), towards((u, v), bend, arrives)
    return f"M{points([start])}Q{points([bend, end])}", bend, end


def _aimed(at: Point, start: Point, end: Point) -> str:
    angle = degrees(atan2(end[1] - start[1], end[0] - start[0]))
    return f"translate({points([at])}) rotate({angle:.0f})"
