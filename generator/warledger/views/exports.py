"""The state and the ledger as data."""

import csv
import io
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import cache
from itertools import groupby
from operator import attrgetter
from typing import Any

from warledger.libraries import to_json
from warledger.replay.journal import ABSENT
from warledger.replay.records import Record, Table, exported, state_of
from warledger.replay.totals import is_number
from warledger.views.ledger import Ledger, field_of, subject_of
from warledger.views.text import text_of

LEDGER_COLUMNS = ("entry", "date", "line", "rule", "text", "owner", "subject", "key", "old", "new")
STATE_COLUMNS = ("kind", "owner", "subject", "key", "value")
Row = tuple[Any, ...]


def _names(record: Record) -> tuple[str, str]:
    owner = record.parent
    return str(owner.name) if owner and owner.parent else "", str(record.name)


def _ledger_rows(ledger: Ledger, cell: Callable[[Any], Any] = lambda value: value) -> Iterator[Row]:
    """Every value goes through `cell`, and those that several rows share go through it once."""

    @cache
    def what(subject: Record, key: str) -> Row:
        return tuple(map(cell, (*_names(subject), key)))

    for outcome in ledger.outcomes:
        day = cell(outcome.entry.when.date().isoformat())
        for cause, changes in groupby(outcome.changes, attrgetter("cause")):
            entry = cell(cause.cited and cause.cited.id)
            why = entry, day, cell(cause.line), cell(cause.rule), cell(cause.text)
            for change in changes:
                subject = change.holder
                if field := field_of(change):
                    key, old, new = field.key, exported(change.old), exported(change.new)
                elif type(subject) is Table:
                    subject, key = subject_of(change), "exists"
                    old, new = change.old not in (None, ABSENT), change.new is not None
                elif change.key:
                    continue  # The field is hidden.
                else:
                    key, old, new = "", None, None
                yield why + what(subject, key) + (cell(old), cell(new))


def _state_rows(ledger: Ledger) -> Iterator[Row]:
    for record in ledger.records:
        for name, field in record.shown_fields.items():
            yield record.noun, *_names(record), field.key, exported(getattr(record, name))


def ledger_json(ledger: Ledger) -> bytes:
    return to_json({"columns": LEDGER_COLUMNS, "rows": list(_ledger_rows(ledger))})


def ledger_csv(ledger: Ledger) -> bytes:
    return _csv(LEDGER_COLUMNS, _ledger_rows(ledger, _spreadsheet_cell))


def state_json(ledger: Ledger) -> bytes:
    return to_json(state_of(ledger.campaign))


def state_csv(ledger: Ledger) -> bytes:
    return _csv(STATE_COLUMNS, (map(_spreadsheet_cell, row) for row in _state_rows(ledger)))


def _csv(columns: Sequence[str], rows: Iterable[Iterable[Any]]) -> bytes:
    text = io.StringIO()
    writer = csv.writer(text)
    writer.writerow(columns)
    writer.writerows(rows)
    # The byte order mark makes a spreadsheet read the file as UTF-8.
    return text.getvalue().encode("utf-8-sig")


def _spreadsheet_cell(value: Any) -> Any:
    if is_number(value) or value is None:
        return value
    if not isinstance(value, str):
        value = text_of(value)
    # A spreadsheet would run it as a formula.
    return f"'{value}" if value.lstrip()[:1] in {"=", "+", "-", "@"} else value
