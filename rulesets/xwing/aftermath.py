"""What a mission does to a pilot: XP, honours, harm and rest."""

from warledger.api import Die, Map, Refusal, listed, tally, without

from .cards import Damage
from .kills import Kill
from .state import Mission, Pilot, Sortie, Squadron

ATTACK_DIE = Die("attack die", ("blank",) * 2 + ("focus",) * 2 + ("hit",) * 3 + ("crit",))


def deck(squadron: Squadron, trait: str) -> Die:
    """The Pilot or the Ship cards that can be drawn, each as often as the deck has it."""
    catalog = squadron.catalog
    left_out = [catalog.find(name, Damage) for name in squadron.settings.cards_left_out]
    cards = (card for card in catalog.all(Damage) if card.trait == trait and card not in left_out)
    faces = [card.key for card in cards for _ in range(card.copies)]
    if not faces:
        message = f"The damage deck has no {trait.title()} card left to draw"
        raise Refusal("xwing.cards", message, "Shorten `cards_left_out`, or add a card.")
    return Die(f"{trait.title()} card", faces, "xwing.cards")


def debrief(squadron: Squadron, mission: Mission, sortie: Sortie, report: Map) -> None:
    pilot = sortie.pilot
    with squadron.because("xwing.xp", f"{pilot} flew {mission}: {sortie.working}", report):
        pilot.xp += sortie.xp
        pilot.kills += len(sortie.kills)
        pilot.missions += 1
    if sortie.used:
        text = f"{pilot} used up {listed(tally(sortie.used))}"
        with squadron.because("xwing.upgrades", text, report.at("used")):
            pilot.upgrades = without(pilot.upgrades, *sortie.used)
    for kill in sortie.kills:
        if kill.named:
            _honour(squadron, pilot, kill, report)
    if sortie.fate == "limped":
        _limp(squadron, pilot, report)
    elif sortie.fate == "ejected":
        _eject(squadron, pilot, report)


def rest(squadron: Squadron, mission: Mission, pilot: Pilot) -> None:
    text = f"{pilot} sat out {mission}, and is rid of {listed(tally(pilot.harm))}"
    with squadron.because("xwing.rest", text):
        pilot.injuries = pilot.ship_damage = ()


def _honour(squadron: Squadron, pilot: Pilot, kill: Kill, at: Map) -> None:
    rules = squadron.settings
    with squadron.because("xwing.honours", f"{pilot} shot down {kill.name}", at):
        pilot.named_kills += 1
    roll = squadron.dice.roll(
        pilot, "honours", "xwing.honours", ATTACK_DIE, count=rules.honours_dice
    )
    if roll is None:
        return
    won = all(face in rules.honours_faces for face in roll.faces)
    roll.result = f"{'a' if won else 'no'} medal for {kill.name}"
    if won:
        with squadron.because("xwing.honours", f"{pilot} won {roll.result}", at):
            pilot.medals += 1
            pilot.skill = max(pilot.skill, min(pilot.skill + rules.medal_skill, rules.skill_limit))


def _limp(squadron: Squadron, pilot: Pilot, at: Map) -> None:
    roll = squadron.dice.roll(pilot, "limp", "xwing.limp", ATTACK_DIE)
    if roll is None:
        return
    harm = roll.result = squadron.settings.limp_results[roll.faces[0]]
    if harm == "unharmed":
        squadron.note("xwing.limp", f"{pilot} limped away unharmed", pilot, at)
        return
    if injury := _draw(squadron, pilot, "injury", "pilot"):
        with squadron.because("xwing.limp", f"{pilot} limped away injured: {injury}", at):
            pilot.injuries += (injury,)
    if harm == "critical":
        _critical(squadron, pilot, at)


def _critical(squadron: Squadron, pilot: Pilot, at: Map) -> None:
    if damage := _draw(squadron, pilot, "ship_damage", "ship"):
        with squadron.because("xwing.limp", f"{pilot}'s {pilot.ship} is damaged: {damage}", at):
            pilot.ship_damage += (damage,)
    count, limit = pilot.criticals + 1, squadron.settings.retire_at
    with squadron.because("xwing.limp", f"{pilot} took critical result {count} of {limit}", at):
        pilot.criticals = count
    if count >= limit:
        with squadron.because("xwing.retire", f"{pilot} retired after critical result {count}", at):
            pilot.lose("retired")


def _draw(squadron: Squadron, pilot: Pilot, purpose: str, trait: str) -> Damage | None:
    roll = squadron.dice.roll(pilot, purpose, "xwing.cards", deck(squadron, trait))
    return squadron.catalog.find(roll.faces[0], Damage) if roll else None


def _eject(squadron: Squadron, pilot: Pilot, at: Map) -> None:
    lost = f", losing {listed(tally(pilot.upgrades))}," if pilot.upgrades else ""
    text = f"{pilot} ejected{lost} and has a new {pilot.ship}"
    if not (pilot.upgrades or pilot.ship_damage):
        squadron.note("xwing.eject", text, pilot, at)
    with squadron.because("xwing.eject", text, at):
        pilot.upgrades = pilot.ship_damage = ()
    if squadron.settings.eject_resets_pilot:
        with squadron.because("xwing.eject", f"{pilot} is green again after ejecting", at):
            pilot.xp_spent += pilot.xp
            pilot.skill, pilot.xp, pilot.medals, pilot.injuries = pilot.card.skill, 0, 0, ()
