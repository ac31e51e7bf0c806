"""Brings the recorder's memory up to date with GitHub, asking only about what has changed."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from datetime import datetime, timedelta
from functools import cached_property, partial
from typing import Any

from warledger.recorder import comments, thread
from warledger.recorder.campaign import HostedCampaign
from warledger.recorder.github import GitHub, is_ours, login_of
from warledger.recorder.issues import looks_like_an_entry, may_hold_an_entry, read_issue
from warledger.recorder.memory import Memory, Reveal
from warledger.recorder.pulls import read_pull
from warledger.recorder.report import Report
from warledger.recorder.states import OPEN, State
from warledger.recorder.submissions import Content, Submission

STRANGERS_A_RUN = 5
CLOSING_WORDS = re.compile(r"\b(close[sd]?|fix(e[sd])?|resolve[sd]?)\b:? \S*(#|/issues/)\d", re.I)
_SALT = re.compile(r"\bsalt: *\W{0,2}([0-9a-f]{32})")
_TURN = re.compile(r"\bturn: *(\d{1,9})")
_FIRST_LOOK_BACK = timedelta(days=7)


@dataclass
class Inbox:
    github: GitHub
    memory: Memory
    campaigns: Sequence[HostedCampaign]
    branch: str
    now: datetime
    report: Report
    event: Any
    """What GitHub says started this run. It may show something that has since been deleted."""
    notices: list[Any] = field(default_factory=list)
    """The recorder's own open issues."""
    _fresh: set[int] = field(default_factory=set)

    def read(self) -> None:
        """Raises WebError if the lists cannot be had, since nothing can be judged without them."""
        memory = self.memory
        since = f"{memory.read_until or self.now - _FIRST_LOOK_BACK:%Y-%m-%dT%H:%M:%SZ}"
        items = {each["number"]: each for each in self.github.each("/issues?state=open")}
        closed = self.github.each(f"/issues?state=closed&since={since}")
        items |= {each["number"]: each for each in closed}
        self._read_new_comments(since)
        self.notices = [e for e in items.values() if is_ours(e) and e["state"] == "open"]
        sent = [items[number] for number in sorted(items) if not is_ours(items[number])]
        members = [each for each in sent if self._is_member(login_of(each))]
        strangers = [each for each in sent if self._is_a_new_stranger(each)]
        is_all_read = True
        for item in members:
            self._note_reveal(item, item.get("body"))
            if submission := self._submission(item):
                is_all_read &= self.attempt(submission, partial(self._update, submission, item))
        for item in strangers[-STRANGERS_A_RUN:]:
            # One that cannot be read is forgotten, since nothing should wait for a stranger's.
            stranger = self._submission(item)
            if stranger and not self.attempt(stranger, partial(self._update, stranger, item)):
                del memory.submissions[stranger.number]
        for submission in memory.submissions.values():
            if submission.number not in items or items[submission.number]["state"] != "open":
                self._withdraw(submission)
        self._read_the_event()
        if items and is_all_read:
            memory.read_until = max(_time(each["updated_at"]) for each in items.values())

    def attempt(self, submission: Submission, step: Callable[[], object]) -> bool:
        """A submission that a step fails on is remembered as failing, until it is read whole."""
        if not (succeeded := self.report.attempt(f"Submission {submission.number}", step)):
            submission.failing_since = submission.failing_since or self.now
            self.report.failed.add(submission.number)
        return succeeded

    def read_again(self, submission: Submission) -> bool:
        """Reads its comments, unless this run has. GitHub's times do not show every change."""
        if submission.number in self._fresh:
            return False
        thread.read_thread(self.github, submission, self.now, self._event_comments(submission))
        self._fresh.add(submission.number)
        return True

    def _is_member(self, login: str) -> bool:
        return any(campaign.has_member(login) for campaign in self.campaigns)

    def _is_a_new_stranger(self, item: Any) -> bool:
        since = self.memory.read_until
        return (
            item["state"] == "open"
            and item["number"] not in self.memory.submissions
            and (since is None or _time(item["updated_at"]) > since)
            and ("pull_request" in item or may_hold_an_entry(item.get("body") or ""))
            and not self._is_member(login_of(item))
        )

    def _submission(self, item: Any) -> Submission | None:
        number, opened, is_pull = item["number"], _time(item["created_at"]), "pull_request" in item
        known = self.memory.submissions.get(number)
        # Numbers start again in a repository that a campaign has moved to.
        if known and known.opened == opened:
            if known.subject and known.subject.campaign not in self._prefixes:
                self._find_in_the_log(known)
            return known
        if not (is_pull or may_hold_an_entry(item.get("body") or "")):
            return None
        submission = Submission(number, is_pull, login_of(item), opened)
        self.memory.submissions[number] = submission
        self._find_in_the_log(submission)
        return submission

    def _find_in_the_log(self, submission: Submission) -> None:
        """For one from before the memory began, or whose campaign's folder has been renamed."""
        for campaign in self.campaigns:
            if entry := campaign.entry_from(submission):
                if submission.state == State.RECEIVED:
                    submission.move(State.ACCEPTED, entry.when)
                submission.entry, submission.subject = entry.id, campaign.subject_of(entry)

    def _update(self, submission: Submission, item: Any) -> None:
        submission.is_open = item["state"] == "open"
        is_live = submission.is_open
        if not submission.is_pull:
            known = submission.subject.campaign if submission.subject else None
            content, around = read_issue(item.get("body") or "", self._prefixes, known)
            self._take_content(submission, item, content, around, _time(item["updated_at"]))
        elif is_live := is_live and submission.number in self._pulls:
            self._read_pull(submission, item)
            is_live = self._is_offered(submission.number)
        if is_live and submission.content and submission.state == State.WITHDRAWN:
            submission.move(State.RECEIVED, self.now)
        if submission.content or submission.subject:
            thread.attach(self.github, submission, item)
            marker = _time(item["updated_at"]), item["comments"]
            if marker != submission.last_read or self._event_comments(submission):
                self.read_again(submission)
                submission.last_read = marker
            if submission.is_pull and is_live and not submission.head:
                self._read_pull(submission, item)
        if not (is_live and submission.content) and submission.state in OPEN:
            submission.move(State.WITHDRAWN, self.now)

    def _is_offered(self, number: int) -> bool:
        pull = self._pulls[number]
        return pull["base"]["ref"] == self.branch and not pull.get("draft")

    def _read_pull(self, submission: Submission, item: Any) -> None:
        pull, content = self._pulls[submission.number], submission.content
        has_moved = content and content.campaign not in (None, *self._prefixes)
        if pull["head"]["sha"] != submission.head or has_moved:
            content = read_pull(self.github, pull, self._prefixes, self._blobs_before(submission))
            submission.head = pull["head"]["sha"]
        pushed = (pull["head"]["repo"] or {}).get("pushed_at") or item["updated_at"]
        written, is_first = max(submission.opened, _time(pushed)), not submission.digest
        self._take_content(submission, item, content, item.get("body") or "", written)
        if is_first:
            # GitHub vouches for the last push, so a confirmation made since then was of this.
            submission.seen = written

    def _take_content(
        self, submission: Submission, item: Any, content: Content | None, around: str, at: datetime
    ) -> None:
        submission.content = content
        if content is None:
            submission.digest = ""
            return
        # The form gives an issue its entry's title, which may well be a question.
        title = item["title"] if item["title"][:40].encode() not in content.text else ""
        submission.is_hesitant = comments.is_hesitant(f"{title}\n{around}")
        submission.closes_issues = bool(CLOSING_WORDS.search(around))
        if content.digest != submission.digest:
            submission.digest = content.digest
            submission.has_new_content(self.now, at)
            self._note_reveal(item, content.text.decode(errors="replace"))
            campaign = next((c for c in self.campaigns if c.prefix == content.campaign), None)
            subject = (
                campaign and submission.state != State.ACCEPTED and campaign.subject_in(content)
            )
            if subject and subject != submission.subject:
                submission.former_subjects += filter(None, [submission.subject])
                submission.subject = subject

    def _withdraw(self, submission: Submission) -> None:
        if submission.state in OPEN:
            submission.move(State.WITHDRAWN, self.now)
        submission.is_open, submission.content, submission.head = False, None, ""

    def _note_reveal(self, item: Any, text: str | None) -> None:
        """Wherever a reveal is posted, and however it is marked off, it has been seen."""
        salt, turn = _SALT.search(text or ""), _TURN.search(text or "")
        if salt and turn and self._is_member(login_of(item)):
            reveal = Reveal(login_of(item), int(turn[1]), _time(item["created_at"]), self.now)
            self.memory.reveals.setdefault(salt[1], reveal)

    def _read_new_comments(self, since: str) -> None:
        """Those on any issue, the recorder's own notices included."""
        for comment in self.github.each(f"/issues/comments?since={since}"):
            self._note_reveal(comment, body := comment.get("body") or "")
            is_an_entry = looks_like_an_entry(comments.own_words(body))
            if is_an_entry and self.memory.read_until and self._is_member(login_of(comment)):
                number = int(comment["issue_url"].rpartition("/")[2])
                self.memory.misplaced.setdefault(comment["id"], number)

    def _read_the_event(self) -> None:
        if item := self.event.get("comment") or self.event.get("issue"):
            self._note_reveal(item, item.get("body"))
            self._note_reveal(item, self.event.get("changes", {}).get("body", {}).get("from"))

    def _event_comments(self, submission: Submission) -> list[Any]:
        comment = self.event.get("comment")
        if not comment or self.event["issue"]["number"] != submission.number:
            return []
        earlier = self.event.get("changes", {}).get("body", {}).get("from")
        as_it_was = {"body": earlier, "updated_at": comment["created_at"]}
        return [comment | as_it_was, comment] if earlier else [comment]

    def _blobs_before(self, submission: Submission) -> set[str]:
        others = (s for s in self.memory.submissions.values() if s.number < submission.number)
        waiting = {each.content.blob for each in others if each.content and each.state in OPEN}
        return waiting.union(*(campaign.blobs_taken() for campaign in self.campaigns))

    @cached_property
    def _prefixes(self) -> list[str]:
        return [campaign.prefix for campaign in self.campaigns]

    @cached_property
    def _pulls(self) -> dict[int, Any]:
        return {each["number"]: each for each in self.github.each("/pulls?state=open")}


def _time(text: str) -> datetime:
    return datetime.fromisoformat(text)
