"""What a crew did to the enemy, and what it learns from that."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from typing import TypeVar

from warledger.api import (
    D6,
    Campaign,
    Map,
    Record,
    Refusal,
    Term,
    Total,
    fold,
    listed,
    roll_on,
    row_for,
)

from .ships import CrewRules, Ship, crew_rules

S = TypeVar("S", bound=Ship)
Deeds = dict[Ship, str]
"""The enemy ships that one ship claims, each as `crippled` or `destroyed`."""
_CLAIMS = {"crippled_enemies": "crippled", "destroyed_enemies": "destroyed"}


def claims(
    campaign: Campaign,
    reports: Mapping[S, Map],
    enemies: Mapping[S, str],
    began_crippled: Collection[Ship],
) -> dict[Ship, Deeds]:
    """One side's claims. `enemies` has each enemy unit as `ok`, `crippled` or `destroyed`."""
    claimed: dict[tuple[Ship, str], Ship] = {}
    deeds: dict[Ship, Deeds] = {}
    for ship, report in reports.items():
        for key, deed in _CLAIMS.items():
            for name in report.get(key, ()):
                with campaign.attempt():
                    enemy = _enemy(name, enemies)
                    first = claimed.setdefault((enemy, deed), ship)
                    if not (ship.hull and enemy.hull):
                        fault = "only capital ships claim and are claimed"
                    elif enemies[enemy] not in (deed, "destroyed"):
                        fault = f"its side reports it as {enemies[enemy]}"
                    elif deed == "crippled" and enemy in began_crippled:
                        fault = "it started the game crippled"
                    elif first is not ship:
                        fault = f"{first} claims that"
                    else:
                        deeds.setdefault(ship, {})[enemy] = deed
                        continue
                    message = f"{ship} cannot claim {enemy} as {deed}: {fault}"
                    hint = "Take the claim out, or correct the report."
                    raise Refusal("gothic.credit", message, hint, name)
    return deeds


def _enemy(name: str, enemies: Collection[S]) -> S:
    owners = list(dict.fromkeys(enemy.parent for enemy in enemies))
    named: Sequence[Record | None] = [owner.units.get(name) for owner in owners]
    if not any(named) and owners:
        named = owners[0].campaign.named(name) or [owners[0].units.find(name, "unit")]
    found = [each for each in enemies if each in named]
    if len(found) == 1:
        return found[0]
    for ship in (each for each in named if isinstance(each, Ship) and each.parent in owners):
        ship.refuse_if_gone(name)
    ships = listed((each.campaign.label(each) for each in enemies if each.hull), "or")
    message = f"{name} does not name one enemy ship that took part"
    raise Refusal("gothic.credit", message, f"The enemy fielded {ships}.", name)


def _modifiers(rules: CrewRules, deeds: Deeds, bonus: int) -> Iterator[Term]:
    for enemy, deed in deeds.items():
        card = enemy.vessels[0].card
        if card.is_cruiser or card.type == "battleship":
            amount = rules.experience_modifiers[
                "cruiser" if card.is_cruiser else f"battleship_{deed}"
            ]
            yield Term(f"{deed} {enemy}", amount, "gothic.experience", enemy)
    if bonus:
        yield Term("the scenario's bonus", bonus, "gothic.experience")


def gain_experience(ship: Ship, deeds: Deeds, report: Map) -> None:
    """The roll of a capital ship that took part and is still on the roster."""
    campaign, rule = ship.campaign, "gothic.experience"
    rules = crew_rules(campaign)
    modifiers = Total(_modifiers(rules, deeds, report["experience_bonus"]))
    row = roll_on(rules.experience_table, ship, "experience", rule, count=2, modifiers=modifiers)
    result = row and row["result"]
    if result == "skill":
        table = [row_for(rules.skill_table, int(face))["skill"] for face in D6.faces]
        # A ruling may have written one in another letter case.
        known = [skill for skill in table if fold(skill) in map(fold, ship.skills)]
        gain_skill(ship, table, known, "gothic.skills", report)
    elif result == "leadership" and ship.leadership >= rules.top_leadership:
        campaign.note(rule, f"{ship} cannot rise above Leadership {ship.leadership}", ship, report)
    elif result == "leadership":
        with campaign.because(rule, f"{ship} rose to Leadership {ship.leadership + 1}", report):
            ship.leadership += 1
    elif result == "reroll":
        with campaign.because(rule, f"{ship} earned a re-roll", report):
            ship.rerolls += 1


def gain_skill(
    ship: Ship, table: Sequence[str], barred: Collection[str], rule: str, at: Map
) -> None:
    if skill := roll_new(ship, table, barred, "skill", rule):
        with ship.campaign.because(rule, f"{ship} gained the skill {skill}", at):
            ship.skills += (skill,)


def roll_new(
    ship: Ship, table: Sequence[str], barred: Collection[str], purpose: str, rule: str
) -> str | None:
    """A d6 on the table, again on what is barred. None if all is, or while the roll is owed."""
    campaign = ship.campaign
    if all(each in barred for each in table):
        campaign.note(rule, f"{ship} could gain no further {purpose} from that table", ship)
    elif roll := campaign.dice.roll(
        ship, purpose, rule, again=lambda r: table[r.total - 1] in barred
    ):
        roll.result = table[roll.total - 1]
        return str(roll.result)
    return None


def skill_effects(ship: Ship) -> dict[str, str]:
    """What each of its skills does at the table."""
    rows = crew_rules(ship.campaign).skill_table
    effects = {fold(row["skill"]): row.get("effect", "") for row in rows}
    return {skill: effects.get(fold(skill), "") for skill in ship.skills}
