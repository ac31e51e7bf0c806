"""The Atom feed (RFC 4287) of the entries that were filed or changed most lately."""

import re
from datetime import datetime
from heapq import nlargest

from markupsafe import Markup

from warledger.load.entries import Entry
from warledger.names import fold
from warledger.replay.corrections import void_target, voided_by
from warledger.site.context import SiteContext
from warledger.site.markdown import with_full_addresses
from warledger.site.notices import changes_since_filing
from warledger.views.ledger import Ledger
from warledger.views.words import gist, marked_headline

_IN_THE_FEED = 50
_NOT_IN_XML = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ufffe\uffff]")


def feed(site: SiteContext) -> str:
    import uuid
    from xml.etree.ElementTree import Element, SubElement, tostring

    ledger, url, updated = site.ledger, site.site_url, _last_changed(site.ledger)
    entries = nlargest(_IN_THE_FEED, reversed(ledger.listed), lambda e: updated[e].timestamp())
    campaign_id = uuid.uuid5(uuid.NAMESPACE_URL, url or site.campaign.name)

    def describe(element: Element, title: str, name: uuid.UUID, time: str, page: str) -> None:
        for tag, text in (("title", title), ("id", name.urn), ("updated", time)):
            SubElement(element, tag).text = text
        SubElement(element, "link", rel="alternate", type="text/html", href=url + page)

    root = Element("feed", xmlns="http://www.w3.org/2005/Atom")
    latest = updated[entries[0]].isoformat() if entries else "1970-01-01T00:00:00Z"
    describe(root, site.campaign.name, campaign_id, latest, "index.html")
    SubElement(root, "link", rel="self", type="application/atom+xml", href=f"{url}feed.xml")
    SubElement(SubElement(root, "author"), "name").text = site.campaign.name
    for entry in entries:
        item, name = SubElement(root, "entry"), uuid.uuid5(campaign_id, entry.id)
        page = site.cells.address(entry)
        describe(item, marked_headline(ledger, entry), name, updated[entry].isoformat(), page)
        SubElement(item, "published").text = entry.when.isoformat()
        SubElement(item, "summary").text = gist(ledger, entry)
        story = "" if entry in ledger.secret else entry["story"]
        parts = [*changes_since_filing(site, entry), site.markdown.render(story) if story else ""]
        if content := Markup().join(parts):
            SubElement(item, "content", type="html").text = with_full_addresses(content, url + page)
    return '<?xml version="1.0" encoding="utf-8"?>\n' + _NOT_IN_XML.sub(
        "", tostring(root, "unicode")
    )


def _last_changed(ledger: Ledger) -> dict[Entry, datetime]:
    """When each entry was filed, corrected, ruled on or opened, whichever is the latest."""
    times = {entry: entry.when for entry in ledger.outcome}
    by_id = {fold(name): entry for name, entry in ledger.entry.items()}

    def note(entry: Entry | None, time: datetime) -> None:
        if entry and time.timestamp() > times[entry].timestamp():
            times[entry] = time

    for name, time in ledger.corrected.items():
        note(ledger.entry.get(name), time)
    for name, fate in ledger.fates.items():
        if fate.text or name in ledger.opened:
            note(ledger.entry.get(name), fate.by.when)
    for entry, outcome in ledger.outcome.items():
        for ruling in filter(None, (outcome.voided_by, *outcome.excused.values())):
            note(entry, ruling.when)
        # An entry counts again once the ruling that made it void is void itself.
        for name in voided_by(entry) if outcome.voided_by else ():
            note(void_target(by_id, name), (outcome.voided_by or entry).when)
    return times
