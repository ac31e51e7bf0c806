"""What the front page shows of a league: who leads, the table, the next games and the play-offs."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import pairwise
from typing import Any

from warledger.kit.blocks import (
    Cell,
    Drawing,
    Facts,
    Grid,
    Items,
    Link,
    Phrase,
    Section,
    Small,
    Tag,
    Value,
    filled,
    together,
)
from warledger.kit.league.bracket import bracket
from warledger.kit.league.playoffs import open_playoffs, seeding, still_in
from warledger.kit.league.records import CampaignInLeague, Competitor, Fixture
from warledger.kit.league.table import Place, tables, tie_break
from warledger.kit.showing import values

_COLUMNS = {"Pts": "league_points", "P": "played", "W": "won", "D": "drawn", "L": "lost"}
_SCORES = ("score_for", "score_against", "score_difference")
_PLACES_THAT_FIT = 4
"""A larger bracket is too wide for a phone, so it pans and zooms."""


def league_standing(league: CampaignInLeague) -> Cell:
    """The `standing` hook of a league."""
    if league.stage == "final" and (due := open_playoffs(league)):
        return Phrase(together(due[0].players), "meet in the final.")
    if league.stage != "league":
        return Phrase(together(still_in(league)), "are in the play-offs.")
    divisions = {name: [p.player for p in places] for name, places in tables(league).items()}
    if not league.results or max(map(len, divisions.values())) < 2:
        return "No game has been played yet."
    if len(divisions) > 1:
        leaders = [Phrase(players[0], f"leads {name}") for name, players in divisions.items()]
        return Phrase(together(leaders), ".")
    ((first, second, *_),) = divisions.values()
    if league.format.pairings == "ladder":
        return Phrase(first, "is at the top of the ladder, above", second, ".")
    points = Phrase(
        Value(first, "league_points"), "points" if first.league_points != 1 else "point"
    )
    if lead := first.league_points - second.league_points:
        return Phrase(first, "leads with", points, f", {lead} ahead of", second, ".")
    return Phrase(first, "leads", second, "on a tie-break, with", points, "each.")


def league_standings(league: CampaignInLeague) -> list[Section]:
    """The `standings` hook of a league: its tables, under the play-offs once those have begun."""
    has_playoffs = league.stage != "league" and len(league.seeds) > 1
    playoffs = [_bracket(league, "The play-offs", league.seeds)] if has_playoffs else []
    return [*playoffs, *_tables(league)]


def league_sections(
    league: CampaignInLeague, to_play: Mapping[Fixture[Any], str], empty: str = "None."
) -> Iterator[Section]:
    """Yields the table, the games to play now and the play-offs, for the front page.

    `to_play` gives each of those games a remark, and `empty` is shown if there are none.
    """
    format = league.format
    yield from league_standings(league)
    if league.stage != "league" or league.finished:
        return
    if format.pairings == "ladder":
        grid = Grid(["Challenger", "Against"], [each.players for each in to_play], empty)
        yield Section("Open challenges", grid, rule=format.schedule_rule)
    elif format.pairings != "free":
        rows = [
            [players[0], together(players[1:]), Phrase(round, Small(remark))]
            for (round, players), remark in to_play.items()
        ]
        proposals = "" if format.pairings == "organiser" else "These are proposals. "
        yield Section(
            "To play now",
            Grid(["Player", "Against", "Round"], rows, empty),
            rule=format.schedule_rule,
            note=Phrase(f"{proposals}See", Link("all fixtures", "fixtures"), "."),
        )
    seeds = seeding(league, league.present, format.playoff_places)
    if league.results and len(seeds) > 1:
        yield _bracket(league, "If the league ended today", seeds)


def record_in_league(player: Competitor) -> Section:
    """A player's numbers in the table, for their page."""
    names = [*_COLUMNS.values(), *(_SCORES if player.score_for or player.score_against else ())]
    facts = filled({"Division": player.division}) | values(player, *names)
    return Section("In the league", Facts(facts), rule=player.campaign.format.result_rule)


def _bracket(league: CampaignInLeague, title: str, seeds: Sequence[Competitor]) -> Section:
    caption = "Numbers in circles are the seeds."
    picture = Drawing(bracket(league, seeds), caption, zoom=len(seeds) > _PLACES_THAT_FIT)
    return Section(title, picture, rule=league.format.playoff_rule)


def _tables(league: CampaignInLeague) -> Iterator[Section]:
    format, columns = league.format, dict(_COLUMNS)
    note = "League points, and games played, won, drawn and lost."
    if scorer := next((each for each in league.players if each.score_for), None):
        columns[f"{format.score_heading} ±"] = "score_difference"
        difference = tie_break("score-difference", scorer).label
        note = f"League points, games played, won, drawn and lost, and {difference}."
    is_ladder = format.pairings == "ladder"
    for division, places in (tables(league) or {"": []}).items():
        rows = [
            [_who(league, player, number), *(Value(player, name) for name in columns.values())]
            for number, (player, _) in enumerate(places, 1)
        ]
        reasons = [] if is_ladder else list(_reasons(places))
        yield Section(
            division or ("The ladder" if is_ladder else "The league table"),
            Grid(["Player", *columns], rows, "No one has joined yet."),
            *([Items(reasons)] if reasons else []),
            rule=format.table_rule,
            note=note,
        )


def _who(league: CampaignInLeague, player: Competitor, number: int) -> Cell:
    left = Tag("left") if player.left < league.today and league.source.entries else ""
    return Phrase(player, left, Small(", ".join(filter(None, (_ordinal(number), player.faction)))))


def _ordinal(number: int) -> str:
    last = 0 if number // 10 % 10 == 1 else number % 10
    return str(number) + {1: "st", 2: "nd", 3: "rd"}.get(last, "th")


def _reasons(places: list[Place]) -> Iterator[Cell]:
    """Why each player is above the next, where they are level on league points."""
    for (upper, lead), (lower, _) in pairwise(places):
        if upper.league_points == lower.league_points and (upper.played or lower.played):
            reason = "the order of listing"
            if lead:
                reason = f"{lead.label}, {lead.upper:,} to {lead.lower:,}".replace(" -", " −")
            yield Phrase(upper, "is above", lower, f"on {reason}.")
