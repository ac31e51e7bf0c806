"""Takes a campaign's submissions in, one at a time, against the current default branch."""

from collections.abc import Callable
from contextlib import AbstractContextManager
from dataclasses import dataclass, field
from datetime import datetime, timedelta

from warledger import pipeline
from warledger.load.entries import Entry, entry_id
from warledger.load.nodes import plain
from warledger.names import hyphenate
from warledger.problems import Mark, Unreadable
from warledger.recorder import confirmation, replies
from warledger.recorder.desk import Desk
from warledger.recorder.github import GitHub
from warledger.recorder.submissions import Submission
from warledger.recorder.thread import Thread
from warledger.recorder.web import WebError
from warledger.replay.parties import parties
from warledger.review import permission
from warledger.review.change import review
from warledger.write import seals
from warledger.write.accepting import entry_in, inadmissible, take_in
from warledger.write.disk import Files, free_name
from warledger.write.recording import with_key
from warledger.write.stripping import stripped

_LONGEST_RUN = timedelta(hours=1)
_IN_LINE = ("roster", "battle", "orders")


@dataclass
class Verdict:
    text: str
    accepted: bool = False
    pending: Entry | None = None
    """The entry, if it is still on its way in and so holds up its players' later ones."""
    asks: bool = False
    """Whether it calls on players, and so starts the days of silence."""


@dataclass
class Intake:
    github: GitHub
    desk: Desk
    now: datetime
    guard: Callable[[int], AbstractContextManager[None]]
    """Keeps one submission's failure from stopping the others."""
    pending: list[tuple[Submission, Entry]] = field(default_factory=list)
    is_complete: bool = True
    """False if a player's submission could not be judged, and so may be a report in time."""

    def take(self, submissions: list[Submission]) -> None:
        """Goes round again after an acceptance, which may have made a refused one legal."""
        threads: dict[int, Thread] = {}
        verdicts: dict[int, Verdict] = {}
        waiting, again = list(submissions), True
        while again:
            self.pending, again = [], False
            for submission in list(waiting):
                number = submission.number
                with self.guard(number):
                    threads[number] = threads.get(number) or Thread(
                        self.github, submission, self.now
                    )
                    verdict = verdicts[number] = self._judge(submission, threads[number])
                    if verdict.pending:
                        self.pending.append((submission, verdict.pending))
                    elif verdict.accepted:
                        again = again or waiting[0] is not submission
                        waiting.remove(submission)
                        threads[number].reply(verdict.text)
                        threads[number].close()
        for submission in waiting:
            if verdict_on := verdicts.get(submission.number):
                with self.guard(submission.number):
                    threads[submission.number].reply(verdict_on.text, verdict_on.asks)
            elif self.desk.is_sound and permission.player_of(
                self.desk.run.campaign, submission.author
            ):
                self.is_complete = False

    def _judge(self, submission: Submission, thread: Thread) -> Verdict:
        desk, run = self.desk, self.desk.result.replay
        for outcome in run.outcomes if run else ():
            if _came_from(outcome.entry, submission):
                return Verdict(replies.accepted(desk.run, outcome), accepted=True)
        if not desk.is_sound:
            return Verdict(replies.HELD)
        try:
            name, entry = self._admit(submission)
            return self._weigh(submission, thread, name, entry)
        except Unreadable as error:
            return Verdict(replies.refused(error.problems))
        except _ByHand:
            return Verdict(replies.BY_HAND)

    def _admit(self, submission: Submission) -> tuple[str, Entry]:
        """Raises Unreadable for what is wrong whatever the state of the campaign."""
        desk, author, campaign = self.desk, submission.author, self.desk.run.campaign
        organises = permission.is_organiser(campaign, author)
        if organises and (submission.by_hand or (submission.is_pull and submission.faults)):
            raise _ByHand
        if not organises and not permission.player_of(campaign, author):
            raise Unreadable(permission.stranger(author, Mark(submission.name or "the submission")))
        there = [*filter(desk.folder.has, submission.photos)]
        changed = submission.by_hand + ([] if submission.repeats else there)
        faults = [permission.needs_an_organiser(file, "change this file") for file in changed]
        if faults := faults + submission.faults:
            raise Unreadable(*faults)
        name = submission.name or "the entry"
        entry = entry_in(desk.run, name, submission.text)
        stem = f"{entry.played.date()}-{hyphenate(entry['title'] or entry.kind)[:40]}".strip("-")
        place = submission.name.rpartition("/")[0] or "log"
        name = free_name(desk.folder, entry_id(submission.name) or stem, place)
        entry = entry_in(desk.run, name, submission.text)
        faults = [
            *permission.refusals(campaign, entry, author),
            *inadmissible(desk.run, entry, self.now),
        ]
        if faults:
            raise Unreadable(*faults)
        return name, entry

    def _weigh(self, submission: Submission, thread: Thread, name: str, entry: Entry) -> Verdict:
        run, author = self.desk.run, submission.author
        awaited = confirmation.awaited(run, entry, author, thread, self.now)
        needs_word = confirmation.witnesses(run, entry, author) is not None
        if ahead := self._ahead_of(entry):
            return Verdict(replies.behind(ahead, awaited), pending=entry, asks=needs_word)
        try:
            text, photos = self._with_photos(submission, name, entry)
        except WebError as error:
            may_pass = not 300 <= error.status < 500
            return Verdict(replies.not_fetched(error), pending=entry if may_pass else None)
        before = pipeline.Result(self.desk.folder.plus(photos), self.desk.result.problems, run)
        rolls = confirmation.is_to_be_rolled(run, entry, author, thread, self.now)
        if not awaited:
            text = with_key(text, "submission", submission.reference)
            taken = take_in(before, name, text, self.now, rolls)
            if taken.files and taken.outcome:
                if entry.data.get("sealed") and (held := self._check_seal(entry)):
                    return held
                self.desk.commit(taken, f"Accept {entry_id(name)} (#{submission.number})", photos)
                return Verdict(replies.accepted(self.desk.run, taken.outcome), accepted=True)
        # This rolls nothing, so what it says gives no dice away.
        found = review(before, {name: text}, None, self.now)
        if any(each.rule != "core.roll-missing" for each in found.errors):
            return Verdict(replies.refused(found.problems))
        if found.errors and not rolls:
            return Verdict(replies.dice_owed(found, awaited), pending=entry, asks=True)
        if not awaited:
            return Verdict(replies.REFUSED_WITH_DICE)
        return Verdict(replies.unconfirmed(found, awaited), pending=entry, asks=True)

    def _ahead_of(self, entry: Entry) -> list[int]:
        campaign = self.desk.run.campaign
        players = {*parties(campaign, entry)} if entry.kind in _IN_LINE else set()
        return [s.number for s, other in self.pending if players & {*parties(campaign, other)}]

    def _check_seal(self, entry: Entry) -> Verdict | None:
        public_key = self.desk.run.campaign.config["public_key"]
        if not public_key:
            return None
        key = seals.key_for(public_key)
        if key is None:
            return Verdict(replies.NO_KEY, pending=entry)
        run = self.desk.run
        orders = seals.legal_orders(run, entry, seals.opened(run, entry, key))
        # No one could confirm a price or a roll inside a seal.
        is_legal = orders and not pipeline.ruleset_of(run).needs_witness(orders)
        return None if is_legal else Verdict(replies.ILLEGAL_SEALED)

    def _with_photos(self, submission: Submission, name: str, entry: Entry) -> tuple[bytes, Files]:
        photos: Files = {}
        for file, sha in submission.photos.items():
            if not self.desk.folder.has(file):
                photos[file] = stripped(self.github.blob(sha), file, shrink=True)[0]
        attached = []
        for number, url in enumerate(() if entry.data.get("sealed") else submission.attachments, 1):
            data, ending = stripped(self.github.attachment(url), f"picture {number}", shrink=True)
            attached.append(f"{hyphenate(entry_id(name))}-{submission.number}-{number}{ending}")
            photos[f"images/{attached[-1]}"] = data
        if attached:
            return with_key(submission.text, "photos", [*plain(entry["photos"]), *attached]), photos
        return submission.text, photos


class _ByHand(Exception):
    """An organiser's change that is more than a new entry."""


def _came_from(entry: Entry, submission: Submission) -> bool:
    """Numbers start again in a repository that a campaign has moved to, so the time counts too."""
    number, _, blob = (entry["submission"] or "").partition(" ")
    if number == f"#{submission.number}" and entry.when > submission.opened - _LONGEST_RUN:
        return True
    return blob in submission.repeats[-1:] and not (submission.name or submission.by_hand)
