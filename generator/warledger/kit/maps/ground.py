"""What lies under a map's names: the club's picture, terrain, and the colours of holders."""

from collections.abc import Mapping
from functools import cache

from warledger.kit.addresses import photo_address
from warledger.kit.maps.layout import DISC_RADIUS, RADIUS
from warledger.kit.maps.model import MapPlace
from warledger.kit.svg import Box, Svg, hex_corners, points, tag, towards
from warledger.load.atlas import SYSTEM, Hex, Spot, hexes_around
from warledger.names import fold
from warledger.replay.base_records import Player

_BAND, _PIN_RADIUS = 9, 24
_CORNERS = hex_corners((0, 0), RADIUS)
_HEX = points(_CORNERS)
TERRAINS = {
    "plains": (
        "plain grass steppe field farm",
        "M5 11l-1-3m3 3V7m2 4l1-3M20 26l-1-3m3 3v-4m2 4l1-3",
    ),
    "desert": ("sand dune waste ash salt", "M2 10q5-5 11 0M17 25q5-5 11 0M22 7h1M7 22h1"),
    "forest": ("wood jungle", "M4 12l4-9 4 9zm4 0v3M19 26l4-9 4 9zm4 0v3"),
    "mountains": ("mountain peak crag", "M1 13l6-10 4 7 2-3 3 6M16 28l6-10 6 10"),
    "hills": ("hill highland moor", "M2 11q6-10 12 0M16 26q6-10 12 0"),
    "marsh": ("swamp fen bog", "M3 11h10M6 9V5m2 4V3m2 6V5M18 26h10m-7-2v-4m2 4v-6m2 6v-4"),
    "ice": ("snow tundra glacier", "M8 4v8M4.5 6l7 4m0-4l-7 4M23 19v8m-3.5-6l7 4m0-4l-7 4"),
    "water": ("sea ocean lake river coast", "M2 8q3-4 6 0t6 0M16 23q3-4 6 0t6 0"),
    "ruins": ("ruin urban hive industr", "M4 12V4h3v4h4v4zM19 27v-5h3v-3h4v8"),
    "volcanic": ("lava volcan", "M3 12l4-7h2l4 7M8 3V1M17 24l4 2 2-4 5 3"),
}
"""The other words for each sort of ground, and its pattern."""
_HATCHES = (
    "",
    "M-2 2l4-4M0 8l8-8M6 10l4-4",
    "M2 2h.1M6 6h.1",
    "M0 0l8 8M8 0L0 8",
    "M0 2h8M0 6h8",
    "M-2 6l4 4M0 0l8 8M6-2l4 4",
    "M0 4h8M4 0v8",
    "M0 6l4-4 4 4",
    "M2 4a2 2 0 1 0 0-.1",
    "M1 1h2v2H1zM5 5h2v2H5z",
)


def map_picture(name: str, box: Box, opacity: float | None = None) -> Svg:
    """Fills a box, given as its left, top, width and height, with a picture from images/."""
    frame = dict(zip(("x", "y", "width", "height"), map(float, box), strict=True))
    fill = {"preserveAspectRatio": "xMidYMid slice", "opacity": opacity}
    return tag("image", href=photo_address(name), **fill, **frame)


def terrain_of(spot: Spot) -> str:
    """The sort of ground that a place's own words suggest, or else `open` or `space`."""
    return "space" if spot.grid == SYSTEM else _sort_of(spot.data["terrain"] or "")


@cache
def _sort_of(words: str) -> str:
    parts = fold(words).split()
    for sort, (others, _) in TERRAINS.items():
        if any(part.startswith((sort, *others.split())) for part in parts):
            return sort
    return "open"


def _pattern(name: str, size: int, lines: str, **attributes: object) -> Svg:
    box = {"width": size, "height": size}
    inside = tag("rect", **box), tag("path", d=lines) if lines else None
    return tag("pattern", *inside, id=name, patternUnits="userSpaceOnUse", **box, **attributes)


def terrain_pattern(key: str, sort: str) -> Svg:
    """`key` tells the drawings of one page apart."""
    if sort == "space":
        dots = "".join(f"M{n * 67 % 173} {n * n * 31 % 173}h.1" for n in range(1, 60))
        return _pattern(f"{key}-space", 173, dots, class_="stars")
    lines = TERRAINS[sort][1] if sort in TERRAINS else ""
    return _pattern(f"{key}-{sort}", 30, lines, class_=f"terrain {sort}")


def hatch(key: str, player: Player, number: int) -> Svg:
    """A player's own pattern, for those who cannot tell the colours apart."""
    lines = _HATCHES[number % len(_HATCHES)]
    return _pattern(f"{key}-{number}", 8, lines, class_="hatch", color=player.colour)


def outline(spot: Spot, **attributes: object) -> Svg:
    if spot.layout == "hexes":
        return tag("polygon", points=_HEX, **attributes)
    return tag("circle", r=DISC_RADIUS if spot.layout == "graph" else _PIN_RADIUS, **attributes)


def land(key: str, place: MapPlace, number: int, holders: Mapping[Hex, Player | None]) -> list[Svg]:
    """A place's terrain, under the colour and pattern of its holder, who has that `number`."""
    spot, holder = place.spot, place.holder
    parts = [outline(spot, fill=f"url(#{key}-{terrain_of(spot)})", class_="ground")]
    if holder:
        parts.append(outline(spot, class_="tint", color=holder.colour))
        if spot.layout == "hexes":
            band = _frontier(tuple(holders.get(h) is not holder for h in hexes_around(*spot.hex)))
        else:
            band = _ring(DISC_RADIUS if spot.layout == "graph" else _PIN_RADIUS)
        if band:
            parts.append(tag("path", d=band, fill=f"url(#{key}-{number})"))
    return parts


def _ring(outer: int) -> str:
    # The two circles run opposite ways, which leaves the inner one empty.
    circles = ((outer, 1), (outer - _BAND + 2, 0))
    return "".join(f"M0 {r}A{r} {r} 0 0 {way} 0-{r}A{r} {r} 0 0 {way} 0 {r}z" for r, way in circles)


@cache
def _frontier(edges: tuple[bool, ...]) -> str:
    """A band inside the given edges, mitred so that it runs on into the holder's next hex."""

    def inner(corner: int, next_edge: int, along: int) -> tuple[float, float]:
        goal = (0.0, 0.0) if edges[next_edge % 6] else _CORNERS[along % 6]
        return towards(_CORNERS[corner % 6], goal, _BAND)

    bands = (
        [_CORNERS[n], _CORNERS[(n + 1) % 6], inner(n + 1, n + 1, n + 2), inner(n, n - 1, n - 1)]
        for n in range(6)
        if edges[n]
    )
    return "".join(f"M{points(band)}z" for band in bands)
