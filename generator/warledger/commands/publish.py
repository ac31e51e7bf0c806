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
from warledger.names import counted
from warledger.problems import Mark, Unreadable
from warledger.replay.replay import bug
from warledger.site.contents import Contents, contents
from warledger.site.context import Home
from warledger.site.output import NotOurs, claim, write_site
from warledger.write import clock


def _read(folder: Path) -> dict[str, pipeline.Result]:
    paths = campaigns(folder)
    return {
        "" if path == folder else path.name: pipeline.run(folder_at(path), for_a_site=True)
        for path in paths
    }


def _site(results: dict[str, pipeline.Result]) -> Contents:
    return contents({name: each.replay for name, each in results.items() if each.replay}, _home())


@contextmanager
def _port_explained(port: int) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        if error.errno != errno.EADDRINUSE:
            raise
        raise click.UsageError(f"Port {port} is in use. Name another with --port.") from None


def _home() -> Home:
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
    results = _read(folder)
    for result in results.values():
        show_problems(result.folder, result.errors, err=True)
    if errors := [each for result in results.values() for each in result.errors]:
        raise click.ClickException(f"{tally(errors)}. Nothing was written.")
    try:
        count = write_site(_site(results), out)
    except Unreadable as error:
        show_problems(Folder(folder), error.problems, err=True)
        raise click.ClickException("Nothing was written.") from None
    if warnings := sum(len(result.problems) for result in results.values()):
        say(f"{counted(warnings, 'warning')}, which `warledger check` lists.", err=True)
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
    from warledger.site import server

    campaigns(folder)

    def read() -> tuple[Contents | None, server.Faults]:
        try:
            results = _read(folder)
            faults = [
                (each.under(Path(name)), line)
                for name, result in results.items()
                for each, line in with_lines(result.folder, result.errors)
            ]
            return None if faults else _site(results), faults
        except Unreadable as error:
            return None, with_lines(Folder(folder), error.problems)
        except click.UsageError:
            return None, []
        except Exception as error:  # The preview must outlast a slip in a club's own ruleset.
            return None, [(bug(error, Mark(CONFIG)), "")]

    with suppress(KeyboardInterrupt), _port_explained(port):
        server.serve(
            server.Preview(read), folder, port, lambda url: say(f"Serving {url} (Ctrl+C stops it)")
        )
