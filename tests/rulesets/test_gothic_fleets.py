"""Each fleet's classes, their names and its Leadership, on the first figures and on today's."""

import shutil

import pytest

from benchmarks.game import Game
from support import ROOT, run, write
from warledger.api import Refusal
from warledger.bundled import RULESETS
from warledger.load.code import import_ruleset

CARDS = import_ruleset(RULESETS / "gothic").cards
NEW = "2027-01-05"
USUAL = [6, 7, 7, 8, 8, 9]


def league(faction, figures=NEW, **rules):
    players = {"ana": {"faction": faction}, "ben": {"faction": "Chaos"}}
    rules |= {"rounds": 1, "fewest_squadrons": 0, "starting_resources": 500}
    return Game(1, {"ruleset": "gothic", "figures": figures, "players": players, "rules": rules})


def rolled(game, escort):
    """The Leadership for each face of the die."""
    units = {f"Unit {face}": {"escorts": [escort]} for face in range(1, 7)}
    rolls = {name: {"leadership": face} for face, name in enumerate(units, 1)}
    game.must("roster", player="ana", units=units, rolls=rolls)
    return [unit.leadership for unit in game.campaign.player("ana").units]


@pytest.mark.parametrize(
    ("faction", "escort", "table"),
    [
        ("Imperial Navy", "Sword", USUAL),
        ("Necrons", "Dirge", USUAL),
        ("Space Marines", "Gladius", [8, 8, 9, 9, 10, 10]),
        ("Mechanicus", "Sword", [7, 8, 8, 9, 9, 9]),
        ("Eldar Corsairs", "Hemlock", [7, 8, 8, 9, 9, 10]),
        ("Craftworld Eldar", "Shadowhunter", [7, 8, 8, 9, 9, 10]),
        ("Dark Eldar", "Corsair", [7, 8, 8, 9, 9, 10]),
        ("Orks", "Ravager", [5, 6, 6, 7, 7, 8]),
        ("Pirates", "Cobra", [5, 6, 6, 7, 7, 8]),
        ("Orks", "Xenos Vessel", USUAL),
    ],
)
def test_each_fleet_rolls_on_its_own_table(faction, escort, table):
    assert rolled(league(faction), escort) == table
    assert rolled(league(faction, "first"), escort) == USUAL


@pytest.mark.parametrize("figures", ["first", NEW])
def test_a_clubs_own_table_is_for_every_fleet(figures):
    own = [{"up_to": 3, "leadership": 7}, {"leadership": 9}]
    game = league("Orks", figures, starting_leadership=own)
    game.must("amendment", figures=NEW, reason="New figures")
    assert rolled(game, "Ravager") == [7, 7, 7, 9, 9, 9]


def test_a_hulk_does_not_roll():
    game = league("Orks")
    game.must("roster", player="ana", units={"Home": "Space Hulk"})
    assert [unit.leadership for unit in game.campaign.player("ana").units] == [6]


@pytest.fixture(scope="module", params=["first", NEW])
def catalog(request):
    return league("Tau", request.param).campaign.catalog


@pytest.mark.parametrize(
    ("fleet", "written", "name"),
    [
        ("Orks", "Kill Kroozer", "Ork Kill Kroozer"),
        ("Orks", "brute ramships", "Brute Ram Ship"),
        ("Orks", "Hammer", "Ork Hammer Class Battle Kroozer"),
        ("Orks", "Gorbags Revenge", "Gorbag's Revenge Ork Battleship"),
        ("Imperial Navy", "Exorcist", "Exorcist Grand Cruiser"),
        ("Imperial Navy", "Swords", "Sword Frigate"),
        ("Imperial Navy", "Cobra Class Destroyer", "Cobra Destroyer"),
        ("Imperial Navy", "Endeavour Light Cruiser", "Endeavour Class Light Cruiser"),
        ("Imperial Navy", "Rogue Trader Cruiser", "Rogue Trader Cruiser"),
        ("Space Marines", "Battle Barge", "Battlebarge"),
        ("Space Marines", "Cobra", "Cobra Rapid Strike Vessel"),
        ("Chaos", "Vengeance", "Vengeance Class Grand Cruiser"),
        ("Dark Eldar", "Torture", "Dark Eldar Torture Class Cruiser"),
        ("Eldar", "Voidstalker", "Void Stalker Class Battleship"),
        ("Tau", "Gal'leath", "Explorer (Gal'leath) Class Battleship"),
        ("Tau", "Bastion", "Demiurg 'Bastion' Commerce Vessel"),
        ("Tyranids", "Kraken", "Tyranid Kraken"),
        ("Rogue Traders", "Dauntless", "Rogue Trader Dauntless"),
    ],
)
def test_short_names(catalog, fleet, written, name):
    assert CARDS.find_class(catalog, fleet, written).name == name


@pytest.mark.parametrize(
    ("fleet", "written", "words"),
    [
        ("Orks", "Kroozer", "could mean 4 classes"),
        ("Orks", "Dauntless", "has no class"),
        ("Eldar", "Battleship", "has no class"),
        ("Imperial Navy", "Lunar Battleship", "has no class"),
        ("Necrons", "Rogue Trader Cruiser", "has no class"),
    ],
)
def test_a_name_that_means_no_one_class_is_refused(catalog, fleet, written, words):
    with pytest.raises(Refusal, match=words):
        CARDS.find_class(catalog, fleet, written)


def test_the_exorcist_has_four_bays_on_new_figures():
    game = league("Imperial Navy", "first")
    card = CARDS.find_class(game.campaign.catalog, "Imperial Navy", "Exorcist")
    assert card.launch_bays == (8,)
    game.must("amendment", figures=NEW, reason="New figures")
    assert card.launch_bays == (4,)


def test_corsairs_cannot_start_with_craftworld_ships():
    outcome = league("Eldar").file("roster", player="ana", units={"Wisp": "Flame of Asuryan"})
    assert "of the Craftworld Eldar fleet" in outcome.problems[0].message


def test_a_mixed_eldar_fleet_plays_on_after_the_amendment():
    game = league("Eldar", "first")
    units = {"Darts": {"escorts": ["Shadowhunter", "Hemlock"]}}
    reserves = [{"class": "Wraithship", "launch_bays": 2}]
    game.must("roster", player="ana", units=units, reserves=reserves)
    game.must("roster", player="ben", units={"Woe": "Murder"})
    game.must("amendment", figures=NEW, reason="New figures")
    do = [{"call_up": "Wraithship", "as": "Wisp"}, {"buy": ["Shadowhunter"], "into": "Darts"}]
    game.must("orders", player="ana", do=do, rolls={"Wisp": {"leadership": 6}})
    sides = {
        "ana": {"vp": 0, "units": {"Darts": {"lost": ["Shadowhunter", "Hemlock"]}, "Wisp": "ok"}},
        "ben": {"vp": 80, "units": {"Woe": "ok"}},
    }
    game.must("battle", round=1, points=500, sides=sides)
    assert game.campaign.player("ana").units.get("Wisp").leadership == 10


@pytest.mark.parametrize("demo", ["lantern-reach", "harvest-war"])
def test_new_figures_leave_the_ships_of_a_demo_as_they_are(tmp_path, demo):
    def ships(result):
        assert not result.errors
        units = (unit for player in result.replay.campaign.players for unit in player.units)
        return [(each.name, each.description, each.leadership, each.value) for each in units]

    folder = shutil.copytree(ROOT / "tests/frozen/1" / demo, tmp_path / demo)
    before = run(folder)
    day = f"{before.replay.source.entries[-1].when:%Y-%m-%d}T23:59:00"
    amendment = {"kind": "amendment", "date": day, "figures": NEW, "reason": "New figures"}
    assert ships(run(write(folder, {"log/figures.yaml": amendment}))) == ships(before)
