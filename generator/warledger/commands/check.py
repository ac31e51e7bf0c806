import json
import sys
from pathlib import Path

import click

from warledger import pipeline
from warledger.commands.campaigns import campaigns, folder_argument, folder_at
from warledger.commands.site_checks import needs_its_site, site_problems
from warledger.commands.terminal import say, show_problems, tally
from warledger.load.files import Folder
from warledger.names import counted
from warledger.problems import Problem


@click.command()
@folder_argument
@click.option("--format", "form", type=click.Choice(["text", "json"]), default="text")
def check(folder: Path, form: str) -> None:
    """Report every problem in a campaign, or in a folder of campaigns."""
    found: list[Problem] = []
    for path in campaigns(folder):
        inside = path.relative_to(folder)
        result = pipeline.run(folder_at(path), for_a_site=needs_its_site)
        problems = [each.under(inside) for each in result.problems]
        problems += site_problems(result, inside)
        found += problems
        if form == "text":
            show_problems(Folder(folder), problems)
            summary = tally(problems)
            if result.replay:
                summary = f"{counted(len(result.replay.outcomes), 'entry', 'entries')}, {summary}"
            say(f"{path}: {summary}")
    if form == "json":
        click.echo(json.dumps({"problems": [each.as_data() for each in found]}, indent=2))
    sys.exit(int(any(each.is_error for each in found)))
