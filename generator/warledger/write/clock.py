"""The time now. Replay never asks for it; commands that add to a campaign do."""

from collections.abc import Iterator
from contextlib import contextmanager
from datetime import UTC, datetime, timedelta

from warledger.load.entries import Entry
from warledger.replay.replay import Replay

CLOCKS_DIFFER_BY = timedelta(minutes=15)


def now() -> datetime:
    return datetime.now(UTC).replace(microsecond=0)


@contextmanager
def on_the_day(run: Replay, moment: datetime) -> Iterator[None]:
    """Inside it, a player who has joined or left since the last entry is listed accordingly."""
    context, day = run.campaign.context, moment.astimezone(run.source.zone).date()
    last, context.today = context.today, max(context.today, day) if run.outcomes else day
    try:
        yield
    finally:
        context.today = last


def is_in_the_future(entry: Entry, now: datetime) -> bool:
    return entry.played > now + CLOCKS_DIFFER_BY


def last_to_follow(run: Replay, now: datetime) -> Entry | None:
    """The last entry. News or an amendment that is dated in the future keeps its place there."""
    entries = (
        entry
        for entry in reversed(run.source.entries)
        if not (entry.kind in ("news", "amendment") and is_in_the_future(entry, now))
    )
    return next(entries, None)


def next_moment(run: Replay, at: datetime) -> datetime:
    """`at`, or just after the last entry if that is later, in the campaign's zone."""
    last = last_to_follow(run, at)
    earliest = last.when.astimezone(UTC) + timedelta(seconds=1) if last else at
    return max(at, earliest).astimezone(run.source.zone)
