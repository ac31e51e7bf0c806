"""How a command finds and replays the campaign that it was given."""

import os
import sys
from collections.abc import Iterable
from dataclasses import replace
from functools import cache
from hashlib import sha256
from pathlib import Path

import click

from warledger import pipeline
from warledger.commands.terminal import say, show_problems, tally
from warledger.load import limits
from warledger.load.code import fingerprint
from warledger.load.files import Folder
from warledger.load.source import CONFIG
from warledger.problems import Problem
from warledger.replay.replay import Replay

FOLDER = click.Path(exists=True, file_okay=False, path_type=Path)
FILE = click.Path(exists=True, dir_okay=False, path_type=Path)
folder_argument = click.argument("folder", type=FOLDER, default=".", metavar="[DIR]")
campaign_option = click.option(
    "--campaign", type=FOLDER, metavar="DIR", help="The campaign, if FILE is not inside it."
)


@cache
def warn_of_own_code(ruleset: Path) -> None:
    """Once for each folder, however often a command replays it."""
    seen = Path(click.get_app_dir("warledger"), "trusted", fingerprint(ruleset))
    if seen.exists():
        return
    say(
        f"This campaign has its own ruleset in {ruleset}. It is Python, and runs with all your "
        "rights on this machine. Use it only if you have read it or trust its authors.",
        err=True,
        fg="yellow",
    )
    if sys.stdin.isatty() and sys.stderr.isatty():
        click.confirm("Run it?", abort=True, err=True)
        seen.parent.mkdir(parents=True, exist_ok=True)
        seen.touch()


def folder_at(path: Path) -> Folder:
    return Folder(path, before_own_code=warn_of_own_code)


def campaigns(path: Path) -> list[Path]:
    found = pipeline.campaigns_in(path)
    if not found:
        stray = next((each.name for each in path.glob("[Cc]ampaign*") if each.is_file()), None)
        hint = f" Rename {stray}." if stray else ""
        raise click.UsageError(
            f"There is no {CONFIG} in {path} or the folders just below it.{hint}"
        )
    return found


def one_campaign(path: Path, how: str = "") -> Folder:
    found = campaigns(path)
    if len(found) > 1:
        raise click.UsageError(f"Name one campaign{how}: {', '.join(map(str, found))}.")
    return folder_at(found[0])


def campaign_of(file: Path, named: Path | None = None) -> tuple[Folder, str | None]:
    """The campaign that is named, or else the one around a file, and the file's name if in it."""
    file = file.parent.resolve() / file.name
    root = next((each for each in file.parents if (each / CONFIG).exists()), None)
    if root and named and root not in map(Path.resolve, campaigns(named)):
        root = None
    if root is None:
        return one_campaign(named or Path(), " with --campaign"), None
    near = root.relative_to(Path.cwd()) if root.is_relative_to(Path.cwd()) else root
    return folder_at(near), file.relative_to(root).as_posix()


def lock(folder: Folder) -> None:
    """Keeps other commands from writing to a campaign until this one ends."""
    from filelock import FileLock

    name = sha256(os.fsencode(folder.path.resolve())).hexdigest()[:16]
    path = Path(click.get_app_dir("warledger"), "locks", name)
    click.get_current_context().with_resource(FileLock(path))


def read_given(file: Path, limit: int = limits.FILE_BYTES) -> bytes:
    file = file.resolve()
    return Folder(file.parent).read(file.name, limit)


def replayed(folder: Folder, for_a_site: bool = False) -> tuple[Replay, int]:
    """The replay and the exit status. Errors are shown, and end the command if nothing replays."""
    result = pipeline.run(folder, for_a_site=for_a_site)
    if result.errors:
        show_problems(folder, result.errors, err=True)
        say(f"{tally(result.errors)}: entries that were refused are left out.\n", err=True)
    if result.replay is None:
        sys.exit(1)
    return result.replay, int(bool(result.errors))


def stop_at_errors(
    folder: Folder, problems: list[Problem], so: str = "Nothing was written"
) -> None:
    if errors := [each for each in problems if each.is_error]:
        show_problems(folder, errors, err=True)
        raise click.ClickException(f"{tally(errors)}. {so}.")


def stop_at_errors_in(file: Path, name: str, folder: Folder, problems: Iterable[Problem]) -> None:
    """`file` was tried as the campaign's `name`, but its problems are shown where it really is."""
    real = os.fspath(file.absolute())
    moved = [replace(each, file=real) if each.file == name else each for each in problems]
    if any(each.is_error for each in moved):
        stop_at_errors(folder.plus({real: read_given(file)}), moved)


def replayed_without_errors(folder: Folder) -> tuple[pipeline.Result, Replay]:
    """A campaign that has no errors."""
    result = pipeline.run(folder)
    stop_at_errors(folder, result.problems)
    assert result.replay
    return result, result.replay


def folder_and_rest(words: tuple[str, ...]) -> tuple[Path, tuple[str, ...]]:
    """The campaign's folder may come first or last, or be left out inside one."""
    for place in (0, len(words) - 1) if len(words) > 1 else ():
        if Path(words[place]).is_dir():
            return Path(words[place]), words[:place] + words[place + 1 :]
    return Path(), words
