"""A form's entry, read so that each problem can be traced to a field."""

from collections.abc import Sequence
from copy import copy
from dataclasses import replace
from typing import Any

from warledger.load import syntax
from warledger.load.entries import Entry, entry_id, loosely, moment, read_entry
from warledger.load.nodes import Map, Placed, Text
from warledger.load.source import Source
from warledger.names import hyphenate
from warledger.problems import Mark, Problem, Unreadable

FieldPath = tuple[str | int, ...]
"""The keys and list positions that lead to a value."""


class Paths:
    """Gives every key and value of a file a line of its own, so that a line stands for one path."""

    def __init__(self, file: str) -> None:
        self._file = file
        self._paths: list[FieldPath] = []

    def number(self, node: Any, path: FieldPath = ()) -> None:
        if isinstance(node, Placed):
            node.placed(Mark(self._file, len(self._paths)))
            self._paths.append(path)
        if isinstance(node, dict):
            for key, value in node.items():
                self.number(key, (*path, str(key)))
                self.number(value, (*path, str(key)))
        elif isinstance(node, list):
            for position, value in enumerate(node):
                self.number(value, (*path, position))

    def of(self, problem: Problem) -> FieldPath:
        is_ours = problem.file == self._file and problem.line <= len(self._paths)
        return self._paths[problem.line - 1] if is_ours else ()


class Draft:
    """While the entry does not fit its schema, `problems` says why and `entry` is what does fit."""

    def __init__(self, text: str, source: Source, file: str = "") -> None:
        self.problems: list[Problem] = []
        self.entry: Entry | None = None
        self._paths = Paths(file)
        self._actions: list[Map | None] = []
        self._source, self._file, node = source, "", None
        try:
            node = syntax.parse(text.encode(), "")
            self._file = file or _file_of(loosely(node, "draft_id"))
            self._paths = Paths(self._file)
            self._paths.number(node)
            self.entry = read_entry(node, self._file, source.rulebook, source.zone)
            self._actions = self.entry.data.get("do", [])
        except Unreadable as error:
            self.problems = error.problems
            self.entry = self._filled_in_part(node)

    def path_of(self, problem: Problem) -> FieldPath:
        return self._paths.of(problem)

    def _filled_in_part(self, node: Any) -> Entry | None:
        """Leaves out each unfinished action or unit, so that the rest can still be added up."""
        if not isinstance(node, Map) or not hasattr(node, "defaults"):
            return None
        unfinished = {path[:2] for path in map(self.path_of, self.problems) if len(path) > 1}
        for key, item in unfinished:
            holder = node.get(str(key))
            if isinstance(holder, list) and isinstance(item, int) and item < len(holder):
                holder[item] = None
            elif isinstance(holder, dict) and key != "sides":
                holder.pop(item, None)
        try:
            played = moment(node["date"], self._source.zone)
        except (TypeError, ValueError):
            return None
        self._actions = node.get("do", [])
        for key in (key for key, value in node.items() if isinstance(value, list)):
            node[key] = [each for each in node[key] if each is not None]
        return Entry(entry_id(self._file), self._file, str(node["kind"]), played, played, node)

    def before_action(self, position: int) -> Entry | None:
        """The orders with only the actions above one of them."""
        above = [each for each in self._actions[:position] if each is not None]
        return changed(self.entry, do=above) if self.entry else None


def _file_of(draft_id: object) -> str:
    return f"log/draft-{hyphenate(str(draft_id))}.yaml"


def is_a_draft(entry: Entry) -> bool:
    """It gets its real id on acceptance, so nothing can name it yet."""
    return entry.file == _file_of(entry["draft_id"])


def changed(entry: Entry, only: Sequence[str] = (), **values: Any) -> Entry:
    """A copy with other values. `only` names the keys that it keeps, if not all."""
    data = copy(entry.data)
    for key in [key for key in data if only and key not in only]:
        del data[key]
    data.update({Text(key).placed(data): value for key, value in values.items()})
    return replace(entry, data=data)
