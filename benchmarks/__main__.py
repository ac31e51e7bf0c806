"""Times each command on generated campaigns, and prints a Markdown table. For Linux and macOS.

python -m benchmarks [RULESET...] [--sizes small,large] [--seed N] [--rounds N]

A size is `small`, `large`, or a number. Times are the median of the rounds, in seconds.
"""

import argparse
import importlib
import re
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from pathlib import Path
from typing import Any
from urllib.request import ProxyHandler, build_opener

from benchmarks.timing import WARLEDGER, Cost, cost_of
from warledger.load.layers import bundled_rulesets

NEWS = "kind: news\ndate: 2026-01-01\ntitle: Bulletin {}\n"
COLUMNS = "check state explain build review recorder serve".split()


def timed(*words: object, env: dict[str, str] | None = None) -> Cost:
    return cost_of([*WARLEDGER, *words], env or {})


def saved_to_shown(folder: Path, rounds: int) -> Iterator[float]:
    """From saving an entry to having its page."""
    fetch = build_opener(ProxyHandler({})).open
    call = [*WARLEDGER, "serve", str(folder), "--port", "0"]
    with subprocess.Popen(call, stdout=subprocess.PIPE, text=True) as server:
        assert server.stdout
        url = server.stdout.readline().split()[1]
        for version in range(rounds):
            watched = re.findall(r'"/(\.version/\w+)"', fetch(url).read().decode())[0]
            start = time.perf_counter()
            (folder / "log/saved.yaml").write_text(NEWS.format(version))
            fetch(url + watched).read()
            assert f"Bulletin {version}".encode() in fetch(f"{url}log-saved.html").read()
            yield time.perf_counter() - start
            time.sleep(3)
        server.terminate()
    (folder / "log/saved.yaml").unlink()


def measure(game: Any, scratch: Path, rounds: int) -> dict[str, float]:
    """The campaign has a state.yaml, as a real one does. `review` and `recorder` get one entry."""
    sys.path.insert(0, str(Path(__file__).parent.parent / "tests"))
    clock = type("Clock", (), {"now": importlib.import_module("warledger.write.clock").now()})()
    clock.advance = lambda **span: None
    club = importlib.import_module("club").Club(scratch, clock)
    folder, site = game.write(club.own), scratch / "site"
    config = (folder / "campaign.yaml").read_text("utf-8")
    others = (line for line in config.splitlines() if not line.startswith("organisers:"))
    (folder / "campaign.yaml").write_text("\n".join([*others, "organisers: [{github: olga}]"]))
    timed("record", folder)
    found: dict[str, list[float]] = {name: [] for name in (*COLUMNS, "peak MB", "pages MB")}
    for _ in range(rounds):
        found["check"].append(timed("check", folder).seconds)
        found["state"].append(timed("state", folder, "--format", "json").seconds)
        found["explain"].append(
            timed("explain", folder, next(iter(game.campaign.players)).name).seconds
        )
        shutil.rmtree(site, ignore_errors=True)
        seconds, peak = timed("build", folder, "--out", site)
        found["build"].append(seconds)
        found["peak MB"].append(peak)
    found["pages MB"] = [sum(each.stat().st_size for each in site.iterdir()) / 1e6]
    found["serve"] = list(saved_to_shown(folder, rounds))
    club.push()
    for number in range(rounds):
        (folder / "log/new.yaml").write_text(NEWS.format("new"))
        found["review"].append(timed("review", folder, "--base", "HEAD").seconds)
        (folder / "log/new.yaml").unlink()
        issue = club.issue("olga", NEWS.format(number))
        found["recorder"].append(timed("recorder", folder, env=club.env).seconds)
        assert club.is_accepted(issue)
    club.github.shutdown()
    return {name: statistics.median(values) for name, values in found.items()}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("rulesets", nargs="*", default=bundled_rulesets())
    parser.add_argument("--sizes", default="small,large")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--rounds", type=int, default=3)
    options = parser.parse_args()
    heads = ["campaign", "entries", *COLUMNS, "peak MB", "pages MB"]
    print(f"| {' | '.join(heads)} |\n|{'---|' * len(heads)}", flush=True)
    for ruleset in options.rulesets:
        player = importlib.import_module(f"benchmarks.players.{ruleset}")
        for size in options.sizes.split(","):
            game = player.play(player.SIZES.get(size) or int(size), options.seed)
            with tempfile.TemporaryDirectory() as scratch:
                found = measure(game, Path(scratch), options.rounds)
            cells = (f"{value:.{0 if 'MB' in name else 2}f}" for name, value in found.items())
            print(f"| {ruleset}, {size} | {game.filed:,} | {' | '.join(cells)} |", flush=True)


if __name__ == "__main__":
    main()
