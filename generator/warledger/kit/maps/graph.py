"""Finds positions for a graph that has none. A border is about 1 long.

Each connected part is laid out by the method of Zheng, Pawar and Goodman in "Graph Drawing by
Stochastic Gradient Descent": pairs of places are moved, by ever smaller steps, to as far apart as
there are borders between them.
"""

from functools import lru_cache
from itertools import combinations
from math import sqrt
from random import Random

from warledger.kit.svg import Point, bounds

Graph = tuple[tuple[int, ...], ...]
"""For each place, the numbers of its neighbours."""
_Pair = tuple[int, int, int]
"""Two places, and the borders that lie between them."""
_Positions = dict[int, complex]

NEAREST = 0.85
"""No two places are closer than this."""
_STEPS, _LAST_STEP, _MOST_TRIES, _PAIRS_FOR_ALL_TRIES = 30, 0.05, 8, 3000


@lru_cache(maxsize=8)
def arranged(graph: Graph) -> list[Point]:
    """The same graph always gets the same positions. Parts that do not touch are set in rows."""
    steps = [_steps_from(place, graph) for place in range(len(graph))]
    parts = [_part(sorted(near), steps) for place, near in enumerate(steps) if place == min(near)]
    boxes = [bounds(((at.real, at.imag) for at in part.values()), NEAREST / 2) for part in parts]
    row_width = sqrt(sum(width * height for _, _, width, height in boxes))
    found: dict[int, Point] = {}
    x = y = bottom = 0.0
    for part, (left, top, width, height) in zip(parts, boxes, strict=True):
        if x + width / 2 > row_width:
            x, y = 0, bottom
        found |= {place: (at.real - left + x, at.imag - top + y) for place, at in part.items()}
        x, bottom = x + width, max(bottom, y + height)
    return [found[place] for place in range(len(graph))]


def _steps_from(start: int, graph: Graph) -> dict[int, int]:
    steps, queue = {start: 0}, [start]
    for place in queue:
        for other in graph[place]:
            if other not in steps:
                steps[other] = steps[place] + 1
                queue.append(other)
    return steps


def _part(places: list[int], steps: list[dict[int, int]]) -> _Positions:
    pairs = [(one, other, steps[one][other]) for one, other in combinations(places, 2)]
    if not pairs:
        return {places[0]: 0j}
    # A try can end with the graph folded over itself, so a small graph gets several.
    seeds = range(min(_PAIRS_FOR_ALL_TRIES // len(pairs) + 1, _MOST_TRIES))
    tries = (_descend(places, pairs, Random(seed)) for seed in seeds)
    best = min(tries, key=lambda at: sum((abs(at[a] - at[b]) / n - 1) ** 2 for a, b, n in pairs))
    return _upright(_spread(best, pairs))


def _descend(places: list[int], pairs: list[_Pair], random: Random) -> _Positions:
    at = {place: complex(random.random(), random.random()) for place in places}
    first_step = max(apart for _, _, apart in pairs) ** 2
    for number in range(_STEPS):
        step = first_step * (_LAST_STEP / first_step) ** (number / (_STEPS - 1))
        for one, other, apart in random.sample(pairs, len(pairs)):
            _move(at, one, other, apart, min(step / apart**2, 1))
    return at


def _move(at: _Positions, one: int, other: int, wanted: float, share: float) -> None:
    between = at[one] - at[other] or 1e-6
    shift = between * (1 - wanted / abs(between)) * share / 2
    at[one] -= shift
    at[other] += shift


def _spread(at: _Positions, pairs: list[_Pair]) -> _Positions:
    """Pushes crowded places apart, and then enlarges the whole if some are still too close."""
    for _ in range(_STEPS):
        for one, other, _apart in pairs:
            if abs(at[one] - at[other]) < NEAREST:
                _move(at, one, other, NEAREST, 1)
    closest = min(abs(at[one] - at[other]) for one, other, _ in pairs)
    return {place: point * max(NEAREST / closest, 1) for place, point in at.items()}


def _upright(at: _Positions) -> _Positions:
    """Turns it to where it is narrowest, which suits a phone."""

    def width(turn: complex) -> float:
        across = [(point * turn).real for point in at.values()]
        return max(across) - min(across)

    turn = min((1j ** (degrees / 90) for degrees in range(0, 180, 3)), key=width)
    return {place: point * turn for place, point in at.items()}
