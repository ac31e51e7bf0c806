"""The front page, the further pages and the charts."""

from collections.abc import Iterator

from warledger.api import Fixture, Page, Section, Snapshots, chart_of, league_pages, league_sections

from .fleet_pages import FLEETS
from .offers import playable
from .scenarios import fixed_terms
from .state import Admiral, League

CHARTS = (
    chart_of("The league race", "league_points"),
    chart_of("Fleet value", "fleet_value"),
    chart_of("Resources", "resources"),
)


def _terms(league: League, fixture: Fixture[Admiral]) -> str:
    scenario, points = fixed_terms(league, *fixture)
    return ", ".join(filter(None, (scenario, f"{points:,} points" if points else "")))


def front(league: League, _: League) -> Iterator[Section]:
    to_play = {fixture: _terms(league, fixture) for fixture in playable(league)}
    return league_sections(league, to_play, "None until the rosters are in.")


def pages(league: League, _: Snapshots) -> Iterator[Page]:
    yield Page("fleets", "The fleets", lambda: FLEETS.groups({"": league.players}), menu="Fleets")
    yield from league_pages(league)
