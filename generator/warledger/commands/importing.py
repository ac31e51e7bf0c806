import json
import sys
from dataclasses import replace
from hashlib import sha256
from pathlib import Path

import click

from warledger import pipeline
from warledger.commands.campaigns import (
    FILE,
    FOLDER,
    campaign_of,
    lock,
    one_campaign,
    read_given,
    replayed,
)
from warledger.commands.results import import_results
from warledger.commands.terminal import harmless, say, show_problems
from warledger.kit.armylists import ArmyList
from warledger.load import limits
from warledger.load.entries import entry_id
from warledger.load.source import CONFIG
from warledger.names import hyphenate
from warledger.problems import Refusal
from warledger.replay.dice import MISSING
from warledger.spreadsheets.cells import ENDINGS
from warledger.views.text import columns
from warledger.write import clock
from warledger.write.armylists import read_list
from warledger.write.disk import free_name, private_folder, save, write_whole
from warledger.write.stripping import stripped
from warledger.write.yamltext import dump


@click.command("import")
@click.argument("file", type=FILE)
@click.option("--campaign", type=FOLDER, metavar="DIR", help="The campaign to write into.")
@click.option("--player", metavar="ID", help="Whose roster it is.")
@click.option(
    "--list", "wanted", default="", metavar="NAME", help="Which list, if there are several."
)
@click.option("--format", "form", type=click.Choice(["text", "json"]), default="text")
def import_list(
    file: Path, campaign: Path | None, player: str | None, wanted: str, form: str
) -> None:
    """Read a list builder's export, or bring in a spreadsheet of results.

    With a campaign and a player, a list becomes a roster entry. Each row of a .csv or .xlsx file
    becomes a battle report.
    """
    if file.suffix.lower() in ENDINGS:
        import_results(file, campaign or Path())
        return
    data = read_given(file, limits.ARMY_LIST_BYTES)
    if campaign is None and not (player and Path(CONFIG).exists()):
        if player:
            raise click.UsageError("Name the campaign too, with --campaign.")
        _show(read_list(data, str(file), wanted=wanted), form)
        return
    folder = one_campaign(campaign or Path())
    lock(folder)
    run, _ = replayed(folder)
    army, to_roster = read_list(data, str(file), run, wanted), pipeline.ruleset_of(run).to_roster
    if to_roster is None:
        raise click.UsageError("This ruleset makes no roster from a list.")
    without = [each.name for each in run.campaign.players if not each.roster]
    if not player and len(without) != 1:
        raise click.UsageError("Say whose it is, with --player.")
    _, inside = campaign_of(file, folder.path)
    army.file = (
        inside
        or f"lists/{hyphenate(file.stem) or 'list'}-{sha256(data).hexdigest()[:6]}{file.suffix}"
    )
    try:
        owner = run.campaign.player(player or without[0])
        keys = to_roster(run.campaign, owner, army)
    except Refusal as refusal:
        raise click.ClickException(harmless(f"{refusal.message}. {refusal.hint}")) from None
    when = clock.next_moment(run, clock.now())
    entry = {"kind": "roster", "date": f"{when:%Y-%m-%dT%H:%M:%S}", "player": owner.name, **keys}
    name = free_name(folder, f"{when.date()}-roster-{hyphenate(owner.name)}".rstrip("-"))
    notes = "".join(f"# {' '.join(harmless(note).split())}\n" for note in army.notes)
    copy = {army.file: data} if not inside and army.file in dump(entry) else {}
    text = (notes + dump(entry)).encode()
    result = pipeline.run(folder.plus(copy | {name: text}))
    problems = [each for each in result.problems if each.file == name]
    errors = {each.rule for each in problems if each.is_error}
    # No list holds dice, so a roster that lacks only those is legal.
    is_refused = bool(errors - {MISSING})
    if is_refused:
        private_folder(folder.path / "drafts")
        name = free_name(folder, entry_id(name), "drafts")
    save(folder, copy | {name: text})
    _show(army, form)
    show_problems(folder, [replace(each, file=name) for each in problems], err=True)
    mend = ": mend it as shown, then run `warledger accept` on it" if is_refused else ""
    mend = mend or (": roll its dice, as shown" if errors else "")
    say(f"Wrote {folder.path / name}{mend}", err=True)
    sys.exit(int(bool(errors)))


def _show(army: ArmyList, form: str) -> None:
    if form == "json":
        units = [
            {
                "name": u.name,
                "points": u.points,
                "upgrades": [each._asdict() for each in u.upgrades],
            }
            for u in army.units
        ]
        keys = ("format", "name", "points", "catalog_points", "notes")
        click.echo(
            json.dumps({key: getattr(army, key) for key in keys} | {"units": units}, indent=2)
        )
        return
    is_repriced = army.catalog_points not in (None, army.points)
    repriced = f", or {army.catalog_points} at the catalogue's prices" if is_repriced else ""
    say(f"{army.name or 'A list'} ({army.format}): {army.points} points{repriced}")
    say(
        columns(
            [[str(u.points), u.name, ", ".join(i.name for i in u.upgrades)] for u in army.units]
        )
    )
    for note in army.notes:
        say(note, fg="yellow")


@click.command()
@click.argument("photos", type=FILE, nargs=-1, required=True, metavar="PHOTO...")
def strip(photos: tuple[Path, ...]) -> None:
    """Remove location data, and all else that the camera wrote, from photos."""
    for path in photos:
        write_whole(path, stripped(read_given(path, limits.PHOTO_BYTES), str(path)))
        say(f"Stripped {path}")
