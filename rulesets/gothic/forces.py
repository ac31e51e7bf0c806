"""One side of a battle report, read and checked."""

from collections.abc import Iterable, Mapping

from warledger.api import Limit, Map, Refusal, check_limits

from .crews import claims
from .limits import force_limits, squadrons_needed
from .ships import has_disengaged, lost_escorts
from .state import Admiral, Force, League, Sortie, Warship


def muster(league: League, player: Admiral, side: Map, points: int) -> Force:
    force: Force = {}
    for ship, report in player.fielded(side["units"]).items():
        fate = "ok" if report["fate"] == "disengaged" else report["fate"]
        sortie = force[ship] = Sortie(
            report,
            ship.vessels,
            ship.value,
            began_crippled=ship.heavy_damage,
            fate="crippled" if fate == "ok" and ship.hull and ship.heavy_damage else fate,
            disengaged=has_disengaged(report),
        )
        with league.attempt():
            sortie.lost = lost_escorts(ship, report["lost"], "gothic.escorts", report)
            _check_fate(league, ship, sortie)
    at = side.at("units")
    limits = [*force_limits(league, player, force, points)]
    # With a name wrong, the squadron that seems to be missing may be the one misspelt.
    if len(force) == len(side["units"]):
        has, needs = sum(not ship.hull for ship in force), squadrons_needed(league, player, points)
        limits.append(Limit("gothic.force", "escort squadrons", has, least=needs))
    check_limits(league, f"{player}'s force", limits, at)
    if not side["units"]:
        message = f"This report lists no unit of {player}'s"
        league.warn("gothic.force", message, "List under `units` all that took part.", at)
    return force


def _check_fate(league: League, ship: Warship, sortie: Sortie) -> None:
    report = sortie.report
    if not ship.hull:
        if sortie.fate != "ok" or report["was_hulk"]:
            message = f"{ship} is a squadron, and escorts have no fate but to be lost"
            raise Refusal("gothic.escorts", message, "Write `lost:` and how many.", report)
        if report["experience_bonus"]:
            message = f"{ship} is a squadron, and escorts never improve"
            league.warn("gothic.experience", message, "The bonus is ignored.", report)
    elif sortie.destroyed and sortie.disengaged:
        message = f"{ship} was destroyed in the game, so it cannot have disengaged"
        raise Refusal("gothic.damage", message, "Correct one of the two.", report)
    elif report["was_hulk"] and not sortie.destroyed:
        message = f"{ship} was a hulk, so it cannot have ended the game {sortie.fate}"
        hint = "Give its fate as `hulk`, or as the explosion that followed."
        raise Refusal("gothic.damage", message, hint, report)


def joined(forces: Mapping[Admiral, Force], players: Iterable[Admiral]) -> Force:
    """All that a team fielded."""
    return {ship: sortie for each in players for ship, sortie in forces[each].items()}


def credit(league: League, own: Force, enemy: Force) -> None:
    """Gives each sortie of one side the deeds that it claims."""
    reports = {ship: each.report for ship, each in own.items()}
    fates = {ship: "destroyed" if each.destroyed else each.fate for ship, each in enemy.items()}
    began_crippled = [ship for ship, each in enemy.items() if each.began_crippled]
    deeds = claims(league, reports, fates, began_crippled)
    for ship, sortie in own.items():
        sortie.deeds = deeds.get(ship, sortie.deeds)
