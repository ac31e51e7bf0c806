"""The organiser's page: what is owed, and the way to each of the forms that its script draws."""

from collections.abc import Iterator
from functools import partial
from typing import Any

from warledger.kit.addresses import entry_slug
from warledger.kit.blocks import Cell, Grid, Phrase, Section, Small
from warledger.load.entries import Entry
from warledger.replay.base_records import Player
from warledger.replay.replay import Outcome
from warledger.site.context import SiteContext
from warledger.site.forms import script
from warledger.site.jobs import Jobs, single
from warledger.site.lists import FORM_BUTTONS
from warledger.site.templates import MenuItem
from warledger.views import forms
from warledger.views.dates import coming_up
from warledger.views.words import day

PAGE = "organiser.html"
_MOST_ROWS = 200


def organiser_page(site: SiteContext) -> Jobs:
    yield single(PAGE, partial(_page, site))
    yield single("organiser-page.js", partial(script, "organiser"))


def acts_on(outcome: Outcome) -> list[MenuItem]:
    """The links at the foot of an entry's page."""
    name = entry_slug(outcome.entry.id)
    correct = MenuItem("Correct this entry", f"{PAGE}#correction/{name}")
    void = MenuItem("Void this entry", f"{PAGE}#ruling/void/{name}")
    return (
        [correct, void] if forms.can_be_corrected(outcome) else [] if outcome.voided_by else [void]
    )


def _page(site: SiteContext) -> str:
    campaign, kinds = site.campaign, site.source.rulebook.kinds
    has_entries = bool(site.ledger.outcomes)
    sections = [*coming_up(site.dates, site.today), _players(site)]
    return site.page(
        PAGE,
        "The organiser's page",
        (),
        template="organiser.html",
        owed=[*_owed(site)][:_MOST_ROWS],
        details=site.blocks.sections(sections),
        setup=[*forms.setup_parts(site.ledger.run).items()],
        repository=campaign.config["repository"] or site.home.repository,
        has_entries=has_entries,
        has_rosters="roster" in kinds,
        can_advance="advance" in kinds and has_entries and not campaign.finished,
        is_finished=campaign.finished,
    )


def _owed(site: SiteContext) -> Iterator[dict[str, Any]]:
    for task, address in zip(site.tasks, forms.addresses(site.campaign, site.tasks), strict=True):
        is_for_players = task.kind in FORM_BUTTONS
        if task.owed:
            yield {
                "key": f"{task.kind}#{address}",
                "text": task.text,
                "players": site.cells.show(task.players or ""),
                "form": f"report-{task.kind}.html#{address}" if is_for_players else f"#{task.kind}",
                "button": FORM_BUTTONS.get(task.kind, "Open"),
            }


def _players(site: SiteContext) -> Section:
    ledger, latest = site.ledger, dict[Player, Entry]()
    for outcome in reversed(ledger.outcomes):
        if len(latest) == len(site.campaign.players):
            break
        latest = dict.fromkeys(ledger.parties[outcome.entry], outcome.entry) | latest
    rows: list[list[Cell]] = []
    for player in [*site.campaign.players][:_MOST_ROWS]:
        entry = latest.get(player)
        owes = sum(task.owed and player in task.players for task in site.tasks)
        rows.append(
            [player, owes, Phrase(entry, Small(day(entry.played))) if entry else "None yet"]
        )
    return Section("The players", Grid(["Player", "Owes", "Latest entry"], rows))
