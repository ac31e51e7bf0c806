"""A picture for a screen: upright, in sRGB, and with no camera data."""

import io
from typing import TYPE_CHECKING

from warledger.load.profiles import in_srgb, profile_of

if TYPE_CHECKING:
    from PIL.Image import Image

LARGE_SIDE, SMALL_SIDE, LARGEST_SIDE = 1600, 640, 2400
_QUALITY = 82


def decoded(image: "Image", longest_side: int) -> "Image":
    """A JPEG is decoded at a half, a quarter or an eighth of its size, if that is large enough."""
    image.draft(None, _fitted(image, longest_side))
    image.load()
    return image


def resized(
    image: "Image", longest_side: int, form: str = "JPEG", quality: int = _QUALITY
) -> bytes:
    """A JPEG is white where the picture was transparent. It changes `image` too, to save a copy."""
    from PIL import ImageOps
    from PIL.Image import Resampling

    profile = profile_of(decoded(image, longest_side))
    ImageOps.exif_transpose(image, in_place=True)
    alpha = image.convert("RGBA").getchannel("A") if image.has_transparency_data else None
    image, size = _in_eight_bits(image), _fitted(image, longest_side)
    if alpha and form == "JPEG":
        image.paste("white", mask=ImageOps.invert(alpha))
    # For shrinking, Hamming looks like the default filter and takes a third less time.
    image = in_srgb(image.resize(size, Resampling.HAMMING), profile)
    if alpha and form != "JPEG":
        image.putalpha(alpha.resize(size, Resampling.HAMMING))
    image.info = {}  # Pillow would copy the camera's comment from here.
    image.save(out := io.BytesIO(), form, quality=quality)
    return out.getvalue()


def _fitted(image: "Image", longest_side: int) -> tuple[int, int]:
    scale = min(longest_side / max(image.size), 1)
    return max(round(image.width * scale), 1), max(round(image.height * scale), 1)


def _in_eight_bits(image: "Image") -> "Image":
    """In grey, RGB or CMYK."""
    if image.mode.startswith("I") or image.mode == "F":
        # `convert` alone would turn every 16-bit grey above 255 white.
        scale = 255 if image.mode == "F" else 1 / 256
        return image.convert("F").point(lambda grey: grey * scale).convert("L")
    if image.mode in ("L", "RGB", "CMYK"):
        return image
    image.info.pop("transparency", None)
    return image.convert("L" if image.mode in ("1", "LA") else "RGB")
