"""The journal: every change to the state, with its old value and its cause.

All changes are made through it, so each can be explained and undone.
"""

from collections.abc import Container
from dataclasses import dataclass
from typing import Any

from warledger.load.entries import Entry
from warledger.load.nodes import Placed
from warledger.problems import Mark

ABSENT: Any = object()


class Cause:
    """Why something changed. As a context, it is put on every change made inside it."""

    __slots__ = ("_journal", "_outer", "at", "entry", "rule", "text")

    def __init__(self, journal: "Journal", rule: str, text: str, at: Any) -> None:
        if rule not in journal.rules:
            raise LookupError(f"the rulebook has no rule {rule}")
        self._journal, self.rule, self.text = journal, rule, text
        self.entry: Entry | None = journal.entry
        self.at = at

    @property
    def mark(self) -> Mark | None:
        return getattr(self.at or self.entry, "mark", None)

    @property
    def line(self) -> int | None:
        """Counted from 1."""
        place = self.at if isinstance(self.at, Placed) else self.mark
        return None if place is None else place.line + 1

    def __enter__(self) -> None:
        self._outer, self._journal.cause = self._journal.cause, self

    def __exit__(self, *error: object) -> None:
        self._journal.cause = self._outer


@dataclass(slots=True)
class Change:
    holder: Any
    """A record, or a table that gained or lost one."""
    key: str
    """Empty for a note, which changes nothing."""
    old: Any
    new: Any
    cause: Cause


class Journal:
    def __init__(self, rules: Container[str]) -> None:
        self.rules = rules
        self.changes: list[Change] = []
        self.entry: Entry | None = None
        self.cause: Cause | None = None

    def add(self, holder: Any, key: str, old: Any, new: Any) -> None:
        """The set-up, which comes before any entry, needs no cause and is not kept."""
        if self.cause is not None:
            self.changes.append(Change(holder, key, old, new, self.cause))
        elif self.entry is not None:
            raise RuntimeError(f"`{key}` was changed outside a `because`")

    def undo(self, length: int) -> None:
        """Takes back all but the first `length` changes."""
        while len(self.changes) > length:
            change = self.changes.pop()
            if change.key:
                change.holder.restore(change.key, change.old)
