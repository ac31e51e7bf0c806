"""The last day for each game of a league."""

from datetime import date

from warledger.kit.league.records import CampaignInLeague, Fixture, Round
from warledger.kit.league.rounds import letters
from warledger.replay.calendar import Calendar


def play_by(calendar: Calendar, round: Round) -> date | None:
    if isinstance(round, int):
        return calendar.last_day_of(round)
    return {letters(name): day for name, day in calendar.play_by.items()}.get(letters(round or ""))


def fixed_days(league: CampaignInLeague) -> dict[Fixture, date]:
    """The organiser's fixtures that have a `date` of their own."""
    return {
        Fixture(line["round"], tuple(map(league.player, line["players"]))): date.fromisoformat(
            line["date"][:10]
        )
        for line in league.format.fixtures
        if line.get("date")
    }
