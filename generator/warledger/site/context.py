"""What every kind of page is made with."""

from collections.abc import Iterable
from copy import copy
from datetime import date, datetime
from functools import cached_property
from typing import Any, NamedTuple

from warledger.kit.blocks import Page, Section
from warledger.load.entries import Entry
from warledger.load.texts import read_templates
from warledger.prose.links import Links
from warledger.prose.notes import read_notes
from warledger.replay.base_records import Player
from warledger.replay.campaign import Campaign
from warledger.replay.replay import Replay
from warledger.site.blocks import Blocks
from warledger.site.cells import Cells
from warledger.site.lists import Lists
from warledger.site.markdown import Markdown
from warledger.site.stories import Stories
from warledger.site.stylesheets import Stylesheet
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
        self.notes = read_notes(run.source.folder)
        self.own_templates = read_templates(run.source.folder)
        self.stylesheet = Stylesheet(run.source)
        self.own_pages: list[Page] = list(ledger.ruleset.pages(run.campaign, run.past.snapshots))
        self.tasks = summary.agenda(ledger)
        self.has_pins = bool(run.source.atlas.spots) and not run.source.rulebook.parts.get("map")
        self.markdown = Markdown(Links(run.source, ledger.outcome, self.notes))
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

    @cached_property
    def menu(self) -> list[MenuItem]:
        own = [MenuItem(page.menu, f"{page.name}.html") for page in self.own_pages if page.menu]
        menu = [MenuItem("Home", "index.html"), MenuItem("Standings", standings.PAGE)]
        menu += [each for each in own if each.address != standings.PAGE]
        menu += [MenuItem("Places", "places.html")] if self.has_pins else []
        menu += [MenuItem("The end", "closing.html")] if self.campaign.finished else []
        menu += (
            [MenuItem("Hall of fame", seasons.PAGE)] if seasons.has_others(self.campaign) else []
        )
        words = {"History": "history", "Honours": "honours", "Rules": "rules", "Search": "search"}
        return menu + [MenuItem(text, f"{name}.html") for text, name in words.items()]

    def _templates(self) -> Templates:
        site = {
            "title": str(self.campaign.name),
            "game": self.source.rulebook.title,
            "stage": summary.stage(self.ledger),
            "url": self.site_url,
            "menu": self.menu,
            "notes": [MenuItem(note.title, note.address) for note in self.notes],
            "credit": self.markdown.render(self.source.rulebook.credit),
            "among_others": bool(self.folder_name),
        }
        return Templates(self.own_templates, site)

    def page(self, address: str, title: str, sections: Iterable[Section], **parts: Any) -> str:
        parts["sections"] = self.blocks.sections(sections)
        return self.templates.page(parts.pop("template", "page.html"), address, title, **parts)
