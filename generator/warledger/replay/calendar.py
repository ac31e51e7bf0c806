"""The `calendar` of campaign.yaml: the last day of each round, and of the campaign."""

from collections.abc import Callable, Mapping, Sequence
from datetime import date, timedelta
from typing import NamedTuple

from warledger.load.entries import Entry
from warledger.names import listed
from warledger.replay.base_records import Player
from warledger.replay.campaign import Campaign
from warledger.replay.records import Record

RULE = "core.calendar"
_LATEST = date(2999, 12, 31)


class Deadline(NamedTuple):
    """The last day for something that the rules then settle by themselves."""

    day: date
    text: str
    """What it is the last day of or for, such as `The last day of round 2`."""
    players: Sequence[Player] = ()
    """Those who must act by then. If it is empty, it concerns everyone."""


class Calendar(NamedTuple):
    """Its fields are described in schemas/common.json."""

    starts: date | None = None
    days: int = 0
    play_by: Mapping[str, date] = {}
    ends: date | None = None
    unplayed: str = "wait"
    remind_days: int = 2

    def last_day_of(self, round: int) -> date | None:
        numbered = {int(name): day for name, day in self.play_by.items() if name.isdecimal()}
        if self.starts:
            numbered.setdefault(0, self.starts - timedelta(1))
        latest = max((number for number in numbered if number <= round), default=None)
        if latest is None or (latest < round and not self.days):
            return None
        day = numbered[latest].toordinal() + self.days * (round - latest)
        return date.fromordinal(min(day, _LATEST.toordinal()))


def calendar_of(campaign: Campaign) -> Calendar:
    values, entries = dict(campaign.config["calendar"]), campaign.source.entries
    values |= {key: _day(values[key]) for key in ("starts", "ends") if key in values}
    values["play_by"] = {str(k): _day(day) for k, day in values.get("play_by", {}).items()}
    played = (each.played.date() for each in entries if not each.is_story)
    return Calendar(**{"starts": next(played, None), **values})


def _day(moment: str) -> date:
    return date.fromisoformat(moment[:10])


def check_calendar(campaign: Campaign, at: object) -> None:
    written = campaign.config["calendar"]
    if (
        "starts" in written
        and "ends" in written
        and _day(written["ends"]) < _day(written["starts"])
    ):
        campaign.refuse(RULE, "The calendar ends before it starts", "Correct one of the dates.", at)


def last_day(campaign: Campaign) -> date | None:
    """It is asked before every entry, so it reads no more of the calendar than it needs."""
    ends = campaign.config["calendar"].get("ends")
    return _day(ends) if ends else None


def end_if_past(
    campaign: Campaign, entry: Entry, ahead: Callable[[Campaign], Sequence[Record]]
) -> None:
    """An amendment may be there to move the date, so it ends nothing."""
    last = last_day(campaign)
    if last is None or entry.day <= last or entry.kind == "amendment" or campaign.finished:
        return
    winners = ahead(campaign)
    text = f"The last day was {last}, and {listed(winners) if winners else 'no one'} won"
    with campaign.because(RULE, text):
        campaign.end(winners)
