import sys
from pathlib import Path

import click

from warledger import pipeline
from warledger.commands.campaigns import campaigns, folder_argument, folder_at
from warledger.commands.site_checks import needs_its_site, site_problems
from warledger.commands.terminal import harmless, say
from warledger.intake import permission
from warledger.load import limits
from warledger.load.files import Folder
from warledger.problems import Problem
from warledger.review import actions
from warledger.review.change import read_changes
from warledger.review.change import review as review_change
from warledger.review.git import Git, GitError
from warledger.review.markdown import escaped, problem_list, review_text
from warledger.write import clock


@click.command()
@folder_argument
@click.option(
    "--base",
    required=True,
    metavar="REV",
    help="The branch or commit that the change is to go into.",
)
@click.option("--author", metavar="LOGIN", help="Also check that this GitHub user may make it.")
def review(folder: Path, base: str, author: str | None) -> None:
    """Print what the working tree's changes do, as Markdown. Exit 1 if they bring errors."""
    try:
        top = Path(Git(folder)("rev-parse", "--show-toplevel")).resolve()
        commit = Git(top).commit_of(base)
        changed = Git(top).changed_since(Git(top)("merge-base", commit, "HEAD"))
    except GitError as error:
        raise click.UsageError(harmless(f"git cannot compare with {base}: {error}")) from None
    places = {path: path.resolve().relative_to(top) for path in campaigns(folder)}
    inside = {
        path: [
            Path(name).relative_to(place).as_posix()
            for name in changed
            if Path(name).is_relative_to(place)
        ]
        for path, place in places.items()
    }
    parts: list[str] = []
    problems: list[Problem] = []
    organises = False
    for path in [each for each in places if inside[each]] or list(places):
        before = pipeline.run(folder_at(path).plus(Git(path).as_of(commit)))
        changes, unread = read_changes(Folder(path), inside[path], limits.STATE_BYTES)
        found = review_change(before, changes, author, clock.now())
        found.problems[:0] = unread
        found.problems += (each for each in _of_the_site(found.after) if each.file in changes)
        problems += (each.under(places[path]) for each in found.problems)
        run = before.replay
        organises |= bool(author and run and permission.is_organiser(run.campaign, author))
        if changes or unread:
            verdict = "cannot be accepted" if found.errors else "legal"
            title = escaped(run.campaign if run else path.resolve().name)
            parts += [f"## {title}: {verdict}", review_text(found) or "It changes nothing in play."]
    outside = [n for n in changed if not any(map(Path(n).is_relative_to, places.values()))]
    if author and outside and not organises:
        refused = [permission.needs_an_organiser(name, "change this file") for name in outside]
        parts, problems = [*parts, "## Other files", problem_list(refused)], problems + refused
    text = "\n\n".join(parts) or "No campaign is changed."
    say(text)
    if actions.in_actions():
        actions.summarise(text)
        for line in actions.annotations(problems):
            click.echo(line)
    sys.exit(int(any(each.is_error for each in problems)))


def _of_the_site(after: pipeline.Result) -> list[Problem]:
    if after.replay and not after.errors and needs_its_site(after.replay.source):
        after = pipeline.run(after.folder, for_a_site=True)
    return site_problems(after, Path())
