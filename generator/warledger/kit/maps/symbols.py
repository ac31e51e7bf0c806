"""The small things that maps are drawn with. Each is centred on its own origin."""

from functools import cache, lru_cache

from warledger.kit.maps.model import MapPiece, MapSign
from warledger.kit.svg import Svg, tag, text_width

_WORKS = "M-9 8V-2l5-3v3l5-3v3h3v-7h4V8z"
_SWORDS = "M-5-5L5 5M5-5L-5 5M-5.5 1.5l4 4M5.5 1.5l-4 4"
SHAPES = {
    "city": "M-10 8V-1h4v-5h4v4h1v-4l2-4 2 4v7h2v-4h5V8z",
    "works": _WORKS,
    "idle-works": _WORKS,
    "fort": "M-8 8V-8h4v3h2v-3h4v3h2v-3h4V8H2V3a2 2 0 0 0-4 0v5z",
    "home": "M0-9L10 0H7V8H2V2H-2V8H-7V0H-10z",
    "peaks": "M-10 8L-4-8 1 2 4-3 10 8z",
    "flag": "M-7 9V-9H9L5-4 9 1H-5V9z",
    "planet": "M0-9a9 9 0 0 1 0 18a13 13 0 0 0 0-18z",
    "asteroids": "M-10-2l3-5 6 1 1 5-5 3zM3-7l4-2 3 3-2 3-4-1zM1 3l5-2 4 3-2 5-6-1z"
    "M-7 6l3-1 1 3-3 1z",
    "star": "M0-10l2.4 7.6L10 0 2.4 2.4 0 10l-2.4-7.6L-10 0l7.6-2.4z",
    "battle": _SWORDS,
    "fought": _SWORDS,
    "unplayed": _SWORDS,
}
_ON_A_DISC = ("planet", "star", "battle", "fought", "unplayed")


@cache
def map_sign(shape: str, meaning: str) -> MapSign:
    """Makes a sign in one of the usual shapes.

    These are `city`, `works`, `idle-works`, `fort`, `home`, `peaks`, `flag`, `planet`,
    `asteroids`, `star`,
    `battle`, `fought` and `unplayed`.
    """
    disc = tag("circle", r=9.5) if shape in _ON_A_DISC else None
    return MapSign(meaning, tag("g", disc, tag("path", d=SHAPES[shape]), class_=f"sign-{shape}"))


def map_disc(text: str, colour: str, meaning: str, link: str = "") -> MapSign:
    """Makes a sign that is a letter or a short number on a coloured disc."""
    return MapSign(meaning, badge(text, colour), 20, link)


@lru_cache(maxsize=1 << 12)
def label(text: str, x: float, y: float, size: float, width: float, style: str) -> Svg:
    """Centred text, squeezed if it might be wider than it has room for."""
    squeeze = {"textLength": width, "lengthAdjust": "spacingAndGlyphs"}
    fit = squeeze if text_width(text, size) > width else {}
    return tag("text", text, x=x, y=y, font_size=size, class_=style, **fit)


@lru_cache(maxsize=1 << 10)
def badge(text: str, colour: str) -> Svg:
    emblem = label(text, 0, 4, 11, 14, "on")
    return tag("g", tag("circle", r=9), emblem, class_="holder", color=colour)


def counter(piece: MapPiece, width: int) -> Svg:
    """It is 16 high."""
    size, room = (11, 13) if width > 45 else (8.5, 9)
    figure = str(piece.points) if piece.points < 10_000 else f"{piece.points // 1000}k"
    box = {"x": -width / 2, "y": -8, "width": width, "height": 16, "rx": 8 if piece.rounded else 2}
    left, pad = 2 - width / 2, 2 * (width > 45)
    return tag(
        "g",
        tag("rect", class_="alarm", **box) if piece.warning else None,
        tag("rect", **box),
        label(piece.owner.emblem, left + pad + room / 2, size * 0.36, size, room, "on"),
        label(figure, room / 2, size * 0.36, size, width - room - 5 - 2 * pad, "on"),
        class_="counter warned" if piece.warning else "counter",
        color=piece.owner.colour,
    )


def arrow(style: str, colour: str, transform: str | None = None) -> Svg:
    outline = "M-16-3.5H3V-9L17 0 3 9V3.5H-16z"
    return tag("path", d=outline, class_=f"arrow {style}", color=colour, transform=transform)


def route(style: str, colour: str, path: str, head: str) -> Svg:
    """A longer way. `head` is the transform that puts the arrowhead at its end."""
    lines = (tag("path", d=path, class_=each) for each in ("casing", "line"))
    tip = tag("path", d="M-6-7L7 0-6 7z", class_=f"arrow {style}", transform=head)
    return tag("g", lines, tip, class_=f"route {style}", color=colour)
