"""What an entry's page and the feed say of its being void or corrected."""

from collections.abc import Iterator

from markupsafe import Markup

from warledger.load.comments import without_comments
from warledger.load.entries import Entry
from warledger.site.context import SiteContext
from warledger.views.words import day


def changes_since_filing(site: SiteContext, entry: Entry) -> Iterator[Markup]:
    if ruling := site.ledger.outcome[entry].voided_by:
        notice = site.macros.void_notice(site.lists.link_and_day(ruling))
        yield notice + site.markdown.render(ruling["reason"], 2)
    time = site.ledger.corrected.get(entry.id)
    if (time or entry["corrected"]) and entry not in site.ledger.secret:
        when = f" on {day(time)}" if time else ""
        note = without_comments(entry["corrected"] or "")
        yield site.markdown.render(f"**Corrected{when}.** {note}", 2)
