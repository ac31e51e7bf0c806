"""A submission's comments: reading what people said, and posting the recorder's replies."""

import hashlib
import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from datetime import datetime
from typing import Any

from warledger.names import fold
from warledger.recorder.comments import Meaning, Remark, meanings
from warledger.recorder.github import GitHub, is_ours, login_of
from warledger.recorder.memory import Memory
from warledger.recorder.replies import ENTRY_IN_A_COMMENT
from warledger.recorder.states import State
from warledger.recorder.submissions import Picture, Posted, Submission
from warledger.recorder.web import WebError

_MARK = re.compile(r"<!-- warledger (reply )?(\S+) (.*?) -->")
_REFUSAL = "## Not accepted"
_OF_A_REVIEW = {"APPROVED": "/confirm", "CHANGES_REQUESTED": "/dispute"}
_INTERRUPTIONS = ("reopened", "ready_for_review")


def read_thread(
    github: GitHub, submission: Submission, now: datetime, from_event: Sequence[Any] = ()
) -> None:
    """`from_event` is the comment that started this run, which may since have been deleted."""
    number, is_new = submission.number, submission.last_read is None
    comments = list(github.each(f"/issues/{number}/comments"))
    reviews = list(github.each(f"/pulls/{number}/reviews")) if submission.is_pull else []
    own = [each for each in comments if is_ours(each) and _MARK.match(each["body"])]
    was_answered = bool(own) and submission.state != State.ACCEPTED
    events = list(github.each(f"/issues/{number}/events")) if was_answered else []

    present = [remark for each in (*comments, *reviews) for remark in _remarks(each)]
    _remember(submission, present, [remark for each in from_event for remark in _remarks(each)])
    for comment in (each for each in comments if not is_ours(each)):
        attach(github, submission, comment)
    if own and is_new:
        _take_up_earlier_reply(submission, own[-1], now)
    _start_again_if_asked(submission, events, now)
    if own and submission.reply:
        _note_if_posted(submission, own[-1])
    submission.last_read = submission.last_read or (submission.opened, 0)


def attach(github: GitHub, submission: Submission, item: Any) -> None:
    known = {each.source for each in submission.attached}
    urls = github.attachments_in(item.get("body") or "")
    submission.attached += [Picture(url, login_of(item)) for url in urls if url not in known]


def _remarks(comment: Any) -> Iterator[Remark]:
    made = comment.get("created_at") or comment.get("submitted_at")
    if is_ours(comment) or not made:
        return
    body, verdict = comment.get("body") or "", comment.get("state", "").upper()
    found = meanings(f"{_OF_A_REVIEW.get(verdict, '')}\n{body}")
    # A review with no words of its own has them on the lines of the file.
    for meaning in found or ([Meaning.UNCLEAR] if verdict else []):
        # Editing a comment does not renew a confirmation, but does renew an objection.
        when = made if meaning == Meaning.CONFIRM else comment.get("updated_at") or made
        name = f"{'review' if verdict else 'comment'} {comment['id']}"
        yield Remark(name, login_of(comment), meaning, datetime.fromisoformat(when))


def _remember(submission: Submission, present: list[Remark], from_event: list[Remark]) -> None:
    """An objection stands even if its comment goes. A confirmation that goes leaves a doubt."""
    remarks: dict[tuple[str, Meaning], Remark] = {}
    for remark in (*submission.remarks, *from_event, *present):
        if remark.meaning == Meaning.CONFIRM and remark not in present:
            remark = replace(remark, meaning=Meaning.UNCLEAR)
        remarks.setdefault((remark.comment, remark.meaning), remark)
    submission.remarks = sorted(remarks.values(), key=lambda each: each.when)


def _take_up_earlier_reply(submission: Submission, comment: Any, now: datetime) -> None:
    """For a submission that was answered before the recorder's memory began."""
    mark = _MARK.match(comment["body"])
    assert mark
    submission.seen = now
    is_unchanged = not mark[1] or mark[2] == submission.digest
    if _REFUSAL in comment["body"] and is_unchanged and submission.state == State.RECEIVED:
        submission.move(State.REFUSED, datetime.fromisoformat(comment["updated_at"]))


def _start_again_if_asked(submission: Submission, events: list[Any], now: datetime) -> None:
    """By a `/retry` of a refused one, or by being reopened, which also ends a silence."""
    times = [e["created_at"] for e in events if e["event"] in _INTERRUPTIONS]
    acts = [*map(datetime.fromisoformat, times)]
    if submission.state == State.REFUSED:
        retries = (each for each in submission.remarks if each.meaning == Meaning.RETRY)
        acts += [each.when for each in retries if fold(each.login) == fold(submission.author)]
    if submission.judged and any(each > submission.judged for each in acts):
        submission.move(State.RECEIVED, max(now, *acts))
        submission.head = ""


def _body(submission: Submission) -> str:
    assert submission.reply
    topic = f"{submission.reply.topic} {submission.judged:%Y%m%dT%H%M%S}"
    return f"<!-- warledger reply {submission.digest or '-'} {topic} -->\n{submission.reply.text}"


def _posted(body: str, comment: int) -> Posted:
    mark, _, text = body.partition("\n")
    return Posted(mark, hashlib.sha256(text.encode()).hexdigest()[:16], comment)


def _note_if_posted(submission: Submission, comment: Any) -> None:
    """A run may have been killed between posting a reply and remembering that."""
    if _posted(comment["body"], 0).topic == _posted(_body(submission), 0).topic:
        _note(submission, comment["body"], comment, datetime.fromisoformat(comment["updated_at"]))


def _note(submission: Submission, body: str, comment: Any, when: datetime) -> None:
    assert submission.reply
    submission.posted = _posted(body, comment["id"])
    for request in submission.reply.asks_for:
        submission.asked.setdefault(request, when)


def is_posted(submission: Submission) -> bool:
    posted = submission.posted
    return bool(posted and posted == _posted(_body(submission), posted.comment))


def post_reply(github: GitHub, submission: Submission, now: datetime) -> None:
    if submission.reply and not is_posted(submission):
        body, earlier = _body(submission), submission.posted
        is_same_topic = earlier and earlier.topic == _posted(body, 0).topic
        comment = _edited(github, earlier, body) if earlier and is_same_topic else None
        is_new = comment is None
        if comment is None:
            comment = github.send("POST", f"/issues/{submission.number}/comments", body=body)
        _note(submission, body, comment, now)
        _skip_own_change(submission, comment, new_comments=int(is_new))
    submission.reply = None


def _skip_own_change(submission: Submission, changed: Any, new_comments: int = 0) -> None:
    """So that it does not make the next run read the thread again."""
    if submission.last_read:
        count = submission.last_read[1] + new_comments
        submission.last_read = datetime.fromisoformat(changed["updated_at"]), count


def _edited(github: GitHub, posted: Posted, body: str) -> Any:
    """None if someone has deleted the comment."""
    try:
        return github.send("PATCH", f"/issues/comments/{posted.comment}", body=body)
    except WebError as error:
        if error.status != 404:
            raise
        return None


def answer_misplaced(github: GitHub, memory: Memory) -> None:
    for comment, number in memory.misplaced.items():
        if number is not None:
            memory.misplaced[comment] = None
            github.send("POST", f"/issues/{number}/comments", body=ENTRY_IN_A_COMMENT)


def close(github: GitHub, submission: Submission) -> None:
    if submission.is_open:
        kind = "pulls" if submission.is_pull else "issues"
        closed = github.send("PATCH", f"/{kind}/{submission.number}", state="closed")
        _skip_own_change(submission, closed)
        if submission.head and closed["head"]["sha"] != submission.head:
            submission.digest = "pushed-to"  # Its author is told that this came too late.
    submission.must_close = submission.is_open = False
