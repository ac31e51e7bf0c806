"""What the numbers in a picture mean as colours."""

import io
import struct
from contextlib import suppress
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from PIL.Image import Image

# The X, Y and Z of red, green and blue under D50 light, as a colour profile gives them.
_ADOBE_RGB = (0.6097, 0.3111, 0.0195), (0.2053, 0.6257, 0.0609), (0.1492, 0.0632, 0.7446)
_BT_2020 = (0.6734, 0.2790, -0.0019), (0.1656, 0.6753, 0.0300), (0.1251, 0.0456, 0.7973)
_DISPLAY_P3 = (0.5151, 0.2412, -0.0011), (0.2920, 0.6922, 0.0419), (0.1571, 0.0666, 0.7841)
_BY_HEIC_NUMBER = {9: _BT_2020, 12: _DISPLAY_P3}
_EXIF_DIRECTORY, _INTEROPERABILITY = 0x8769, 0xA005


def profile_of(image: "Image") -> bytes | None:
    """Its own colour profile, or one for the colour space that it only names."""
    if profile := image.info.get("icc_profile"):
        return bytes(profile)
    primaries = _BY_HEIC_NUMBER.get(image.info.get("nclx_profile", {}).get("color_primaries"))
    exif = image.getexif()
    # A camera that is set to Adobe RGB says so by this code.
    if exif.get_ifd(_EXIF_DIRECTORY).get(_INTEROPERABILITY) and (
        exif.get_ifd(_INTEROPERABILITY).get(1) == "R03"
    ):
        primaries = _ADOBE_RGB
    return _srgb_with(primaries) if primaries else None


def _srgb_with(primaries: tuple[tuple[float, float, float], ...]) -> bytes:
    """Pillow can make no other RGB profile, so the primaries of this one are overwritten."""
    from PIL import ImageCms

    profile = bytearray(ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB")).tobytes())
    for tag, xyz in zip((b"rXYZ", b"gXYZ", b"bXYZ"), primaries, strict=True):
        (start,) = struct.unpack_from(">I", profile, profile.index(tag) + 4)
        struct.pack_into(">3i", profile, start + 8, *(round(each * 65536) for each in xyz))
    return bytes(profile)


def in_srgb(image: "Image", profile: bytes | None) -> "Image":
    """A browser takes a picture with no colour profile for sRGB."""
    if profile:
        from PIL import ImageCms

        with suppress(ImageCms.PyCMSError):  # The profile is damaged, or is for other colours.
            srgb = ImageCms.createProfile("sRGB")
            image = (
                ImageCms.profileToProfile(image, io.BytesIO(profile), srgb, outputMode="RGB")
                or image
            )
    return image if image.mode == "RGB" else image.convert("RGB")
