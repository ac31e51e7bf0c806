"""The search page, its index, and the pages of the cards that it leads to."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property, partial
from itertools import count
from typing import NamedTuple

from warledger.kit.addresses import address, rule_address
from warledger.kit.blocks import Items, Link, Section
from warledger.load.rulebook import Rule
from warledger.names import by_name, counted, fold, listed
from warledger.replay.catalog import Card
from warledger.replay.records import Record
from warledger.site.context import SiteContext
from warledger.site.extras import script_data
from warledger.site.history_pages import digest_address
from warledger.site.jobs import Files, Jobs, single
from warledger.site.paging import paginate_sections, paging
from warledger.views import cards, digests, standings
from warledger.views.text import text_of
from warledger.views.words import day, gist, marked_headline

_CARDS, _MOST_NAMED = "cards.html", 3
_OTHER_PAGES = {"What next": "next.html", "Ledger and data": "ledger.html", "Cards": _CARDS}
_ALSO_CALLED = {
    "index.html": "front page",
    standings.PAGE: "league table ranking leaderboard scores",
    "history.html": "log entries",
    "honours.html": "honors records roll of the lost head to head",
    "next.html": "due owed tasks briefings forms report a battle orders",
    "ledger.html": "download export csv json",
}


class Result(NamedTuple):
    title: str
    address: str
    about: Sequence[str]
    """What is shown under the title."""
    words: str = ""
    """Further words that find it, and are not shown."""


class Search:
    def __init__(self, site: SiteContext) -> None:
        self.site, self.ledger = site, site.ledger

    def jobs(self) -> Jobs:
        page = partial(self.site.page, "search.html", "Search", (), template="search.html")
        yield single("search.html", page)
        yield single("search-data.js", self._index)
        yield _CARDS, self._card_pages

    @cached_property
    def _holders(self) -> dict[str, cards.Holders]:
        return cards.holders(self.ledger)

    def _card_pages(self) -> Files:
        back, by_kind = self.site.macros.link("Cards", _CARDS), defaultdict(list)
        for held in sorted(self._holders.values(), key=lambda each: by_name(each.name)):
            by_kind[held.kind].append(Link(held.name, _leads_to(held)))
            if held.has_a_page:
                kicker = back + f" · {held.kind}" if held.kind else back
                yield from self._pages(held.page_name, held.name, cards.sections(held), kicker)
        lists = [Section(kind, Items(by_kind[kind])) for kind in sorted(by_kind)]
        yield from self._pages("cards", "Cards", lists or [Section("", Items([]))], "")

    def _pages(self, name: str, title: str, sections: Iterable[Section], kicker: str) -> Files:
        for page in paginate_sections(name, sections):
            parts = paging(page) | {"kicker": kicker}
            yield page.address, partial(self.site.page, page.address, title, page.items, **parts)

    def _index(self) -> str:
        """Results that match equally well keep this order. Each label is stored once."""
        sources = self._own_pages, self._records, self._cards, self._rules, self._entries
        numbers: dict[str, int] = defaultdict(count().__next__)
        rows = [
            [title, to, words, *(numbers[label] for label in about if label)]
            for source in sources
            for title, to, about, words in source()
        ]
        return script_data("searchIndex", {"labels": [*numbers], "rows": rows})

    def _own_pages(self) -> Iterator[Result]:
        site = self.site
        titles = {f"{page.name}.html": page.title for page in site.own_pages}
        for text, to in (*site.menu, *_OTHER_PAGES.items()):
            yield Result(text, to, ["page"], titles.pop(to, "") or _ALSO_CALLED.get(to, ""))
        yield from (Result(title, to, ["page"]) for to, title in titles.items())
        for page in site.own_pages:
            yield from (Result(name, f"{page.name}.html", [page.title]) for name in page.names)
        yield from (Result(note.title, note.address, ["page"]) for note in site.notes)
        for name in digests.chapters(self.ledger):
            yield Result(name, digest_address(name), ["digest"])

    def _records(self) -> Iterator[Result]:
        for record in self.ledger.records:
            owner = f" of {record.parent}" if record.parent.noun else ""
            former = (f"once {name}" for name in record.former_names)
            about = [record.noun + owner, text_of(getattr(record, "faction", "")), *former]
            yield Result(record.title, address(record), about, _new(record.title, [record.name]))
        for spot in self.site.source.atlas.spots.values() if self.site.has_pins else ():
            yield Result(spot.name, address(spot), ["place"])
        for player in self.site.campaign.players:
            sheet = address(player).replace(".html", ".sheet.html")
            yield Result(f"Battle sheet: {player}", sheet, ["page to print"])

    def _cards(self) -> Iterator[Result]:
        for held in self._holders.values():
            words = _other_names(held.card) if held.card else ""
            yield Result(held.name, _leads_to(held), [held.kind, _whose(held)], words)
        for card in self.site.campaign.catalog.cards:
            if fold(card.key) not in self._holders:
                yield Result(
                    card.key, "", [card.kind.capitalize(), "no one has had it"], _other_names(card)
                )

    def _rules(self) -> Iterator[Result]:
        for rule in self.site.source.rulebook.rules.values():
            words = _new(rule.title, self._texts_of(rule))
            yield Result(rule.title, rule_address(rule.id), ["rule", rule.id], words)

    def _texts_of(self, rule: Rule) -> list[str]:
        """Missions, scenarios and the results of dice tables are in a rule's settings."""
        settings = self.site.campaign.settings
        return [rule.text, *(text_of(getattr(settings, name)) for name in rule.settings)]

    def _entries(self) -> Iterator[Result]:
        ledger = self.ledger
        for entry in reversed(ledger.listed):
            title, battle = marked_headline(ledger, entry), ledger.battle(entry)
            about = [entry.kind, day(entry.played)]
            about += (each.as_at(entry).title for each in ledger.parties[entry])
            about.append(text_of(entry.data.get("at") or ""))
            if ledger.outcome[entry].voided_by:
                about.append(gist(ledger, entry))
            # Words in small letters, such as `drawn`, are the rules' own and no names.
            names = (str(each) for each, _ in cards.held_by(battle)) if battle else ()
            about += (name for name in names if not name.islower() and name not in title)
            yield Result(title, address(entry), [*dict.fromkeys(about)])


def _leads_to(held: cards.Holders) -> str:
    return f"{held.page_name}.html" if held.has_a_page else address(held.records[0])


def _whose(held: cards.Holders) -> str:
    def some(records: list[Record]) -> str:
        more = len(records) - _MOST_NAMED
        return listed([*records[:_MOST_NAMED], *([counted(more, "other")] if more > 0 else [])])

    if held.now:
        return f"held by {some([*held.now])}"
    if held.before:
        return f"once held by {some([*held.before])}"
    return f"in {counted(len(held.battles), 'battle')}"


def _other_names(card: Card) -> str:
    return _new(card.key, [card.name, *card.aliases, *card.short_names()])


def _new(title: str, texts: Iterable[str]) -> str:
    """The words of the texts that the title lacks, each once."""
    known = title.lower()
    words = dict.fromkeys(re.findall(r"\w[\w'’-]*", " ".join(texts).lower()))
    return " ".join(word for word in words if word not in known)
