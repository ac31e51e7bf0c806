"""Which order or battle is behind what happens only at the advance, or at the end of the turn."""

from collections import defaultdict
from collections.abc import Iterator
from itertools import takewhile
from typing import NamedTuple

from warledger.api import Cause, Change

from .position import Position
from .state import Commander, Fleet, Force, Formation, Place, War


class Passage(NamedTuple):
    """A force or a fleet came to a place, or left it or was lost there."""

    cause: Cause
    player: Commander
    has_come: bool


def _in_this_entry(war: War) -> Iterator[Change]:
    return takewhile(lambda each: each.cause.entry is war.entry, reversed(war.journal.changes))


def _in_the_last(war: War, turns: int) -> Iterator[Change]:
    for change in reversed(war.journal.changes):
        turns -= change.key == "turn" and change.cause.rule == "core.turn"
        if not turns:
            return
        yield change


def last_change(war: War, key: str, *formations: Formation) -> Cause | None:
    """Why this entry last changed that field of one of them, if it did."""
    changes = (each for each in _in_this_entry(war) if each.key == key)
    return next((each.cause for each in changes if each.holder in formations), None)


class Traffic:
    """Who came to each place and who left it, in so many turns. With 0, in this entry alone."""

    def __init__(self, war: War, turns: int = 0) -> None:
        self._position = Position(war)
        self._passages: dict[Place, list[Passage]] = defaultdict(list)
        """The latest first."""
        earlier: dict[Formation, tuple[Place, bool]] = {}
        for change in _in_the_last(war, turns) if turns else _in_this_entry(war):
            is_added = isinstance(change.new, Force | Fleet) and change.holder is change.new.home
            unit = change.new if is_added else change.holder
            matters = is_added or change.key in ("at", "status")
            if not (matters and isinstance(unit, Force | Fleet)):
                continue
            at, is_active = was_at, was_active = earlier.get(unit, (unit.at, not unit.gone))
            if is_added:
                # A new name is added to the table too.
                was_active = is_active and change.cause is not unit.origin
            elif change.key == "at":
                was_at = change.old
            else:
                was_active = change.old in unit.in_play
            earlier[unit] = was_at, was_active
            if (at, is_active) != (was_at, was_active):
                for place, has_come, counts in ((at, True, is_active), (was_at, False, was_active)):
                    if counts:
                        self._passages[place].append(Passage(change.cause, unit.parent, has_come))

    def last_arrival(self, place: Place) -> Cause | None:
        return next((each.cause for each in self._passages[place] if each.has_come), None)

    def why_unopposed(self, place: Place, player: Commander) -> Cause | None:
        """The player's arrival, or the going of the last enemy if that was in a later entry."""
        there = sum(each.parent is player for each in self._position.everyone(place))
        going = None
        for cause, who, has_come in self._passages[place]:
            if who is player:
                there += -1 if has_come else 1
                if not there:
                    return going if going and going.entry is not cause.entry else cause
            elif who.camp is not player.camp and not has_come:
                going = going or cause
        return going

    def why_no_longer(self, place: Place, player: Commander) -> Cause | None:
        """The going of the player's last fleet, or else the coming of the first enemy."""
        passages = self._passages[place]
        if all(each.parent is not player for each in self._position.everyone(place)):
            return next((each.cause for each in passages if each.player is player), None)
        enemies = (each for each in reversed(passages) if each.player.camp is not player.camp)
        return next((each.cause for each in enemies if each.has_come), None)
