"""Seeded club nights on real git: whatever people and GitHub do, each submission counts once.

The test keeps its own account of who sent and said what, and holds the log to it after every run.
"""

from dataclasses import dataclass, field
from datetime import datetime, timedelta
from random import Random

import pytest

from club import LOGINS
from stand_in import BOT
from support import BEN, run
from warledger.recorder.web import Web
from warledger.review.git import Git

PLAYERS = {"ana": "Moll", "ben": "Fuse", "cal": "Fuse"}
SILENCE, HOLD = timedelta(days=3), timedelta(days=1)
STEPS = {
    "send": 7,
    "resend": 2,
    "edit": 3,
    "close": 1,
    "reopen": 1,
    "confirm": 4,
    "object": 2,
    "delete_a_comment": 1,
    "push_by_hand": 1,
    "wait": 3,
    "run": 7,
    "run_and_be_killed": 3,
    "run_with_failing_requests": 2,
}


class Killed(BaseException):
    """Nothing in the recorder catches it, and its scratch clone goes as it would in a kill."""


@dataclass(eq=False)
class Intent:
    """One thing that a player means to file, however often they send it."""

    name: str
    player: str
    opponent: str | None
    has_id: bool
    version: int = 1
    copies: list["Copy"] = field(default_factory=list)

    @property
    def text(self):
        minute = int(self.name[1:])
        head = (
            f"date: 2026-02-01 {minute // 60}:{minute % 60:02}\ntitle: {self.name} {self.version}\n"
        )
        head += f"draft_id: {self.name}\n" * self.has_id
        if self.opponent is None:
            hire = f"{{hire: {self.name} {self.version}, trade: Digger}}"
            return f"kind: orders\n{head}player: {self.player}\ndo: [{hire}]\n"
        sides = (self.player, self.opponent)
        units = {side: f"{{{PLAYERS[side]}: {{kills: {self.version}}}}}" for side in sides}
        return (
            f"kind: battle\n{head}rematch: true\nsides:\n"
            + "".join(f"  {side}: {{units: {units[side]}}}\n" for side in sides)
            + "rolls:\n"
            + "".join(f"  {side}: {{income: 3}}\n" for side in sides)
        )


@dataclass(eq=False)
class Copy:
    intent: Intent
    number: int
    is_pull: bool
    version: int
    since: datetime
    confirmed: dict | None = None
    objected_to: bool = False
    was_ever_held_back: bool = False
    """Disputed, closed, replaced or undelivered for a day, so that later ones may pass it."""


class ClubNight:
    def __init__(self, club, time, seed, monkeypatch):
        self.club, self.github, self.time, self.monkeypatch = club, club.github, time, monkeypatch
        self.random, self.intents, self.by_hand, self.log = Random(seed), [], [], []
        self.failing_since = None

    def is_open(self, copy):
        return self.github.items[copy.number]["state"] == "open"

    def copies(self, wanted=lambda copy: True):
        return [copy for intent in self.intents for copy in intent.copies if wanted(copy)]

    def is_in(self, intent):
        return any(title.split()[0] == intent.name for title in self.log)

    def pick(self, wanted):
        found = self.copies(lambda copy: not self.is_in(copy.intent) and wanted(copy))
        return self.random.choice(found) if found else None

    def deliver(self, intent, is_pull, number=None):
        login = f"{intent.player}-gh"
        if is_pull:
            return self.club.pull_request(
                login, {f"log/{intent.name}.yaml": intent.text}, None, number
            )
        if number:
            return self.club.edit(number, intent.text)
        return self.club.issue(login, intent.text)

    def send(self, intent=None):
        if intent is None:
            player, other = self.random.sample([*PLAYERS], 2)
            opponent = self.random.choice([other, None])
            intent = Intent(f"e{len(self.intents)}", player, opponent, self.random.random() < 0.7)
            self.intents.append(intent)
        is_pull = self.random.random() < 0.3
        number = self.deliver(intent, is_pull)
        intent.copies.append(Copy(intent, number, is_pull, intent.version, self.time.now))
        for copy in intent.copies if len(intent.copies) > 1 else ():
            copy.was_ever_held_back = True

    def resend(self):
        if self.intents:
            self.send(self.random.choice(self.intents))

    def edit(self):
        if copy := self.pick(lambda copy: self.is_open(copy) and copy.intent.has_id):
            copy.intent.version += 1
            self.deliver(copy.intent, copy.is_pull, copy.number)
            copy.version, copy.since, copy.confirmed = copy.intent.version, self.time.now, None

    def close(self):
        if copy := self.pick(self.is_open):
            self.github.change(copy.number, state="closed")
            copy.was_ever_held_back = True

    def reopen(self):
        if copy := self.pick(lambda copy: not self.is_open(copy)):
            self.github.change(copy.number, state="open")

    def open_battle(self):
        return self.pick(lambda copy: copy.intent.opponent and self.is_open(copy))

    def confirm(self):
        if copy := self.open_battle():
            copy.confirmed = self.github.say(copy.number, f"{copy.intent.opponent}-gh", "/confirm")
            copy.objected_to = False
            # It also answers what they said against another copy of this report.
            for other in copy.intent.copies:
                other.objected_to = False

    def object(self):
        if copy := self.open_battle():
            words = self.random.choice(["/dispute", "I say `/dispute`", "No, Fuse got away"])
            self.github.say(copy.number, f"{copy.intent.opponent}-gh", words)
            copy.objected_to, copy.confirmed = True, None
            # Later reports of the same players on the same day may be that one again.
            for other in self.copies():
                other.was_ever_held_back |= other.intent.opponent is not None

    def delete_a_comment(self):
        if self.github.comments:
            number, comment = self.random.choice(self.github.comments)
            for copy in self.copies(lambda copy: copy.confirmed is comment):
                copy.confirmed, copy.was_ever_held_back = None, True
            if comment["user"]["login"] != BOT:
                self.github.delete(comment)
                self.run(
                    {"action": "deleted", "issue": self.github.items[number], "comment": comment}
                )

    def push_by_hand(self):
        self.by_hand.append(name := f"h{len(self.by_hand)}")
        text = f"kind: ruling\ndate: 2026-01-02\ntitle: {name} 1\nreason: A prize.\n"
        do = f"do: [{{adjust: ana, credits: {len(self.by_hand)}}}]\n"
        self.club.push({f"log/{name}.yaml": text + do})

    def wait(self):
        self.time.advance(hours=self.random.choice([1, 30, 80]))

    def run(self, event=None, status=0):
        were_open = self.copies(self.is_open)
        try:
            self.club.record(status, event)
        except Killed:
            self.github.notice_merges()
        self.github.troubles = []
        if status == 0:
            self.failing_since = None
        self.check(were_open)

    def run_and_be_killed(self):
        """Just before or just after one of its requests or pushes."""
        steps_left = self.random.randrange(6, 44)

        def dying(original):
            def call(*arguments, **named):
                nonlocal steps_left
                counts = isinstance(arguments[0], Web) or "push" in arguments
                if counts and (steps_left := steps_left - 2) == -1:
                    raise Killed
                result = original(*arguments, **named)
                if counts and steps_left == -2:
                    raise Killed
                return result

            return call

        with self.monkeypatch.context() as patch:
            patch.setattr(Web, "call", dying(Web.call))
            patch.setattr(Git, "raw", dying(Git.raw))
            self.run(status=None)

    def run_with_failing_requests(self):
        part = self.random.choice(["/comments", "/files", "/events", "/pulls", "/issues/"])
        self.github.troubles = [(lambda _, path: part in path, 502, b"")] * self.random.randint(
            1, 9
        )
        self.failing_since = self.failing_since or self.time.now
        for copy in self.copies() if self.time.now - self.failing_since >= HOLD else ():
            copy.was_ever_held_back = True
        self.run(status=None)

    def check(self, were_open):
        result = run(self.club.main())
        assert not result.errors
        entries = [e for e in result.replay.source.entries[3:] if e["accepted"]]
        titles = [entry["title"] for entry in entries]
        assert titles[: len(self.log)] == self.log, "the past was changed"
        assert len({title.split()[0] for title in titles}) == len(titles), "something was doubled"
        for entry in entries[len(self.log) :]:
            if entry["submission"]:
                number = int(entry["submission"].split()[0][1:])
                [copy] = self.copies(lambda copy, number=number: copy.number == number)
                assert copy in were_open, "a withdrawn one was taken in"
                assert entry["title"] == f"{copy.intent.name} {copy.version}", "not what was sent"
                self.check_order(copy, were_open)
                if copy.intent.opponent:
                    self.check_consent(copy)
            self.log.append(entry["title"])

    def check_order(self, copy, were_open):
        for other in were_open:
            is_earlier = other.intent.player == copy.intent.player and other.number < copy.number
            if is_earlier and other.intent is not copy.intent and not self.is_in(other.intent):
                assert other.was_ever_held_back or self.is_behind_one_held_back(other), "reordered"

    def is_behind_one_held_back(self, copy):
        return any(
            other.number < copy.number and other.was_ever_held_back and not self.is_in(other.intent)
            for other in self.copies()
        )

    def check_consent(self, copy):
        assert not any(each.objected_to for each in copy.intent.copies), "an objection stood"
        asked = [
            when
            for number, when, body in self.github.notifications
            if number == copy.number and f"@{copy.intent.opponent}-gh: reply" in body.lower()
        ]
        # The recorder counts from the start of the run that asked.
        silences = (
            self.time.now + timedelta(minutes=5) - each for each in asked if each > copy.since
        )
        assert copy.confirmed or any(each >= SILENCE for each in silences), "no one agreed to it"

    def finish(self):
        """Everyone does what they are asked to, and then nothing may be missing."""
        for _ in range(3):
            self.run()
            for copy in self.copies(lambda c: self.is_open(c) and not self.is_in(c.intent)):
                if "## Not accepted" in self.github.reply_to(copy.number):
                    assert "core.duplicate" in self.github.reply_to(copy.number)
                    self.github.say(copy.number, f"{copy.intent.player}-gh", "/retry")
                elif copy.intent.opponent:
                    login = f"{copy.intent.opponent}-gh"
                    copy.confirmed = self.github.say(copy.number, login, "/confirm")
                    for other in copy.intent.copies:
                        other.objected_to = False
        self.run()
        for intent in self.intents:
            assert self.is_in(intent) or not any(map(self.is_open, intent.copies)), "it was lost"
            answers = [self.club.is_accepted(copy.number) for copy in intent.copies]
            assert sum(answers) == self.is_in(intent)
        assert [title.split()[0] for title in self.log if title[0] == "h"] == self.by_hand


@pytest.mark.parametrize("seed", range(6))
def test_nothing_is_doubled_lost_reordered_or_taken_in_without_consent(
    club, time, monkeypatch, no_waiting, seed
):
    club.builds_the_site = club.github.checks_replies = False
    rules = "rules: {starting_credits: 5000, crew_size: 99}\n"
    club.found({"campaign.yaml": LOGINS + rules, "log/cal.yaml": BEN.replace("ben", "cal")})
    night = ClubNight(club, time, seed, monkeypatch)
    for step in night.random.choices([*STEPS], [*STEPS.values()], k=60):
        getattr(night, step)()
    night.finish()
    assert len(night.log) > 4
