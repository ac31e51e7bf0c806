"""The log: its files scanned on every core, read as entries, and put in order of time."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from datetime import date, tzinfo
from hashlib import sha256
from operator import attrgetter
from pathlib import Path
from typing import Any, NamedTuple

from warledger.cores import parallel_map, usable_cores
from warledger.load import dates, syntax
from warledger.load.entries import Entry, loosely, read_entry
from warledger.load.file_names import PICTURE_ENDINGS
from warledger.load.files import Folder
from warledger.load.rulebook import Rulebook
from warledger.load.scanning import Tokens, scan
from warledger.names import fold
from warledger.problems import Problem, Unreadable, problem
from warledger.progress import tracked

_NOT_ENTRIES = ("readme.md", "thumbs.db", "desktop.ini", "~", *PICTURE_ENDINGS)
_FILES_WORTH_SHARING = 500

Scanned = tuple[str, bytes, Tokens | None]
"""A file's name, a digest of its bytes, and its tokens unless it is faulty or has been read."""


class Unread(NamedTuple):
    """A file of the log that is no entry, and the day that it seems to be from."""

    file: str
    day: date | None
    problems: list[Problem]
    is_final: bool = False
    """Whether its fault is one that no other rulebook would mend."""


class _Reading(NamedTuple):
    rulebook: Rulebook | None
    zone: tzinfo | None
    entries: dict[tuple[str, bytes], Entry]
    """By name and digest."""


_NOTHING_READ = _Reading(None, None, {})
_last_read: dict[Path, _Reading] = {}
"""For commands that replay a campaign more than once."""


@contextmanager
def scanning_log(folder: Folder) -> Iterator[Iterable[Scanned]]:
    """A long log is scanned in the background from now on."""
    files = [file for file in folder.names("log") if not file.lower().endswith(_NOT_ENTRIES)]
    known = _last_read.get(folder.path, _NOTHING_READ).entries

    def scanned(file: str) -> Scanned:
        try:
            digest = sha256(data := folder.read(file)).digest()
            return file, digest, None if (file, digest) in known else scan(data, file)
        except Unreadable:
            return file, b"", None  # `read_log` meets the fault again, and reports it.

    # This process keeps one core, to turn the tokens into entries.
    workers = usable_cores() - 1 if len(files) - len(known) >= _FILES_WORTH_SHARING else 0
    with parallel_map(scanned, files, workers) as results:
        yield tracked("Reading", results, len(files))


def read_log(
    folder: Folder, scanned: Iterable[Scanned], rulebook: Rulebook, zone: tzinfo
) -> tuple[list[Entry], list[Unread]]:
    last = _last_read.get(folder.path, _NOTHING_READ)
    known = last.entries if (last.rulebook, last.zone) == (rulebook, zone) else {}
    read, unread = {}, []
    for file, digest, tokens in scanned:
        node = None
        try:
            if not digest or (entry := known.get((file, digest))) is None:
                node = syntax.document(tokens, file) if tokens else folder.parse(file)
                entry = read_entry(node, file, rulebook, zone)
            read[file, digest] = entry
        except Unreadable as error:
            unread.append(Unread(file, _apparent_day(node), error.problems))
    _last_read[folder.path] = _Reading(rulebook, zone, read)
    return _in_order(read.values(), unread)


def read_unread(
    folder: Folder, entries: list[Entry], failed: list[Unread], rulebook: Rulebook, zone: tzinfo
) -> tuple[list[Entry], list[Unread]]:
    """Adds to `entries` those of the failed files that another rulebook can read."""
    read, unread = [*entries], [each for each in failed if each.is_final]
    for each in (each for each in failed if not each.is_final):
        try:
            read.append(read_entry(folder.parse(each.file), each.file, rulebook, zone))
        except Unreadable as error:
            unread.append(each._replace(problems=error.problems))
    return _in_order(read, unread)


def _in_order(entries: Iterable[Entry], unread: list[Unread]) -> tuple[list[Entry], list[Unread]]:
    by_id: dict[str, Entry] = {}
    for entry in sorted(entries, key=attrgetter("file")):
        if (first := by_id.setdefault(fold(entry.id), entry)) is not entry:
            message = f"The id `{entry.id}` is taken by {first.file}"
            taken = problem("core.name-taken", message, "Rename this file.", entry)
            unread.append(Unread(entry.file, entry.when.date(), [taken]))
    return sorted(by_id.values(), key=attrgetter("place")), sorted(unread, key=attrgetter("file"))


def _apparent_day(node: Any) -> date | None:
    try:
        written = loosely(node, "accepted") or loosely(node, "date")
        return date.fromisoformat(dates.normalise(str(written))[:10])
    except ValueError:
        return None
