"""What a change to the past does to the entries after it."""

from collections.abc import Iterator
from typing import Any

from warledger.browser.verdicts import Verdict
from warledger.load.entries import Entry, entry_id
from warledger.names import counted
from warledger.problems import Problem, problem
from warledger.replay.blame import rules_to_excuse
from warledger.replay.diagnosis import outcomes_if_all_counted
from warledger.replay.guard import RULE
from warledger.replay.replay import Replay
from warledger.views.differences import differences
from warledger.views.ledger import Ledger
from warledger.views.words import day, headline


def errors_brought(before: Replay, after: Replay) -> Iterator[Problem]:
    """Of the log's entries. One that only lacked its dice before is not counted."""
    known = {each.entry.file for each in before.outcomes if each.status == "refused"}
    known |= {each.file for each in before.source.unread}
    problems = [each for file in after.source.unread for each in file.problems]
    problems += (each for outcome in after.outcomes for each in outcome.problems)
    return (each for each in problems if each.is_error and each.file not in known)


def add_consequences(verdict: Verdict, before: Replay, after: Replay, cause: Entry) -> None:
    """`cause` is the ruling, or the entry as it is corrected."""
    broken = {each.file: each for each in reversed([*errors_brought(before, after)])}
    broken.pop(cause.file, None)
    if not broken:
        rows = [[*row, ""] for row in differences(before, after)]
        verdict.add_effects(rows, [] if rows else ["The campaign's results stay as they are."])
        return
    message = f"This would make {counted(len(broken), 'later entry', 'later entries')} illegal"
    hint = "Let them stand as they were played, or correct or void them first."
    verdict.add_problems([problem(RULE, message, hint, cause)])
    refused = [each for each in after.source.entries if each.file in broken]
    verdict.more["illegal"] = [*_causes(before, after, broken)]
    verdict.more["stands"] = rules_to_excuse(after, refused) if len(refused) == len(broken) else {}


def _causes(before: Replay, after: Replay, broken: dict[str, Problem]) -> Iterator[dict[str, Any]]:
    ledger = Ledger(before)
    at_fault = {o.entry.file for o in outcomes_if_all_counted(after) if o.status == "refused"}
    at_fault |= {each.file for each in after.source.unread}
    for entry in (each for each in before.source.entries if each.file in broken):
        why = broken[entry.file].message if entry.file in at_fault else "It follows from those"
        title = f"{headline(ledger, entry)}, {day(entry.played)}"
        yield {"id": entry_id(entry.file), "title": title, "why": why}
