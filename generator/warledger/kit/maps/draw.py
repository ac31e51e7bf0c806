"""Puts a whole map together."""

from collections.abc import Iterable, Sequence

from warledger.kit.blocks import Drawing
from warledger.kit.maps import contents, ground, lines, symbols
from warledger.kit.maps.layout import MARGIN, Layout, layout_of, touch
from warledger.kit.maps.model import MapMove, MapPlace
from warledger.kit.svg import Box, Svg, bounds, drawing, fitted, placed, tag
from warledger.load.atlas import SYSTEM, Spot
from warledger.replay.base_records import Player
from warledger.replay.campaign import Campaign

_BANNER_HEIGHT = 30
_PHONE_WIDTH, _SMALLEST_NAME, _ENLARGED_NAME = 388, 12, 12.5
"""In pixels. A map that would have smaller names on a phone opens enlarged, and pans."""
_BESIDE_A_PLACE = 70


def draw_map(
    campaign: Campaign,
    places: Sequence[MapPlace],
    title: str,
    moves: Iterable[MapMove] = (),
    *,
    around: Spot | None = None,
    banner: tuple[str, Sequence[Player]] | None = None,
) -> Drawing:
    """Draws places of one grid as hexes, as a graph or as pins, whichever map.yaml says.

    `title` describes the map for screen readers. With `around`, it shows only that place and those
    beside it. `banner` is a line of text for the top, and the players whose colours underline it.
    """
    grid = places[0].spot.grid
    layout = layout_of(campaign, grid)
    shown = [each for each in places if around is None or _is_near(each.spot, around)]
    centres = {each.spot: layout.centres[each.spot] for each in shown}
    left, top, width, height = _close_frame(centres) if around else _frame(layout)
    picture, rows = campaign.atlas.pictures.get(grid), _rows(places)
    body = tag(
        "g",
        ground.map_picture(picture, layout.picture) if picture else None,
        _ground(campaign, places, shown, centres),
        lines.arrows(centres, moves),
        (placed(*centres[p.spot], *contents.contents(p, rows), class_="place") for p in shown),
        placed(left + width / 2, top, _banner(*banner, width - 16)) if banner else None,
        class_=f"war-map {places[0].spot.layout}{' system' * (grid == SYSTEM)}",
    )
    above = _BANNER_HEIGHT if banner else 0
    box = (left, top - above, width, height + above)
    if rows.name_size * _PHONE_WIDTH / width >= _SMALLEST_NAME:
        return Drawing(drawing(title, box, [body]))
    wide, high = (round(each * _ENLARGED_NAME / rows.name_size) for each in box[2:])
    style = f"--readable-width:{wide}px;--readable-height:{high}px"
    return Drawing(drawing(title, box, [body], style=style), zoom=True)


def _is_near(spot: Spot, middle: Spot) -> bool:
    if spot.layout == "hexes":
        return spot is middle or touch(spot, middle)
    return spot is middle or spot in middle.neighbours


def _close_frame(centres: lines.Centres) -> Box:
    """It is narrow enough for three hexes to be read on a phone."""
    left, _, width, _ = bounds(centres.values(), _BESIDE_A_PLACE)
    _, top, _, height = bounds(centres.values(), MARGIN)
    return left, top, width, height


def _frame(layout: Layout) -> Box:
    """The picture, with room for the names of any pins at its edge."""
    corners = []
    for left, top, width, height in (layout.picture, bounds(layout.centres.values(), 62)):
        corners += [(left, top), (left + width, top + height)]
    return bounds(corners, 0)


def _rows(places: Sequence[MapPlace]) -> contents.Rows:
    if places[0].spot.layout == "pins":
        return contents.UNDER_A_PIN
    has_pieces = any(place.pieces for place in places)
    return contents.WITH_PIECES if has_pieces else contents.WITHOUT_PIECES


def _ground(
    campaign: Campaign,
    places: Sequence[MapPlace],
    shown: Sequence[MapPlace],
    centres: lines.Centres,
) -> list[Svg]:
    first = places[0].spot
    key = f"m{[*campaign.atlas.grids].index(first.grid)}"
    # Whether a hex has a frontier depends on who holds the next one, even if that is not shown.
    holders = {place.spot.hex: place.holder for place in places}
    held = {place.holder for place in shown}
    numbers = {player: n for n, player in enumerate(campaign.players) if player in held}
    sorts = dict.fromkeys(ground.terrain_of(place.spot) for place in shown)
    patterns = [ground.hatch(key, player, number) for player, number in numbers.items()]
    patterns += [ground.terrain_pattern(key, sort) for sort in sorts]
    land = (
        placed(
            *centres[p.spot], *ground.land(key, p, numbers[p.holder] if p.holder else 0, holders)
        )
        for p in shown
    )
    layers = [tag("g", land, class_="land"), tag("g", lines.lanes(centres))]
    # A further link between hexes has to cross others, so there it goes on top.
    outlines = (
        placed(*centres[p.spot], ground.outline(p.spot, class_="outlined"))
        for p in shown
        if p.outlined
    )
    ordered = layers if first.layout == "hexes" else reversed(layers)
    return [tag("defs", patterns), *ordered, *outlines]


def _banner(text: str, players: Sequence[Player], width: float) -> Svg:
    share = width / max(len(players), 1)
    bars = (
        tag("rect", x=n * share - width / 2, y=-5, width=share, height=4, color=each.colour)
        for n, each in enumerate(players)
    )
    words = symbols.label(fitted(text, 14, width * 1.3)[0], 0, -11, 14, width, "name")
    return tag("g", bars, words, class_="overhead")
