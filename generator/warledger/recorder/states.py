"""The life of a submission. docs/github.md has the same table in words."""

from enum import StrEnum


class State(StrEnum):
    RECEIVED = "received"
    WAITING = "waiting"
    DISPUTED = "disputed"
    REFUSED = "refused"
    WITHDRAWN = "withdrawn"
    ACCEPTED = "accepted"


class Wait(StrEnum):
    """What a waiting submission waits for."""

    CONFIRMATION = "a confirmation"
    ANSWER = "an answer"
    AUTHOR = "its author"
    DICE = "dice"
    EARLIER = "an earlier submission"
    PICTURE = "a picture"
    KEY = "the key"
    MENDING = "the campaign to be mended"
    MERGE = "an organiser to merge it"


OPEN = (State.RECEIVED, State.WAITING, State.DISPUTED)
"""The states in which every run judges it anew."""

NEXT: dict[State, tuple[State, ...]] = {
    State.RECEIVED: tuple(State),
    State.WAITING: tuple(State),
    State.DISPUTED: tuple(State),
    State.REFUSED: (State.RECEIVED,),
    State.WITHDRAWN: (State.RECEIVED,),
    State.ACCEPTED: (),
}
