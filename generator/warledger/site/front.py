"""The front page: what happened, who leads, and what to do next."""

from collections.abc import Iterator, Sequence

from markupsafe import Markup

from warledger.kit.addresses import photo_address
from warledger.kit.agenda import Task
from warledger.kit.blocks import Facts, Fold, Html, Items, Link, Phrase, Section
from warledger.load.entries import Entry
from warledger.site.cells import escape
from warledger.site.context import SiteContext
from warledger.site.markdown import page_address, without_tags
from warledger.views import charts, pins, summary
from warledger.views.words import day, gist, shortened

FORM_KINDS = ("battle", "orders", "roster")
_BUTTONS = {"battle": "Report", "orders": "Orders", "roster": "Roster"}
_AT_ONCE, _MOST, _RECENT = 3, 200, 6


def task_list(site: SiteContext, tasks: Sequence[Task], brief: bool = False) -> Html:
    items = []
    numbers = {id(task): number for number, task in enumerate(site.tasks)}
    for task in tasks[:_MOST]:
        who = site.cell(task.players[:6]) if task.players else "An organiser"
        what = f'<div><b>{escape(task.text)}</b><div class="small">{who}</div></div>'
        if task.kind in FORM_KINDS:
            to = f"report-{task.kind}.html#{numbers[id(task)]}"
            label = escape(f"{_BUTTONS[task.kind]}: {task.text}")
            style = "button" if task.owed else "button quiet"
            what += f'<a class="{style}" href="{to}" aria-label="{label}">{_BUTTONS[task.kind]}</a>'
        if task.briefing and not brief:
            what += site.blocks.block(Fold("Briefing", Facts(task.briefing)))
        items.append(f"<li>{what}</li>")
    if not items:
        return Html('<p class="empty">Nothing is due.</p>')
    return Html(f'<ul class="tasks">{"".join(items)}</ul>')


def front_page(site: SiteContext) -> str:
    ledger, config = site.ledger, site.campaign.config
    entries = [outcome.entry for outcome in reversed(ledger.outcomes)]
    counted = [entry for entry in entries if not ledger.outcome[entry].voided_by]
    latest = next((e for e in counted if e.kind == "battle"), counted[0] if counted else None)
    about = site.stories(config["description"] or "")
    banner = config["theme"].get("banner")
    return site.page(
        "index.html",
        str(site.campaign.name),
        _sections(site, entries, about),
        template="front.html",
        description=shortened(without_tags(about)) or summary.stage(ledger),
        picture=photo_address(banner) if banner else "",
        latest=Markup(site.cell(latest)) if latest else "",
        latest_gist=f"{day(latest.played)}: {gist(ledger, latest)}" if latest else "",
        standing=Markup(site.cell(summary.standing(ledger))),
        tasks=Markup(task_list(site, site.tasks[:_AT_ONCE], brief=True).html),
        task_count=len(site.tasks),
    )


def _sections(site: SiteContext, entries: list[Entry], about: str) -> Iterator[Section]:
    ledger = site.ledger
    notes = [Link(title, page_address(name)) for name, title in site.note_titles.items()]
    if about or notes:
        yield Section(
            "", Html(f'<div class="prose story">{about}</div>'), *[Items(notes)] * bool(notes)
        )
    yield from summary.sections(ledger, site.campaign)
    if site.has_pins:
        for each in pins.pinned_maps(ledger, pins.battles_by_place(ledger)):
            yield Section(each.title or "The theatre", *each.blocks)
    yield Section("The players", Items(list(site.campaign.players)))
    if entries:
        more = Items([Phrase(Link("The whole history", "history"))])
        yield Section("Lately", site.lines.entries(entries[:_RECENT]), more)
    yield from charts.charts(ledger)
