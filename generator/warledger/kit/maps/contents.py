"""What is drawn in one place: its holder's badge, its name, its signs and its pieces."""

from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

from warledger.kit.addresses import address
from warledger.kit.maps import symbols
from warledger.kit.maps.ground import outline
from warledger.kit.maps.model import MapPiece, MapPlace, MapSign
from warledger.kit.svg import Point, Svg, fitted, placed, tag


class Rows(NamedTuple):
    """How far below a place's centre each part is drawn, and how large."""

    badge: float
    name: float
    signs: float
    pieces: float
    name_size: float
    width: float
    scale: float
    """Of the badge and the signs."""


WITH_PIECES = Rows(badge=-53, name=-21, signs=0, pieces=22, name_size=12.5, width=102, scale=1)
WITHOUT_PIECES = Rows(badge=-47, name=0, signs=32, pieces=0, name_size=18, width=112, scale=1.25)
UNDER_A_PIN = Rows(badge=0, name=46, signs=-37, pieces=74, name_size=16, width=116, scale=1.25)
_SIGNS_WIDTH = 96
_SLOTS: dict[int, tuple[int, list[Point]]] = {
    1: (60, [(0, 0)]),
    2: (54, [(-28, 0), (28, 0)]),
    3: (54, [(-28, 0), (28, 0), (0, 19)]),
    4: (38, [(-20, 0), (20, 0), (-20, 19), (20, 19)]),
    5: (38, [(-40, 0), (0, 0), (40, 0), (-20, 19), (20, 19)]),
}
"""The width and the centres of so many counters."""


def map_link(to: str, about: str, choice: object, *parts: str | Iterable[str] | None) -> Svg:
    """Makes part of a drawing a link to an address. In a form, tapping it picks `choice`.

    `about` is what a screen reader says, and what shows when the pointer rests on it.
    """
    return tag("a", tag("title", about), *parts, href=to, data_choice=choice)


def contents(place: MapPlace, rows: Rows) -> list[Svg]:
    name, holder = str(place.record or place.spot.name), place.holder
    badge = holder and symbols.badge(holder.emblem, holder.colour)
    about = place.about or f"held by {holder or 'no one'}"
    signs = [*_signs(place.signs, rows)]
    link = map_link(
        address(place.record or place.spot),
        f"{name}, {about}",
        place.spot.name,
        outline(place.spot, class_="touch"),
        placed(0, rows.badge, badge, scale=rows.scale) if badge else None,
        _name(name, place.aside, rows),
        (tag("g", tag("title", sign.meaning), shape) for sign, shape in signs if not sign.link),
    )
    linked = (map_link(s.link, s.meaning, place.spot.name, shape) for s, shape in signs if s.link)
    return [link, *linked, *_counters(place, rows)]


@lru_cache(maxsize=1 << 12)
def _name(name: str, aside: str, rows: Rows) -> tuple[Svg, ...]:
    """An aside takes the name's second line."""
    most, small = 1 if aside else 2, round(rows.name_size * 0.84, 1)
    # A long name is first squeezed a little, then made smaller, and only then cut.
    for size, room in ((rows.name_size, 1), (rows.name_size, 1.1), (small, 1.1)):
        broken = fitted(name, size, rows.width * room, most)
        if "…" not in "".join(broken):
            break
    lines = [(line, size, "name") for line in broken]
    lines += [(fitted(aside, small, rows.width)[0], small, "aside")] if aside else []
    heights = (-0.68, 0.48) if len(lines) > 1 else (0,)
    return tuple(
        symbols.label(text, 0, rows.name + height * rows.name_size, size, rows.width, style)
        for (text, size, style), height in zip(lines, heights, strict=True)
    )


def _signs(signs: Sequence[MapSign], rows: Rows) -> Iterator[tuple[MapSign, Svg]]:
    """Sets them in one row, smaller if there are many."""
    width = sum(sign.width for sign in signs)
    scale = min(rows.scale, _SIGNS_WIDTH / max(width, 1))
    x = -width / 2
    for sign in signs:
        yield sign, placed((x + sign.width / 2) * scale, rows.signs, sign.shape, scale=scale)
        x += sign.width


def _counters(place: MapPlace, rows: Rows) -> Iterator[Svg]:
    pieces, most = place.pieces, max(_SLOTS)
    width, slots = _SLOTS[min(max(len(pieces), 1), most)]
    if len(pieces) > most:
        pieces = _most_telling(pieces)[: most - 1]
        x, y = slots[-1]
        more = f"+{len(place.pieces) - len(pieces)}"
        yield symbols.label(more, x, rows.pieces + y + 4, 11, width, "name")
    for piece, (x, y) in zip(pieces, slots, strict=False):
        parts = [symbols.counter(piece, width)]
        if len(pieces) == 1:
            name = fitted(piece.unit.name, 11, 116)[0]
            parts.append(symbols.label(name, 0, 19, 11, 94, "aside"))
        about = f"{piece.unit} ({piece.owner}): {piece.points} points"
        about += f", {piece.warning}" if piece.warning else ""
        drawn = placed(x, rows.pieces + y, *parts)
        yield map_link(address(piece.unit), about, place.spot.name, drawn)


def _most_telling(pieces: Sequence[MapPiece]) -> list[MapPiece]:
    """The largest of each player's come first, so that as many players as can be are seen."""
    by_size = sorted(pieces, key=lambda piece: -piece.points)
    firsts = [*{piece.owner: piece for piece in reversed(by_size)}.values()]
    return sorted(by_size, key=lambda piece: piece not in firsts)
