"""Where each place of a map is drawn."""

from itertools import combinations
from math import dist
from typing import NamedTuple

from warledger.kit.maps.graph import NEAREST, arranged
from warledger.kit.svg import Box, Point, bounds, hex_centre
from warledger.load.atlas import Spot, hexes_around
from warledger.load.photos import upright_size
from warledger.replay.campaign import Campaign

RADIUS = 76
"""Of a hex. A place of a graph is a disc that holds as much."""
DISC_RADIUS = 68
MARGIN = RADIUS + 8
_GRAPH_PITCH = 2 * DISC_RADIUS + 30
_PIN_PITCH, _SMALLEST_PICTURE, _LARGEST_PICTURE = 125, 560, 2400


class Layout(NamedTuple):
    centres: dict[Spot, Point]
    picture: Box
    """Where the club's picture goes."""


def layout_of(campaign: Campaign, grid: str) -> Layout:
    spots = campaign.atlas.grids[grid]
    if spots[0].layout == "pins":
        return _pinned(spots, *upright_size(campaign.source, campaign.atlas.pictures[grid]))
    if spots[0].layout == "hexes":
        centres = [hex_centre(*spot.hex, RADIUS) for spot in spots]
    else:
        centres = [(x * _GRAPH_PITCH, y * _GRAPH_PITCH) for x, y in _graph(spots)]
    return Layout(dict(zip(spots, centres, strict=True)), bounds(centres, MARGIN))


def touch(one: Spot, other: Spot) -> bool:
    """Whether they are hexes with an edge in common."""
    return one.layout == "hexes" and other.hex in hexes_around(*one.hex)


def _graph(spots: list[Spot]) -> list[Point]:
    if spots[0].data["at"]:
        return [spot.hex for spot in spots]
    numbers = {spot: number for number, spot in enumerate(spots)}
    graph = tuple(tuple(numbers[each] for each in spot.neighbours) for spot in spots)
    return [(x / NEAREST, y / NEAREST) for x, y in arranged(graph)]


def _pinned(spots: list[Spot], width: int, height: int) -> Layout:
    """The picture is drawn large enough to keep the names of its nearest pins apart."""
    pixels = {spot: (spot.hex[0] * width / 100, spot.hex[1] * height / 100) for spot in spots}
    nearest = min((dist(*pair) for pair in combinations(pixels.values(), 2)), default=width)
    longest = max(width, height)
    scale = min(max(_PIN_PITCH / nearest, _SMALLEST_PICTURE / longest), _LARGEST_PICTURE / longest)
    centres = {spot: (x * scale, y * scale) for spot, (x, y) in pixels.items()}
    return Layout(centres, (0, 0, width * scale, height * scale))
