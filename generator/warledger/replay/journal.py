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
    """Why something changed: its `rule`, its `text` and its entry. `because` makes one."""

    __slots__ = ("_journal", "_outer", "_source", "at", "entry", "rule", "text")

    def __init__(self, journal: "Journal", rule: str, text: str, at: Any) -> None:
        if rule not in journal.rules:
            raise LookupError(f"the rulebook has no rule {rule}")
        self._journal, self.rule, self.text = journal, rule, text
        self.entry: Entry | None = journal.entry
        """The entry that was being applied."""
        self.at, self._source = at, journal.source

    @property
    def source(self) -> Any:
        """The entry, or the part of one, that is behind the change."""
        if getattr(self.at, "file", None) in self._journal.entries:
            return self.at
        return self.entry if self._source is None else self._source

    @property
    def cited(self) -> Entry | None:
        """The entry that pages cite, such as the orders that an advance carried out.

        It is None for the campaign's set-up.
        """
        source = self.source
        return None if source is None else self._journal.entries.get(source.file)

    @property
    def mark(self) -> Mark | None:
        return getattr(self.at or self.source, "mark", None)

    @property
    def line(self) -> int | None:
        """Counted from 1."""
        place = self.at if isinstance(self.at, Placed) else self.mark
        return None if place is None else place.line + 1

    def __enter__(self) -> None:
        self._outer, self._journal.cause = self._journal.cause, self

    def __exit__(self, *error: object) -> None:
        self._journal.cause = self._outer


@dataclass(slots=True, eq=False)
class Change:
    """One change to the state. `campaign.journal.changes` lists them all, oldest first."""

    holder: Any
    """A record, or a table that gained or lost one."""
    key: str
    """The field's name. It is empty for a note, which changes nothing."""
    old: Any
    new: Any
    cause: Cause


class Journal:
    def __init__(self, rules: Container[str]) -> None:
        self.rules = rules
        self.changes: list[Change] = []
        self.entry: Entry | None = None
        self.entries: dict[str, Entry] = {}
        """Those that have been applied, by file."""
        self.source: Any = None
        """What `Campaign.citing` has put in place of the entry."""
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
