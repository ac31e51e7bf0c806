"""What a form shows of a draft: its problems, totals, dice, decisions and effects."""

import re
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import Any, Protocol

from warledger.browser.drafts import FieldPath
from warledger.kit.turns import Preview
from warledger.load.entries import Entry
from warledger.problems import Problem
from warledger.replay.campaign import EntryContext
from warledger.replay.dice import MISSING, Dice
from warledger.replay.journal import Change
from warledger.replay.parties import parties
from warledger.replay.replay import Outcome, Replay
from warledger.views import effects, summary
from warledger.views.ledger import Ledger
from warledger.views.text import roll_text, text_of

_MOST_FACES_AS_BUTTONS = 6
_NEEDED_KEY = re.compile(r" needs `(\w+)`$")
"""A key that is missing has no place in the entry, but it has a field in the form."""
_MISSING = re.compile(
    r" needs `\w+`$| (is|be) empty$| has 0 items| items?, but must have at least "
)


class Judged(Protocol):
    """A `Draft`, or a change to the set-up."""

    entry: Entry | None
    problems: list[Problem]

    def path_of(self, problem: Problem) -> FieldPath: ...


class Verdict:
    def __init__(self, draft: Judged, run: Replay) -> None:
        """`run` is the campaign without the draft."""
        self._draft = draft
        self._figures_before = self._figures(run)
        self._problems = [*draft.problems]
        self._shown: dict[str, Any] = {"totals": [], "dice": [], "decisions": [], "effects": None}
        self.more: dict[str, Any] = {}
        """What only some forms are told."""

    @property
    def is_refused(self) -> bool:
        return any(each.is_error for each in self._problems)

    def _figures(self, run: Replay) -> effects.Figures:
        entry = self._draft.entry
        if entry is None or self._draft.problems:
            return {}
        is_for_all = entry.kind in ("ruling", "amendment", "advance")
        return effects.figures(run.campaign.players if is_for_all else parties(run.campaign, entry))

    def add_problems(self, problems: Iterable[Problem]) -> None:
        """Dice that are owed can be rolled on acceptance, so they stand in no entry's way."""
        if not self._draft.problems:
            self._problems += (p for p in problems if p.rule != MISSING and p not in self._problems)

    def add_outcome(self, run: Replay, outcome: Outcome) -> None:
        """The campaign must be as the entry left it."""
        self.add_problems(outcome.problems)
        self._add_changes(run, outcome.changes[outcome.fell_due :], run.campaign.context)
        if not self._draft.problems:
            self._shown["dice"] = [*_dice(outcome.dice)]
            self._shown["decisions"] = [*_decisions(run, outcome.entry)]
        if shown := self._shown["effects"]:
            ledger = Ledger(run)
            battle = ledger.battle(outcome.entry)
            shown["result"] = battle.summary if battle else ""
            shown["standing"] = text_of(summary.standing(ledger)) if battle else ""

    def add_preview(self, run: Replay, preview: Preview, is_judged: bool) -> None:
        """Of a turn's orders. `is_judged` is for sealed ones, whose faults only this finds."""
        self.add_problems(preview.faults if is_judged else ())
        self._add_changes(run, preview.changes, preview.context)

    def _add_changes(self, run: Replay, changes: Sequence[Change], context: EntryContext) -> None:
        self._shown["totals"] = [each._asdict() for each in context.usage.values()]
        self._shown["effects"] = None
        if not self.is_refused:
            rows = effects.stored(changes) + effects.worked_out(
                self._figures_before, self._figures(run)
            )
            rows.sort(key=lambda row: row[0])
            self._shown["effects"] = {"changes": rows, "notes": effects.notes(changes)}

    def show_effects(self, rows: Sequence[Sequence[str]]) -> None:
        """In place of those that it has. A row is who, what, before, after and why."""
        self._shown["effects"] = {"changes": [*rows], "notes": []}

    def add_effects(self, rows: Sequence[Sequence[str]], notes: Sequence[str]) -> None:
        shown = self._shown["effects"] = self._shown["effects"] or {"changes": [], "notes": []}
        shown["changes"] += rows
        shown["notes"] += notes

    def leave_out_dice(self, is_left_out: Callable[[str, str], bool]) -> None:
        """It is asked about each roll's subject and purpose."""
        dice = self._shown["dice"]
        dice[:] = [each for each in dice if not is_left_out(each["subject"], each["purpose"])]

    def as_json(self) -> dict[str, Any]:
        problems = [
            {
                "severity": each.severity,
                "rule": each.rule,
                "message": each.message,
                "hint": each.hint,
                "path": [*self._draft.path_of(each), *_NEEDED_KEY.findall(each.message)],
                "is_missing": each.rule == "core.schema" and bool(_MISSING.search(each.message)),
            }
            for each in self._problems
        ]
        is_unfinished = bool(self._draft.problems)
        return {"problems": problems, "is_unfinished": is_unfinished, **self._shown, **self.more}


def _dice(dice: Dice) -> Iterator[dict[str, Any]]:
    """Every roll that the rules have asked for so far. One name can be rolled several times."""
    seen: Counter[tuple[str, str]] = Counter()
    for subject, roll in dice.asked:
        faces = [*dict.fromkeys(roll.die.faces)]
        is_picked = not roll.die.has_numbers or len(faces) <= _MOST_FACES_AS_BUTTONS
        yield {
            "subject": subject,
            "purpose": roll.purpose,
            "number": seen[subject, roll.purpose],
            "label": str(roll),
            "count": roll.count,
            "faces": faces if is_picked and (roll.count == 1 or not roll.die.has_numbers) else [],
            "result": roll_text(roll) if roll.faces else "",
            "is_owed": roll in dice.owed,
        }
        seen[subject, roll.purpose] += 1


def _decisions(run: Replay, entry: Entry) -> Iterator[dict[str, Any]]:
    """Only rules in YAML leave decisions, and other games should not wait for their import."""
    if any(getattr(player, "decisions", ()) for player in run.campaign.players):
        from warledger.browser.decisions import answerable

        yield from answerable(run.campaign, entry)
