"""What a result does to the league, and when a round or the league is over."""

from warledger.kit.league.fixtures import (
    points_now,
    proposed_fixtures,
    round_robin_goes_on,
    swiss_table,
)
from warledger.kit.league.ladder import climb
from warledger.kit.league.playoffs import close, record_playoff, reseed
from warledger.kit.league.records import CampaignInLeague, Competitor, Result, Rival, by_division
from warledger.load.entries import Entry
from warledger.names import listed

_VERBS = {"won": "beat", "drawn": "drew with", "lost": "lost to", "forfeited": "lost to"}


def record_result(league: CampaignInLeague, result: Result) -> None:
    """Counts a game in the table or the play-offs. Its round must come from `round_for`."""
    format, round = league.format, result.round
    if isinstance(round, str):
        record_playoff(league, result)
        return
    with league.because(format.schedule_rule, f"{listed(result.verdicts)} met"):
        if format.pairings == "swiss" and not league.swiss_table:
            league.swiss_table = points_now(league)
        league.results.add(result)
    for player in result.verdicts:
        _count(league, result, player)
    if format.pairings == "ladder":
        climb(league, result)
    elif round and format.bye_points and format.pairings != "swiss":
        _bye_if_left_over(league, round, result.sides[0][0].division)


def _count(league: CampaignInLeague, result: Result, player: Competitor) -> None:
    format, round, verdict = league.format, result.round, result.verdicts[player]
    points = {
        "won": format.win_points,
        "drawn": format.draw_points,
        "lost": format.loss_points,
        "forfeited": format.forfeit_points,
    }[verdict]
    opponents = result.opponents_of(player)
    with league.because(format.result_rule, _what_happened(result, player, opponents)):
        player.league_points += points
        player.played += 1
        player.last_result = column = "lost" if verdict == "forfeited" else verdict
        setattr(player, column, getattr(player, column) + 1)
        if result.scores:
            player.score_for += result.scores[player]
            player.score_against += result.conceded_by(player)
        if isinstance(round, int):
            player.rounds_played |= 1 << round
        for other in opponents:
            if rival := player.rivals.get(other.name):
                rival.games += 1
                rival.earned += points
            else:
                player.rivals.add(Rival(name=other.name, player=other, games=1, earned=points))


def _what_happened(result: Result, player: Competitor, opponents: list[Competitor]) -> str:
    verdicts, verdict = result.verdicts, result.verdicts[player]
    when = f" in round {result.round}" if result.round else ""
    ahead = [each for each in opponents if verdicts[each] in ("won", "drawn")]
    if verdict != "won" and not ahead:
        return f"{player} {verdict} against {listed(opponents)}{when}"
    by_forfeit = verdict == "forfeited" or all(verdicts[each] == "forfeited" for each in opponents)
    named = listed(opponents if verdict == "won" else ahead)
    how = " by forfeit" if by_forfeit else ""
    if verdict == "drawn" and result.battle.result == "forfeit":
        how = " without playing"
    return f"{player} {_VERBS[verdict]} {named}{how}{when}"


def _bye_if_left_over(league: CampaignInLeague, round: int, division: str) -> None:
    free = [each for each in league.present if each.division == division and each.is_free_in(round)]
    if len(free) == 1:
        _give_bye(league, round, free[0])


def _give_bye(league: CampaignInLeague, round: int, player: Competitor) -> None:
    with league.because(league.format.result_rule, f"{player} had a bye in round {round}"):
        player.league_points += league.format.bye_points
        player.byes += 1
        player.rounds_played |= 1 << round
        league.byes += ((round, player),)


def settle_league(league: CampaignInLeague, entry: Entry) -> None:
    """Ends a round or the league if it is over. Call it from the `settle` hook."""
    if league.ended_by:
        return
    move_on(league)
    if entry.kind == "ruling":
        reseed(league)


def move_on(league: CampaignInLeague) -> None:
    format = league.format
    if league.stage != "league" or not format.rounds:
        return
    players = league.present
    if len(players) < 2:
        return
    if format.pairings == "swiss":
        _next_swiss_round(league)
        is_over = league.swiss_round > format.rounds
    elif format.pairings == "organiser":
        all_listed = any(line["round"] == format.rounds for line in format.fixtures)
        is_over = all_listed and not any(proposed_fixtures(league))
    else:
        is_over = not round_robin_goes_on(league, players)
    if is_over:
        close(league, "The league ended, with no game left to play")


def _next_swiss_round(league: CampaignInLeague) -> None:
    """Whoever is left over has the bye, so no state depends on the pairings that were proposed."""
    round = league.swiss_round
    free = [each for each in swiss_table(league) if each.is_free_in(round) and each.present]
    if not league.swiss_table or len(by_division(free)) < len(free):
        return
    for player in free:
        _give_bye(league, round, player)
    with league.because(league.format.schedule_rule, f"Round {round} ended"):
        league.swiss_round, league.swiss_table = round + 1, points_now(league)
