"""The files beside the pages: styles, scripts, photos, the search index, the feed and the data."""

import io
import json
from functools import partial
from typing import Any

from warledger.bundled import TEMPLATES
from warledger.kit.addresses import photo_address, rule_address
from warledger.load import limits
from warledger.load.photos import upright_photo
from warledger.site.frame import Jobs, single
from warledger.site.markdown import page_address
from warledger.site.press import Press
from warledger.views import exports
from warledger.views.words import day, gist

ASSETS = TEMPLATES / "assets"
_LONGEST_SIDE, _IN_THE_FEED = 1600, 50


def extras(press: Press) -> Jobs:
    journal = press.journal
    yield single("ledger.json", partial(exports.ledger_json, journal))
    yield single("ledger.csv", partial(exports.ledger_csv, journal))
    yield single("state.json", partial(exports.state_json, journal))
    yield single("state.csv", partial(exports.state_csv, journal))
    yield single("style.css", partial(_style, press))
    yield single("feed.xml", partial(_feed, press))
    yield single(
        "search.html", lambda: press.page("search.html", "Search", (), template="search.html")
    )
    yield single("search-data.js", partial(_search_index, press))
    for path in sorted([*ASSETS.glob("*.js"), *ASSETS.glob("*.svg")]):
        yield single(path.name, path.read_bytes)
    for path in sorted(ASSETS.glob("vendor/*")) if press.campaign.config.get("public_key") else ():
        yield single(path.name, path.read_bytes)
    for name in press.photos:
        yield single(photo_address(name), partial(_photo, press, name))


def script_data(name: str, data: Any) -> str:
    """Data as a script, which unlike JSON can be loaded by a site opened from a folder."""
    text = json.dumps(data, ensure_ascii=False, separators=(",", ":"))
    return f"window.{name} = JSON.parse({json.dumps(text).replace('<', chr(92) + 'u003c')});\n"


def base_style() -> str:
    return "".join(path.read_text("utf-8") for path in sorted((ASSETS / "css").glob("*.css")))


def _style(press: Press) -> str:
    parts = [base_style()]
    if (own := press.source.rulebook.folder / "style.css").is_file() and not own.is_symlink():
        parts.append(own.read_text("utf-8"))
    theme = press.campaign.config["theme"]
    for key, token in (("accent", "--accent-light"), ("accent_dark", "--accent-dark")):
        if colour := theme.get(key):
            parts.append(f":root {{ {token}: #{colour.removeprefix('#')}; }}")
    if press.source.folder.has("templates/style.css"):
        parts.append(press.text("templates/style.css"))
    return "\n".join(parts)


def _photo(press: Press, name: str) -> bytes:
    """Upright, no larger than a screen needs, and with none of the camera's data."""
    from PIL import Image

    data = press.source.folder.read(name, limits.PHOTO_BYTES)
    upright = upright_photo(data, name, _LONGEST_SIDE).convert("RGBA")
    flat = Image.new("RGB", upright.size, "white")
    flat.paste(upright, mask=upright)
    out = io.BytesIO()
    flat.save(out, "JPEG", quality=82, progressive=True)
    return out.getvalue()


def _search_index(press: Press) -> str:
    journal, address = press.journal, press.cell.address
    rows = []
    for record in journal.records:
        owner = f" of {record.parent}" if record.parent.noun else ""
        former = "".join(f", once {name}" for name in record.former_names)
        rows.append([record.title, f"{record.noun}{owner}{former}", address[record]])
    spots = press.source.atlas.spots.values() if press.has_pins else ()
    rows += [[spot.name, "place", address[spot]] for spot in spots]
    rows += [[title, "page", page_address(name)] for name, title in press.note_titles.items()]
    rules = press.source.rulebook.rules.values()
    rows += [[rule.title, f"rule {rule.id}", rule_address(rule.id)] for rule in rules]
    for entry in (outcome.entry for outcome in reversed(journal.outcomes)):
        about = ", ".join([entry.kind, day(entry.played), *map(str, journal.parties[entry])])
        rows.append([press.cell.headline[entry], about, address[entry]])
    return script_data("searchIndex", rows)


def _feed(press: Press) -> bytes:
    import uuid
    from xml.etree.ElementTree import Element, SubElement, tostring

    journal, cell, url = press.journal, press.cell, press.site_url
    entries = [outcome.entry for outcome in journal.outcomes[: -_IN_THE_FEED - 1 : -1]]
    campaign_id = uuid.uuid5(uuid.NAMESPACE_URL, url or press.campaign.name)

    def describe(element: Element, title: str, name: uuid.UUID, updated: str, page: str) -> None:
        for tag, text in (("title", title), ("id", name.urn), ("updated", updated)):
            SubElement(element, tag).text = text
        SubElement(element, "link", href=url + page)

    feed = Element("feed", xmlns="http://www.w3.org/2005/Atom")
    updated = entries[0].when.isoformat() if entries else "1970-01-01T00:00:00Z"
    describe(feed, press.campaign.name, campaign_id, updated, "index.html")
    SubElement(feed, "link", rel="self", href=f"{url}feed.xml")
    SubElement(SubElement(feed, "author"), "name").text = press.campaign.name
    for entry in entries:
        item, name = SubElement(feed, "entry"), uuid.uuid5(campaign_id, entry.id)
        describe(item, cell.headline[entry], name, entry.when.isoformat(), cell.address[entry])
        SubElement(item, "summary").text = gist(journal, entry)
        if entry["story"]:
            SubElement(item, "content", type="html").text = press.markdown(entry["story"])
    return bytes(tostring(feed, encoding="utf-8", xml_declaration=True))
