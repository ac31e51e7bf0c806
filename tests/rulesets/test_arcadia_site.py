"""Arcadia's maps, pages and army lists."""

from html import unescape

import pytest

from benchmarks.game import Game
from benchmarks.players.arcadia import play
from support import site_of, step_by_step, warledger, write
from warledger import pipeline
from warledger.load.files import Folder
from warledger.site.contents import file_of
from warledger.write.armylists import read_list

_NAMES = ["W" * 60, "The Most Worshipful Mowers of Mimm Meadow", "宇宙" * 12, "<b>é & co", "i"]
_NAMES += ["Mmmmmmmmm Wwwwwwwww", "Smoking Coast", "OLD MOORWOOD"]
_EMBLEMS = ["W", "WWWW", "宇", "⚔", "i", "M", "MW", "8"]
# Labels that leave their counter, pieces that leave their hex, and pieces that overlap.
_CLASHES = """() => [...document.querySelectorAll(".war-map .place")].flatMap(place => {
  function box(each) {
    const { x, y, width, height } = each.getBBox();
    const matrix = place.getCTM().inverse().multiply(each.getCTM());
    const corner = new DOMPoint(x, y).matrixTransform(matrix);
    return { left: corner.x, top: corner.y, right: corner.x + width, bottom: corner.y + height };
  }
  const hex = place.querySelector(".touch");
  const inHex = b => [b.left, b.right].every(x => [b.top, b.bottom].every(
    y => hex.isPointInFill(new DOMPoint(x, y))));
  const meet = (a, b) => Math.min(a.right, b.right) - Math.max(a.left, b.left) > 1
    && Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 1;
  const crowded = all => all.filter((a, n) => all.slice(n + 1).some(b => meet(box(a), box(b))));
  const pieces = [...place.querySelectorAll(".name, .aside, .holder, .counter, [class^=sign-]")];
  const frames = [...place.querySelectorAll(".holder, .counter")];
  const width = each => box(each).right - box(each).left;
  return [
    ...pieces.filter(each => !inHex(box(each))),
    ...crowded(pieces),
    ...frames.filter(each => width(each) > width(each.firstChild) + 0.01),
    ...frames.flatMap(each => crowded([...each.querySelectorAll("text")])),
  ].map(each => each.outerHTML);
})"""
_ATLAS = {"planets": {"Arcadia": {"Ford": {"at": [0, 0]}}}, "sectors": {"Gate": {"at": [0, 0]}}}
_CONFIG = {"ruleset": "arcadia", "players": {"ana": {"faction": "Guard", "fleet": "Imperial Navy"}}}
_FILE = "lists/rifles.ros"
_LIST = b"""<roster name="Rifles" gameSystemName="Warhammer 40,000"><forces><force><selections>
<selection name="Field &lt;Battery&gt;" type="unit"><costs><cost name="pts" value="1240"/></costs>
</selection></selections></force></forces></roster>"""


def _page(folder, name):
    return file_of(site_of(folder), name)


def _crowded():
    """Eight players, with from one to eight forces and fleets in a place, and every sign."""
    ids = [f"p{n}" for n in range(8)]
    players = {
        name: {"faction": "Orks", "fleet": "Chaos", "emblem": emblem, "side": "Allies"}
        for name, emblem in zip(ids, _EMBLEMS, strict=True)
    }
    regions = {name: {"at": [n % 4, n // 4], "city": True} for n, name in enumerate(_NAMES)}
    sky = {"planet": _NAMES[1], "asteroids": True, "jump_point": True}
    sectors = {f"{name}!": {"at": place["at"]} | sky for name, place in regions.items()}
    files = {"map.yaml": {"planets": {_NAMES[1]: regions}, "sectors": sectors}}
    game = Game(0, {"ruleset": "arcadia", "players": players}, files)
    for first, (name, home) in enumerate(zip(ids, _NAMES, strict=True)):
        shared = _NAMES[: first + 1]
        forces = {f"{place}?": {"points": 1850, "at": place} for place in shared}
        fleets = {
            f"{place}.": {"at": f"{place}!", "ships": {f"Hull {n}": "Planet Killer"}}
            for n, place in enumerate(shared)
        }
        game.must("roster", player=name, forces=forces, fleets=fleets, centres=home, forts=home)
    game.must("advance", turn=1)
    return game


def test_labels_neither_collide_nor_overflow(browser):
    game = _crowded()
    with browser.new_page() as page:
        page.set_content(_page(game.folder(), "map.html"))
        page.add_style_tag(content=_page(game.folder(), "style.css"))
        assert page.locator(".war-map .place").count() == 16
        page.add_style_tag(content=".panel { display: block !important }")
        for font in ("DejaVu Sans", "Liberation Sans"):
            page.add_style_tag(content=f":root {{ --body: {font} }}")
            for width in (375, 1280):
                page.set_viewport_size({"width": width, "height": 900})
                assert page.evaluate(_CLASHES) == []


def test_each_past_map_shows_the_holders_and_forces_of_its_turn():
    game = play(4, 0)
    (war, outcomes), wanted = step_by_step(game.replay), {}
    for _ in outcomes:
        if war.phase == "orders":
            held = [f"<title>{each}, held by {each.holder or 'no one'}<" for each in war.regions]
            armies = [force for player in war.players for force in player.army]
            # A crowded hex shows a count in place of its last forces.
            drawn = [f for f in armies if sum(other.at is f.at for other in armies) <= 5]
            forces = [f"{f} ({f.parent}): {f.points} points" for f in drawn]
            if war.turn == 1 or war.turn - 1 not in wanted:
                wanted[war.turn - 1] = held + forces
    assert [*wanted] == [0, 1, 2, 3, 4]
    for turn, texts in wanted.items():
        page = _page(game.folder(), f"map-turn-{turn}.html")
        assert [text for text in texts if text not in page] == []


def test_filed_orders_show_on_no_map():
    game = play(3, 1)
    player = next(each for each in game.campaign.players if each.army)
    before = _page(game.folder(), "map.html")
    centre = next(each for each in game.campaign.regions if each.serves(player))
    levy = {"raise": "Secret Levy", "resources": 50, "at": centre.name}
    friendly = next(each for each in centre.neighbours if each.holder is player)
    do = [levy, {"move": "Secret Levy", "to": friendly.name}]
    game.must("ruling", reason="Funds.", do=[{"adjust": player.name, "resources": 50}])
    game.must("orders", turn=game.campaign.turn, player=player.name, do=do)
    assert _page(game.folder(), "map.html") == before


def _imported(data):
    """A campaign of one region and one sector, and the roster that a list makes in it."""
    game = Game(0, _CONFIG, {"map.yaml": _ATLAS})
    army = read_list(data, _FILE, game.replay)
    army.file, war = _FILE, game.campaign
    keys = pipeline.ruleset_of(game.replay).to_roster(war, war.player("ana"), army)
    game.must("roster", player="ana", **keys)
    return game, keys


@pytest.mark.parametrize("kept_in", ["this", "other", "downloads"])
def test_import_leaves_one_copy_of_the_list_in_the_campaign(tmp_path, kept_in):
    config = {"format": 1, "title": "War", **_CONFIG}
    for name in ("this", "other"):
        write(tmp_path / name, {"campaign.yaml": config, "map.yaml": _ATLAS})
    write(tmp_path / kept_in, {_FILE: _LIST})
    folder = tmp_path / "this"
    warledger("import", tmp_path / kept_in / _FILE, "--campaign", folder, "--player", "ana")
    (copy,), (roster,) = folder.glob("lists/*"), folder.glob("log/*")
    assert copy.read_bytes() == _LIST
    assert f"lists/{copy.name}" in roster.read_text()
    assert not pipeline.run(Folder(folder)).problems


def test_an_imported_army_becomes_a_force_whose_page_lists_its_units():
    game, keys = _imported(_LIST)
    assert keys == {"forces": {"Rifles": {"points": 1240, "at": "Ford", "list": _FILE}}}
    result = pipeline.run(game.folder().plus({_FILE: _LIST}))
    assert not result.problems
    page = _page(result.folder, "force-ana--rifles.html")
    assert "Field <Battery>" in unescape(page) and "<Battery>" not in page


def test_an_imported_gothic_list_becomes_a_fleet():
    data = _LIST.replace(b"Warhammer 40,000", b"Battlefleet Gothic").replace(b"1240", b"270")
    game, _ = _imported(data.replace(b"Field &lt;Battery&gt;", b"Mars Class Battlecruiser"))
    (fleet,) = game.campaign.player("ana").navy
    assert (fleet.name, fleet.at.name, fleet.points) == ("Rifles", "Gate", 270)
