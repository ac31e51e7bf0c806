"""A game: who won it, and what follows from that."""

from collections.abc import Collection, Sequence

from warledger.api import (
    Entry,
    Forfeit,
    Map,
    Refusal,
    Result,
    Round,
    Team,
    listed,
    playoff_winner,
    read_forfeit,
    read_round,
    record_result,
    round_for,
    round_name,
    sides_of,
    teams_of,
)

from .aftermath import aftermath
from .forces import credit, joined, muster
from .income import income_of, pay
from .scenarios import agreed_terms
from .state import Admiral, Game, League

RULE = "gothic.result"
_OF_A_PLAYED_GAME = ("held_field", "hulks", "vp", "units")
Teams = Sequence[Team[Admiral]]


def battle(league: League, entry: Entry) -> None:
    sides = sides_of(entry, league.players)
    teams, round = _two_teams(entry, sides), read_round(league, entry["round"])
    forfeit = read_forfeit(league, entry, teams, RULE, _OF_A_PLAYED_GAME)
    absent, line_up = forfeit.absent if forfeit else (), [each.parties for each in teams]
    fits_the_schedule = False
    with league.attempt():
        round = round_for(league, entry, line_up, absent)
        fits_the_schedule = True
    if round is None:
        return
    if forfeit:
        game = _unplayed(entry, round, teams, forfeit)
    else:
        game = _fought(league, entry, round, teams, sides)
    scores = {each: game.score_of_team(team) for team in teams for each in team.parties if game.vp}
    result = Result.of(
        game, round, line_up, {each: game.result_for(each) for each in sides}, scores
    )
    if game.outcome == "drawn" and fits_the_schedule and isinstance(round, str):
        game.winners = (winner := playoff_winner(league, result),)
        why = "victory points" if len({*game.vp.values()}) > 1 else "the higher place in the table"
        game.summary += f", and {winner} took the {round} on {why}"
    with league.because(RULE, f"{round_name(round)}: {game.summary}"):
        league.battles.add(game)
    for player, force in game.forces.items():
        pay(league, game, player, sides[player])
        if not _is_unlisted(entry, sides[player]):
            aftermath(league, player, force)
    if fits_the_schedule:
        record_result(league, result)


def _two_teams(entry: Entry, sides: dict[Admiral, Map]) -> Teams:
    teams = teams_of(sides)
    if len(teams) != 2:
        message = f"A game has two sides, and this has {len(teams)}"
        hint = "List two players, or give those who played together the same `team`."
        raise Refusal("core.schema", message, hint, entry.at("sides"))
    return teams


def _is_unlisted(entry: Entry, side: Map) -> bool:
    return bool(entry["result_only"]) and not side["units"]


def _holder(league: League, name: str, players: Collection[Admiral]) -> Admiral:
    player = league.player(name)
    if player not in players:
        message = f"`held_field` names {player}, who is not in this game"
        raise Refusal(RULE, message, f"Name {listed(players, 'or')}.", name)
    return player


def _unplayed(entry: Entry, round: Round, teams: Teams, forfeit: Forfeit[Admiral]) -> Game:
    return Game(
        name=entry.id,
        round=round,
        teams=teams,
        winners=forfeit.winners,
        outcome="drawn" if forfeit.drawn else "forfeited",
        result="forfeit",
        summary=forfeit.summary,
    )


def _fought(
    league: League, entry: Entry, round: Round, teams: Teams, sides: dict[Admiral, Map]
) -> Game:
    if entry["draw"]:
        hint = "Take it out. For a game that was not played, name both players under `forfeit`."
        message = "The victory points decide whether a game was drawn, and `draw` does not"
        league.refuse(RULE, message, hint, entry.at("draw"))
    scenario, points = agreed_terms(league, entry, round, [*sides])
    forces = {
        player: {} if _is_unlisted(entry, side) else muster(league, player, side, points)
        for player, side in sides.items()
    }
    for team, enemy in (teams, teams[::-1]):
        if all(sides[each]["vp"] is None for each in team.parties):
            hint = "Write `vp`, even if it is 0. For a game that was not played, write `forfeit`."
            at = sides[team.parties[0]]
            league.refuse("core.schema", f"{team.parties[0]} has no victory points", hint, at)
        # A claim on a unit whose name is wrong would only repeat that fault.
        if all(len(forces[each]) == len(sides[each]["units"]) for each in enemy.parties):
            credit(league, joined(forces, team.parties), joined(forces, enemy.parties))
    game = Game(
        name=entry.id,
        round=round,
        teams=teams,
        outcome="drawn",
        scenario=scenario,
        points=points,
        vp={player: side["vp"] or 0 for player, side in sides.items()},
        forces=forces,
    )
    _decide(game, winning_lead(league, points * max(len(each.parties) for each in teams)))
    with league.attempt():
        if entry["held_field"]:
            game.held_field = _holder(league, entry["held_field"], sides)
    game.income = {player: income_of(league, game, player, entry["hulks"]) for player in sides}
    return game


def winning_lead(league: League, points: int) -> int:
    return points * league.settings.winning_lead_percent // 100 + 1


def _decide(game: Game, lead: int) -> None:
    ahead, behind = sorted(game.teams, key=game.score_of_team, reverse=True)
    more, less = game.score_of_team(ahead), game.score_of_team(behind)
    if more - less >= lead:
        game.winners, game.outcome = ahead.parties, "won"
        game.summary = f"{ahead} beat {behind}, {more:,} to {less:,}"
    else:
        game.result, game.summary = "drawn", f"{ahead} drew with {behind}, {more:,} to {less:,}"
