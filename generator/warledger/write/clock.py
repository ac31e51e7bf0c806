"""The time now. Replay never asks for it; commands that add to a campaign do."""

from datetime import UTC, datetime, timedelta

from warledger.replay.replay import Replay


def now() -> datetime:
    return datetime.now(UTC).replace(microsecond=0)


def bring_to_today(run: Replay) -> None:
    """So that a player who has joined or left since the last entry is listed accordingly."""
    sitting = run.campaign.sitting
    today = now().astimezone(run.source.zone).date()
    sitting.today = max(sitting.today, today) if run.outcomes else today


def next_moment(run: Replay, at: datetime) -> datetime:
    """`at`, or just after the last entry if that is later, in the campaign's zone."""
    last = [entry.when.astimezone(UTC) + timedelta(seconds=1) for entry in run.source.entries[-1:]]
    return max([at, *last]).astimezone(run.source.zone)
