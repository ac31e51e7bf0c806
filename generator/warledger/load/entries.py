"""An entry: one file of the log, read by the schema of its kind."""

import re
from dataclasses import dataclass
from datetime import date, datetime, tzinfo
from typing import Any

from warledger.load import limits
from warledger.load.coerce import most_names, word
from warledger.load.nodes import Map, Text
from warledger.load.rulebook import Rulebook
from warledger.names import by_name, suggest
from warledger.problems import Mark, Unreadable, bad_file, problem

_ENDING = re.compile(r"\.ya?ml(\.txt)?\Z", re.IGNORECASE)


@dataclass(eq=False, slots=True)
class Entry:
    """One file of the log, checked against its schema. `entry["player"]` reads one of its keys."""

    id: str
    """The file's name without its ending."""
    file: str
    """The file's path inside the campaign."""
    kind: str
    """Its `kind`, such as `battle`."""
    when: datetime
    """When it takes effect, in the campaign's time zone."""
    played: datetime
    """The `date` that the file gives."""
    data: Map
    """All of its keys."""
    rank: int = 0
    """Orders entries of one moment, where their names would put them in the wrong order."""

    def __getitem__(self, key: str) -> Any:
        return self.data[key]

    def at(self, key: str) -> Any:
        """Returns the place where a key is written, to pass as `at`."""
        return self.data.at(key)

    @property
    def is_story(self) -> bool:
        """Whether it is news, a friendly or an evening, which have no effect on play."""
        return self.kind in ("news", "friendly", "evening")

    @property
    def day(self) -> date:
        """The day that deadlines go by. A battle that was played in time may be reported later."""
        return (self.played if self.kind == "battle" else self.when).date()

    @property
    def mark(self) -> Any:
        return self.data.mark

    @property
    def place(self) -> tuple[float, int, list[str | int], str]:
        """A sort key that puts entries in the order in which they are applied."""
        return self.when.timestamp(), self.rank, by_name(self.id), self.file


def entry_id(file: str) -> str:
    return _ENDING.sub("", file.rpartition("/")[2])


def moment(text: str, zone: tzinfo) -> datetime:
    parsed = datetime.fromisoformat(text)
    return parsed.astimezone(zone) if parsed.tzinfo else parsed.replace(tzinfo=zone)


def loosely(node: Any, key: str) -> Any:
    """Reads a key, however it is spelt, from a mapping that has not been checked yet."""
    if not isinstance(node, Map):
        return None
    return node.get(key) or next((v for k, v in node.items() if word(k) == key), None)


def _refuse_if_too_large(entry: Map) -> None:
    """Runs before any count is written out, so that a huge entry costs little to refuse."""
    values = 0

    def count(node: Any, key: object) -> None:
        nonlocal values
        if node and isinstance(node, dict):
            for inner_key, value in node.items():
                count(value, inner_key)
        elif node and isinstance(node, list):
            for item in node:
                count(item, key)
        else:
            values += most_names(node) if isinstance(node, Text) else 1
            if values > limits.VALUES_IN_AN_ENTRY:
                message = (
                    f"This entry is too large: by this line it has more than "
                    f"{limits.VALUES_IN_AN_ENTRY:,} names and numbers"
                )
                hint = "Check its counts (`3x Sword` is three names), or split it into two entries."
                raise bad_file(message, hint, node if isinstance(node, Text) else key)

    count(entry, entry)


def read_entry(node: Any, file: str, rulebook: Rulebook, zone: tzinfo) -> Entry:
    kind = loosely(node, "kind")
    if not isinstance(kind, str):
        message = "This file is empty" if node is None else "This file does not say what it is"
        hint = f"Start it with `kind:` and one of: {', '.join(rulebook.kinds)}."
        raise Unreadable(problem("core.schema", message, hint, Mark(file)))
    if kind not in rulebook.kinds and word(kind) not in rulebook.kinds:
        message = f"`{kind}` is not a kind of entry in this campaign"
        raise Unreadable(problem("core.schema", message, suggest(kind, rulebook.kinds), kind))
    _refuse_if_too_large(node)
    data = rulebook.entry(word(kind)).read(node)
    played = moment(data["date"], zone)
    when = moment(data["accepted"], zone) if data["accepted"] else played
    return Entry(entry_id(file), file, str(data["kind"]), when, played, data)
