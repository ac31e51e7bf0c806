"""What would stop a build or spoil the site, found without writing anything."""

import re
from collections.abc import Iterable, Iterator, Mapping
from functools import cache, partial
from pathlib import Path
from typing import NamedTuple
from urllib.parse import unquote

from warledger.cores import parallel_map
from warledger.load.texts import has_own_pages
from warledger.names import suggest
from warledger.problems import Problem, Unreadable, problem
from warledger.prose.checking import RULE, references
from warledger.prose.links import Target
from warledger.replay.replay import Replay
from warledger.site.contents import Contents, file_of, files_of, sites_of
from warledger.site.context import Home, SiteContext
from warledger.site.jobs import bugs_reported
from warledger.site.output import workers_for
from warledger.site.own_templates import template_warnings

_ALREADY_CHECKED = ("photo-", "thumbnail-", "style-")


class Reading(NamedTuple):
    """A site, as far as it can be known before its files are made."""

    problems: list[Problem]
    files: Contents | None = None
    """None if there are errors."""
    may_fail: bool = False
    """Whether a club's own templates or Python have a part in making the files."""

    def refusals(self) -> list[Problem]:
        """Makes every file, if any may fail. One slip spoils many pages, and is reported once."""
        return _refusals(self.files) if self.files and self.may_fail else []


def read_site(campaigns: Mapping[str, Replay], home: Home) -> Reading:
    try:
        files = files_of(sites := sites_of(campaigns, home))
    except Unreadable as error:
        return Reading(error.problems)
    may_fail = any(has_own_pages(run.source) for run in campaigns.values())
    return Reading([*_warnings(sites, files)], files, may_fail)


def _refusals(files: Contents) -> list[Problem]:
    found: dict[object, Problem] = {}
    with parallel_map(partial(refusals_of, files), [*files], workers_for(files)) as results:
        for each in (each for problems in results for each in problems):
            found.setdefault(each.message if each.rule == "core.bug" else each, each)
    return [*found.values()]


def refusals_of(files: Contents, job: str) -> list[Problem]:
    if job.rpartition("/")[2].startswith(_ALREADY_CHECKED) and not job.endswith(".html"):
        return []
    try:
        with bugs_reported(job):
            for _, render in files[job]():
                render()
    except Unreadable as error:
        return error.problems
    return []


def _warnings(sites: Mapping[str, SiteContext], files: Contents) -> Iterator[Problem]:
    for name, site in sites.items():
        found = [*_link_warnings(site, files), *site.stylesheet.problems, *template_warnings(site)]
        yield from (each.under(Path(name)) for each in dict.fromkeys(found))


def _link_warnings(site: SiteContext, files: Contents) -> Iterator[Problem]:
    folder = f"{site.folder_name}/" if site.folder_name else ""

    @cache
    def on_the_site(to: str) -> Target:
        path, _, section = to.partition("#")
        name = unquote(path.partition("?")[0])
        try:
            with bugs_reported(name):
                content = file_of(files, folder + name)
        except Unreadable:  # That is an error, and is reported as one.
            return Target(to)
        if content is None:
            names = (each.removeprefix(folder) for each in files if each.startswith(folder))
            return Target("", f"There is no {name} on the site", _mend(name, names))
        # A form takes what follows the `#` for a task.
        if section and isinstance(content, str) and "form-page.js" not in content:
            ids = re.findall(r' id="([^"]+)"', content)
            if unquote(section) not in (*ids, "top"):
                return Target(
                    to, f"There is no section #{section} in {name}", suggest(section, ids)
                )
        return Target(to)

    for each in references(site.markdown.links):
        if each.needs_the_site:
            each = each._replace(target=on_the_site(each.target.address))
        if each.target.fault:
            yield each.warning(site.source.folder)
    for path, at in site.stylesheet.unknown:
        if on_the_site(path).fault:
            hint = "Put it in templates/ or images/, and give its path from this file."
            yield problem(RULE, f"There is no file {path}", hint, at, "warning")


def _mend(name: str, names: Iterable[str]) -> str:
    if name.endswith(".html"):
        return suggest(name, (each for each in names if each.endswith(".html")))
    return (
        "Only pages, entries and pictures are published, so check its name or give its full "
        "address. That of another site starts with https://."
    )
