"""Takes a campaign's submissions in, one at a time, against the current default branch."""

from dataclasses import dataclass, field
from datetime import datetime

from warledger import pipeline
from warledger.load.entries import Entry, entry_id
from warledger.load.nodes import plain
from warledger.names import hyphenate
from warledger.problems import Mark, Problem, Unreadable, problem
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

_IN_LINE = ("roster", "battle", "orders")


@dataclass
class Verdict:
    text: str
    accepted: bool = False
    pending: Entry | None = None
    """The entry, if it is still on its way in and so holds up its players' later ones."""


@dataclass
class Intake:
    github: GitHub
    desk: Desk
    now: datetime
    pending: list[tuple[Submission, Entry]] = field(default_factory=list)

    def take(self, submissions: list[Submission]) -> None:
        """Goes round again after an acceptance, which may have made a refused one legal."""
        threads = {each.number: Thread(self.github, each, self.now) for each in submissions}
        verdicts: dict[int, Verdict] = {}
        waiting, again = list(submissions), True
        while again:
            self.pending, again = [], False
            for submission in list(waiting):
                thread = threads[submission.number]
                verdict = verdicts[submission.number] = self._judge(submission, thread)
                if verdict.pending:
                    self.pending.append((submission, verdict.pending))
                elif verdict.accepted:
                    thread.reply(verdict.text)
                    thread.close()
                    again = again or waiting[0] is not submission
                    waiting.remove(submission)
        for submission in waiting:
            threads[submission.number].reply(verdicts[submission.number].text)

    def _judge(self, submission: Submission, thread: Thread) -> Verdict:
        desk, run = self.desk, self.desk.result.replay
        for outcome in run.outcomes if run else ():
            if outcome.entry["submission"] == _reference(submission):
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
        changed = [*submission.by_hand, *filter(desk.folder.has, submission.photos)]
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
        if ahead := self._ahead_of(entry):
            return Verdict(replies.behind(ahead, awaited), pending=entry)
        text, photos = self._with_photos(submission, name, entry)
        before = pipeline.Result(self.desk.folder.plus(photos), self.desk.result.problems, run)
        rolls = run.campaign.config["dice"] == "recorder" or entry.kind == "advance"
        rolls = rolls or confirmation.asked_to_roll(run, entry, author, thread)
        if not awaited:
            text = with_key(text, "submission", _reference(submission))
            taken = take_in(before, name, text, self.now, rolls)
            if taken.files and taken.outcome:
                if entry.data.get("sealed") and (held := self._check_seal(entry)):
                    return held
                self.desk.commit(taken, f"Accept {entry_id(name)} (#{submission.number})", photos)
                return Verdict(replies.accepted(self.desk.run, taken.outcome), accepted=True)
            if rolls and taken.outcome and taken.outcome.dice.rolled():
                return Verdict(replies.refused(taken.problems))
        found = review(before, {name: text}, None, self.now)
        if any(each.rule != "core.roll-missing" for each in found.errors):
            return Verdict(replies.refused(found.problems))
        if found.errors and not rolls:
            return Verdict(replies.dice_owed(found), pending=entry)
        return Verdict(replies.unconfirmed(found, awaited), pending=entry)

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
        return (
            None if seals.is_legal(self.desk.run, entry, key) else Verdict(replies.ILLEGAL_SEALED)
        )

    def _with_photos(self, submission: Submission, name: str, entry: Entry) -> tuple[bytes, Files]:
        photos: Files = {}
        for file, sha in submission.photos.items():
            photos[file] = stripped(self.github.blob(sha), file, shrink=True)[0]
        attached = []
        for number, url in enumerate(() if entry.data.get("sealed") else submission.attachments, 1):
            label = f"attachment {number}"
            try:
                data, ending = stripped(self.github.attachment(url), label, shrink=True)
            except WebError as error:
                raise Unreadable(_not_fetched(label, error)) from None
            attached.append(f"{hyphenate(entry_id(name))}-{submission.number}-{number}{ending}")
            photos[f"images/{attached[-1]}"] = data
        if attached:
            return with_key(submission.text, "photos", [*plain(entry["photos"]), *attached]), photos
        return submission.text, photos


class _ByHand(Exception):
    """An organiser's change that is more than a new entry."""


def _reference(submission: Submission) -> str:
    return f"#{submission.number}"


def _not_fetched(label: str, error: WebError) -> Problem:
    hint = "It will be tried again. To go on without it, edit it out of the description."
    return problem("core.photo", f"This picture could not be fetched: {error}", hint, Mark(label))
