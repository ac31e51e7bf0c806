"""For how long each task has been owed."""

from datetime import date, timedelta
from typing import Any

from warledger.browser import replays
from warledger.kit.agenda import Task
from warledger.names import counted
from warledger.replay.replay import Replay
from warledger.views import forms, summary
from warledger.views.dates import last_days
from warledger.views.ledger import Ledger
from warledger.views.words import day

_MOST_UNDONE = 100
_STALLED_AFTER = timedelta(days=14)


def _owed(run: Replay) -> dict[str, Task]:
    agenda = summary.agenda(Ledger(run))
    addresses = forms.addresses(run.campaign, agenda)
    return {f"{t.kind}#{a}": t for t, a in zip(agenda, addresses, strict=True) if t.owed}


def waits(run: Replay, today: date) -> dict[str, Any]:
    """By each task's kind and address. Entries are undone until the task is no longer there."""
    run = replays.with_log(run, run.source.entries)
    ledger = Ledger(run)
    due = [each for each in last_days(ledger, summary.agenda(ledger)) if each.players]
    tasks, since = _owed(run), dict[str, date]()
    lasting = {*tasks}
    for _ in range(_MOST_UNDONE):
        if not (lasting and run.outcomes):
            break
        since |= dict.fromkeys(lasting, run.outcomes[-1].entry.when.date())
        run.take_back(1)
        run.source.entries.pop()
        if run.outcomes:
            run.campaign.context.today = run.outcomes[-1].entry.when.date()
        lasting &= {*_owed(run)}
    found = {
        key: {"words": "Waiting since the campaign was set up", "is_stalled": False}
        for key in tasks
    }
    for key, began in since.items():
        began = min(max(began, *(each.joined for each in tasks[key].players), date.min), today)
        days = (each.day for each in due if {*tasks[key].players} <= {*each.players})
        last_day = min(days, default=None) if tasks[key].players else None
        length = counted((today - began).days, "day") + (" or more" if key in lasting else "")
        words = f"Waiting for {length}" if began < today else "Waiting since today"
        found[key] = {
            "words": words + (f", due by {day(last_day)}" if last_day else ""),
            "is_stalled": today > last_day if last_day else today - began >= _STALLED_AFTER,
        }
    return found
