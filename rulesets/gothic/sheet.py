"""A player's sheet for their next game, to print."""

from collections.abc import Iterator, Mapping, Sequence

from warledger.api import Cell, Facts, Grid, Phrase, Row, Section, Small, Value

from .crews import skill_effects
from .fleet_pages import HEAVY_DAMAGE, armament
from .income import per_pip
from .offers import briefing, next_fixtures
from .schedule import round_name
from .state import Admiral, League, Warship

_BLANK = "______"


def sheet(league: League, player: Admiral) -> Iterator[Section]:
    facts: dict[str, Cell] = dict.fromkeys(("Game", "Against", "Points", "Scenario"), _BLANK)
    if fixture := next((each for each in next_fixtures(league) if player in each.players), None):
        enemy = fixture.players[fixture.players[0] is player]
        facts |= {"Game": round_name(fixture.round), "Against": enemy} | briefing(league, fixture)
    yield Section("", Facts(facts))
    rows = [_row(league, ship) for ship in player.living]
    yield Section("The force", Grid(["Fielded", "At the end"], rows))
    boxes = {"Victory points": _BLANK, "The enemy's": _BLANK, "Hulks on the table": _BLANK}
    yield Section("The result", Facts(boxes | {"Held the field": "☐", "Income die": _BLANK}))
    yield Section("The rolls afterwards", Grid(["Roll", "What it gives"], _rolls(league, player)))


def _row(league: League, ship: Warship) -> list[Cell]:
    figures = Phrase(Value(ship, "value"), "points, Ld", Value(ship, "leadership"))
    notes: list[Cell] = [[ship.description, figures, *armament(league, ship)]]
    notes += ["Flagship"] if ship is ship.parent.flagship else []
    notes += [Phrase(HEAVY_DAMAGE, "Starts crippled.")] if ship.heavy_damage else []
    notes += [f"Re-rolls: {'☐ ' * ship.rerolls}"] if ship.rerolls > 0 else []
    notes += [f"{skill}: {effect}" for skill, effect in skill_effects(ship).items()]
    if ship.hull:
        fates = ("disengaged", "crippled", "hulk", "plasma overload", "warp implosion")
        end = [" ".join(f"☐\N{NO-BREAK SPACE}{each}" for each in fates)]
        end.append(f"It crippled {_BLANK * 2} and destroyed {_BLANK * 2}")
        end.append("Dice: damage ___ experience ___ skill ___")
    else:
        end = [f"Escorts lost: {'☐ ' * len(ship.escorts)}", f"Dice for them: {_BLANK * 2}"]
    return [Phrase("☐", ship, *map(Small, notes)), Phrase(*map(Small, end))]


def _bands(rows: Sequence[Row], key: str = "result", low: int | None = None) -> str:
    """`0 or less: destroyed; 1: beyond repair; 2–3: heavy damage; 4 or more: fit`."""
    bands = []
    for row in rows:
        high = row.get("up_to")
        if low is None:
            span = "any" if high is None else f"{high} or less"
        else:
            span = f"{low} or more" if high is None else f"{low}–{high}" if low < high else f"{low}"
        bands.append(f"{span}: {row[key].replace('-', ' ')}")
        low = None if high is None else high + 1
    return "; ".join(bands)


def _modifiers(amounts: Mapping[str, int]) -> Small:
    return Small([f"{name.replace('_', ' ')} {amount:+}" for name, amount in amounts.items()])


def _rolls(league: League, player: Admiral) -> list[list[Cell]]:
    rules = league.settings
    bonuses = {
        "a win": rules.win_income,
        "each hulk if you held the field": rules.hulk_income,
        "a race fought before": rules.old_enemy_income,
        "their costliest vessel destroyed": rules.costliest_income,
        "your flagship destroyed": rules.flagship_income,
    }
    return [
        [
            Phrase("Damage", Small("d6 for each capital ship")),
            Phrase(_bands(rules.damage_table), _modifiers(rules.damage_modifiers)),
        ],
        [
            Phrase("Losses", Small("d6 for each escort destroyed")),
            f"If any shows {rules.escort_lost_on} or less, the squadron loses one for good",
        ],
        [
            Phrase("Experience", Small("2d6 for each capital ship left")),
            Phrase(_bands(rules.experience_table), _modifiers(rules.experience_modifiers)),
        ],
        [
            Phrase("Skill", Small("d6, again on one that it has")),
            _bands(rules.skill_table, "skill", low=1),
        ],
        [
            Phrase("Income", Small("d6")),
            Phrase(f"{per_pip(league, player)} Resources a pip", _modifiers(bonuses)),
        ],
    ]
