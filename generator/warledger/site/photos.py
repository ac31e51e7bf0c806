"""A campaign's photos in the site: a large copy for the viewer, and a small one for lists."""

from functools import partial

from warledger.kit.addresses import photo_address
from warledger.load.files import Folder
from warledger.load.photo_cache import CachedPhoto
from warledger.load.photos import large_copy, open_photo
from warledger.load.resizing import SMALL_SIDE, resized
from warledger.site.context import SiteContext
from warledger.site.jobs import Jobs, single


def photos(site: SiteContext) -> Jobs:
    folder = site.source.folder
    for file in site.photos:
        yield single(photo_address(file), partial(_large, folder, file))
        yield single(photo_address(file, small=True), partial(_small, folder, file))


def _large(folder: Folder, file: str) -> bytes:
    return large_copy(CachedPhoto(folder, file))


def _small(folder: Folder, file: str) -> bytes:
    """Made from the large copy, which is much quicker to decode than the original."""
    photo = CachedPhoto(folder, file)
    return photo.result(
        "small copy", lambda: resized(open_photo(large_copy(photo), file), SMALL_SIDE)
    )
