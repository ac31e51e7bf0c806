"""A battle in space: damage, losses, experience and renown."""

from collections.abc import Mapping
from typing import Literal, NamedTuple

from warledger.api import (
    Limit,
    Map,
    Part,
    Refusal,
    Term,
    Total,
    check_limits,
    counted,
    divided_up,
    filled,
    listed,
    tally,
    terms_of,
)

from ..gothic.cards import Vessel
from ..gothic.crews import Deeds, claims
from ..gothic.ships import Ship, has_disengaged, lost_escorts
from . import experience, fleets
from .state import RENOWN, Commander, Fight, Place, War, Warship, worth

_RULE = "arcadia.battle"
_AFLOAT = ("ok", "disengaged", "crippled")


class Sortie(NamedTuple):
    """What a report says of one unit."""

    ship: Warship
    report: Map
    fate: Literal["ok", "crippled", "destroyed"]
    lost: list[Vessel]
    damage: int


def fight_out(war: War, sides: Mapping[Commander, Map], fight: Fight) -> None:
    sorties: list[Sortie] = []
    for player, side in sides.items():
        for ship, report in player.fielded(side["units"]).items():
            with war.attempt():
                sorties.append(_read(war, ship, report, fight.at))
    deeds: dict[Ship, Deeds] = {}
    for camp in dict.fromkeys(player.camp for player in sides):
        own = {each.ship: each.report for each in sorties if each.ship.parent.camp is camp}
        size = Limit(_RULE, "points", worth(own), fight.points, where="in this battle")
        # A single ship may be worth more than the battle's size.
        if len(own) > 1 or not size.over:
            check_limits(war, str(camp), [size], war.entry.at("sides"), "fields")
        enemies = {each.ship: each.fate for each in sorties if each.ship not in own}
        deeds |= claims(war, own, enemies, [ship for ship in enemies if ship.crippled])
    fight.parts = {p: [_part(s) for s in sorties if s.ship.parent is p] for p in sides}
    fight.renown = {p: Total(_renown(war, p, sides, sorties, fight)) for p in sides}
    for sortie in sorties:
        _come_home(war, sortie, deeds.get(sortie.ship, {}), fight.at)
    for player, renown in fight.renown.items():
        RENOWN.earn(player, renown.terms, sides[player])


def _read(war: War, ship: Warship, report: Map, sector: Place) -> Sortie:
    if not ship.fleet or ship.fleet.at is not sector:
        where = f"at {ship.fleet.at}" if ship.fleet else "in reserve"
        message = f"{ship} is {where}, not at {sector}"
        raise Refusal(_RULE, message, "List only ships that are there.", report)
    with war.attempt():
        experience.check_wish(war, ship, report)
    lost = lost_escorts(ship, report["lost"], _RULE, report.at("lost"))
    if report["fate"] not in _AFLOAT or len(lost) == len(ship.vessels):
        return Sortie(ship, report, "destroyed", [*ship.vessels], ship.damage)
    if ship.hull:
        damage = _damage(war, ship, report)
        return Sortie(ship, report, "crippled" if damage * 2 >= ship.hits else "ok", [], damage)
    crippled = len(lost) * 2 >= len(ship.escorts)
    if report["damage"] or (report["fate"] == "crippled" and not crippled):
        message = f"{ship} is a squadron, which is harmed only by losing escorts"
        raise Refusal(_RULE, message, "Say how many with `lost`. Half of them cripples it.", report)
    return Sortie(ship, report, "crippled" if crippled else "ok", lost, 0)


def _damage(war: War, ship: Warship, report: Map) -> int:
    rule, given, at = "arcadia.repair", report["damage"], report.at("damage")
    least = divided_up(ship.hits, 2) if report["fate"] == "crippled" else 0
    if given is None:
        return max(ship.damage, min(least, ship.hits - 1))
    if given < ship.damage:
        message = f"{ship} began with {ship.damage} damage, and cannot end with {given}"
        war.refuse(rule, message, "Count the old hits too.", at)
    elif given >= ship.hits:
        message = f"{ship} has {ship.hits} hits, and cannot survive {given} damage"
        war.refuse(rule, message, "Lower `damage`, or give it the fate `destroyed`.", at)
    elif given < least:
        message = f"{ship} is crippled, so its damage counts as {least} and not {given}"
        war.warn(rule, message, "Correct `damage` or `fate`.", at)
    return int(max(given, least))


def _part(sortie: Sortie) -> Part:
    ship, report, fate, lost, damage = sortie
    remarks = {
        f"began with {ship.damage} damage": ship.damage,
        f"took {counted(damage - ship.damage, 'hit')}": damage > ship.damage,
        f"lost {listed(tally(lost))}": lost and not ship.hull,
        report["fate"].replace("-", " "): report["fate"] not in (*_AFLOAT, "destroyed"),
        "disengaged": has_disengaged(report),
        f"crippled {listed(report['crippled_enemies'])}": report["crippled_enemies"],
        f"destroyed {listed(report['destroyed_enemies'])}": report["destroyed_enemies"],
    }
    return Part(ship, ship.value, fate, [*filled(remarks)])


def _come_home(war: War, sortie: Sortie, deeds: Deeds, sector: Place) -> None:
    ship, report = sortie.ship, sortie.report
    if sortie.lost:
        fleets.sink(ship, sortie.lost, "arcadia.fleet-battle", f"in battle at {sector}", report)
    if ship.gone:
        return
    harm = f", with {sortie.damage} of {ship.hits} hits lost" if sortie.damage else ""
    with war.because("arcadia.repair", f"{ship} came through at {sector}{harm}", report):
        ship.damage = sortie.damage
        ship.battles_survived += 1
    experience.learn(war, ship, sortie.fate == "crippled", report, deeds)


def _renown(
    war: War, player: Commander, sides: Mapping[Commander, Map], sorties: list[Sortie], fight: Fight
) -> list[Term]:
    rules, side, rule = war.settings, sides[player], "arcadia.renown"
    table, won = rules.renown_for, player in fight.winners
    beaten = bool(fight.winners) and not won
    own = [each.ship for each in sorties if each.ship.parent.camp is player.camp]
    outnumbered = worth(each.ship for each in sorties if each.ship not in own) > worth(own)
    famous = any(each.renown > player.renown for each in sides if each.camp is not player.camp)
    sunk = (s.ship for s in sorties if s.ship.parent is player and s.ship.hull and s.lost)
    amounts = {
        f"Won at {fight.at}": table["win"] * won,
        f"Beaten at {fight.at}": table["defeat"] * beaten,
        f"{side['vp']} victory points": divided_up(side["vp"], rules.vp_per_renown),
        "The opponent had more renown": table["famous_enemy"] * famous,
        "Beat a costlier fleet": table["win_outnumbered"] * (won and outnumbered),
        "Faced a costlier fleet": table["defeat_outnumbered"] * (beaten and outnumbered),
        **{f"Lost {ship}": table["capital_ship_lost"] for ship in sunk},
        "Hulks and sub-plots": side["renown"],
    }
    floor = rules.least_renown - player.renown - sum(amounts.values())
    amounts[f"Renown never falls below {rules.least_renown}"] = max(floor, 0)
    return terms_of(rule, amounts)
