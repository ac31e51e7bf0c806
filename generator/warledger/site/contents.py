"""Every file of a site, by name. Nothing is rendered until it is asked for."""

from collections.abc import Callable, Mapping
from functools import partial

from markupsafe import Markup

from warledger.names import slug
from warledger.replay.replay import Replay
from warledger.site.chronicle import chronicle
from warledger.site.entry_pages import entry_pages
from warledger.site.extras import ASSETS, base_style, extras
from warledger.site.forms import forms
from warledger.site.frame import Files, Frame, Jobs, pieces, single
from warledger.site.front import front_page
from warledger.site.markdown import without_tags
from warledger.site.press import Home, Press
from warledger.site.record_pages import RecordPages
from warledger.site.rulebook_page import rulebook_page
from warledger.views import summary
from warledger.views.text import text_of
from warledger.views.words import shortened

Contents = dict[str, Callable[[], Files]]


def _campaign(press: Press) -> Jobs:
    yield from extras(press)
    yield single("index.html", partial(front_page, press))
    yield single("rules.html", partial(rulebook_page, press))
    yield from forms(press)
    yield from RecordPages(press).jobs()
    yield from chronicle(press)
    yield from entry_pages(press)


def contents(campaigns: Mapping[str, Replay], home: Home) -> Contents:
    """By folder name. A campaign with the name "" is the whole site."""
    if "" in campaigns:
        return dict(_campaign(Press(campaigns[""], home)))
    presses = [Press(run, home, slug(name, "-")) for name, run in campaigns.items()]
    found = dict(
        [
            single("index.html", partial(_hall, presses)),
            single("style.css", base_style),
            single("icon.svg", (ASSETS / "icon.svg").read_bytes),
        ]
    )
    for press in presses:
        for name, job in _campaign(press):
            found[f"{press.folder_name}/{name}"] = partial(_inside, press.folder_name, job)
    return found


def _inside(folder: str, job: Callable[[], Files]) -> Files:
    return ((f"{folder}/{name}", render) for name, render in job())


def file_of(site: Contents, name: str) -> str | bytes | None:
    """A job's further files are named like its first, with more between the dots."""
    folder, slash, last = name.rpartition("/")
    job = site.get(name) or site.get(f"{folder}{slash}{last.partition('.')[0]}.html")
    render = dict(job()).get(name) if job else None
    content = render() if render else None
    return content if content is None or isinstance(content, str) else b"".join(pieces(content))


def _hall(presses: list[Press]) -> str:
    campaigns = [
        {
            "title": str(press.campaign.name),
            "address": f"{press.folder_name}/index.html",
            "game": press.source.rulebook.title,
            "stage": summary.stage(press.journal),
            "standing": text_of(summary.standing(press.journal)),
            "about": shortened(
                without_tags(press.markdown(press.campaign.config["description"] or "")), 220
            ),
        }
        for press in presses
    ]
    return Frame({}, {"title": "Campaigns", "credit": Markup("")}).render(
        "campaigns.html", "index.html", "Campaigns", campaigns=campaigns
    )
