"""Files a `deadline` entry when something has fallen due and no other entry has settled it."""

from datetime import datetime

from warledger.intake.accepting import FAIR_DICE, Arrival, take_in
from warledger.pipeline import ruleset_of
from warledger.problems import Problem
from warledger.recorder.campaign import HostedCampaign
from warledger.recorder.line import Line
from warledger.write.drafts import new_draft_id
from warledger.write.yamltext import dump

_DAYS_TO_REPORT = 1
"""A battle of the last evening is often reported on the day after."""


def settle(hosted: HostedCampaign, line: Line, now: datetime) -> list[Problem]:
    """Returns whatever kept it from being settled. It waits for what was played in time."""
    run = hosted.run
    zone, campaign = run.source.zone, run.campaign
    due = None if campaign.finished else ruleset_of(run).next_deadline(campaign)
    there = now.astimezone(zone)
    if due is None or (there.date() - due).days < _DAYS_TO_REPORT or line.undelivered:
        return []
    if any(each.entry.played.date() < due for each in line.pending):
        return []
    data = dump({"kind": "deadline", "date": there.isoformat(), "draft_id": new_draft_id()})
    arrival = Arrival(data.encode(), now, f"log/{there.date()}-deadline.yaml")
    decision = take_in(hosted.result, arrival, FAIR_DICE)
    if not decision.errors and decision.outcome.changes:
        hosted.commit(decision, f"Settle what fell due on {due}", {})
        hosted.push(decision.outcome)
    return decision.errors
