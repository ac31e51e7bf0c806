"""The five zones as a picture: a lane from base to base, with a side's forces on either hand.

It is drawn twice, across for a wide screen and down for a phone, and style.css shows one.
"""

from collections.abc import Iterator, Sequence

from warledger.api import Svg, address, drawing, fitted, listed, photo_address, tag, text_width

from . import cells, glyphs
from .glyphs import MEDAL_RADIUS, Piece, at, label
from .state import NUMERALS, REGIONS, Side, War, Zone

_GAP, _HEAD = 8, 40
_ACROSS, _DOWN = 184, 348
"""The width of a zone in each of the two."""
_HEXES = "M0 15.6H9L18 0H36L45 15.6H54M9 15.6 18 31.2H36L45 15.6"


def starmap(war: War, zones: Sequence[Zone], title: str) -> Svg:
    layouts = (("across", _across, 5 * _ACROSS), ("down", _down, _DOWN))
    pictures = []
    for name, lay_out, width in layouts:
        field, legend = lay_out(war, zones), _legend(war, width)
        size = {"width": 54, "height": 31.2, "patternUnits": "userSpaceOnUse"}
        hexes = tag("pattern", tag("path", d=_HEXES), id=f"hexes-{name}", **size)
        sky = tag(
            "rect", width=width, height=field.height, fill=f"url(#hexes-{name})", class_="sky"
        )
        if own := war.atlas.pictures.get("zones"):
            frame = {"width": width, "height": field.height, "opacity": 0.45}
            sky = tag(
                "image", href=photo_address(own), preserveAspectRatio="xMidYMid slice", **frame
            )
        box = (0, 0, width, field.height + legend.height)
        picture = drawing(
            f"{title}: the five zones", box, hexes, sky, field.svg, at(0, field.height, legend.svg)
        )
        pictures.append(tag("div", picture, class_=f"starmap {name}"))
    return Svg("".join(pictures))


def _stack(zone: Zone, side: Side, width: float) -> Piece:
    placed, y = [], 0.0
    for piece in glyphs.counters(zone.forces[side], width) if side in zone.forces else ():
        placed.append(at(0, y, piece.svg))
        y += piece.height + _GAP
    return Piece(tag("g", placed, color=side.colour), y)


def _across(war: War, zones: Sequence[Zone]) -> Piece:
    first, second = war.sides
    margin, middle = 14, _ACROSS / 2
    above, below = ([_stack(z, s, _ACROSS - 2 * margin) for z in zones] for s in (first, second))
    medals = [glyphs.medal(zone, _ACROSS - 2 * margin) for zone in zones]
    top = _HEAD + _GAP + max(each.height for each in above)
    bottom = top + max(each.height for each in medals) + _GAP
    height = bottom + max(each.height for each in below) + _GAP
    panels = []
    for place, (zone, upper, medal, lower) in enumerate(
        zip(zones, above, medals, below, strict=True)
    ):
        start, end = middle * (zone is zones[0]), middle if zone is zones[-1] else _ACROSS
        contents = (
            tag("path", d=f"M{start:g} {top + MEDAL_RADIUS:g}H{end:g}", class_="lane"),
            at(margin, top - upper.height, upper.svg),
            at(middle, top, medal.svg),
            at(margin, bottom, lower.svg),
        )
        panels.append(at(_ACROSS * place, 0, _panel(war, zone, _ACROSS, height, contents)))
    return Piece(Svg("".join(panels)), height)


def _down(war: War, zones: Sequence[Zone]) -> Piece:
    width, middle = 126, _DOWN / 2
    panels, y = [], 0.0
    for zone in zones:
        left, right = (_stack(zone, side, width) for side in war.sides)
        medal = glyphs.medal(zone, _DOWN - 2 * width - 3 * _GAP)
        top = _HEAD / 2
        height = max(_HEAD + left.height, _HEAD + right.height, top + medal.height + _GAP)
        # The lane breaks off for the words under a medal.
        resumes = top + (medal.height if zone.outcome else MEDAL_RADIUS)
        lane = f"M{middle:g} {top + MEDAL_RADIUS:g}V0" if zone is not zones[0] else ""
        lane += f"M{middle:g} {resumes:g}V{height:g}" if zone is not zones[-1] else ""
        contents = (
            tag("path", d=lane, class_="lane"),
            at(_GAP, _HEAD, left.svg),
            at(middle, top, medal.svg),
            at(_DOWN - _GAP - width, _HEAD, right.svg),
        )
        panels.append(at(0, y, _panel(war, zone, _DOWN, height, contents)))
        y += height
    return Piece(Svg("".join(panels)), y)


def _panel(war: War, zone: Zone, width: float, height: float, contents: Sequence[Svg]) -> Svg:
    """A zone is one link: to its battle, or else to its history."""
    holder, numeral, region = war.holder(zone.number), NUMERALS[zone.number], REGIONS[zone.number]
    tint = {"class_": f"space {region.split()[0].lower()}", "color": holder and holder.colour}
    name = tag("tspan", region, dx=8, font_size=12, class_="quiet")
    said = [f"{zone}: {war.region(zone.number)}", *_described(zone)]
    return tag(
        "a",
        tag("title", ". ".join(said)),
        tag("rect", width=width, height=height, **tint),
        tag("text", numeral, name, x=12, y=27, font_size=19, class_="numeral"),
        contents,
        href=address(zone.fight) if zone.fight else f"zone-{zone.number}.html",
        data_choice=zone.number,
    )


def _described(zone: Zone) -> Iterator[str]:
    for side, force in zone.forces.items():
        there = cells.garrison(force) + [each.flotilla.name for each in force.sorties]
        yield f"{side}: {listed(there)}"
    if zone.outcome:
        yield zone.fight.summary if zone.fight else cells.verdict(zone).capitalize()


def _legend(war: War, width: float) -> Piece:
    first, _ = war.sides
    keys = [
        (at(0, 0, glyphs.pf(s), color=s.colour), fitted(s.title, 12, 300)[0]) for s in war.sides
    ]
    keys += [(glyphs.pf(first, role), role) for role in ("leader", "scout")]
    keys += [(glyphs.pf(first, lost=True), "lost")]
    placed, x, y = [], 0.0, 22
    for glyph, text in keys:
        needs = text_width(text, 12) + 26
        if x + needs > width:
            x, y = 0, y + 24
        placed.append(at(x + 10, y, glyph, label(text, 12, 4, class_="quiet")))
        x += needs
    return Piece(tag("g", placed, class_="legend"), y + 14)
