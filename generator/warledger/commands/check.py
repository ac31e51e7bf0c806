import json
import sys
from pathlib import Path

import click

from warledger import pipeline
from warledger.commands.campaigns import campaigns, folder_argument, folder_at
from warledger.commands.terminal import say, show_problems, tally
from warledger.load.files import Folder
from warledger.load.source import Source
from warledger.load.texts import (
    has_own_pages,
    may_need_a_file,
    page_files,
    read_text,
    setup_texts,
    texts_of,
    unreadable_texts,
)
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


def site_problems(result: pipeline.Result, inside: Path) -> list[Problem]:
    """What `build` would find. `inside` is the campaign's folder, if it is one of several."""
    if unreadable := unreadable_texts(result.folder):
        return [each.under(inside) for each in unreadable]
    if result.errors or not (result.replay and needs_its_site(result.replay.source)):
        return []
    # Other campaigns are spared the time that the site's libraries take to import.
    from warledger.commands.publish import home
    from warledger.site.checks import read_site

    reading = read_site({inside.name: result.replay}, home())
    return [*reading.refusals(), *reading.problems]


def needs_its_site(source: Source) -> bool:
    """Whether it has anything that only making its site can check."""
    folder = source.folder
    if unreadable_texts(folder):
        return False
    texts = [*setup_texts(source), *(read_text(folder, each) for each in page_files(folder))]
    texts += (text for entry in source.entries for text in texts_of(entry))
    return (
        has_own_pages(source) or bool(folder.names("templates")) or any(map(may_need_a_file, texts))
    )
