"""How a command finds and replays the campaign that it was given."""

import sys
from collections.abc import Mapping
from pathlib import Path
from random import Random

import click

from warledger import pipeline
from warledger.commands.terminal import say, show_problems, tally
from warledger.load.code import fingerprint
from warledger.load.files import Folder
from warledger.load.source import CONFIG
from warledger.replay.replay import Replay

FOLDER = click.Path(exists=True, file_okay=False, path_type=Path)
FILE = click.Path(exists=True, dir_okay=False, path_type=Path)
folder_argument = click.argument("folder", type=FOLDER, default=".", metavar="[DIR]")


def _warn_of_own_code(ruleset: Path) -> None:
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


_warned: set[Path] = set()


def _before_own_code(ruleset: Path) -> None:
    if ruleset not in _warned:
        _warn_of_own_code(ruleset)
        _warned.add(ruleset)


pipeline.before_own_code = _before_own_code


def campaigns(path: Path) -> list[Path]:
    found = pipeline.campaigns_in(path)
    if not found:
        stray = next((each.name for each in path.glob("[Cc]ampaign*") if each.is_file()), None)
        hint = f" Rename {stray}." if stray else ""
        raise click.UsageError(
            f"There is no {CONFIG} in {path} or the folders just below it.{hint}"
        )
    return found


def one_campaign(path: Path) -> Folder:
    found = campaigns(path)
    if len(found) > 1:
        raise click.UsageError(f"Name one campaign: {', '.join(map(str, found))}.")
    return Folder(found[0])


def campaign_of(file: Path) -> tuple[Folder, str]:
    """The campaign that a file is in, and its name there."""
    file = file.parent.resolve() / file.name
    root = next((each for each in file.parents if (each / CONFIG).exists()), None)
    if root is None:
        raise click.UsageError(f"{file} is not inside a campaign's folder.")
    return Folder(root), file.relative_to(root).as_posix()


def replayed(folder: Folder, rollers: Mapping[str, Random] | None = None) -> tuple[Replay, int]:
    """The replay and the exit status. Errors are shown, and end the command if nothing replays."""
    result = pipeline.run(folder, rollers)
    if result.errors:
        show_problems(folder, result.errors, err=True)
        say(f"{tally(result.errors)}: entries that were refused are left out.\n", err=True)
    if result.replay is None:
        sys.exit(1)
    return result.replay, int(bool(result.errors))


def sound(folder: Folder) -> Replay:
    """The replay of a campaign with no errors."""
    result = pipeline.run(folder)
    if result.errors or result.replay is None:
        show_problems(folder, result.errors, err=True)
        raise click.ClickException(f"{tally(result.errors)}. Nothing was written.")
    return result.replay
