"""The cells of a CSV or XLSX file, as text."""

import csv
import io
import warnings
import zipfile
from collections.abc import Iterable, Iterator, Sequence
from datetime import datetime, time
from typing import NamedTuple

from warledger.load import limits
from warledger.load.scanning import decode
from warledger.problems import Mark, Problem, bad_file, problem

ENDINGS = (".csv", ".tsv", ".xlsx", ".xlsm", ".xls", ".ods")
_SEPARATORS = ",;\t"


class Cell(NamedTuple):
    text: str
    mark: Mark

    @property
    def name(self) -> str:
        """As a spreadsheet calls it, such as `B4`."""
        letters, number = "", self.mark.column + 1
        while number:
            number, rest = divmod(number - 1, 26)
            letters = chr(ord("A") + rest) + letters
        return f"{letters}{self.mark.line + 1}"

    def problem(self, message: str, hint: str, rule: str = "core.schema") -> Problem:
        return problem(rule, f"Cell {self.name}: {message}", hint, self.mark)


Rows = list[list[Cell]]


def tables(data: bytes, name: str) -> Iterator[tuple[str, Rows]]:
    """Each worksheet with its title, or a CSV file as each separator would part it."""
    if name.lower().endswith((".csv", ".tsv")):
        text = decode(data, name)
        for separator in _SEPARATORS:
            yield "", _csv(text, separator, name)
    else:
        yield from _worksheets(data, name)


def _csv(text: str, separator: str, name: str) -> Rows:
    reader = csv.reader(io.StringIO(text, newline=""), delimiter=separator, skipinitialspace=True)
    try:
        return _cells(reader, name)
    except csv.Error as error:
        hint = "Look for a quotation mark that is not closed."
        raise bad_file(f"This cannot be read as CSV: {error}", hint, Mark(name)) from None


def _worksheets(data: bytes, name: str) -> list[tuple[str, Rows]]:
    import openpyxl

    try:
        size = sum(each.file_size for each in zipfile.ZipFile(io.BytesIO(data)).infolist())
        if size > limits.SHEET_BYTES:
            raise ValueError(f"unpacked, it is over {limits.SHEET_BYTES / 1e6:g} MB")
        # It warns of styles and other features that have no bearing on the values.
        with warnings.catch_warnings(action="ignore"):
            book = openpyxl.load_workbook(io.BytesIO(data), read_only=True, data_only=True)
            bounds = {"max_row": limits.SHEET_ROWS + 1, "max_col": limits.SHEET_COLUMNS}
            sheets = [
                (s.title, [*s.iter_rows(**bounds, values_only=True)]) for s in book.worksheets
            ]
    except Exception as error:  # A damaged workbook fails in a dozen ways.
        hint = "Save the results as .xlsx or .csv, in a file of their own."
        raise bad_file(f"This cannot be read as XLSX: {error}", hint, Mark(name)) from None
    return [(title, _cells(rows, name)) for title, rows in sheets]


def _cells(rows: Iterable[Sequence[object]], name: str) -> Rows:
    """Empty rows are left out."""
    found = []
    for line, row in enumerate(rows):
        texts = [*map(_text, row[: limits.SHEET_COLUMNS])]
        if not any(texts):
            continue
        if line >= limits.SHEET_ROWS:
            message = f"This sheet has more than {limits.SHEET_ROWS:,} rows"
            raise bad_file(message, "Split it into several files.", Mark(name, line))
        found.append([Cell(text, Mark(name, line, place)) for place, text in enumerate(texts)])
    return found


def _text(value: object) -> str:
    if isinstance(value, datetime):
        return (
            value.date() if value.time() == time() else value.replace(microsecond=0)
        ).isoformat()
    return "" if value is None else " ".join(str(value).split())
