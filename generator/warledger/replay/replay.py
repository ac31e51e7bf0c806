"""Applies entries one at a time. A refused entry is undone, and replay goes on."""

import traceback
from collections.abc import Hashable, Iterable, Iterator, Mapping
from dataclasses import dataclass
from datetime import date
from pathlib import Path
from random import Random
from typing import Any, Literal

from warledger.load.entries import Entry
from warledger.load.rulebook import COMMON_KINDS
from warledger.load.source import Source
from warledger.names import fold, suggest
from warledger.problems import Problem, Refusal, Unreadable, problem
from warledger.progress import tracked
from warledger.replay import corrections
from warledger.replay.campaign import Campaign, Sitting
from warledger.replay.dice import Dice
from warledger.replay.ledger import Change, Ledger
from warledger.replay.opening import open_campaign
from warledger.replay.procedure import Procedure

_ENGINE = Path(__file__).parents[1]
_NO_DICE = Dice({})


@dataclass(slots=True)
class Outcome:
    entry: Entry
    status: Literal["applied", "refused", "void"]
    changes: list[Change]
    dice: Dice
    problems: list[Problem]
    cut_short: bool = False
    voided_by: Entry | None = None


class Replay:
    def __init__(self, source: Source, procedure: Procedure) -> None:
        """Raises Unreadable if the campaign's set-up is wrong."""
        self.source, self.procedure = source, procedure
        try:
            self.campaign: Campaign = open_campaign(source, procedure)
        except Exception as error:
            raise Unreadable(bug(error, source.config)) from error
        self.ledger: Ledger = self.campaign.stored["ledger"]
        self.opening_problems = self.campaign.sitting.problems
        if any(each.is_error for each in self.opening_problems):
            raise Unreadable(*self.opening_problems)
        self.start = len(self.ledger.journal)
        self.outcomes: list[Outcome] = []
        self.history: dict[str, Any] | None = None
        """Kept by `history_of` until the next entry."""
        self._battles: dict[Hashable, Entry] = {}
        self._first_of_day: dict[date, Entry] = {}

    def apply(self, entry: Entry, roller: Random | None = None, forgive: bool = False) -> Outcome:
        """With `forgive`, a refused entry keeps what it did, to show what only follows from it."""
        campaign, ledger, self.history = self.campaign, self.ledger, None
        before, length = campaign.sitting, len(ledger.journal)
        sitting = Sitting(entry.when.date(), Dice(entry["rolls"], roller))
        campaign.stored["sitting"], ledger.entry = sitting, entry
        try:
            with campaign.attempt():
                self._handle(entry)
        except Exception as error:
            sitting.cut_short = True
            # After a refusal or a missing roll, code that goes on may well fail.
            if not (any(each.is_error for each in sitting.problems) or sitting.dice.owed):
                sitting.problems.append(bug(error, entry))
        sitting.problems += sitting.dice.problems(entry)
        refused = any(each.is_error for each in sitting.problems)
        if refused and not forgive:
            ledger.undo(length)
            campaign.stored["sitting"] = before
        elif not refused:
            sitting.problems += sitting.dice.surplus()
        status: Literal["refused", "applied"] = "refused" if refused else "applied"
        changes = ledger.journal[length:]
        dice = sitting.dice if sitting.dice.were_asked else _NO_DICE
        outcome = Outcome(entry, status, changes, dice, sitting.problems, sitting.cut_short)
        self.outcomes.append(outcome)
        return outcome

    def skip(self, entry: Entry, ruling: Entry) -> None:
        self.outcomes.append(Outcome(entry, "void", [], _NO_DICE, [], voided_by=ruling))

    def take_back(self, count: int) -> None:
        self.history = None
        for _ in range(count):
            self.ledger.undo(len(self.ledger.journal) - len(self.outcomes.pop().changes))

    def _handle(self, entry: Entry) -> None:
        campaign, procedure = self.campaign, self.procedure
        if campaign.finished and entry.kind not in COMMON_KINDS:
            hint = "Only rulings, amendments and news may follow."
            raise Refusal("core.finished", "The campaign has ended", hint)
        if entry.kind == "amendment":
            corrections.amend(campaign, entry)
            procedure.amend(campaign, entry)
        elif entry.kind == "ruling":
            corrections.rule(campaign, entry)
        elif entry.kind == "news":
            if entry["player"]:
                campaign.player(entry["player"])
        else:
            if entry.kind == "battle":
                self._check_battle(entry)
            procedure.entries[entry.kind](campaign, entry)
        procedure.settle(campaign, entry)

    def _check_battle(self, entry: Entry) -> None:
        campaign, place = self.campaign, entry["at"]
        if place and not self.source.rulebook.parts.get("map"):
            spots = self.source.atlas.spots
            if fold(place) not in spots:
                hint = suggest(place, (spot.name for spot in spots.values()))
                campaign.refuse("core.unknown-name", f"map.yaml has no place {place}", hint, place)
        # Most days have one battle, which then needs no closer look.
        first_of_day = self._first_of_day.setdefault(entry.played.date(), entry)
        if first_of_day is not entry:
            self._earlier_like(first_of_day)
            if (first := self._earlier_like(entry)) and not entry["rematch"]:
                message = f"This battle has the same date, players and units as {first.id}"
                hint = "Remove this report if it is of that battle. If not, add `rematch: true`."
                raise Refusal("core.duplicate", message, hint)

    def _earlier_like(self, entry: Entry) -> Entry | None:
        key = self.procedure.same_battle(self.campaign, entry)
        first = self._battles.get(key)
        # One that was refused or taken back is not among the campaign's battles.
        if key is None or first is None or first.id not in self.campaign.battles:
            self._battles[key] = entry
            return None
        return first

    def retrace(self) -> Iterator[Outcome]:
        """Winds the state back, then gives each applied entry with the state as just after it."""
        sitting, undone = self.campaign.sitting, self.ledger.undo(self.start)
        today = sitting.today
        try:
            for outcome in self.outcomes:
                if outcome.status == "applied":
                    self.ledger.redo(outcome.changes)
                    sitting.today = outcome.entry.when.date()
                    yield outcome
        finally:
            self.ledger.redo(undone[len(self.ledger.journal) - self.start :])
            sitting.today = today


def bug(error: Exception, at: object) -> Problem:
    frames = traceback.extract_tb(error.__traceback__)
    outside = (each for each in reversed(frames) if Path(each.filename).parent.parent != _ENGINE)
    frame = next(outside, frames[-1])
    where = f"{'/'.join(Path(frame.filename).parts[-2:])}, line {frame.lineno}"
    message = f"The ruleset's code failed here: {type(error).__name__}: {error} ({where})"
    hint = "This is not the players' mistake. Report it to the ruleset's authors, with this file."
    return problem("core.bug", message, hint, at)


def voids(entries: Iterable[Entry], ignored: Iterable[Entry] = ()) -> dict[Entry, Entry]:
    """Each void entry with its ruling. A ruling that is itself void, or `ignored`, voids none."""
    log, ignored = list(entries), set(ignored)
    rulings = [entry for entry in log if corrections.voided_by(entry)]
    by_id = {fold(entry.id): entry for entry in log} if rulings else {}
    found: dict[Entry, Entry] = {}
    for ruling in reversed(rulings):
        if ruling not in found and ruling not in ignored:
            for name in corrections.voided_by(ruling):
                target = corrections.void_target(by_id, name)
                if target and target.place < ruling.place:
                    found[target] = ruling
    return found


def replay(source: Source, procedure: Procedure, rollers: Mapping[str, Random]) -> Replay:
    """`rollers` names the files whose missing dice are to be rolled."""
    refused_rulings: dict[Entry, Outcome] = {}
    while True:
        run, void = Replay(source, procedure), voids(source.entries, refused_rulings)
        for entry in tracked("Replaying", source.entries, len(source.entries)):
            if entry in void:
                run.skip(entry, void[entry])
            elif entry in refused_rulings:
                run.outcomes.append(refused_rulings[entry])
            else:
                run.apply(entry, rollers.get(entry.file))
        # A refused ruling changes nothing, so what it would have voided must count after all.
        rulings = set(void.values())
        failed = {o.entry: o for o in run.outcomes if o.entry in rulings and o.status == "refused"}
        if not failed:
            return run
        refused_rulings |= failed
