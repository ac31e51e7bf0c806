"""Issues that the recorder opens to call on people, and closes when they no longer apply."""

import hashlib
import re
from collections.abc import Iterable, Iterator
from datetime import datetime
from itertools import islice
from typing import Any, NamedTuple
from urllib.parse import quote

from warledger.recorder import phases
from warledger.recorder.desk import Desk
from warledger.recorder.github import BOT, GitHub, is_ours
from warledger.replay.campaign import Campaign
from warledger.review.markdown import escaped, problem_list
from warledger.review.permission import organisers

_MARK = re.compile(r"<!-- warledger notice (\w+) -->")
_REMEMBERED = 200


class Notice(NamedTuple):
    about: str
    """The same for as long as it is the same notice."""
    title: str
    body: str

    @property
    def key(self) -> str:
        return hashlib.sha256(self.about.encode()).hexdigest()[:16]


def _calling(logins: Iterable[str]) -> str:
    return " ".join(f"@{login}" for login in logins if login)


def broken(desk: Desk, last_good: Campaign | None) -> Notice:
    errors = desk.result.errors
    body = (
        f"{_calling(organisers(last_good)) if last_good else ''} The default branch has an error. "
        "The last good site stays up, and submissions to this campaign wait until it is mended."
        f"\n\n{problem_list(errors)}"
    )
    title = f"{desk.name or 'The campaign'} needs mending: {errors[0].file}"
    commit = desk.clone.git("log", "-1", "--format=%H", "--", desk.prefix + errors[0].file)
    return Notice(f"{desk.prefix} {errors[0].file} {commit}", title[:200], body.strip())


def stuck(desk: Desk) -> Notice:
    """It does not say why, since the reason might give sealed orders away."""
    campaign = desk.run.campaign
    why = "The recorder cannot close this phase. `warledger advance` says why."
    body = f"{_calling(organisers(campaign))} {why}"
    title = f"{campaign} is stuck in turn {campaign.turn}"
    return Notice(f"{desk.prefix} {campaign.turn} stuck", title[:200], body.strip())


def reminders(desk: Desk, now: datetime) -> Iterator[Notice]:
    campaign: Any = desk.run.campaign
    if tasks := phases.late(desk.run, now):
        deadline = campaign.deadline
        is_past = bool(deadline and now >= deadline)
        head = "The turn is waiting for:"
        if deadline and not is_past:
            head = f"The phase closes on {deadline:%Y-%m-%d at %H:%M} ({desk.run.source.zone})."
        lines = [
            f"- {escaped(task.text)}: {escaped(', '.join(map(str, task.players)))} "
            + _calling(player.github for player in task.players)
            for task in tasks
        ]
        body = "\n".join([head, "", *lines])
        title = f"Your move: {campaign}, turn {campaign.turn}"
        yield Notice(f"{desk.prefix} {campaign.turn} {campaign.phase} {is_past}", title[:200], body)


def post(github: GitHub, notices: list[Notice]) -> None:
    """One that somebody has closed is not opened again."""
    wanted = {notice.key: notice for notice in notices}
    for issue in islice(github.each(f"/issues?state=all&creator={quote(BOT)}"), _REMEMBERED):
        mark = _MARK.match(issue.get("body") or "")
        if not mark or not is_ours(issue):
            continue
        notice = wanted.pop(mark[1], None)
        if issue["state"] == "open" and notice is None:
            github.send("PATCH", f"/issues/{issue['number']}", state="closed")
        elif issue["state"] == "open" and notice and issue["body"] != _body(notice):
            github.send("PATCH", f"/issues/{issue['number']}", body=_body(notice))
    for notice in wanted.values():
        github.send("POST", "/issues", title=notice.title, body=_body(notice))


def _body(notice: Notice) -> str:
    return f"<!-- warledger notice {notice.key} -->\n{notice.body}"
