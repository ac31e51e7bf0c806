"""SVG built from calls, so that every name in it is escaped."""

from collections.abc import Iterable
from functools import lru_cache
from html import escape
from itertools import starmap
from math import cos, dist, radians, sin, sqrt
from typing import Any

Point = tuple[float, float]
Box = tuple[float, float, float, float]


class Svg(str):
    """Markup that `tag` has made. Any other text is escaped when it is put into a tag."""

    __slots__ = ()


def tag(name: str, *children: "str | Iterable[str] | None", **attributes: object) -> Svg:
    """Makes an SVG element, as in `tag("text", "Ana", x=4, class_="label")`.

    An underscore inside an attribute's name becomes a hyphen, and one at its end is dropped.
    """
    written = "".join(starmap(_attribute, attributes.items()))
    parts: list[str] = []
    for child in children:
        if type(child) is Svg:
            parts.append(child)
        elif isinstance(child, str):
            parts.append(escape(child))
        elif child:
            parts += [part if type(part) is Svg else escape(part) for part in child if part]
    inside = "".join(parts)
    return Svg(f"<{name}{written}>{inside}</{name}>" if inside else f"<{name}{written}/>")


@lru_cache(maxsize=1 << 14, typed=True)
def _attribute(key: str, value: Any) -> str:
    if value is None:
        return ""
    return f' {key.rstrip("_").replace("_", "-")}="{escape(_number(value))}"'


def drawing(label: str, box: Box, *children: Iterable[str], **attributes: object) -> Svg:
    """Makes a whole picture. `box` is its left, top, width and height.

    `label` describes it for screen readers.
    """
    view = " ".join(_number(float(each)) for each in box)
    size = {"width": round(box[2]), "height": round(box[3])}
    return tag("svg", *children, viewBox=view, role="group", aria_label=label, **size, **attributes)


def placed(x: float, y: float, *children: Svg, scale: float = 1, **attributes: object) -> Svg:
    """Groups parts of a picture, and moves their origin to a point."""
    return tag("g", *children, transform=_transform(x, y, scale), **attributes)


@lru_cache(maxsize=1 << 12)
def _transform(x: float, y: float, scale: float) -> str:
    return f"translate({points([(x, y)])})" + (f" scale({scale:.3g})" if scale != 1 else "")


def _number(value: object) -> str:
    return f"{value:z.1f}".removesuffix(".0") if isinstance(value, float) else str(value)


def points(corners: Iterable[Point]) -> str:
    """Writes corners as the `points` attribute of a polygon."""
    return " ".join(f"{_number(float(x))},{_number(float(y))}" for x, y in corners)


def towards(start: Point, end: Point, length: float) -> Point:
    share = length / dist(start, end)
    return start[0] + (end[0] - start[0]) * share, start[1] + (end[1] - start[1]) * share


def hex_centre(column: int, row: int, radius: float) -> Point:
    """Returns the centre of a hex, on a grid with points up and odd rows shifted right."""
    return sqrt(3) * radius * (column + row % 2 / 2), 1.5 * radius * row


def hex_corners(centre: Point, radius: float) -> list[Point]:
    """Returns a hex's corners, clockwise from the upper right.

    The edge that starts at each corner faces the neighbour at that position in `hexes_around`.
    """
    angles = (radians(60 * corner - 30) for corner in range(6))
    return [(centre[0] + radius * cos(a), centre[1] + radius * sin(a)) for a in angles]


def bounds(centres: Iterable[Point], margin: float) -> Box:
    """Returns the left, top, width and height of a box around some points, with a margin."""
    xs, ys = zip(*centres, strict=True)
    left, top = min(xs) - margin, min(ys) - margin
    return left, top, max(xs) + margin - left, max(ys) + margin - top


@lru_cache(maxsize=4096)
def text_width(text: str, size: float) -> float:
    """Estimates the width of bold text. It errs on the wide side, since fonts differ."""
    return size * sum(map(_advance, text))


def _advance(letter: str) -> float:
    if letter in " .,:;'’!|iljtfrI-":
        return 0.38
    if letter in "mwMW…" or letter > "\u2e7f":
        return 1.02
    return 0.76 if letter.isupper() else 0.63


def fitted(text: str, size: float, width: float, most_lines: int = 1) -> list[str]:
    """Breaks text into lines that fit a width, and cuts what is left with an ellipsis."""
    lines = [""]
    for word in text.split():
        joined = f"{lines[-1]} {word}".strip()
        if lines[-1] and text_width(joined, size) > width and len(lines) < most_lines:
            lines.append(word)
        else:
            lines[-1] = joined
    for place, line in enumerate(lines):
        while len(line) > 1 and text_width(line, size) > width:
            line = lines[place] = line.removesuffix("…")[:-1].rstrip() + "…"
            if line == "…":
                break
    return lines
