"""The pages of fixtures and results."""

from collections import defaultdict
from collections.abc import Iterator
from functools import partial

from warledger.kit.addresses import address
from warledger.kit.blocks import (
    Cell,
    Grid,
    Items,
    Link,
    Page,
    Phrase,
    Section,
    Small,
    Tag,
    together,
)
from warledger.kit.league.dates import fixed_days, play_by
from warledger.kit.league.fixtures import proposed_fixtures
from warledger.kit.league.playoffs import open_playoffs, playoff_winner
from warledger.kit.league.records import (
    CampaignInLeague,
    Competitor,
    Fixture,
    Result,
    Round,
    by_division,
)
from warledger.kit.league.rounds import round_heading
from warledger.kit.league.table import standings
from warledger.names import listed
from warledger.replay.calendar import calendar_of

_LETTERS = {
    "won": Tag("W", "good"),
    "drawn": Tag("D", "warn"),
    "lost": Tag("L", "bad"),
    "forfeited": Tag("L", "bad"),
}
_GAMES_ON_A_PAGE = 300
_GAMES_IN_A_CELL = 6


def league_pages(league: CampaignInLeague) -> Iterator[Page]:
    """Yields the pages `results` and, where there are rounds, `fixtures`."""
    format = league.format
    if format.pairings not in ("free", "ladder"):
        rounds = range(1, _last_round(league) + 1)
        step = max(2 * _GAMES_ON_A_PAGE // len(league.players), 1)
        spans = {
            f"fixtures-{start + 1}" if start else "fixtures": rounds[start : start + step]
            for start in range(0, len(rounds), step)
        }
        for name, span in spans.items():
            sections = partial(_fixtures, league, span, spans)
            yield Page(name, "Fixtures", sections, menu="Fixtures" if name == "fixtures" else "")
    yield Page("results", "Results", partial(_results, league), menu="Results")


def _last_round(league: CampaignInLeague) -> int:
    played = (each.rounds_played.bit_length() - 1 for each in league.players)
    listed = (line["round"] for line in league.format.fixtures)
    return max(league.format.rounds or 1, *played, *listed)


def _fixtures(league: CampaignInLeague, span: range, spans: dict[str, range]) -> Iterator[Section]:
    if len(spans) > 1:
        links = [Link(f"Rounds {each[0]} to {each[-1]}", name) for name, each in spans.items()]
        yield Section("", Items(links))
    results: dict[Round, list[Result]] = defaultdict(list)
    for result in (*league.results, *league.playoffs):
        results[result.round].append(result)
    unplayed: dict[Round, list[Fixture]] = defaultdict(list)
    for fixture in proposed_fixtures(league) if league.stage == "league" else open_playoffs(league):
        if isinstance(fixture.round, int) and fixture.round > span[-1]:
            break
        unplayed[fixture.round].append(fixture)
    playoffs = (each for each in results | unplayed if isinstance(each, str))
    for round in (*span, *playoffs):
        yield _round(league, round, results[round], unplayed[round])


def _round(
    league: CampaignInLeague, round: Round, results: list[Result], unplayed: list[Fixture]
) -> Section:
    rows = [
        [
            together(each.sides[0]),
            together(each.opponents_of(each.sides[0][0])),
            _outcome(league, each),
        ]
        for each in results
    ]
    fixed = fixed_days(league)
    for each in unplayed:
        state = Phrase(Tag("unplayed"), Small(f"by {fixed[each]}") if each in fixed else "")
        rows.append([each.players[0], together(each.players[1:]), state])
    idle = [player for number, player in league.byes if number == round]
    # Who sat out a round that is over depends on who was in the league at the time.
    if unplayed and isinstance(round, int):
        due = {each for fixture in unplayed for each in fixture.players}
        idle += [each for each in league.present if each.is_free_in(round) and each not in due]
    note = None
    if idle:
        note = f"{'Bye' if len(idle) == len(by_division(idle)) else 'No game'}: {listed(idle)}."
    is_to_come = league.format.pairings != "round-robin" and league.stage == "league"
    empty = "Not drawn yet." if is_to_come else "No games."
    if (unplayed or not results) and (last := play_by(calendar_of(league), round)):
        note = f"To be played by {last}. {note or ''}".strip()
    return Section(
        round_heading(round), Grid(["Player", "Against", "Result"], rows, empty), note=note
    )


def _outcome(league: CampaignInLeague, result: Result) -> Cell:
    """The result for the first side."""
    page, verdicts = address(result.battle), result.verdicts
    if forfeited := [each for each in verdicts if verdicts[each] == "forfeited"]:
        return Phrase(Tag("forfeited"), Small(Link(f"by {listed(forfeited)}", page)))
    scores = [f"{result.scores[side[0]]:,}" for side in result.sides if result.scores]
    verdict = verdicts[result.sides[0][0]]
    parts: list[Cell] = [
        Tag(verdict, _LETTERS[verdict].tone),
        Link(":".join(scores) or _unscored(result), page),
    ]
    if verdict == "drawn" and isinstance(result.round, str):
        parts.append(Small(f"To {playoff_winner(league, result)}"))
    return Phrase(*parts)


def _unscored(result: Result) -> str:
    if result.battle.result != "forfeit":
        return "report"
    return "forfeit" if "forfeited" in result.verdicts.values() else "not played"


def _results(league: CampaignInLeague) -> Iterator[Section]:
    games: dict[tuple[Competitor, Competitor], list[Result]] = defaultdict(list)
    for result in league.results:
        for player in result.verdicts:
            for other in result.opponents_of(player):
                games[player, other].append(result)
    note = (
        "League games, as won, drawn or lost by the player of the row, with any score. "
        "A dash is a pair who have not met."
    )
    for division, players in (by_division(standings(league)) or {"": []}).items():
        rows = [
            [each, *(_against(each, other, games.get((each, other), [])) for other in players)]
            for each in players
        ]
        yield Section(division, Grid(["", *players], rows), note=note)


def _against(player: Competitor, other: Competitor, results: list[Result]) -> Cell:
    if player is other:
        return "×"
    lines = []
    if len(results) > _GAMES_IN_A_CELL:
        lines.append(Small(f"{len(results) - _GAMES_IN_A_CELL:,} earlier, then"))
    for result in results[-_GAMES_IN_A_CELL:]:
        text = _unscored(result)
        if result.scores:
            text = f"{result.scores[player]}:{result.scores[other]}"
        letter = _LETTERS[result.verdicts[player]]
        lines.append(Small(Phrase(letter, Link(text, address(result.battle)))))
    return Phrase(*lines) if lines else None
