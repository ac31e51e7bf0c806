"""Photos without what the camera wrote into them."""

import io

from warledger.load.photos import bad_photo, open_photo

_LONGEST_SIDE = 2400


def stripped(data: bytes, name: str, shrink: bool = False) -> tuple[bytes, str]:
    """The picture upright and with no metadata, and its ending."""
    from PIL import ImageOps

    image = open_photo(data, name)
    form = "JPEG" if image.format == "MPO" else str(image.format)
    out = io.BytesIO()
    try:
        if shrink:
            image.thumbnail((_LONGEST_SIDE, _LONGEST_SIDE))
        upright = ImageOps.exif_transpose(image)
        kept = {
            key: upright.info[key] for key in ("transparency", "icc_profile") if key in upright.info
        }
        upright.info = {}
        upright.save(out, form, quality=90, **kept)
    except (OSError, ValueError, SyntaxError):
        raise bad_photo(name, "This picture is damaged or cut short", "Add it again.") from None
    return out.getvalue(), {"JPEG": ".jpg", "PNG": ".png", "WEBP": ".webp"}[form]
