"""The battle sheet: a side's force in each battle to be fought, with what the report will ask."""

from collections.abc import Iterator

from warledger.api import (
    BLANK,
    BOX,
    Cell,
    Facts,
    Grid,
    Phrase,
    Player,
    Section,
    SheetRoll,
    Small,
    Tile,
    Tiles,
    blanks,
    boxes,
    listed,
    rolls_sheet,
)

from . import cells, missions
from .state import ZONES, Flotilla, Side, War, Zone

_BOXES = blanks("Victory points", "Of those, for forcing off")
_MISSION_BOXES = blanks("Mission card", "Times")


def sheet(war: War, player: Player) -> Iterator[Section]:
    side, rules = war.side(player.side), war.settings
    for zone in war.pending:
        yield _battle(war, side, zone)
    cards = any(missions.are_drawn(war, n) for n in [z.number for z in war.pending] or ZONES)
    if not war.pending:
        asked = {"Turn": war.turn, "Zone": BLANK, **_BOXES, **(_MISSION_BOXES if cards else {})}
        yield Section("The next battle", Facts(asked), _boxes(side.fleet))
    if rules.crew_rescue:
        dice = f"d6 for each destroyed PF. Its crew is rescued on {rules.rescued_up_to} or less."
        yield rolls_sheet([SheetRoll("Crews", dice)], "sfb.crews")
    if cards:
        rows = [
            [rank, Phrase(row["mission"], Small(row["task"])), f"{row['points']:+}"]
            for rank, row in rules.mission_cards.items()
        ]
        suits = listed((missions.SUITS[suit] for suit in rules.mission_suits), "or")
        note = f"For a card of {suits}. Any other is a plain patrol."
        table = Grid(["Card", "Mission", "Points"], rows)
        yield Section("Missions", table, rule="sfb.missions", note=note)


def _battle(war: War, side: Side, zone: Zone) -> Section:
    force, enemy = zone.forces[side], side.enemy
    asked: dict[str, Cell] = {**_BOXES}
    if missions.are_drawn(war, zone.number):
        asked |= _MISSION_BOXES
    if force.base:
        asked["Base"] = boxes(["destroyed"])
    flotillas = _boxes([each.flotilla for each in force.sorties])
    lines = {"Besides its PFs": cells.garrison(force), "Against": cells.force(zone.forces[enemy])}
    scene = Tiles([Tile(war.region(zone.number), lines=lines, owner=side)])
    return Section(f"Turn {war.turn}: {zone}", scene, Facts(asked), flotillas)


def _boxes(flotillas: list[Flotilla]) -> Grid:
    rows = [
        [pf, flotilla, BOX, BOX]
        for flotilla in flotillas
        for pf in flotilla.parent.in_order(flotilla.pfs)
    ]
    return Grid(["PF", "Flotilla", "Lost", "Captured"], rows, "No PFs.")
