"""What the recorder says on a submission."""

from collections.abc import Iterable
from datetime import datetime

from warledger.intake import edits
from warledger.intake.accepting import Decision
from warledger.intake.permission import organisers
from warledger.names import listed
from warledger.problems import Problem
from warledger.recorder.consent import Consent
from warledger.recorder.submissions import Submission
from warledger.replay.replay import Outcome, Replay
from warledger.review.markdown import effects, escaped, knock_on, problem_list, table
from warledger.views.differences import COLUMNS
from warledger.write.seals import KEY_VARIABLE

_MOST_MENTIONED = 8

MENDING = "## On hold\n\nThe campaign has an error. This is tried again once it is mended."
ENTRY_IN_A_COMMENT = (
    "An entry in a comment is not taken in. Put it in a new issue, or edit it into the description "
    "of your own."
)
MERGE = (
    "## For an organiser to merge\n\nThis is more than one new entry, so the recorder leaves it. "
    "The summary of the Check job shows what it does."
)


def mentions(logins: Iterable[str], last: str = "or") -> str:
    return listed([f"@{login}" for login in logins][:_MOST_MENTIONED] or ["An organiser"], last)


def _paragraphs(*parts: str) -> str:
    return "\n\n".join(filter(None, parts))


def _organisers(run: Replay) -> str:
    return mentions(organisers(run.campaign))


def refused(problems: Iterable[Problem]) -> str:
    again = "This stands until you edit it, or reply `/retry` to have it checked again as it is."
    return _paragraphs("## Not accepted", problem_list(problems), again)


def no_key(run: Replay) -> str:
    return (
        f"## On hold\n\nYou have done your part. {_organisers(run)}: the recorder cannot check "
        f"sealed orders until you add the secret {KEY_VARIABLE}."
    )


def question(run: Replay, consent: Consent, end_of_silence: datetime | None) -> str:
    asked = mentions(consent.to_ask or ())
    text = f"{asked}: reply `/confirm` if this is right, or `/dispute` if not."
    if consent.has_stale_confirmation:
        text += " A `/confirm` from before this version was checked does not count: say it again."
    if end_of_silence:
        there = end_of_silence.astimezone(run.source.zone)
        text += f" Silence confirms it on {there:%Y-%m-%d at %H:%M} ({run.source.zone})."
    return text


def which_is_meant(consent: Consent) -> str:
    return (
        f"{mentions(consent.unclear.values(), 'and')}: is this right as it stands? Reply with "
        "`/confirm` on a line of its own if so, or `/dispute` if not. Until then it waits."
    )


def dispute(run: Replay, consent: Consent) -> str:
    objectors = mentions(consent.disputing.values(), "and")
    return (
        f"**Disputed** by {objectors}. {_organisers(run)}, please settle it. It goes in on "
        "`/confirm` from whoever disputed it, or from an organiser who did not file it. Its author "
        "can edit it, or close it."
    )


def is_it_meant(submission: Submission, is_final: bool) -> str:
    why = "This cannot be taken back." if is_final else "It is not clear that this is to be filed."
    return f"@{submission.author}: {why} Reply `/confirm` to file it, or close this if not."


def behind(submissions: Iterable[Submission], request: str = "") -> str:
    earlier = listed(f"#{each.number}" for each in submissions)
    waits = f"This waits behind {earlier}, and is checked after that."
    return _paragraphs("## In the queue", waits, request)


def early(submissions: Iterable[Submission], problems: Iterable[Problem]) -> str:
    return _paragraphs(
        behind(submissions), "As things stand it is too early:", problem_list(problems)
    )


def no_picture(submission: Submission, notes: Iterable[str] = ()) -> str:
    asks = f"@{submission.author}: attach the picture to this issue, or to a comment on it."
    return _paragraphs("## Waiting for its picture", *map(escaped, notes), asks)


def waiting(title: str, request: str, trial: Decision | None) -> str:
    """An advance's effects are left out, since they would give sealed orders away."""
    if trial is None:
        return _paragraphs(f"## {title}", request)
    outcome = trial.outcome
    shown = effects(trial.run, outcome) if outcome.entry.kind != "advance" else ()
    warnings = [each for each in trial.problems if not each.is_error and shown]
    return _paragraphs(f"## {title}", request, *shown, problem_list(warnings))


def dice_request(submission: Submission) -> str:
    return (
        f"@{submission.author}: add the dice under `rolls`, or reply `/roll` to have them rolled "
        "when it is accepted."
    )


def accepted(run: Replay, outcome: Outcome, picture_notes: list[str]) -> str:
    done = f"It is in the log as {escaped(outcome.entry.file)}, and the site will show it shortly."
    parts = [*effects(run, outcome), problem_list(outcome.problems), _pictures(picture_notes)]
    return _paragraphs("## Accepted", done, *parts)


def edited(before: Replay, decision: Decision, picture_notes: list[str]) -> str:
    assert decision.edit
    done = f"{escaped(decision.name)} is changed, and the site will show it shortly."
    changes = table(COLUMNS[1:], edits.summary(decision.edit))
    results = knock_on(before, decision.run) if decision.edit.kind == "correction" else ()
    notes = map(escaped, picture_notes)
    return _paragraphs(
        "## Accepted", done, changes, *results, problem_list(decision.problems), *notes
    )


def _pictures(notes: list[str]) -> str:
    lines = "\n".join(f"- {escaped(note)}" for note in notes)
    return (
        lines and f"### Pictures\n\n{lines}\n\nA picture in a comment here is added to the entry."
    )


def pictures_added(count: int, notes: list[str]) -> str:
    added = f"The entry has {count} more of them now." if count else ""
    return _paragraphs("## Pictures", added, "\n".join(f"- {escaped(note)}" for note in notes))


def nothing_more(submission: Submission, outcome: Outcome | None) -> str:
    if submission.subject and submission.subject.kind in edits.KINDS:
        return (
            "## Nothing more was taken in\n\nThis change was made earlier. Editing or reopening "
            "it changes nothing. For a further change, open a new issue."
        )
    since = "has since been taken out of the log" if outcome is None else "counts as it was then"
    if outcome and outcome.voided_by:
        since = f"has since been made void by {escaped(outcome.voided_by.id)}"
    return (
        "## Nothing more was taken in\n\nThis was accepted earlier as "
        f"{escaped(submission.entry)}, which {since}. Editing or reopening it changes nothing. For "
        "a new entry, open a new issue. For a mistake in this one, reply `/dispute` and say why."
    )


def late_dispute(run: Replay, submission: Submission, login: str) -> str:
    return (
        f"## Disputed after it was accepted\n\n{_organisers(run)}: {escaped(login)} objects to "
        f"{escaped(submission.entry)}, which is already in the log. If they are right, correct its "
        "file, or void it by a ruling."
    )
