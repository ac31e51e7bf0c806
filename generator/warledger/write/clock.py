"""The time now. Replay never asks for it; commands that add to a campaign do."""

from collections.abc import Iterator
from contextlib import contextmanager
from datetime import UTC, datetime, timedelta

from warledger.replay.replay import Replay


def now() -> datetime:
    return datetime.now(UTC).replace(microsecond=0)


@contextmanager
def on_the_day(run: Replay, moment: datetime) -> Iterator[None]:
    """Inside it, a player who has joined or left since the last entry is listed accordingly."""
    sitting, day = run.campaign.sitting, moment.astimezone(run.source.zone).date()
    last, sitting.today = sitting.today, max(sitting.today, day) if run.outcomes else day
    try:
        yield
    finally:
        sitting.today = last


def next_moment(run: Replay, at: datetime) -> datetime:
    """`at`, or just after the last entry if that is later, in the campaign's zone."""
    last = [entry.when.astimezone(UTC) + timedelta(seconds=1) for entry in run.source.entries[-1:]]
    return max([at, *last]).astimezone(run.source.zone)
