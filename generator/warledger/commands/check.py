import json
import sys
from dataclasses import asdict
from pathlib import Path

import click

from warledger import pipeline
from warledger.commands.campaigns import campaigns, folder_argument, folder_at
from warledger.commands.terminal import say, show_problems, tally
from warledger.names import counted
from warledger.problems import Problem


@click.command()
@folder_argument
@click.option("--format", "form", type=click.Choice(["text", "json"]), default="text")
def check(folder: Path, form: str) -> None:
    """Report every problem in a campaign, or in a folder of campaigns."""
    found: list[Problem] = []
    for path in campaigns(folder):
        result = pipeline.run(folder_at(path))
        found += (each.under(path.relative_to(folder)) for each in result.problems)
        if form == "text":
            show_problems(result.folder, result.problems)
            entries = (
                counted(len(result.replay.outcomes), "entry", "entries") if result.replay else ""
            )
            say(f"{path}: {entries}{', ' * bool(entries)}{tally(result.problems)}")
    if form == "json":
        click.echo(json.dumps({"problems": [asdict(each) for each in found]}, indent=2))
    sys.exit(int(any(each.is_error for each in found)))
