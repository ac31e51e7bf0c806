from pathlib import Path
from typing import Any

import click

from warledger import pipeline
from warledger.commands.campaigns import (
    FILE,
    campaign_of,
    campaign_option,
    folder_argument,
    lock,
    one_campaign,
    read_given,
    replayed_without_errors,
    stop_at_errors,
    stop_at_errors_in,
)
from warledger.commands.terminal import say
from warledger.intake.accepting import Arrival, entry_in, take_in
from warledger.intake.admission import has_a_final_action, own_dice, sealed_refusals
from warledger.load.entries import entry_id
from warledger.load.source import CONFIG
from warledger.problems import Unreadable
from warledger.write import clock, seals
from warledger.write.disk import free_name, private_folder, save
from warledger.write.recording import with_key, without_key
from warledger.write.yamltext import dump


@click.command()
@folder_argument
def keygen(folder: Path) -> None:
    """Make the key for a campaign's sealed orders. The secret half is kept outside the campaign."""
    lock(directory := one_campaign(folder))
    # A mistyped key must not stand in the way of a new one.
    config = without_key(directory.read(CONFIG), "public_key")
    _, run = replayed_without_errors(directory.plus({CONFIG: config}))
    campaign: Any = run.campaign
    if not run.source.rulebook.in_turns:
        raise click.UsageError("This campaign has no secret orders.")
    if any(entry["sealed"] for entry in campaign.filed.values()):
        raise click.ClickException("Orders of this turn are sealed already. Wait for the advance.")
    public_key, path = seals.new_key()
    save(directory, {CONFIG: with_key(directory.read(CONFIG), "public_key", public_key)})
    say(f"The public key is in {CONFIG}, to be committed. The secret key is in\n  {path}")
    say(f"Add its one line to the repository as the Actions secret {seals.KEY_VARIABLE}.")


@click.command()
@click.argument("file", type=FILE)
@campaign_option
@click.option("--final", is_flag=True, help="Say that an action such as a surrender is meant.")
def seal(file: Path, campaign: Path | None, final: bool) -> None:
    """Check a file of orders, and write them sealed into the log. The plain ones go to drafts/."""
    folder, inside = campaign_of(file, campaign)
    lock(folder)
    data, stem = read_given(file), entry_id(file.name)
    before, run = replayed_without_errors(folder.plus({inside: None} if inside else {}))
    if not run.campaign.config.get("sealed_orders"):
        raise click.UsageError(f"This campaign's {CONFIG} does not say `sealed_orders: true`.")
    name = inside if inside and inside.startswith("log/") else free_name(folder, stem)
    try:
        orders = entry_in(run, name, data)
    except Unreadable as error:
        stop_at_errors_in(file, name, folder, error.problems)
    if orders.kind != "orders" or orders["sealed"] or orders["reveal"]:
        raise click.UsageError(f"{file} does not hold plain orders.")
    if has_a_final_action(run, orders) and not final:
        raise click.ClickException(
            "These orders cannot be taken back. If you mean it, give --final."
        )
    entry, text = seals.seal(run, orders)
    state: Any = run.campaign
    # It is checked as the latest entry, so it must not be dated before one of the same day.
    if (when := clock.next_moment(run, orders.when)) != orders.when:
        entry["date"] = when.isoformat()
    sealed = dump(entry).encode()
    decision = take_in(before, Arrival(sealed, clock.now(), name, is_in_place=True), None)
    turns = pipeline.ruleset_of(run).turns
    assert turns
    # These come first, since they name the faults that the seal would hide.
    faults = [*own_dice(run, orders), *sealed_refusals(run, orders)]
    if orders["turn"] == state.turn and state.phase == "orders":
        faults += turns.try_plain(state, orders).faults
    stop_at_errors_in(file, name, folder, faults)
    stop_at_errors(folder.plus({name: sealed}), decision.problems)
    private_folder(folder.path / "drafts")
    kept = (
        {}
        if inside is None or inside.startswith("drafts/")
        else {free_name(folder, f"{stem}-plain", "drafts"): data}
    )
    if not run.campaign.config["public_key"]:
        of_the_seal = ("sealed", "replaces", "draft_id")
        reveal = {key: entry[key] for key in entry if key not in of_the_seal}
        kept[later := free_name(folder, f"{stem}-reveal", "drafts")] = dump(
            reveal | {"reveal": text}
        ).encode()
        say(f"Keep {folder.path / later}, and file or `accept` it once all orders are in.")
    save(folder, kept | {name: sealed})
    if inside and inside != name and not inside.startswith("drafts/"):
        file.unlink()
    say(f"The orders are legal, and sealed in {folder.path / name}")
    say("File that on GitHub, or run `warledger accept` on it.", err=True)
