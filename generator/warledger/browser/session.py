"""Answers a form's questions. The log is replayed once, and each draft is applied and undone."""

import json
from base64 import b64decode
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from datetime import datetime
from pathlib import Path
from typing import Any

from warledger.browser.drafts import Draft, changed
from warledger.browser.verdicts import Verdict
from warledger.games import read_campaign
from warledger.intake import admission
from warledger.kit.sealing import OUTSIDE_THE_SEAL
from warledger.load import limits
from warledger.load.entries import Entry
from warledger.load.files import Folder
from warledger.load.nodes import plain
from warledger.load.rulebook import FORM_KINDS
from warledger.load.source import Source
from warledger.pipeline import ruleset_of
from warledger.problems import Problem, Refusal, Unreadable
from warledger.replay.dice import MISSING
from warledger.replay.replay import Outcome, Replay, replay
from warledger.views import forms
from warledger.write import clock


class Session:
    """`order` is that of replay: each entry's file, its time, and if it is in `side_orders`."""

    def __init__(self, folder: str, order: Sequence[Sequence[Any]]) -> None:
        def in_order(source: Source) -> list[Entry]:
            by_file = {entry.file: entry for entry in source.entries}
            return [
                replace(by_file[file], when=_moment(when, source), rank=rank)
                for rank, (file, when, _) in enumerate(order)
                if file in by_file
            ]

        source, game = read_campaign(Folder(Path(folder)), in_order)
        source.entries = in_order(source)
        source.side_orders = frozenset(file for file, _, is_of_a_side in order if is_of_a_side)
        self.run = replay(source, game.ruleset, {})
        refused = [each.entry.id for each in self.run.outcomes if each.status == "refused"]
        if refused or len(source.entries) != len(order):
            raise RuntimeError(f"The published log does not replay as it was built: {refused}")
        self._undo: list[tuple[Replay, Any]] = []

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
        left_out = []
        for text in texts:
            draft, moment = Draft(text, self.run.source), _moment(now, self.run.source)
            errors = draft.problems or self._admission(draft.entry, moment)
            if draft.entry and not errors:
                found = self._add(draft.entry, moment).problems
                if errors := [each for each in found if each.is_error and each.rule != MISSING]:
                    self._take_back()
            left_out.append(errors[0].message if errors else "")
        return {
            "left_out": left_out,
            "tasks": forms.tasks(self.run),
            "choices": forms.choices(self.run),
        }

    def verdict(self, text: str, now: str, to_seal: bool = False) -> dict[str, Any] | None:
        """With `to_seal`, the text holds plain orders that the form will seal."""
        draft, moment = Draft(text, self.run.source), _moment(now, self.run.source)
        verdict, entry = Verdict(draft, self.run), draft.entry
        if entry is None:
            return verdict.as_json()
        if entry.kind not in FORM_KINDS:
            return None
        filed = _with_a_blank_seal(entry) if to_seal else entry
        if not draft.problems:
            verdict.add_problems(self._admission(filed, moment))
            verdict.add_problems(admission.own_dice(self.run, entry) if to_seal else ())
            verdict.add_problems(admission.sealed_refusals(self.run, entry) if to_seal else ())
        with self._tried(filed, moment) as outcome:
            verdict.add_outcome(self.run, outcome)
            if self._waits_for_the_advance(entry, outcome):
                with self._carried_out(entry) as preview:
                    verdict.add_preview(self.run, preview, is_judged=to_seal)
        return verdict.as_json()

    def offers(self, text: str, now: str, position: int, verb: str) -> dict[str, Any] | None:
        """The lists that one action of some orders can choose from, after the actions above it."""
        entry = Draft(text, self.run.source).before_action(position)
        if entry is None:
            return None
        is_sealed = self.run.campaign.config.get("sealed_orders")
        filed = _with_a_blank_seal(entry) if is_sealed else entry
        with self._tried(filed, _moment(now, self.run.source)) as outcome:
            if not self._waits_for_the_advance(entry, outcome):
                return forms.choices_for_action(self.run, entry, verb)
            with self._carried_out(entry):
                return forms.choices_for_action(self.run, entry, verb)

    def army_list(self, base64: str, name: str, player: str) -> dict[str, Any]:
        """A list builder's export as the keys of a roster."""
        from warledger.write.armylists import read_list  # Few forms need what this imports.

        campaign, to_roster = self.run.campaign, ruleset_of(self.run).to_roster
        try:
            data = Folder(Path(), {name: b64decode(base64)}).read(name, limits.ARMY_LIST_BYTES)
            army = read_list(data, name, self.run)
            assert to_roster
            keys = to_roster(campaign, campaign.player(player), army)
            return {"keys": plain(keys), "notes": army.notes}
        except Unreadable as error:
            return {"errors": [f"{each.message}. {each.hint}" for each in error.problems]}
        except Refusal as refusal:
            return {"errors": [f"{refusal.message}. {refusal.hint}"]}

    def _admission(self, entry: Entry | None, now: datetime) -> list[Problem]:
        assert entry
        return [*admission.refusals(self.run, entry, now), *admission.own_dice(self.run, entry)]

    def _add(self, entry: Entry, now: datetime) -> Outcome:
        """It keeps the effects of a refused entry, since the form shows those too."""
        run = self.run
        self._undo.append((run, run.campaign.context))
        entry = replace(entry, when=clock.next_moment(run, now))
        if run.source.entries:
            run.source.entries.append(entry)
        else:
            # A campaign starts on the day of its first entry.
            self.run = Replay(replace(run.source, entries=[entry]), run.procedure)
        return self.run.apply(entry, keep_if_refused=True)

    def _take_back(self) -> None:
        run, context = self._undo.pop()
        if run is self.run:
            run.take_back(1)
            run.source.entries.pop()
            run.campaign.restore("context", context)
        self.run = run

    @contextmanager
    def _tried(self, entry: Entry, now: datetime) -> Iterator[Outcome]:
        outcome = self._add(entry, now)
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


def _moment(text: str, source: Source) -> datetime:
    return datetime.fromisoformat(text).astimezone(source.zone)


def _with_a_blank_seal(orders: Entry) -> Entry:
    """What the recorder will see of them. Only a reveal reads the hash."""
    return changed(orders, OUTSIDE_THE_SEAL, sealed={"sha256": "", "age": None})
