"""Whether a game may be played, and in which round."""

from collections.abc import Container, Iterator

from warledger.kit.league.fixtures import listed_fixtures
from warledger.kit.league.ladder import check_ladder_game
from warledger.kit.league.playoffs import open_playoffs, what_is_left
from warledger.kit.league.progress import move_on
from warledger.kit.league.records import CampaignInLeague, Competitor, Round, Sides
from warledger.kit.league.round_robin import circle
from warledger.kit.league.rounds import read_round
from warledger.load.entries import Entry
from warledger.names import counted, listed
from warledger.problems import Refusal


def round_for(
    league: CampaignInLeague, entry: Entry, sides: Sides, forfeited: Container[object] = ()
) -> Round:
    """Returns the round of a reported game, and refuses the entry if the game may not be played.

    If the entry has no `round`, it is the one in which the game is due.
    """
    players = [each for side in sides for each in side]
    round, at = read_round(league, entry["round"]), entry.at("round")
    _check_attendance(league, entry, players, forfeited)
    if isinstance(round, str):
        # Someone may have left since the last entry, and the last open fixtures with them.
        move_on(league)
    if isinstance(round, str) or (round is None and league.stage != "league"):
        return _playoff_round(league, round, players, at)
    if league.stage != "league":
        raise Refusal(league.format.playoff_rule, "The league has ended", what_is_left(league), at)
    if league.format.pairings != "organiser":
        _check_division(league, players, entry.at("sides"))
    _check_meetings(league, sides, at)
    if league.format.pairings in ("free", "ladder"):
        _check_without_rounds(league, round, players, entry)
        return None
    if league.format.pairings == "swiss":
        round = _swiss_round(league, round, players, at)
    elif league.format.pairings == "organiser":
        round = _listed_round(league, round, players, at)
    elif round is None:
        round = _round_robin_round(league, players, at)
    _check_free(league, round, players, at)
    return round


def _check_attendance(
    league: CampaignInLeague,
    entry: Entry,
    players: list[Competitor],
    forfeited: Container[object],
) -> None:
    day = entry.played.date()
    for player in players:
        if day < player.joined:
            message = f"{player} only joined on {player.joined}"
        elif day > player.left and player not in forfeited:
            message = f"{player} left on {player.left}"
        else:
            continue
        hint = "The game counts. If a date is wrong, correct it here or in campaign.yaml."
        league.warn(league.format.schedule_rule, message, hint, entry.at("date"))


def _playoff_round(
    league: CampaignInLeague, round: str | None, players: list[Competitor], at: object
) -> Round:
    rule = league.format.playoff_rule
    if league.stage == "league":
        hint = "Play the remaining league games, or have an organiser file an `advance`."
        if league.format.playoff_places < 2:
            hint = "It has no play-offs. Leave `round` out."
        raise Refusal(rule, f"There can be no {round} before the league has ended", hint, at)
    for fixture in open_playoffs(league):
        if {*fixture.players} == {*players} and round in (None, fixture.round):
            return fixture.round
    message = f"No {round or 'play-off'} of {players[0]} against {listed(players[1:])} is due"
    raise Refusal(rule, message, what_is_left(league), at)


def _check_division(league: CampaignInLeague, players: list[Competitor], at: object) -> None:
    first = players[0]
    for other in (each for each in players if each.division != first.division):
        message = f"{first} is in the division {first.division}, and {other} in {other.division}"
        raise Refusal(league.format.schedule_rule, message, "Choose another opponent.", at)


def _opponents(sides: Sides) -> Iterator[tuple[Competitor, Competitor]]:
    for place, side in enumerate(sides):
        for later in sides[place + 1 :]:
            yield from ((one, other) for one in side for other in later)


def _check_meetings(league: CampaignInLeague, sides: Sides, at: object) -> None:
    limit = league.format.meetings
    if limit is None:
        return
    for one, other in _opponents(sides):
        if (times := one.games_against(other)) >= limit:
            results = (each for each in league.results if one in each.verdicts)
            games = [each.name for each in results if other in each.opponents_of(one)]
            message = f"{one} and {other} have met {counted(times, 'time')}, which is the limit"
            hint = f"See {listed(games)}. Choose another opponent."
            league.refuse(league.format.schedule_rule, message, hint, at)


def _check_without_rounds(
    league: CampaignInLeague, round: int | None, players: list[Competitor], entry: Entry
) -> None:
    if round is not None:
        message, hint = "This league has no rounds", "Leave `round` out."
        league.refuse(league.format.schedule_rule, message, hint, entry.at("round"))
    if league.format.pairings == "ladder":
        check_ladder_game(league, players, entry.at("sides"))


def _free_rounds(league: CampaignInLeague, players: list[Competitor]) -> list[int]:
    last = league.swiss_round if league.format.pairings == "swiss" else league.format.rounds or 0
    return [n for n in range(1, last + 1) if all(each.is_free_in(n) for each in players)]


def _round_robin_round(league: CampaignInLeague, players: list[Competitor], at: object) -> int:
    """The round in which the circle pairs them comes first, so that no other fixture moves."""
    free = _free_rounds(league, players)
    if not free:
        message = f"There is no round left in which {listed(players)} are free"
        raise Refusal(league.format.schedule_rule, message, "Choose another opponent.", at)
    division = [each for each in league.present if each.division == players[0].division]
    for round in free if len(division) > 1 else ():
        if any({*pair} == {*players} for pair in circle(division, round)):
            return round
    return free[0]


def _swiss_round(
    league: CampaignInLeague, round: int | None, players: list[Competitor], at: object
) -> int:
    current = league.swiss_round
    if (round or 0) > current or not all(each.is_free_in(current) for each in players):
        # The round may have been waiting only for someone who has since left.
        move_on(league)
    if league.stage != "league":
        raise Refusal(league.format.playoff_rule, "The league has ended", what_is_left(league), at)
    if round is not None and round > league.swiss_round:
        message = f"Round {round} has not been drawn, since round {league.swiss_round} is not over"
        hint = "Report its remaining games first. One that will not be played is a `forfeit`."
        raise Refusal(league.format.schedule_rule, message, hint, at)
    return league.swiss_round if round is None else round


def _listed_round(
    league: CampaignInLeague, round: int | None, players: list[Competitor], at: object
) -> int:
    fixtures = (each for each in listed_fixtures(league) if {*each.players} == {*players})
    rounds = [each.round for each in fixtures if isinstance(each.round, int)]
    if round is None and rounds:
        return next((n for n in rounds if players[0].is_free_in(n)), rounds[-1])
    if round is None or round not in rounds:
        message = f"`fixtures` has no game of {listed(players)}"
        message += f" in round {round}" if round else ""
        hint = f"Write the round {listed(rounds, 'or')}." if rounds else "An organiser can add it."
        raise Refusal(league.format.schedule_rule, message, hint, at)
    return round


def _check_free(
    league: CampaignInLeague, round: int, players: list[Competitor], at: object
) -> None:
    rule, last = league.format.schedule_rule, league.format.rounds
    if round < 1 or (last and round > last):
        message = f"There is no round {round}: the league has rounds 1 to {last}"
        raise Refusal(rule, message, "Correct the round.", at)
    for player in (each for each in players if not each.is_free_in(round)):
        games = (each for each in league.results if each.round == round and player in each.verdicts)
        message = f"{player} had a bye in round {round}"
        if game := next(games, None):
            message = f"{player} has a game in round {round} already: {game.name}"
        who = "both" if len(players) == 2 else "all"
        hint = f"Rounds in which {who} are free: {listed(_free_rounds(league, players)[:10])}."
        league.refuse(rule, message, hint, at)
