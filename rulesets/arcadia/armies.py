"""The army list behind a force, and a roster made from a list."""

import re
from collections.abc import Iterable

from warledger.api import (
    ArmyList,
    Refusal,
    Unreadable,
    as_a_name,
    fold,
    limits,
    read_40k_app,
)

from ..gothic import fleetlists, listed_ships
from .state import Commander, Place, War

READERS = (listed_ships.read, read_40k_app)


def read_list(war: War, name: str | None) -> ArmyList | None:
    """A list is only for show, so one that cannot be read refuses nothing."""
    if name is None:
        return None
    try:
        data = war.source.folder.read(name, limits.ARMY_LIST_BYTES)
        army = next(filter(None, (read(data, name, war.catalog) for read in READERS)), None)
        why = "It is not from BattleScribe, New Recruit or the Warhammer 40,000 app"
    except Unreadable as error:
        army, why = None, error.problems[0].message
    if army is None:
        hint = "Put the export in the campaign's folder, and give its path there."
        war.warn("arcadia.force-size", f"The army list {name} is not shown. {why}", hint, name)
    else:
        army.notes += [f"{each.message}." for each in army.errors]
    return army


def to_roster(war: War, player: Commander, army: ArmyList) -> dict[str, object]:
    """A Battlefleet Gothic list becomes a fleet, and any other a force."""
    if "gothic" not in fold(army.game):
        return {"forces": {as_a_name(army.name, "First Army"): _force(war, army)}}
    if not player.fleet:
        hint = "Add one, such as Imperial Navy."
        raise Refusal("core.schema", f"{player} has no `fleet` in campaign.yaml", hint)
    ships = fleetlists.to_roster(war, player, army)["units"]
    fleet = {"at": _start(army, war.sectors), "ships": ships}
    return {"fleets": {as_a_name(army.name, "First Fleet"): fleet}}


def _force(war: War, army: ArmyList) -> dict[str, object]:
    if (cost := army.units[0].details.get("cost", "points")) != "points":
        message = f"This list for {army.game or 'another game'} is priced in {cost}, not in points"
        raise Refusal("core.schema", message, "Export a Warhammer 40,000 list with its points.")
    if army.game and not re.search("(?i)40[ ,.]?(000|k)", army.game):
        army.note(f"This list is for {army.game}, and not for Warhammer 40,000.")
    force: dict[str, object] = {"points": army.points, "at": _start(army, war.regions)}
    return force | {"list": army.file} if army.file else force


def _start(army: ArmyList, places: Iterable[Place]) -> str:
    free = next((each for each in places if not (each.holder or each.is_impassable)), None)
    if free is None:
        message = "The map has no free place for this list to start in"
        raise Refusal("arcadia.control", message, "Add one to map.yaml.")
    army.notes.append(f"It starts at {free}, the first free {free.noun}. Change `at` as you agree.")
    return free.name
