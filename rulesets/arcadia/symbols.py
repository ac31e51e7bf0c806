"""The small things that maps are drawn with. Each is centred on its own origin."""

from collections.abc import Sequence
from functools import cache, lru_cache

from warledger.api import Svg, fold, tag, text_width

from .state import Commander

_WORKS = "M-9 8V-2l5-3v3l5-3v3h3v-7h4V8z"
_SWORDS = "M-5-5L5 5M5-5L-5 5M-5.5 1.5l4 4M5.5 1.5l-4 4"
SIGNS = {
    "city": ("City", "M-10 8V-1h4v-5h4v4h1v-4l2-4 2 4v7h2v-4h5V8z"),
    "centre": ("Resource centre", _WORKS),
    "idle-centre": ("Another race's centre", _WORKS),
    "fort": ("Fortified", "M-8 8V-8h4v3h2v-3h4v3h2v-3h4V8H2V3a2 2 0 0 0-4 0v5z"),
    "planet": ("Planet, with repairs", "M0-9a9 9 0 0 1 0 18a13 13 0 0 0 0-18z"),
    "asteroids": (
        "Asteroids, with repairs",
        "M-10-2l3-5 6 1 1 5-5 3zM3-7l4-2 3 3-2 3-4-1zM1 3l5-2 4 3-2 5-6-1zM-7 6l3-1 1 3-3 1z",
    ),
    "jump-point": ("Jump point", "M0-10l2.4 7.6L10 0 2.4 2.4 0 10l-2.4-7.6L-10 0l7.6-2.4z"),
    "battle": ("Battle or raid to report", _SWORDS),
    "fought": ("Battle fought", _SWORDS),
    "unplayed": ("Battle not played", _SWORDS),
}
"""Each one's meaning and outline."""
_ON_A_DISC = ("planet", "jump-point", "battle", "fought", "unplayed")

_TERRAINS = {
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


@cache
def sign(name: str) -> Svg:
    meaning, outline = SIGNS[name]
    disc = tag("circle", r=9.5) if name in _ON_A_DISC else None
    return tag("g", tag("title", meaning), disc, tag("path", d=outline), class_=f"sign-{name}")


@cache
def terrain_of(words: str | None) -> str:
    """The sort of ground that a map's own words suggest, or `open`."""
    parts = fold(words or "").split()
    for sort, (others, _) in _TERRAINS.items():
        if any(part.startswith((sort, *others.split())) for part in parts):
            return sort
    return "open"


def _pattern(name: str, size: int, *parts: Svg, **attributes: object) -> Svg:
    box = {"width": size, "height": size}
    inside = tag("rect", **box), *parts
    return tag("pattern", inside, id=name, patternUnits="userSpaceOnUse", **box, **attributes)


def terrain_pattern(key: str, sort: str) -> Svg:
    """`key` tells the drawings of one page apart."""
    marks = [tag("path", d=_TERRAINS[sort][1])] if sort in _TERRAINS else []
    return _pattern(f"{key}-{sort}", 30, *marks, class_=f"terrain {sort}")


def stars(key: str) -> Svg:
    dots = "".join(f"M{n * 67 % 173} {n * n * 31 % 173}h.1" for n in range(1, 60))
    return _pattern(f"{key}-space", 173, tag("path", d=dots), class_="stars")


def hatch(key: str, player: Commander, number: int) -> Svg:
    """A player's own pattern, for those who cannot tell the colours apart."""
    lines = _HATCHES[number % len(_HATCHES)]
    marks = [tag("path", d=lines)] if lines else []
    return _pattern(f"{key}-{number}", 8, *marks, class_="hatch", color=player.colour)


@lru_cache(maxsize=1 << 12)
def label(text: str, x: float, y: float, size: float, width: float, style: str) -> Svg:
    """Centred text, squeezed if it might be wider than it has room for."""
    squeeze = {"textLength": width, "lengthAdjust": "spacingAndGlyphs"}
    fit = squeeze if text_width(text, size) > width else {}
    return tag("text", text, x=x, y=y, font_size=size, class_=style, **fit)


def badge(player: Commander, y: float = 0) -> Svg:
    emblem = label(player.emblem, 0, y + 4, 11, 14, "on")
    return tag("g", tag("circle", cy=y, r=9), emblem, class_="holder", color=player.colour)


def counter(player: Commander, points: int, width: int, is_fleet: bool, cut_off: bool) -> Svg:
    """16 high. A force's is square, and a fleet's round."""
    size, room = (11, 13) if width > 45 else (8.5, 9)
    figure, left = (str(points) if points < 10_000 else f"{points // 1000}k"), 2 - width / 2
    box = {"x": -width / 2, "y": -8, "width": width, "height": 16, "rx": 8 if is_fleet else 2}
    pad = 2 * (width > 45)
    return tag(
        "g",
        tag("rect", class_="alarm", **box) if cut_off else None,
        tag("rect", **box),
        label(player.emblem, left + pad + room / 2, size * 0.36, size, room, "on"),
        label(figure, room / 2, size * 0.36, size, width - room - 5 - 2 * pad, "on"),
        class_="counter cut-off" if cut_off else "counter",
        color=player.colour,
    )


def arrow(how: str, colour: str | None, transform: str | None = None) -> Svg:
    outline = "M-16-3.5H3V-9L17 0 3 9V3.5H-16z"
    return tag("path", d=outline, class_=f"arrow {how}", color=colour, transform=transform)


def route(how: str, colour: str | None, path: str, head: str) -> Svg:
    """A longer way. `head` is the transform that puts the arrowhead at its end."""
    lines = (tag("path", d=path, class_=each) for each in ("casing", "line"))
    tip = tag("path", d="M-6-7L7 0-6 7z", class_="arrow", transform=head)
    return tag("g", lines, tip, class_=f"route {how}", color=colour)


def orbit(superior: Sequence[Commander]) -> Svg:
    """A ring round a planet, with an arc for each player who has space superiority."""
    shape = {"d": "M17 0A17 5 0 1 1 -17 0A17 5 0 1 1 17 0", "pathLength": len(superior)}
    arcs = (
        tag("path", color=each.colour, stroke_dasharray=f"0 {number} 1 {len(superior)}", **shape)
        for number, each in enumerate(superior)
    )
    return tag("g", arcs, class_="orbit")
