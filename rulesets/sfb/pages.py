"""The campaign's own parts of the front page, and of the pages of sides, flotillas and battles."""

from collections.abc import Iterator, Sequence

from warledger.api import (
    Cell,
    Chart,
    Facts,
    Grid,
    Phrase,
    Player,
    Section,
    Small,
    Sums,
    Tag,
    Tile,
    Tiles,
    Value,
    counted,
    filled,
    tally,
)

from . import bases, cells, chronicle
from .flotillas import spelt
from .orders import reinforcements
from .state import NUMERALS, Fight, Flotilla, Side, Sortie, War
from .turn import leader

CHARTS: Sequence[Chart[War]] = (
    Chart("Zones won", lambda war: {each: each.zones_won for each in war.sides}),
    Chart("Victory points", lambda war: {each: each.vp for each in war.sides}),
    Chart("PFs in service", lambda war: {each: each.strength for each in war.sides}),
)
_RECENT_TURNS = 8


def stage(war: War) -> str:
    turn = f"Turn {war.turn}" + (f" of {war.settings.turns}" if war.settings.turns else "")
    if war.pending:
        return f"{turn}: {counted(len(war.pending), 'battle')} to fight"
    return f"{turn}: orders"


def standing(war: War) -> Cell:
    ahead = leader(war)
    if war.finished:
        return Phrase(war.winner or "No one", "won the campaign.")
    if ahead is None:
        return "The sides are level."
    behind = ahead.enemy
    if ahead.zones_won == behind.zones_won:
        return Phrase(ahead, f"leads on victory points, {ahead.vp:,} to {behind.vp:,}.")
    return Phrase(ahead, f"leads by {counted(ahead.zones_won, 'zone')} to {behind.zones_won}.")


def front(war: War, _: War) -> Iterator[Section]:
    turns = war.turns_played
    yield Section("The five zones", *chronicle.picture(war, turns[-1] if turns else None))
    tiles = [
        Tile(
            each,
            each.players,
            cells.figures(each),
            {"Base": each.base, "Flotillas": each.fleet},
            each,
        )
        for each in war.sides
    ]
    yield Section("The sides", Tiles(tiles))
    title = "The latest turns" if len(turns) > _RECENT_TURNS else "The record"
    yield chronicle.grid(war, title, turns[-_RECENT_TURNS:])


def _tile(flotilla: Flotilla) -> Tile:
    side: Side = flotilla.parent
    facts = {"Battles": Value(flotilla, "battles_fought"), "Won": Value(flotilla, "battles_won")}
    lines = {
        "Commander": flotilla.commander,
        "Now in": flotilla.zone and f"Zone {NUMERALS[flotilla.zone]}",
        "BPV when formed": flotilla.bpv,
        f"{flotilla.status.capitalize()} in": flotilla.lost_in,
    }
    if not flotilla.gone:
        facts = {"PFs": Value(flotilla, "strength")} | facts
    return Tile(flotilla, cells.pfs(side, flotilla.pfs), facts, lines, side, flotilla.gone)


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
    facts = cells.figures(side) | {"PFs lost": Value(side, "pfs_lost")}
    if war.settings.crew_rescue or side.crews_rescued:
        facts["Crews rescued"] = Value(side, "crews_rescued")
    yield Section("", Facts(facts | {"Players": side.players}))
    if not side.roster:
        return
    tiles = [_base(war, side), *map(_tile, side.fleet)]
    if side.pool:
        tiles.append(Tile("The pool", cells.pfs(side, side.pool), owner=side))
    yield Section("Order of battle", Tiles(tiles), rule="sfb.flotilla")
    yield from _due(war, side)
    rows = [[name, t["leader"], t["scout"], [*t["standard"]]] for name, t in side.types.items()]
    yield Section("Types of PF", Grid(["Type", "Leader", "Scout", "Standard"], rows))
    if gone := [_tile(each) for each in side.flotillas if each.gone]:
        yield Section("Former flotillas", Tiles(gone))


def _due(war: War, side: Side) -> Iterator[Section]:
    if side.owed > 0 and not war.finished:
        rows = [[name, spelt(reinforcements(war, side, t))] for name, t in side.types.items()]
        note = Phrase(Value(side, "owed"), "PFs, all of one type: the first, unless ordered.")
        offer = Grid(["Type", "New PFs"], rows)
        yield Section("Reinforcements due", offer, rule="sfb.reinforce", note=note)


def player(war: War, player: Player) -> Iterator[Section]:
    side = war.side(player.side)
    yield Section("", Facts({"Side": cells.marked(side)} | cells.figures(side)))
    tiles = [_tile(each) for each in side.fleet if each.commander is player]
    if side.base_commander is player:
        tiles.insert(0, _base(war, side))
    if tiles:
        yield Section("In command of", Tiles(tiles))
    yield from _due(war, side)


def flotilla(war: War, flotilla: Flotilla) -> Iterator[Section]:
    tile = _tile(flotilla)
    lines = {"Side": cells.marked(flotilla.parent), "Made up of": tile.subtitle, **tile.lines}
    yield Section("", Facts({**tile.facts, **filled(lines)}))


def fight(war: War, fight: Fight) -> Iterator[Section]:
    zone = war.front(fight.turn)[fight.zone - 1]
    where = chronicle.zone_link(zone.number), Small(war.region(zone.number))
    yield Section(
        "", Facts({"Turn": chronicle.turn_link(war, fight.turn), "Where": Phrase(*where)})
    )
    tiles = []
    for each in war.sides:
        mission, won = fight.missions.get(each), each in fight.winners
        verdict = Phrase(Tag("won", "good") if won else Tag("did not win"), fight.levels[each])
        lines = {
            "Played by": fight.played_by.get(each),
            "Mission": mission and Phrase(str(mission), Small(mission.row["task"])),
            "Also present": cells.garrison(zone.forces[each]),
        }
        figures = {"Its figure": fight.score[each], "Against": fight.against[each]}
        tiles.append(Tile(each, verdict, figures, lines, each))
    yield Section("The result", Tiles(tiles), rule="sfb.victory")
    if fight.missions:
        yield Section("With the missions", Sums(fight.score), rule="sfb.missions")
    for each, force in zone.forces.items():
        rows = [
            [Phrase(s.flotilla, Small(s.commander)), cells.pfs(each, s.pfs), _losses(s)]
            for s in force.sorties
        ]
        if rows:
            yield Section(
                f"The flotillas of {each}", Grid(["Flotilla", "Went in with", "Lost"], rows)
            )


def _losses(sortie: Sortie) -> Cell:
    captured = [f"{each} captured" for each in tally(sortie.captured)]
    return [*tally(sortie.lost), *captured] or Tag("none", "good")
