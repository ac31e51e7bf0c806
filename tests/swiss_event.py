"""A published Swiss event, with points doubled so that they are whole."""

from pathlib import Path
from typing import NamedTuple

POINTS = {"+": 2, "=": 1, "-": 0}


class Line(NamedTuple):
    points: int
    buchholz: int
    games: list[tuple[str, int]]


def _lines():
    text = (Path(__file__).parent / "fixtures/swiss-event.txt").read_text("utf-8")
    for line in (each for each in text.splitlines() if not each.startswith("#")):
        number, points, buchholz, *games = line.split()
        results = [(game[0], int(game[1:])) for game in games]
        yield int(number), Line(int(2 * float(points)), int(2 * float(buchholz)), results)


EVENT = dict(_lines())
