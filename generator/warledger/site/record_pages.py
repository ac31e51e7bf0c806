"""The page of each player, unit, side and place, with its service record and statements."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import cached_property, partial
from typing import Any

from markupsafe import Markup

from warledger.kit.blocks import Html, Items, Link, Phrase, Section
from warledger.kit.sheets import default_sheet
from warledger.load.entries import Entry
from warledger.replay.base_records import Player, Unit
from warledger.replay.records import Record
from warledger.replay.totals import is_number
from warledger.site.calendars import calendar_address, has_calendars
from warledger.site.cells import LEDGER
from warledger.site.context import SiteContext
from warledger.site.jobs import Files, Jobs, Render
from warledger.site.paging import ListPage, paginate, paginate_sections, paging
from warledger.views import honours, seasons, summary
from warledger.views.dates import coming_up
from warledger.views.lapses import latest_lapses
from warledger.views.people import person_of
from warledger.views.statements import Statement, battles_by_unit, service_record, statements
from warledger.views.text import text_of
from warledger.views.words import day

_ON_THE_PAGE, _ON_A_LATER_PAGE = 30, 300
_DOWNLOADS = ("state.json", "state.csv", "ledger.json", "ledger.csv")


class RecordPages:
    def __init__(self, site: SiteContext) -> None:
        self.site, self.ledger = site, site.ledger

    def jobs(self) -> Jobs:
        yield LEDGER, partial(self._files, self.site.campaign, LEDGER)
        for record in self.ledger.records:
            address = self.site.cells.address(record)
            yield address, partial(self._files, record, address)

    @cached_property
    def _rivalries(self) -> honours.Rivalries:
        return honours.rivalries(self.ledger)

    @cached_property
    def _filed(self) -> dict[Record, list[Entry]]:
        filed: dict[Record, list[Entry]] = defaultdict(list)
        for entry in self.ledger.listed:
            for player in self.ledger.parties[entry]:
                filed[player].append(entry)
        return filed

    @cached_property
    def _battles(self) -> dict[Record, list[Entry]]:
        return battles_by_unit(self.ledger)

    def _served(self, record: Record) -> Sequence[Any]:
        if isinstance(record, Player):
            return self._filed[record]
        return service_record(self.ledger, record, self._battles.get(record, ()))

    def _files(self, record: Record, address: str) -> Files:
        """The latest lines of each list are on its page, and the earlier on further pages."""
        site, stem = self.site, address.removesuffix(".html")
        top, *rest = paginate_sections(stem, self._top(record))
        sections = [*top.items]
        title = record.title if record.noun else "The ledger"
        back = site.macros.link(title, address)

        def further_page(page: ListPage, label: str, *shown: Section) -> tuple[str, Render]:
            parts = paging(page) | {"kicker": back}
            return page.address, partial(site.page, page.address, label, shown, **parts)

        if rest:
            more = Link(f"More: {rest[0].items[0].title or title}", rest[0].address)
            sections.append(Section("", Items([more])))
            yield from (further_page(page, title, *page.items) for page in rest)

        is_player = isinstance(record, Player)
        show: Any = site.lists.entries if is_player else site.lists.service_record
        served = self._served(record)
        if served and record.noun:
            label = "Service record" if record.noun == "unit" else "History"
            earlier = _earlier(f"{stem}.history", served)
            onward = [Items([Link("Earlier", page.address)]) for page in earlier[:1]]
            sections.append(Section(label, show(served[: -_ON_THE_PAGE - 1 : -1]), *onward))
            for page in earlier:
                yield further_page(page, label, Section("", show(page.items)))
        found = []
        for each in statements(self.ledger, record):
            earlier = _earlier(f"{stem}.v-{each.name}", each.lines)
            found.append(self._statement(each, earlier))
            for page, before in zip(earlier, [*earlier[1:], None], strict=False):
                body = site.lists.statement_lines(page.items[::-1], before)
                yield further_page(page, each.label, Section("", Html(body)))
        if found:
            note = "How each value came to be."
            sections.append(Section("Statements", *map(Html, found), note=note))
        yield address, partial(site.page, address, title, sections, **self._heading(record))
        if isinstance(record, Player):
            yield f"{stem}.sheet.html", partial(self._sheet, record, f"{stem}.sheet.html", back)

    def _heading(self, record: Record) -> dict[str, Any]:
        owner = record.parent if record.parent and record.parent.noun else None
        about = [Phrase(owner, f"· {record.noun}") if owner else record.noun]
        about += [text_of(getattr(record, "faction", "") or getattr(record, "side", ""))]
        former = f"Once called {text_of(record.former_names)}." if record.former_names else ""
        if isinstance(record, Player):
            former = " ".join(_earlier_people(record))
        return {
            "kicker": Markup(" · ").join(self.site.cells.show(each) for each in about if each),
            "subtitle": former,
            "colour": getattr(record, "colour", "") or getattr(owner, "colour", ""),
            "description": record.noun and f"{record}: a {record.noun} in {self.site.campaign}.",
        }

    def _top(self, record: Record) -> Iterator[Section]:
        if not record.noun:
            yield Section("As data", Items([Link(name, name) for name in _DOWNLOADS]))
            return
        own = summary.sections(self.ledger, record)
        yield from own[:1]
        if isinstance(record, Player) and not self.site.campaign.finished:
            tasks = [task for task in self.site.tasks if record in task.players]
            sheet = self.site.cells.address(record).replace(".html", ".sheet.html")
            links = [Link("Battle sheet to print", sheet)]
            if has_calendars(self.site):
                links.append(Link("Calendar", calendar_address(self.site, record)))
            yield from latest_lapses(self.ledger, record)
            yield Section("What next", self.site.lists.tasks(tasks), Items(links))
            dates = [each for each in self.site.dates if each.concerns(record)]
            yield from coming_up(dates, self.site.today)
        yield from own[1:]
        if isinstance(record, Unit) and record.earlier_page:
            for season in seasons.earlier(self.site.campaign)[-1:]:
                text = f"Its service record in {season['title']}"
                yield Section(
                    "A veteran", Items([seasons.link_to(season, record.earlier_page, text)])
                )
        if isinstance(record, Player) and person_of(record) in self._rivalries:
            yield honours.head_to_head(self._rivalries[person_of(record)], "Head to head")

    def _statement(self, statement: Statement, earlier: list[ListPage]) -> Markup:
        site, value, lines = self.site, statement.value, statement.lines[-_ON_THE_PAGE:]
        shown = site.cells.show(int(value) if is_number(value) else value)
        body = site.lists.statement_lines(lines, earlier[0] if earlier else None) if lines else ""
        return site.macros.statement(statement.name, statement.label, shown, body)

    def _sheet(self, player: Player, address: str, back: Markup) -> str:
        sections = [*self.ledger.ruleset.sheet(self.site.campaign, player)] or default_sheet(player)
        campaign = self.site.campaign
        date = f"As of {day(campaign.today)}" if self.ledger.outcomes else "Before the first entry"
        return self.site.page(
            address,
            f"Battle sheet: {player}",
            sections,
            template="sheet.html",
            kicker=back,
            subtitle=f"{campaign} · {summary.stage(self.ledger)} · {date}",
            running_title=_in_css(f"{campaign} · {player} · {date}"),
        )


def _in_css(text: str) -> str:
    """For a string in a style sheet, where HTML's escapes do not work."""
    return "".join(each if each.isalnum() else f"\\{ord(each):x} " for each in text)


def _earlier_people(player: Player) -> Iterator[str]:
    for then in player.past:
        assert then.until
        after, until = player.as_at(then.until), day(then.until.when)
        if then.title != after.title:
            yield f"Run by {then.title} until {until}."
        if then.side and then.side != after.side:
            yield f"On the side {then.side} until {until}."


def _earlier(name: str, items: Sequence[Any]) -> list[ListPage]:
    rest = items[:-_ON_THE_PAGE][::-1]
    return paginate(name, rest, _ON_A_LATER_PAGE) if rest else []
