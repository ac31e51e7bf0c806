"""What is due next, with the briefing of each battle, and what the forms offer."""

from collections.abc import Iterator
from dataclasses import replace

from warledger.api import Cell, Choice, Choices, Player, Task, Value, counted, lists_for, offered

from . import cells, missions
from .flotillas import DISBAND
from .state import NUMERALS, ZONES, Force, Side, War, Zone
from .turn import TURNS


def agenda(war: War) -> Iterator[Task]:
    for side in (each for each in war.sides if not each.roster):
        draft: dict[str, object] = {"side": side.name, "base": {}, "types": {}, "flotillas": {}}
        yield Task("roster", _present(side), f"File the roster of {side}", draft)
    for task in TURNS.agenda(war):
        side = war.side(task.draft["side"])
        if side.roster:
            due = {"New PFs": Value(side, "owed")} if side.owed else {}
            own = [each for each in side.fleet if [each.commander] == task.players]
            fleet = {"Flotillas": side.fleet} | ({"Under your command": own} if own else {})
            yield replace(task, briefing={"Side": side, **fleet, **due})
    for zone in war.pending:
        sides = {side.name: {"vp": None} for side in war.sides}
        draft = {"turn": war.turn, "zone": zone.number, "sides": sides}
        text = f"Battle for zone {NUMERALS[zone.number]}"
        players = [player for force in zone.forces.values() for player in _commanders(force)]
        yield Task("battle", players, text, draft, briefing=briefing(war, zone))


def _present(side: Side) -> list[Player]:
    return [player for player in side.players if player.present]


def _commanders(force: Force) -> list[Player]:
    """Those whose flotillas or base are there, or else the whole side."""
    named = [each.commander for each in force.sorties]
    named += [force.side.base_commander] if force.base or force.fighters else []
    present = _present(force.side)
    return [player for player in present if player in named] or present


def briefing(war: War, zone: Zone) -> dict[str, Cell]:
    defender = next((side for side, force in zone.forces.items() if force.base), None)
    scenario = "A meeting of patrols"
    if defender:
        ground = "a floating map" if defender.floating_map else "a fixed map"
        scenario = f"{defender.enemy} attacks {defender.base}, on {ground}"
    if missions.are_drawn(war, zone.number):
        scenario += ". Each side may draw a secret mission card"
    forces = {
        f"{side.emblem} {side}, {counted(force.size, 'PF')}": cells.force(force)
        for side, force in zone.forces.items()
    }
    return {
        "Where": war.region(zone.number),
        "Scenario": f"{scenario}.",
        **forces,
        "To win": f"At least {war.settings.win_percent}% of the enemy's victory points.",
    }


def choices(war: War) -> Choices:
    deck = [missions.mission_of(war, card) for card in missions.DECK]
    cards = [Choice(each.card, note=each.row["mission"]) for each in deck]
    found: Choices = {
        "sides": [Choice(side.name, note=side.shown_name) for side in war.sides],
        "races": offered(war.settings.tenders),
        "zones": [Choice(zone, note=war.region(zone)) for zone in ZONES],
        "crew-rescue": int(war.settings.crew_rescue),
    }
    found |= {f"cards/{zone}": cards for zone in ZONES if missions.are_drawn(war, zone)}
    found |= {f"times/{each.card}": 1 for each in deck if each.row["counts"] == "times"}
    for side in war.sides:
        name, fleet = side.name, side.fleet
        pfs = [Choice(pf, note=role) for pf, role in side.roles.items()]
        lists = {
            "players": offered(side.players, note=str),
            "pfs": [*pfs, Choice(DISBAND, note="alone, to send all to the pool")],
        }
        found |= lists_for(side, lists) | {f"base/{name}/{side.base_zone}": 1}
        found |= {f"pfs/{name}/{f.name}": offered(side.in_order(f.pfs)) for f in fleet}
        for zone in war.pending:
            there = (each.flotilla.name for each in zone.forces[side].sorties)
            found[f"present/{name}/{zone.number}"] = offered(there)
    return found
