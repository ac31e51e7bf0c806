"""The state and the ledger as data."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import cache, lru_cache
from typing import Any

import orjson

from warledger.replay.journal import ABSENT
from warledger.replay.records import Record, Table, exported, state_of
from warledger.replay.totals import is_number
from warledger.views.ledger import Ledger, subject_of
from warledger.views.text import text_of

LEDGER_COLUMNS = ("entry", "date", "line", "rule", "text", "owner", "subject", "key", "old", "new")


def _names(record: Record) -> tuple[str, str]:
    owner = record.parent
    return str(owner.name) if owner and owner.parent else "", str(record.name)


def _ledger(ledger: Ledger, cell: Callable[[Any], str], start: str, end: str) -> Iterator[str]:
    """The rows of each entry as one text. Both formats have commas between cells."""
    repeated = lru_cache(maxsize=4096, typed=True)(cell)
    names = cache(lambda record: ",".join(map(cell, _names(record))))
    for outcome in ledger.outcomes:
        rows, cause = [], None
        entry = f"{start}{cell(outcome.entry.id)},{cell(outcome.entry.when.date().isoformat())}"
        for change in outcome.changes:
            subject, old, new = change.holder, change.old, change.new
            if field := subject.public_fields.get(change.key):
                key = field.key
                if type(old) is not int or type(new) is not int:
                    old, new = cell(exported(old)), cell(exported(new))
            elif type(subject) is Table:
                subject, key = subject_of(change), "exists"
                old, new = repeated(old not in (None, ABSENT)), repeated(new is not None)
            elif change.key:
                continue
            else:
                key, old, new = "", repeated(None), repeated(None)
            if change.cause is not cause:
                cause = change.cause
                why = f"{entry},{repeated(cause.line)},{repeated(cause.rule)},{cell(cause.text)}"
            rows.append(f"{why},{names(subject)},{repeated(key)},{old},{new}{end}")
        if rows:
            yield "".join(rows)


def ledger_json(ledger: Ledger) -> Iterator[bytes]:
    yield b'{"columns":%b,"rows":[' % orjson.dumps(LEDGER_COLUMNS)
    entries = _ledger(ledger, lambda value: orjson.dumps(value).decode(), ",[", "]")
    for place, rows in enumerate(entries):
        yield (rows if place else rows[1:]).encode()
    yield b"]}"


def ledger_csv(ledger: Ledger) -> Iterator[bytes]:
    return _csv(LEDGER_COLUMNS, _ledger(ledger, _cell, "", "\r\n"))


def state_json(ledger: Ledger) -> bytes:
    return orjson.dumps(state_of(ledger.campaign))


def state_csv(ledger: Ledger) -> Iterator[bytes]:
    def rows(record: Record) -> Iterator[str]:
        whose = ",".join(map(_cell, (record.noun, *_names(record))))
        for name, field in record.shown_fields.items():
            yield f"{whose},{_cell(field.key)},{_cell(exported(getattr(record, name)))}\r\n"

    columns = "kind", "owner", "subject", "key", "value"
    return _csv(columns, ("".join(rows(record)) for record in ledger.records))


def _csv(columns: Sequence[str], rows: Iterable[str]) -> Iterator[bytes]:
    # The mark makes a spreadsheet read the file as UTF-8.
    yield f"\N{BYTE ORDER MARK}{','.join(columns)}\r\n".encode()
    yield from map(str.encode, rows)


def _cell(value: Any) -> str:
    if not isinstance(value, str):
        if value is None or is_number(value):
            return "" if value is None else str(value)
        value = text_of(value)
    # A spreadsheet would run it as a formula.
    text = f"'{value}" if value.lstrip()[:1] in ("=", "+", "-", "@") else value
    if "," in text or '"' in text or "\n" in text or "\r" in text:
        return '"' + text.replace('"', '""') + '"'
    return text
