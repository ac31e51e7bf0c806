"""The end of the league, the seeding, and the games that settle the campaign."""

from collections.abc import Iterable, Sequence

from warledger.kit.league.knockout import Tie, knockout
from warledger.kit.league.records import CampaignInLeague, Competitor, CompetitorT, Fixture, Result
from warledger.kit.league.rounds import round_heading
from warledger.kit.league.table import in_the_table, places_of, tables
from warledger.load.entries import Entry
from warledger.names import listed
from warledger.problems import Refusal


def end_league(league: CampaignInLeague, entry: Entry) -> None:
    """The function for an `advance` entry, with which an organiser ends the league."""
    rule = league.format.playoff_rule
    if league.stage != "league":
        raise Refusal(rule, "The league has ended already", what_is_left(league))
    if not league.present:
        raise Refusal(rule, "No player is in the league on this day", "Correct the date.")
    close(league, "The organiser ended the league")


def close(league: CampaignInLeague, how: str) -> None:
    contenders = tuple(league.present)
    seeds = seeding(league, contenders, league.format.playoff_places)
    outcome = "went through" if len(seeds) > 1 else "came first"
    with league.because(league.format.playoff_rule, f"{how}: {listed(seeds)} {outcome}"):
        league.contenders, league.seeds = contenders, seeds
        league.stage = _stage(league)
    if len(seeds) == 1:
        _crown(league, seeds[0])


def reseed(league: CampaignInLeague) -> None:
    """A ruling may reorder the table, which counts until the first play-off is in."""
    if league.stage != "league" and not league.playoffs:
        before, seeds = league.seeds, seeding(league, league.contenders, len(league.seeds))
        with league.because(league.format.playoff_rule, f"The seeds are now {listed(seeds)}"):
            league.seeds = seeds
        if len(seeds) == 1 and seeds != before:
            _crown(league, seeds[0])


def seeding(
    league: CampaignInLeague[CompetitorT], players: Sequence[CompetitorT], places: int
) -> tuple[CompetitorT, ...]:
    """The winners of the divisions come first, then those who were second, and so on."""
    place_in_division = {
        player: place
        for table in tables(league).values()
        for place, player in enumerate(each.player for each in table if each.player in players)
    }
    overall = places_of(league, in_the_table(league))
    ranked = [place.player for place in overall if place.player in place_in_division]
    ranked.sort(key=place_in_division.__getitem__)
    count = max(min(places, len(ranked)), 1)
    if not league.format.playoff_byes:
        count = 2 ** (count.bit_length() - 1)
    return tuple(ranked[:count])


def playoff_of(league: CampaignInLeague, players: Iterable[Competitor | None]) -> Result | None:
    wanted = set(players)
    return next((each for each in league.playoffs if each.verdicts.keys() == wanted), None)


def ties(
    league: CampaignInLeague[CompetitorT], seeds: Sequence[CompetitorT]
) -> list[list[Tie[CompetitorT]]]:
    def winner(one: Competitor, other: Competitor) -> CompetitorT | None:
        result = playoff_of(league, (one, other))
        return playoff_winner(league, result) if result else None

    return knockout(seeds, winner)


def playoff_winner(league: CampaignInLeague[CompetitorT], result: Result) -> CompetitorT:
    """Returns who goes through. A draw goes to the higher score, or else to the higher seed."""
    seeds = [each for each in league.seeds if each in result.verdicts]
    return max(seeds, key=lambda each: (result.verdicts[each] == "won", result.scores.get(each, 0)))


def open_playoffs(league: CampaignInLeague[CompetitorT]) -> list[Fixture[CompetitorT]]:
    """The unplayed ties whose two players are known."""
    return [
        Fixture(name, (one, other))
        for round in ties(league, league.seeds)
        for name, (one, other), winner, _ in round
        if one and other and not winner
    ]


def still_in(league: CampaignInLeague[CompetitorT]) -> list[CompetitorT]:
    """Returns the players who have not left or been knocked out."""
    if league.stage == "league":
        return league.present
    played = (tie for round in ties(league, league.seeds) for tie in round if tie.winner)
    out = {each for tie in played for each in tie.players if each is not tie.winner}
    return [each for each in league.present if each in league.seeds and each not in out]


def league_leader(league: CampaignInLeague[CompetitorT]) -> tuple[CompetitorT, ...]:
    """The `ahead` hook of a league. It returns the highest placed of those who are still in."""
    return seeding(league, still_in(league), 1)


def what_is_left(league: CampaignInLeague) -> str:
    games = (f"the {round} of {a} against {b}" for round, (a, b) in open_playoffs(league))
    return f"Still to play: {listed(games)}."


def _stage(league: CampaignInLeague) -> str:
    due = open_playoffs(league)
    return round_heading(due[0].round).lower() if due else "done"


def record_playoff(league: CampaignInLeague, result: Result) -> None:
    rule, winner = league.format.playoff_rule, playoff_winner(league, result)
    with league.because(rule, f"{winner} won the {result.round}"):
        league.playoffs += (result,)
    if result.round == "final":
        _crown(league, winner)
    elif (stage := _stage(league)) != league.stage:
        players = [each for fixture in open_playoffs(league) for each in fixture.players]
        with league.because(rule, f"{listed(players)} meet in the {stage}"):
            league.stage = stage


def _crown(league: CampaignInLeague, champion: Competitor) -> None:
    with league.because(league.format.playoff_rule, f"{champion} took the campaign"):
        league.stage, league.finished, league.winner = "done", True, champion
