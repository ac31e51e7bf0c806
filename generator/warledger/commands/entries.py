from hashlib import sha256
from pathlib import Path
from random import SystemRandom
from textwrap import indent

import click

from warledger import pipeline
from warledger.commands.opening import (
    FILE,
    campaign_of,
    campaign_option,
    campaigns,
    folder_argument,
    one_campaign,
    read_given,
    sound,
    stop_at_errors,
    stop_at_errors_in,
)
from warledger.commands.terminal import harmless, say, show_problems
from warledger.load.entries import Entry, entry_id
from warledger.load.files import Folder
from warledger.names import counted, listed
from warledger.problems import Unreadable
from warledger.replay.corrections import voided_by
from warledger.replay.history import RULE, STATE
from warledger.replay.replay import Replay
from warledger.views.differences import COLUMNS, differences
from warledger.views.journal import Journal
from warledger.views.summary import agenda
from warledger.views.text import columns, entry_text, roll_text, status_text, task_text
from warledger.write import advancing, clock
from warledger.write.accepting import Taken, entry_in, inadmissible, outcome_of, take_in
from warledger.write.disk import free_name, save
from warledger.write.recording import state_file, with_dice, with_key


@click.command()
@click.argument("file", type=FILE)
def roll(file: Path) -> None:
    """Roll the dice that an entry still owes, and write them into it."""
    folder, name = campaign_of(file)
    if name is None or not name.startswith("log/"):
        raise click.UsageError(f"{file} is not in a campaign's log/.")
    result = pipeline.run(folder, {name: SystemRandom()})
    outcome = outcome_of(result, name)
    if outcome is None or outcome.status == "refused" or result.replay is None:
        stop_at_errors(folder, [p for p in result.errors if p.file == name] or result.errors)
    assert outcome and result.replay
    rolled = outcome.dice.rolled()
    if rolled and result.replay.campaign.config["dice"] == "recorder":
        raise click.ClickException("In this campaign dice are rolled by `accept` or the recorder.")
    if rolled:
        save(folder, {name: with_dice(folder.read(name), rolled)})
        for made in outcome.dice.made:
            say(f"{made.subject}, {made.purpose}: {roll_text(made)}")
    say(f"Wrote {counted(len(rolled), 'roll')} into {file}." if rolled else "No dice are owed.")


@click.command()
@folder_argument
@click.option("--accept", is_flag=True, help="Show how recorded outcomes change, and take that.")
def record(folder: Path, accept: bool) -> None:
    """Write state.yaml, which from then on guards the past."""
    for path in campaigns(folder):
        result = pipeline.run(Folder(path))
        rewritten = [each for each in result.errors if accept and each.rule == RULE]
        stop_at_errors(result.folder, [each for each in result.errors if each not in rewritten])
        assert result.replay
        for each in rewritten:
            say(f"{each.file}: {each.message}")
        save(result.folder, {STATE: state_file(result.replay)})
        say(f"Wrote {path / STATE}")


@click.command()
@click.argument("file", type=FILE)
@campaign_option
def accept(file: Path, campaign: Path | None) -> None:
    """Take an entry in: check it, stamp it, roll its missing dice and record the state."""
    folder, name = campaign_of(file, campaign)
    data, now = read_given(file), clock.now()
    is_outside = name is None or not name.startswith("log/")
    if name is None or is_outside:
        name = free_name(folder, entry_id(file.name))
    elif _is_accepted(folder, name):
        say(f"{file} has been accepted already.")
        return
    before = pipeline.run(folder.plus({name: None}))
    if before.replay is None:
        stop_at_errors(folder, before.problems)
    assert before.replay
    reference = f"file {sha256(data).hexdigest()[:12]}"
    for earlier in (o for o in before.replay.outcomes if o.entry["submission"] == reference):
        void = f", which {earlier.voided_by.id} made void" if earlier.voided_by else ""
        say(f"{file} has been accepted already, as {earlier.entry.file}{void}.")
        return
    try:
        entry = entry_in(before.replay, name, data)
    except Unreadable as error:
        stop_at_errors_in(file, name, folder, error.problems)
    stop_at_errors_in(file, name, folder, inadmissible(before.replay, entry, now))
    data = with_key(data, "submission", reference) if is_outside else data
    taken = take_in(before, name, data, now, roll=True)
    if taken.files and entry.data.get("sealed"):
        _refuse_illegal_seal(before.replay, entry)
    stop_at_errors_in(file, name, folder, taken.problems)
    _keep(folder, taken)
    if voided_by(entry) and taken.after and taken.after.replay:
        rows = differences(before.replay, taken.after.replay)
        table = columns([COLUMNS, *rows]) if rows else "As they were."
        say(f"Where that leaves things\n{indent(table, '  ')}\n")
    say(f"Accepted as {folder.path / name}")


def _refuse_illegal_seal(run: Replay, entry: Entry) -> None:
    from warledger.write import seals

    key = seals.key_for(run.campaign.config["public_key"] or "")
    if key and not seals.legal_orders(run, entry, seals.opened(run, entry, key)):
        hint = "Their author must go over them and seal them again."
        raise click.ClickException(f"These sealed orders are not legal. {hint}")


def _is_accepted(folder: Folder, name: str) -> bool:
    result = pipeline.run(folder)
    outcome = outcome_of(result, name)
    if not (outcome and outcome.entry["accepted"] and result.replay and not result.errors):
        return False
    save(folder, {STATE: state_file(result.replay)})
    return True


def _keep(folder: Folder, taken: Taken) -> None:
    stop_at_errors(folder, taken.problems)
    assert taken.after and taken.after.replay and taken.outcome
    # With other errors in the log, a recorded state would hide entries that are to be mended.
    save(
        folder, {n: data for n, data in taken.files.items() if n != STATE or not taken.after.errors}
    )
    show_problems(folder.plus(taken.files), taken.problems, err=True)
    say(entry_text(Journal(taken.after.replay), taken.outcome) + "\n")
    if taken.after.errors:
        say(f"Other entries have errors, so {STATE} is as it was. `check` lists them.", err=True)


@click.command()
@folder_argument
@click.option("--anyway", is_flag=True, help="Let sealed orders that have not been revealed lapse.")
def advance(folder: Path, anyway: bool) -> None:
    """Write the entry that closes the phase, with sealed orders revealed and its dice rolled."""
    before, run = sound(one_campaign(folder))
    if "advance" not in run.source.rulebook.kinds:
        raise click.UsageError("This campaign has no phases to close.")
    if run.campaign.finished:
        raise click.ClickException("The campaign has ended.")
    if (waiting := advancing.unrevealed(run)) and not anyway:
        hint = "Take each reveal in with `warledger accept`, or give --anyway."
        raise click.ClickException(harmless(f"Not yet revealed: {listed(waiting)}. {hint}"))
    owed = [
        task_text(task) for task in agenda(Journal(run)) if task.owed and task.kind != "advance"
    ]
    try:
        name, taken = advancing.advance(before, clock.now())
    except advancing.NoKey:
        hint = "Run this where `keygen` was run, or put the key in WARLEDGER_KEY."
        raise click.ClickException(f"The key to the sealed orders is not here. {hint}") from None
    _keep(before.folder, taken)
    assert taken.after and taken.after.replay
    say(f"Wrote {before.folder.path / name}\n\n{status_text(taken.after.replay)}")
    if owed:
        undo = "To undo it, delete that file and run `warledger record`."
        say("\n  ".join([f"The phase was closed with these still owed. {undo}", *owed]), err=True)
