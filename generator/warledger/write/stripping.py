"""Photos without what the camera wrote into them."""

import io
from typing import TYPE_CHECKING

from warledger.load.photos import damage_reported, open_photo

if TYPE_CHECKING:
    from PIL.Image import Image

_LONGEST_SIDE = 2400


def stored_form(data: bytes, name: str) -> tuple[bytes, str]:
    """An upload as it is kept in images/, and its ending. A GIF gives its first frame."""
    if data.startswith(b"GIF8"):
        animation = open_photo(data, name, ["GIF"])
        with damage_reported(name):
            animation.save(still := io.BytesIO(), "PNG")
        data = still.getvalue()
    return stripped(data, name, shrink=True)


def stripped(data: bytes, name: str, shrink: bool = False) -> tuple[bytes, str]:
    """The picture upright and with no metadata, and its ending."""
    form = "JPEG" if (found := open_photo(data, name).format) == "MPO" else str(found)
    image = _upright(data, name, _LONGEST_SIDE if shrink else None)
    kept = {key: image.info[key] for key in ("transparency", "icc_profile") if key in image.info}
    image.info = {}
    image.save(out := io.BytesIO(), form, quality=90, **kept)
    return out.getvalue(), {"JPEG": ".jpg", "PNG": ".png", "WEBP": ".webp"}[form]


def _upright(data: bytes, name: str, longest_side: int | None) -> "Image":
    from PIL import ImageOps

    image = open_photo(data, name)
    with damage_reported(name):
        if longest_side:
            image.thumbnail((longest_side, longest_side))
        return ImageOps.exif_transpose(image)
