"""Whether a picture's file records where it was taken, wherever in the file that is kept."""

import re
from collections.abc import Iterator
from contextlib import suppress
from numbers import Real
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from PIL.Image import Exif, Image

_GPS_DIRECTORY = 0x8825
_PLACES = (2, 4, 20, 22, 28)
"""The tags for the latitude and longitude of the camera and of its subject, and the area's name."""
_LONGEST_EXIF = 1 << 17
_EXIF_STARTS = (rb"Exif\0\0(?:II\*\0|MM\0\*)",)
# Outside a JPEG, camera data need not have that label.
_BARE_EXIF_STARTS = (rb"II\*\0\x08\0\0\0", rb"MM\0\*\0\0\0\x08")
_LATITUDE = re.compile(rb"gpslatitude|latitude\w*[\"']? *[=>:]\s*[\"']?[-+]?\d")
# An MP4 gives a place as ISO 6709 text, as in +51.5007-000.1246, or in a 3GPP `loci` box.
_IN_A_VIDEO = re.compile(rb"[-+]\d\d\.\d{2,}[-+]\d{1,3}\.\d{2,}|loci\0\0\0\0")


def records_location(data: bytes, image: "Image | None" = None) -> bool:
    """`image` is the same file, loaded. It gives what the file keeps compressed or in pieces."""
    blocks = [data, *(_text_blocks(image) if image else ())]
    video = data.find(b"ftyp")
    return (
        bool(image and _gives_a_place(image.getexif()))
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
        elif isinstance(value, bytes) and key in ("xmp", "comment"):
            yield value


def _gives_a_place(exif: "Exif") -> bool:
    """A phone that may not record its position still writes these tags, empty or as zeros."""
    gps = exif.get_ifd(_GPS_DIRECTORY)
    values = (gps[tag] for tag in _PLACES if tag in gps)
    parts = (part for each in values for part in (each if isinstance(each, tuple) else [each]))
    # 0/0 is read as NaN, which is not above 0.
    return any(abs(float(part)) > 0 if isinstance(part, Real) else part for part in parts)


def _names_a_latitude(block: bytes) -> bool:
    lower = block.lower()
    return b"latitude" in lower and bool(_LATITUDE.search(lower))


def _has_gps_directory(block: bytes) -> bool:
    """Each picture in a file has camera data of its own, and Pillow reads only the first's."""
    from PIL import Image

    starts = _EXIF_STARTS + (() if block.startswith(b"\xff\xd8") else _BARE_EXIF_STARTS)
    for found in (each for start in starts for each in re.finditer(start, block)):
        exif = Image.Exif()
        with suppress(Exception):  # Damaged camera data makes Pillow raise errors of many kinds.
            exif.load(block[found.start() : found.start() + _LONGEST_EXIF])
            if _gives_a_place(exif):
                return True
    return False
