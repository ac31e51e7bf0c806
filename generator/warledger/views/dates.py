"""All that has a date: evenings, the last days for games, and the rules' own deadlines."""

from collections.abc import Iterator, Sequence
from datetime import date, datetime, timedelta
from itertools import groupby
from typing import Literal, NamedTuple

from warledger.kit.agenda import Task
from warledger.kit.blocks import Cell, Grid, Phrase, Section, Small, Tag
from warledger.kit.turns import CampaignInTurns
from warledger.names import listed
from warledger.replay.base_records import Player
from warledger.replay.evenings import day_of
from warledger.views import summary
from warledger.views.evenings import Evening, evenings
from warledger.views.ledger import Ledger
from warledger.views.owed_games import owed_games
from warledger.views.words import weekday

_WEEK = timedelta(7)
_MOST_THIS_WEEK, _MOST_LATER = 40, 6


class Dated(NamedTuple):
    when: date | datetime
    text: str
    players: Sequence[Player]
    """It is empty for what concerns everyone."""
    key: str
    """What it is, in words that stay the same if its date moves."""
    evening: Evening | None = None
    kind: Literal["evening", "game", "phase", "deadline"] = "deadline"
    """`game` is the last day for a game that is owed, and `phase` is any date of a turn."""

    @property
    def day(self) -> date:
        return day_of(self.when)

    def concerns(self, player: Player) -> bool:
        return player in self.players or not self.players


def all_dates(ledger: Ledger, tasks: Sequence[Task]) -> list[Dated]:
    """In order of time."""
    return sorted([*_evenings(ledger), *last_days(ledger, tasks)], key=_time)


def last_days(ledger: Ledger, tasks: Sequence[Task]) -> list[Dated]:
    return sorted([*_games(ledger, tasks), *_deadlines(ledger, tasks)], key=_time)


def _time(dated: Dated) -> str:
    """As text, a day can be compared with a time."""
    return dated.when.isoformat()


def _evenings(ledger: Ledger) -> Iterator[Dated]:
    for each in evenings(ledger.run).values():
        if each.start and not each.is_off:
            text = "A proposed game" if each.awaited else "A game"
            players = [*each.coming, *each.awaited]
            yield Dated(each.start, text, players, each.proposal.id, each, "evening")


def _games(ledger: Ledger, tasks: Sequence[Task]) -> Iterator[Dated]:
    kind: Literal["game", "phase"] = "phase" if ledger.campaign.phase else "game"
    for game in owed_games(ledger, tasks):
        key = " ".join([game.text, *sorted(each.name for each in game.players)])
        text = f"{game.text}: the last day to play"
        yield Dated(game.last_day, text, game.players, key, kind=kind)


def _deadlines(ledger: Ledger, tasks: Sequence[Task]) -> Iterator[Dated]:
    campaign = ledger.campaign
    for last_day, text, players in summary.deadlines(ledger.run):
        yield Dated(last_day, text, players, text)
    if isinstance(campaign, CampaignInTurns) and campaign.deadline and not campaign.finished:
        owing = [p for t in tasks if t.owed and t.kind != "battle" for p in t.players]
        text = f"The deadline for the {campaign.phase} of turn {campaign.turn}"
        yield Dated(campaign.deadline, text, [*dict.fromkeys(owing)], text, kind="phase")


def coming_up(dates: Sequence[Dated], today: date) -> Iterator[Section]:
    """What is overdue stays until it is settled, but an evening goes once its day has passed."""
    current = [each for each in dates if each.day >= today or not each.evening]
    soon = [each for each in current if each.day - today < _WEEK]
    later = current[len(soon) :]
    if current:
        note = f"The seven days from {weekday(today)}."
        yield Section("This week", _grid(soon, today, _MOST_THIS_WEEK), note=note)
    if later:
        yield Section("Later", _grid(later, today, _MOST_LATER), rule="core.calendar")


def _grid(dates: Sequence[Dated], today: date, most: int) -> Grid:
    # The games of a round share a row. Each evening has its own.
    alike = groupby(dates[:most], lambda each: each if each.evening else (each.when, each.text))
    rows = [_row([*group], today) for _, group in alike]
    if len(dates) > most:
        rows.append([f"From {weekday(dates[most].day)}", f"{len(dates) - most:,} more"])
    return Grid(["When", "What"], rows, "Nothing is arranged or due.")


def _row(alike: list[Dated], today: date) -> list[Cell]:
    dated, evening = alike[0], alike[0].evening
    overdue = Tag("overdue", "bad") if dated.day < today else ""
    lines: list[Cell] = [[*each.players] for each in alike if each.players]
    if evening and evening.where:
        lines.append(f"at {evening.where}")
    if evening and evening.awaited:
        lines.append(f"not yet answered by {listed(evening.awaited)}")
    return [Phrase(weekday(dated.when), overdue), Phrase(dated.text, *map(Small, lines))]
