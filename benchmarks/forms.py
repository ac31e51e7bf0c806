"""Times the forms in Chromium, on loopback, and prints a Markdown table.

python -m benchmarks.forms [RULESET...] [--entries 50,500] [--seed N] [--rounds N]

A campaign's last battle, or its last orders, is taken out of the log and put into the form.
"""

import argparse
import importlib
import shutil
import statistics
import tempfile
import threading
import time
from collections.abc import Iterator
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from typing import Any

from playwright.sync_api import Browser, sync_playwright

from benchmarks.timing import WARLEDGER, cost_of
from warledger.load.layers import bundled_rulesets
from warledger.load.nodes import plain

FILL = """entry => {
  page.draft.state = adopt(page.schema, entry);
  page.redraw();
}"""
# From an edit, which draws the whole form again, to the verdict and the buttons that send it.
EDIT = """async () => {
  const send = document.querySelector(".send");
  const shown = new Promise((resolve) => {
    new MutationObserver(() => send.inert || resolve()).observe(send, { attributes: true });
  });
  const start = performance.now();
  page.redraw();
  await shown;
  return performance.now() - start;
}"""
SETTLED = "#form[aria-busy=false]"
EDITS = 9


class Quiet(SimpleHTTPRequestHandler):
    def log_message(self, format: str, *args: Any) -> None:
        pass


def played(ruleset: str, entries: int, seed: int) -> Any:
    """A ruleset's sizes are in battles or turns, so the first game only gives the scale."""
    player = importlib.import_module(f"benchmarks.players.{ruleset}")
    small = player.SIZES["small"]
    return player.play(round(small * entries / player.play(small, seed).filed), seed)


def measure(browser: Browser, game: Any, kind: str, rounds: int) -> Iterator[tuple[float, float]]:
    """For each round, the seconds to the first verdict and the milliseconds to a later one."""
    log = game.replay.source.entries
    last = max(place for place, entry in enumerate(log) if entry.kind == kind)
    with tempfile.TemporaryDirectory() as scratch:
        folder, site = game.write(Path(scratch, "war")), Path(scratch, "site")
        for entry in log[last:]:
            (folder / entry.file).unlink()
        cost_of([*WARLEDGER, "build", folder, "--out", site], {})
        with ThreadingHTTPServer(("127.0.0.1", 0), partial(Quiet, directory=str(site))) as server:
            threading.Thread(target=server.serve_forever, daemon=True).start()
            for _ in range(rounds):
                with browser.new_context(viewport={"width": 375, "height": 667}) as context:
                    # By today, a challenge that the entry depends on would have run out.
                    context.clock.set_system_time(log[last].when)
                    page, start = context.new_page(), time.perf_counter()
                    page.goto(f"http://127.0.0.1:{server.server_port}/report-{kind}.html#other")
                    page.wait_for_selector(SETTLED, timeout=120_000)
                    first = time.perf_counter() - start
                    page.wait_for_selector("html[data-offline=ready]")
                    page.evaluate(FILL, plain(log[last].data))
                    page.wait_for_selector(SETTLED)
                    assert page.inner_text("#verdict").startswith("Legal"), page.inner_text(".send")
                    yield first, statistics.median(page.evaluate(EDIT) for _ in range(EDITS))
            server.shutdown()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("rulesets", nargs="*", default=bundled_rulesets())
    parser.add_argument("--entries", default="50,500")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--rounds", type=int, default=3)
    options = parser.parse_args()
    print("| campaign | entries | first verdict, s | a battle, ms | orders, ms |")
    print("|---" * 5 + "|")
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        for ruleset in options.rulesets:
            for entries in map(int, options.entries.split(",")):
                game = played(ruleset, entries, options.seed)
                kinds = {entry.kind for entry in game.replay.source.entries} & {"battle", "orders"}
                found = {each: [*measure(browser, game, each, options.rounds)] for each in kinds}
                first = statistics.median(seconds for seconds, _ in found["battle"])
                later = {k: f"{statistics.median(ms for _, ms in v):.0f}" for k, v in found.items()}
                cells = [
                    f"{game.filed:,}",
                    f"{first:.1f}",
                    later["battle"],
                    later.get("orders", ""),
                ]
                print(f"| {ruleset} | {' | '.join(cells)} |", flush=True)


if __name__ == "__main__":
    main()
