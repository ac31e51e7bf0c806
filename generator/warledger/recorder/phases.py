"""When a turn's phase closes by itself, and who is late for it."""

from datetime import datetime, timedelta
from typing import Any

from warledger.intake import advancing
from warledger.intake.accepting import FAIR_DICE, Arrival, take_in
from warledger.intake.advancing import owed_tasks
from warledger.kit.agenda import Task
from warledger.recorder.campaign import HostedCampaign
from warledger.recorder.line import Line
from warledger.replay.parties import authors
from warledger.replay.replay import Replay

_SECOND_THOUGHTS = timedelta(hours=1)
_TO_REVEAL = _NOTICE = timedelta(days=1)
_LATE_WITH_NO_DEADLINE = timedelta(days=7)


def note_phase(hosted: HostedCampaign) -> None:
    """A campaign that is behind where it has been was put back by an organiser."""
    campaign, memory = hosted.run.campaign, hosted.memory
    phase = campaign.turn or 0, int(campaign.phase != "orders")
    if phase < memory.furthest_phase:
        memory.reopened_phase = phase
    elif phase != memory.reopened_phase:
        memory.reopened_phase = None
    memory.furthest_phase = phase


def was_reopened(hosted: HostedCampaign) -> bool:
    """Then it is the organiser's to close: the recorder would undo what they did, with new dice."""
    run = hosted.run
    void = (each.entry for each in run.outcomes if each.voided_by and each.entry.kind == "advance")
    by_a_ruling = any(advancing.is_for_this_phase(run, each) for each in void)
    return bool(run.campaign.phase) and (hosted.memory.reopened_phase is not None or by_a_ruling)


def is_due(run: Replay, line: Line, now: datetime) -> bool:
    campaign: Any = run.campaign
    if campaign.phase is None or campaign.finished or line.undelivered:
        return False
    deadline = campaign.deadline
    kinds = ("orders", "roster") if campaign.phase == "orders" else ("battle",)
    in_time = (p.entry for p in line.pending if deadline is None or p.submission.opened <= deadline)
    if any(e.kind in kinds and e.data.get("turn", campaign.turn) == campaign.turn for e in in_time):
        return False
    if campaign.phase == "orders" and campaign.filed and not owed_tasks(run, now):
        return bool(now >= max(e.when for e in campaign.filed.values()) + _SECOND_THOUGHTS)
    return _is_past_the_deadline(run, now)


def _is_past_the_deadline(run: Replay, now: datetime) -> bool:
    campaign: Any = run.campaign
    deadline = campaign.deadline
    if deadline and campaign.filed and campaign.reveals_by_hand:
        deadline += _TO_REVEAL
    return deadline is not None and now >= deadline


def close_phase(hosted: HostedCampaign, now: datetime) -> bool:
    """Whether it could be closed."""
    campaign = hosted.run.campaign
    stem, data = advancing.new_advance(hosted.run, now, _is_past_the_deadline(hosted.run, now))
    decision = take_in(hosted.result, Arrival(data, now, f"log/{stem}.yaml"), FAIR_DICE)
    if not decision.errors:
        hosted.commit(decision, f"Close the {campaign.phase} of turn {campaign.turn}", {})
        note_phase(hosted)
        hosted.push(decision.outcome)
    return not decision.errors


def late(run: Replay, line: Line, now: datetime) -> list[Task]:
    """What is owed, and not on its way, a day before the deadline or a week into a phase."""
    campaign: Any = run.campaign
    began = campaign.phase and campaign.phase_open_since
    if not began:
        return []
    deadline = campaign.deadline
    warn = max(deadline - _NOTICE, began + (deadline - began) / 2) if deadline else None
    if now < (warn or began + _LATE_WITH_NO_DEADLINE):
        return []
    sent = [(each.entry.kind, {*authors(campaign, each.entry)}) for each in line.pending]
    return [
        task
        for task in owed_tasks(run, now)
        if not any(kind == task.kind and players >= {*task.players} for kind, players in sent)
    ]
