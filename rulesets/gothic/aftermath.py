"""What becomes of each unit after a game."""

from warledger.api import D6, Term, Total, counted, listed, roll_on, row_for, salvage, without

from .crews import gain_experience
from .state import RESOURCES, Admiral, Force, League, Sortie, Warship

_STRUCK_OFF = ("destroyed", "beyond-repair")
_ENDINGS = {
    "ok": "came through the game",
    "crippled": "ended the game crippled",
    "hulk": "was left a hulk",
    "plasma-overload": "blew up in a plasma overload",
    "warp-implosion": "blew up in a warp implosion",
}


def aftermath(league: League, player: Admiral, force: Force) -> None:
    for ship in player.living:
        if ship.heavy_damage and ship not in force:
            with league.because("gothic.heavy-damage", f"{ship} missed a game, and is fit again"):
                ship.heavy_damage = False
    for ship, sortie in force.items():
        deeds = [f"{deed} {enemy}" for enemy, deed in sortie.deeds.items()]
        lost = sortie.lost and f"had {counted(len(sortie.lost), 'escort')} destroyed"
        text = f"{ship} {listed([*deeds, lost or _ENDINGS[sortie.fate]])}"
        with league.because("gothic.credit" if deeds else "gothic.force", text, sortie.report):
            ship.games += 1
            ship.kills += [*sortie.deeds.values()].count("destroyed")
        if not ship.hull:
            _roll_for_losses(league, ship, sortie)
        elif _survives_damage(league, ship, sortie):
            gain_experience(ship, sortie.deeds, sortie.report)


def _damage_modifiers(league: League, sortie: Sortie) -> Total:
    causes = ["not crippled" if sortie.fate == "ok" else sortie.fate.replace("-", " ")]
    if sortie.report["was_hulk"] and sortie.fate != "hulk":
        causes.insert(0, "hulk")
    if sortie.disengaged:
        causes.append("disengaged")
    amounts = league.settings.damage_modifiers
    return Total([Term(each, amounts[each.replace(" ", "_")], "gothic.damage") for each in causes])


def _survives_damage(league: League, ship: Warship, sortie: Sortie) -> bool:
    """While the roll is owed: whether the ship is sure to stay on the roster."""
    rules, rule, modifiers = league.settings, "gothic.damage", _damage_modifiers(league, sortie)
    row = roll_on(rules.damage_table, ship, "damage", rule, modifiers=modifiers)
    if row is None:
        rows = (row_for(rules.damage_table, int(face) + modifiers) for face in D6.faces)
        return all(each["result"] not in _STRUCK_OFF for each in rows)
    result = sortie.afterwards = row["result"]
    if result in _STRUCK_OFF:
        text = f"{ship} was struck off as {result.replace('-', ' ')}"
        with league.because(rule, text, sortie.report):
            ship.strike_off(result)
        if result == "beyond-repair":
            share = salvage(ship, sortie.value, rules.salvage_percent, rule)
            RESOURCES.earn(ship.parent, [share], sortie.report)
        return False
    damaged = result == "heavy-damage"
    if damaged and ship.heavy_damage:
        league.note(rule, f"{ship} still has heavy damage", ship, sortie.report)
    elif damaged != ship.heavy_damage:
        text = f"{ship} took heavy damage" if damaged else f"{ship} is fit again"
        with league.because(rule, text, sortie.report):
            ship.heavy_damage = damaged
    return True


def _roll_for_losses(league: League, squadron: Warship, sortie: Sortie) -> None:
    rule, gone = "gothic.escorts", None
    for escort in sortie.lost:
        if roll := league.dice.roll(squadron, "losses", rule):
            is_lost = gone is None and roll.total <= league.settings.escort_lost_on
            roll.result = f"{escort} {'lost for good' if is_lost else 'returns'}"
            gone = escort if is_lost else gone
    if gone is None:
        return
    alike = (each for each in squadron.escorts if each.card is gone.card and not each.bought)
    left = without(squadron.escorts, next(alike, gone) if gone.bought else gone)
    sortie.afterwards = "escort-lost" if left else "destroyed"
    text = f"{squadron} lost {'one' if left else 'its last'} {gone} for good"
    with league.because(rule, text, sortie.report):
        squadron.escorts = left
        if left:
            league.list_as_lost(squadron, [gone])
        else:
            squadron.strike_off("destroyed")
