"""What can be played now, and what the forms for a roster and a game offer."""

from collections.abc import Iterator

from warledger.api import (
    Cell,
    Choice,
    Choices,
    Fixture,
    Phrase,
    Small,
    Task,
    lists_for,
    next_fixtures,
    offered,
    orders_task,
    rosters_owed,
    round_name,
    still_in,
)

from .battle import winning_lead
from .choices import priced, ship_choices
from .income import per_pip
from .limits import squadrons_needed
from .scenarios import fixed_terms
from .ships import classes_for
from .state import Admiral, League

_MOST_RIVALS = 7
"""How many other fleets a form lists ships from, for claims. The next opponent comes first."""


def playable(league: League) -> list[Fixture[Admiral]]:
    return [each for each in next_fixtures(league) if all(p.roster for p in each.players)]


def briefing(league: League, fixture: Fixture[Admiral]) -> dict[str, Cell]:
    terms = fixed_terms(league, *fixture)
    points = terms.points or league.settings.game_points
    found: dict[str, Cell] = {
        "Points": points if terms.points else Phrase(points, Small("or as agreed")),
        "Scenario": terms.scenario or "As agreed",
        "Lead needed to win": winning_lead(league, points),
    }
    if damaged := [ship for each in fixture.players for ship in each.living if ship.heavy_damage]:
        found["Crippled if fielded"] = damaged
    return found | {f"{each}'s income": f"d6 × {per_pip(league, each)}" for each in fixture.players}


def _draft(league: League, fixture: Fixture[Admiral]) -> dict[str, object]:
    draft: dict[str, object] = {"round": fixture.round}
    if absent := [each for each in fixture.players if not each.present]:
        names = absent[0].name if len(absent) == 1 else [each.name for each in absent]
        return draft | {"forfeit": names, "sides": {p.name: {} for p in fixture.players}}
    terms = fixed_terms(league, *fixture)
    if terms.scenario:
        draft["scenario"] = terms.scenario
    points = terms.points or league.settings.game_points
    sides = {
        each.name: {"vp": None, "units": dict.fromkeys(_likely_force(league, each, points), "ok")}
        for each in fixture.players
    }
    return draft | {"points": points, "sides": sides}


def _likely_force(league: League, player: Admiral, points: int) -> list[str]:
    """The squadrons that the game needs, then the fit units that the points still allow."""
    chosen = player.squadrons[: squadrons_needed(league, player, points)]
    for ship in (each for each in player.living if each not in chosen and not each.heavy_damage):
        if ship.value + sum(each.value for each in chosen) <= points:
            chosen.append(ship)
    return [ship.name for ship in player.living if ship in chosen]


def agenda(league: League) -> Iterator[Task]:
    yield from rosters_owed(league, flagship=None, units={}, reserves=[])
    fixtures = playable(league) if league.stage == "league" else next_fixtures(league)
    for fixture in fixtures:
        draft = _draft(league, fixture)
        how = f"at {draft['points']:,} points" if "points" in draft else "by forfeit"
        yield Task(
            "battle",
            [each for each in fixture.players if each.present] or fixture.players,
            f"{round_name(fixture.round)}, {how}",
            draft,
            owed=fixture.round == fixtures[0].round,
            briefing=briefing(league, fixture),
        )
    for player in (each for each in still_in(league) if each.roster):
        yield orders_task(player, f"Call up or buy, with {player.resources:,} Resources")
    if league.stage == "league" and league.battles:
        yield Task("advance", [], "End the league early", {}, owed=False)


def choices(league: League) -> Choices:
    rules, present, fixtures = league.settings, league.present, next_fixtures(league)
    rounds = range(1, rules.rounds + 1) if league.stage == "league" else [f.round for f in fixtures]
    found: Choices = {"rounds": offered(rounds)}
    for player in league.players:
        opponents = [each for f in fixtures if player in f.players for each in f.players]
        rivals = [each for each in dict.fromkeys(opponents + present) if each is not player]
        enemies = (ship for each in rivals[:_MOST_RIVALS] for ship in each.living)
        classes = classes_for(player)
        lists = {
            "reserve-classes": priced(c for c in classes if c.type in rules.reserve_types),
            "units": [Choice(ship.name, ship.value, ship.description) for ship in player.living],
        }
        found |= ship_choices(player, player.living, enemies) | lists_for(player, lists)
    return found
