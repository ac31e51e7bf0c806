"""Notices that tell players of a last day that is near, and of an evening that is proposed."""

from collections.abc import Iterator, Sequence
from datetime import date, datetime, timedelta
from itertools import groupby

from warledger.intake.permission import organisers
from warledger.names import listed
from warledger.recorder.campaign import HostedCampaign
from warledger.recorder.notices import Notice, calling
from warledger.replay.base_records import Player
from warledger.replay.calendar import calendar_of
from warledger.replay.replay import Replay
from warledger.review.markdown import escaped
from warledger.views import summary
from warledger.views.dates import Dated, last_days
from warledger.views.evenings import evenings
from warledger.views.ledger import Ledger
from warledger.views.words import weekday
from warledger.write.clock import on_the_day

_IF_UNPLAYED = {
    "forfeit": (
        "If a game is not played in time, a side wins it if it alone has proposed or accepted an "
        "evening before the last day. Otherwise both forfeit it."
    ),
    "both-lose": "If a game is not played in time, both sides forfeit it.",
    "draw": "If a game is not played in time, it counts as drawn.",
}
_MOST_LINES = 100


def was_given_notice(hosted: HostedCampaign, last_day: date, now: datetime) -> bool:
    """A calendar may have been set up with dates that are past already."""
    told = hosted.memory.reminded.get(last_day)
    return bool(told and now >= told + timedelta(calendar_of(hosted.run.campaign).remind_days))


def _near(run: Replay, now: datetime) -> list[Dated]:
    """A turn's phase has a reminder of its own, which `notices.reminders` makes."""
    with on_the_day(run, now):
        dates = last_days(ledger := Ledger(run), summary.agenda(ledger))
        horizon = run.campaign.today + timedelta(calendar_of(run.campaign).remind_days)
    return [each for each in dates if each.day <= horizon and each.kind != "phase"]


def first_given(hosted: HostedCampaign, now: datetime) -> list[Dated]:
    """What this run was the first to remind the players of."""
    days = {day for day, told in hosted.memory.reminded.items() if told == now}
    return [each for each in _near(hosted.run, now) if each.day in days] if days else []


def of_last_days(hosted: HostedCampaign, now: datetime) -> Iterator[Notice]:
    """One for each day."""
    run, memory = hosted.run, hosted.memory
    today, near = now.astimezone(run.source.zone).date(), _near(run, now)
    present = [each for each in run.campaign.players if each.joined <= today <= each.left]
    memory.reminded = {each.day: memory.reminded.get(each.day, now) for each in near}
    for day, due in groupby(near, key=lambda each: each.day):
        yield _last_day(hosted, [*due], present, is_past=day < today - timedelta(1))


def _last_day(
    hosted: HostedCampaign, due: list[Dated], present: list[Player], is_past: bool
) -> Notice:
    campaign, day = hosted.run.campaign, due[0].day
    rule = calendar_of(campaign).unplayed
    lines = [f"- {escaped(each.text)}: {_named(each.players or present)}" for each in due]
    body = [f"These are due by {weekday(day)}.", "", *lines[:_MOST_LINES], ""]
    has_games = any(each.kind == "game" for each in due)
    is_stuck = is_past and has_games and rule == "wait"
    if is_stuck:
        advice = "A game waits until it is played, or reported as a `forfeit`."
        body.append(f"{calling(organisers(campaign))} For the organisers: {advice}".strip())
    elif has_games:
        body.append(_IF_UNPLAYED.get(rule, ""))
    title = f"{'Overdue' if is_stuck else 'Due'} by {weekday(day)}: {campaign}"
    return Notice(f"{hosted.prefix} due {day} {is_stuck}", title[:200], "\n".join(body).strip())


def of_evenings(hosted: HostedCampaign, now: datetime) -> Iterator[Notice]:
    run = hosted.run
    today = now.astimezone(run.source.zone).date()
    for evening in () if run.campaign.finished else evenings(run).values():
        if evening.is_to_come(today) and any(each.github for each in evening.awaited):
            where = f", at {evening.where}" if evening.where else ""
            body = (
                f"{_named(evening.awaited)}: please answer {escaped(f'{evening}{where}')}. "
                "You can accept or decline it under What next, on your page of the campaign's site."
            )
            title = f"{evening.players[0]} would like a game: {run.campaign}"
            yield Notice(f"{hosted.prefix} evening {evening.proposal.id}", title[:200], body)


def _named(players: Sequence[Player]) -> str:
    return f"{escaped(listed(players))} {calling(each.github for each in players)}".strip()
