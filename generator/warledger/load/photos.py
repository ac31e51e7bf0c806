"""The pictures that a campaign names: there, readable, and free of location data."""

import os
import re
import shlex
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from warledger.bundled import SITE_MANIFEST
from warledger.load.decoding import DAMAGED, NO_PICTURE, bad_photo, damage_reported, open_photo
from warledger.load.file_names import PICTURE_ENDINGS
from warledger.load.files import Folder
from warledger.load.location import records_location
from warledger.load.photo_cache import CachedPhoto
from warledger.load.resizing import LARGE_SIDE, decoded, resized
from warledger.load.source import Source
from warledger.names import suggest
from warledger.problems import Problem, Unreadable, problem

if TYPE_CHECKING:
    from PIL.Image import Image

_OTHER_ENDINGS = (".dng", ".mp4", ".mov")
_NOT_COMMITTED = ("drafts", "site", "venv", "node_modules")
_NOT_PICTURES = (".md", ".txt", ".aae", ".svg", "thumbs.db", "desktop.ini", "/icon\r")
_LOCATED = "This photo records where it was taken"
_MOST_THREADS = 4
_PASSED = b"passed"
"""Only a pass is cached, so a photo with a problem is looked at every time."""


def photo_file(name: str) -> str:
    """The path that a name in an entry or the set-up stands for."""
    return "images/" + re.sub(r"^(\.{0,2}/)*(images/)?", "", name.replace("\\", "/"))


def found_photo(source: Source, name: str) -> str:
    """The same path, as the disk spells it."""
    return source.images.find(photo_file(name)) or photo_file(name)


def setup_photos(source: Source) -> list[str]:
    """The banner and the maps' pictures. They are as written, so each knows its line."""
    return [*filter(None, [source.config["theme"].get("banner"), *source.atlas.pictures.values()])]


def upright_size(source: Source, name: str) -> tuple[int, int]:
    """The width and height of the copy that the site shows."""
    file = found_photo(source, name)
    return open_photo(large_copy(CachedPhoto(source.folder, file)), file).size


def is_located(data: bytes) -> bool:
    """For a file of any kind."""
    with suppress(Exception):
        return records_location(data, decoded(open_photo(data, ""), 8))
    return records_location(data)


def large_copy(photo: CachedPhoto, image: "Image | None" = None) -> bytes:
    """`image` is the same photo, if the caller has already decoded it."""

    def make() -> bytes:
        opened = image or open_photo(photo.data(), photo.file)
        with damage_reported(photo.file):
            return resized(opened, LARGE_SIDE)

    return photo.result("large copy", make)


def _located_photo(file: str) -> Unreadable:
    strip = f"Strip it before it is committed: `warledger strip {shlex.quote(file)}`."
    is_a_picture = file.lower().endswith(PICTURE_ENDINGS)
    hint = strip if is_a_picture else "Move it out of the campaign's folder."
    return bad_photo(file, _LOCATED, hint)


def _check_in_full(photo: CachedPhoto) -> bytes:
    try:
        image = open_photo(photo.data(), photo.file)
        with damage_reported(photo.file):
            located = records_location(photo.data(), decoded(image, LARGE_SIDE))
    except Unreadable:
        _check_location(photo)
        raise
    if located:
        raise _located_photo(photo.file)
    # Decoding is most of the work, so this is done now and the build need not decode it again.
    large_copy(photo, image)
    return _PASSED


def _check_location(photo: CachedPhoto) -> bytes:
    if is_located(photo.data()):
        raise _located_photo(photo.file)
    return _PASSED


def fault_of(folder: Folder, file: str) -> Problem | None:
    """What keeps a file from being shown as a picture."""
    photo = CachedPhoto(folder, file)
    try:
        photo.result("full check", partial(_check_in_full, photo))
    except Unreadable as error:
        return error.problems[0]
    return None


def _problem(folder: Folder, file: str) -> Problem | None:
    """Outside images/, only a location counts against a file."""
    if file.startswith("images/"):
        return fault_of(folder, file)
    photo = CachedPhoto(folder, file)
    try:
        photo.result("location check", partial(_check_location, photo))
    except Unreadable as error:
        return next((each for each in error.problems if each.message == _LOCATED), None)
    return None


def _pictures_elsewhere(folder: Folder) -> Iterator[str]:
    """Those outside images/. A site that was built into the folder holds only cleaned ones."""
    for parent, folders, files in () if folder.overlay_only else os.walk(folder.path):
        inside = Path(parent).relative_to(folder.path)
        left_out = _NOT_COMMITTED if inside.parts else (*_NOT_COMMITTED, "images")
        is_a_site = SITE_MANIFEST in files
        folders[:] = [f for f in folders if not (is_a_site or f in left_out or f.startswith("."))]
        for file in () if is_a_site else files:
            if file.lower().endswith(PICTURE_ENDINGS + _OTHER_ENDINGS):
                yield (inside / file).as_posix()


def check_photos(source: Source) -> list[Problem]:
    """Every picture in the folder is checked, since even one that no entry names is public.

    It also fills in `source.photos`.
    """
    folder = source.folder
    names = [*setup_photos(source), *(p["file"] for e in source.entries for p in e["photos"])]
    named = {found_photo(source, name) for name in names}
    files = [f for f in source.images.files if f in named or not f.lower().endswith(_NOT_PICTURES)]
    files += sorted(filter(folder.has, _pictures_elsewhere(folder)))
    # Threads share the cores here, since Pillow and hashlib release the GIL.
    with ThreadPoolExecutor(min(os.cpu_count() or 1, _MOST_THREADS)) as threads:
        faults = dict(zip(files, threads.map(partial(_problem, folder), files), strict=True))
    source.photos = [file for file in files if not faults[file]]
    problems = [
        each if each.file in named else _of_a_stray(each) for each in faults.values() if each
    ]
    for name in (each for each in names if not source.images.find(photo_file(each))):
        hint = suggest(name, (file.removeprefix("images/") for file in source.images.files))
        problems.append(problem("core.photo", f"There is no picture {name} in images/", hint, name))
    return problems


def _of_a_stray(fault: Problem) -> Problem:
    """A file that nothing names is an error only for a location, or for being past a limit."""
    if fault.message not in (DAMAGED, NO_PICTURE):
        return fault
    return replace(fault, severity="warning", hint=f"It is left out of the site. {fault.hint}")
