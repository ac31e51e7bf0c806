"""Every page of a campaign is in one folder, so an address works from any of them."""

from warledger.load.atlas import Spot
from warledger.load.entries import Entry
from warledger.load.photos import photo_file
from warledger.names import hyphenate, slug
from warledger.replay.records import Record
from warledger.replay.things import Battle


def address(thing: Record | Entry | Spot) -> str:
    """The file name of its page. Empty for a record that has none."""
    if isinstance(thing, Entry | Battle):
        return f"log-{slug(thing.id if isinstance(thing, Entry) else thing.name, '-')}.html"
    if isinstance(thing, Spot):
        return f"place-{slug(thing.name)}.html"
    if thing.parent is None or not thing.noun:
        return "index.html" if thing is thing.stored.get("campaign") else ""
    owner = f"{slug(thing.parent.first_name)}--" if thing.parent.parent else ""
    return f"{hyphenate(thing.noun)}-{owner}{slug(thing.first_name)}.html"


def photo_address(name: str) -> str:
    return f"photo-{slug(photo_file(name).removeprefix('images/'))}.jpg"


def rule_address(rule: str) -> str:
    return f"rules.html#{rule}"
