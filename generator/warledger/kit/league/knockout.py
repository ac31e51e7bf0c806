"""The shape of a knock-out for any number of seeds. The top seeds have the byes."""

from collections.abc import Callable, Sequence
from typing import Generic, NamedTuple, TypeVar

T = TypeVar("T")
_NAMES = {2: "final", 4: "semi-final", 8: "quarter-final"}


class Tie(NamedTuple, Generic[T]):
    round: str
    players: tuple[T | None, T | None]
    """None is a player who is still to be decided, or the empty seat of a bye."""
    winner: T | None
    is_bye: bool = False


def round_names(places: int) -> list[str]:
    """The rounds that so many places need, ending with the final."""
    sizes = [2**power for power in range(max(places - 1, 0).bit_length(), 0, -1)]
    return [_NAMES.get(size, f"round of {size}") for size in sizes]


def knockout(seeds: Sequence[T], winner: Callable[[T, T], T | None]) -> list[list[Tie[T]]]:
    """The ties of each round, from top to bottom. `winner` gives None for an unplayed one."""
    names = round_names(len(seeds))
    if not names:
        return []
    order = [0]
    for _ in names:
        order = [each for seed in order for each in (seed, 2 * len(order) - 1 - seed)]
    seats = [seeds[each] if each < len(seeds) else None for each in order]
    rounds: list[list[Tie[T]]] = []
    for name in names:
        ties: list[Tie[T]] = []
        for one, other in zip(seats[::2], seats[1::2], strict=True):
            if one is not None and other is not None:
                ties.append(Tie(name, (one, other), winner(one, other)))
            elif rounds:
                ties.append(Tie(name, (one, other), None))
            else:
                ties.append(Tie(name, (one, None), one, is_bye=True))
        rounds.append(ties)
        seats = [tie.winner for tie in ties]
    return rounds
