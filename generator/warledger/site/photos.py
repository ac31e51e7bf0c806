"""A campaign's photos in the site: a large copy for the viewer, and a small one for lists."""

from functools import partial

from warledger.kit.addresses import own_photo_address
from warledger.load.decoding import open_photo
from warledger.load.files import Folder
from warledger.load.photo_cache import CachedPhoto
from warledger.load.photos import large_copy
from warledger.load.resizing import LARGEST_SIDE, SMALL_SIDE, resized
from warledger.load.source import Source
from warledger.prose.checking import references
from warledger.prose.links import Links
from warledger.site.jobs import Jobs, single


def photos(source: Source, links: Links) -> Jobs:
    """All of images/, and those elsewhere that a text shows or links to."""
    folder, files = source.folder, {*source.photos}
    if elsewhere := {file for file in files if not file.startswith("images/")}:
        files -= elsewhere - {each.target.file for each in references(links)}
    for file in sorted(files):
        yield single(own_photo_address(source, file), partial(_large, folder, file))
        yield single(own_photo_address(source, file, small=True), partial(_small, folder, file))


def _large(folder: Folder, file: str) -> bytes:
    return large_copy(CachedPhoto(folder, file))


def _small(folder: Folder, file: str) -> bytes:
    """Made from the large copy, which is much quicker to decode than the original."""
    photo = CachedPhoto(folder, file)
    return photo.result(
        "small copy", lambda: resized(open_photo(large_copy(photo), file), SMALL_SIDE)
    )


def for_a_stylesheet(folder: Folder, file: str) -> bytes:
    """A WebP, since a logo or a texture may be partly transparent."""
    photo = CachedPhoto(folder, file)
    return photo.result(
        "stylesheet's copy", lambda: resized(open_photo(photo.data(), file), LARGEST_SIDE, "WEBP")
    )
