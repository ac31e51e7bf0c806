"""The army list behind a force, and a roster made from a list."""

from collections.abc import Iterable

from warledger.api import ArmyList, Refusal, Unreadable, as_a_name, fold, limits, read_battlescribe

from ..gothic import fleetlists
from .state import Commander, Place, War


def read_list(war: War, name: str | None) -> ArmyList | None:
    """A list is only for show, so one that cannot be read refuses nothing."""
    if name is None:
        return None
    try:
        army = read_battlescribe(war.source.folder.read(name, limits.ARMY_LIST_BYTES), name)
        why = "It is not from BattleScribe or New Recruit"
    except Unreadable as error:
        army, why = None, error.problems[0].message
    if army is None:
        hint = "Put a .ros, .rosz or JSON export in the campaign's folder, and give its path there."
        war.warn("arcadia.force-size", f"The army list {name} is not shown. {why}", hint, name)
    return army


def to_roster(war: War, player: Commander, army: ArmyList) -> dict[str, object]:
    """A Battlefleet Gothic list becomes a fleet, and any other a force."""
    if "gothic" not in fold(army.game):
        force = {"points": army.points, "at": _start(army, war.regions), "list": army.file}
        return {"forces": {as_a_name(army.name, "First Army"): force}}
    if not player.fleet:
        hint = "Add one, such as Imperial Navy."
        raise Refusal("core.schema", f"{player} has no `fleet` in campaign.yaml", hint)
    ships = fleetlists.to_roster(war, player, army)["units"]
    fleet = {"at": _start(army, war.sectors), "ships": ships}
    return {"fleets": {as_a_name(army.name, "First Fleet"): fleet}}


def _start(army: ArmyList, places: Iterable[Place]) -> str:
    free = next((each for each in places if not (each.holder or each.is_impassable)), None)
    if free is None:
        message = "The map has no free place for this list to start in"
        raise Refusal("arcadia.control", message, "Add one to map.yaml.")
    army.notes.append(f"It starts at {free}, the first free {free.noun}. Change `at` as you agree.")
    return free.name
