"""The state and the ledger as data."""

import csv
import io
from collections.abc import Iterable, Iterator, Sequence
from functools import cache
from typing import Any

import orjson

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


def _ledger_rows(ledger: Ledger) -> Iterator[Row]:
    names = cache(_names)
    for outcome in ledger.outcomes:
        entry, day = outcome.entry.id, outcome.entry.when.date().isoformat()
        for change in outcome.changes:
            subject, cause = change.holder, change.cause
            if field := field_of(change):
                key, old, new = field.key, exported(change.old), exported(change.new)
            elif type(subject) is Table:
                subject, key = subject_of(change), "exists"
                old, new = change.old not in (None, ABSENT), change.new is not None
            elif change.key:
                continue  # The field is hidden.
            else:
                key, old, new = "", None, None
            yield entry, day, cause.line, cause.rule, cause.text, *names(subject), key, old, new


def _state_rows(ledger: Ledger) -> Iterator[Row]:
    for record in ledger.records:
        for name, field in record.shown_fields.items():
            yield record.noun, *_names(record), field.key, exported(getattr(record, name))


def ledger_json(ledger: Ledger) -> bytes:
    return orjson.dumps({"columns": LEDGER_COLUMNS, "rows": list(_ledger_rows(ledger))})


def ledger_csv(ledger: Ledger) -> bytes:
    return _csv(LEDGER_COLUMNS, _ledger_rows(ledger))


def state_json(ledger: Ledger) -> bytes:
    return orjson.dumps(state_of(ledger.campaign))


def state_csv(ledger: Ledger) -> bytes:
    return _csv(STATE_COLUMNS, _state_rows(ledger))


def _csv(columns: Sequence[str], rows: Iterable[Row]) -> bytes:
    text = io.StringIO()
    writer = csv.writer(text)
    writer.writerow(columns)
    writer.writerows(map(_spreadsheet_cell, row) for row in rows)
    # The byte order mark makes a spreadsheet read the file as UTF-8.
    return text.getvalue().encode("utf-8-sig")


def _spreadsheet_cell(value: Any) -> Any:
    if not isinstance(value, str):
        if value is None or is_number(value):
            return value
        value = text_of(value)
    # A spreadsheet would run it as a formula.
    return f"'{value}" if value.lstrip()[:1] in {"=", "+", "-", "@"} else value
