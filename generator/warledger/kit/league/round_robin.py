"""Pairings in which everyone meets everyone else."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from typing import Generic, TypeVar

T = TypeVar("T")


def rounds_in_a_lap(players: int) -> int:
    """How many rounds it takes for all to meet once."""
    return players if players % 2 else players - 1


def circle(players: Sequence[T], round: int) -> Iterator[tuple[T, T]]:
    """One seat stays and the others turn each round. Whoever faces the empty seat has a bye."""
    first, *ring = [None, *players] if len(players) % 2 else players
    turn = -(round - 1) % len(ring)
    seats = [first, *ring[turn:], *ring[:turn]]
    for place in range(len(seats) // 2):
        one, other = seats[place], seats[-1 - place]
        if one is not None and other is not None:
            yield one, other


class RoundRobin(Generic[T]):
    """Plans the rounds in order, around the games that have been played already."""

    def __init__(self, players: Sequence[T], meetings: int, played: Callable[[T, T], int]) -> None:
        self._players, self._meetings, self._played = players, meetings, played
        self._planned: Counter[frozenset[T]] = Counter()

    def _met(self, one: T, other: T) -> int:
        return self._played(one, other) + self._planned[frozenset((one, other))]

    def plan(self, round: int, free: Sequence[T]) -> list[tuple[T, T]]:
        """Pairs those who are `free` in a round. No pair is planned to meet too often."""
        if len(free) < 2:
            return []
        lap = min((round - 1) // rounds_in_a_lap(len(self._players)), self._meetings - 1)
        available = set(free)
        pairs = [
            pair
            for pair in circle(self._players, round)
            if available.issuperset(pair) and self._met(*pair) <= lap
        ]
        # Those whom the circle no longer suits take whoever they have met least.
        paired = {each for pair in pairs for each in pair}
        rest = [each for each in free if each not in paired]
        while len(rest) > 1:
            one = rest.pop(0)
            times, place = min((self._met(one, other), place) for place, other in enumerate(rest))
            if times < self._meetings:
                pairs.append((one, rest.pop(place)))
        self._planned.update(map(frozenset, pairs))
        return pairs
