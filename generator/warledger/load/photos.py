"""The pictures that a campaign names: there, readable, and free of location data."""

import io
import shlex
import warnings
from collections.abc import Iterator
from typing import TYPE_CHECKING

from warledger.load import limits
from warledger.load.files import Folder
from warledger.load.source import Source
from warledger.names import suggest
from warledger.problems import Mark, Problem, Unreadable, problem

if TYPE_CHECKING:
    from PIL.Image import Image

FORMATS = ("JPEG", "PNG", "WEBP")
ENDINGS = (".jpg", ".jpeg", ".png", ".webp")
_GPS = 0x8825
_DAMAGED = "This picture is damaged or cut short", "Export it again."


def photo_file(name: str) -> str:
    return f"images/{name.removeprefix('./').removeprefix('images/')}"


def named_photos(source: Source) -> Iterator[str]:
    """As they are written, so each knows its line."""
    theme = source.config["theme"]
    yield from filter(None, [theme.get("banner"), *source.atlas.pictures.values()])
    yield from (photo["file"] for entry in source.entries for photo in entry["photos"])


def open_photo(data: bytes, name: str) -> "Image":
    from PIL import Image

    Image.MAX_IMAGE_PIXELS = limits.PHOTO_PIXELS
    try:
        with warnings.catch_warnings(action="error", category=Image.DecompressionBombWarning):
            return Image.open(io.BytesIO(data), formats=FORMATS)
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


def _check(folder: Folder, file: str) -> None:
    data = folder.read(file, limits.PHOTO_BYTES)
    image = open_photo(data, file)
    try:
        located = image.getexif().get_ifd(_GPS) or b"GPSLatitude" in data
        image.draft("RGB", (8, 8))
        image.load()
    except Exception:  # Damaged camera data makes Pillow raise errors of many kinds.
        raise bad_photo(file, *_DAMAGED) from None
    if located:
        hint = f"Strip it before it is committed: `warledger strip {shlex.quote(file)}`."
        raise bad_photo(file, "This photo records where it was taken", hint)


def photo_problems(source: Source) -> Iterator[Problem]:
    """Every file in images/ is checked, since even one that no entry names is public in git."""
    files = source.folder.names("images")
    for file in files:
        if not file.lower().endswith((".md", ".txt", "thumbs.db", "desktop.ini")):
            try:
                _check(source.folder, file)
            except Unreadable as error:
                yield from error.problems
    for name in named_photos(source):
        if photo_file(name) not in files:
            hint = suggest(name, (file.removeprefix("images/") for file in files))
            yield problem("core.photo", f"There is no picture {name} in images/", hint, name)
