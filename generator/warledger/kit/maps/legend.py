"""Says what a map's colours and symbols mean."""

from collections.abc import Iterable

from warledger.kit.blocks import Cell, Fold, Items, Phrase, Section
from warledger.kit.maps import ground, symbols
from warledger.kit.maps.layout import touch
from warledger.kit.maps.model import MapMove, MapPiece, MapSign
from warledger.kit.svg import Svg, drawing, tag
from warledger.replay.campaign import Campaign


def map_key(meaning: Cell, shown: MapSign | MapPiece | MapMove, in_space: bool = False) -> Phrase:
    """Makes one item of a legend: a sign, a piece or an arrow, and what it means.

    With `in_space`, it is drawn on the dark ground of a star system.
    """
    if isinstance(shown, MapSign):
        return _key(meaning, shown.shape, shown.width + 8, in_space)
    if isinstance(shown, MapPiece):
        return _key(meaning, symbols.counter(shown, 54), 62, in_space)
    style, colour = shown.style, shown.player.colour
    if style in ("solid", "hollow") and shown.start.layout == "hexes":
        return _key(meaning, symbols.arrow(style, colour), 38, in_space)
    return _key(meaning, symbols.route(style, colour, "M-22 0H14", "translate(15)"), 48, in_space)


def outline_key(meaning: str) -> Phrase:
    """Makes the item of a legend that says what it means for a place to be `outlined`."""
    patch = tag("rect", x=-15, y=-9, width=30, height=18, rx=3, class_="outlined")
    return _key(meaning, patch, 36)


def map_legend(campaign: Campaign, keys: Iterable[Cell] = ()) -> Section:
    """Makes a legend of the players' colours, the given items from `map_key`, and the terrain.

    It is folded, so that it can come straight after the map.
    """
    spots, keys = campaign.atlas.spots.values(), [*keys]
    if any(not touch(spot, other) for spot in spots for other in spot.neighbours):
        style = "hexes" if all(spot.layout == "hexes" for spot in spots) else "graph"
        meaning = "A further link" if style == "hexes" else "A border"
        lane = tag("g", tag("path", d="M-16 0H16", class_="lane"), class_=style)
        keys.append(_key(meaning, lane, 38))
    players = enumerate(campaign.players)
    holders = [_swatch(player, str(n), ground.hatch("key", player, n)) for n, player in players]
    sorts = sorted({*map(ground.terrain_of, spots)} - {"space"})
    terrain = [_swatch(s.capitalize(), s, ground.terrain_pattern("key", s)) for s in sorts]
    items = [*holders, *keys, *(terrain if sorts != ["open"] else [])]
    return Section("", Fold("Legend", Items(items)))


def _key(meaning: Cell, shape: Svg, width: float, in_space: bool = False) -> Phrase:
    style = "war-map key system" if in_space else "war-map key"
    picture = drawing("Symbol", (-width / 2, -12, width, 24), [tag("g", shape, class_=style)])
    return Phrase(picture, meaning)


def _swatch(meaning: Cell, name: str, pattern: Svg) -> Phrase:
    patch = tag("rect", x=-17, y=-11, width=34, height=22, rx=3, fill=f"url(#key-{name})")
    return _key(meaning, tag("g", tag("defs", pattern), patch), 36)
