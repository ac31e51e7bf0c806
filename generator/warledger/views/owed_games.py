"""The games that the rules call for, each with its last day if it has one."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from datetime import date, timedelta
from typing import Any

from warledger.kit.agenda import Task
from warledger.kit.league.dates import fixed_days, play_by
from warledger.kit.league.fixtures import proposed_fixtures
from warledger.kit.league.playoffs import open_playoffs
from warledger.kit.league.records import CampaignInLeague, Fixture
from warledger.kit.league.rounds import round_name
from warledger.kit.turns import CampaignInTurns
from warledger.replay.base_records import Player
from warledger.replay.calendar import calendar_of
from warledger.views.ledger import Ledger


@dataclass(frozen=True)
class OwedGame:
    players: Sequence[Player]
    text: str
    draft: Mapping[str, Any]
    """The keys that tell its report from that of any other game."""
    last_day: date


def owed_games(ledger: Ledger, tasks: Iterable[Task]) -> list[OwedGame]:
    """The earliest comes first. A game with no last day is left out."""
    campaign = ledger.campaign
    battles = [each for each in tasks if each.kind == "battle" and each.owed]
    if campaign.finished:
        return []
    if isinstance(campaign, CampaignInTurns):
        end = campaign.deadline
        return [OwedGame(t.players, t.text, t.draft, end.date()) for t in battles if end]
    return sorted(_Dates(ledger).games(battles), key=lambda game: game.last_day)


class _Dates:
    def __init__(self, ledger: Ledger) -> None:
        self._ledger, self._campaign = ledger, ledger.campaign
        self._calendar = calendar_of(self._campaign)
        self._amended = self._last_change("amended") if self._campaign.amended else None
        # A game whose result was made void is owed anew.
        self._voids = [
            (each.voided_by.when.date(), {*ledger.parties[each.entry]})
            for each in ledger.outcomes
            if each.voided_by and each.entry.kind == "battle"
        ]

    def games(self, battles: list[Task]) -> Iterator[OwedGame]:
        if isinstance(self._campaign, CampaignInLeague):
            yield from self._fixtures(self._campaign)
            # Only a battle for a place says since when it is owed. The others are fixtures.
            battles = [each for each in battles if each.since]
        given = self._calendar.play_by.get(str(len(self._campaign.battles) + 1))
        for task in battles if self._calendar.days or given else ():
            if last := self._last_day(task.players, None if task.since else given, task.since):
                yield OwedGame(task.players, task.text, task.draft, last)

    def _fixtures(self, league: CampaignInLeague) -> Iterator[OwedGame]:
        calendar, fixed = self._calendar, fixed_days(league)
        if not (calendar.days or calendar.play_by or fixed):
            return
        drawn = self._last_change("stage", "swiss_round")
        for each in (
            proposed_fixtures(league) if league.stage == "league" else open_playoffs(league)
        ):
            round, players = each
            sides: dict[str, Any] = {player.name: {} for player in players}
            given = fixed.get(each) or play_by(calendar, round)
            since = self._challenged_on(each) if round is None else drawn
            if last := self._last_day(players, given, since):
                draft = ({"round": round} if round else {}) | {"sides": sides}
                yield OwedGame(players, round_name(round), draft, last)

    def _last_day(
        self, players: Sequence[Player], given: date | None, since: date | None
    ) -> date | None:
        """A game that could not be played until late is still given time for its reminder."""
        calendar = self._calendar
        days = [since, self._amended, *(each.joined for each in players)]
        days += [day for day, theirs in self._voids if theirs & {*players}]
        days += [each.roster.when.date() for each in players if each.roster]
        if given:
            return max(given, max(filter(None, days)) + timedelta(calendar.remind_days))
        if not (calendar.days and calendar.starts):
            return None
        days += [calendar.starts, None if since else self._last_battle(players)]
        return max(filter(None, days)) + timedelta(calendar.days)

    def _last_change(self, *fields: str) -> date | None:
        changes = reversed(self._ledger.changes_to(self._campaign))
        entry = next((each.cause.entry for each in changes if each.key in fields), None)
        return entry.when.date() if entry else None

    def _challenged_on(self, game: Fixture) -> date | None:
        for change in reversed(self._ledger.changes_to(self._campaign)):
            if change.key == "challenges" and game not in change.old and change.cause.entry:
                return change.cause.entry.when.date()
        return None

    def _last_battle(self, players: Sequence[Player]) -> date | None:
        ledger = self._ledger
        for battle in reversed([*self._campaign.battles]):
            entry = ledger.entry[battle.name]
            if ledger.ruleset.cooperative or not {*players}.isdisjoint(ledger.parties[entry]):
                return entry.when.date()
        return None
