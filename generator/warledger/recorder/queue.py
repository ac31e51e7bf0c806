"""Works through one campaign's submissions, oldest first, and carries out each verdict."""

from dataclasses import dataclass, field, replace
from datetime import timedelta
from functools import partial

from warledger.intake import edits
from warledger.intake.accepting import FAIR_DICE, Decision, take_in
from warledger.load.entries import entry_id
from warledger.load.photos import photo_file
from warledger.names import fold
from warledger.problems import problem
from warledger.recorder import replies, thread
from warledger.recorder.campaign import HostedCampaign
from warledger.recorder.consent import involved
from warledger.recorder.inbox import CLOSING_WORDS, Inbox
from warledger.recorder.judging import Judge, Verdict, refusal, unless_early
from warledger.recorder.line import Line, Pending
from warledger.recorder.pictures import Fetcher, add_pictures, for_an_edit, organisers_pictures
from warledger.recorder.states import OPEN, State, Wait
from warledger.recorder.submissions import Picture, Reply, Submission

LONGEST_HOLD = timedelta(days=1)
"""How long a submission that cannot be read holds up those that may depend on it."""


@dataclass
class Queue:
    campaign: HostedCampaign
    inbox: Inbox
    fetch: Fetcher
    may_merge: bool
    line: Line = field(init=False)
    _verdicts: dict[int, Verdict] = field(default_factory=dict)
    _accepted: list[Pending] = field(default_factory=list)
    """Those taken in by this run, which go on replacing their earlier versions."""

    def __post_init__(self) -> None:
        self._now, self._submissions = self.inbox.now, self.inbox.memory.submissions
        self._judge = Judge(self.campaign, self.inbox.memory, self._now)

    def take_in_what_is_ready(self) -> None:
        """After an acceptance, those that were passed over are judged again first."""
        while self._go_through():
            pass

    def settle_the_rest(self) -> None:
        """From here on a refusal stands, so this comes after all that the run takes in."""
        for number, verdict in self._verdicts.items():
            submission = self._submissions[number]
            self.inbox.attempt(submission, partial(self._settle, submission, verdict))

    def _settle(self, submission: Submission, verdict: Verdict) -> None:
        verdict = unless_early(verdict, self.line)
        apply(submission, verdict, self.inbox)

    def _own(self) -> list[Submission]:
        """One that could not be read may be for any campaign."""
        found = (each for _, each in sorted(self._submissions.items()) if each.is_open)
        return [s for s in found if not s.content or s.content.campaign == self.campaign.prefix]

    def _go_through(self) -> bool:
        """Whether one was accepted."""
        self.line, self._verdicts = Line(self.campaign.result, self._now), {}
        readings: dict[int, Pending | Verdict] = {}
        for submission in filter(self._can_be_judged, self._own()):
            self.inbox.attempt(submission, partial(self._read, submission, readings))
        for submission in (each for each in self._own() if each.state != State.ACCEPTED):
            if self._can_be_judged(submission):
                self.inbox.attempt(submission, partial(self._decide, submission, readings))
            if submission.state == State.ACCEPTED:
                return True
            since = submission.failing_since or self._now
            if submission.number in self.inbox.report.failed and self._now < since + LONGEST_HOLD:
                self.line.undelivered.append(submission)
        return False

    def _can_be_judged(self, submission: Submission) -> bool:
        is_read = submission.content and submission.number not in self.inbox.report.failed
        return bool(is_read) and submission.state in OPEN

    def _read(self, submission: Submission, readings: dict[int, Pending | Verdict]) -> None:
        readings[submission.number] = self._judge.read(submission)

    def _decide(self, submission: Submission, readings: dict[int, Pending | Verdict]) -> None:
        verdict = reading = readings[submission.number]
        if isinstance(reading, Pending):
            others = [e for e in readings.values() if isinstance(e, Pending)] + self._accepted
            verdict = self._judge(reading, self.line, others)
            if verdict.state == State.ACCEPTED and self.inbox.read_again(submission):
                verdict = self._judge(reading, self.line, others)
        assert isinstance(verdict, Verdict)
        if verdict.state == State.ACCEPTED:
            is_an_edit = verdict.pending and verdict.pending.entry.kind in edits.KINDS
            verdict = (self._make_edit if is_an_edit else self._accept)(submission, verdict)
        if verdict.state != State.ACCEPTED:
            self._verdicts[submission.number] = verdict
        if verdict.pending and verdict.state in OPEN:
            self.line.pending.append(verdict.pending)

    def _accept(self, submission: Submission, verdict: Verdict) -> Verdict:
        campaign, content, new = self.campaign, submission.content, verdict.pending
        assert content and new
        pictures = self._own_pictures(new) + wanted_pictures(campaign, submission)
        added = add_pictures(self.fetch, campaign.result.folder, new.entry, content.text, pictures)
        before = replace(campaign.result, folder=campaign.result.folder.plus(added.files))
        arrival = replace(new.arrival, data=added.data)
        decision = take_in(before, arrival, FAIR_DICE if verdict.rolls else None)
        if decision.errors:
            message = "This breaks a rule once its dice are rolled"
            hint = "Ask an organiser to take it in with `warledger accept`, which says why."
            return refusal([problem(decision.errors[0].rule, message, hint, new.entry)])
        text = replies.accepted(decision.run, decision.outcome, added.notes)
        merged = self._head_to_merge(submission)
        subject = f"Accept {entry_id(decision.name)} (#{submission.number})"
        campaign.commit(decision, subject, added.files, merged)
        for other in (each for each in self._submissions.values() if each.state not in OPEN):
            if (
                fold(other.author) == fold(submission.author)
                and other.subject
                and submission.subject
            ):
                other.is_answered |= other.subject.is_like(submission.subject)
        self._note_accepted(new, decision, text)
        submission.is_merged = bool(merged)
        submission.attached, submission.pictures_done = pictures, added.done
        campaign.push(decision.outcome)
        return Verdict(State.ACCEPTED)

    def _make_edit(self, submission: Submission, verdict: Verdict) -> Verdict:
        campaign, before, new = self.campaign, self.campaign.run, verdict.pending
        assert new
        picture, notes = None, list[str]()
        if edits.wants_a_picture(new.entry):
            picture, added = for_an_edit(self.fetch, organisers_pictures(before, submission)[-1])
            notes = added.notes
            if picture is None:
                return Verdict(State.WAITING, replies.no_picture(submission, notes), Wait.PICTURE)
        elif submission.attached:
            notes = ["The pictures that are attached here are not used."]
        decision = take_in(campaign.result, replace(new.arrival, picture=picture), FAIR_DICE)
        if decision.errors:
            return refusal(decision.problems)
        verb = "Correct" if new.entry.kind == "correction" else "Change"
        campaign.commit(decision, f"{verb} {entry_id(decision.name)} (#{submission.number})", {})
        self._note_accepted(new, decision, replies.edited(before, decision, notes))
        campaign.push()
        return Verdict(State.ACCEPTED)

    def _note_accepted(self, new: Pending, decision: Decision, text: str) -> None:
        submission = new.submission
        apply(submission, Verdict(State.ACCEPTED, text), self.inbox)
        submission.entry, submission.accepted_digest = entry_id(decision.name), submission.digest
        submission.must_close = True
        self._accepted.append(new)

    def _own_pictures(self, new: Pending) -> list[Picture]:
        """A branch that is used again still has the pictures that it brought before."""
        content = new.submission.content
        assert content
        done = {source for each in self._submissions.values() for source in each.pictures_done}
        named = {fold(photo_file(each["file"])) for each in new.entry["photos"]}
        return [e for e in content.pictures if e.source not in done or fold(e.name) in named]

    def _head_to_merge(self, submission: Submission) -> str:
        """Words such as `closes #5` in a merged pull request would close another's submission."""
        content = submission.content
        assert content
        if not (self.may_merge and submission.is_pull) or content.pictures:
            return ""
        path = self.campaign.prefix + content.name
        messages = self.campaign.clone.messages_if_clean(submission.number, submission.head, path)
        is_harmless = messages is not None and not CLOSING_WORDS.search(messages)
        return submission.head if is_harmless and not submission.closes_issues else ""


def wanted_pictures(campaign: HostedCampaign, submission: Submission) -> list[Picture]:
    logins = involved(campaign.run, submission)
    new = (each for each in submission.attached if each.source not in submission.pictures_done)
    return [each for each in new if fold(each.login) in logins]


def apply(submission: Submission, verdict: Verdict, inbox: Inbox) -> None:
    submission.move(verdict.state, inbox.now, verdict.waits_for)
    parts = (verdict.state, verdict.waits_for, *verdict.asks_for, *verdict.calls)
    submission.reply = Reply(
        ", ".join(filter(None, dict.fromkeys(parts))), verdict.text, verdict.asks_for
    )
    submission.failing_since = None
    if thread.is_posted(submission):
        submission.reply = None
