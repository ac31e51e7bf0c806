"""An issue or pull request that holds an entry, and all that the recorder knows of it."""

import hashlib
from dataclasses import dataclass, field
from datetime import datetime

from warledger.problems import Mark, Problem, problem
from warledger.recorder.comments import Remark
from warledger.recorder.states import NEXT, State, Wait


@dataclass(frozen=True)
class Picture:
    source: str
    """An attachment's address, or the id of a pull request's blob."""
    login: str
    name: str = ""
    """Its file in a pull request."""


@dataclass
class Content:
    """What its author sent."""

    campaign: str | None = None
    """The path of the campaign's folder in the repository."""
    name: str = ""
    """The entry's file. An issue leaves the naming to the recorder."""
    text: bytes = b""
    faults: list[Problem] = field(default_factory=list)
    other_files: list[str] = field(default_factory=list)
    """Those of a pull request that the recorder does not take."""
    pictures: list[Picture] = field(default_factory=list)
    blob: str = ""
    """The start of the id of a pull request's entry."""

    @property
    def digest(self) -> str:
        """Pictures are left out, since they change nothing that a player confirms."""
        rest = repr((self.campaign, self.name, self.other_files, [f.message for f in self.faults]))
        return hashlib.sha256(self.text + rest.encode()).hexdigest()[:24]

    def refuse(self, message: str, hint: str, file: str = "") -> None:
        self.faults.append(problem("core.syntax", message, hint, Mark(file or "the submission")))


@dataclass
class Reply:
    topic: str
    """A new topic gets a new comment, since an edited one notifies nobody."""
    text: str
    asks_for: tuple[Wait, ...] = ()


@dataclass
class Posted:
    topic: str
    text_hash: str
    comment: int


@dataclass(frozen=True)
class Subject:
    """Enough of an entry to tell whether another submission reports the same thing."""

    campaign: str
    kind: str
    players: tuple[str, ...]
    day: str
    identities: tuple[str, ...]
    """Its draft's id, and a hash of its values."""

    def is_like(self, other: "Subject") -> bool:
        return (self.campaign, self.kind, self.players) == (
            other.campaign,
            other.kind,
            other.players,
        )

    def is_the_same(self, other: "Subject") -> bool:
        return self.is_like(other) and bool({*self.identities} & {*other.identities})


@dataclass
class Submission:
    number: int
    is_pull: bool
    author: str
    opened: datetime
    is_open: bool = True

    content: Content | None = None
    """None if it holds no entry, or is closed and done with."""
    digest: str = ""
    head: str = ""
    is_hesitant: bool = False
    """Whether the words around the entry leave doubt that it is to be filed."""
    closes_issues: bool = False
    subject: Subject | None = None
    former_subjects: list[Subject] = field(default_factory=list)
    is_answered: bool = False
    """Whether its author has had another of its kind and players accepted since."""
    seen: datetime | None = None
    """From when the content is known to have been as it is. Consent counts from then."""
    written: datetime | None = None
    """The latest that the content can have been written."""

    state: State = State.RECEIVED
    waits_for: Wait | None = None
    judged: datetime | None = None
    """When it was refused or accepted, or began to wait."""
    entry: str = ""
    """Its id in the log."""
    accepted_digest: str = ""
    failing_since: datetime | None = None

    last_read: tuple[datetime, int] | None = None
    """GitHub's time of its last change, and its count of comments, when they were last read."""
    remarks: list[Remark] = field(default_factory=list)
    attached: list[Picture] = field(default_factory=list)
    pictures_done: list[str] = field(default_factory=list)
    fetching_since: datetime | None = None

    reply: Reply | None = None
    """What is still to be said on it."""
    posted: Posted | None = None
    asked: dict[Wait, datetime] = field(default_factory=dict)
    must_close: bool = False
    is_merged: bool = False
    followed_up: list[str] = field(default_factory=list)
    """The topics that it has been answered on since its acceptance."""

    @property
    def reference(self) -> str:
        return f"#{self.number} {self.content.blob if self.content else ''}".strip()

    def move(self, state: State, now: datetime, waits_for: Wait | None = None) -> None:
        if state not in NEXT[self.state]:
            raise ValueError(f"a submission that is {self.state} cannot become {state}")
        if state != self.state:
            self.judged = now
        self.state, self.waits_for = state, waits_for
        if state in (State.RECEIVED, State.WITHDRAWN):
            self.asked, self.reply, self.posted, self.failing_since = {}, None, None, None

    def has_new_content(self, now: datetime, written: datetime) -> None:
        """Consent is to one content, so everyone is asked again."""
        self.seen, self.written = max(now, written), written
        if self.state != State.ACCEPTED:
            self.move(State.RECEIVED, now)
