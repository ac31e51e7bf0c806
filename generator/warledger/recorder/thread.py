"""A submission's comments: what players have said to it, and the recorder's one reply."""

import re
from datetime import datetime
from typing import NamedTuple

from warledger.recorder.github import GitHub, is_ours
from warledger.recorder.submissions import Submission

_MARK = re.compile(r"<!-- warledger (\w+) (\S+) (\S+) -->")
_COMMAND = re.compile(r"^[ \t]*/(confirm|dispute|roll)\b", re.M | re.I)
_WITHDRAWALS = ("closed", "convert_to_draft")


class Said(NamedTuple):
    when: datetime
    login: str
    command: str


class Thread:
    """The reply starts with a hidden mark, which is all that the recorder remembers."""

    def __init__(self, github: GitHub, submission: Submission, now: datetime) -> None:
        self._github, self._submission = github, submission
        comments = list(github.each(f"/issues/{submission.number}/comments"))
        self._own = next((c for c in comments if is_ours(c) and _MARK.match(c["body"])), None)
        mark = _MARK.match(self._own["body"]) if self._own else None
        self.since = now if mark else submission.unchanged_since or now
        """From when the content is known to have been as it is."""
        self.asked = now
        """From when players have been asked to confirm it, or for its dice."""
        if mark and mark[1] == submission.digest:
            self.since = datetime.fromisoformat(mark[2])
            if mark[3] != "-" and not self._withdrawn_since(datetime.fromisoformat(mark[3])):
                self.asked = datetime.fromisoformat(mark[3])
        reviews = github.each(f"/pulls/{submission.number}/reviews") if submission.is_pull else ()
        self.said = sorted(
            Said(datetime.fromisoformat(when), each["user"]["login"], word.lower())
            for each in (*comments, *reviews)
            if each["user"] and not is_ours(each)
            if (when := each.get("created_at") or each.get("submitted_at"))
            for word in _COMMAND.findall(each.get("body") or "")
        )

    def _withdrawn_since(self, moment: datetime) -> bool:
        events = self._github.each(f"/issues/{self._submission.number}/events")
        times = (each["created_at"] for each in events if each["event"] in _WITHDRAWALS)
        return any(datetime.fromisoformat(each) >= moment for each in times)

    def reply(self, markdown: str, asks: bool = False) -> None:
        submission, asked = self._submission, self.asked.isoformat() if asks else "-"
        body = (
            f"<!-- warledger {submission.digest} {self.since.isoformat()} {asked} -->\n{markdown}"
        )
        if self._own is None:
            path = f"/issues/{submission.number}/comments"
            self._own = self._github.send("POST", path, body=body)
        elif self._own["body"] != body:
            self._own = self._github.send("PATCH", f"/issues/comments/{self._own['id']}", body=body)

    def close(self) -> None:
        kind = "pulls" if self._submission.is_pull else "issues"
        self._github.send("PATCH", f"/{kind}/{self._submission.number}", state="closed")
