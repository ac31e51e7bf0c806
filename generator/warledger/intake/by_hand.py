"""Entries that were put straight into log/: each is taken in as if it had just been sent."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from datetime import datetime

from warledger import pipeline
from warledger.intake.accepting import FAIR_DICE, Arrival, is_always_rolled, outcome_of, take_in
from warledger.load.entries import Entry
from warledger.load.files import Folder
from warledger.problems import Problem
from warledger.replay.history import STATE
from warledger.replay.order import latest_effect
from warledger.replay.replay import Outcome, Replay
from warledger.write.clock import CLOCKS_DIFFER_BY
from warledger.write.disk import Files
from warledger.write.recording import state_file


@dataclass
class UpToDate:
    """A campaign with nothing in its log that has not been taken in."""

    result: pipeline.Result
    """It leaves out the entries that were refused."""
    files: Files = field(default_factory=dict)
    """What must be written to make it so."""
    accepted: list[Outcome] = field(default_factory=list)
    refused: dict[str, list[Problem]] = field(default_factory=dict)

    def record(self) -> None:
        if self.result.replay and not self.result.errors:
            self.files[STATE] = state = state_file(self.result.replay)
            self.result.folder = self.result.folder.plus({STATE: state})


def bring_up_to_date(
    folder: Folder,
    now: datetime,
    trust_dates: bool,
    still_refused: Mapping[str, list[Problem]] | None = None,
) -> UpToDate:
    """A log that has never been recorded is taken whole, in the order of its dates.

    With `trust_dates`, a new entry that is dated after all the recorded ones needs no stamp.
    """
    as_written = pipeline.run(folder)
    run, new = as_written.replay, as_written.new
    if not (run and new) or (trust_dates and len(new) == len(run.source.entries)):
        done = UpToDate(as_written)
        done.record()
        return done
    done = UpToDate(pipeline.run(folder.plus({entry.file: None for entry in new})))
    done.record()
    for entry in new:
        name, data, outcome = (
            entry.file,
            folder.read(entry.file),
            outcome_of(as_written, entry.file),
        )
        if still_refused and name in still_refused:
            done.refused[name] = still_refused[name]
        elif outcome and outcome.status == "void":
            # It need not be legal, but must be there for the ruling that follows it.
            done.result = pipeline.run(done.result.folder.plus({name: data}))
        else:
            _take(done, entry, data, now, trust_dates)
    done.record()
    return done


def _take(done: UpToDate, entry: Entry, data: bytes, now: datetime, trust_dates: bool) -> None:
    run = done.result.replay
    assert run
    keeps_its_time = _is_in_order(run, entry, now) and bool(trust_dates or entry["accepted"])
    arrival = Arrival(data, now, entry.file, is_in_place=True, keeps_its_time=keeps_its_time)
    decision = take_in(done.result, arrival, FAIR_DICE if is_always_rolled(run, entry) else None)
    if decision.errors:
        done.refused[entry.file] = decision.errors
        return
    assert decision.after
    done.result = decision.after
    done.accepted.append(decision.outcome)
    if decision.data != data:
        done.files[entry.file] = decision.data


def _is_in_order(run: Replay, entry: Entry, now: datetime) -> bool:
    """A stamp that is not after the latest was copied from another entry."""
    latest = latest_effect(run.source.entries)
    follows = not latest or latest < entry.when or (latest == entry.when and not entry["accepted"])
    return follows and entry.when <= now + CLOCKS_DIFFER_BY
