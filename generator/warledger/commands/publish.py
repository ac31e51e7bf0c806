import errno
import os
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

import click

from warledger import pipeline
from warledger.commands.campaigns import campaigns, folder_argument, folder_at
from warledger.commands.terminal import say, show_problems, tally, with_lines
from warledger.load.files import Folder
from warledger.load.source import CONFIG
from warledger.load.texts import unreadable_texts
from warledger.names import counted
from warledger.problems import Mark, Problem, Unreadable, problem
from warledger.replay.replay import bug
from warledger.site.checks import Reading, read_site
from warledger.site.context import Home
from warledger.site.output import NotOurs, claim, write_site
from warledger.write import clock


def _read(folder: Path, paths: list[Path]) -> Reading:
    """The campaigns at these paths. Each problem's file is named from the folder."""
    runs, problems = {}, list[Problem]()
    for path in paths:
        inside = path.relative_to(folder)
        result = pipeline.run(folder_at(path), for_a_site=True)
        problems += (e.under(inside) for e in (*result.problems, *unreadable_texts(result.folder)))
        if result.replay:
            runs[inside.name] = result.replay
    if any(each.is_error for each in problems):
        return Reading(problems)
    reading = read_site(runs, home())
    return reading._replace(problems=[*problems, *reading.problems])


@contextmanager
def _port_explained(port: int) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        if error.errno != errno.EADDRINUSE:
            raise
        raise click.UsageError(f"Port {port} is in use. Name another with --port.") from None


def home() -> Home:
    """In GitHub Actions, the repository and the address that Pages gives it."""
    owner, _, name = (repository := os.environ.get("GITHUB_REPOSITORY", "")).partition("/")
    host = f"{owner.lower()}.github.io"
    url = repository and f"https://{host}/{'' if name.lower() == host else name}"
    return Home(repository, url, now=clock.now())


@click.command()
@folder_argument
@click.option(
    "--out", type=click.Path(path_type=Path), default="site", show_default=True, metavar="FOLDER"
)
def build(folder: Path, out: Path) -> None:
    """Write the site of a campaign, or of a folder of campaigns. With errors, write nothing."""
    try:
        claim(out)
    except NotOurs as error:
        raise click.UsageError(f"{error}. Name a new or empty folder with --out.") from None
    problems, files, _ = _read(folder, campaigns(folder))
    try:
        if files is None:
            raise Unreadable(*(each for each in problems if each.is_error))
        count = write_site(files, out)
    except Unreadable as error:
        show_problems(Folder(folder), error.problems, err=True)
        raise click.ClickException(f"{tally(error.problems)}. Nothing was written.") from None
    if problems:
        say(f"{counted(len(problems), 'warning')}, which `warledger check` lists.", err=True)
    say(f"Wrote {counted(count, 'file')}. Open {out / 'index.html'}")


@click.command()
@folder_argument
@click.option(
    "--port",
    type=click.IntRange(0, 65535),
    default=8000,
    show_default=True,
    help="0 takes any free one.",
)
def serve(folder: Path, port: int) -> None:
    """Preview the site on this machine. It reloads when a file is saved."""
    from warledger.site import preview, server

    known = campaigns(folder)

    def read() -> Reading:
        found = pipeline.campaigns_in(folder)
        # One of several campaigns may have been deleted whole, which is no mistake.
        lost = [path for path in known if path not in found and (path / "log").is_dir()]
        if lost or not found:
            return Reading([_no_config(path.relative_to(folder)) for path in lost or [folder]])
        known[:] = found
        try:
            return _read(folder, found)
        except Exception as error:  # The preview must outlast a slip in a club's own ruleset.
            return Reading([bug(error, Mark(CONFIG))])

    shown = preview.Preview(read, lambda problems: with_lines(Folder(folder), problems))
    with suppress(KeyboardInterrupt), _port_explained(port):
        server.serve(shown, folder, port, lambda url: say(f"Serving {url} (Ctrl+C stops it)"))


def _no_config(inside: Path) -> Problem:
    hint = f"Put it back, or rename it to {CONFIG}. There is no campaign without it."
    return problem("core.syntax", "This file is missing", hint, Mark(CONFIG)).under(inside)
