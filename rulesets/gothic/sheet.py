"""A player's sheet for their next game, to print."""

from collections.abc import Iterator

from warledger.api import (
    BLANK,
    BOX,
    Cell,
    Facts,
    Phrase,
    Section,
    SheetRoll,
    bands,
    blanks,
    boxes,
    force_sheet,
    next_fixtures,
    rolls_sheet,
    round_name,
)

from .crews import skill_effects
from .fleet_pages import HEAVY_DAMAGE, armament
from .income import per_pip
from .offers import briefing
from .state import Admiral, League, Warship


def sheet(league: League, player: Admiral) -> Iterator[Section]:
    facts = blanks("Game", "Against", "Points", "Scenario")
    if fixture := next((each for each in next_fixtures(league) if player in each.players), None):
        enemy = fixture.players[fixture.players[0] is player]
        facts |= {"Game": round_name(fixture.round), "Against": enemy} | briefing(league, fixture)
    yield Section("", Facts(facts))
    fields = ("value", ("leadership", "Ld"))
    yield Section("The force", force_sheet(player.living, fields, about=_about, asks=_asks))
    result = blanks("Victory points", "The enemy's", "Hulks on the table", "Income die")
    yield Section("The result", Facts(result | {"Held the field": BOX}))
    yield rolls_sheet(_rolls(league, player))


def _about(ship: Warship) -> list[Cell]:
    return [
        [ship.description, *armament(ship)],
        ship is ship.parent.flagship and "Flagship",
        ship.heavy_damage and Phrase(HEAVY_DAMAGE, "Starts crippled."),
        ship.rerolls > 0 and f"Re-rolls: {BOX * ship.rerolls}",
        *(f"{skill}: {effect}" for skill, effect in skill_effects(ship).items()),
    ]


def _asks(ship: Warship) -> list[str]:
    if not ship.hull:
        return [f"Escorts lost: {BOX * len(ship.escorts)}", f"Dice for them: {BLANK}"]
    return [
        boxes(("disengaged", "crippled", "hulk", "plasma overload", "warp implosion")),
        f"It crippled {BLANK} and destroyed {BLANK}",
        "Dice: damage ___ experience ___ skill ___",
    ]


def _rolls(league: League, player: Admiral) -> Iterator[SheetRoll]:
    rules = league.settings
    bonuses = {
        "a win": rules.win_income,
        "each hulk if you held the field": rules.hulk_income,
        "a race fought before": rules.old_enemy_income,
        "their costliest vessel destroyed": rules.costliest_income,
        "your flagship destroyed": rules.flagship_income,
    }
    damage, experience = bands(rules.damage_table), bands(rules.experience_table)
    losses = f"If any shows {rules.escort_lost_on} or less, the squadron loses one for good"
    yield SheetRoll("Damage", "d6 for each capital ship", damage, rules.damage_modifiers)
    yield SheetRoll("Losses", "d6 for each escort destroyed", losses)
    yield SheetRoll(
        "Experience", "2d6 for each capital ship left", experience, rules.experience_modifiers
    )
    yield SheetRoll("Skill", "d6, again on one that it has", bands(rules.skill_table, "skill", 1))
    yield SheetRoll("Income", "d6", f"{per_pip(league, player)} Resources a pip", bonuses)
