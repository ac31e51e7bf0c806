"""The five zones as a picture: a lane from base to base, with a side's forces on either hand.

It is drawn twice, across for a wide screen and down for a phone, and style.css shows one.
"""

from collections.abc import Iterator, Sequence

from warledger.api import (
    Cell,
    MapSign,
    Svg,
    address,
    counted,
    drawing,
    map_key,
    map_link,
    map_picture,
    placed,
    tag,
)

from . import cells, glyphs
from .glyphs import MEDAL_RADIUS, Piece
from .state import NUMERALS, REGIONS, Side, War, Zone

_GAP, _HEAD = 8, 40
_ACROSS, _DOWN = 184, 348
"""The width of a zone in each of the two."""
_HEXES = "M0 15.6H9L18 0H36L45 15.6H54M9 15.6 18 31.2H36L45 15.6"


def starmap(war: War, zones: Sequence[Zone], title: str) -> Svg:
    layouts = (("across", _across, 5 * _ACROSS), ("down", _down, _DOWN))
    pictures = []
    for name, lay_out, width in layouts:
        field = lay_out(war, zones)
        box, own = (0, 0, width, field.height), war.atlas.pictures.get("zones")
        sky = map_picture(own, box, opacity=0.45) if own else _sky(name, width, field.height)
        picture = drawing(f"{title}: the five zones", box, sky, field.svg)
        pictures.append(tag("div", picture, class_=f"starmap {name}"))
    return Svg("".join(pictures))


def _sky(name: str, width: float, height: float) -> Svg:
    size = {"width": 54, "height": 31.2, "patternUnits": "userSpaceOnUse"}
    hexes = tag("pattern", tag("path", d=_HEXES), id=f"hexes-{name}", **size)
    return tag("g", hexes, tag("rect", width=width, height=height, fill=f"url(#hexes-{name})"))


def _stack(zone: Zone, side: Side, width: float) -> Piece:
    counters, y = [], 0.0
    for piece in glyphs.counters(zone.forces[side], width) if side in zone.forces else ():
        counters.append(placed(0, y, piece.svg))
        y += piece.height + _GAP
    return Piece(tag("g", counters, color=side.colour), y)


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
            placed(margin, top - upper.height, upper.svg),
            placed(middle, top, medal.svg),
            placed(margin, bottom, lower.svg),
        )
        panels.append(placed(_ACROSS * place, 0, _panel(war, zone, _ACROSS, height, contents)))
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
            placed(_GAP, _HEAD, left.svg),
            placed(middle, top, medal.svg),
            placed(_DOWN - _GAP - width, _HEAD, right.svg),
        )
        panels.append(placed(0, y, _panel(war, zone, _DOWN, height, contents)))
        y += height
    return Piece(Svg("".join(panels)), y)


def _panel(war: War, zone: Zone, width: float, height: float, contents: Sequence[Svg]) -> Svg:
    """A zone is one link: to its battle, or else to its history."""
    holder, numeral, region = war.holder(zone.number), NUMERALS[zone.number], REGIONS[zone.number]
    tint = {"class_": f"space {region.split()[0].lower()}", "color": holder and holder.colour}
    name = tag("tspan", region, dx=8, font_size=12, class_="quiet")
    return map_link(
        address(zone.fight) if zone.fight else f"zone-{zone.number}.html",
        ". ".join([f"{zone}: {war.region(zone.number)}", *_described(zone)]),
        zone.number,
        tag("rect", width=width, height=height, **tint),
        tag("text", numeral, name, x=12, y=27, font_size=19, class_="numeral"),
        contents,
    )


def _described(zone: Zone) -> Iterator[str]:
    for side, force in zone.forces.items():
        lost = f", and lost {counted(force.losses, 'PF')}" if force.losses else ""
        yield f"{side}: {cells.names(force)}{lost}"
    if zone.outcome:
        yield zone.fight.summary if zone.fight else cells.verdict(zone).capitalize()


def legend(war: War) -> Iterator[Cell]:
    first, _ = war.sides
    keys = [(side.title, tag("g", glyphs.pf(side), color=side.colour)) for side in war.sides]
    keys += [(role, glyphs.pf(first, role)) for role in ("leader", "scout")]
    for meaning, glyph in (*keys, ("lost", glyphs.pf(first, lost=True))):
        yield map_key(meaning, MapSign(meaning, tag("g", glyph, class_="starmap"), 12))
