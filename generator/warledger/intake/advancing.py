"""The entry that closes a phase: what it must wait for, and the sealed orders that it opens."""

from collections.abc import Iterable
from datetime import datetime
from typing import Any

from warledger.kit.agenda import Task
from warledger.load.entries import Entry
from warledger.load.nodes import plain
from warledger.names import fold
from warledger.problems import Problem, Unreadable, problem
from warledger.replay.replay import Replay
from warledger.views import summary
from warledger.views.ledger import Ledger
from warledger.views.text import task_text
from warledger.write.clock import on_the_day
from warledger.write.drafts import new_draft_id
from warledger.write.yamltext import dump


def new_advance(run: Replay, now: datetime, anyway: bool) -> tuple[str, bytes]:
    """The stem of its file's name, and its text."""
    campaign, there = run.campaign, now.astimezone(run.source.zone)
    data: dict[str, Any] = {"kind": "advance", "date": there.isoformat()}
    stem = f"{there.date()}-advance"
    if campaign.turn is not None:
        data |= {"turn": campaign.turn, "phase": campaign.phase}
        stem += f"-{campaign.turn}-{campaign.phase}"
    data["draft_id"] = new_draft_id()
    return stem, dump(data | ({"anyway": True} if anyway else {})).encode()


def owed_tasks(run: Replay, now: datetime) -> list[Task]:
    with on_the_day(run, now):
        return [task for task in summary.agenda(Ledger(run)) if task.owed and task.players]


def is_for_this_phase(run: Replay, advance: Entry) -> bool:
    campaign = run.campaign
    phase = advance.data.get("phase", campaign.phase)
    return (advance.data.get("turn"), phase) == (campaign.turn, campaign.phase)


def can_close(run: Replay, advance: Entry) -> bool:
    """If not, the replay refuses it."""
    return not run.campaign.finished and is_for_this_phase(run, advance)


def sealed_orders(run: Replay) -> list[Entry]:
    return [each for each in getattr(run.campaign, "filed", {}).values() if each["sealed"]]


def still_owed(run: Replay, advance: Entry, now: datetime, opened: Iterable[str]) -> list[Problem]:
    """`opened` has the ids of the sealed orders that the key opens."""
    revealed = {*getattr(run.campaign, "revealed", ()), *advance.data.get("revealed", ()), *opened}
    owed = [task_text(task) for task in owed_tasks(run, now) if "reveal" not in task.draft]
    for each in (each for each in sealed_orders(run) if fold(each.id) not in map(fold, revealed)):
        why = "cannot be opened" if each["sealed"]["age"] else "have not been revealed"
        owed.append(f"the sealed orders in {each.id} {why}")
    message = f"This would close the phase with these still owed: {'; '.join(owed)}"
    hint = "Wait for them. To go on without them, give `--anyway` or add `anyway: true`."
    return [problem("core.turn", message, hint, advance)] if owed and not advance["anyway"] else []


def prepared(run: Replay, advance: Entry, data: bytes, now: datetime) -> bytes:
    """With the sealed orders opened. Raises Unreadable, naming no secret, if it must wait."""
    if not can_close(run, advance):
        return data
    opened = _opened(run, advance, [each for each in sealed_orders(run) if each["sealed"]["age"]])
    if problems := still_owed(run, advance, now, opened):
        raise Unreadable(*problems)
    if not opened:
        return data
    texts = plain(advance["revealed"]) | opened
    return dump(plain(advance.data) | {"revealed": texts}).encode()


def _opened(run: Replay, advance: Entry, encrypted: list[Entry]) -> dict[str, str]:
    from warledger.write import seals  # A browser has no library for these.

    key = seals.key_of(run) if encrypted else None
    if encrypted and key is None:
        hint = f"Do this where `keygen` was run, or put the key in {seals.KEY_VARIABLE}."
        message = "The key to the sealed orders is not here"
        raise Unreadable(problem("core.sealed", message, hint, advance))
    texts = {entry.id: seals.opened(run, entry, key) for entry in encrypted}
    return {name: text for name, text in texts.items() if text}
