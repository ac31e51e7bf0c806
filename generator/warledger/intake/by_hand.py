"""Entries that were put straight into log/: each is taken in as if it had just been sent."""

from dataclasses import dataclass, field, replace
from datetime import datetime

from warledger import pipeline
from warledger.intake.accepting import FAIR_DICE, Arrival, is_always_rolled, take_in
from warledger.intake.permission import RULE
from warledger.load.entries import Entry
from warledger.load.files import Folder
from warledger.problems import Problem, problem
from warledger.replay.history import STATE, refusal_to_record
from warledger.replay.order import latest_effect
from warledger.replay.replay import Outcome, Replay
from warledger.write.clock import CLOCKS_DIFFER_BY, is_in_the_future, last_to_follow
from warledger.write.disk import Files
from warledger.write.recording import state_file

_LEFT_OUT = "This file does not count until it is edited, or given to `warledger accept`."


@dataclass
class UpToDate:
    """A campaign with nothing in its log that has not been taken in."""

    result: pipeline.Result
    """It leaves out the entries that were refused."""
    files: Files = field(default_factory=dict)
    """What must be written to make it so."""
    accepted: list[Outcome] = field(default_factory=list)
    refused: dict[str, list[Problem]] = field(default_factory=dict)
    """What `check` would have passed is a warning here, and what it refuses too is an error."""

    def record(self, folder: Folder) -> None:
        if self.result.replay and not self.result.errors:
            refused = {n: refusal_to_record(folder.read(n), p) for n, p in self.refused.items()}
            self.files[STATE] = state = state_file(self.result.replay, refused)
            self.result.folder = self.result.folder.plus({STATE: state})

    @property
    def refusals(self) -> list[Problem]:
        return [each for problems in self.refused.values() for each in problems]


def bring_up_to_date(folder: Folder, now: datetime, trust_dates: bool) -> UpToDate:
    """A log that has never been recorded is taken whole, in the order of its dates.

    With `trust_dates`, a new entry that is dated after all the recorded ones needs no stamp.
    """
    as_written = pipeline.run(folder)
    run, new = as_written.replay, as_written.new
    if run is None or (trust_dates and len(new) == len(run.source.entries)):
        new = []
    # An entry that a new ruling voids need not be legal, unless that ruling is refused.
    unchecked = _void_files(as_written) & {entry.file for entry in new}
    done = _with_each(as_written, new, unchecked, now, trust_dates)
    if not unchecked <= _void_files(done.result):
        done = _with_each(as_written, new, set(), now, trust_dates)
    return done


def _void_files(result: pipeline.Result) -> set[str]:
    outcomes = result.replay.outcomes if result.replay else ()
    return {each.entry.file for each in outcomes if each.status == "void"}


def _with_each(
    as_written: pipeline.Result,
    new: list[Entry],
    unchecked: set[str],
    now: datetime,
    trust_dates: bool,
) -> UpToDate:
    folder = as_written.folder
    left_out = dict.fromkeys([*as_written.refused, *(entry.file for entry in new)])
    before = pipeline.run(folder.plus(left_out)) if left_out else as_written
    done = UpToDate(before, refused=dict(as_written.refused))
    done.record(folder)
    if not new or (before.replay and entry_from_the_future(before.replay, now)):
        return done
    for entry in new:
        data = folder.read(entry.file)
        if entry.file in unchecked:
            done.result = pipeline.run(done.result.folder.plus({entry.file: data}))
        elif problems := _take(done, entry, data, now, trust_dates):
            is_an_error = any(each.file == entry.file for each in as_written.errors)
            done.refused[entry.file] = [
                replace(
                    p, severity="error" if is_an_error else "warning", hint=f"{p.hint} {_LEFT_OUT}"
                )
                for p in problems
            ]
    done.record(folder)
    return done


def _take(
    done: UpToDate, entry: Entry, data: bytes, now: datetime, trust_dates: bool
) -> list[Problem]:
    """Gives the errors of one that is refused."""
    run = done.result.replay
    assert run
    keeps_its_time = _is_in_order(run, entry, now) and bool(trust_dates or entry["accepted"])
    arrival = Arrival(data, now, entry.file, is_in_place=True, keeps_its_time=keeps_its_time)
    decision = take_in(done.result, arrival, FAIR_DICE if is_always_rolled(run, entry) else None)
    if decision.after and not decision.errors:
        done.result = decision.after
        done.accepted.append(decision.outcome)
        done.files |= {entry.file: decision.data} if decision.data != data else {}
    return decision.errors


def entry_from_the_future(run: Replay, now: datetime) -> list[Problem]:
    """Nothing is taken in while the log ends in one, since every stamp would have to follow it."""
    last = last_to_follow(run, now)
    if not (last and is_in_the_future(last, now) and last.when > now):
        return []
    message = "This is dated in the future, so no entry can follow it"
    return [problem(RULE, message, "Correct its date.", last["date"])]


def _is_in_order(run: Replay, entry: Entry, now: datetime) -> bool:
    """A stamp that is not after the latest was copied from another entry."""
    latest = latest_effect(run.source.entries)
    follows = not latest or latest < entry.when or (latest == entry.when and not entry["accepted"])
    return follows and entry.when <= now + CLOCKS_DIFFER_BY
