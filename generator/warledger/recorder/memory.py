"""What the recorder remembers between runs. It is one file on a branch of its own."""

from dataclasses import dataclass, field
from datetime import date, datetime

import msgspec

from warledger.recorder.submissions import Submission

BRANCH = "warledger-recorder"
FILE = "memory.json"


class DamagedMemory(Exception):
    pass


@dataclass
class Reveal:
    """Sealed orders that someone has posted in the clear."""

    login: str
    turn: int
    posted: datetime
    """The earliest that it can have been."""
    noticed: datetime


@dataclass
class CampaignMemory:
    furthest_phase: tuple[int, int] = (0, 0)
    """A turn, and 0 for its orders or 1 for its battles."""
    reopened_phase: tuple[int, int] | None = None
    """One that had been closed, until an organiser undid that."""
    reminded: dict[date, datetime] = field(default_factory=dict)
    """When the players were told of each last day that is near."""


@dataclass
class Memory:
    submissions: dict[int, Submission] = field(default_factory=dict)
    campaigns: dict[str, CampaignMemory] = field(default_factory=dict)
    reveals: dict[str, Reveal] = field(default_factory=dict)
    """By the salt in each."""
    misplaced: dict[int, int | None] = field(default_factory=dict)
    """Comments that hold an entry, each with its issue until its author has been told."""
    notices: list[str] = field(default_factory=list)
    read_until: datetime | None = None
    """The latest change to any issue or pull request that has been read."""

    def encoded(self) -> bytes:
        return msgspec.json.format(msgspec.json.encode(self), indent=1) + b"\n"


def decoded(data: bytes | None) -> Memory:
    try:
        return Memory() if data is None else msgspec.json.decode(data, type=Memory)
    except msgspec.DecodeError as error:
        hint = "Undo the edit to it, or delete that branch"
        raise DamagedMemory(f"{FILE} on the branch {BRANCH} is damaged ({error}). {hint}") from None
