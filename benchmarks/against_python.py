"""Times one campaign under the same rules in YAML and in Python, and prints a Markdown table.

python -m benchmarks.against_python [--sizes 200,5000] [--rounds N]

The two rulesets are the starters of `warledger new ruleset`. Times are medians, in seconds.
"""

import argparse
import shutil
import statistics
import tempfile
import timeit
from functools import partial
from itertools import count
from pathlib import Path

from benchmarks.game import Game
from benchmarks.timing import WARLEDGER, cost_of
from warledger import pipeline
from warledger.bundled import STARTERS
from warledger.load.files import Folder
from warledger.replay.replay import replay

STARTER_FOLDERS = (STARTERS / "python-ruleset", STARTERS / "ruleset")
PLAYERS = [f"player{number}" for number in range(1, 13)]


def play(entries: int) -> Game:
    config = {"ruleset": "./rules", "players": {name: {} for name in PLAYERS}}
    game, names = Game(1, config, path=STARTER_FOLDERS[1]), (f"Miner {n}" for n in count(1))
    for name in PLAYERS:
        game.must("roster", player=name, units={next(names): "Digger" for _ in range(6)})
    while game.filed < entries:
        crews = game.random.sample([*game.campaign.players], 2)
        sides = {crew.name: {"units": _reports(game, crew)} for crew in crews}
        game.file("battle", winner=crews[0].name, sides=sides, rematch=True)
        for crew in crews:
            do = [{"hire": next(names), "trade": "Digger"} for _ in range(6 - len(crew.living))]
            do += [{"train": each.name} for each in crew.living if each.xp >= 3]
            if do:
                game.file("orders", player=crew.name, do=do)
    return game


def _reports(game: Game, crew: object) -> dict[str, object]:
    pick = game.random.choice
    members = getattr(crew, "living", ())
    return {m.name: {"fate": pick(["ok", "ok", "down"]), "kills": pick([0, 0, 1])} for m in members}


def replay_seconds(folder: Path) -> float:
    """Of the replay alone, with the files read and the rules compiled."""
    result = pipeline.run(Folder(folder))
    assert result.replay and not result.errors, result.errors[:3]
    # timeit turns the garbage collector off, as the commands do.
    again = partial(replay, result.replay.source, result.replay.procedure, {})
    return timeit.timeit(again, number=1)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--sizes", default="200,5000")
    parser.add_argument("--rounds", type=int, default=3)
    options = parser.parse_args()
    print("| entries | replay, Python | replay, YAML | `check`, Python | `check`, YAML |")
    print("|---|---|---|---|---|")
    for size in map(int, options.sizes.split(",")):
        game = play(size)
        with tempfile.TemporaryDirectory() as scratch:
            folders = [game.write(Path(scratch, each.name)) for each in STARTER_FOLDERS]
            for starter, folder in zip(STARTER_FOLDERS, folders, strict=True):
                shutil.copytree(starter / "rules", folder / "rules")
            cells = []
            for measure in (replay_seconds, lambda at: cost_of([*WARLEDGER, "check", at], {})[0]):
                rounds = [[*map(measure, folders)] for _ in range(options.rounds)]
                python, yaml = map(statistics.median, zip(*rounds, strict=True))
                cells += [f"{python:.3f}", f"{yaml:.3f} ({yaml / python:.2f})"]
        print(f"| {game.filed:,} | {' | '.join(cells)} |", flush=True)


if __name__ == "__main__":
    main()
