"""Answers a form's questions. The log is replayed once, and each draft is applied and undone."""

import json
from base64 import b64decode
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from datetime import datetime
from pathlib import Path
from random import Random
from typing import Any, Self

from warledger.browser import replays
from warledger.browser.drafts import Draft, changed
from warledger.browser.verdicts import Verdict
from warledger.intake import admission
from warledger.kit.sealing import OUTSIDE_THE_SEAL
from warledger.kit.several_lists import SeveralLists
from warledger.load import limits, syntax
from warledger.load.entries import Entry, loosely
from warledger.load.files import Folder
from warledger.load.nodes import plain
from warledger.load.rulebook import FORM_KINDS
from warledger.pipeline import ruleset_of
from warledger.problems import Mark, Problem, Refusal, Unreadable, problem
from warledger.replay.dice import MISSING
from warledger.replay.replay import Outcome, Replay
from warledger.views import forms
from warledger.write import clock


class Session:
    def __init__(self, run: Replay) -> None:
        self.run = run
        self._undo: list[tuple[Replay, Any]] = []

    @classmethod
    def start(cls, folder: str, order: replays.Order) -> Self:
        return cls(replays.published(folder, order))

    def ask(self, question: str) -> str:
        """The one way in for engine-worker.js. Both the question and the answer are JSON."""
        name, arguments = json.loads(question)
        return json.dumps(getattr(self, name)(**arguments))

    def newer(self, published: list[str]) -> dict[str, Any] | None:
        """The forms' data, if the page has an older copy of it from the browser's cache."""
        if published == forms.published(self.run):
            return None
        return {
            "published": forms.published(self.run),
            "tasks": forms.tasks(self.run),
            "choices": forms.choices(self.run),
        }

    def follow(self, texts: Sequence[str], now: str) -> dict[str, Any]:
        """Counts entries that are sent but not published, and gives the forms' data after them.

        `left_out` says for each why it could not be counted, or is empty.
        """
        while self._undo:
            self._take_back()
        found = [self._count(text, self._moment(now)) for text in texts]
        left_out = [errors[0].message if errors else "" for errors in found]
        return {
            "left_out": left_out,
            "tasks": forms.tasks(self.run),
            "choices": forms.choices(self.run),
        }

    def _count(self, text: str, now: datetime) -> list[Problem]:
        """Gives the errors of one that cannot be counted."""
        if loosely(syntax.parse(text.encode(), ""), "kind") not in FORM_KINDS:
            return [problem("core.schema", "Reload this page to follow on from it", "", Mark(""))]
        return self._count_entry(text, now)

    def _count_entry(self, text: str, now: datetime) -> list[Problem]:
        draft = Draft(text, self.run.source)
        errors = draft.problems or self._admission(draft.entry, now)
        if draft.entry and not errors:
            found = self._add(draft.entry, now).problems
            if errors := [each for each in found if each.is_error and each.rule != MISSING]:
                self._take_back()
        return errors

    def verdict(self, text: str, now: str, to_seal: bool = False) -> dict[str, Any] | None:
        """With `to_seal`, the text holds plain orders that the form will seal."""
        draft, moment = Draft(text, self.run.source), self._moment(now)
        entry, refusals = draft.entry, list[Problem]()
        if entry and entry.kind not in FORM_KINDS:
            return None
        if entry and not draft.problems:
            refusals += self._admission(_with_a_blank_seal(entry) if to_seal else entry, moment)
            refusals += admission.own_dice(self.run, entry) if to_seal else ()
            refusals += admission.sealed_refusals(self.run, entry) if to_seal else ()
        return self.judged(draft, moment, refusals, to_seal).as_json()

    def judged(
        self, draft: Draft, now: datetime, refusals: Sequence[Problem] = (), to_seal: bool = False
    ) -> Verdict:
        """By the rules. `refusals` are the intake's."""
        verdict, entry = Verdict(draft, self.run), draft.entry
        verdict.add_problems(refusals)
        if entry is None:
            return verdict
        with self._tried(_with_a_blank_seal(entry) if to_seal else entry, now) as outcome:
            verdict.add_outcome(self.run, outcome)
            if self._waits_for_the_advance(entry, outcome):
                with self._carried_out(entry) as preview:
                    verdict.add_preview(self.run, preview, is_judged=to_seal)
        return verdict

    def rolled_for(self, entry: Entry, dice: Random) -> dict[tuple[str, str], Any]:
        """The rolls that it lacks, by subject and purpose."""
        with self._tried(entry, entry.when, dice) as outcome:
            return outcome.dice.rolled()

    def offers(self, text: str, now: str, position: int, verb: str) -> dict[str, Any] | None:
        """The lists that one action of some orders can choose from, after the actions above it."""
        entry = Draft(text, self.run.source).before_action(position)
        if entry is None:
            return None
        is_sealed = self.run.campaign.config.get("sealed_orders")
        filed = _with_a_blank_seal(entry) if is_sealed else entry
        with self._tried(filed, self._moment(now)) as outcome:
            if not self._waits_for_the_advance(entry, outcome):
                return forms.choices_for_action(self.run, entry, verb)
            with self._carried_out(entry):
                return forms.choices_for_action(self.run, entry, verb)

    def army_list(self, base64: str, name: str, player: str, wanted: str = "") -> dict[str, Any]:
        """A list builder's export as the keys of a roster."""
        from warledger.write.armylists import read_list  # Few forms need what this imports.

        campaign, to_roster = self.run.campaign, ruleset_of(self.run).to_roster
        try:
            data = Folder(Path(), {name: b64decode(base64)}).read(name, limits.ARMY_LIST_BYTES)
            army = read_list(data, name, self.run, wanted)
            assert to_roster
            keys = to_roster(campaign, campaign.player(player), army)
            return {"keys": plain(keys), "notes": army.notes}
        except SeveralLists as several:
            return {"lists": several.names}
        except Unreadable as error:
            return {"errors": [f"{each.message}. {each.hint}" for each in error.problems]}
        except Refusal as refusal:
            return {"errors": [f"{refusal.message}. {refusal.hint}"]}

    def _moment(self, text: str) -> datetime:
        return replays.moment(text, self.run.source)

    def _admission(self, entry: Entry | None, now: datetime) -> list[Problem]:
        assert entry
        return [*admission.refusals(self.run, entry, now), *admission.own_dice(self.run, entry)]

    def _add(self, entry: Entry, now: datetime, dice: Random | None = None) -> Outcome:
        """It keeps the effects of a refused entry, since the form shows those too."""
        run = self.run
        self._undo.append((run, run.campaign.context))
        entry = replace(entry, when=clock.next_moment(run, now))
        if run.source.entries:
            run.source.entries.append(entry)
        else:
            # A campaign starts on the day of its first entry.
            source = replace(run.source, entries=[entry])
            self.run = Replay(source, run.procedure, {**run.campaign.excuses})
        return self.run.apply(entry, dice, keep_if_refused=True)

    def _go_on_from(self, run: Replay) -> None:
        """Until it is taken back, like an entry."""
        self._undo.append((self.run, self.run.campaign.context))
        self.run = run

    def _take_back(self) -> None:
        run, context = self._undo.pop()
        if run is self.run:
            run.take_back(1)
            run.source.entries.pop()
            run.campaign.restore("context", context)
        self.run = run

    @contextmanager
    def _tried(self, entry: Entry, now: datetime, dice: Random | None = None) -> Iterator[Outcome]:
        outcome = self._add(entry, now, dice)
        try:
            yield outcome
        finally:
            self._take_back()

    def _waits_for_the_advance(self, entry: Entry, outcome: Outcome) -> bool:
        is_of_a_turn = ruleset_of(self.run).turns and entry.kind == "orders"
        return bool(is_of_a_turn and not (entry["reveal"] or entry["sealed"] or outcome.cut_short))

    def _carried_out(self, orders: Entry) -> Any:
        turns = ruleset_of(self.run).turns
        assert turns
        return turns.preview(self.run.campaign, orders)


def _with_a_blank_seal(orders: Entry) -> Entry:
    """What the recorder will see of them. Only a reveal reads the hash."""
    return changed(orders, OUTSIDE_THE_SEAL, sealed={"sha256": "", "age": None})
