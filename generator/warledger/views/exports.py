"""The state and the ledger as data."""

import csv
import io
import json
from collections.abc import Iterable, Iterator, Sequence
from typing import Any

from warledger.replay.ledger import ABSENT
from warledger.replay.records import Record, Table, exported, state_of
from warledger.views.journal import Journal, field_of, is_number, public_names, subject_of
from warledger.views.text import text_of

LEDGER_COLUMNS = ("entry", "date", "line", "rule", "text", "owner", "subject", "key", "old", "new")


def _names(record: Record) -> tuple[str, str]:
    owner = record.parent
    return str(owner.name) if owner and owner.parent else "", str(record.name)


def ledger_rows(journal: Journal) -> Iterator[tuple[Any, ...]]:
    for outcome in journal.outcomes:
        head = outcome.entry.id, outcome.entry.when.date().isoformat()
        for change in outcome.changes:
            cause, old, new = change.cause, change.old, change.new
            if field := field_of(change):
                values = field.key, exported(old), exported(new)
            elif type(change.holder) is Table:
                values = "exists", old not in (None, ABSENT), new is not None
            elif change.key:
                continue
            else:
                values = "", None, None
            line = cause.mark.line + 1 if cause.mark else None
            yield *head, line, cause.rule, cause.text, *_names(subject_of(change)), *values


def ledger_json(journal: Journal) -> str:
    data = {"columns": LEDGER_COLUMNS, "rows": list(ledger_rows(journal))}
    return json.dumps(data, ensure_ascii=False, separators=(",", ":"))


def ledger_csv(journal: Journal) -> str:
    return _csv(LEDGER_COLUMNS, ledger_rows(journal))


def state_json(journal: Journal) -> str:
    return json.dumps(state_of(journal.campaign), ensure_ascii=False, separators=(",", ":"))


def state_csv(journal: Journal) -> str:
    rows = (
        (record.noun, *_names(record), field.key, exported(getattr(record, name)))
        for record in journal.records
        for name, field in public_names(record).items()
    )
    return _csv(("kind", "owner", "subject", "key", "value"), rows)


def _csv(columns: Sequence[str], rows: Iterable[Sequence[Any]]) -> str:
    out = io.StringIO()
    # The mark makes a spreadsheet read the file as UTF-8.
    out.write("\N{BYTE ORDER MARK}")
    csv.writer(out).writerows([columns])
    csv.writer(out).writerows([_cell(value) for value in row] for row in rows)
    return out.getvalue()


def _cell(value: Any) -> Any:
    if not isinstance(value, str):
        if value is None or is_number(value):
            return value
        value = text_of(value)
    # A spreadsheet would run it as a formula.
    return f"'{value}" if value.lstrip()[:1] in ("=", "+", "-", "@") else value
