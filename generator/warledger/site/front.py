"""The front page: what happened, who leads, and what to do next."""

from collections.abc import Iterator

from warledger.kit.addresses import photo_address
from warledger.kit.blocks import Html, Items, Link, Phrase, Section
from warledger.load.entries import Entry
from warledger.site.context import SiteContext
from warledger.views import charts, pins, seasons, summary
from warledger.views.dates import coming_up
from warledger.views.lapses import latest_lapses
from warledger.views.words import day, excerpt, gist

_TASKS_SHOWN, _ENTRIES_SHOWN = 3, 6


def front_page(site: SiteContext) -> str:
    ledger, config = site.ledger, site.campaign.config
    entries = ledger.listed[::-1]
    counted = [entry for entry in entries if not ledger.outcome[entry].voided_by]
    latest = next((e for e in counted if e.kind == "battle"), counted[0] if counted else None)
    about = site.stories.render(config["description"] or "")
    banner = config["theme"].get("banner")
    return site.page(
        "index.html",
        str(site.campaign.name),
        _sections(site, entries, about),
        template="front.html",
        description=excerpt(config["description"] or "") or summary.stage(ledger),
        picture=photo_address(banner) if banner else "",
        latest=site.cells.show(latest) if latest else "",
        latest_gist=f"{day(latest.played)}: {gist(ledger, latest)}" if latest else "",
        standing=site.cells.show(summary.standing(ledger)),
        tasks=site.lists.tasks(site.tasks[:_TASKS_SHOWN], with_briefings=False).html,
        has_ended=site.campaign.finished,
        task_count=len(site.tasks),
    )


def _sections(site: SiteContext, entries: list[Entry], about: str) -> Iterator[Section]:
    ledger = site.ledger
    notes = [Link(note.title, note.address) for note in site.notes]
    yield from coming_up(site.dates, site.today)
    if about or notes:
        yield Section("", Html(site.macros.story(about)), *([Items(notes)] if notes else []))
    yield from latest_lapses(ledger)
    yield from summary.sections(ledger, site.campaign)
    if site.has_pins:
        for each in pins.pinned_maps(ledger, pins.battles_by_place(ledger)):
            yield Section(each.title or "The theatre", *each.blocks)
    yield from seasons.neighbours(site.campaign)
    yield Section("The players", Items(list(site.campaign.players)))
    if entries:
        more = Items([Phrase(Link("The whole history", "history"))])
        yield Section("Lately", site.lists.entries(entries[:_ENTRIES_SHOWN]), more)
    yield from charts.charts(ledger)
