"""A campaign before and after a change, with the new entries taking effect as they would now."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from datetime import datetime, timedelta

from warledger import pipeline
from warledger.intake import permission
from warledger.intake.accepting import Arrival, brought, outcome_of, refusals, stamped
from warledger.load.entries import Entry
from warledger.load.files import Folder
from warledger.problems import Mark, Problem, Unreadable
from warledger.replay.dice import MISSING
from warledger.replay.history import STATE
from warledger.replay.replay import Outcome, Replay
from warledger.write.clock import next_moment


@dataclass
class Review:
    before: pipeline.Result
    after: pipeline.Result
    problems: list[Problem]
    """Only those that the change brings."""
    added: list[Outcome] = field(default_factory=list)
    rewrites: bool = False
    """Whether it could change what other entries do."""

    @property
    def errors(self) -> list[Problem]:
        return [each for each in self.problems if each.is_error]


def review(
    before: pipeline.Result, changes: Mapping[str, bytes | None], author: str | None, now: datetime
) -> Review:
    run, overlay = before.replay, dict(changes)
    new = [name for name in changes if not before.folder.has(name)]
    entries = _new_entries(before, changes)
    problems: list[Problem] = []
    for place, entry in enumerate(entries):
        assert run
        data = overlay[entry.file] or b""
        # An organiser who has run `accept` sends the stamp along with the state.
        was_accepted = STATE in changes and bool(entry["accepted"])
        arrival = Arrival(data, now, entry.file, author, keeps_its_time=was_accepted)
        problems += refusals(run, entry, arrival)
        if not was_accepted:
            overlay[entry.file] = stamped(data, next_moment(run, now) + timedelta(seconds=place))
    others = [
        name for name in changes if name not in new or not name.startswith(("log/", "images/"))
    ]
    if author and not (run and permission.is_organiser(run.campaign, author)):
        problems += (permission.needs_an_organiser(name, _deed(name, changes)) for name in others)
        if run and not entries and not permission.players_of(run.campaign, author):
            problems += (permission.stranger(author, Mark(name)) for name in new[:1])
    after = pipeline.run(before.folder.plus(overlay))
    added = [outcome for entry in entries if (outcome := outcome_of(after, entry.file))]
    problems += (each for each in brought(before, after) if not _to_be_rolled(each, run, added))
    rewrites = bool(others) or any(entry.kind == "ruling" for entry in entries)
    return Review(before, after, problems, added, rewrites)


def _new_entries(before: pipeline.Result, changes: Mapping[str, bytes | None]) -> list[Entry]:
    """A recorded entry under a new name is not one of them."""
    of_the_log = {name: data for name, data in changes.items() if name.startswith("log/")}
    changed = pipeline.run(before.folder.plus(of_the_log))
    if not (before.replay and changed.replay):
        return []
    entries = changed.new if before.folder.has(STATE) else changed.replay.source.entries
    return [entry for entry in entries if not before.folder.has(entry.file)]


def _deed(name: str, changes: Mapping[str, bytes | None]) -> str:
    if name.startswith("log/"):
        return f"{'edit' if changes[name] is not None else 'delete'} an accepted entry"
    return "change a file outside the log, or replace a photo"


def _to_be_rolled(problem: Problem, run: Replay | None, added: list[Outcome]) -> bool:
    rolls_them = run is not None and run.campaign.config["dice"] == "recorder"
    is_new = any(each.entry.file == problem.file for each in added)
    return rolls_them and is_new and problem.rule == MISSING


def read_changes(
    folder: Folder, names: list[str], limit: int
) -> tuple[dict[str, bytes | None], list[Problem]]:
    """The changed files as they are on disk, and the problems of those that cannot be read."""
    changes: dict[str, bytes | None] = {}
    problems: list[Problem] = []
    for name in names:
        try:
            changes[name] = folder.read(name, limit) if folder.has(name) else None
        except Unreadable as error:
            problems += error.problems
    return changes, problems
