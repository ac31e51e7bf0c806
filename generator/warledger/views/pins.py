"""The map of a campaign that is not fought over one: its battles, pinned with their winners."""

from collections import defaultdict
from collections.abc import Iterator

from warledger.kit.addresses import address
from warledger.kit.blocks import Section
from warledger.kit.maps.draw import draw_map
from warledger.kit.maps.model import MapPlace, MapSign
from warledger.kit.maps.symbols import map_disc
from warledger.load.atlas import PLACES, Spot
from warledger.load.entries import Entry
from warledger.names import counted, fold
from warledger.views.ledger import Ledger
from warledger.views.words import gist, headline

_MOST_PINS, _GREY = 4, "#55606e"
_CAPTION = "A pin is a battle, with its winner's badge, or ✓ shared, = drawn, × lost."


def battles_by_place(ledger: Ledger) -> dict[Spot, list[Entry]]:
    found = defaultdict(list)
    for entry in (ledger.entry[battle.name] for battle in ledger.campaign.battles):
        if entry["at"]:
            found[ledger.campaign.atlas.spots[fold(entry["at"])]].append(entry)
    return dict(found)


def pinned_maps(ledger: Ledger, battles: dict[Spot, list[Entry]]) -> Iterator[Section]:
    for grid, spots in ledger.campaign.atlas.grids.items():
        places = [_place(ledger, spot, battles.get(spot, [])) for spot in spots]
        drawn = draw_map(ledger.campaign, places, f"{grid}, with its battles")
        yield Section("" if grid == PLACES else grid, drawn._replace(caption=_CAPTION))


def _place(ledger: Ledger, spot: Spot, battles: list[Entry]) -> MapPlace:
    shown = battles[-(_MOST_PINS - 1) :] if len(battles) > _MOST_PINS else battles
    pins = [_pin(ledger, entry) for entry in shown]
    if more := len(battles) - len(shown):
        pins.append(map_disc(f"+{more}", _GREY, counted(more, "earlier battle")))
    return MapPlace(spot, signs=pins, about=counted(len(battles), "battle"), outlined=bool(battles))


def _pin(ledger: Ledger, entry: Entry) -> MapSign:
    battle = ledger.campaign.battles[entry.id]
    players = ledger.winners(battle)
    colour, sign = (players[0].colour, players[0].emblem) if players else (_GREY, "=")
    if len(battle.winners) > 1:
        colour, sign = "#2c7a3f", "✓"
    elif battle.result == "defeat" or (battle.result == "forfeit" and ledger.ruleset.cooperative):
        colour, sign = "#a02419", "×"
    about = f"{headline(ledger, entry)}: {gist(ledger, entry)}"
    return map_disc(sign, colour, about, address(entry))
