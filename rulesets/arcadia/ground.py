"""The losses of a battle on the ground."""

from collections import Counter
from collections.abc import Mapping
from functools import partial

from warledger.api import Limit, Map, Part, Record, Refusal, check_limits, fielded

from . import troops
from .formations import find
from .state import Commander, Force, Region, War

_RULE = "arcadia.battle"


def take_losses(
    war: War, sides: Mapping[Commander, Map], region: Region, size: int
) -> dict[Commander, list[Part]]:
    parts: dict[Commander, list[Part]] = {player: [] for player in sides}
    totals: Counter[Record] = Counter()
    for player, side in sides.items():
        for key in (key for key in ("vp", "renown") if side[key]):
            hint = "Take it out. `winner` says who won."
            war.warn(_RULE, f"`{key}` counts only in space", hint, side.at(key))
        for force, report in fielded(war, side["units"], partial(_force, player)).items():
            with war.attempt():
                lost = _lost(force, report, region)
                totals[player.camp] += lost
                parts[player].append(_part(force, lost))
                troops.suffer(force, lost, _RULE, f"in battle at {region}", report)
    for camp, lost in totals.items():
        advice = "Or correct `points`."
        limit = Limit(_RULE, "points of losses", lost, size, where="in this battle", advice=advice)
        check_limits(war, str(camp), [limit], war.entry.at("sides"))
    return parts


def _force(player: Commander, name: str) -> Force:
    return find(player, name, Force)


def _lost(force: Force, report: Map, region: Region) -> int:
    if force.at is not region:
        message = f"{force} is at {force.at}, not at {region}"
        raise Refusal(_RULE, message, "List only forces that are there.", report)
    whole = force.points if report["fate"] == "destroyed" else 0
    lost, *more = report["lost"] or [whole]
    for_ships = {*report} - {"fate", "lost"} or report["fate"] not in ("ok", "destroyed")
    if for_ships or more or not isinstance(lost, int) or lost < whole:
        message = f"{force} is a force, and its report is the number of points that it lost"
        raise Refusal("core.schema", message, f"Write `{force}: {{lost: 300}}`.", report)
    if lost > force.points:
        message = f"{force} cannot lose {lost} points: it has {force.points}"
        raise Refusal(_RULE, message, f"Write at most {force.points}.", report.at("lost"))
    return lost


def _part(force: Force, lost: int) -> Part:
    remarks = (f"lost {lost} points",) if lost else ()
    if lost == force.points:
        return Part(force, force.points, "destroyed", remarks)
    weak = force.points - lost < force.campaign.settings.smallest_force
    return Part(force, force.points, "left weak" if weak else "ok", remarks)
