"""The three layouts of map.yaml, and how they are drawn."""

import io
import re
from itertools import combinations
from math import dist
from random import Random

import pytest
from PIL import Image

from benchmarks.game import Game
from benchmarks.players.arcadia import play
from support import site_of, write
from warledger import pipeline
from warledger.kit.maps.graph import NEAREST, arranged
from warledger.load.files import Folder
from warledger.site.contents import file_of

_CONFIG = {"format": 1, "title": "War", "ruleset": "gothic", "rules": {"rounds": 2}}
_CONFIG["players"] = {name: {"faction": "Chaos"} for name in ("ana", "ben")}


def _run(tmp_path, atlas, **files):
    return pipeline.run(
        Folder(write(tmp_path, {"campaign.yaml": _CONFIG, "map.yaml": atlas} | files))
    )


def _neighbours(result):
    spots = result.replay.campaign.atlas.spots.values()
    return {spot.name: sorted(each.name for each in spot.neighbours) for spot in spots}


def _centres(page):
    found = re.findall(r'translate\((\S+),(\S+)\)" class="place"', page)
    return [(float(x), float(y)) for x, y in found]


@pytest.mark.parametrize(
    ("layout", "of_a"), [("", ["B", "C"]), ("layout: hexes", ["B", "C"]), ("layout: graph", ["C"])]
)
def test_only_hexes_are_neighbours_by_touching(tmp_path, layout, of_a):
    places = "places: {A: {at: [0, 0]}, B: {at: [1, 0]}, C: {at: [5, 5], borders: A}}"
    assert _neighbours(_run(tmp_path, f"{layout}\n{places}"))["A"] == of_a


def test_places_with_no_positions_are_a_graph(tmp_path):
    result = _run(tmp_path, "places:\n  A: {borders: B}\n  B:\n  C:\n")
    assert _neighbours(result) == {"A": ["B"], "B": ["A"], "C": []}
    page = file_of(site_of(result.folder), "places.html")
    assert page.count('class="lane"') == 1
    assert len({*_centres(page)}) == 3


@pytest.mark.parametrize(
    ("atlas", "line", "says"),
    [
        ("places:\n  A: {at: [0, 0]}\n  B: {}", 3, "B has no `at`"),
        ("layout: hexes\nplaces:\n  A: {}", 3, "A has no `at`"),
        ("sectors:\n  A: {}", 2, "A has no `at`"),
        ("layout: pins\nplaces:\n  A: {at: [5, 5]}", 1, "Pins need a picture"),
        ("layout: pins\npictures: {places: a.jpg}\nplaces:\n  A: {at: [5, 101]}", 4, "off the"),
        ("places:\n" + "".join(f"  P{n}:\n" for n in range(201)), 2, "needs positions"),
    ],
    ids=["mixed", "hexes", "sectors", "no picture", "off the picture", "too many"],
)
def test_a_faulty_map_is_refused_at_its_line(tmp_path, atlas, line, says):
    (problem,) = _run(tmp_path, atlas).problems
    assert says in problem.message
    assert (problem.file, problem.line) == ("map.yaml", line)


def test_pins_stay_on_their_spots_of_a_picture_that_the_camera_turned(tmp_path):
    turned = Image.Exif()
    turned[0x0112] = 6
    Image.new("RGB", (300, 100)).save(photo := io.BytesIO(), "JPEG", exif=turned)
    atlas = (
        "layout: pins\npictures: {places: a.jpg}\nplaces: {A: {at: [50, 25]}, B: {at: [0, 100]}}"
    )
    result = _run(tmp_path, atlas, **{"images/a.jpg": photo.getvalue()})
    page = file_of(site_of(result.folder), "places.html")
    width, height = map(float, re.search(r'<image .*? width="(.+?)" height="(.+?)"', page).groups())
    assert height == pytest.approx(3 * width, abs=1)
    first, second = _centres(page)
    assert [*first, *second] == pytest.approx([width / 2, height / 4, 0, height], abs=0.1)


def _graph(size, borders):
    return tuple(
        tuple(b if a == place else a for a, b in borders if place in (a, b))
        for place in range(size)
    )


@pytest.mark.parametrize("seed", range(12))
def test_no_two_places_of_a_graph_overlap(seed):
    random = Random(seed)
    size = random.randrange(2, 30)
    pairs = [*combinations(range(size), 2)]
    borders = random.sample(pairs, min(len(pairs), size * (seed % 4)))
    centres = arranged(_graph(size, borders))
    assert min(dist(*pair) for pair in combinations(centres, 2)) > NEAREST - 1e-9


def test_a_lattice_is_laid_out_with_neighbours_nearest():
    pairs = [*combinations(range(20), 2)]
    borders = [(a, b) for a, b in pairs if b - a == 4 or (b - a == 1 and b % 4)]
    at = arranged(_graph(20, borders))
    longest = max(dist(at[a], at[b]) for a, b in borders)
    assert all(dist(at[a], at[b]) > longest for a, b in pairs if (a, b) not in borders)


def test_a_ruleset_that_draws_its_own_map_can_be_played_on_a_graph():
    config = {"ruleset": "arcadia", "players": {"ana": {"faction": "Guard", "fleet": "Chaos"}}}
    game = Game(0, config, {"map.yaml": {"places": {"Ford": {"borders": "Hill"}, "Hill": {}}}})
    game.must("roster", player="ana", centres="Ford", forces={"A": {"points": 1000, "at": "Ford"}})
    page = file_of(site_of(game.folder()), "map.html")
    assert 'class="war-map graph"' in page
    assert "A (ana): 1000 points" in page


def test_a_large_map_opens_with_readable_names_on_a_phone(tmp_path, phone):
    site = site_of(play(4, 0).folder())
    names = ("map.html", "style.css", "site.js", "icon.svg")
    write(tmp_path, {name: file_of(site, name) for name in names})
    phone.goto((tmp_path / "map.html").as_uri())
    phone.wait_for_function("""() => [...document.querySelectorAll(".place .name")]
      .every(each => each.getAttribute("font-size") * each.getScreenCTM().a > 10.4)""")
    assert phone.evaluate("document.documentElement.scrollWidth <= innerWidth")
