import json
from random import Random

import pytest

from benchmarks.game import Game
from warledger.pipeline import ruleset_of
from warledger.problems import Unreadable
from warledger.write.armylists import read_list

SQUAD = {
    "name": "Dawn Patrol",
    "faction": "rebels",
    "version": "0.3.0",
    "points": 90,
    "pilots": [
        {"name": "norrawexley", "ship": "arc170", "upgrades": {"crew": ["r2d2-swx22"]}},
        {"name": "dutchvander", "ship": "ywing", "upgrades": {"torpedo": ["advprotontorpedoes"]}},
        {"name": "banditsquadronpilot", "ship": "z95headhunter", "points": 12},
        {"name": "rebeloperative", "ship": "hwk290"},
    ],
}


@pytest.fixture(scope="module")
def game():
    config = {
        "ruleset": "xwing",
        "players": {"ana": {}, "ben": {}},
        "squadron": {"name": "Grey Squadron", "faction": "rebel"},
        "missions": [{"name": "One", "points": 100}],
    }
    game = Game(0, config)
    game.must("roster", player="ben", units={"Grey 1": "X-wing", "Tam": "A-wing"})
    return game


def read(game, squad):
    data = squad if isinstance(squad, bytes) else json.dumps(squad).encode()
    return ruleset_of(game.replay).readers[0](data, "squad.json", game.campaign.catalog)


def roster(game, army):
    return ruleset_of(game.replay).to_roster(game.campaign, game.campaign.player("ana"), army)


def test_a_squad_is_priced_from_the_catalogue(game):
    army = read(game, SQUAD)
    assert [(unit.name, unit.points) for unit in army.units] == [
        ("Norra Wexley", 33),
        ('"Dutch" Vander', 29),
        ("Bandit Squadron Pilot", 12),
        ("Rebel Operative", 16),
    ]
    assert (army.name, army.points, army.notes) == ("Dawn Patrol", 90, [])


@pytest.mark.parametrize(
    ("pilot", "points"),
    [
        ({"name": "poedameron", "ship": "t70xwing"}, 31),
        ({"name": "poedameron-swx57", "ship": "t70xwing"}, 33),
        ({"name": "fennrau", "ship": "sheathipedeclassshuttle"}, 20),
        ({"name": "rookiepilot", "ship": "xwing", "upgrades": {"amd": ["chopper"]}}, 22),
    ],
)
def test_cards_of_one_name_are_told_apart(game, pilot, points):
    assert read(game, {"pilots": [pilot]}).points == points


def test_a_stated_price_stands_and_every_difference_is_noted(game):
    upgrades = {"title": ["tiex1"], "system": ["advtargetingcomputer"], "ept": ["homebrew"]}
    pilot = {"name": "darthvader", "ship": "tieadvanced", "points": 30, "upgrades": upgrades}
    army = read(game, {"pilots": [pilot]})
    assert army.points == 30
    assert army.notes == [
        "The upgrade homebrew on Darth Vader is not in the catalogue, so its cost is not known.",
    ]
    assert army.catalog_points is None
    del upgrades["ept"]
    army = read(game, {"pilots": [pilot], "points": 30})
    assert (army.points, army.catalog_points, army.errors) == (30, 34, [])
    assert army.notes == ["Darth Vader is 30 points in the file, and 34 in the catalogue."]


def test_pilots_that_do_not_make_the_total_are_an_error(game):
    pilot = {"name": "rookiepilot", "ship": "xwing", "points": 21}
    [error] = read(game, {"pilots": [pilot], "points": 42}).errors
    assert error.message.endswith("42 points in the file, but adds up to 21: Rookie Pilot (21)")


def test_upgrades_may_be_priced_apart_from_their_pilot(game):
    upgrades = {"amd": [{"name": "r2d2", "points": 4}]}
    pilot = {"name": "rookiepilot", "ship": "xwing", "points": 21, "upgrades": upgrades}
    army = read(game, {"pilots": [pilot], "points": 25})
    assert (army.points, army.catalog_points, army.errors, army.notes) == (25, 25, [], [])


@pytest.mark.parametrize(
    "held",
    [
        {"container": [SQUAD], "vendor": {"builder": {"pilots": 4}}},
        {"collection": [SQUAD]},
        [SQUAD],
        {"tournament": {"players": [{"name": "Ana", "list": SQUAD}, {"name": "Ben"}]}},
        {"participants": [{"name": "Ana", "list_json": json.dumps(SQUAD)}]},
        json.dumps(SQUAD),
        f"My squad {{so far}}:\n```json\n{json.dumps(SQUAD, indent=2)}\n```".encode(),
        json.dumps({"container": [SQUAD]}).encode("utf-16"),
    ],
    ids=lambda _: "",
)
def test_a_squad_is_found_in_what_holds_it(game, held):
    army = read(game, held)
    assert (army.name, army.points, army.catalog_points) == ("Dawn Patrol", 90, 90)


def test_one_of_several_squads_is_chosen_by_number_or_name(game):
    lone = {"faction": "rebel", "pilots": [{"name": "rookiepilot", "ship": "xwing"}]}
    players = [{"name": "Ana", "list": SQUAD}, {"name": "Ben", "list": lone}]
    data = json.dumps({"tournament": {"name": "Open", "players": players}}).encode()
    for wanted, points in (("1", 90), ("dawn patrol", 90), ("2", 21), ("Ben", 21)):
        assert read_list(data, "open.json", game.replay, wanted).points == points
    for wanted in ("", "3", "n"):
        with pytest.raises(Unreadable, match=r"2 lists: 1\. Ana: Dawn Patrol and 2\. Ben"):
            read_list(data, "open.json", game.replay, wanted)


def test_the_roster_is_legal_and_says_what_it_changed(game):
    army = read(game, SQUAD)
    keys = roster(game, army)
    assert keys == {"units": {"Grey 2": "Y-wing", "Grey 3": "Z-95 Headhunter"}}
    for words in (
        "Norra Wexley (ARC-170) is left out: no green rebel",
        '"Dutch" Vander becomes Grey 2, who is green: Gold Squadron Pilot',
        "Grey 2 starts without Advanced Proton Torpedoes",
        "Rebel Operative (HWK-290) is left out: a roster has only 2",
    ):
        assert any(words in note for note in army.notes), army.notes
    assert game.file("roster", player="ana", **keys).status == "applied"
    game.replay.take_back(1)


@pytest.mark.parametrize(
    ("squad", "words"),
    [
        (SQUAD | {"version": "2.0.0"}, "second edition"),
        ({"pilots": [{"id": "bluesquadronescort"}]}, "second edition"),
        ({"pilots": []}, "no pilots"),
        ({"pilots": [{"name": "rookiepilot"}]}, "`ship`"),
        (json.dumps(SQUAD).encode()[:-9], "cut short"),
        (json.dumps({"container": [SQUAD, SQUAD]}).encode()[:-40], "cut short"),
        (b'{"pilots":' + b"[" * 200_000, "broken"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_an_unusable_squad_is_refused_with_the_reason(game, squad, words):
    with pytest.raises(Unreadable) as refusal:
        read(game, squad)
    assert words in refusal.value.problems[0].message


@pytest.mark.parametrize("data", [b"", b"\xff\x00\x81", b"[1]", b'{"roster": {}}', b"Total: 4"])
def test_other_formats_are_left_to_other_readers(game, data):
    assert read(game, data) is None


def test_any_value_in_any_place_gives_a_list_or_a_refusal(game):
    dice, odd = Random(1), [None, True, -1, 1.5, "", "\ud800", [], [[]], {}, {"a": [1]}]
    outcomes = set()

    def spoiled(value):
        if dice.random() < 0.06:
            return dice.choice(odd)
        if isinstance(value, dict):
            return {key: spoiled(each) for key, each in value.items()}
        return [*map(spoiled, value)] if isinstance(value, list) else value

    for _ in range(200):
        try:
            army = read(game, spoiled(SQUAD))
        except Unreadable:
            outcomes.add("refused")
            continue
        if army:
            roster(game, army)
            "".join([army.name, *army.notes]).encode()
            outcomes.add("read")
    assert outcomes == {"read", "refused"}
