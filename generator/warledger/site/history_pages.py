"""The pages that look across the campaign: history, digests, honours, places and notes."""

from collections.abc import Iterator
from functools import partial
from typing import Any

from warledger.kit.blocks import Fold, Grid, Html, Items, Link, Page, Prose, Section
from warledger.load.atlas import Spot
from warledger.load.entries import Entry
from warledger.names import slug
from warledger.prose.notes import Note
from warledger.site.context import SiteContext
from warledger.site.jobs import Files, Jobs, single
from warledger.site.paging import ListPage, paginate, paginate_sections, paging
from warledger.site.standings import closing_page, standings_pages
from warledger.site.templates import MenuItem
from warledger.views import digests, honours, pins, seasons, standings
from warledger.views.words import shortened

_ON_A_PAGE, _MOST_CHAPTERS_SHOWN, _MOST_RIVALS = 100, 24, 12


def digest_address(chapter: str) -> str:
    return f"digest-{slug(chapter)}.html"


def history_pages(site: SiteContext) -> Jobs:
    chapters = digests.chapters(site.ledger)
    names = list(chapters)
    links = [Link(name, digest_address(name)) for name in names]
    yield "history.html", partial(_history, site, links)
    for place, link in enumerate(links):
        yield link.to, partial(_digest, site, links, place, chapters[names[place]])
    yield "honours.html", partial(_honours, site)
    if site.campaign.finished:
        yield single("closing.html", partial(closing_page, site))
    if standings.PAGE not in (f"{page.name}.html" for page in site.own_pages):
        yield standings.PAGE, partial(standings_pages, site)
    if seasons.has_others(site.campaign):
        hall = partial(seasons.hall_of_fame, site.ledger)
        yield single(seasons.PAGE, lambda: site.page(seasons.PAGE, "Hall of fame", hall()))
    yield single("next.html", partial(_agenda, site))
    for page in site.own_pages:
        yield f"{page.name}.html", partial(_own, site, page)
    for note in site.notes:
        yield single(note.address, partial(_note, site, note))
    if site.has_pins:
        battles = pins.battles_by_place(site.ledger)
        maps = partial(pins.pinned_maps, site.ledger, battles)
        yield single("places.html", lambda: site.page("places.html", "Places", maps()))
        for spot in site.source.atlas.spots.values():
            yield site.cells.address(spot), partial(_place, site, spot, battles.get(spot, []))


def _paged(
    site: SiteContext,
    address: str,
    title: str,
    entries: list[Entry],
    top: list[Section],
    **parts: Any,
) -> Files:
    """Entries from the latest back, with `top` above the first page of them."""

    def render(page: ListPage) -> str:
        listing = site.lists.entries(page.items) if page.items else Items([], "Nothing yet.")
        first = top if page.number == 1 else []
        sections = [*first, Section("Entries" if first else "", listing)]
        around = {key: value for key, value in paging(page).items() if value}
        return site.page(page.address, title, sections, **parts | around)

    for page in paginate(address.removesuffix(".html"), entries[::-1], _ON_A_PAGE):
        yield page.address, partial(render, page)


def _history(site: SiteContext, chapters: list[Link]) -> Files:
    block: Any = Items(chapters[::-1][:1000])
    if len(chapters) > _MOST_CHAPTERS_SHOWN:
        block = Fold(f"All {len(chapters)}", block)
    return _paged(site, "history.html", "History", site.ledger.listed, [Section("Digests", block)])


def _digest(site: SiteContext, links: list[Link], place: int, entries: list[Entry]) -> Files:
    steps = {"earlier": place - 1, "later": place + 1}
    parts = {side: MenuItem(*links[n]) for side, n in steps.items() if 0 <= n < len(links)}
    top = list(digests.digest(site.ledger, entries))
    return _paged(site, links[place].to, links[place].text, entries, top, kicker="Digest", **parts)


def _honours(site: SiteContext) -> Files:
    ledger = site.ledger

    def render(page: ListPage) -> str:
        roll = Section("The roll of the lost", Grid(["Unit", "Lost in"], page.items, "No one yet."))
        sections = [roll] if page.number > 1 else [*honours.records(ledger), roll, *rivals()]
        return site.page(page.address, "Honours", sections, **paging(page))

    def rivals() -> Iterator[Section]:
        found = honours.rivalries(ledger)
        for person in found if len(found) <= _MOST_RIVALS else ():
            yield honours.head_to_head(found[person], f"{person.title}, head to head")

    for page in paginate("honours", honours.lost(ledger), _ON_A_PAGE):
        yield page.address, partial(render, page)


def _agenda(site: SiteContext) -> str:
    groups = {"Due": True, "Open": False}
    tasks = {title: [t for t in site.tasks if t.owed == owed] for title, owed in groups.items()}
    sections = [Section(title, site.lists.tasks(each)) for title, each in tasks.items() if each]
    sections = sections or [Section("", site.lists.tasks([]))]
    sections.append(Section("At any time", Html(site.macros.other_forms())))
    return site.page("next.html", "What next", sections)


def _own(site: SiteContext, own: Page) -> Files:
    for page in paginate_sections(own.name, own.sections()):
        yield page.address, partial(site.page, page.address, own.title, page.items, **paging(page))


def _note(site: SiteContext, note: Note) -> str:
    prose = Section("", Html(site.macros.story(site.stories.render_note(note))))
    return site.page(note.address, note.title, [prose], description=shortened(note.description))


def _place(site: SiteContext, spot: Spot, battles: list[Entry]) -> Files:
    top = [Section("", Prose(spot.data["description"]))] if spot.data["description"] else []
    kicker = site.macros.link("Places", "places.html")
    return _paged(site, site.cells.address(spot), spot.name, battles, top, kicker=kicker)
