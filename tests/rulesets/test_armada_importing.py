import re
from random import Random

import pytest

from benchmarks.game import Game
from support import as_json, warledger
from warledger.pipeline import ruleset_of
from warledger.problems import Refusal, Unreadable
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
FORGE = KINGSTON.replace("Dodonna\n", "Dodonna (20)\n").replace("Organa (", "Organa [ARC] (")
EXPORTS = {
    "kingston": KINGSTON,
    "warlords": WARLORDS,
    "designer": DESIGNER,
    "fabs": FABS,
    "forge": FORGE,
}
OBJECTIVES = "Objectives are no part of a roster: Most Wanted."


def game_on(figures, first="rebel", second="imperial"):
    players = {"ana": {"faction": first}, "ben": {"faction": second}}
    return Game(0, {"ruleset": "armada", "figures": figures, "players": players})


@pytest.fixture(scope="module")
def game():
    return game_on("2027-01-05")


def read(game, text):
    data = text if isinstance(text, bytes) else text.encode()
    return ruleset_of(game.replay).readers[0](data, "fleet.txt", game.campaign.catalog)


def roster(game, army, player="ana"):
    return ruleset_of(game.replay).to_roster(game.campaign, game.campaign.player(player), army)


@pytest.mark.parametrize("builder", EXPORTS)
def test_each_builder_gives_the_same_legal_roster(game, builder):
    army = read(game, EXPORTS[builder])
    assert (army.points, [unit.points for unit in army.units]) == (118, [71, 21, 13, 13])
    assert (army.catalog_points, army.errors) == (118, [])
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
    assert army.notes[0].startswith("Darth Vader could be Darth Vader (Officer) or ")
    assert roster(game, army, "ben")["units"]["Raider"]["upgrades"] == ["Darth Vader"]


def test_every_difference_and_stray_line_is_noted(game):
    text = KINGSTON.replace("Circuits (7)", "Circuits [ARC] (9)\n• Tea Urn (1)\nwork in progress")
    text = text.replace("= 71", "= 74").replace(": 118", ": 121")
    assert read(game, "Gamemode: Standard\n" + text).notes == [
        "Passed over: Gamemode: Standard",
        "Line 13 was not understood: work in progress",
        "Turbolaser Reroute Circuits is 9 points in the file, and 7 in the catalogue.",
        "Tea Urn is not in the catalogue.",
        OBJECTIVES,
    ]


def test_a_ship_that_is_priced_whole_is_compared_whole(game):
    army = read(game, FABS.replace("(71)", "(70)").partition("\n")[2])
    assert (army.points, army.catalog_points) == (117, 118)
    assert army.notes[:2] == [
        "The list gives no total. See that none of its lines is missing.",
        "CR90 Corvette A, with its upgrades, is 70 points in the file, and 71 in the catalogue.",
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
        (KINGSTON + "• 100 x X-wing Squadron (1300)\n" * 10, "at most 1,000 cards"),
    ],
    ids=["empty", "count", "length", "cards"],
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
        if army and not army.errors:
            assert sum(unit.points for unit in army.units) == army.points
            assert len(roster(game, army)["units"]) == len(army.units)
            outcomes.add("read")
    assert outcomes == {"read", "refused"}


def kingston(faction, *blocks):
    """An export with the right totals. A block is a ship's lines, or the squadrons'."""
    text, total = f"Name: Trial\nFaction: {faction}\nCommander:\n", 0
    for lines in blocks:
        points = sum(map(int, re.findall(r"\(([0-9]+)\)", lines)))
        text, total = f"{text}{lines}\n= {points} Points\n", total + points
    return f"{text}Total Points: {total}\n"


def keys_of(army):
    return [card and card.key for unit in army.units for card in unit.details["cards"]]


def errors_of(game, text):
    with pytest.raises(Unreadable) as refusal:
        read_list(text.encode(), "fleet.txt", game.replay)
    return [(each.line, each.message) for each in refusal.value.problems]


@pytest.mark.parametrize(
    ("faction", "line", "key"),
    [
        ("Imperial", "Gozanti Cruisers (23)", "Gozanti-class Cruisers"),
        ("Separatist", "Gozanti Cruisers (27)!", "Gozanti-class Cruisers (Separatist)"),
        ("Republic", "Victory I (73)", "Victory I-class Star Destroyer (Republic)"),
        (
            "Empire",
            "Venator II-class Star Destroyer {IMP} (100)",
            "Venator II-class Star Destroyer (Imperial)",
        ),
        ("Rebel", "Starhawk-class Mk.I (140)", "Starhawk-class Battleship Mark I"),
        ("Rebel", "Starhawk Battleship Mk2 (150)", "Starhawk-class Battleship Mark II"),
        ("Rebel", "MC80 Liberty Star Cruiser (96)", "MC80 Star Cruiser"),
        ("Imperial", "• Darth Vader (TIE Defender) (25)", "Darth Vader (TIE Defender)"),
        ("Imperial", "• Darth Vader - TIE Advanced Squadron (25)", "Darth Vader (Squadron)"),
        ("Imperial", "• Darth Vader (21)", "Darth Vader (Squadron)"),
        ("Rebel", "• Hera Syndulla (Ghost) (28)", "Hera Syndulla"),
        ("Rebel", "• Hera Syndulla (23)", "Hera Syndulla (X-wing)"),
        ("Republic", "• Anakin Skywalker (Delta-7) (24)", "Anakin Skywalker (Delta-7)"),
        ("Republic", "• Anakin Skywalker (19)!", "Anakin Skywalker (BTL-B)"),
        ("Republic", "• Y-wing Squadron (10)", "BTL-B Y-wing Squadron"),
        ("Separatist", "• Baktoid Prototype (16)", "Baktoid Prototypes"),
        ("Rebel", "• Luke Skywalker (Snowspeeder) (20)", None),
        ("Rebel", "Assault Frigate Mark I A (72)", None),
        ("Imperial", "Star Destroyer (99)", None),
    ],
)
def test_a_ship_or_squadron_is_found_by_its_context(game, faction, line, key):
    army = read(game, kingston(faction, line))
    assert (keys_of(army), army.errors) == ([key], [])
    assert (army.catalog_points is None) == (key is None)


@pytest.mark.parametrize("figures", ["first", "2027-01-05"])
@pytest.mark.parametrize(
    ("price", "slot"),
    [(1, "Officer"), (4, "Officer"), (3, "Weapons Team"), (34, "Commander"), (36, "Commander")],
)
def test_the_price_of_any_date_tells_which_darth_vader(figures, price, slot):
    text = kingston("Imperial", f"Raider I (44)\n• Darth Vader ({price})")
    assert keys_of(read(game_on(figures), text))[1] == f"Darth Vader ({slot})"


def test_without_prices_a_ships_slots_tell_which_card(game):
    army = read(game, "[ EMPIRE FLEET (25 points)\n1 • Gozanti-class Cruisers - Darth Vader (25)")
    assert keys_of(army)[1] == "Darth Vader (Officer)"


def test_a_list_at_earlier_prices_is_read_and_each_difference_named(game):
    ship = "Victory II (85)!\n• Leading Shots (6)!\n• Gunnery Team (7)"
    army = read(
        game, kingston("Imperial", ship, "Squadrons:\n• 2 x Aggressor Assault Fighter (32)!")
    )
    assert (army.points, army.catalog_points, army.errors) == (130, 122, [])
    assert army.notes == [
        "Victory II-class Star Destroyer is 85 points in the file, and 80 in the catalogue.",
        "Leading Shots is 6 points in the file, and 5 in the catalogue.",
        "Aggressor Assault Fighter is 16 points in the file, and 15 in the catalogue.",
    ]


def test_a_card_of_newer_figures_is_not_taken_for_an_older_one():
    army = read(game_on("first"), kingston("Rebel", "Squadrons:\n• Hera Syndulla (23)"))
    assert army.catalog_points is None
    assert army.notes == [
        "Hera Syndulla (X-wing) is not in the catalogue. It came with newer figures."
    ]


def test_a_clone_wars_fleet_becomes_a_legal_roster():
    game = game_on("2027-01-05", "republic", "separatist")
    ship = "Victory I (73)\n• Bail Organa (28)\n• Ahsoka Tano (6)\n• Clone Gunners (4)"
    keys = roster(game, read(game, kingston("Republic", ship)))
    game.must("roster", player="ana", **keys)
    assert game.campaign.player("ana").fleet_value == 111


def test_a_fleet_of_another_faction_makes_no_roster(game):
    with pytest.raises(Refusal, match="This fleet is republic"):
        roster(game, read(game, kingston("Republic", "Acclamator I (64)")))


@pytest.mark.parametrize(
    ("text", "line", "words"),
    [
        (
            KINGSTON.replace("• Leia Organa (3)\n", ""),
            14,
            "21 points in the file, but adds up to 18",
        ),
        (KINGSTON.replace("= 26", "= 39"), 19, "The squadrons' total is 39"),
        (KINGSTON.replace(": 118", ": 120"), 21, "adds up to 118: CR90 Corvette A (71), "),
        (KINGSTON.replace("Defense:", "Reserve: Mule (18)"), 6, "Reserve: Mule (18)"),
        (KINGSTON.replace("Organa (3)", "Organa (3) Comms Net (2)"), 14, "not understood"),
        (KINGSTON.replace("Organa (3)", "Organa 3 pts"), 14, "not understood"),
        (DESIGNER.replace("    + Leia Organa (3)\n", ""), 6, "adds up to 18"),
        (
            FABS.replace("(71)", "(70)"),
            1,
            "The fleet is 118 points in the file, but adds up to 117",
        ),
        (KINGSTON * 2, 42, "more than one fleet"),
    ],
    ids=lambda value: "" if "\n" in str(value) else None,
)
def test_what_cannot_be_accounted_for_is_one_error_at_its_line(game, text, line, words):
    ((at, message),) = errors_of(game, text)
    assert at == line
    assert words in message


def test_the_command_gives_both_totals_and_writes_nothing_for_a_wrong_sum(tmp_path):
    fleet, war = tmp_path / "fleet.txt", tmp_path / "war"
    fleet.write_text(kingston("Rebel", "CR90 Corvette B (39)\n• Leading Shots (6)!"), "utf-8")
    shown = as_json("import", fleet)
    assert (shown["points"], shown["catalog_points"]) == (45, 44)
    war.mkdir()
    players = "{ana: {faction: rebel}, ben: {faction: imperial}}"
    (war / "campaign.yaml").write_text(
        f"format: 1\ntitle: War\nruleset: armada\nplayers: {players}"
    )
    fleet.write_text(KINGSTON.replace(": 118", ": 120"), "utf-8")
    result = warledger("import", fleet, "--campaign", war, "--player", "ana", status=1)
    assert "fleet.txt:21:" in result.stderr
    assert [each.name for each in war.rglob("*.yaml")] == ["campaign.yaml"]
