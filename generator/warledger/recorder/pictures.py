"""A submission's pictures. One that cannot be used is left out, and the reply says so."""

import re
from dataclasses import dataclass, field
from pathlib import PurePosixPath
from urllib.parse import unquote

from warledger.intake.permission import is_organiser
from warledger.load import limits
from warledger.load.entries import Entry
from warledger.load.file_names import FileNames
from warledger.load.files import Folder
from warledger.load.nodes import plain
from warledger.load.photos import is_located, photo_file
from warledger.load.scanning import decode
from warledger.names import fold, hyphenate
from warledger.problems import Unreadable
from warledger.recorder.github import GitHub
from warledger.recorder.submissions import Picture, Submission
from warledger.recorder.web import WebError
from warledger.replay.replay import Replay
from warledger.write.disk import Files
from warledger.write.recording import with_key, without_key
from warledger.write.stripping import stored_form

_LINKED = re.compile(r"\](?:\(|: +)(?!<?\w+:)(?P<path><[^<>\n]+>|(?:[^\s()<>\"]|\(\w*\))+)")


@dataclass
class Added:
    data: bytes
    """The entry, naming the pictures that it now has."""
    files: Files = field(default_factory=dict)
    notes: list[str] = field(default_factory=list)
    done: list[str] = field(default_factory=list)
    """The sources of all but those whose fetching may yet succeed."""


@dataclass
class Fetcher:
    """It keeps what it has fetched, since a run starts again when its push is refused."""

    github: GitHub
    _fetched: dict[str, bytes] = field(default_factory=dict)

    def __call__(self, picture: Picture) -> bytes:
        if picture.source not in self._fetched:
            fetch = self.github.blob if picture.name else self.github.attachment
            self._fetched[picture.source] = fetch(picture.source)
        return self._fetched[picture.source]


def organisers_pictures(run: Replay, submission: Submission) -> list[Picture]:
    return [each for each in submission.attached if is_organiser(run.campaign, each.login)]


def for_an_edit(fetch: Fetcher, picture: Picture) -> tuple[tuple[bytes, str] | None, Added]:
    """The picture as it is to be stored, if it can be, and what there is to say of it."""
    added = Added(b"", done=[picture.source])
    return _stored(fetch, picture, "The picture", added), added


def without_absent_pictures(folder: Folder, entry: Entry, data: bytes) -> bytes:
    """For judging an entry before any of its pictures are fetched."""
    images = FileNames(folder.names("images"))
    there = [each for each in plain(entry["photos"]) if images.find(photo_file(each["file"]))]
    return data if len(there) == len(entry["photos"]) else _with_photos(data, there)


def _with_photos(data: bytes, photos: list[dict[str, str]]) -> bytes:
    short = [each if "caption" in each else each["file"] for each in photos]
    return with_key(data, "photos", short) if photos else without_key(data, "photos")


def add_pictures(
    fetch: Fetcher, folder: Folder, entry: Entry, data: bytes, pictures: list[Picture]
) -> Added:
    added = Added(data, done=[each.source for each in pictures])
    if entry.data.get("sealed"):
        added.notes += ["Sealed orders take no pictures."] if pictures else []
        return added
    brought = {each.name for each in pictures}
    files = FileNames({*brought, *folder.names("images")})
    listed = ((photo_file(each["file"]), each) for each in plain(entry["photos"]))
    named = {files.find(file) or file: each for file, each in listed}
    photos = [each for file, each in named.items() if file not in brought and folder.has(file)]
    for file in (file for file in named if file not in brought and not folder.has(file)):
        added.notes.append(f"There is no picture {file}, so it is left out.")
    for number, picture in enumerate(pictures, 1):
        label = picture.name or f"Picture {number}"
        if len(photos) >= limits.PHOTOS_IN_AN_ENTRY:
            most = limits.PHOTOS_IN_AN_ENTRY
            added.notes.append(f"{label} is left out: an entry has at most {most} pictures.")
        elif stored := _stored(fetch, picture, label, added):
            file = _free_name(folder, added.files, picture, entry, stored[1])
            photos += _place(added, picture, file, stored[0], named.get(picture.name))
    if photos != [*named.values()]:
        added.data = _with_photos(added.data, photos)
    return added


def _stored(fetch: Fetcher, picture: Picture, label: str, added: Added) -> tuple[bytes, str] | None:
    try:
        original = fetch(picture)
        stored = stored_form(original, label)
    except WebError as error:
        if error.may_pass:
            added.done.remove(picture.source)
        then = "It will be tried again for a day." if error.may_pass else "It is left out."
        added.notes.append(f"{label} could not be fetched ({error}). {then}")
        return None
    except Unreadable as error:
        added.notes.append(f"{label} is left out. {error.problems[0].message}.")
        return None
    if is_located(original):
        added.notes.append(
            f"{label} recorded where it was taken. The campaign's copy does not, but the file that "
            "was uploaded here still does, and is public. Only GitHub Support can remove it."
        )
    return stored


def _free_name(folder: Folder, new: Files, picture: Picture, entry: Entry, ending: str) -> str:
    """Names that differ only in their case or ending would share an address on the site."""
    taken = {fold(PurePosixPath(name).stem) for name in (*folder.names("images"), *new)}
    stem = hyphenate(PurePosixPath(picture.name).stem if picture.name else entry.id) or "picture"
    tries = (stem if number == 1 else f"{stem}-{number}" for number in range(1, len(taken) + 2))
    return f"images/{next(each for each in tries if each not in taken)}{ending}"


def _place(
    added: Added, picture: Picture, file: str, data: bytes, named: dict[str, str] | None
) -> list[dict[str, str]]:
    """Stores it, and gives its item for `photos`: none if a story shows it instead."""
    added.files[file] = data
    new, text = file.removeprefix("images/"), decode(added.data)
    old = fold(PurePosixPath(picture.name).name)
    paths = ((each, unquote(each["path"].strip("<>"))) for each in _LINKED.finditer(text))
    links = [each for each, path in paths if old and fold(PurePosixPath(path).name) == old]
    for each in reversed(links):
        folder = "images/" if each["path"].lstrip("<").startswith("images/") else "../images/"
        text = text[: each.start("path")] + folder + new + text[each.end("path") :]
    if links:
        added.data = text.encode()
    return [(named or {}) | {"file": new}] if named or not links else []
