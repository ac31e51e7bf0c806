"""The ranges that head the rows of a table, such as `11-15` or `6+`."""

import re
from collections.abc import Iterable, Iterator, Sequence
from itertools import pairwise
from typing import Generic, NamedTuple, TypeVar

from warledger.load.nodes import Text
from warledger.mechanics.language.values import fault

T = TypeVar("T")
_NUMBER = "(-?[0-9]{1,9})"
_RANGE = re.compile(rf"{_NUMBER}(?: ?(?:-|–|to) ?{_NUMBER}| ?(\+|or more)| ?(or less|or fewer))?")
_ENDLESS = 10**15


class Row(NamedTuple, Generic[T]):
    low: int
    high: int
    heading: Text
    value: T


def in_order(rows: Iterable[tuple[Text, T]]) -> list[Row[T]]:
    """Raises an error if a heading cannot be read, or if two rows overlap."""
    found = sorted((Row(*_bounds(each), each, value) for each, value in rows), key=lambda r: r.low)
    for one, other in pairwise(found):
        if other.low <= one.high:
            message = f"The rows `{one.heading}` and `{other.heading}` overlap"
            raise fault(message, "Give each result one row.", other.heading)
    return found


def unbroken(heading: str) -> str:
    """A narrow column would otherwise break `11-15` over two lines."""
    return heading.replace("-", "\N{NON-BREAKING HYPHEN}")


def _bounds(heading: Text) -> tuple[int, int]:
    match = _RANGE.fullmatch(heading.strip().lower().replace("−", "-"))
    if match is None or int(match[2] or match[1]) < int(match[1]):
        hint = "Write a number, a range such as 11-15, `6+` or `2 or less`."
        raise fault(f"`{heading}` cannot head a row", hint, heading)
    low, high = int(match[1]), int(match[2] or match[1])
    return -_ENDLESS if match[4] else low, _ENDLESS if match[3] else high


def check_no_gap(rows: Sequence[Row[T]], table: Text) -> None:
    for one, other in pairwise(rows):
        if other.low > one.high + 1:
            raise _gap(table, [one.high + 1, other.low - 1], other.heading)


def check_against_dice(
    rows: Sequence[Row[T]], totals: Sequence[int], dice: str, table: Text
) -> None:
    """Every total has a row, and every row has a total."""
    for row in rows:
        if not any(row.low <= total <= row.high for total in totals):
            message = f"{dice} can never give `{row.heading}`"
            raise fault(
                message, "Correct the row or the dice, or give the table a `plus`.", row.heading
            )
    if missing := [*_first_run(totals, rows)]:
        after = next((row.heading for row in rows if row.low > missing[0]), rows[-1].heading)
        raise _gap(table, missing, after)


def _first_run(totals: Sequence[int], rows: Sequence[Row[T]]) -> Iterator[int]:
    began = False
    for total in totals:
        if not any(row.low <= total <= row.high for row in rows):
            began = True
            yield total
        elif began:
            return


def _gap(table: Text, missing: Sequence[int], at: Text) -> Exception:
    span = f"{missing[0]} to {missing[-1]}" if missing[0] != missing[-1] else missing[0]
    return fault(
        f"The table `{table}` has a gap: no row for {span}", "Add a row, or widen one.", at
    )


def row_for(rows: Sequence[Row[T]], number: int) -> Row[T]:
    """A number beyond either end counts as that end."""
    return next((row for row in rows if number <= row.high), rows[-1])
