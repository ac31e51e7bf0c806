"""What every kind of page is made with."""

from collections.abc import Iterable
from copy import copy
from datetime import date, datetime
from functools import cached_property
from typing import Any, NamedTuple

from warledger.kit.blocks import Page, Section
from warledger.load.entries import Entry
from warledger.load.photos import ENDINGS
from warledger.load.scanning import decode
from warledger.replay.base_records import Player
from warledger.replay.campaign import Campaign
from warledger.replay.replay import Replay
from warledger.site.blocks import Blocks
from warledger.site.cells import Cells
from warledger.site.lists import Lists
from warledger.site.markdown import Markdown, page_address
from warledger.site.stories import Stories
from warledger.site.templates import MenuItem, Templates
from warledger.views import seasons, standings, summary
from warledger.views.dates import Dated, all_dates
from warledger.views.ledger import Ledger


class Home(NamedTuple):
    """Where the site and its repository are, for campaigns that do not say."""

    repository: str = ""
    site_url: str = ""
    branch: str = "main"
    now: datetime | None = None
    """When the site is built. With None, "this week" begins on the day of the latest entry."""

    def address_of(self, campaign: Campaign, folder_name: str) -> str:
        inside = self.site_url and f"{self.site_url.rstrip('/')}/{folder_name}"
        url = campaign.config["site_url"] or inside
        return f"{url.rstrip('/')}/" if url else ""


class SiteContext:
    """`folder_name` is set where the campaign is one of several in a site."""

    def __init__(self, run: Replay, home: Home, folder_name: str = "") -> None:
        self.ledger = ledger = Ledger(run)
        self.campaign, self.source, self.folder_name = run.campaign, run.source, folder_name
        self.home, self.site_url = home, home.address_of(run.campaign, folder_name)
        folder = run.source.folder
        self.photos = [name for name in folder.names("images") if name.lower().endswith(ENDINGS)]
        self.notes = {n: self.text(n) for n in folder.names("pages") if n.lower().endswith(".md")}
        self.own_pages: list[Page] = list(ledger.ruleset.pages(run.campaign, run.past.snapshots))
        self.tasks = summary.agenda(ledger)
        self.has_pins = bool(run.source.atlas.spots) and not run.source.rulebook.parts.get("map")
        self.markdown = Markdown(self.photos, self.notes)
        self.templates = self._templates()
        self.macros = self.templates.macros()
        self._use(Cells(ledger, self.macros))

    def _use(self, cells: Cells) -> None:
        self.cells = cells
        self.stories = Stories(self.cells, self.markdown)
        self.blocks = Blocks(self.cells, self.stories)
        self.lists = Lists(self.cells, self.blocks, self.tasks)

    def as_at(self, entry: Entry) -> "SiteContext":
        """For an entry's page, where each force has the name of whoever ran it then."""
        if not any(each.as_at(entry).title != each.title for each in self._handed_over):
            return self
        then = copy(self)
        then._use(Cells(self.ledger, self.macros, entry))
        return then

    @cached_property
    def _handed_over(self) -> list[Player]:
        return [each for each in self.campaign.players if each.past]

    @cached_property
    def dates(self) -> list[Dated]:
        return all_dates(self.ledger, self.tasks)

    @property
    def today(self) -> date:
        now = self.home.now
        return now.astimezone(self.source.zone).date() if now else self.campaign.today

    def text(self, name: str) -> str:
        return decode(self.source.folder.read(name), name)

    @cached_property
    def note_titles(self) -> dict[str, str]:
        def title(name: str) -> str:
            first = self.notes[name].lstrip().partition("\n")[0]
            stem = name.rpartition("/")[2][:-3].replace("-", " ").capitalize()
            return first[2:].strip() if first.startswith("# ") else stem

        return {name: title(name) for name in self.notes}

    def _templates(self) -> Templates:
        own = [MenuItem(page.menu, f"{page.name}.html") for page in self.own_pages if page.menu]
        menu = [MenuItem("Home", "index.html"), MenuItem("Standings", standings.PAGE)]
        menu += [each for each in own if each.address != standings.PAGE]
        menu += [MenuItem("Places", "places.html")] if self.has_pins else []
        menu += [MenuItem("The end", "closing.html")] if self.campaign.finished else []
        menu += (
            [MenuItem("Hall of fame", seasons.PAGE)] if seasons.has_others(self.campaign) else []
        )
        words = {"History": "history", "Honours": "honours", "Rules": "rules", "Search": "search"}
        menu += [MenuItem(text, f"{name}.html") for text, name in words.items()]
        site = {
            "title": str(self.campaign.name),
            "game": self.source.rulebook.title,
            "stage": summary.stage(self.ledger),
            "url": self.site_url,
            "menu": menu,
            "notes": [MenuItem(text, page_address(n)) for n, text in self.note_titles.items()],
            "credit": self.markdown.render(self.source.rulebook.credit),
            "among_others": bool(self.folder_name),
        }
        names = self.source.folder.names("templates")
        return Templates({name.removeprefix("templates/"): self.text(name) for name in names}, site)

    def page(self, address: str, title: str, sections: Iterable[Section], **parts: Any) -> str:
        parts["sections"] = self.blocks.sections(sections)
        return self.templates.page(parts.pop("template", "page.html"), address, title, **parts)
