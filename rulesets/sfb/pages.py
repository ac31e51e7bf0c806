"""The campaign's own parts of the front page, and of the pages of sides, flotillas and battles."""

from collections.abc import Iterator

from warledger.api import (
    Cell,
    Facts,
    Grid,
    Part,
    Phrase,
    Player,
    RecordView,
    Section,
    Small,
    Sums,
    Tag,
    Tile,
    Tiles,
    Value,
    chart_of,
    counted,
    map_forms,
    parts_grid,
    record_grid,
    tally,
    turn_stage,
    values,
    who_leads,
)

from . import bases, cells, chronicle
from .flotillas import spelt
from .orders import reinforcements
from .state import NUMERALS, Fight, Flotilla, Side, Sortie, War
from .turn import ahead

CHARTS = (
    chart_of("Zones won", "zones_won", "sides"),
    chart_of("Victory points", "vp", "sides"),
    chart_of("PFs in service", "strength", "sides"),
)
FLOTILLAS = RecordView[Flotilla](
    if_any=(("strength", "PFs"),),
    facts=(("battles_fought", "Battles"), ("battles_won", "Won")),
    lines=("commander", "bpv"),
    more=lambda each: {"Now in": each.zone and f"Zone {NUMERALS[each.zone]}"},
    subtitle=lambda each: cells.pfs(each.parent, each.pfs),
    subtitle_label="Made up of",
)
_SIDES = RecordView[Side](
    facts=cells.FIGURES,
    more=lambda side: {"Base": side.base, "Flotillas": side.fleet},
    subtitle=lambda side: side.players,
)
_RECENT_TURNS = 8


def stage(war: War) -> str:
    return turn_stage(war, war.settings.turns, len(war.pending))


def standing(war: War) -> Cell:
    first, *level = ahead(war)
    if war.finished:
        return "No one won the campaign."
    if level:
        return "The sides are level."
    behind = first.enemy
    if first.zones_won == behind.zones_won:
        return who_leads([first], f"on victory points, {first.vp:,} to {behind.vp:,}")
    return who_leads([first], f"by {counted(first.zones_won, 'zone')} to {behind.zones_won}")


def standings(war: War) -> Iterator[Section]:
    leading = ahead(war)
    sides = sorted(war.sides, key=lambda side: side not in leading)
    grid = record_grid("Side", sides, cells.FIGURES, lambda side: Phrase(side, Small(side.players)))
    yield Section("The sides", grid, rule="sfb.end")


def front(war: War, _: War) -> Iterator[Section]:
    turns = war.turns_played
    yield Section(
        "The five zones", *chronicle.picture(war, turns[-1] if turns else None), *map_forms(war)
    )
    yield from _SIDES.groups({"The sides": war.sides})
    title = "The latest turns" if len(turns) > _RECENT_TURNS else "The record"
    yield chronicle.grid(war, title, turns[-_RECENT_TURNS:])


def _base(war: War, side: Side) -> Tile:
    written = side.first_base
    lines: dict[str, Cell] = {
        "Commander": side.base_commander,
        "In place of": side.floating_map and written["name"],
        "Map": "Floating" if side.floating_map else "Fixed",
        "If destroyed": bases.successor(war, side),
    }
    if not side.floating_map:
        lines |= {"With": tally(written["with"]), "BPV": written["bpv"]}
    where = f"{written['race']}, in zone {NUMERALS[side.base_zone]}"
    return Tile(side.base, where, {"Fighters": Value(side, "fighters")}, lines, side)


def side(war: War, side: Side) -> Iterator[Section]:
    facts = values(side, *cells.FIGURES, "pfs_lost")
    if war.settings.crew_rescue or side.crews_rescued:
        facts |= values(side, "crews_rescued")
    yield Section("", Facts(facts | {"Players": side.players}))
    if not side.roster:
        return
    tiles = [_base(war, side), *map(FLOTILLAS.tile, side.fleet)]
    if side.pool:
        tiles.append(Tile("The pool", cells.pfs(side, side.pool), owner=side))
    yield Section("Order of battle", Tiles(tiles), rule="sfb.flotilla")
    yield from _due(war, side)
    rows = [[name, t["leader"], t["scout"], [*t["standard"]]] for name, t in side.types.items()]
    yield Section("Types of PF", Grid(["Type", "Leader", "Scout", "Standard"], rows))
    yield from FLOTILLAS.groups({"Former flotillas": (f for f in side.flotillas if f.gone)})


def _due(war: War, side: Side) -> Iterator[Section]:
    if side.owed > 0 and not war.finished:
        rows = [[name, spelt(reinforcements(war, side, t))] for name, t in side.types.items()]
        note = Phrase(Value(side, "owed"), "PFs, all of one type: the first, unless ordered.")
        offer = Grid(["Type", "New PFs"], rows)
        yield Section("Reinforcements due", offer, rule="sfb.reinforce", note=note)


def player(war: War, player: Player) -> Iterator[Section]:
    side = war.side(player.side)
    yield Section("", Facts({"Side": Phrase(side.emblem, side)} | values(side, *cells.FIGURES)))
    tiles = [FLOTILLAS.tile(each) for each in side.fleet if each.commander is player]
    if side.base_commander is player:
        tiles.insert(0, _base(war, side))
    if tiles:
        yield Section("In command of", Tiles(tiles))
    yield from _due(war, side)


def fight(war: War, fight: Fight) -> Iterator[Section]:
    zone = war.front(fight.turn)[fight.zone - 1]
    where = cells.zone_link(zone.number), Small(war.region(zone.number))
    yield Section(
        "", Facts({"Turn": chronicle.turn_link(war, fight.turn), "Where": Phrase(*where)})
    )
    tiles = []
    for each in war.sides:
        mission, won = fight.missions.get(each), each in fight.winners
        beaten = Tag("forfeited", "bad") if fight.result == "forfeit" else Tag("did not win")
        verdict = Phrase(Tag("won", "good") if won else beaten, fight.levels.get(each))
        lines = {
            "Played by": fight.played_by.get(each),
            "Mission": mission and Phrase(str(mission), Small(mission.row["task"])),
            "Also present": cells.garrison(zone.forces[each]),
        }
        figures = {"Its figure": fight.score.get(each), "Against": fight.against.get(each)}
        tiles.append(Tile(each, verdict, figures if fight.score else {}, lines, each))
    rule = "sfb.forfeit" if fight.result == "forfeit" else "sfb.victory"
    yield Section("The result", Tiles(tiles), rule=rule)
    if fight.missions:
        yield Section("With the missions", Sums(fight.score), rule="sfb.missions")
    for each, force in zone.forces.items():
        if force.sorties and fight.result != "forfeit":
            grid = parts_grid(map(_part, force.sorties), ("Flotilla", "Went in with", "Lost"))
            yield Section(f"The flotillas of {each}", grid)


def _part(sortie: Sortie) -> Part:
    flotilla, captured = sortie.flotilla, [f"{each} captured" for each in tally(sortie.captured)]
    losses = [*tally(sortie.lost), *captured] or Tag("none", "good")
    return Part(flotilla, cells.pfs(flotilla.parent, sortie.pfs), losses, about=sortie.commander)
