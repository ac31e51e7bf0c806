"""The map of a campaign that is not fought over one: its battles, pinned with their winners."""

from collections import defaultdict
from collections.abc import Iterator

from warledger.kit.addresses import address, photo_address
from warledger.kit.blocks import Drawing, Section
from warledger.kit.svg import (
    Point,
    Svg,
    bounds,
    drawing,
    fitted,
    hex_centre,
    hex_corners,
    points,
    tag,
)
from warledger.load.atlas import PLACES, Spot, hexes_around
from warledger.load.entries import Entry
from warledger.names import counted, fold
from warledger.replay.parties import members
from warledger.views.ledger import Ledger
from warledger.views.words import gist, headline

_RADIUS, _PINS_IN_A_ROW = 62, 4


def battles_by_place(ledger: Ledger) -> dict[Spot, list[Entry]]:
    found = defaultdict(list)
    for entry in (ledger.entry[battle.name] for battle in ledger.campaign.battles):
        if entry["at"]:
            found[ledger.campaign.atlas.spots[fold(entry["at"])]].append(entry)
    return dict(found)


def pinned_maps(ledger: Ledger, battles: dict[Spot, list[Entry]]) -> Iterator[Section]:
    atlas = ledger.campaign.atlas
    for grid, spots in atlas.grids.items():
        box = bounds(map(_centre, spots), _RADIUS + 8)
        ground = []
        if picture := atlas.pictures.get(grid):
            frame = dict(zip(("x", "y", "width", "height"), map(float, box), strict=True))
            fill = "xMidYMid slice"
            ground = [tag("image", href=photo_address(picture), preserveAspectRatio=fill, **frame)]
        lanes = [
            tag("polyline", points=points([_centre(spot), _centre(other)]), class_="lane")
            for spot in spots
            for other in spot.neighbours
            if spot.hex < other.hex and other.hex not in hexes_around(*spot.hex)
        ]
        places = [_place(ledger, spot, battles.get(spot, [])) for spot in spots]
        svg = drawing(
            f"{grid}, with its battles", box, [tag("g", ground, lanes, places, class_="pins")]
        )
        key = "A pin is a battle, with its winner's badge, or ✓ shared, = drawn, × lost."
        yield Section("" if grid == PLACES else grid, Drawing(svg, key, zoom=box[2] > 480))


def _centre(spot: Spot) -> Point:
    return hex_centre(*spot.hex, _RADIUS)


def _place(ledger: Ledger, spot: Spot, battles: list[Entry]) -> Svg:
    x, y = _centre(spot)
    lines = fitted(spot.name, 12, 1.55 * _RADIUS, 2)
    top = y - (4 if battles else -10) - 14 * (len(lines) - 0.5)
    name = [tag("text", line, x=x, y=top + 14.0 * n) for n, line in enumerate(lines)]
    corners = points(hex_corners((x, y), _RADIUS - 2))
    shape = tag("polygon", points=corners, class_="fought" if battles else None)
    label = f"{spot.name}: {counted(len(battles), 'battle')}"
    place = tag("a", shape, name, href=address(spot), aria_label=label, data_choice=spot.name)
    shown = battles[-(_PINS_IN_A_ROW - 1) :] if len(battles) > _PINS_IN_A_ROW else battles
    more = len(battles) - len(shown)
    left = x - 12.5 * (len(shown) + bool(more) - 1)
    pins = [_pin(ledger, entry, (left + 25 * n, y + 15)) for n, entry in enumerate(shown)]
    rest = tag("text", f"+{more}", x=left + 25 * len(shown), y=y + 19) if more else None
    return tag("g", place, pins, rest)


def _pin(ledger: Ledger, entry: Entry, at: Point) -> Svg:
    winners = ledger.campaign.battles[entry.id].winners
    players = [p for each in winners for p in members(ledger.campaign, each.name)]
    colour, sign = ("#55606e", "=") if not players else (players[0].colour, players[0].emblem)
    if len(winners) > 1:
        colour, sign = "#2c7a3f", "✓"
    elif ledger.campaign.battles[entry.id].result == "defeat":
        colour, sign = "#a02419", "×"
    disc = tag("circle", cx=at[0], cy=at[1], r=11.5, fill=colour)
    text = tag("text", sign, x=at[0], y=at[1] + 4, class_="sign")
    label = f"{headline(ledger, entry)}: {gist(ledger, entry)}"
    return tag("a", tag("title", label), disc, text, href=address(entry), aria_label=label)
