"""The log: its files scanned on every core, read as entries, and put in order of time."""

import marshal
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from datetime import date, tzinfo
from functools import partial
from typing import Any

from warledger.cores import shared_out
from warledger.load import dates, syntax
from warledger.load.entries import Entry, loosely, read_entry
from warledger.load.files import Folder
from warledger.load.rulebook import Rulebook
from warledger.load.scanning import Tokens, scan
from warledger.names import fold
from warledger.problems import Problem, Unreadable, problem

_NOT_ENTRIES = ("readme.md", "thumbs.db", "desktop.ini", "~")
_WORTH_SHARING, _FILES_A_BATCH = 400, 50
Scanned = tuple[str, bytes | None, Tokens | None]
"""A file's name, with its bytes and tokens if these are at hand."""


@dataclass(frozen=True)
class Unread:
    """A file of the log that is no entry, and the day that it seems to be from."""

    file: str
    day: date | None
    problems: list[Problem]


@contextmanager
def scanning_log(folder: Folder) -> Iterator[Iterable[Scanned]]:
    """A long log is scanned in the background from now on."""
    files = [file for file in folder.names("log") if not file.lower().endswith(_NOT_ENTRIES)]
    if len(files) < _WORTH_SHARING or folder.path in _read_before:
        yield [(file, None, None) for file in files]
        return
    batches = [files[at : at + _FILES_A_BATCH] for at in range(0, len(files), _FILES_A_BATCH)]
    with shared_out(partial(_scan_batch, folder), batches, True) as results:
        yield (each for result in results for each in marshal.loads(result))


def _scan_batch(folder: Folder, files: list[str]) -> bytes:
    scanned: list[Scanned] = []
    for file in files:
        try:
            scanned.append((file, data := folder.read(file), scan(data, file)))
        except Unreadable:
            scanned.append((file, None, None))  # `read_log` meets the fault again, and reports it.
    return marshal.dumps(scanned)


_read_before: dict[Any, Any] = {}


def read_log(
    folder: Folder, scanned: Iterable[Scanned], rulebook: Rulebook, zone: tzinfo
) -> tuple[list[Entry], list[Unread]]:
    entries: dict[str, Entry] = {}
    unread = []
    known, kept = rulebook.read_before.get((folder.path, zone), {}), {}
    _read_before[folder.path] = 1
    for file, data, tokens in scanned:
        node = None
        try:
            data = data or folder.read(file)
            if (entry := known.get((file, data))) is None:
                node = syntax.document(tokens or scan(data, file), file)
                entry = read_entry(node, file, rulebook, zone)
            kept[file, data] = entry
            if (first := entries.setdefault(fold(entry.id), entry)) is not entry:
                message = f"The id `{entry.id}` is taken by {first.file}"
                raise Unreadable(problem("core.name-taken", message, "Rename this file.", entry))
        except Unreadable as error:
            unread.append(Unread(file, _apparent_day(node), error.problems))
    rulebook.read_before[folder.path, zone] = kept
    return sorted(entries.values(), key=lambda entry: entry.place), unread


def _apparent_day(node: Any) -> date | None:
    try:
        written = loosely(node, "accepted") or loosely(node, "date")
        return date.fromisoformat(dates.normalise(str(written))[:10])
    except ValueError:
        return None
