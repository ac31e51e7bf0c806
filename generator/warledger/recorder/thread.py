"""A submission's comments: what players have said to it, and the recorder's one reply."""

import re
from datetime import datetime
from typing import NamedTuple

from warledger.recorder.github import GitHub, is_ours
from warledger.recorder.submissions import Submission

_MARK = re.compile(r"<!-- warledger (\w+) (\S+) -->")
_COMMAND = re.compile(r"^[ \t]*/(confirm|dispute|roll)\b", re.M | re.I)


class Said(NamedTuple):
    login: str
    command: str
    is_current: bool
    """Whether it was said of the content as it is now."""


class Thread:
    def __init__(self, github: GitHub, submission: Submission, now: datetime) -> None:
        self._github, self._submission = github, submission
        comments = list(github.each(f"/issues/{submission.number}/comments"))
        self._own = next((c for c in comments if is_ours(c) and _MARK.match(c["body"])), None)
        mark = _MARK.match(self._own["body"]) if self._own else None
        self.since = now if mark else submission.unchanged_since or now
        """From when the content is known to have been as it is."""
        if mark and mark[1] == submission.digest:
            self.since = datetime.fromisoformat(mark[2])
        self.said = [
            Said(
                c["user"]["login"],
                word.lower(),
                datetime.fromisoformat(c["created_at"]) > self.since,
            )
            for c in comments
            if c["user"] and not is_ours(c)
            for word in _COMMAND.findall(c.get("body") or "")
        ]

    def reply(self, markdown: str) -> None:
        submission = self._submission
        body = f"<!-- warledger {submission.digest} {self.since.isoformat()} -->\n{markdown}"
        if self._own is None:
            path = f"/issues/{submission.number}/comments"
            self._own = self._github.send("POST", path, body=body)
        elif self._own["body"] != body:
            self._own = self._github.send("PATCH", f"/issues/comments/{self._own['id']}", body=body)

    def close(self) -> None:
        kind = "pulls" if self._submission.is_pull else "issues"
        self._github.send("PATCH", f"/{kind}/{self._submission.number}", state="closed")
