"""The pictures that a campaign names: there, readable, and free of location data."""

import io
import os
import shlex
import warnings
from collections.abc import Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager, suppress
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from warledger.bundled import SITE_MANIFEST
from warledger.load import limits
from warledger.load.files import Folder
from warledger.load.location import records_location
from warledger.load.photo_cache import CachedPhoto
from warledger.load.resizing import LARGE_SIDE, decoded, resized
from warledger.load.source import Source
from warledger.names import suggest
from warledger.problems import Mark, Problem, Unreadable, problem

if TYPE_CHECKING:
    from PIL.Image import Image

FORMATS = ("JPEG", "PNG", "WEBP")
ENDINGS = (".jpg", ".jpeg", ".png", ".webp")
_OTHER_ENDINGS = (".heic", ".heif", ".avif", ".jfif", ".gif", ".tif", ".tiff", ".mp4", ".mov")
_NOT_COMMITTED = ("drafts", "site", "venv", "node_modules")
_NOT_PICTURES = (".md", ".txt", "thumbs.db", "desktop.ini")
_MOST_THREADS = 4
_PASSED = b"passed"
"""Only a pass is cached, so a photo with a problem is looked at every time."""


def photo_file(name: str) -> str:
    return f"images/{name.removeprefix('./').removeprefix('images/')}"


def named_photos(source: Source) -> Iterator[str]:
    """As they are written, so each knows its line."""
    theme = source.config["theme"]
    yield from filter(None, [theme.get("banner"), *source.atlas.pictures.values()])
    yield from (photo["file"] for entry in source.entries for photo in entry["photos"])


def open_photo(data: bytes, name: str, formats: Sequence[str] = FORMATS) -> "Image":
    from PIL import Image

    # Pillow warns above this number, and refuses above twice this number.
    Image.MAX_IMAGE_PIXELS = limits.PHOTO_PIXELS // 2
    warnings.simplefilter("ignore", Image.DecompressionBombWarning, append=True)
    try:
        return Image.open(io.BytesIO(data), formats=list(formats))
    except Image.DecompressionBombError:
        message = f"This picture has more than {limits.PHOTO_PIXELS // 10**6} megapixels"
        raise bad_photo(name, message, "Make it smaller.") from None
    except Exception:
        message = "This is not a JPEG, PNG or WebP picture"
        raise bad_photo(name, message, "Export it as a JPEG.") from None


def upright_size(folder: Folder, file: str) -> tuple[int, int]:
    """The width and height of the copy that the site shows."""
    return open_photo(large_copy(CachedPhoto(folder, file)), file).size


def bad_photo(name: str, message: str, hint: str) -> Unreadable:
    return Unreadable(problem("core.photo", message, hint, Mark(name)))


@contextmanager
def damage_reported(name: str) -> Iterator[None]:
    try:
        yield
    except Exception:  # Damaged camera data makes Pillow raise errors of many kinds.
        raise bad_photo(name, "This picture is damaged or cut short", "Export it again.") from None


def is_located(data: bytes) -> bool:
    """For a file of any kind."""
    with suppress(Exception):
        return records_location(data, decoded(open_photo(data, "", (*FORMATS, "TIFF")), 8))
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
    hint = strip if file.lower().endswith(ENDINGS) else "Move it out of the campaign's folder."
    return bad_photo(file, "This photo records where it was taken", hint)


def _check_in_full(photo: CachedPhoto) -> bytes:
    image = open_photo(photo.data(), photo.file)
    with damage_reported(photo.file):
        located = records_location(photo.data(), decoded(image, LARGE_SIDE))
    if located:
        raise _located_photo(photo.file)
    # Decoding is most of the work, so this is done now and the build need not decode it again.
    large_copy(photo, image)
    return _PASSED


def _check_location(photo: CachedPhoto) -> bytes:
    if is_located(photo.data()):
        raise _located_photo(photo.file)
    return _PASSED


def _problems(folder: Folder, file: str) -> list[Problem]:
    """A file outside images/ is not shown, so only a location counts against it."""
    photo, is_shown = CachedPhoto(folder, file), file.startswith("images/")
    try:
        if is_shown:
            photo.result("full check", partial(_check_in_full, photo))
        else:
            photo.result("location check", partial(_check_location, photo))
    except Unreadable as error:
        return [each for each in error.problems if is_shown or each.rule == "core.photo"]
    return []


def _pictures_elsewhere(folder: Folder) -> Iterator[str]:
    """Those outside images/. A site that was built into the folder holds only cleaned ones."""
    for parent, folders, files in () if folder.overlay_only else os.walk(folder.path):
        inside = Path(parent).relative_to(folder.path)
        left_out = _NOT_COMMITTED if inside.parts else (*_NOT_COMMITTED, "images")
        is_a_site = SITE_MANIFEST in files
        folders[:] = [f for f in folders if not (is_a_site or f in left_out or f.startswith("."))]
        for file in () if is_a_site else files:
            if file.lower().endswith(ENDINGS + _OTHER_ENDINGS):
                yield (inside / file).as_posix()


def photo_problems(source: Source) -> Iterator[Problem]:
    """Every picture in the folder is checked, since even one that no entry names is public."""
    folder = source.folder
    files = folder.names("images")
    pictures = [file for file in files if not file.lower().endswith(_NOT_PICTURES)]
    pictures += sorted(filter(folder.has, _pictures_elsewhere(folder)))
    # Threads share the cores here, since Pillow and hashlib release the GIL.
    with ThreadPoolExecutor(min(os.cpu_count() or 1, _MOST_THREADS)) as threads:
        found = list(threads.map(partial(_problems, folder), pictures))
    for problems in found:
        yield from problems
    for name in named_photos(source):
        if photo_file(name) not in files:
            hint = suggest(name, (file.removeprefix("images/") for file in files))
            yield problem("core.photo", f"There is no picture {name} in images/", hint, name)
