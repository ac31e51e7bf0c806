"""The pages that look across the campaign: history, digests, honours, places and notes."""

from collections.abc import Iterator
from functools import partial
from typing import Any

from markupsafe import Markup

from warledger.kit.blocks import Fold, Grid, Html, Items, Link, Page, Prose, Section
from warledger.load.atlas import Spot
from warledger.load.entries import Entry
from warledger.names import slug
from warledger.site.frame import Files, Jobs, MenuItem, single
from warledger.site.front import task_list
from warledger.site.markdown import page_address
from warledger.site.paging import Leaf, leaves, paging, section_leaves
from warledger.site.press import Press
from warledger.views import digests, honours, pins

_ON_A_PAGE, _MOST_CHAPTERS_SHOWN, _MOST_RIVALS = 100, 24, 12


def chronicle(press: Press) -> Jobs:
    chapters = digests.chapters(press.journal)
    names = list(chapters)
    links = [Link(name, f"digest-{slug(name)}.html") for name in names]
    yield "history.html", partial(_history, press, links)
    for place, link in enumerate(links):
        yield link.to, partial(_digest, press, links, place, chapters[names[place]])
    yield "honours.html", partial(_honours, press)
    yield single("next.html", partial(_agenda, press))
    for page in press.own_pages:
        yield f"{page.name}.html", partial(_own, press, page)
    for name in press.notes:
        yield single(page_address(name), partial(_note, press, name))
    if press.has_pins:
        battles = pins.battles_by_place(press.journal)
        maps = partial(pins.pinned_maps, press.journal, battles)
        yield single("places.html", lambda: press.page("places.html", "Places", maps()))
        for spot in press.source.atlas.spots.values():
            yield press.cell.address[spot], partial(_place, press, spot, battles.get(spot, []))


def _paged(
    press: Press, address: str, title: str, entries: list[Entry], top: list[Section], **parts: Any
) -> Files:
    """Entries from the latest back, with `top` above the first page of them."""

    def render(leaf: Leaf) -> str:
        listing = press.lines.entries(leaf.items) if leaf.items else Items([], "Nothing yet.")
        first = top if leaf.number == 1 else []
        sections = [*first, Section("Entries" if first else "", listing)]
        around = {key: value for key, value in paging(leaf).items() if value}
        return press.page(leaf.address, title, sections, **parts | around)

    for leaf in leaves(address.removesuffix(".html"), entries[::-1], _ON_A_PAGE):
        yield leaf.address, partial(render, leaf)


def _history(press: Press, chapters: list[Link]) -> Files:
    block: Any = Items(chapters[::-1][:1000])
    if len(chapters) > _MOST_CHAPTERS_SHOWN:
        block = Fold(f"All {len(chapters)}", block)
    entries = [outcome.entry for outcome in press.journal.outcomes]
    return _paged(press, "history.html", "History", entries, [Section("Digests", block)])


def _digest(press: Press, links: list[Link], place: int, entries: list[Entry]) -> Files:
    steps = {"earlier": place - 1, "later": place + 1}
    parts = {side: MenuItem(*links[n]) for side, n in steps.items() if 0 <= n < len(links)}
    top = list(digests.digest(press.journal, entries))
    return _paged(press, links[place].to, links[place].text, entries, top, kicker="Digest", **parts)


def _honours(press: Press) -> Files:
    journal = press.journal

    def render(leaf: Leaf) -> str:
        roll = Section("The roll of the lost", Grid(["Unit", "Lost in"], leaf.items, "No one yet."))
        sections = [roll] if leaf.number > 1 else [*honours.records(journal), roll, *rivals()]
        return press.page(leaf.address, "Honours", sections, **paging(leaf))

    def rivals() -> Iterator[Section]:
        found = honours.rivalries(journal)
        for player in found if len(found) <= _MOST_RIVALS else ():
            yield honours.head_to_head(found[player], f"{player}, head to head")

    for leaf in leaves("honours", honours.lost(journal), _ON_A_PAGE):
        yield leaf.address, partial(render, leaf)


def _agenda(press: Press) -> str:
    groups = {"Due": True, "Open": False}
    tasks = {title: [t for t in press.tasks if t.owed == owed] for title, owed in groups.items()}
    sections = [Section(title, task_list(press, each)) for title, each in tasks.items() if each]
    return press.page("next.html", "What next", sections or [Section("", task_list(press, []))])


def _own(press: Press, page: Page) -> Files:
    for leaf in section_leaves(page.name, page.sections()):
        yield (
            leaf.address,
            partial(press.page, leaf.address, page.title, leaf.items, **paging(leaf)),
        )


def _note(press: Press, name: str) -> str:
    text = press.notes[name].lstrip()
    body = text.partition("\n")[2] if text.startswith("# ") else text
    prose = Html(f'<div class="prose story">{press.stories(body, (), 2)}</div>')
    return press.page(page_address(name), press.note_titles[name], [Section("", prose)])


def _place(press: Press, spot: Spot, battles: list[Entry]) -> Files:
    top = [Section("", Prose(spot.data["description"]))] if spot.data["description"] else []
    kicker = Markup('<a href="places.html">Places</a>')
    return _paged(press, press.cell.address[spot], spot.name, battles, top, kicker=kicker)
