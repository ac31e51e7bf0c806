"""The table, the fixtures, the results and the play-offs."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import partial
from itertools import pairwise

from warledger.api import (
    Cell,
    Chart,
    Drawing,
    Grid,
    Items,
    Link,
    Page,
    Phrase,
    Section,
    Small,
    Snapshots,
    Tag,
    Value,
    address,
    listed,
)

from .bracket import bracket
from .fleet_pages import fleets
from .offers import playable
from .playoffs import finalists, seeding
from .schedule import Fixture, fixed_terms, proposed, round_heading
from .state import Admiral, Game, League, Place

CHARTS: Sequence[Chart[League]] = (
    Chart("The league race", lambda league: {each: each.league_points for each in league.players}),
    Chart("Fleet value", lambda league: {each: each.fleet_value for each in league.players}),
    Chart("Resources", lambda league: {each: each.resources for each in league.players}),
)
_TIE_BREAKS = (
    "points from the games among those level",
    "victory-point difference",
    "victory points scored",
)
_RESULTS = {"won": Tag("W", "good"), "drawn": Tag("D", "warn"), "lost": Tag("L", "bad")}
_GAMES_ON_A_PAGE = 300


def standing(league: League) -> Cell:
    if league.stage == "final":
        one, other = finalists(league, league.seeds)
        return Phrase(one, "and", other, "meet in the final.")
    if league.stage != "league":
        return Phrase(league.seeds, "are in the semi-finals.")
    first, second, *_ = [*league.standings, None, None]
    if not (first and second and league.battles):
        return "No game has been played yet."
    points = Phrase(
        Value(first, "league_points"), "point" + ("s" if first.league_points != 1 else "")
    )
    if lead := first.league_points - second.league_points:
        return Phrase(first, "leads with", points, f", {lead} ahead of", second, ".")
    return Phrase(first, "leads", second, "on a tie-break, with", points, "each.")


def _tie_breaks(places: list[Place]) -> Iterator[Cell]:
    """Why each place is above the next, where they are level on league points."""
    for upper, lower in pairwise(places):
        if upper.merits[0] == lower.merits[0] and (upper.player.played or lower.player.played):
            merits = zip(_TIE_BREAKS, upper.merits[1:], lower.merits[1:], strict=True)
            reasons = (f"{what}, {a:,} to {b:,}" for what, a, b in merits if a != b)
            reason = next(reasons, "the order of listing").replace(" -", " −")
            yield Phrase(upper.player, "is above", lower.player, f"on {reason}.")


def _ordinal(number: int) -> str:
    last = 0 if number // 10 % 10 == 1 else number % 10
    return str(number) + {1: "st", 2: "nd", 3: "rd"}.get(last, "th")


def _table(league: League) -> Section:
    places, rows = league.places, []
    columns = {
        "Pts": "league_points",
        "P": "played",
        "W": "won",
        "D": "drawn",
        "L": "lost",
        "VP ±": "vp_difference",
    }
    for number, (player, _) in enumerate(places, 1):
        left = Tag("left") if player.left < league.today else ""
        who = Phrase(player, left, Small(f"{_ordinal(number)}, {player.faction}"))
        rows.append([who, *(Value(player, name) for name in columns.values())])
    reasons = list(_tie_breaks(places))
    return Section(
        "The league table",
        Grid(["Player", *columns], rows, "No one has joined yet."),
        *([Items(reasons)] if reasons else []),
        rule="gothic.playoffs",
        note="League points, games played, won, drawn and lost, and victory-point difference.",
    )


def _terms(league: League, fixture: Fixture) -> str:
    scenario, points = fixed_terms(league, *fixture)
    return ", ".join(filter(None, (scenario, f"{points:,} points" if points else "")))


def front(league: League, _: League) -> Iterator[Section]:
    if league.stage != "league":
        if len(league.seeds) > 1:
            picture = Drawing(bracket(league, league.seeds), "Numbers in circles are the seeds.")
            yield Section("The play-offs", picture, rule="gothic.playoffs")
        yield _table(league)
        return
    yield _table(league)
    rows = [
        [*each.players, Phrase(each.round, Small(_terms(league, each)))]
        for each in playable(league)
    ]
    yield Section(
        "To play now",
        Grid(["Player", "Against", "Round"], rows, "None until the rosters are in."),
        rule="gothic.schedule",
        note=Phrase("These are proposals. See", Link("all fixtures", "fixtures"), "."),
    )
    seeds = seeding(league, tuple(league.present), league.settings.playoff_places)
    if league.battles and len(seeds) > 1:
        yield Section("If the league ended today", Drawing(bracket(league, seeds)))


def pages(league: League, _: Snapshots) -> Iterator[Page]:
    yield Page("fleets", "The fleets", partial(fleets, league), menu="Fleets")
    rounds = range(1, max(league.settings.rounds, *map(_last_round, league.players)) + 1)
    step = max(2 * _GAMES_ON_A_PAGE // len(league.players), 1)
    spans = {
        f"fixtures-{start + 1}" if start else "fixtures": rounds[start : start + step]
        for start in range(0, len(rounds), step)
    }
    for name, span in spans.items():
        sections = partial(_fixtures, league, span, spans)
        yield Page(name, "Fixtures", sections, menu="Fixtures" if name == "fixtures" else "")
    yield Page("results", "Results", partial(_results, league), menu="Results")


def _last_round(player: Admiral) -> int:
    return player.rounds_played.bit_length() - 1


def _outcome(game: Game) -> Cell:
    if game.outcome == "forfeited":
        loser = Link(f"by {game.enemy_of(game.winner)}", address(game))
        return Phrase(Tag("forfeited"), Small(loser))
    score = Link(":".join(f"{game.vp[each]:,}" for each in game.players), address(game))
    if game.outcome == "drawn":
        return Phrase(Tag("drawn", "warn"), score, Small(game.winners and f"To {game.winner}"))
    return Phrase(
        Tag("won", "good") if game.winner is game.players[0] else Tag("lost", "bad"), score
    )


def _fixtures(league: League, span: range, spans: dict[str, range]) -> Iterator[Section]:
    if len(spans) > 1:
        links = [Link(f"Rounds {each[0]} to {each[-1]}", name) for name, each in spans.items()]
        yield Section("", Items(links))
    found: dict[object, list[tuple[tuple[Admiral, Admiral], Cell]]] = defaultdict(list)
    for game in league.battles:
        if game.round in span or game in league.playoffs:
            found[game.round].append((game.players, _outcome(game)))
    fixtures = [each for each in proposed(league, span[-1]) if each.round in span]
    for fixture in fixtures:
        found[fixture.round].append((fixture.players, Tag("unplayed")))
    for round in (*span, *dict.fromkeys(game.round for game in league.playoffs)):
        rows = [[*pair, result] for pair, result in found[round]]
        playing = {each for pair, _ in found[round] for each in pair}
        idle = [each for each in league.present if each not in playing]
        note = None
        # Who sat out a round that is over depends on who was in the league at the time.
        if idle and any(each.round == round for each in fixtures):
            note = f"{'Bye' if len(idle) == 1 else 'No game'}: {listed(idle)}."
        yield Section(
            round_heading(round),
            Grid(["Player", "Against", "Result"], rows, "No games."),
            note=note,
        )


def _against(league: League, player: Admiral, other: Admiral) -> Cell:
    if player is other:
        return "×"
    lines = []
    for game in league.meetings(player, other):
        score = f"{game.vp[player]}:{game.vp[other]}" if game.vp else "forfeit"
        lines.append(Small(Phrase(_RESULTS[game.result_for(player)], Link(score, address(game)))))
    return Phrase(*lines) if lines else None


def _results(league: League) -> Iterator[Section]:
    players = league.standings
    rows = [[each, *(_against(league, each, other) for other in players)] for each in players]
    note = (
        "League games, as won, drawn or lost by the player of the row, with the victory points. "
        "A dash is a pair who have not met."
    )
    yield Section("", Grid(["", *players], rows), note=note)
