import json
import sys
from pathlib import Path

import click

from warledger.commands.campaigns import (
    campaigns,
    folder_argument,
    folder_at,
    one_campaign,
    replayed,
)
from warledger.commands.terminal import harmless, say
from warledger.load.entries import entry_id
from warledger.names import fold, suggest
from warledger.replay.records import state_of
from warledger.replay.replay import Replay
from warledger.write import clock
from warledger.write.yamltext import dump


@click.command()
@folder_argument
@click.option("--format", "form", type=click.Choice(["text", "json", "yaml"]), default="text")
@click.option("--at", metavar="ENTRY", help="The state as it was just after this entry.")
def state(folder: Path, form: str, at: str | None) -> None:
    """Print the state of a campaign."""
    run, status = replayed(one_campaign(folder))
    if at:
        _go_back_to(run, at)
    if form == "json":
        click.echo(json.dumps(state_of(run.campaign), indent=2))
    elif form == "yaml":
        click.echo(harmless(dump(state_of(run.campaign))), nl=False)
    else:
        from warledger.views.text import state_text

        say(state_text(run))
    sys.exit(status)


def _go_back_to(run: Replay, name: str) -> None:
    ids = [fold(outcome.entry.id) for outcome in run.outcomes]
    if fold(entry_id(name)) not in ids:
        hint = suggest(name, (outcome.entry.id for outcome in run.outcomes))
        raise click.BadParameter(harmless(f"There is no entry {name}. {hint}"), param_hint="--at")
    run.take_back(len(ids) - ids.index(fold(entry_id(name))) - 1)
    run.campaign.context.today = run.outcomes[-1].entry.when.date()


@click.command()
@folder_argument
def status(folder: Path) -> None:
    """Say where the campaign is, who owes what, and which battles can be played now."""
    from warledger.views.text import status_text

    worst = 0
    for path in campaigns(folder):
        run, code = replayed(folder_at(path))
        with clock.on_the_day(run, clock.now()):
            say(status_text(run))
        worst = max(worst, code)
    sys.exit(worst)
