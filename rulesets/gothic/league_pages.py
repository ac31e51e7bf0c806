"""The front page, the further pages and the charts."""

from collections.abc import Iterator, Sequence
from functools import partial

from warledger.api import Chart, Fixture, Page, Section, Snapshots, league_pages, league_sections

from .fleet_pages import fleets
from .offers import playable
from .scenarios import fixed_terms
from .state import Admiral, League

CHARTS: Sequence[Chart[League]] = (
    Chart("The league race", lambda league: {each: each.league_points for each in league.players}),
    Chart("Fleet value", lambda league: {each: each.fleet_value for each in league.players}),
    Chart("Resources", lambda league: {each: each.resources for each in league.players}),
)


def _terms(league: League, fixture: Fixture[Admiral]) -> str:
    scenario, points = fixed_terms(league, *fixture)
    return ", ".join(filter(None, (scenario, f"{points:,} points" if points else "")))


def front(league: League, _: League) -> Iterator[Section]:
    to_play = {fixture: _terms(league, fixture) for fixture in playable(league)}
    return league_sections(league, to_play, "None until the rosters are in.")


def pages(league: League, _: Snapshots) -> Iterator[Page]:
    yield Page("fleets", "The fleets", partial(fleets, league), menu="Fleets")
    yield from league_pages(league)
