from difflib import unified_diff
from pathlib import Path
from textwrap import fill, indent

import click

from warledger.commands.campaigns import campaigns, folder_argument, folder_at, lock, stop_at_errors
from warledger.commands.init import engine_option, pin_of
from warledger.commands.terminal import say
from warledger.intake.accepting import Arrival, take_in
from warledger.load.files import Folder
from warledger.load.scanning import decode
from warledger.load.source import CONFIG
from warledger.names import counted, listed
from warledger.problems import Unreadable
from warledger.replay.history import STATE
from warledger.views.differences import COLUMNS, differences
from warledger.views.text import columns
from warledger.write import clock, upgrading, workflows
from warledger.write.disk import free_name, paths_in, write_together
from warledger.write.schemas import FOLDER
from warledger.write.upgrading import DRAFT, Upgrade

_KEPT_IN = "drafts/before-upgrade"
_MOST_ROWS = 20


@click.command()
@folder_argument
@engine_option
@click.option("--dry-run", is_flag=True, help="Show what would change, and write nothing.")
def upgrade(folder: Path, engine: str | None, dry_run: bool) -> None:
    """Bring campaigns and their workflows to this version, with every result unchanged.

    Newer prices and tables are drafted as an amendment, for you to accept or not.
    """
    files: dict[Path, bytes] = {}
    lines: list[str] = []
    for campaign in map(folder_at, campaigns(folder)):
        lock(campaign)
        files |= _of_a_campaign(campaign, lines)
    files |= _of_the_repository(folder, engine, lines)
    if not dry_run:
        write_together(files)
    say("\n".join(lines))
    if not files:
        say("Nothing was changed.")
    elif dry_run:
        say("Nothing was written. Run this again without --dry-run.")
    else:
        say(f"Wrote {counted(len(files), 'file')}. If you use git, commit them together.")


def _of_a_campaign(campaign: Folder, lines: list[str]) -> dict[Path, bytes]:
    try:
        done = upgrading.upgraded(campaign)
    except Unreadable as error:
        stop_at_errors(campaign, error.problems, "Mend the campaign first: nothing was written")
        raise
    run, files = done.result.replay, done.files
    assert run
    lines.append(
        f"{run.campaign.name}: {'every result stays as it is' if files else 'up to date'}."
    )
    if CONFIG in files:
        lines += [f"  {CONFIG}:", *_changed_lines(campaign.read(CONFIG), files[CONFIG])]
    if STATE in files:
        lines.append(f"  {STATE} is written again.")
    if done.recorded:
        lines.append(f"  It now also records, each at its own date, {listed(done.recorded)}.")
    if any(name.startswith(FOLDER) for name in files):
        lines.append(f"  The schemas in {FOLDER}/ are written again.")
    if upgrading.on_offer(run):
        draft = upgrading.amendment(clock.now().astimezone(run.source.zone).date())
        files = files if campaign.has(DRAFT) else files | {DRAFT: draft}
        lines.append(indent("\n".join(_offer(campaign, done, draft)), "  "))
    return paths_in(campaign, files)


def _changed_lines(old: bytes, new: bytes) -> list[str]:
    diff = [*unified_diff(decode(old).splitlines(), decode(new).splitlines(), n=0)]
    return [f"    {each[0]} {each[1:]}" for each in diff[2:] if each[0] in "+-"]


def _offer(campaign: Folder, done: Upgrade, draft: bytes) -> list[str]:
    run = done.result.replay
    assert run
    offers = upgrading.on_offer(run).items()
    lines = [fill(f"There are newer figures, of {date}. {about}", 98) for date, about in offers]
    arrival = Arrival(draft, clock.now(), free_name(campaign, "new-figures"))
    trial = take_in(done.result, arrival, None)
    if trial.errors:
        lines.append(
            f"They cannot be taken up yet. {trial.errors[0].message}. {trial.errors[0].hint}"
        )
    elif rows := differences(run, trial.run):
        lines += ["They would change:", indent(columns([COLUMNS, *rows[:_MOST_ROWS]]), "  ")]
        lines += [f"  and {len(rows) - _MOST_ROWS} more."] * (len(rows) > _MOST_ROWS)
    lines.append(f"To take them up from now on, run: warledger accept {campaign.path / DRAFT}")
    return lines


def _of_the_repository(folder: Path, engine: str | None, lines: list[str]) -> dict[Path, bytes]:
    repository = workflows.repository_around(folder)
    if repository is None:
        return {}
    if not repository.pin:
        lines.append("The workflows name no git commit of the engine, and are left as they are.")
        return {}
    root, pin = repository.folder, pin_of(engine)
    if not engine:
        pin = workflows.with_its_address(pin, repository)
    files = upgrading.differing(root, workflows.refreshed(repository, pin))
    lines.append(f"The workflows install {pin}")
    if pin != repository.pin:
        lines += [f"  in place of {repository.pin}", "  GitHub must be able to fetch that commit."]
    lines += (f"  {name} is written{' again' * root.has(name)}." for name in files)
    kept = {
        f"{_KEPT_IN}/{Path(name).name}.txt": root.read(name)
        for name in files
        if name.startswith(".github/") and root.has(name)
    }
    if kept:
        lines.append(f"  The old ones are in {_KEPT_IN}/, in case you had changed them.")
    return paths_in(root, files | kept)
