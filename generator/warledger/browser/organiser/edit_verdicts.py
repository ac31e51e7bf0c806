"""The verdict on a correction or a change to the set-up, and the submission that makes it."""

from dataclasses import replace
from datetime import datetime
from typing import Any

from warledger.browser import replays
from warledger.browser.drafts import FieldPath, Paths
from warledger.browser.organiser.consequences import errors_brought
from warledger.intake import edits
from warledger.intake.changes import ABSENT, Change, Values, loose, value_at
from warledger.libraries import to_json
from warledger.load import limits, syntax
from warledger.load.coerce import Schema, coercer
from warledger.load.entries import Entry, read_entry
from warledger.load.files import Folder
from warledger.load.nodes import plain
from warledger.load.source import CONFIG
from warledger.names import listed
from warledger.problems import Problem, Unreadable
from warledger.replay.guard import changed_history
from warledger.replay.history import History, history_to_record
from warledger.replay.order import in_order
from warledger.replay.replay import Replay
from warledger.views.forms import order_of, without_logins
from warledger.write.rewriting import laid_out

_MOST_PLACES_IN_FULL = 3
_PLACE_DEPTHS = {"places": 2, "sectors": 2, "planets": 3}
"""How many keys lead to a place of each grid."""


def typed(text: str, schema: Schema) -> Values:
    """A form's values in their long forms, whether or not they fit the schema."""
    values = loose(plain(coercer(schema)(syntax.parse(text.encode(), ""), [])))
    return {key: each for key, each in values.items() if key != "kind"}


def submission(kind: str, keys: Values, now: datetime, draft_id: str) -> str:
    date = f"{now:%Y-%m-%d %H:%M:%S}"
    return laid_out({"kind": kind, "date": date, **keys, "draft_id": draft_id})


def read(run: Replay, text: str) -> Entry:
    return edits.read_edit(syntax.parse(text.encode(), ""), "", run.source.zone)


def in_brief(edit: Entry) -> tuple[list[list[str]], list[str]]:
    """A row for each change, but one sentence for many places that are added or removed."""
    rows, notes = edits.summary(edit), []
    for verb, lacking in (("Adds", "was"), ("Removes", "to")):
        whole = [each for each in edit.data.get("map", ()) if _is_a_place(each, lacking)]
        if len(whole) > _MOST_PLACES_IN_FULL:
            names = listed(each["key"][-1] for each in whole)
            notes.append(f"{verb} {len(whole)} places: {names}.")
            told = {": ".join(each["key"]) for each in whole}
            rows = [row for row in rows if row[0] not in told]
    return rows, notes


def _is_a_place(change: Change, lacking: str) -> bool:
    return len(change["key"]) == _PLACE_DEPTHS.get(change["key"][0]) and lacking not in change


def is_made(run: Replay, text: str) -> bool | None:
    """None if the campaign is neither as it was before this edit nor as it would be after."""
    try:
        edit = read(run, text)
        # A picture gets its name on acceptance, so any new name will do.
        for change in [*edits.attachments(edit)]:
            is_of_the_map = change["key"][0] == "pictures"
            values = edits.map_values(run.source) if is_of_the_map else run.source.config
            if (name := value_at(values, change["key"])) not in (ABSENT, change.get("was")):
                change["to"] = name
        found = edits.rewrites(run, edit)
    except Unreadable:
        return None
    return all(file == CONFIG and without_logins(new) == old for file, old, new in found)


def after_edit(run: Replay, edit: Entry) -> Replay:
    """Raises Unreadable if it cannot be made."""
    if edit.kind == "setup":
        return NewSetup(run).replayed(edit)
    entries = {each.file: each for each in run.source.entries}
    for file, _, new in edits.rewrites(run, edit):
        book, zone = run.source.rulebook, run.source.zone
        corrected = read_entry(syntax.parse(to_json(new), file), file, book, zone)
        entries[file] = in_place_of(entries[file], corrected)
    return replays.with_log(run, [*entries.values()])


def in_place_of(entry: Entry, corrected: Entry) -> Entry:
    return replace(corrected, when=entry.when, rank=entry.rank)


class NewSetup(Folder):
    """The campaign with other set-up files, in which a problem can be traced to a field."""

    def __init__(self, run: Replay) -> None:
        folder = replays.folder_with(run.source.folder, run.source.entries)
        super().__init__(folder.path, folder.overlay)
        self._run, self._paths = run, {name: Paths(name) for name in (CONFIG, edits.MAP)}
        self.entry: Entry | None = None
        self.problems: list[Problem] = []
        self.file, self.start = CONFIG, FieldPath()
        """Where the form's fields begin."""

    def parse(self, name: str, limit: int = limits.FILE_BYTES) -> Any:
        node = super().parse(name, limit)
        if name in self._paths:
            self._paths[name].number(node)
        return node

    def path_of(self, problem: Problem) -> FieldPath:
        path = self._paths[self.file].of(problem)
        return path[len(self.start) :] if path[: len(self.start)] == self.start else ()

    def replayed(self, edit: Entry) -> Replay:
        """Raises Unreadable if it is refused."""
        run = self._run
        self.overlay |= {file: to_json(new) for file, _, new in edits.rewrites(run, edit)}
        after = replays.from_files(self, order_of(run.source))
        problems = [*errors_brought(run, after)]
        if run.outcomes:
            history = History(**history_to_record(run), corrections={})
            problems += changed_history(after, history, in_order(after.source, history))
        if problems:
            raise Unreadable(*edits.explained(edit, problems))
        return after
