"""Every page of a campaign is in one folder, so an address works from any of them."""

import os
from zlib import crc32

from warledger.load.atlas import Spot
from warledger.load.entries import Entry
from warledger.load.file_names import composed
from warledger.load.photos import photo_file, setup_photos
from warledger.load.source import Source
from warledger.names import hyphenate, slug
from warledger.replay.base_records import Battle
from warledger.replay.records import Record


def address(target: Record | Entry | Spot) -> str:
    """Returns the file name of the page of a record, entry or place, or "" if it has none."""
    if isinstance(target, Entry | Battle):
        return f"log-{entry_slug(target.id if isinstance(target, Entry) else target.name)}.html"
    if isinstance(target, Spot):
        return f"place-{slug(target.name)}.html"
    if target.parent is None or not target.noun:
        return "index.html" if target is getattr(target, "campaign", None) else ""
    owner = f"{slug(target.parent.first_name)}--" if target.parent.parent else ""
    return f"{hyphenate(target.noun)}-{owner}{slug(target.first_name)}.html"


def entry_slug(id: str) -> str:
    return slug(id, "-")


def photo_address(name: str, small: bool = False) -> str:
    """Returns the file name on the site of a campaign's picture, or of its small copy for lists."""
    prefix = "thumbnail" if small else "photo"
    return f"{prefix}-{slug(photo_file(name).removeprefix('images/'))}.jpg"


def own_photo_address(source: Source, file: str, small: bool = False) -> str:
    """For any picture of the campaign, by its path. No two get the same address.

    Of `Table.jpg` and `table.jpg`, one that the set-up names keeps that of `photo_address`.
    """
    alike = source.images.alike(file)
    if len(alike) > 1:
        named = {source.images.find(photo_file(name)) for name in setup_photos(source)}
        is_plain = file == next((each for each in alike if each in named), alike[0])
    else:
        is_plain = file.startswith("images/")
    return photo_address(
        composed(file) + ("" if is_plain else f" {crc32(os.fsencode(file)):x}"), small
    )


def rule_address(rule: str) -> str:
    return f"rules.html#{rule}"
