"""The state and the ledger as data."""

import codecs
import csv
import io
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import cache
from itertools import chain
from typing import Any

import orjson

from warledger.replay.ledger import ABSENT
from warledger.replay.records import Record, Table, exported, state_of
from warledger.views.journal import Journal, field_of, is_number, public_names, subject_of
from warledger.views.text import text_of

LEDGER_COLUMNS = ("entry", "date", "line", "rule", "text", "owner", "subject", "key", "old", "new")


def _names(record: Record) -> tuple[str, str]:
    owner = record.parent
    return str(owner.name) if owner and owner.parent else "", str(record.name)


def _ledger(journal: Journal, text: Callable[[Any], Any]) -> Iterator[list[tuple[Any, ...]]]:
    """The rows of each entry. Whatever a player may have written goes through `text`."""
    names = cache(lambda record: tuple(map(text, _names(record))))
    for outcome in journal.outcomes:
        rows, cause = [], None
        entry = text(outcome.entry.id), outcome.entry.when.date().isoformat()
        for change in outcome.changes:
            old, new = change.old, change.new
            if field := field_of(change):
                if type(old) is not int or type(new) is not int:
                    old, new = text(exported(old)), text(exported(new))
                values = field.key, old, new
            elif type(change.holder) is Table:
                values = "exists", old not in (None, ABSENT), new is not None
            elif change.key:
                continue
            else:
                values = "", None, None
            if change.cause is not cause:
                cause = change.cause
                why = *entry, cause.mark and cause.mark.line + 1, cause.rule, text(cause.text)
            rows.append(why + names(subject_of(change)) + values)
        if rows:
            yield rows


def ledger_json(journal: Journal) -> Iterator[bytes]:
    yield b'{"columns":%b,"rows":[' % orjson.dumps(LEDGER_COLUMNS)
    for place, rows in enumerate(_ledger(journal, lambda value: value)):
        yield b",\n" * bool(place) + orjson.dumps(rows)[1:-1]
    yield b"]}"


def ledger_csv(journal: Journal) -> Iterator[bytes]:
    return _csv(LEDGER_COLUMNS, _ledger(journal, _cell))


def state_json(journal: Journal) -> bytes:
    return orjson.dumps(state_of(journal.campaign))


def state_csv(journal: Journal) -> Iterator[bytes]:
    def rows(record: Record) -> Iterator[Iterable[Any]]:
        for name, field in public_names(record).items():
            value = exported(getattr(record, name))
            yield map(_cell, (record.noun, *_names(record), field.key, value))

    return _csv(("kind", "owner", "subject", "key", "value"), map(rows, journal.records))


def _csv(columns: Sequence[str], batches: Iterable[Iterable[Iterable[Any]]]) -> Iterator[bytes]:
    # The mark makes a spreadsheet read the file as UTF-8.
    yield codecs.BOM_UTF8
    for rows in chain([[columns]], batches):
        csv.writer(out := io.StringIO()).writerows(rows)
        yield out.getvalue().encode()


def _cell(value: Any) -> Any:
    if not isinstance(value, str):
        if value is None or is_number(value):
            return value
        value = text_of(value)
    # A spreadsheet would run it as a formula.
    return f"'{value}" if value.lstrip()[:1] in ("=", "+", "-", "@") else value
