"""Issues that the recorder opens to call on people, and closes when they no longer apply."""

import hashlib
import re
from collections.abc import Iterable, Iterator
from datetime import datetime, timedelta
from typing import Any, NamedTuple

from warledger.intake.permission import organisers
from warledger.recorder import phases
from warledger.recorder.campaign import HostedCampaign
from warledger.recorder.github import GitHub
from warledger.recorder.line import Line
from warledger.recorder.memory import Memory
from warledger.recorder.queue import LONGEST_HOLD
from warledger.recorder.states import OPEN, State, Wait
from warledger.recorder.submissions import Submission
from warledger.replay.parties import authors
from warledger.review.markdown import escaped, problem_list
from warledger.views.lapses import lapses_of
from warledger.views.ledger import Ledger
from warledger.views.words import whose_lapse
from warledger.write import clock, seals

_MARK = re.compile(r"<!-- warledger notice (\w+) -->")
_LONG_WAIT = timedelta(days=7)


class Notice(NamedTuple):
    about: str
    """The same for as long as it is the same notice."""
    title: str
    body: str

    @property
    def key(self) -> str:
        return hashlib.sha256(self.about.encode()).hexdigest()[:16]


def calling(logins: Iterable[str]) -> str:
    return " ".join(f"@{login}" for login in logins if login)


def for_organisers(hosted: HostedCampaign, about: str, title: str, text: str) -> Notice:
    run = hosted.result.replay or hosted.shown
    body = f"{calling(organisers(run.campaign)) if run else ''} {text}".strip()
    return Notice(f"{hosted.prefix} {about}", title[:200], body)


def broken(hosted: HostedCampaign) -> Notice:
    file = hosted.errors[0].file
    commit = hosted.clone.git("log", "-1", "--format=%H", "--", hosted.prefix + file)
    text = (
        "The default branch has an error. The last good site stays up, and submissions to this "
        f"campaign wait until it is mended.\n\n{problem_list(hosted.errors)}"
    )
    title = f"{hosted.name or 'The campaign'} needs mending: {file}"
    return for_organisers(hosted, f"{file} {commit}", title, text)


def of_the_log(hosted: HostedCampaign, now: datetime) -> Iterator[Notice]:
    for file, problems in hosted.left_out.items():
        text = f"{escaped(file)} was pushed by hand, and is left out.\n\n{problem_list(problems)}"
        yield for_organisers(hosted, f"{file} {problems}", f"Not accepted: {file}", text)
    for entry in (each for each in hosted.run.source.entries if clock.is_in_the_future(each, now)):
        text = f"{escaped(entry.file)} is in the log with a date that is still to come. Correct it."
        yield for_organisers(hosted, "future", f"Dated in the future: {entry.file}", text)
        break


def no_key(hosted: HostedCampaign) -> Iterator[Notice]:
    config = hosted.run.campaign.config
    needs_one = config.get("sealed_orders") and config["public_key"]
    if needs_one and not hosted.run.campaign.finished and seals.key_of(hosted.run) is None:
        text = (
            "The recorder cannot check or open sealed orders, so no turn can be played. Add the "
            f"Actions secret {seals.KEY_VARIABLE}, with the key that `warledger keygen` made for "
            "the `public_key` in campaign.yaml. If it is lost, run `keygen` again."
        )
        title = f"{hosted.run.campaign} needs its key"
        yield for_organisers(hosted, f"key {config['public_key']}", title, text)


def phase_not_closed(hosted: HostedCampaign, is_reopened: bool) -> Notice:
    """It does not say why an advance failed, since the reason might give sealed orders away."""
    campaign = hosted.run.campaign
    text = "The recorder cannot close this phase. `warledger advance` says why."
    if is_reopened:
        text = (
            "This phase had been closed, and that was undone, so the recorder will not close it "
            "again. When you are ready, run `warledger advance`, or open an issue with this in it "
            f"and the day's date filled in.\n\n```yaml\n{_blank_advance(hosted)}\n```"
        )
    title = f"{campaign} needs an organiser to close the {campaign.phase} of turn {campaign.turn}"
    return for_organisers(hosted, f"{campaign.turn} {campaign.phase} stuck", title, text)


def _blank_advance(hosted: HostedCampaign) -> str:
    campaign = hosted.run.campaign
    lines = [f"# campaign: {hosted.name}"] if hosted.name else []
    lines += ["kind: advance", "date:", f"turn: {campaign.turn}", f"phase: {campaign.phase}"]
    return "\n".join([*lines, f"draft_id: again-{len(hosted.run.outcomes)}"])


def reminders(hosted: HostedCampaign, line: Line, now: datetime) -> Iterator[Notice]:
    run = hosted.run
    campaign: Any = run.campaign
    if tasks := phases.late(run, line, now):
        deadline = campaign.deadline
        is_past = bool(deadline and now >= deadline)
        head = "The turn is waiting for:"
        if deadline and not is_past:
            head = f"The phase closes on {deadline:%Y-%m-%d at %H:%M} ({run.source.zone})."
        lines = [
            f"- {escaped(task.text)}: {escaped(', '.join(map(str, task.players)))} "
            + calling(player.github for player in task.players)
            for task in tasks
        ]
        if not deadline:
            go_on = "with no `deadline_days`, only your advance can go on without them."
            lines += ["", f"{calling(organisers(campaign))} For the organisers: {go_on}".strip()]
        title = f"Your move: {campaign}, turn {campaign.turn}"
        about = f"{hosted.prefix} {campaign.turn} {campaign.phase} {is_past}"
        yield Notice(about, title[:200], "\n".join([head, "", *lines]))


def lapsed(hosted: HostedCampaign) -> Iterator[Notice]:
    ledger = Ledger(hosted.run)
    if lapses := lapses_of(ledger):
        turn = lapses[0].orders["turn"]
        lines = [
            f"- {escaped(whose_lapse(ledger, each))} "
            + calling(player.github for player in authors(ledger.campaign, each.orders))
            for each in lapses
        ]
        body = "\n".join([*lines, "", "The default applied in their place. You can close this."])
        title = f"Orders that lapsed: {ledger.campaign}, turn {turn}"
        yield Notice(f"{hosted.prefix} {turn} lapsed", title[:200], body)


def stalled(hosted: HostedCampaign, submission: Submission, now: datetime) -> Iterator[Notice]:
    """Waits for an earlier submission, the key or a mending are told of through their causes."""
    number, since = submission.number, submission.failing_since
    on_people = submission.waits_for in (Wait.CONFIRMATION, Wait.ANSWER, Wait.DICE, Wait.PICTURE)
    limit = _LONG_WAIT
    if submission.waits_for == Wait.CONFIRMATION:
        limit += timedelta(hosted.run.campaign.config["recorder"].get("confirm_after_days") or 0)
    has_waited_long = submission.judged and now >= submission.judged + limit
    if submission.state in OPEN and since and now >= since + LONGEST_HOLD:
        text = (
            f"For a day the recorder has failed to deal with #{number}, and it no longer holds "
            "later submissions for it. The summary of the latest run says what failed."
        )
    elif has_waited_long and (on_people or submission.state == State.DISPUTED):
        why = f"waiting for {submission.waits_for}" if on_people else "disputed"
        text = f"#{number} has been {why} for a week or more. `/confirm` it, or close it."
    else:
        return
    yield for_organisers(hosted, f"#{number}", f"Submission {number} needs an organiser", text)


def post(github: GitHub, memory: Memory, issues: list[Any], notices: list[Notice]) -> None:
    """`issues` are the recorder's open ones. A notice that somebody has closed stays closed."""
    wanted = {notice.key: notice for notice in notices}
    memory.notices = [key for key in memory.notices if key in wanted]
    for issue in issues:
        if not (mark := _MARK.match(issue.get("body") or "")):
            continue
        notice = wanted.get(mark[1])
        if notice is None:
            github.send("PATCH", f"/issues/{issue['number']}", state="closed")
        elif issue["body"] != _body(notice):
            github.send("PATCH", f"/issues/{issue['number']}", body=_body(notice))
        if notice and notice.key not in memory.notices:
            memory.notices.append(notice.key)
    for notice in (each for each in wanted.values() if each.key not in memory.notices):
        github.send("POST", "/issues", title=notice.title, body=_body(notice))
        memory.notices.append(notice.key)


def _body(notice: Notice) -> str:
    return f"<!-- warledger notice {notice.key} -->\n{notice.body}"
