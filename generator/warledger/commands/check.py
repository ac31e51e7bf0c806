import json
import sys
from dataclasses import asdict
from pathlib import Path

import click

from warledger import pipeline
from warledger.commands.campaigns import campaigns, folder_argument, folder_at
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
        result = _checked(folder_at(path))
        found += (each.under(path.relative_to(folder)) for each in result.problems)
        if form == "text":
            show_problems(result.folder, result.problems)
            summary = tally(result.problems)
            if result.replay:
                summary = f"{counted(len(result.replay.outcomes), 'entry', 'entries')}, {summary}"
            say(f"{path}: {summary}")
    if form == "json":
        click.echo(json.dumps({"problems": [asdict(each) for each in found]}, indent=2))
    sys.exit(int(any(each.is_error for each in found)))


def _checked(folder: Folder) -> pipeline.Result:
    has_templates = any(name.endswith(".html") for name in folder.names("templates"))
    result = pipeline.run(folder, for_a_site=has_templates)
    if has_templates and result.replay and not result.errors:
        # Other campaigns are spared the time that the site's libraries take to import.
        from warledger.site.own_templates import template_problems

        result.problems += template_problems(result.replay)
    return result
