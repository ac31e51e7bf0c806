"""Takes what charts and old maps need of each moment, as the replay passes it."""

from collections.abc import Sequence
from math import ceil

from warledger.kit.blocks import Chart
from warledger.kit.ruleset import Ruleset
from warledger.replay.campaign import Campaign
from warledger.replay.replay import Outcome, Replay
from warledger.replay.totals import is_number

_MOST_POINTS = 60


def keep_past(run: Replay, outcome: Outcome) -> None:
    """An observer for `replay`. A long log is charted at evenly spaced entries."""
    ruleset, entries = run.procedure, run.source.entries
    assert isinstance(ruleset, Ruleset)
    ruleset.snapshot(run.campaign, outcome.entry, run.past.snapshots)
    if (len(entries) - len(run.outcomes)) % ceil(len(entries) / _MOST_POINTS):
        return
    charts = charts_of(ruleset, run.campaign)
    run.past.charts = run.past.charts or [[] for _ in charts]
    for chart, samples in zip(charts, run.past.charts, strict=False):
        values = {line: int(number) for line, number in chart.measure(run.campaign).items()}
        if not samples or values != samples[-1][1]:
            samples.append((outcome.entry, values))


def charts_of(ruleset: Ruleset, campaign: Campaign) -> Sequence[Chart]:
    """The ruleset's own, or else one for each number that a player has."""
    if ruleset.charts:
        return ruleset.charts

    def chart(name: str, label: str) -> Chart:
        return Chart(label, lambda campaign: {p: getattr(p, name) for p in campaign.players})

    first = next(iter(campaign.players))
    fields = first.shown_fields.items()
    return [chart(name, field.label) for name, field in fields if is_number(getattr(first, name))]
