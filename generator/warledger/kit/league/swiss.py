"""Swiss pairings. In this module a player is their position in the table, counted from 0.

These aims come in order: the fewest rematches, a bye for the lowest of those who have had fewest,
the least sum of squared gaps in points, and the nearest opponent for the highest player. The last
leaves no two pairings equally good, so the result does not depend on the matching library. Most
distant opponents are tried only where the first two aims need them.
"""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

Pair = tuple[int, int]
_TRIED_FIRST = (0, 1, 2, 3, 4, 5, 8, 16, 32)
"""Which of a player's possible opponents, by nearness. Matching on all of them takes seconds."""


class Entrant(NamedTuple):
    points: int
    byes: int
    opponents: tuple[int, ...]
    """Those whom they have met, once for each game."""


@lru_cache(maxsize=32)
def swiss_pairs(table: tuple[Entrant, ...], players: tuple[int, ...]) -> tuple[Pair, ...]:
    """Pairs some of the table's players. Of an odd number, the one who is left out has the bye."""
    bye = len(table)
    waiting = sorted(players) + [bye] * (len(players) % 2)
    pairs: list[Pair] = []
    meetings = 0
    # Whoever cannot be given a new opponent is tried again, with one more meeting allowed.
    while waiting:
        pairs += _most_pairs(table, waiting, meetings)
        paired = {each for pair in pairs for each in pair}
        waiting = [each for each in waiting if each not in paired]
        meetings += 1
    return tuple(sorted(pair for pair in pairs if bye not in pair))


def _most_pairs(table: Sequence[Entrant], waiting: list[int], meetings: int) -> list[Pair]:
    """As many pairs as can be made of those who have met at most `meetings` times."""
    bye = len(table)
    players = [each for each in waiting if each != bye]
    allowed = {each: list(_allowed(table, each, players, meetings)) for each in players}
    byes = {(each, bye) for each in players} if bye in waiting else set()
    fewest_byes = min(table[each].byes for each in players)
    tried = {
        each: [others[n] for n in _TRIED_FIRST if n < len(others)]
        for each, others in allowed.items()
    }
    while True:
        edges = {(min(a, b), max(a, b)) for a in players for b in tried[a]}
        pairs = _cheapest(table, edges | byes)
        content = {a for a, b in pairs if b != bye or table[a].byes == fewest_byes}
        content |= {b for _, b in pairs}
        # One who has met everyone is in no pair, however many opponents are tried.
        wanting = [each for each in players if each not in content and allowed[each]]
        if not wanting or tried == allowed:
            return pairs
        # Try every opponent for those players. If that is not enough, do so for all.
        wider = tried | {each: allowed[each] for each in wanting}
        tried = allowed if wider == tried else wider


def _allowed(
    table: Sequence[Entrant], one: int, players: list[int], meetings: int
) -> Iterator[int]:
    """A player's possible opponents, nearest first."""
    met = table[one].opponents
    for other in sorted(players, key=lambda other: abs(other - one)):
        if other != one and met.count(other) <= meetings:
            yield other


def _cheapest(table: Sequence[Entrant], pairs: set[Pair]) -> list[Pair]:
    # It takes a tenth of a second to import, which only a Swiss league should pay.
    import networkx

    size = len(table)
    spread = max(each.points for each in table) - min(each.points for each in table)
    # Each aim is worth more than all the later ones together. Python's integers keep that exact.
    gap_cost = (size + 1) ** (size + 1)
    bye_cost = gap_cost * (size * spread**2 + 1)
    graph = networkx.Graph()
    for upper, lower in sorted(pairs):
        if lower == size:
            cost = bye_cost * (table[upper].byes * size + size - upper)
        else:
            cost = gap_cost * (table[upper].points - table[lower].points) ** 2
            cost -= (size - lower) * (size + 1) ** (size - upper)
        graph.add_edge(upper, lower, weight=-cost)
    matching = networkx.max_weight_matching(graph, maxcardinality=True)
    return [(min(pair), max(pair)) for pair in matching]
