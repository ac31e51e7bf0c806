"""The games that are proposed for what is left of a league."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from itertools import combinations

from warledger.kit.league.ladder import open_challenges
from warledger.kit.league.playoffs import open_playoffs
from warledger.kit.league.records import (
    CampaignInLeague,
    Competitor,
    CompetitorT,
    Fixture,
    by_division,
)
from warledger.kit.league.round_robin import RoundRobin
from warledger.kit.league.swiss import Entrant, swiss_pairs
from warledger.kit.league.table import places_of


def proposed_fixtures(league: CampaignInLeague[CompetitorT]) -> Iterator[Fixture[CompetitorT]]:
    """Yields the league games that are proposed, round by round. They can all be played."""
    if league.stage != "league":
        return
    match league.format.pairings:
        case "round-robin":
            yield from _round_robin(league)
        case "swiss":
            yield from _swiss(league)
        case "ladder":
            yield from open_challenges(league)
        case "organiser":
            yield from (each for each in listed_fixtures(league) if _can_be_played(each))


def next_fixtures(league: CampaignInLeague[CompetitorT]) -> list[Fixture[CompetitorT]]:
    """Returns the fixtures that are the next game of any of their players, play-offs included."""
    if league.stage != "league":
        return open_playoffs(league)
    rounds, found = league.format.rounds, []
    waiting = {each for each in league.present if each.rounds_played.bit_count() != rounds}
    for fixture in proposed_fixtures(league):
        if not waiting.isdisjoint(fixture.players):
            found.append(fixture)
            waiting -= {*fixture.players}
        if not waiting:
            break
    return found


def league_stage(league: CampaignInLeague) -> str:
    """The `stage` hook of a league, which gives words such as `Round 2 of 6`."""
    rounds = league.format.rounds
    if league.stage != "league":
        return f"The {league.stage}"
    if league.format.pairings == "ladder":
        return "The ladder"
    first = next(proposed_fixtures(league), None)
    if first is None:
        return "The league"
    return f"Round {first.round} of {rounds}" if rounds else f"Round {first.round}"


def _free(players: list[CompetitorT], round: int) -> list[CompetitorT]:
    return [each for each in players if each.is_free_in(round)]


def _round_robin(league: CampaignInLeague[CompetitorT]) -> Iterator[Fixture[CompetitorT]]:
    format, divisions = league.format, by_division(league.present).values()
    plans = [RoundRobin(each, format.meetings or 1, Competitor.games_against) for each in divisions]
    for round in range(1, (format.rounds or 0) + 1):
        for players, plan in zip(divisions, plans, strict=True):
            yield from (Fixture(round, pair) for pair in plan.plan(round, _free(players, round)))


def round_robin_goes_on(league: CampaignInLeague, players: list[Competitor]) -> bool:
    """Whether any round has two players who could still meet in it."""
    format = league.format
    # The last round is the likeliest to be open, so this seldom looks at more than one pair.
    return any(
        one.games_against(other) < (format.meetings or 1)
        for round in range(format.rounds or 0, 0, -1)
        for division in by_division(_free(players, round)).values()
        for one, other in combinations(division, 2)
    )


def swiss_table(league: CampaignInLeague[CompetitorT]) -> dict[CompetitorT, int]:
    """Those who are drawn in this round. Until the league's first game, anyone may still join."""
    return dict(league.swiss_table) or points_now(league)


def points_now(league: CampaignInLeague[CompetitorT]) -> dict[CompetitorT, int]:
    return {player: player.league_points for player, _ in places_of(league, league.present)}


def _swiss(league: CampaignInLeague[CompetitorT]) -> Iterator[Fixture[CompetitorT]]:
    round, points = league.swiss_round, swiss_table(league)
    met: dict[Competitor, list[Competitor]] = defaultdict(list)
    for result in (each for each in league.results if each.round != round):
        for player in result.verdicts:
            met[player] += result.opponents_of(player)
    byes = Counter(player for _, player in league.byes)
    for players in by_division(points).values():
        place: dict[Competitor, int] = {player: n for n, player in enumerate(players)}
        table = tuple(
            Entrant(points[each], byes[each], tuple(place[o] for o in met[each] if o in place))
            for each in players
        )
        free = {place[each] for each in _free(players, round) if each.present}
        # The draw stands for all but those whose opponent has left or has played someone else.
        pairs = [pair for pair in swiss_pairs(table, (*place.values(),)) if free.issuperset(pair)]
        rest = free.difference(*pairs)
        pairs += swiss_pairs(table, tuple(sorted(rest)))
        yield from (Fixture(round, (players[a], players[b])) for a, b in sorted(pairs))


def listed_fixtures(league: CampaignInLeague[CompetitorT]) -> Iterator[Fixture[CompetitorT]]:
    for line in sorted(league.format.fixtures, key=lambda line: line["round"]):
        yield Fixture(line["round"], tuple(map(league.player, line["players"])))


def _can_be_played(fixture: Fixture) -> bool:
    round = fixture.round
    assert isinstance(round, int)
    return all(each.is_free_in(round) and each.present for each in fixture.players)
