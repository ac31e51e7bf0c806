"""The files beside the pages: styles, scripts, photos, the search index, the feed and the data."""

import json
from functools import partial
from typing import Any

from warledger.bundled import TEMPLATES
from warledger.kit.addresses import rule_address
from warledger.site.context import SiteContext
from warledger.site.jobs import Jobs, single
from warledger.site.markdown import with_full_addresses
from warledger.site.photos import photos
from warledger.views import exports
from warledger.views.words import day, gist, headline

ASSETS = TEMPLATES / "assets"
_IN_THE_FEED = 50


def extras(site: SiteContext) -> Jobs:
    ledger = site.ledger
    yield single("ledger.json", partial(exports.ledger_json, ledger))
    yield single("ledger.csv", partial(exports.ledger_csv, ledger))
    yield single("state.json", partial(exports.state_json, ledger))
    yield single("state.csv", partial(exports.state_csv, ledger))
    yield from site.stylesheet.jobs()
    yield single("feed.xml", partial(_feed, site))
    yield single(
        "search.html", lambda: site.page("search.html", "Search", (), template="search.html")
    )
    yield single("search-data.js", partial(_search_index, site))
    for path in sorted([*ASSETS.glob("*.js"), *ASSETS.glob("*.svg")]):
        yield single(path.name, path.read_bytes)
    yield from photos(site.source, site.markdown.links)


def script_data(name: str, data: Any) -> str:
    """Data as a script, which unlike JSON can be loaded by a site opened from a folder."""
    text = json.dumps(data, ensure_ascii=False, separators=(",", ":"))
    return f"window.{name} = JSON.parse({json.dumps(text).replace('<', chr(92) + 'u003c')});\n"


def _search_index(site: SiteContext) -> str:
    ledger, address = site.ledger, site.cells.address
    rows = []
    for record in ledger.records:
        owner = f" of {record.parent}" if record.parent.noun else ""
        former = "".join(f", once {name}" for name in record.former_names)
        rows.append([record.title, f"{record.noun}{owner}{former}", address(record)])
    spots = site.source.atlas.spots.values() if site.has_pins else ()
    rows += [[spot.name, "place", address(spot)] for spot in spots]
    rows += [[note.title, "page", note.address] for note in site.notes]
    rules = site.source.rulebook.rules.values()
    rows += [[rule.title, f"rule {rule.id}", rule_address(rule.id)] for rule in rules]
    for entry in reversed(ledger.listed):
        about = ", ".join([entry.kind, day(entry.played), *map(str, ledger.parties[entry])])
        rows.append([headline(ledger, entry), about, address(entry)])
    return script_data("searchIndex", rows)


def _feed(site: SiteContext) -> bytes:
    import uuid
    from xml.etree.ElementTree import Element, SubElement, tostring

    ledger, url = site.ledger, site.site_url
    entries = ledger.listed[: -_IN_THE_FEED - 1 : -1]
    campaign_id = uuid.uuid5(uuid.NAMESPACE_URL, url or site.campaign.name)

    def describe(element: Element, title: str, name: uuid.UUID, updated: str, page: str) -> None:
        for tag, text in (("title", title), ("id", name.urn), ("updated", updated)):
            SubElement(element, tag).text = text
        SubElement(element, "link", href=url + page)

    feed = Element("feed", xmlns="http://www.w3.org/2005/Atom")
    updated = entries[0].when.isoformat() if entries else "1970-01-01T00:00:00Z"
    describe(feed, site.campaign.name, campaign_id, updated, "index.html")
    SubElement(feed, "link", rel="self", href=f"{url}feed.xml")
    SubElement(SubElement(feed, "author"), "name").text = site.campaign.name
    for entry in entries:
        item, name = SubElement(feed, "entry"), uuid.uuid5(campaign_id, entry.id)
        page = site.cells.address(entry)
        describe(item, headline(ledger, entry), name, entry.when.isoformat(), page)
        SubElement(item, "summary").text = gist(ledger, entry)
        if entry["story"]:
            story = with_full_addresses(site.markdown.render(entry["story"]), url + page)
            SubElement(item, "content", type="html").text = story
    return bytes(tostring(feed, encoding="utf-8", xml_declaration=True))
