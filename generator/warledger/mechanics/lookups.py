"""A table of numbers or words, which expressions call like a function: `underdog(difference)`."""

from collections.abc import Callable, Sequence
from typing import Any

from warledger.kit.blocks import Grid
from warledger.load.nodes import Map, Text
from warledger.mechanics import ranges
from warledger.mechanics.language.functions import exactly
from warledger.mechanics.language.kinds import NUMBER, word_of
from warledger.mechanics.language.operators import expect
from warledger.mechanics.language.scope import Expression, Function
from warledger.mechanics.language.values import Values, fault

Rows = Sequence[ranges.Row[Any]]


def is_lookup(rows: Rows) -> bool:
    """Its rows are plain values, or columns that are headed by ranges. Other rows are steps."""
    return all(
        isinstance(row.value, Text)
        or (isinstance(row.value, Map) and all(key.lstrip("-")[:1].isdigit() for key in row.value))
        for row in rows
    )


def _columns(row: ranges.Row[Any], table: Text) -> Rows:
    if (
        not isinstance(row.value, Map)
        or not all(isinstance(v, Text) for v in row.value.values())
        or not row.value
    ):
        hint = "Write it as {1-3: 45, 4+: 40}."
        raise fault("This row needs a value for each column, as the others have", hint, row.heading)
    columns = ranges.in_order((row.value.at(key), cell) for key, cell in row.value.items())
    ranges.check_no_gap(columns, table)
    return columns


def function(rows: Rows, name: Text, note_use: Callable[[], object]) -> Function:
    has_columns = any(isinstance(row.value, Map) for row in rows)
    grid = [row._replace(value=_columns(row, name) if has_columns else [row]) for row in rows]
    cells = [cell.value for row in grid for cell in row.value]
    numbers = [each for each in cells if each.lstrip("+-").isdecimal() and len(each) < 12]
    if 0 < len(numbers) < len(cells):
        odd = next(each for each in cells if each not in numbers)
        raise fault(f"`{odd}` is not a whole number, as the other values are", "Correct it.", odd)
    kind, typed = (NUMBER, int) if numbers else (word_of(dict.fromkeys(cells)), str)

    def call(arguments: Sequence[Expression], text: Text) -> Expression:
        note_use()
        given = exactly(1 + has_columns, arguments, text)
        keys = [expect(each, NUMBER, text, "What a table is read by") for each in given]

        def run(values: Values) -> Any:
            columns = ranges.row_for(grid, keys[0](values)).value
            return typed(ranges.row_for(columns, keys[-1](values)).value)

        return Expression(kind, run)

    return call


def as_grid(rows: Rows, title: str, read_by: Sequence[str]) -> Grid:
    if not isinstance(rows[0].value, Map):
        heads = [next(iter(read_by), "For"), title]
        return Grid(heads, [[row.heading, row.value] for row in rows])
    columns = [*dict.fromkeys(key for row in rows for key in row.value)]
    corner = f"{title}, by {' and '.join(read_by)}" if read_by else title
    return Grid(
        [corner, *map(ranges.unbroken, columns)],
        [[r.heading, *map(r.value.get, columns)] for r in rows],
    )
