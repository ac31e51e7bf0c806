"""Finds a sheet's header, and what each of its columns holds."""

import re
from collections.abc import Iterable
from dataclasses import dataclass

from warledger.names import listed
from warledger.problems import Mark, Unreadable, bad_file
from warledger.spreadsheets.cells import Cell, Rows

_WORDS = {
    "date": "date day played when",
    "player": "player p opponent name home away",
    "score": "score scores s vp vps points pts goals",
    "winner": "winner won",
    "round": "round rd",
    "title": "title",
    "story": "notes note comments comment story",
}
_MEANINGS = {word: meaning for meaning, words in _WORDS.items() for word in words.split()}
_NUMBERS = {"1": 1, "a": 1, "one": 1, "home": 1, "2": 2, "b": 2, "two": 2, "away": 2, "opponent": 2}
_IGNORED_WORDS = {"game", "match", "by", "of", "on", "victory", "the"}
_EXAMPLE = "Use headers such as Date, Player 1, Score 1, Player 2, Score 2."


@dataclass
class Sheet:
    columns: dict[str, Cell]
    """The header's cells by meaning, such as `date` or `player 2`."""
    unused: list[Cell]
    rows: Rows

    def cell(self, row: list[Cell], meaning: str) -> Cell:
        """It is empty if the sheet has no such column."""
        head = self.columns.get(meaning)
        if head and head.mark.column < len(row):
            return row[head.mark.column]
        return Cell("", row[0].mark._replace(column=head.mark.column if head else 0))


def sheet_of(tables: Iterable[tuple[str, Rows]], name: str) -> Sheet:
    found = {
        title: (rows, place)
        for title, rows in tables
        if (place := next((n for n, row in enumerate(rows) if _is_a_header(row)), None)) is not None
    }
    if not found:
        raise bad_file("No row of this sheet is a header with two players", _EXAMPLE, Mark(name))
    if len(found) > 1:
        message = f"The worksheets {listed(found)} each hold results"
        raise bad_file(message, "Save each as a file of its own, and import them.", Mark(name))
    ((rows, place),) = found.values()
    header = rows[place]
    columns = _columns(header)
    unused = [each for each in header if each.text and each not in columns.values()]
    # A long sheet may repeat its header.
    return Sheet(columns, unused, [row for row in rows[place + 1 :] if not _is_like(row, header)])


def _is_like(row: list[Cell], header: list[Cell]) -> bool:
    return [each.text for each in row] == [each.text for each in header]


def _is_a_header(row: list[Cell]) -> bool:
    return sum(_meaning(each)[0] == "player" for each in row) >= 2


def _meaning(head: Cell) -> tuple[str, int | None]:
    """Such as `score`, and the number of the player if it gives one."""
    text = re.sub(r"['’]s\b", "", head.text.lower())
    words = [each for each in re.findall(r"[^\W\d_]+|\d+", text) if each not in _IGNORED_WORDS]
    if not all(each in _MEANINGS or each in _NUMBERS or each.isdigit() for each in words):
        return "", None
    meanings = {_MEANINGS[each] for each in words if each in _MEANINGS}
    numbers = [
        _NUMBERS.get(each) or int(each[:9]) for each in words if each in _NUMBERS or each.isdigit()
    ]
    if len(meanings) > 1:
        meanings.discard("player")
    return (meanings.pop(), next(iter(numbers), None)) if len(meanings) == 1 else ("", None)


def _columns(header: list[Cell]) -> dict[str, Cell]:
    found: dict[str, Cell] = {}
    for head in header:
        meaning, number = _meaning(head)
        if meaning in ("player", "score"):
            meaning += f" {number or sum(each.startswith(meaning) for each in found) + 1}"
        if other := found.get(meaning):
            message = (
                f"“{head.text}” and “{other.text}” in {other.name} could each be the {meaning}"
            )
            raise Unreadable(head.problem(message, "Rename or remove one of the two columns."))
        if meaning:
            found[meaning] = head
    _check(found, header)
    return found


def _check(columns: dict[str, Cell], header: list[Cell]) -> None:
    for meaning, head in columns.items():
        if meaning[-1].isdigit() and meaning.split()[1] not in ("1", "2"):
            message = f"“{head.text}” would be {meaning}, and a row is a game of two players"
            raise Unreadable(head.problem(message, "Rename or remove this column."))
    has_scores = "score 1" in columns or "score 2" in columns or "winner" not in columns
    wanted = ["date", "player 1", "player 2", *(["score 1", "score 2"] if has_scores else [])]
    if missing := [each for each in wanted if each not in columns]:
        first = next(each for each in header if each.text)
        raise Unreadable(first.problem(f"This header has no {listed(missing, 'or')}", _EXAMPLE))
