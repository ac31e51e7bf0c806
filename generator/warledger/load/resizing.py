"""A picture as a JPEG for a screen: upright, opaque, in sRGB, and with no camera data."""

import io
from contextlib import suppress
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from PIL.Image import Image

LARGE_SIDE, SMALL_SIDE = 1600, 640
_QUALITY = 82


def decoded(image: "Image", longest_side: int) -> "Image":
    """A JPEG is decoded at a half, a quarter or an eighth of its size, if that is large enough."""
    image.draft(None, _fitted(image, longest_side))
    image.load()
    return image


def resized(image: "Image", longest_side: int) -> bytes:
    """It changes `image` too, which saves a copy."""
    from PIL import ImageOps
    from PIL.Image import Resampling

    ImageOps.exif_transpose(decoded(image, longest_side), in_place=True)
    profile = image.info.get("icc_profile")
    image = _opaque(image)
    # For shrinking, Hamming looks like the default filter and takes a third less time.
    image = image.resize(_fitted(image, longest_side), Resampling.HAMMING)
    image = _in_srgb(image, profile)
    image.info = {}  # Pillow would copy the camera's comment from here.
    image.save(out := io.BytesIO(), "JPEG", quality=_QUALITY)
    return out.getvalue()


def _fitted(image: "Image", longest_side: int) -> tuple[int, int]:
    scale = min(longest_side / max(image.size), 1)
    return max(round(image.width * scale), 1), max(round(image.height * scale), 1)


def _opaque(image: "Image") -> "Image":
    """In 8-bit grey, RGB or CMYK, with white where it was transparent."""
    from PIL import ImageOps

    alpha = image.convert("RGBA").getchannel("A") if image.has_transparency_data else None
    if image.mode.startswith("I"):
        # `convert` alone would turn every 16-bit grey above 255 white.
        image = image.point(lambda grey: grey / 256).convert("L")
    elif image.mode not in ("L", "RGB", "CMYK"):
        image.info.pop("transparency", None)
        image = image.convert("L" if image.mode in ("1", "LA") else "RGB")
    if alpha:
        image.paste("white", mask=ImageOps.invert(alpha))
    return image


def _in_srgb(image: "Image", profile: bytes | None) -> "Image":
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
