from random import Random

import pytest

from benchmarks.game import Game
from warledger.pipeline import ruleset_of
from warledger.problems import Unreadable
from warledger.write.armylists import read_list

# One fleet of 44 + 20 + 7, 18 + 3 and two of 13, as each builder writes it.
KINGSTON = """Name: Pickets
Faction: Rebel
Commander: General Dodonna

Assault: Most Wanted
Defense:

CR90 Corvette A (44)
• General Dodonna (20)
• Turbolaser Reroute Circuits (7)
= 71 Points

GR-75 Medium Transports (18)
• Leia Organa (3)
= 21 Points

Squadrons:
• 2 x X-wing Squadron (26)
= 26 Points

Total Points: 118
"""
WARLORDS = """Pickets

Faction: Rebel Alliance\t
Points: 118/200\t

Commander: General Dodonna
Assault Objective: Most Wanted

[ flagship ] CR90 Corvette A (44 points)
-  General Dodonna\t ( 20\t points)
-  Turbolaser Reroute Circuits\t ( 7\t points)
= 71 total ship cost

GR-75 Medium Transports (18 points)
-  Leia Organa\t ( 3\t points)
= 21 total ship cost

2\tX-Wing Squadrons ( 26 points)
= 26 total squadron cost
"""
DESIGNER = """Pickets (26/118/200)
====================
CR90 Corvette A (44 + 27: 71)
    + General Dodonna (20)
    + Turbolaser Reroute Circuits (7)
GR-75 Medium Transports (18 + 3: 21)
    + Leia Organa (3)
2 x X-wing Squadron (2 x 13)
Most Wanted
"""
FABS = """REBEL FLEET (118 points)
1 • CR90 Corvette A - General Dodonna - Turbolaser Reroute Circuits (71)
2 • GR-75 Medium Transports - Leia Organa (21)
3 • X-wing Squadron (13)
4 • X-wing Squadron (13)
5 • Objectives - Most Wanted (0)
"""
EXPORTS = {"kingston": KINGSTON, "warlords": WARLORDS, "designer": DESIGNER, "fabs": FABS}
OBJECTIVES = "Objectives are no part of a roster: Most Wanted."


@pytest.fixture(scope="module")
def game():
    players = {"ana": {"faction": "rebel"}, "ben": {"faction": "imperial"}}
    return Game(0, {"ruleset": "armada", "players": players})


def read(game, text):
    data = text if isinstance(text, bytes) else text.encode()
    return ruleset_of(game.replay).readers[0](data, "fleet.txt", game.campaign.catalog)


def roster(game, army):
    return ruleset_of(game.replay).to_roster(game.campaign, game.campaign.player("ana"), army)


@pytest.mark.parametrize("builder", EXPORTS)
def test_each_builder_gives_the_same_legal_roster(game, builder):
    army = read(game, EXPORTS[builder])
    assert (army.points, [unit.points for unit in army.units]) == (118, [71, 21, 13, 13])
    keys = roster(game, army)
    assert keys == {
        "admiral": "General Dodonna",
        "units": {
            "CR90 Corvette": {
                "class": "CR90 Corvette A",
                "upgrades": ["Turbolaser Reroute Circuits"],
            },
            "GR-75 Transports": {
                "class": "GR-75 Medium Transports",
                "upgrades": ["Leia Organa (Officer)"],
            },
            "X-wing Squadron 1": "X-wing Squadron",
            "X-wing Squadron 2": "X-wing Squadron",
        },
    }
    assert army.notes == [OBJECTIVES]
    assert game.file("roster", player="ana", **keys).status == "applied"
    game.replay.take_back(1)


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_file_saved_on_windows(game, encoding):
    army = read(game, KINGSTON.replace("\n", "\r\n").encode(encoding))
    assert (army.name, len(army.units), army.notes) == ("Pickets", 4, [OBJECTIVES])


def test_an_ace_is_found_before_the_name_of_the_fighter(game):
    army = read(game, "EMPIRE FLEET (16 points)\n1 • ''Howlrunner'' TIE Fighter Squadron (16)")
    assert ([unit.name for unit in army.units], army.notes) == (["Howlrunner"], [])


def test_a_name_that_no_price_settles_is_not_guessed(game):
    army = read(game, "EMPIRE FLEET (50 points)\n1 • Raider I-class Corvette - Darth Vader (50)")
    assert army.notes[0].startswith("Darth Vader could be Darth Vader (Commander), ")
    assert roster(game, army)["units"]["Raider"]["upgrades"] == ["Darth Vader"]


def test_every_difference_and_stray_line_is_noted(game):
    text = KINGSTON.replace("Circuits (7)", "Circuits [ARC] (9)\n• Tea Urn (1)\nwork in progress")
    assert read(game, "Gamemode: Standard\n" + text).notes == [
        "Passed over: Gamemode: Standard",
        "Line 13 was not understood: work in progress",
        "Turbolaser Reroute Circuits is 9 points in the file, and 7 in the catalogue.",
        "Tea Urn is not in the catalogue.",
        OBJECTIVES,
    ]


def test_totals_that_do_not_add_up_are_noted(game):
    army = read(game, FABS.replace("(71)", "(70)"))
    assert army.notes[:2] == [
        "CR90 Corvette A is 70 points in the file, but adds up to 71.",
        "The fleet is 118 points in the file, but adds up to 117.",
    ]


def test_what_a_first_fleet_may_not_have_is_kept_and_noted(game):
    more = "6 • MC80 Battle Cruiser - Liberty - Mon Mothma (136)\n7 • TIE Fighter Squadron (8)"
    army = read(game, FABS + more)
    assert roster(game, army)["units"]["Liberty"]["upgrades"] == ["Liberty"]
    for words in ("unique title", "Mon Mothma is left out", "is imperial", "the cap is 200"):
        assert any(words in note for note in army.notes), army.notes


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("Total Points: 0", "no ships"),
        (KINGSTON.replace("2 x", "999999999 x"), "a count is 1 to 100"),
        (KINGSTON + "\n" * 1000, "at most 1,000 lines"),
    ],
    ids=["empty", "count", "length"],
)
def test_an_unusable_fleet_is_refused_with_the_reason(game, text, words):
    with pytest.raises(Unreadable) as refusal:
        read(game, text)
    assert words in refusal.value.problems[0].message


def test_a_fleet_in_another_encoding_is_refused_as_such():
    with pytest.raises(Unreadable) as refusal:
        read_list(KINGSTON.encode("cp1252"), "fleet.txt")
    assert "not saved as UTF-8" in refusal.value.problems[0].message


@pytest.mark.parametrize("data", [b"", b"\xff\xfe\x00", b'{"pilots": []}', b"<roster/>"])
def test_other_formats_are_left_to_other_readers(game, data):
    assert read(game, data) is None


def test_a_spoiled_export_gives_a_list_or_a_refusal(game):
    dice, outcomes = Random(1), set()
    for _ in range(400):
        data = bytearray(dice.choice([*EXPORTS.values()]).encode())
        for at in (dice.randrange(len(data)) for _ in range(3)):
            data[at : at + dice.randrange(6)] = dice.choice(
                [b"", b"0 ", b"\n", b"(", b" - ", b"\x95"]
            )
        try:
            army = read(game, bytes(data))
        except Unreadable:
            outcomes.add("refused")
            continue
        if army:
            assert len(roster(game, army)["units"]) == len(army.units)
            outcomes.add("read")
    assert outcomes == {"read", "refused"}


def test_a_priced_line_that_is_not_understood_refuses_the_list(game):
    text = KINGSTON.replace("Organa (3)", "Organa (3) or so")
    with pytest.raises(Unreadable) as refusal:
        read_list(text.encode(), "fleet.txt", game.replay)
    first = refusal.value.problems[0]
    assert (first.file, first.line) == ("fleet.txt", 14)
    assert "Leia Organa (3) or so" in first.message
