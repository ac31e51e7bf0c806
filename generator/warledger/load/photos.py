"""The pictures that a campaign names: there, readable, and free of location data."""

import io
import os
import shlex
import warnings
from collections.abc import Iterator, Sequence
from contextlib import suppress
from functools import lru_cache
from pathlib import Path
from typing import TYPE_CHECKING

from warledger.bundled import SITE_MANIFEST
from warledger.load import limits
from warledger.load.files import Folder
from warledger.load.location import records_location
from warledger.load.source import Source
from warledger.names import suggest
from warledger.problems import Mark, Problem, Unreadable, problem

if TYPE_CHECKING:
    from PIL.Image import Image

FORMATS = ("JPEG", "PNG", "WEBP")
ENDINGS = (".jpg", ".jpeg", ".png", ".webp")
_OTHER_ENDINGS = (".heic", ".heif", ".avif", ".jfif", ".gif", ".tif", ".tiff", ".mp4", ".mov")
_NOT_COMMITTED = ("drafts", "site", "venv", "node_modules")
_DAMAGED = "This picture is damaged or cut short", "Export it again."


def photo_file(name: str) -> str:
    return f"images/{name.removeprefix('./').removeprefix('images/')}"


def named_photos(source: Source) -> Iterator[str]:
    """As they are written, so each knows its line."""
    theme = source.config["theme"]
    yield from filter(None, [theme.get("banner"), *source.atlas.pictures.values()])
    yield from (photo["file"] for entry in source.entries for photo in entry["photos"])


def open_photo(data: bytes, name: str, formats: Sequence[str] = FORMATS) -> "Image":
    from PIL import Image

    Image.MAX_IMAGE_PIXELS = limits.PHOTO_PIXELS
    try:
        with warnings.catch_warnings(action="error", category=Image.DecompressionBombWarning):
            return Image.open(io.BytesIO(data), formats=list(formats))
    except (Image.DecompressionBombError, Image.DecompressionBombWarning):
        message = f"This picture has more than {limits.PHOTO_PIXELS // 10**6} megapixels"
        raise bad_photo(name, message, "Make it smaller.") from None
    except Exception:
        message = "This is not a JPEG, PNG or WebP picture"
        raise bad_photo(name, message, "Export it as a JPEG.") from None


def upright_photo(data: bytes, name: str, longest_side: int | None) -> "Image":
    from PIL import ImageOps

    image = open_photo(data, name)
    try:
        if longest_side:
            image.thumbnail((longest_side, longest_side))
        return ImageOps.exif_transpose(image)
    except Exception:
        raise bad_photo(name, *_DAMAGED) from None


def bad_photo(name: str, message: str, hint: str) -> Unreadable:
    return Unreadable(problem("core.photo", message, hint, Mark(name)))


def is_located(data: bytes) -> bool:
    """For a file of any kind."""
    with suppress(Exception):
        return records_location(data, _loaded(open_photo(data, "", (*FORMATS, "TIFF"))))
    return records_location(data)


def _loaded(image: "Image") -> "Image":
    image.draft("RGB", (8, 8))
    image.load()
    return image


def _check(data: bytes, file: str) -> None:
    if file.startswith("images/"):
        image = open_photo(data, file)
        try:
            located = records_location(data, _loaded(image))
        except Exception:  # Damaged camera data makes Pillow raise errors of many kinds.
            raise bad_photo(file, *_DAMAGED) from None
    else:
        located = is_located(data)
    if located:
        strip = f"Strip it before it is committed: `warledger strip {shlex.quote(file)}`."
        hint = strip if file.lower().endswith(ENDINGS) else "Move it out of the campaign's folder."
        raise bad_photo(file, "This photo records where it was taken", hint)


def _problems(folder: Folder, file: str) -> list[Problem]:
    try:
        _check(folder.read(file, limits.PHOTO_BYTES), file)
    except Unreadable as error:
        return error.problems
    return []


@lru_cache(maxsize=4096)
def _problems_on_disk(path: Path, file: str, size: int, changed: int) -> list[Problem]:
    """Taking entries in replays a campaign many times, and its photos need only one look."""
    return _problems(Folder(path), file)


def _problems_of(folder: Folder, file: str) -> list[Problem]:
    if file in folder.overlay:
        return _problems(folder, file)
    found = (folder.path / file).lstat()
    return _problems_on_disk(folder.path.absolute(), file, found.st_size, found.st_ctime_ns)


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
    for file in files:
        if not file.lower().endswith((".md", ".txt", "thumbs.db", "desktop.ini")):
            yield from _problems_of(folder, file)
    for file in sorted(filter(folder.has, _pictures_elsewhere(folder))):
        yield from (each for each in _problems_of(folder, file) if each.rule == "core.photo")
    for name in named_photos(source):
        if photo_file(name) not in files:
            hint = suggest(name, (file.removeprefix("images/") for file in files))
            yield problem("core.photo", f"There is no picture {name} in images/", hint, name)
