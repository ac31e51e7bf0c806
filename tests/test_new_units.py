"""Units that a ruling adds or moves, and the veterans of a roster."""

import pytest
import yaml

from support import ANA, only_error, pages_of, ruling, state, write

ADDED = {
    "armada": {"class": "CR90 Corvette A", "upgrades": ["Jaina's Light"], "battles_survived": 2},
    "gothic": {"class": {"class": "Lunar", "points": 190}, "leadership": 9},
    "xwing": {"ship": "X-wing", "xp": 7, "upgrades": ["Proton Torpedoes"]},
    "sfb": {"pfs": {"G1": 4}},
    "arcadia": {"sort": "force", "at": "Northgate", "points": 600},
    "warband": {"type": "Sergeant", "xp": 30},
    "army": {"type": "Guards", "points": 100, "xp": 20, "scars": ["Shaken"]},
}


def ruled(folder, *actions):
    return write(folder, {"log/ruling.yaml": ruling(*actions)})


def unit(folder, name, owner="ana"):
    whole = state(folder)
    holder = whole["sides"]["coalition"] if "sides" in whole else whole["players"][owner]
    tables = (holder.get(each, {}) for each in ("units", "forces", "flotillas"))
    return next(each[name] for each in tables if name in each)


@pytest.mark.parametrize("ruleset", ADDED)
def test_a_unit_is_added_with_what_it_has_earned_and_earns_nothing_by_that(fresh, ruleset):
    folder = fresh(ruleset, rosters=True)
    before = state(folder)["players"]["ana"]
    ruled(folder, {"add": "Gift", "to": "ana", **ADDED[ruleset]})
    added, after = unit(folder, "Gift"), state(folder)["players"]["ana"]
    for key in ADDED[ruleset].keys() - {"sort", "class"}:
        assert added[key] == ADDED[ruleset][key]
    assert not after.get("decisions_owed") and after.get("gold") == before.get("gold")
    assert any("Gift joined" in page for page in pages_of(folder).values())


@pytest.mark.parametrize(
    ("ruleset", "name"),
    [
        ("armada", "Swift"),
        ("gothic", "Hammer"),
        ("xwing", "Kira"),
        ("arcadia", "Hammer"),
        ("arcadia", "Home Guard"),
        ("warband", "Hask"),
        ("army", "Old Thunder"),
    ],
)
def test_a_unit_moves_with_all_that_it_has_and_can_move_back(fresh, ruleset, name):
    folder = fresh(ruleset, rosters=True)
    before = unit(folder, name) | {"status": None}
    ruled(folder, {"move": name, "to": "ben"})
    assert unit(folder, name, "ben") | {"status": None} == before
    assert unit(folder, name)["status"] == "moved"
    assert name not in pages_of(folder)["honours.html"].partition("roll of the lost")[2]
    ruled(folder, {"move": name, "to": "ben"}, {"move": name, "to": "ana"})
    assert unit(folder, name) | {"status": None} == before
    assert [unit(folder, name, each)["status"] == "moved" for each in ("ana", "ben")] == [0, 1]


@pytest.mark.parametrize(
    ("ruleset", "action", "words"),
    [
        ("armada", {"add": "Gift", "to": "ana"}, "needs `class`"),
        ("armada", {"add": "Swift", "to": "ana", "class": "X-wing"}, "Swift is taken"),
        ("armada", {"add": "Gift", "to": "ana", "class": "X-wing", "value": 3}, "worked out"),
        ("armada", {"move": "Swift", "to": "ana"}, "Ana's already"),
        ("armada", {"move": "Swift", "to": "ben", "as": "Fang"}, "called Fang"),
        ("gothic", {"add": "Gift", "to": "ana", "leadership": 8}, "neither a capital ship"),
        ("gothic", {"add": "Gift", "to": "ana", "class": "Lunar"}, "leadership"),
        ("warband", {"add": "Gift", "to": "ana"}, "needs `type`"),
        ("league", {"add": "Gift", "to": "ana"}, "cannot have units"),
        ("arcadia", {"move": "Home Fleet", "to": "ben"}, "would at once make"),
        ("arcadia", {"move": "Northgate", "to": "ben"}, "only a unit"),
        ("arcadia", {"add": "Cult", "to": "ben", "class": "Murder", "leadership": 7}, "taken"),
        ("sfb", {"move": "First", "to": "alliance"}, "is not a PF of any type"),
    ],
)
def test_one_that_cannot_be_carried_out_is_refused(fresh, ruleset, action, words):
    error = only_error(ruled(fresh(ruleset, rosters=ruleset != "league"), action))
    assert words in f"{error.message} {error.hint}" and error.file == "log/ruling.yaml"


def test_a_roster_brings_veterans_beside_its_bought_units(fresh):
    folder = fresh("warband", rosters=True)
    gold, roster = state(folder)["players"]["ana"]["gold"], folder / "log/roster-ana.yaml"
    veterans = {
        "hask": {"xp": 40, "skills": ["Lucky"]},
        "Old Tom": {"type": "Watchman", "kills": 3},
    }
    write(folder, {roster: yaml.safe_load(roster.read_bytes()) | {"veterans": veterans}})
    assert (unit(folder, "Hask")["xp"], unit(folder, "Old Tom")["kills"]) == (40, 3)
    assert state(folder)["players"]["ana"]["gold"] == gold


def test_only_an_organiser_may_bring_them(club):
    club.builds_the_site = False
    club.found({"log/ana.yaml": None})
    roster = ANA + "veterans: {Moll: {xp: 9}}\n"
    own = club.issue("Ana-GH", roster)
    club.record()
    assert "Only an organiser may write" in club.github.reply_to(own)
    club.issue("olga", roster)
    club.record()
    assert club.state()["players"]["ana"]["units"]["Moll"]["xp"] == 9
