"""Every file of a site, by name. Nothing is rendered until it is asked for."""

from collections.abc import Callable, Mapping
from functools import partial

from warledger.load.source import CONFIG
from warledger.names import slug
from warledger.replay.replay import Replay
from warledger.site.calendars import calendars
from warledger.site.context import Home, SiteContext
from warledger.site.engine import Engine
from warledger.site.entry_pages import entry_pages
from warledger.site.extras import ASSETS, extras
from warledger.site.forms import forms
from warledger.site.front import front_page
from warledger.site.history_pages import history_pages
from warledger.site.jobs import Files, Jobs, bugs_reported, single
from warledger.site.organiser import organiser_page
from warledger.site.record_pages import RecordPages
from warledger.site.rulebook_page import rulebook_page
from warledger.site.search import Search
from warledger.site.stylesheets import base_style
from warledger.site.templates import Templates
from warledger.views import summary
from warledger.views.text import text_of
from warledger.views.words import excerpt

Contents = dict[str, Callable[[], Files]]


def _campaign(site: SiteContext, engine: Engine) -> Jobs:
    yield from extras(site)
    yield from Search(site).jobs()
    yield single("index.html", partial(front_page, site))
    yield single("rules.html", partial(rulebook_page, site))
    yield from forms(site, engine)
    yield from organiser_page(site)
    yield from RecordPages(site).jobs()
    yield from calendars(site)
    yield from history_pages(site)
    yield from entry_pages(site)


def contents(campaigns: Mapping[str, Replay], home: Home) -> Contents:
    return files_of(sites_of(campaigns, home))


def sites_of(campaigns: Mapping[str, Replay], home: Home) -> dict[str, SiteContext]:
    """By folder name. A campaign with the name "" is the whole site."""
    sites = {}
    for name, run in campaigns.items():
        with bugs_reported(CONFIG, name):
            sites[name] = SiteContext(run, home, slug(name, "-"))
    return sites


def files_of(sites: Mapping[str, SiteContext]) -> Contents:
    engine = Engine(site.ledger.run for site in sites.values())
    if "" in sites:
        with bugs_reported(CONFIG):
            return dict([*engine.jobs(), *_campaign(sites[""], engine)])
    found = dict(
        [
            single("index.html", partial(_list_of_campaigns, [*sites.values()])),
            single("style.css", base_style),
            single("icon.svg", (ASSETS / "icon.svg").read_bytes),
            *engine.jobs(),
        ]
    )
    for campaign, site in sites.items():
        with bugs_reported(CONFIG, campaign):
            for name, job in _campaign(site, engine):
                found[f"{site.folder_name}/{name}"] = partial(_inside, campaign, name, job)
    return found


def _inside(campaign: str, job_name: str, job: Callable[[], Files]) -> Files:
    with bugs_reported(job_name, campaign):
        files = [*job()]
    for name, render in files:
        yield f"{slug(campaign, '-')}/{name}", bugs_reported(name, campaign)(render)


def file_of(site: Contents, name: str) -> str | bytes | None:
    """A file such as `history.2.html` is made by the job for `history.html`."""
    folder, slash, last = name.rpartition("/")
    job = site.get(name) or site.get(f"{folder}{slash}{last.partition('.')[0]}.html")
    render = dict(job()).get(name) if job else None
    return render() if render else None


def _list_of_campaigns(sites: list[SiteContext]) -> str:
    campaigns = [
        {
            "title": str(site.campaign.name),
            "address": f"{site.folder_name}/index.html",
            "game": site.source.rulebook.title,
            "stage": summary.stage(site.ledger),
            "standing": text_of(summary.standing(site.ledger)),
            "about": excerpt(site.campaign.config["description"] or "", 220),
        }
        for site in sites
    ]
    return Templates({}, {"title": "Campaigns", "credit": ""}).page(
        "campaigns.html", "index.html", "Campaigns", campaigns=campaigns
    )
