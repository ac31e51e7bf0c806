"""Checks a club's own templates, by making every page with them."""

from collections.abc import Iterator

from warledger.bundled import TEMPLATES
from warledger.load.files import Folder
from warledger.problems import Mark, Problem, Unreadable, problem
from warledger.replay.replay import Replay
from warledger.site.contents import contents
from warledger.site.context import Home
from warledger.site.jobs import bugs_reported
from warledger.site.templates import OWN_MACROS


def template_problems(run: Replay) -> Iterator[Problem]:
    """The replay must have been made for a site."""
    try:
        for job, files in contents({"": run}, Home()).items():
            with bugs_reported(job):
                for name, render in files():
                    if name.endswith(".html"):
                        render()
    except Unreadable as error:
        yield from error.problems
    else:
        yield from _unused(run.source.folder)


def _unused(folder: Folder) -> Iterator[Problem]:
    files = [file for file in folder.names("templates") if file.endswith(".html")]
    texts = [folder.read(file) for file in files]
    for file in files:
        name = file.removeprefix("templates/")
        is_included = any(name.encode() in text for text in texts)
        if not (name == OWN_MACROS or (TEMPLATES / name).is_file() or is_included):
            hint = f"Name it after the template that it replaces. Macros go in {OWN_MACROS}."
            yield problem("core.syntax", "No page uses this template", hint, Mark(file), "warning")
