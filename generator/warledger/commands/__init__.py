"""The command line. Each command is a module, imported only when it is run."""

import atexit
import gc
import importlib
import io
import sys
from pathlib import Path

import click

from warledger import progress
from warledger.commands.terminal import ProgressLine, show_problems
from warledger.load.files import Folder
from warledger.problems import Unreadable

_MODULES = {
    "check": "check",
    "state": "state",
    "status": "state",
    "explain": "explain",
    "new": "new",
    "roll": "entries",
    "record": "entries",
    "accept": "entries",
    "advance": "entries",
    "settle": "settling",
    "import": "importing",
    "strip": "importing",
    "keygen": "sealing",
    "seal": "sealing",
    "build": "publish",
    "serve": "publish",
    "review": "review",
    "recorder": "recorder",
    "init": "init",
    "upgrade": "upgrade",
    "schemas": "init",
    "test": "authoring",
}
_LONG_RUNNING = {"serve", "recorder"}


class _Commands(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(_MODULES)

    def get_command(self, ctx: click.Context, name: str) -> click.Command | None:
        if name not in _MODULES:
            return None
        module = importlib.import_module(f"{__name__}.{_MODULES[name]}")
        commands = (each for each in vars(module).values() if isinstance(each, click.Command))
        return next(each for each in commands if each.name == name)

    def invoke(self, ctx: click.Context) -> object:
        try:
            return super().invoke(ctx)
        except Unreadable as error:
            show_problems(Folder(Path()), error.problems, err=True)
            raise click.ClickException("Nothing was written.") from None
        except BrokenPipeError:
            raise
        except OSError as error:
            where = f": {error.filename}" if error.filename else ""
            raise click.ClickException(f"{error.strerror or error}{where}") from error


@click.group(cls=_Commands, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(package_name="warledger")
def cli() -> None:
    """Check, explain and publish a tabletop campaign.

    Exit status: 0 no errors, 1 the campaign has errors, 2 the command was used wrongly.
    """


def main() -> None:
    # A replay keeps nearly every object that it makes until the command ends. For a long log,
    # Python's searches for garbage, as it runs and as it exits, take as long as the replay.
    if _LONG_RUNNING.isdisjoint(sys.argv[1:2]):
        gc.disable()
        atexit.register(gc.freeze)
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="replace")
    if sys.stderr:
        progress.log.setLevel("INFO")
        progress.log.addHandler(ProgressLine())
    cli(prog_name="warledger")
