"""Times the Swiss pairing of 128 players after some rounds, and prints a Markdown table.

python -m benchmarks.pairings

Earlier opponents and points are drawn at random. The first use of networkx includes its import.
"""

import time
from random import Random

from warledger.kit.league.swiss import Entrant, swiss_pairs

PLAYERS = 128


def table_after(rounds: int) -> tuple[Entrant, ...]:
    random = Random(rounds)
    met: list[list[int]] = [[] for _ in range(PLAYERS)]
    for _ in range(rounds):
        order = random.sample(range(PLAYERS), PLAYERS)
        for one, other in zip(order[::2], order[1::2], strict=True):
            met[one].append(other)
            met[other].append(one)
    points = sorted((3 * random.randint(0, rounds) for _ in met), reverse=True)
    return tuple(Entrant(each, 0, tuple(rivals)) for each, rivals in zip(points, met, strict=True))


def main() -> None:
    print("| rounds played | seconds |\n|---|---|")
    for rounds in (1, 6, 20, 80):
        table, start = table_after(rounds), time.perf_counter()
        swiss_pairs(table, tuple(range(PLAYERS)))
        print(f"| {rounds} | {time.perf_counter() - start:.2f} |")


if __name__ == "__main__":
    main()
