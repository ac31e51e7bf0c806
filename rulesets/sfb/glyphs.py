"""The pieces on the map: counters for flotillas and bases, and a medal for each zone's result."""

from collections.abc import Iterator
from functools import cache, lru_cache
from typing import NamedTuple

from warledger.api import (
    Svg,
    counted,
    divided_up,
    fitted,
    hex_corners,
    placed,
    points,
    tag,
    text_width,
)

from . import cells
from .state import Force, Side, Sortie, Zone

_SIZE, _LINE, _PAD, _STEP = 12, 15, 8, 18
# The shape of each side's PFs, which is that of its emblem.
_SHAPES = {"▲": "M0-6 6.5 5H-6.5Z", "◆": "M0-6.5 6 0 0 6.5-6 0Z"}
_ROLE_MARKS = {"leader": "M-6 9H6", "scout": "M-6-7Q0-13 6-7"}
_BURST = "M0-15 4-6 13-9 8-1 15 5 5 6 4 15-2 7-10 12-8 3-15-2-6-5-7-13-2-8Z"
MEDAL_RADIUS = 21


class Piece(NamedTuple):
    """A drawing with its top at 0."""

    svg: Svg
    height: float


def label(text: str, x: float, y: float, size: float = _SIZE, **attributes: object) -> Svg:
    return tag("text", text, x=x, y=y, font_size=size, **attributes)


def pf(side: Side, role: str = "", lost: bool = False) -> Svg:
    return _pf(side.emblem, role, lost)


@cache
def _pf(emblem: str, role: str, lost: bool) -> Svg:
    parts = [tag("path", d=_SHAPES[emblem], class_="hollow" if lost else "solid")]
    if role in _ROLE_MARKS:
        parts.append(tag("path", d=_ROLE_MARKS[role], class_="hollow"))
    if lost:
        parts.append(tag("path", d="M-7 7 7-7", class_="struck"))
    return Svg("".join(parts))


@lru_cache(maxsize=1024)
def _counter(name: str, width: float, picture: Piece, most_lines: int = 2) -> Piece:
    lines = fitted(name, _SIZE, width - 2 * _PAD, most_lines)
    top = _PAD + _LINE * len(lines)
    height = top + picture.height + _PAD / 2
    text = (label(line, _PAD, _PAD + _LINE * n + 10) for n, line in enumerate(lines))
    frame = tag("rect", width=width, height=height, rx=6, class_="counter")
    return Piece(tag("g", frame, text, placed(_PAD, top, picture.svg)), height)


def _flotilla(side: Side, sortie: Sortie, width: float) -> Piece:
    pfs, gone = side.in_order(sortie.pfs), sortie.lost + sortie.captured
    # Of PFs that are alike, the last ones are struck out.
    glyphs = (
        pf(side, side.roles[each], pfs[place:].count(each) <= gone.count(each))
        for place, each in enumerate(pfs)
    )
    return _counter(sortie.flotilla.name, width, _in_rows(tuple(glyphs), width))


@lru_cache(maxsize=1024)
def _in_rows(glyphs: tuple[Svg, ...], width: float) -> Piece:
    across, row = int((width - 2 * _PAD) // _STEP), 24
    rows = (
        placed(_STEP * (place % across) + 8, row * (place // across) + 12, glyph)
        for place, glyph in enumerate(glyphs)
    )
    return Piece(Svg("".join(rows)), row * divided_up(len(glyphs), across))


def _station(force: Force) -> Piece:
    """A hub with three modules, or a ship for the PFT that has taken its place."""
    tone = "hollow" if force.base_destroyed else "solid"
    if force.base == force.side.first_base.get("name"):
        modules = hex_corners((0, 0), 15)[1::2]
        parts = [tag("circle", r=15, class_="hollow")]
        parts += [tag("polygon", points=points(hex_corners((0, 0), 9)), class_=tone)]
        parts += [tag("circle", cx=x, cy=y, r=4.5, class_=tone) for x, y in modules]
    else:
        parts = [tag("path", d="M0-18 6-7V1L15 5V16L6 11H-6L-15 16V5L-6 1V-7Z", class_=tone)]
    if force.base_destroyed:
        parts.append(tag("path", d="M-17 17 17-17M-17-17 17 17", class_="struck"))
    return Piece(placed(20, 23, *parts), 44)


def counters(force: Force, width: float) -> Iterator[Piece]:
    if force.base:
        yield _counter(force.base, width, _station(force), most_lines=3)
    if force.fighters:
        wing = tag("path", d="M2 13 8 6 14 13M20 13 26 6 32 13M38 13 44 6 50 13", class_="hollow")
        yield _counter(counted(force.fighters, "fighter"), width, Piece(wing, 17))
    yield from (_flotilla(force.side, each, width) for each in force.sorties)


def medal(zone: Zone, width: float) -> Piece:
    """Centred on x = 0, with the score and a word under it."""
    ring = tag(
        "circle", r=MEDAL_RADIUS if zone.outcome else 5, class_=f"medal is-{zone.outcome or 'open'}"
    )
    face = [ring]
    for place, side in enumerate(zone.winners):
        both = len(zone.winners) > 1
        scale = 1.1 if both else 1.7
        face.append(placed(16 * place - 8 * both, 0, pf(side), scale=scale, color=side.colour))
    if zone.outcome == "pending":
        face.append(tag("path", d=_BURST, class_="burst"))
    elif zone.outcome in ("unplayed", "forfeited") and not zone.winners:
        face.append(tag("path", d="M-15 15 15-15", class_="sign"))
    elif zone.outcome == "fought" and not zone.winners:
        face.append(tag("path", d="M-8-4H8M-8 4H8", class_="sign"))
    words, y = [], 2 * MEDAL_RADIUS
    for text, size, tone in (
        (cells.score(zone), 15, "score"),
        (cells.verdict(zone), 11.5, "quiet"),
    ):
        if text:
            y += 16
            fitting = min(size, width / text_width(text, 1))
            words.append(label(text, 0, y, fitting, text_anchor="middle", class_=tone))
    return Piece(tag("g", placed(0, MEDAL_RADIUS, *face), words), y + 5)
