"""Which state a submission is in, given the campaign and those ahead of it."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from datetime import datetime, timedelta
from typing import Any

from warledger.intake import accepting, edits, permission, repeats
from warledger.intake.accepting import Arrival, Decision, is_always_rolled, take_in
from warledger.intake.admission import has_a_final_action
from warledger.kit.sealing import author as author_of
from warledger.load.entries import Entry
from warledger.names import fold
from warledger.pipeline import ruleset_of
from warledger.problems import Mark, Problem, Unreadable, problem
from warledger.recorder import replies
from warledger.recorder.campaign import HostedCampaign
from warledger.recorder.consent import Consent, consent_to, end_of_silence, silence_has_ended
from warledger.recorder.line import Line, Pending
from warledger.recorder.memory import Memory
from warledger.recorder.phases import was_reopened
from warledger.recorder.pictures import organisers_pictures, without_absent_pictures
from warledger.recorder.states import State, Wait
from warledger.recorder.submissions import Submission
from warledger.replay.dice import MISSING
from warledger.replay.parties import authors, parties
from warledger.replay.replay import Replay
from warledger.write import seals
from warledger.write.clock import CLOCKS_DIFFER_BY

_TO_SAY_IT_IS_MEANT = timedelta(days=7)


@dataclass
class Verdict:
    state: State
    text: str = ""
    waits_for: Wait | None = None
    asks_for: tuple[Wait, ...] = ()
    calls: tuple[str, ...] = ()
    """Those whom the reply must reach, so that a change among them brings a new comment."""
    pending: Pending | None = None
    """Its place in the line. A refused one has it if it may only be early."""
    problems: tuple[Problem, ...] = ()
    rolls: bool = False


def refusal(problems: list[Problem], perhaps_early: Pending | None = None) -> Verdict:
    text = replies.refused(problems)
    return Verdict(State.REFUSED, text, pending=perhaps_early, problems=(*problems,))


def unless_early(verdict: Verdict, line: Line) -> Verdict:
    """A refusal, or a wait if what is on its way in may make the entry legal."""
    pending = verdict.pending
    if not (verdict.state == State.REFUSED and pending and (awaited := line.awaited_by(pending))):
        return verdict
    pending.is_stalled = any(each.is_stalled for each in awaited)
    text = replies.early((each.submission for each in awaited), verdict.problems)
    return Verdict(State.WAITING, text, Wait.EARLIER, pending=pending)


@dataclass
class Judge:
    campaign: HostedCampaign
    memory: Memory
    now: datetime

    @property
    def run(self) -> Replay:
        return self.campaign.run

    def read(self, submission: Submission) -> Pending | Verdict:
        """Its entry, or the verdict on one that is not to be filed whatever the state of play."""
        content, author = submission.content, submission.author
        assert content
        if self.campaign.is_broken:
            return Verdict(State.WAITING, replies.MENDING, Wait.MENDING)
        organises = permission.is_organiser(self.run.campaign, author)
        if organises and submission.is_pull and (content.other_files or content.faults):
            return Verdict(State.WAITING, replies.MERGE, Wait.MERGE)
        if not permission.is_member(self.run.campaign, author):
            return refusal([permission.stranger(author, Mark(content.name or "the submission"))])
        others = [permission.needs_an_organiser(f, "change this file") for f in content.other_files]
        if others or content.faults:
            return refusal(others + content.faults)
        arrival = Arrival(content.text, self.now, content.name, author, submission.reference)
        try:
            entry = accepting.read(self.run, arrival)
        except Unreadable as error:
            return refusal(error.problems)
        day = self.now.astimezone(self.run.source.zone).date()
        if forbidden := [*permission.refusals(self.run.campaign, entry, author, day)]:
            return refusal(forbidden)
        if entry.kind in edits.KINDS and submission.is_pull:
            return refusal([edits.misplaced(entry)])
        data = without_absent_pictures(self.campaign.result.folder, entry, content.text)
        return Pending(submission, replace(arrival, data=data), entry)

    def __call__(self, new: Pending, line: Line, others: list[Pending]) -> Verdict:
        """`others` are all that are open, before it and after it."""
        run, submission, entry = self.run, new.submission, new.entry
        if problems := [*self._sent_twice(new, others), *self._sealed_after_a_reveal(new)]:
            return refusal(problems)
        if entry.kind in edits.KINDS:
            return self._of_an_edit(new)
        if problems := accepting.refusals(run, entry, new.arrival):
            return unless_early(refusal(problems, new), line)
        consent = consent_to(run, entry, submission, self.memory.submissions.values(), self.now)
        request = self._request(new, consent)
        if undelivered := line.undelivered_before(submission):
            return Verdict(State.WAITING, replies.behind(undelivered), Wait.EARLIER, pending=new)
        if ahead := line.ahead_of(new):
            new.is_stalled |= all(each.is_stalled for each in ahead)
            text = replies.behind((each.submission for each in ahead), request.text)
            return replace(request, text=text, waits_for=Wait.EARLIER, pending=new)
        is_encrypted = entry.data.get("sealed") and run.campaign.config["public_key"]
        if is_encrypted and seals.key_of(run) is None:
            return Verdict(State.WAITING, replies.no_key(run), Wait.KEY, pending=new)
        # This rolls nothing, so what it shows gives no dice away.
        trial = take_in(self.campaign.result, new.arrival, None)
        if any(each.rule != MISSING for each in trial.errors):
            return unless_early(refusal(public_problems(trial, entry), new), line)
        return self._of_a_legal_entry(new, trial, consent, request)

    def _of_an_edit(self, new: Pending) -> Verdict:
        """It has no place in the line. Whether it can be made is found when it is taken in."""
        submission, others = new.submission, self.memory.submissions.values()
        for twin in (each for each in others if each.accepted_digest == submission.digest):
            message = f"This was accepted already, as submission {twin.number}"
            return refusal([problem(repeats.RULE, message, "Nothing has changed.", new.entry)])
        consent = consent_to(self.run, new.entry, submission, others, self.now)
        if (request := self._request(new, consent)).text:
            return request
        if submission.is_hesitant and not consent.is_meant:
            return self._ask_its_author(submission, None, is_final=False)
        if edits.wants_a_picture(new.entry) and not organisers_pictures(self.run, submission):
            return Verdict(State.WAITING, replies.no_picture(submission), Wait.PICTURE)
        return Verdict(State.ACCEPTED, pending=new, rolls=True)

    def _of_a_legal_entry(
        self, new: Pending, trial: Decision, consent: Consent, request: Verdict
    ) -> Verdict:
        run, submission = self.run, new.submission
        is_final = _is_final(run, new.entry, trial)
        if (is_final or submission.is_hesitant) and not consent.is_meant:
            return self._ask_its_author(submission, trial, is_final)
        rolls = (
            is_always_rolled(run, new.entry)
            or consent.roll_requested
            or silence_has_ended(run, submission, Wait.DICE, self.now)
        )
        new.owes_dice = bool(trial.errors)
        if new.owes_dice and not rolls and not new.is_stalled:
            asks = f"{replies.dice_request(submission)}\n\n{request.text}".strip()
            text = replies.waiting("Dice are missing", asks, trial)
            asks_for = (*request.asks_for, Wait.DICE)
            return replace(request, text=text, waits_for=Wait.DICE, asks_for=asks_for, pending=new)
        if request.text:
            is_disputed = request.state == State.DISPUTED
            title = "Disputed" if is_disputed else "Legal, and waiting to be confirmed"
            return replace(request, text=replies.waiting(title, request.text, trial), pending=new)
        return Verdict(State.ACCEPTED, pending=new, rolls=rolls)

    def _request(self, new: Pending, consent: Consent) -> Verdict:
        """Whose word it lacks. The text is empty if it lacks none."""
        run, submission = self.run, new.submission
        new.is_stalled = bool(consent.disputing or consent.unclear)
        if consent.disputing:
            return Verdict(
                State.DISPUTED, replies.dispute(run, consent), calls=(*consent.disputing,)
            )
        if consent.unclear:
            text = replies.which_is_meant(consent)
            return Verdict(State.WAITING, text, Wait.ANSWER, calls=(*consent.unclear,))
        by_silence = silence_has_ended(run, submission, Wait.CONFIRMATION, self.now)
        if consent.to_ask is None or consent.is_confirmed or by_silence:
            return Verdict(State.WAITING)
        end = end_of_silence(run, submission, Wait.CONFIRMATION, self.now)
        text = replies.question(run, consent, end)
        calls = ("again",) if consent.has_stale_confirmation else ()
        return Verdict(State.WAITING, text, Wait.CONFIRMATION, (Wait.CONFIRMATION,), calls)

    def _ask_its_author(
        self, submission: Submission, trial: Decision | None, is_final: bool
    ) -> Verdict:
        """It has no place in the line, since it may never be meant."""
        if self.now >= submission.asked.get(Wait.AUTHOR, self.now) + _TO_SAY_IT_IS_MEANT:
            message = "Its author did not confirm within a week that this is to be filed"
            at = Mark(trial.name if trial else "the submission")
            return refusal([problem(permission.RULE, message, "Nothing has changed.", at)])
        text = replies.waiting("Is this meant?", replies.is_it_meant(submission, is_final), trial)
        return Verdict(State.WAITING, text, Wait.AUTHOR, asks_for=(Wait.AUTHOR,))

    def _sent_twice(self, new: Pending, others: list[Pending]) -> Iterator[Problem]:
        """Of an author's copies, the first that has their latest wording stands."""
        own = [e for e in others if fold(e.submission.author) == fold(new.submission.author)]

        def precedence(copy: Pending) -> tuple[bool, datetime, int]:
            alike = (each.submission for each in own if each.arrival.data == copy.arrival.data)
            written = max(each.written or each.opened for each in alike)
            return not copy.submission.is_hesitant, written, -copy.submission.number

        copies = [each for each in own if each is not new and self._are_copies(new, each)]
        standing = max([new, *copies], key=precedence) if copies else new
        number = standing.submission.number
        if standing is not new and standing.arrival.data == new.arrival.data:
            hint = repeats.how_to_mean_it(new.entry, new.submission.number)
            yield problem(
                repeats.RULE, f"This was also sent as submission {number}", hint, new.entry
            )
        elif standing is not new:
            message = f"Submission {number} is a later version of this, and takes its place"
            hint = "Close this one, or if both are meant, give each a `draft_id` of its own."
            yield problem(repeats.RULE, message, hint, new.entry)

    def _are_copies(self, one: Pending, other: Pending) -> bool:
        first, second = sorted((one, other), key=lambda each: each.submission.number)
        if repeats.is_repeat(self.run.campaign, second.entry, first.entry, same_name=False):
            return True
        # Two open pull requests for one file are one entry, even if the slip was in its date.
        same_name = first.arrival.name and first.arrival.name == second.arrival.name
        subjects = first.submission.subject, second.submission.subject
        is_alike = subjects[0] and subjects[1] and subjects[0].is_like(subjects[1])
        return bool(same_name and is_alike) and not second.entry["draft_id"]

    def _sealed_after_a_reveal(self, new: Pending) -> Iterator[Problem]:
        """A reveal has been seen once it is posted, whether or not it has been accepted."""
        written, entry = new.submission.written, new.entry
        if not (entry.data.get("sealed") and written):
            return
        campaign: Any = self.run.campaign
        sealed = [each for each in campaign.filed.values() if each["sealed"]]
        filed = [each for each in sealed if author_of(each) != author_of(entry)]
        turns = ruleset_of(self.run).turns
        awaited = turns.awaited(campaign) if turns else []
        own = sealed != filed and not {*awaited} & {*authors(campaign, entry)}
        is_exposed = any(self._was_posted(each, written) for each in filed)
        # An advance that was undone has shown everyone's orders. An organiser may allow new ones.
        organises = permission.is_organiser(campaign, new.submission.author)
        is_exposed |= bool(filed) and was_reopened(self.campaign) and not organises
        # A player who reveals too early must not be able to shut out one who has yet to seal.
        had_their_chance = own or (campaign.deadline and written >= campaign.deadline)
        if had_their_chance and is_exposed:
            message = "A rival's orders for this turn were revealed before these were sent"
            yield problem("core.sealed", message, "Wait for the next turn.", entry.at("sealed"))

    def _was_posted(self, sealed: Entry, before: datetime) -> bool:
        campaign = self.run.campaign
        logins = {fold(player.github) for player in parties(campaign, sealed)}
        return any(
            (fold(each.login) in logins or permission.is_organiser(campaign, each.login))
            and each.turn == sealed["turn"]
            and each.noticed + CLOCKS_DIFFER_BY >= sealed.when
            and each.posted <= before
            for each in self.memory.reveals.values()
        )


def _is_final(run: Replay, entry: Entry, trial: Decision) -> bool:
    """Whether orders end the campaign, or have an action that their ruleset marks as final."""
    is_orders = entry.kind == "orders"
    return is_orders and (trial.run.campaign.finished or has_a_final_action(run, entry))


def public_problems(decision: Decision, entry: Entry) -> list[Problem]:
    """What is wrong with an advance may quote the sealed orders that it opened."""
    if entry.kind != "advance" or b"revealed:" not in decision.data:
        return decision.problems
    hint = "`warledger advance` says why. It is not said here, so as to give no orders away."
    return [problem("core.turn", "This phase cannot be closed", hint, entry)]
