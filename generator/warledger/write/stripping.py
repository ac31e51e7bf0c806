"""Photos without what the camera wrote into them."""

import io

from warledger.load.photos import bad_photo, open_photo, upright_photo

_LONGEST_SIDE = 2400


def stored_form(data: bytes, name: str) -> tuple[bytes, str]:
    """An upload as it is kept in images/, and its ending. A GIF gives its first frame."""
    if data.startswith(b"GIF8"):
        try:
            open_photo(data, name, ["GIF"]).save(still := io.BytesIO(), "PNG")
        except OSError:
            raise bad_photo(name, "This picture is damaged", "Export it again.") from None
        data = still.getvalue()
    return stripped(data, name, shrink=True)


def stripped(data: bytes, name: str, shrink: bool = False) -> tuple[bytes, str]:
    """The picture upright and with no metadata, and its ending."""
    form = "JPEG" if (found := open_photo(data, name).format) == "MPO" else str(found)
    image = upright_photo(data, name, _LONGEST_SIDE if shrink else None)
    kept = {key: image.info[key] for key in ("transparency", "icc_profile") if key in image.info}
    image.info = {}
    image.save(out := io.BytesIO(), form, quality=90, **kept)
    return out.getvalue(), {"JPEG": ".jpg", "PNG": ".png", "WEBP": ".webp"}[form]
