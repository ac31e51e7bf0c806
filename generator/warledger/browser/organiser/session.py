"""Answers the further questions of the organiser's forms."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import datetime
from typing import Any

from warledger.browser import replays
from warledger.browser.drafts import Draft
from warledger.browser.organiser import acts, corrections, edit_verdicts, owed, setups, trials
from warledger.browser.organiser.consequences import add_consequences, errors_brought
from warledger.browser.organiser.edit_verdicts import NewSetup
from warledger.browser.organiser.form_schemas import Form
from warledger.browser.session import Session
from warledger.browser.verdicts import Verdict
from warledger.intake import advancing, changes, edits
from warledger.intake.changes import Values, loose
from warledger.libraries import to_json
from warledger.load import syntax
from warledger.load.entries import Entry
from warledger.load.nodes import plain
from warledger.load.schema import core_reader
from warledger.load.source import CONFIG
from warledger.problems import Mark, Problem, Unreadable, problem
from warledger.replay.dice import MISSING, was_rolled
from warledger.replay.replay import Outcome, Replay
from warledger.replay.rulings import UNDONE
from warledger.views import effects, forms
from warledger.write import clock

_UNCHANGED = problem("core.schema", "Nothing is changed yet", "", Mark(""))
_SEALED = "The sealed orders are opened when this is taken in, so what they do cannot be shown."


class OrganiserSession(Session):
    def __init__(self, run: Replay) -> None:
        super().__init__(run)
        self._earlier: dict[str, Session] = {}
        self._made: list[bool | None] = []
        self._corrected: dict[tuple[str, bytes], list[Replay]] = {}

    def follow(self, texts: Sequence[str], now: str) -> dict[str, Any]:
        """`made` says for each whether it is an edit that the site has, which no id can show."""
        self._made, self._earlier, self._corrected = [], {}, {}
        answer = super().follow(texts, now)
        # One that fits neither way was followed by another that changed the same value.
        made = [any(self._made[n:]) if e is None else e for n, e in enumerate(self._made)]
        return answer | {"made": made}

    def _count(self, text: str, now: datetime) -> list[Problem]:
        is_an_edit = edits.is_an_edit(syntax.parse(text.encode(), ""))
        self._made.append(is_an_edit and edit_verdicts.is_made(self.run, text))
        try:
            if is_an_edit:
                after = edit_verdicts.after_edit(self.run, edit_verdicts.read(self.run, text))
            elif (entry := Draft(text, self.run.source).entry) and _reaches_back(entry):
                after = self._with_ruling(entry, now)
            elif entry and self._opens_seals(entry):
                return [problem("core.sealed", _SEALED.rstrip("."), "", entry)]
            else:
                return self._count_entry(text, now)
        except Unreadable as error:
            return error.problems
        errors = [each for each in errors_brought(self.run, after) if each.rule != MISSING]
        if not errors:
            self._go_on_from(after)
        return errors

    def waits(self, now: str) -> dict[str, Any]:
        return owed.waits(self.run, self._moment(now).date())

    def form(self, kind: str, address: str, now: str) -> dict[str, Any]:
        """The tasks of one of the organiser's pages, and the form of the one at an address."""
        run, today = self.run, self._moment(now).date()
        form, tasks = Form({"properties": {}}, {}, {}), list[Values]()
        if kind == "correction":
            tasks = corrections.tasks(run)
            if outcome := self._outcome_at(address):
                form = corrections.form(self._before(outcome.entry).run, outcome)
        elif kind == "setup":
            tasks = setups.tasks(run)
            if address in forms.setup_parts(run):
                form = setups.form(run, address, today)
        elif kind in run.source.rulebook.kinds and kind in acts.KINDS:
            form = acts.form(run, kind)
            with clock.on_the_day(run, self._moment(now)):
                tasks = acts.tasks(run, kind, form.schema, address)
        return {"tasks": tasks, **form._asdict()}

    def drawn_map(self, seed: int) -> Values:
        drawn = syntax.parse(setups.drawn_map(self.run, seed).encode(), edits.MAP)
        return dict(plain(core_reader("map").read(drawn)))

    def act(self, text: str, now: str) -> dict[str, Any]:
        """The verdict on any entry that an organiser files."""
        draft, moment = Draft(text, self.run.source), self._moment(now)
        verdict, entry = Verdict(draft, self.run), draft.entry
        if entry is None:
            return verdict.as_json()
        if not draft.problems:
            verdict.add_problems([*self._admission(entry, moment), *self._owed(entry, moment)])
        if _is_blank(entry):
            verdict.add_problems([_UNCHANGED])
        elif self._opens_seals(entry):
            verdict.add_effects([], [_SEALED])
        elif _reaches_back(entry):
            self._add_ruling_on_the_past(verdict, entry, moment)
        else:
            with self._tried(entry, moment) as outcome:
                verdict.add_problems(_as_for_a_new_ruling(outcome))
                outcome.problems = [each for each in outcome.problems if each.rule != UNDONE]
                verdict.add_outcome(self.run, outcome)
        return verdict.as_json()

    def _add_ruling_on_the_past(self, verdict: Verdict, ruling: Entry, now: datetime) -> None:
        after = self._with_ruling(ruling, now)
        outcome = after.outcomes[-1]
        verdict.add_problems(_as_for_a_new_ruling(outcome))
        if outcome.status == "applied":
            verdict.add_effects([], effects.notes(outcome.changes))
            add_consequences(verdict, self.run, [after], ruling)

    def _with_ruling(self, ruling: Entry, now: datetime) -> Replay:
        entries = self.run.source.entries
        placed = replace(ruling, when=clock.next_moment(self.run, now))
        return replays.with_log(self.run, [*entries, placed])

    def _opens_seals(self, entry: Entry) -> bool:
        return entry.kind == "advance" and bool(self._encrypted())

    def _encrypted(self) -> list[str]:
        """The site has no copy of what was encrypted, and only the recorder has the key."""
        has_a_key = self.run.campaign.config.get("public_key")
        return [each.id for each in advancing.sealed_orders(self.run) if has_a_key]

    def _owed(self, entry: Entry, now: datetime) -> list[Problem]:
        if entry.kind != "advance" or not advancing.can_close(self.run, entry):
            return []
        found = advancing.still_owed(self.run, entry, now, self._encrypted())
        hint = "Wait for them, or choose Anyway to go on without them."
        return [replace(each, hint=hint) for each in found]

    def _outcome_at(self, address: str) -> Outcome | None:
        entry = acts.entry_at(self.run, address)
        found = (each for each in self.run.outcomes if each.entry is entry)
        return next(filter(forms.can_be_corrected, found), None)

    def _before(self, entry: Entry) -> Session:
        if entry.file not in self._earlier:
            self._earlier = {entry.file: Session(replays.just_before(self.run, entry))}
        return self._earlier[entry.file]

    def earlier_offers(self, address: str, text: str, position: int, verb: str) -> Any:
        """As `offers`, for orders that are being corrected."""
        outcome = self._outcome_at(address)
        if outcome is None or outcome.entry.kind != "orders":
            return None
        entry = outcome.entry
        return self._before(entry).offers(text, entry.when.isoformat(), position, verb)

    def correction(
        self, address: str, began: str, text: str, made: str, draft_id: str
    ) -> dict[str, Any] | None:
        """`began` is what the form wrote before it was touched, and `made` is when it last was."""
        if (outcome := self._outcome_at(address)) is None:
            return None
        entry, run = outcome.entry, self.run
        schema, actual = run.source.rulebook.entry(entry.kind).schema, loose(plain(entry.data))
        old, new = (
            corrections.as_the_file_spells_it(edit_verdicts.typed(each, schema), entry)
            for each in (began, text)
        )
        note = str(new.pop(corrections.NOTE, ""))
        values = changes.applied(actual, changes.between(old, new, actual))
        earlier = self._before(entry)
        draft = Draft(to_json(values).decode(), earlier.run.source, entry.file)
        verdict = earlier.judged(draft, entry.when)
        verdict.leave_out_dice(lambda subject, purpose: was_rolled(entry, subject, purpose))
        if draft.entry and not verdict.is_refused:
            corrected = edit_verdicts.in_place_of(entry, draft.entry)
            afters = self._with_corrected(corrected)
            tried = next(each for each in afters[0].outcomes if each.entry.file == entry.file)
            if values != actual:
                values = corrections.without_unwanted_dice(values, outcome, tried)
            keys: Values = {"entry": entry.id, "reason": note or "?"}
            keys |= {"changes": [*changes.between(actual, values, actual)]}
            self._add_edit(verdict, "correction", keys, made, draft_id)
            if not verdict.is_refused:
                add_consequences(verdict, run, afters[1:] or afters, corrected)
        return verdict.as_json()

    def _with_corrected(self, entry: Entry) -> list[Replay]:
        """The log with the entry as it is, and then with each trial roll if it owes dice.

        The last answer is kept, since typing the note changes none of it.
        """

        def replayed(new: Entry) -> Replay:
            log = [new if each.file == new.file else each for each in self.run.source.entries]
            return replays.with_log(self.run, log)

        key = entry.file, to_json(entry.data)
        if key not in self._corrected:
            found = [replayed(entry)]
            if any(each.dice.owed for each in found[0].outcomes if each.entry.file == entry.file):
                found += map(replayed, trials.with_trial_dice(self._before(entry), entry))
            self._corrected = {key: found}
        return self._corrected[key]

    def setup(self, address: str, began: str, text: str, made: str, draft_id: str) -> Any:
        """As `correction`."""
        run, folder = self.run, NewSetup(self.run)
        folder.file = edits.MAP if address == "map" else CONFIG
        verdict = Verdict(folder, run)
        schema = (core_reader("map") if address == "map" else run.source.rulebook.campaign).schema
        old, new = (edit_verdicts.typed(each, schema) for each in (began, text))
        try:
            if address == "game" and "ruleset" in new:
                verdict.more["choices"] = setups.choices_for_the_game(run, new)
            keys, folder.start = setups.edit(run, address, old, new)
            if edit := self._add_edit(verdict, "setup", keys, made, draft_id):
                verdict.add_problems(folder.replayed(edit).opening_problems)
        except Unreadable as error:
            verdict.add_problems(error.problems)
        return verdict.as_json()

    def _add_edit(
        self, verdict: Verdict, kind: str, keys: Values, made: str, draft_id: str
    ) -> Entry | None:
        text = edit_verdicts.submission(kind, keys, self._moment(made), draft_id)
        verdict.more["text"] = text
        try:
            edit = edit_verdicts.read(self.run, text)
            if not edits.rewrites(self.run, edit):
                raise Unreadable(_UNCHANGED)
        except Unreadable as error:
            verdict.add_problems(error.problems)
            return None
        rows, notes = edit_verdicts.in_brief(edit)
        verdict.show_effects([["Changed", *row, ""] for row in rows])
        verdict.add_effects([], notes)
        verdict.more["wants_a_picture"] = edits.wants_a_picture(edit)
        return edit


def _is_blank(entry: Entry) -> bool:
    said = {key for key, value in entry.data.items() if value not in ([], {})}
    words = {"player"} if entry.kind == "news" else {"reason"}
    return entry.kind in ("ruling", "amendment", "news") and said <= {
        "kind",
        "date",
        "draft_id",
        *words,
    }


def _reaches_back(entry: Entry) -> bool:
    return entry.kind == "ruling" and any(each.verb in ("void", "stands") for each in entry["do"])


def _as_for_a_new_ruling(outcome: Outcome) -> list[Problem]:
    """As in `pipeline`, a new ruling that the rules would undo is refused."""
    return [replace(p, severity="error") if p.rule == UNDONE else p for p in outcome.problems]
