"""When a turn's phase closes by itself, and who is late for it."""

from datetime import datetime, timedelta
from typing import Any

from warledger.kit.agenda import Task
from warledger.load.entries import Entry
from warledger.recorder.submissions import Submission
from warledger.replay.replay import Replay
from warledger.views import summary
from warledger.views.journal import Journal
from warledger.write.clock import on_the_day

_SECOND_THOUGHTS = timedelta(hours=1)
_TO_REVEAL = _NOTICE = timedelta(days=1)
_LATE_WITH_NO_DEADLINE = timedelta(days=7)


def owed(run: Replay, now: datetime) -> list[Task]:
    with on_the_day(run, now):
        return [task for task in summary.agenda(Journal(run)) if task.owed and task.players]


def is_due(run: Replay, pending: list[tuple[Submission, Entry]], now: datetime) -> bool:
    campaign: Any = run.campaign
    if campaign.phase is None or campaign.finished:
        return False
    deadline = campaign.deadline
    kinds = ("orders", "roster") if campaign.phase == "orders" else ("battle",)
    in_time = (entry for s, entry in pending if deadline is None or s.opened <= deadline)
    if any(e.kind in kinds and e.data.get("turn", campaign.turn) == campaign.turn for e in in_time):
        return False
    if campaign.phase == "orders" and campaign.filed and not owed(run, now):
        return bool(now >= max(e.when for e in campaign.filed.values()) + _SECOND_THOUGHTS)
    if deadline and campaign.filed and campaign.reveals_by_hand:
        deadline += _TO_REVEAL
    return deadline is not None and now >= deadline


def late(run: Replay, now: datetime) -> list[Task]:
    """What is owed a day before the deadline, or a week into a phase that has none."""
    campaign: Any = run.campaign
    began = campaign.phase and campaign.phase_open_since
    if not began:
        return []
    deadline = campaign.deadline
    warn = max(deadline - _NOTICE, began + (deadline - began) / 2) if deadline else None
    return owed(run, now) if now >= (warn or began + _LATE_WITH_NO_DEADLINE) else []
