"""The map and the other pages of the PF flotilla campaign."""

import re

import pytest

from benchmarks.game import Game
from benchmarks.players.sfb import play
from support import site_of
from warledger.site.contents import file_of

_NAMES = ("W" * 60, "The Most Worshipful Mowers of Mimm Meadow", "宇宙" * 12, "<b>é & co", "i")
# Labels that leave the picture or their counter, and labels and counters that overlap.
_CLASHES = """() => {
  const svg = [...document.querySelectorAll(".starmap svg")].find(each => each.checkVisibility());
  const box = each => each.getBoundingClientRect();
  const holds = (a, b) => a.left <= b.left && a.right >= b.right && a.bottom >= b.bottom;
  const meet = (a, b) => Math.min(a.right, b.right) - Math.max(a.left, b.left) > 1
    && Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 1;
  const frame = text => text.parentNode.querySelector(":scope > .counter");
  const texts = [...svg.querySelectorAll("text")];
  const loose = [...texts.filter(t => !frame(t)), ...svg.querySelectorAll(".counter, .medal")];
  return [
    ...texts.filter(each => !holds(box(frame(each) ?? svg), box(each))),
    ...loose.filter((a, n) => loose.slice(n + 1).some(b => meet(box(a), box(b)))),
  ].map(each => each.outerHTML);
}"""


def _page(game, name):
    return file_of(site_of(game.folder()), name)


def _crowded():
    sides = ["red", "blue"]
    players = {f"{side} player": {"side": side} for side in sides}
    rules = {"flotilla_max": 20}
    game = Game(0, {"ruleset": "sfb", "sides": sides, "players": players, "rules": rules})
    flotillas = {name: ["L", "S", f"{4 * n + 1}x G"] for n, name in enumerate(_NAMES)}
    for side in sides:
        base = {"name": _NAMES[1] * 2, "race": "Gorn", "fighters": 1200}
        types = {"G": {"leader": "L", "scout": "S", "standard": "G"}}
        roster = {"name": _NAMES[0], "base": base, "types": types, "flotillas": flotillas}
        game.must("roster", side=side, **roster)
        game.must("orders", turn=1, side=side, do=[{"deploy": name, "to": 3} for name in _NAMES])
    game.must("advance", turn=1)
    game.must("battle", turn=1, zone=3, sides={side: {"vp": 123456} for side in sides})
    return game


def test_labels_neither_collide_nor_overflow(tmp_path, browser):
    game = _crowded()
    for name in ("map-1.html", "map.html", "style.css"):
        (tmp_path / name).write_text(_page(game, name), encoding="utf-8")
    with browser.new_page() as page:
        for name in ("map-1.html", "map.html"):
            page.goto((tmp_path / name).as_uri())
            for width in (375, 1280):
                page.set_viewport_size({"width": width, "height": 800})
                assert page.evaluate(_CLASHES) == []
                assert page.evaluate("document.documentElement.scrollWidth") <= width


def test_names_on_the_map_stay_text():
    page = _page(_crowded(), "map-1.html")
    assert "&lt;b&gt;é" in page
    assert "<b>é" not in page


def test_a_past_turn_looks_the_same_however_the_war_goes_on():
    def turn_two(size):
        page = _page(play(size, 0), "map-2.html")
        return page[page.index("<figure") : page.index("</main>")]

    assert turn_two(20) == turn_two(60)


def test_the_grid_tells_the_outcomes_apart():
    game = play(120, 2)
    squares = re.findall(r'class="square is-(\w+)"', _page(game, "record.html"))
    assert squares == [zone.outcome for zone in game.campaign.record]
    assert {*squares} == {"fought", "unopposed", "empty", "unplayed"}


@pytest.mark.parametrize("entries", [0, 1, 2, 5, 100])
def test_every_page_is_made_at_every_stage(entries):
    game = play(40, 1)
    game.replay.take_back(max(game.filed - entries, 0))
    files = {name: make() for job in site_of(game.folder()).values() for name, make in job()}
    links = {to for page in files.values() for to in re.findall(r'href="([^"#]+html)', str(page))}
    assert "zone-3.html" in links
    assert links <= {*files}
