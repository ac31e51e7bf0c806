"""Taking an entry in: check, stamp, roll, record. It gives the files and writes none."""

from collections.abc import Iterator
from dataclasses import dataclass
from datetime import datetime, timedelta
from random import SystemRandom

from warledger import pipeline
from warledger.load import syntax
from warledger.load.entries import Entry, read_entry
from warledger.load.files import Folder
from warledger.problems import Problem, Unreadable, problem
from warledger.replay.history import STATE, recorded_ids
from warledger.replay.replay import Outcome, Replay
from warledger.write.clock import next_moment
from warledger.write.disk import Files
from warledger.write.recording import state_file, with_dice, with_key

_CLOCKS_DIFFER_BY = timedelta(minutes=15)


@dataclass
class Taken:
    problems: list[Problem]
    """Those that the entry brings."""
    files: Files
    """The entry with its stamp and dice, and state.yaml. Empty if it is refused."""
    after: pipeline.Result | None = None
    outcome: Outcome | None = None


def entry_in(run: Replay, name: str, data: bytes) -> Entry:
    return read_entry(syntax.parse(data, name), name, run.source.rulebook, run.source.zone)


def outcome_of(result: pipeline.Result, name: str) -> Outcome | None:
    outcomes = reversed(result.replay.outcomes) if result.replay else ()
    return next((each for each in outcomes if each.entry.file == name), None)


def brought(before: pipeline.Result, after: pipeline.Result) -> list[Problem]:
    """The problems that a change brings. One that has only moved is not new."""
    old = {(each.file, each.rule, each.message) for each in before.problems}
    return [each for each in after.problems if (each.file, each.rule, each.message) not in old]


def inadmissible(run: Replay, entry: Entry, now: datetime) -> Iterator[Problem]:
    """What is wrong with a new entry whoever files it, but that replay has no way to know."""
    if entry.played > now + _CLOCKS_DIFFER_BY:
        there = now.astimezone(run.source.zone)
        message = f"This is dated in the future: it is {there:%Y-%m-%d %H:%M} in {run.source.zone}"
        yield problem("core.permission", message, "Correct the date.", entry["date"])
    if run.campaign.config["dice"] == "recorder" and entry["rolls"] and not entry["accepted"]:
        message = "In this campaign the dice are rolled on acceptance, not by the players"
        yield problem("core.permission", message, "Remove `rolls`.", entry.at("rolls"))


def stamped(data: bytes, when: datetime) -> bytes:
    return with_key(data, "accepted", when.isoformat())


def take_in(before: pipeline.Result, name: str, data: bytes, when: datetime, roll: bool) -> Taken:
    """`before` is the campaign without the entry. With `roll`, its missing dice are rolled."""
    assert before.replay
    try:
        if not entry_in(before.replay, name, data)["accepted"]:
            data = stamped(data, next_moment(before.replay, when))
    except Unreadable as error:
        return Taken(error.problems, {})
    after = pipeline.run(before.folder.plus({name: data}), {name: SystemRandom()} if roll else {})
    outcome = outcome_of(after, name)
    if outcome and outcome.status == "applied" and (rolled := outcome.dice.rolled()):
        data = with_dice(data, rolled, marked=True)
        after = pipeline.run(before.folder.plus({name: data}))
    problems, files = brought(before, after), {}
    if after.replay and not any(each.is_error for each in problems):
        files = {name: data, STATE: state_file(after.replay)}
    return Taken(problems, files, after, outcome_of(after, name))


def merged_by_hand(folder: Folder, run: Replay) -> list[Entry]:
    """Entries that have no stamp, and that state.yaml has not seen."""
    known = recorded_ids(folder) or set()
    counted = (each.entry for each in run.outcomes if each.status != "void")
    return [entry for entry in counted if not entry["accepted"] and entry.id not in known]
