"""Opens a picture of any kind that a phone, a camera or a scanner makes."""

import io
import warnings
from collections.abc import Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING

from warledger.load import limits
from warledger.problems import Mark, Unreadable, problem

if TYPE_CHECKING:
    from PIL.Image import Image

NO_PICTURE = "This is not a picture that the site can show"
DAMAGED = "This picture is damaged or cut short"
_FORMATS = ["JPEG", "PNG", "GIF", "BMP", "WEBP", "TIFF"]
"""Pillow knows many more, and a stranger's file is not handed to those."""


def open_photo(data: bytes, name: str) -> "Image":
    """Its content says what kind it is, whatever its name ends in."""
    from PIL import Image

    formats = _FORMATS
    if data[4:8] == b"ftyp":
        from pillow_heif import register_heif_opener

        register_heif_opener()
        formats = ["AVIF", "HEIF"]
    # Pillow warns above this number, and refuses above twice this number.
    Image.MAX_IMAGE_PIXELS = limits.PHOTO_PIXELS // 2
    warnings.simplefilter("ignore", Image.DecompressionBombWarning, append=True)
    warnings.filterwarnings("ignore", module=r"PIL\.", append=True)  # Such as of odd camera data.
    try:
        return Image.open(io.BytesIO(data), formats=formats)
    except Image.DecompressionBombError:
        message = f"This picture has more than {limits.PHOTO_PIXELS // 10**6} megapixels"
        raise bad_photo(name, message, "Make it smaller.") from None
    except Exception:
        raise bad_photo(name, NO_PICTURE, "Export it as a JPEG or PNG.") from None


def bad_photo(name: str, message: str, hint: str) -> Unreadable:
    return Unreadable(problem("core.photo", message, hint, Mark(name)))


@contextmanager
def damage_reported(name: str) -> Iterator[None]:
    try:
        yield
    except Exception:  # Damaged camera data makes Pillow raise errors of many kinds.
        raise bad_photo(name, DAMAGED, "Export it again.") from None
