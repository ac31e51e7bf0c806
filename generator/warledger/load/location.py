"""Whether a picture's file records where it was taken, wherever in the file that is kept."""

import re
from collections.abc import Iterator
from contextlib import suppress
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from PIL.Image import Image

_GPS_DIRECTORY = 0x8825
_EXIF = b"Exif\0\0"
_LONGEST_EXIF = 1 << 17
_LATITUDE = re.compile(rb"gpslatitude|latitude\w*[\"']? *[=>:]\s*[\"']?[-+]?\d")
# An MP4 gives a place as ISO 6709 text, as in +51.5007-000.1246, or in a 3GPP `loci` box.
_IN_A_VIDEO = re.compile(rb"[-+]\d\d\.\d{2,}[-+]\d{1,3}\.\d{2,}|loci\0\0\0\0")


def records_location(data: bytes, image: "Image | None" = None) -> bool:
    """`image` is the same file, loaded. It gives the text that a PNG keeps compressed."""
    blocks = [data, *(_text_blocks(image) if image else ())]
    video = data.find(b"ftyp")
    return (
        bool(image and image.getexif().get_ifd(_GPS_DIRECTORY))
        or any(_names_a_latitude(block) or _has_gps_directory(block) for block in blocks)
        or (video >= 0 and bool(_IN_A_VIDEO.search(data, video)))
    )


def _text_blocks(image: "Image") -> Iterator[bytes]:
    for key, value in image.info.items():
        if isinstance(value, str) and str(key).startswith("Raw profile type"):
            # ImageMagick writes a name, a length, and then the bytes as hex digits.
            with suppress(ValueError):
                yield bytes.fromhex("".join(value.split()[2:]))
        elif isinstance(value, str):
            yield f"{key}: {value}".encode(errors="replace")


def _names_a_latitude(block: bytes) -> bool:
    lower = block.lower()
    return b"latitude" in lower and bool(_LATITUDE.search(lower))


def _has_gps_directory(block: bytes) -> bool:
    """Each picture in a file has camera data of its own, and Pillow reads only the first's."""
    from PIL import Image

    for found in re.finditer(_EXIF + rb"(?:II\*\0|MM\0\*)", block):
        exif = Image.Exif()
        with suppress(Exception):  # Damaged camera data makes Pillow raise errors of many kinds.
            exif.load(block[found.start() : found.start() + _LONGEST_EXIF])
            if exif.get_ifd(_GPS_DIRECTORY):
                return True
    return False
