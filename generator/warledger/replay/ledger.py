"""The one write path. Each change keeps its old value, so it can be explained and undone."""

from collections.abc import Container, Iterable
from dataclasses import dataclass
from typing import Any

from warledger.load.entries import Entry
from warledger.load.nodes import Placed
from warledger.problems import Mark

ABSENT: Any = object()


class Cause:
    """Why something changed. As a context, it is put on every change made inside it."""

    __slots__ = ("_ledger", "_outer", "at", "entry", "rule", "text")

    def __init__(self, ledger: "Ledger", rule: str, text: str, at: Any) -> None:
        if rule not in ledger.rules:
            raise LookupError(f"the rulebook has no rule {rule}")
        self._ledger, self.rule, self.text = ledger, rule, text
        self.entry: Entry | None = ledger.entry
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
        self._outer, self._ledger.cause = self._ledger.cause, self

    def __exit__(self, *error: object) -> None:
        self._ledger.cause = self._outer


@dataclass(slots=True)
class Change:
    holder: Any
    """A record, or a table that gained or lost one."""
    key: str
    """Empty for a note, which changes nothing."""
    old: Any
    new: Any
    cause: Cause


class Ledger:
    def __init__(self, rules: Container[str]) -> None:
        self.rules = rules
        self.journal: list[Change] = []
        self.entry: Entry | None = None
        self.cause: Cause | None = None

    def write(self, holder: Any, key: str, old: Any, new: Any) -> None:
        if self.cause is not None:
            self.journal.append(Change(holder, key, old, new, self.cause))
        elif self.entry is not None:
            raise RuntimeError(f"`{key}` was changed outside a `because`")
        holder.stored[key] = new

    def undo(self, length: int) -> list[Change]:
        """Takes back all but the first `length` changes, and gives them."""
        undone = self.journal[length:]
        del self.journal[length:]
        for change in reversed(undone):
            if change.old is ABSENT:
                del change.holder.stored[change.key]
            elif change.key:
                change.holder.stored[change.key] = change.old
        return undone

    def redo(self, changes: Iterable[Change]) -> None:
        for change in changes:
            self.journal.append(change)
            if change.key:
                change.holder.stored[change.key] = change.new
