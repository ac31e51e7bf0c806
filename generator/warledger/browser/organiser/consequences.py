"""What a change to the past does to the entries after it."""

from collections.abc import Iterator, Sequence
from typing import Any

from warledger.browser.verdicts import Verdict
from warledger.load.entries import Entry, entry_id
from warledger.names import counted
from warledger.problems import Problem, problem
from warledger.replay.blame import rules_to_excuse
from warledger.replay.diagnosis import outcomes_if_all_stood
from warledger.replay.guard import RULE
from warledger.replay.replay import Replay
from warledger.views.differences import differences
from warledger.views.ledger import Ledger
from warledger.views.words import day, headline

_BY_THE_DICE = (
    "This calls for new dice. Only results that were the same in several trial rolls are listed."
)


def errors_brought(before: Replay, after: Replay) -> Iterator[Problem]:
    """Of the log's entries. One that only lacked its dice before is not counted."""
    known = {each.entry.file for each in before.outcomes if each.status == "refused"}
    known |= {each.file for each in before.source.unread}
    problems = [each for file in after.source.unread for each in file.problems]
    problems += (each for outcome in after.outcomes for each in outcome.problems)
    return (each for each in problems if each.is_error and each.file not in known)


def add_consequences(
    verdict: Verdict, before: Replay, afters: Sequence[Replay], cause: Entry
) -> None:
    """`cause` is the ruling, or the entry as it is corrected.

    If it owes dice, `afters` has a replay for each trial roll, and what holds in all is told.
    """
    found = [_broken(before, each) for each in afters]
    own = [each.pop(cause.file) for each in found if cause.file in each]
    always = {file for file in found[0] if all(file in each for each in found)}
    if len(own) == len(afters):
        verdict.add_problems(own[:1])
    elif always:
        message = f"This would make {counted(len(always), 'later entry', 'later entries')} illegal"
        hint = "Let them stand as they were played, or correct or void them first."
        after, broken = min(zip(afters, found, strict=True), key=lambda each: len(each[1]))
        verdict.more |= _causes(before, after, {file: broken[file] for file in always})
        hint = hint if verdict.more["stands"] else "Correct or void them first."
        verdict.add_problems([problem(RULE, message, hint, cause)])
    else:
        for risk in [*own, *(p for each in found for p in each.values())][:1]:
            message = f"With some dice this is refused, as {entry_id(risk.file)} would be illegal"
            verdict.add_problems([problem(RULE, message, f"{risk.message}.", cause, "warning")])
        legal = [each for each in afters if not _broken(before, each)]
        _add_results(verdict, before, legal, has_dice=len(afters) > 1)


def _broken(before: Replay, after: Replay) -> dict[str, Problem]:
    """The first error of each file."""
    return {each.file: each for each in reversed([*errors_brought(before, after)])}


def _add_results(verdict: Verdict, before: Replay, afters: list[Replay], has_dice: bool) -> None:
    first, *others = [differences(before, each) for each in afters] or [[]]
    rows = [[*row, ""] for row in first if all(row in each for each in others)]
    unchanged = [] if rows else ["The campaign's results stay as they are."]
    verdict.add_effects(rows, [_BY_THE_DICE] if has_dice else unchanged)


def _causes(before: Replay, after: Replay, broken: dict[str, Problem]) -> dict[str, Any]:
    """Why each is illegal, and the rules despite which a ruling could let them all stand."""
    ledger, rules = Ledger(before), after.source.rulebook.rules
    outcomes = [each for each in outcomes_if_all_stood(after) if each.entry.file in broken]
    faults = {p.file: p for each in outcomes for p in reversed(each.problems) if p.is_error}
    faults |= {each.file: broken[each.file] for each in after.source.unread if each.file in broken}

    def why(fault: Problem | None) -> str:
        if fault is None:
            return "It depends on another of these"
        return fault.message + (f" (“{rules[fault.rule].title}”)" if fault.rule in rules else "")

    illegal = [
        {
            "id": entry_id(entry.file),
            "title": f"{headline(ledger, entry)}, {day(entry.played)}",
            "why": why(faults.get(entry.file)),
        }
        for entry in before.source.entries
        if entry.file in broken
    ]
    can_all_be_read = len(outcomes) == len(broken)
    return {"illegal": illegal, "stands": rules_to_excuse(outcomes) if can_all_be_read else {}}
