"""The forms' pages and data: the schemas, the drafts and the priced choices. No rules."""

from functools import partial
from pathlib import Path

from markupsafe import Markup

from warledger.kit.agenda import Task
from warledger.kit.blocks import Drawing, Section
from warledger.kit.sealing import BLOCK
from warledger.names import listed
from warledger.replay.records import exported
from warledger.site.context import SiteContext
from warledger.site.extras import script_data
from warledger.site.jobs import Jobs, single
from warledger.site.lists import FORM_BUTTONS
from warledger.views import pins
from warledger.views.summary import all_choices
from warledger.views.text import task_text

_TITLES = {"battle": "Report a battle", "orders": "Give orders", "roster": "File a roster"}


def forms(site: SiteContext) -> Jobs:
    for kind in FORM_BUTTONS:
        yield single(f"report-{kind}.html", partial(_page, site, kind))
    yield single("form-data.js", partial(_data, site))


def _page(site: SiteContext, kind: str) -> str:
    book, maps = site.source.rulebook, []
    if kind in book.kinds and "x-map" in str(book.entry(kind).schema):
        maps = [site.blocks.block(each) for each in _drawings(site)]
    return site.page(
        f"report-{kind}.html",
        _TITLES[kind],
        (),
        template="form.html",
        kind=kind,
        maps=Markup().join(maps),
        encrypts=kind == "orders" and bool(site.campaign.config.get("public_key")),
    )


def _drawings(site: SiteContext) -> list[Drawing]:
    sections: list[Section] = [s for p in site.own_pages if p.name == "map" for s in p.sections()]
    sections += pins.pinned_maps(site.ledger, {}) if site.has_pins else ()
    blocks = (block for section in sections for block in section.blocks)
    return [
        Drawing(b.svg, zoom=b.zoom)
        for b in blocks
        if isinstance(b, Drawing) and "data-choice" in b.svg
    ]


def _folder_in_repository(path: Path) -> str:
    path = path.resolve()
    root = next((each for each in (path, *path.parents) if (each / ".git").exists()), path)
    return path.relative_to(root).as_posix()


def _label(task: Task) -> str:
    """A phone shows only its start, so what tells it from the others comes first."""
    return f"{task.text}: {listed(task.players)}" if task.kind == "battle" else task_text(task)


def _data(site: SiteContext) -> str:
    campaign, book, config = site.campaign, site.source.rulebook, site.campaign.config
    choices = all_choices(site.ledger.run)
    data = {
        "title": campaign.name,
        "repository": config["repository"] or site.home.repository,
        "branch": site.home.branch,
        "folder": _folder_in_repository(site.source.folder.path),
        "latest": site.source.entries[-1].id if site.source.entries else "",
        "timezone": str(site.source.zone),
        "ownDice": config["dice"] == "table",
        "sealed": bool(config.get("sealed_orders"))
        and {"key": config["public_key"], "block": BLOCK},
        "schemas": {kind: book.entry(kind).schema for kind in FORM_BUTTONS if kind in book.kinds},
        "tasks": [
            {"kind": t.kind, "text": _label(t), "draft": exported(dict(t.draft))}
            for t in site.tasks
        ],
        "choices": {name: exported(each) for name, each in choices.items() if each or each == 0},
    }
    return script_data("formData", data)
