from pathlib import Path

import click

from warledger.commands.campaigns import folder_argument, one_campaign, replayed
from warledger.commands.terminal import say
from warledger.load.files import Folder
from warledger.load.layers import bundled_rulesets
from warledger.write import starting
from warledger.write.disk import save
from warledger.write.schemas import FOLDER, editor_schemas

engine_option = click.option(
    "--engine", metavar="URL@COMMIT", help="The engine to pin. By default, the one that is running."
)


def pin_of(engine: str | None) -> str:
    pin = starting.pinned(engine) if engine else starting.installed_from()
    if pin is None:
        why = "That is not" if engine else "This copy was not installed from"
        hint = "Give --engine https://github.com/OWNER/warledger@COMMIT, with all 40 digits."
        raise click.UsageError(f"{why} a git URL and commit. {hint}")
    return pin


@click.command()
@click.argument("folder", type=click.Path(file_okay=False, path_type=Path), metavar="DIR")
@click.option(
    "--ruleset",
    required=True,
    type=click.Choice([*bundled_rulesets(), "own"]),
    help="`own` starts a game of your own.",
)
@click.option("--title", help="The campaign's name. By default it is made from DIR.")
@click.option("--organiser", metavar="LOGIN", help="The organiser's GitHub user name.")
@engine_option
@click.option(
    "--campaign-only", is_flag=True, help="Leave out the workflows, for a repository that has them."
)
def init(
    folder: Path,
    ruleset: str,
    title: str | None,
    organiser: str | None,
    engine: str | None,
    campaign_only: bool,
) -> None:
    """Make a campaign repository that works as it stands."""
    title = " ".join((title or folder.resolve().name.replace("-", " ").title()).split())
    if ruleset == "own":
        files = starting.own_game_files(title, organiser)
    else:
        files = starting.campaign_files(ruleset, title, organiser)
    if not campaign_only:
        pin = pin_of(engine)
        if pin.startswith("git+file:"):
            say(
                f"The engine is pinned to {pin}, which GitHub cannot reach. See --engine.", err=True
            )
        files |= starting.repository_files(title, pin)
    if taken := [name for name in files if (folder / name).exists()]:
        raise click.UsageError(f"{folder / taken[0]} exists. Name a new or empty folder.")
    save(Folder(folder), files)
    say(f"Made {folder}. Put your players in {folder / 'campaign.yaml'}.")
    if not campaign_only:
        say(f"{folder / 'README.md'} has the steps for GitHub.")


@click.command()
@folder_argument
def schemas(folder: Path) -> None:
    """Write the campaign's JSON Schemas into .schemas/, for completion in an editor."""
    run, _ = replayed(campaign := one_campaign(folder))
    save(campaign, editor_schemas(run.source.rulebook, run.procedure.cards))
    say(f"Wrote {campaign.path / FOLDER}")
