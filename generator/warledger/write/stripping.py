"""Photos without what the camera wrote into them."""

import io
from typing import TYPE_CHECKING, Any

from warledger.load.decoding import damage_reported, open_photo
from warledger.load.profiles import profile_of
from warledger.load.resizing import LARGEST_SIDE, resized

if TYPE_CHECKING:
    from PIL.Image import Image

_QUALITY = 90
_ENDINGS = {"JPEG": ".jpg", "PNG": ".png", "WEBP": ".webp"}
# At its defaults, the HEIC encoder takes twenty seconds over a phone's photo.
_OPTIONS: dict[str, dict[str, Any]] = {
    "TIFF": {},
    "HEIF": {"quality": 60, "enc_params": {"preset": "ultrafast"}},
}
_OF_THE_PICTURE = ("transparency", "duration", "loop", "compression")


def stored_form(data: bytes, name: str) -> tuple[bytes, str]:
    """An upload as it is kept in images/, in a kind that GitHub shows too, and its ending."""
    image = open_photo(data, name)
    form = "PNG" if image.format == "GIF" or image.has_transparency_data else "JPEG"
    form = image.format if image.format in _ENDINGS else form
    with damage_reported(name):
        return resized(image, LARGEST_SIDE, form, _QUALITY), _ENDINGS[form]


def stripped(data: bytes, name: str) -> bytes:
    """The picture upright and with no metadata, in its own kind and size."""
    from PIL import ImageSequence

    image = open_photo(data, name)
    form = "JPEG" if image.format == "MPO" else image.format
    with damage_reported(name):
        is_animated = form in ("GIF", "PNG", "WEBP") and getattr(image, "is_animated", False)
        first, *others = map(_bare, ImageSequence.Iterator(image) if is_animated else [image])
        options: dict[str, Any] = {"icc_profile": profile_of(image)}
        options |= {"save_all": True, "append_images": others} if others else {}
        options |= _OPTIONS.get(str(form), {"quality": _QUALITY})
        first.save(out := io.BytesIO(), form, **options)
    return out.getvalue()


def _bare(frame: "Image") -> "Image":
    from PIL import ImageOps

    copy = ImageOps.exif_transpose(frame)
    copy.info = {key: frame.info[key] for key in _OF_THE_PICTURE if key in frame.info}
    return copy
