"""Applies entries one at a time. A refused entry is undone, and replay goes on."""

import traceback
from collections.abc import Callable, Hashable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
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
from warledger.replay import amendments, corrections, rulings
from warledger.replay.calendar import end_if_past
from warledger.replay.campaign import Campaign, EntryContext
from warledger.replay.dice import Dice
from warledger.replay.evenings import check_evening
from warledger.replay.excuses import Excuses, check_despite, excuses
from warledger.replay.friendlies import check_friendly
from warledger.replay.journal import Change, Journal
from warledger.replay.new_units import roster_with_veterans
from warledger.replay.procedure import Procedure
from warledger.replay.start import start_campaign
from warledger.replay.worked_out import Trails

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
    fell_due: int = 0
    """How many changes were made before its own, because a round or a deadline had run out."""
    excused: Mapping[Problem, Entry] = field(default_factory=dict)
    """The rules that it breaks, each with the ruling by which it stands."""


@dataclass
class Past:
    """What pages show of earlier moments, taken as the replay for a site passes them."""

    charts: list[list[tuple[Entry, dict[Any, int]]]] = field(default_factory=list)
    """For each chart, its numbers after some of the entries."""
    snapshots: dict[Any, Any] = field(default_factory=dict)
    """Whatever the ruleset's `snapshot` has kept."""
    trails: Trails | None = None
    void: dict[Entry, Any] = field(default_factory=dict)
    """What void entries would have done, as kit/void.py keeps it."""


class Replay:
    def __init__(
        self, source: Source, procedure: Procedure, excused: Excuses | None = None
    ) -> None:
        """Raises Unreadable if the campaign's set-up is wrong."""
        self.source, self.procedure = source, procedure
        try:
            self.campaign: Campaign = start_campaign(source, procedure)
        except Exception as error:
            raise Unreadable(bug(error, source.config)) from error
        self.campaign.restore("excuses", excused or {})
        self.journal: Journal = self.campaign.journal
        self.opening_problems = self.campaign.context.problems
        if any(each.is_error for each in self.opening_problems):
            raise Unreadable(*self.opening_problems)
        self.outcomes: list[Outcome] = []
        self.history: dict[str, str] | None = None
        """What each entry changed, as state.yaml has it. Only `keep_history` fills it."""
        self.past = Past()
        self._battles: dict[Hashable, Entry] = {}
        self._first_of_day: dict[date, Entry] = {}

    def apply(
        self, entry: Entry, roller: Random | None = None, keep_if_refused: bool = False
    ) -> Outcome:
        """`keep_if_refused` is for finding out which later errors only follow from a refusal."""
        campaign, journal = self.campaign, self.journal
        before, length = campaign.context, len(journal.changes)
        context = EntryContext(entry.when.date(), Dice(entry["rolls"], roller, entry))
        campaign.restore("context", context)
        journal.entry, fell_due, had_ended = entry, 0, campaign.finished
        journal.entries[entry.file] = entry
        try:
            with campaign.attempt():
                if not had_ended and not entry.is_story:
                    self.procedure.before_entry(campaign, entry)
                    end_if_past(campaign, entry, self.procedure.ahead)
                    fell_due = len(journal.changes) - length
                self._handle(entry, had_ended)
        except Exception as error:
            context.cut_short = True
            # After a refusal or a missing roll, code that goes on may well fail.
            if not (any(each.is_error for each in context.problems) or context.dice.owed):
                context.problems.append(bug(error, entry))
        context.problems += context.dice.problems(entry)
        refused = any(each.is_error for each in context.problems)
        if refused and not keep_if_refused:
            journal.undo(length)
            campaign.restore("context", before)
        elif not refused:
            context.problems += context.dice.surplus()
        status: Literal["refused", "applied"] = "refused" if refused else "applied"
        changes = journal.changes[length:]
        dice = context.dice if context.dice.were_asked else _NO_DICE
        outcome = Outcome(entry, status, changes, dice, context.problems, context.cut_short)
        outcome.fell_due, outcome.excused = fell_due, context.excused
        self.outcomes.append(outcome)
        return outcome

    def anew(self) -> "Replay":
        """The same campaign, before its first entry."""
        return Replay(self.source, self.procedure, {**self.campaign.excuses})

    def skip(self, entry: Entry, ruling: Entry) -> None:
        self.outcomes.append(Outcome(entry, "void", [], _NO_DICE, [], voided_by=ruling))

    def take_back(self, count: int) -> None:
        for _ in range(count):
            last = self.outcomes.pop()
            self.journal.undo(len(self.journal.changes) - len(last.changes))
            if self._first_of_day.get(day := last.entry.played.date()) is last.entry:
                del self._first_of_day[day]

    def _handle(self, entry: Entry, had_ended: bool) -> None:
        campaign, procedure = self.campaign, self.procedure
        is_the_end = entry.kind == "deadline" and not had_ended
        if campaign.finished and entry.kind not in COMMON_KINDS and not is_the_end:
            hint = "Only rulings, amendments, friendlies, evenings and news may follow."
            raise Refusal("core.finished", "The campaign has ended", hint)
        check_despite(campaign, entry)
        if entry.kind == "amendment":
            amendments.amend(campaign, entry)
            procedure.amend(campaign, entry)
            procedure.check_settings(campaign, entry["rules"] or entry.data)
        elif entry.kind == "ruling":
            rulings.rule(campaign, entry, procedure)
        elif entry.kind == "news":
            if entry["player"]:
                campaign.player(entry["player"])
        elif entry.kind == "friendly":
            check_friendly(campaign, entry)
        elif entry.kind == "evening":
            check_evening(campaign, entry)
        elif entry.kind == "roster" and entry["veterans"]:
            roster_with_veterans(campaign, entry, procedure)
        elif entry.kind != "deadline" or entry.kind in procedure.entries:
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
    voiding = [entry for entry in log if corrections.voided_by(entry)]
    by_id = {fold(entry.id): entry for entry in log} if voiding else {}
    found: dict[Entry, Entry] = {}
    for ruling in reversed(voiding):
        if ruling not in found and ruling not in ignored:
            for name in corrections.voided_by(ruling):
                target = corrections.void_target(by_id, name)
                if target and target.place < ruling.place:
                    found[target] = ruling
    return found


Observer = Callable[[Replay, Outcome], None]
"""Called after each entry that is applied, while the state is as that entry left it."""


def replay(
    source: Source,
    procedure: Procedure,
    rollers: Mapping[str, Random],
    observers: Sequence[Observer] = (),
    with_trails: bool = False,
    if_void: Sequence[Observer] = (),
) -> Replay:
    """`rollers` names the files whose missing dice are to be rolled.

    `with_trails` also keeps which entries changed each worked-out value.
    `if_void` are called in the place of each void entry.
    """
    refused_rulings: dict[Entry, Outcome] = {}
    while True:
        void = voids(source.entries, refused_rulings)
        excused = excuses(source.entries, ignored={*void, *refused_rulings})
        run = Replay(source, procedure, excused)
        run.past.trails = Trails(run.campaign) if with_trails else None
        for entry in tracked("Replaying", source.entries, len(source.entries)):
            if entry in void:
                run.skip(entry, void[entry])
                _observe(run, run.outcomes[-1], if_void)
            elif entry in refused_rulings:
                run.outcomes.append(refused_rulings[entry])
            elif (outcome := run.apply(entry, rollers.get(entry.file))).status == "applied":
                _observe(run, outcome, observers)
        # A refused ruling changes nothing, so the log is replayed without its effect on the past.
        rulings_on_earlier_entries = {*void.values(), *excused.values()}
        failed = {
            o.entry: o
            for o in run.outcomes
            if o.entry in rulings_on_earlier_entries and o.status == "refused"
        }
        if not failed:
            return run
        refused_rulings |= failed


def _observe(run: Replay, outcome: Outcome, observers: Sequence[Observer]) -> None:
    try:
        for observer in observers:
            observer(run, outcome)
        if run.past.trails and outcome.status == "applied":
            run.past.trails.after(outcome.entry, outcome.changes)
    except Exception as error:
        raise Unreadable(bug(error, outcome.entry)) from error
