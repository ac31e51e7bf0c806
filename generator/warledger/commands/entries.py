"""The commands that add to the log."""

from collections.abc import Sequence
from dataclasses import replace
from hashlib import sha256
from pathlib import Path
from textwrap import indent

import click

from warledger import pipeline
from warledger.commands.campaigns import (
    FILE,
    campaign_of,
    campaign_option,
    campaigns,
    folder_argument,
    folder_at,
    lock,
    one_campaign,
    read_given,
    stop_at_errors,
    stop_at_errors_in,
)
from warledger.commands.terminal import harmless, say, show_problems
from warledger.intake import advancing, edits, links
from warledger.intake.accepting import FAIR_DICE, Arrival, Decision, entry_in, outcome_of, take_in
from warledger.intake.by_hand import UpToDate, bring_up_to_date, entry_from_the_future
from warledger.load import limits
from warledger.load.entries import entry_id
from warledger.load.files import Folder
from warledger.names import counted, listed
from warledger.problems import Unreadable
from warledger.replay.corrections import voided_by
from warledger.replay.guard import RULE
from warledger.replay.history import STATE, recorded_history
from warledger.replay.replay import Replay
from warledger.views.differences import COLUMNS, corrected, differences
from warledger.views.ledger import Ledger
from warledger.views.text import columns, entry_text, roll_text, status_text, task_text
from warledger.write import clock
from warledger.write.disk import Files, free_name, save
from warledger.write.recording import state_file, with_dice, with_key
from warledger.write.stripping import stored_form


@click.command()
@click.argument("file", type=FILE)
def roll(file: Path) -> None:
    """Roll the dice that an entry or a draft still owes, and write them into it."""
    folder, inside = campaign_of(file)
    if inside is None or not inside.startswith(("log/", "drafts/")):
        raise click.UsageError(f"{file} is not in a campaign's log/ or drafts/.")
    lock(folder)
    data = folder.read(inside)
    name = inside if inside.startswith("log/") else free_name(folder, entry_id(inside))
    result = pipeline.run(folder.plus({name: data}), {name: FAIR_DICE})
    outcome = outcome_of(result, name)
    if outcome is None or outcome.status == "refused" or result.replay is None:
        own = [each for each in result.errors if each.file == name]
        stop_at_errors_in(file, name, folder, own or result.errors)
    assert outcome and result.replay
    rolled = outcome.dice.rolled()
    if rolled and result.replay.campaign.config["dice"] == "recorder":
        raise click.ClickException("In this campaign dice are rolled by `accept` or the recorder.")
    if rolled:
        save(folder, {inside: with_dice(data, rolled)})
        for made in outcome.dice.made:
            say(f"{made.subject}, {made.purpose}: {roll_text(made)}")
    say(f"Wrote {counted(len(rolled), 'roll')} into {file}." if rolled else "No dice are owed.")


@click.command()
@folder_argument
@click.option(
    "--accept",
    is_flag=True,
    help="Take the log as it is dated, and show how recorded outcomes change.",
)
def record(folder: Path, accept: bool) -> None:
    """Take in what was put into log/ by hand, and write state.yaml, which guards the past."""
    left_out: list[str] = []
    for campaign in map(folder_at, campaigns(folder)):
        lock(campaign)
        if accept:
            _rewrite_the_past(campaign)
        else:
            done = bring_up_to_date(campaign, clock.now(), trust_dates=True)
            stop_at_errors(campaign, done.result.errors + done.refusals)
            if done.result.replay and pipeline.run(campaign.plus(done.files)).new:
                stop_at_errors(campaign, entry_from_the_future(done.result.replay, clock.now()))
            history = recorded_history(campaign)
            if history and done.result.replay and (lines := corrected(done.result.replay, history)):
                say("\n  ".join(["The recorded entries now end differently:", *lines]))
            _save(campaign, done)
            show_problems(campaign, done.refusals, err=True)
            left_out += done.refused
        say(f"Wrote {campaign.path / STATE}")
    if left_out:
        raise click.ClickException(harmless(f"Left out: {listed(left_out)}."))


def _rewrite_the_past(folder: Folder) -> None:
    result = pipeline.run(folder, at_own_time={*folder.names("log")})
    stop_at_errors(folder, [each for each in result.errors if each.rule != RULE])
    assert result.replay
    for each in result.errors:
        say(f"{each.file}: {each.message}")
    save(folder, {STATE: state_file(result.replay, refused={})})


@click.command()
@click.argument("given", metavar="FILE_OR_LINK")
@campaign_option
@click.option("--anyway", is_flag=True, help="For an advance: close the phase whatever is owed.")
@click.option("--picture", type=FILE, help="For a change to the set-up: its banner or map picture.")
@click.pass_context
def accept(
    context: click.Context, given: str, campaign: Path | None, anyway: bool, picture: Path | None
) -> None:
    """Take an entry in: check it, stamp it, roll its missing dice and record the state.

    Give its file, or in quotes the link that a form's Share button made. The file can also
    be a correction or a change to the set-up, from the organiser's page.
    """
    if links.is_link(given):
        _accept_link(given, campaign or Path())
    else:
        _accept_file(FILE.convert(given, None, context), campaign, anyway, picture)


def _accept_link(link: str, place: Path) -> None:
    data = links.entry_in_link(link)
    named = [each for each in campaigns(place) if each.name == links.campaign_named(data)]
    lock(folder := one_campaign(named[0] if named else place, " with --campaign"))
    done, run = up_to_date(folder)
    arrival = Arrival(data, clock.now(), reference=f"link {sha256(data).hexdigest()[:12]}")
    if not _was_accepted(run, arrival, "This link"):
        decision = take_in(done.result, arrival, FAIR_DICE)
        problems = [
            replace(p, file=links.NAME) if p.file == decision.name else p for p in decision.problems
        ]
        stop_at_errors(folder.plus({links.NAME: data}), problems)
        _save(folder, done, decision)
        say(f"Accepted as {folder.path / decision.name}")


def _was_accepted(run: Replay, arrival: Arrival, what: object) -> bool:
    for earlier in (o for o in run.outcomes if o.entry["submission"] == arrival.reference):
        void = f", which {earlier.voided_by.id} made void" if earlier.voided_by else ""
        say(f"{what} has been accepted already, as {earlier.entry.file}{void}.")
        return True
    return False


def _accept_file(file: Path, campaign: Path | None, anyway: bool, picture: Path | None) -> None:
    folder, inside = campaign_of(file, campaign)
    lock(folder)
    data, now = read_given(file), clock.now()
    arrival = Arrival(data, now, f"log/{entry_id(file.name)}.yaml")
    if inside and inside.startswith("log/"):
        if _is_accepted(folder, inside):
            _save(folder, up_to_date(folder)[0])
            say(f"{file} has been accepted already.")
            return
        arrival, folder = (
            replace(arrival, name=inside, is_in_place=True),
            folder.plus({inside: None}),
        )
    else:
        arrival = replace(arrival, reference=f"file {sha256(data).hexdigest()[:12]}")
    done, run = up_to_date(folder)
    if _was_accepted(run, arrival, file):
        say("To file the same thing again, give it a `draft_id` of its own.")
        return
    if anyway and _is_an_advance(run, arrival):
        arrival = replace(arrival, data=with_key(data, "anyway", True))
    if picture:
        stored = stored_form(read_given(picture, limits.PHOTO_BYTES), picture.name)
        arrival = replace(arrival, picture=stored)
    decision = take_in(done.result, arrival, FAIR_DICE)
    tried_as = decision.edit.file if decision.edit else decision.name
    stop_at_errors_in(file, tried_as, folder.plus(decision.written), decision.problems)
    _save(folder, done, decision)
    if inside and inside.startswith("drafts/"):
        file.unlink()
    if decision.edit.kind == "correction" if decision.edit else voided_by(decision.outcome.entry):
        rows = differences(run, decision.run)
        table = columns([COLUMNS, *rows]) if rows else "As they were."
        say(f"Where that leaves things\n{indent(table, '  ')}\n")
    for name in dict.fromkeys([decision.name, *decision.others]):
        say(f"{'Changed' if decision.edit else 'Accepted as'} {folder.path / name}")


def _is_accepted(folder: Folder, name: str) -> bool:
    """state.yaml knows what has been. Without one, only a stamp can tell."""
    result = pipeline.run(folder)
    outcome = outcome_of(result, name)
    if outcome is None or not folder.has(STATE):
        return bool(outcome and outcome.entry["accepted"])
    return all(entry.file != name for entry in result.new)


def _is_an_advance(run: Replay, arrival: Arrival) -> bool:
    try:
        return entry_in(run, arrival.name, arrival.data).kind == "advance"
    except Unreadable:
        return False


@click.command()
@folder_argument
@click.option(
    "--anyway", is_flag=True, help="Close it although orders, reveals or battles are still owed."
)
def advance(folder: Path, anyway: bool) -> None:
    """Write the entry that closes the phase, with sealed orders revealed and its dice rolled."""
    lock(campaign := one_campaign(folder))
    done, run = up_to_date(campaign)
    stop_at_errors(campaign, done.result.errors)
    if "advance" not in run.source.rulebook.kinds:
        raise click.UsageError("This campaign has no phases to close.")
    if run.campaign.finished:
        raise click.ClickException("The campaign has ended.")
    now = clock.now()
    owed = [task_text(task) for task in advancing.owed_tasks(run, now)]
    stem, data = advancing.new_advance(run, now, anyway)
    decision = take_in(done.result, Arrival(data, now, f"log/{stem}.yaml"), FAIR_DICE)
    if decision.errors:
        for each in decision.errors:
            say(f"{each.message}. {each.hint}", err=True)
        raise click.ClickException("Nothing was written.")
    _save(campaign, done, decision)
    say(f"Wrote {campaign.path / decision.name}\n\n{status_text(decision.run)}")
    if owed:
        undo = "To undo it, delete that file and run `warledger record`."
        say("\n  ".join([f"The phase was closed with these still owed. {undo}", *owed]), err=True)


def up_to_date(folder: Folder) -> tuple[UpToDate, Replay]:
    done = bring_up_to_date(folder, clock.now(), trust_dates=True)
    if done.result.replay is None:
        stop_at_errors(folder, done.result.problems)
    assert done.result.replay
    stop_at_errors(folder, entry_from_the_future(done.result.replay, clock.now()))
    show_problems(folder, done.refusals, err=True)
    for name in done.refused:
        say(f"{name} is left out until it is mended.\n", err=True)
    return done, done.result.replay


def _save(folder: Folder, done: UpToDate, decision: Decision | None = None) -> None:
    files = save_decisions(folder, done, [decision] if decision else [])
    if decision:
        show_problems(folder.plus(files), decision.problems, err=True)
        if decision.edit:
            say(columns([COLUMNS[1:], *edits.summary(decision.edit)]) + "\n")
        else:
            say(entry_text(Ledger(decision.run), decision.outcome) + "\n")


def save_decisions(folder: Folder, done: UpToDate, decisions: Sequence[Decision]) -> Files:
    files = done.files | {each.name: each.data for each in decisions}
    files |= decisions[-1].files() if decisions else {}
    # The state comes last, so that a kill cannot leave it naming an entry that is not there.
    save(folder, dict(sorted(files.items(), key=lambda each: each[0] == STATE)))
    for outcome in done.accepted:
        say(f"Took in {outcome.entry.file}")
    if STATE not in files:
        say(f"The log has errors, so {STATE} is as it was. `check` lists them.", err=True)
    return files
