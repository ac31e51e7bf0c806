"""The forms' pages, their script and their data: the schemas, the tasks and the priced choices."""

from functools import partial
from pathlib import Path

from markupsafe import Markup

from warledger.kit.blocks import Drawing, Section, Tabs
from warledger.kit.sealing import BLOCK, OUTSIDE_THE_SEAL
from warledger.site.context import SiteContext
from warledger.site.engine import (
    ORGANISER_CODE,
    Engine,
    campaign_job,
    has_swiss_pairings,
    may_get_swiss_pairings,
    packages,
)
from warledger.site.extras import ASSETS, script_data
from warledger.site.jobs import Jobs, single
from warledger.site.lists import FORM_BUTTONS
from warledger.views import forms as form_views
from warledger.views import pins

_TITLES = {
    "battle": "Report a battle",
    "orders": "Give orders",
    "roster": "File a roster",
    "evening": "Arrange an evening",
    "friendly": "Report a friendly",
}


def forms(site: SiteContext, engine: Engine) -> Jobs:
    for kind in FORM_BUTTONS:
        yield single(
            f"report-{kind}.html", partial(_page, site, f"report-{kind}.html", _TITLES[kind], kind)
        )
    yield single("shared.html", partial(_page, site, "shared.html", "A shared entry", "shared"))
    yield single("form-page.js", partial(script, "form"))
    yield single("form-data.js", partial(_data, site, engine))
    yield from campaign_job(site.source)


def _page(site: SiteContext, address: str, title: str, kind: str) -> str:
    book, maps = site.source.rulebook, []
    if kind in book.kinds and "x-map" in str(book.entry(kind).schema):
        maps = [site.blocks.block(each) for each in _drawings(site)]
    # `encrypts` is for a club's own form.html. The script now loads what it needs for a seal.
    return site.page(
        address,
        title,
        (),
        template="form.html",
        kind=kind,
        maps=Markup().join(maps),
        encrypts=False,
    )


def script(folder: str) -> str:
    return "".join(path.read_text("utf-8") for path in sorted((ASSETS / folder).glob("*.js")))


def _drawings(site: SiteContext) -> list[Drawing]:
    sections: list[Section] = [s for p in site.own_pages if p.name == "map" for s in p.sections()]
    sections += pins.pinned_maps(site.ledger, {}) if site.has_pins else ()
    blocks = [block for section in sections for block in section.blocks]
    blocks += [
        b for each in blocks if isinstance(each, Tabs) for p in each.panels.values() for b in p
    ]
    return [
        Drawing(b.svg, zoom=b.zoom)
        for b in blocks
        if isinstance(b, Drawing) and "data-choice" in b.svg
    ]


def _folder_in_repository(path: Path) -> str:
    path = path.resolve()
    root = next((each for each in (path, *path.parents) if (each / ".git").exists()), path)
    return path.relative_to(root).as_posix()


def _data(site: SiteContext, engine: Engine) -> str:
    run, book, config = site.ledger.run, site.source.rulebook, site.campaign.config
    seal = {"key": config.get("public_key"), "block": BLOCK, "outside": OUTSIDE_THE_SEAL}
    top = "../" if site.folder_name else ""
    data = {
        "title": site.campaign.name,
        "repository": config["repository"] or site.home.repository,
        "branch": site.home.branch,
        "folder": _folder_in_repository(site.source.folder.path),
        "siteUrl": site.site_url,
        "runtime": f"{top}{engine.folder}/",
        "engine": engine.code_name,
        "packages": packages(has_swiss_pairings(run)),
        "organiser": {
            "moreCode": top + ORGANISER_CODE,
            "packages": packages(may_get_swiss_pairings(run)),
        },
        "published": form_views.published(run),
        "timezone": str(site.source.zone),
        "ownDice": config["dice"] == "table",
        "importsLists": bool(site.ledger.ruleset.to_roster),
        "sealed": bool(config.get("sealed_orders")) and seal,
        "schemas": {kind: book.entry(kind).schema for kind in FORM_BUTTONS if kind in book.kinds},
        "tasks": form_views.tasks(run),
        "choices": form_views.choices(run),
    }
    return script_data("formData", data)
