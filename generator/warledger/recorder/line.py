"""The submissions that are on their way in, and which of them another must wait for."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from datetime import datetime, timedelta
from random import Random

from warledger import pipeline
from warledger.intake.accepting import Arrival, outcome_of, stamped, take_in
from warledger.load.entries import Entry
from warledger.names import fold
from warledger.recorder.submissions import Submission
from warledger.replay.parties import parties
from warledger.replay.records import state_of
from warledger.write.clock import next_moment

_IN_ORDER = ("roster", "battle", "orders")


@dataclass
class Pending:
    submission: Submission
    arrival: Arrival
    entry: Entry
    is_stalled: bool = False
    """Whether it waits, itself or through another, for a dispute to be settled."""
    owes_dice: bool = False


@dataclass
class Line:
    before: pipeline.Result
    now: datetime
    pending: list[Pending] = field(default_factory=list)
    undelivered: list[Submission] = field(default_factory=list)
    """Those that could not be read, and so may be anything."""

    def undelivered_before(self, submission: Submission) -> list[Submission]:
        players = {*submission.subject.players} if submission.subject else set()
        return [
            other
            for other in self.undelivered
            if other.number < submission.number
            and (
                fold(other.author) == fold(submission.author)
                or (other.subject and players & {*other.subject.players})
            )
        ]

    def ahead_of(self, new: Pending) -> list[Pending]:
        """Those of its players. A stalled one holds it up only if their order would matter."""
        if new.entry.kind == "advance":
            return [each for each in self.pending if not each.is_stalled]
        ahead = self._sharing_a_player(new.entry) if new.entry.kind in _IN_ORDER else []
        if moving := [each for each in ahead if not each.is_stalled]:
            return moving
        # A turn's later orders replace its earlier ones, which the state does not show.
        if not ahead or ("turn" in new.entry.data and new.entry.kind == "orders"):
            return ahead
        stalled = [each for each in self.pending if each.is_stalled]
        in_order, reversed_order = self._replayed([*stalled, new]), self._replayed([new, *stalled])
        if not _is_applied(in_order, new):
            # It fails after them, so it is their rival if it is legal now, and just wrong if not.
            return ahead if _is_applied(reversed_order, new) else []
        assert in_order.replay and reversed_order.replay
        is_same = state_of(in_order.replay.campaign) == state_of(reversed_order.replay.campaign)
        return [] if is_same else ahead

    def awaited_by(self, refused: Pending) -> list[Pending]:
        """Those after which an entry that is refused now would, or might, be legal."""
        others = [each for each in self.pending if each is not refused]
        if not others:
            return []
        sharing = self._sharing_a_player(refused.entry)
        decision = take_in(self._replayed(others), refused.arrival, _trial_dice())
        if not decision.errors:
            return sharing or others
        reached_the_rules = decision.after is not None
        return [each for each in sharing if each.owes_dice and reached_the_rules]

    def _sharing_a_player(self, entry: Entry) -> list[Pending]:
        assert self.before.replay
        campaign = self.before.replay.campaign
        players = {*parties(campaign, entry)}
        return [each for each in self.pending if players & {*parties(campaign, each.entry)}]

    def _replayed(self, order: Sequence[Pending]) -> pipeline.Result:
        assert self.before.replay
        start = next_moment(self.before.replay, self.now)
        files = {
            _trial_name(each): stamped(each.arrival.data, start + timedelta(seconds=place))
            for place, each in enumerate(order)
        }
        dice = {name: _trial_dice() for name in files}
        return pipeline.run(self.before.folder.plus(files), dice, at_own_time=files)


def _trial_name(pending: Pending) -> str:
    return f"log/submission-{pending.submission.number}.yaml"


def _trial_dice() -> Random:
    """The same in every trial, so that two can be compared. They are never kept or shown."""
    return Random(0)


def _is_applied(result: pipeline.Result, pending: Pending) -> bool:
    outcome = outcome_of(result, _trial_name(pending))
    return outcome is not None and outcome.status == "applied"
