import io
import json
import zipfile
from random import Random

import pytest

from benchmarks.game import Game
from support import run, warledger, write
from warledger.api import Refusal, Unreadable
from warledger.api import read_battlescribe as read
from warledger.bundled import RULESETS
from warledger.load.code import import_ruleset

GOTHIC = import_ruleset(RULESETS / "gothic")


def profile(name, **values):
    written = [{"name": key.replace("_", "/"), "$text": text} for key, text in values.items()]
    return {"name": name, "characteristics": written}


def selection(name, points, *parts, profiles=(), **attributes):
    costs = [{"name": " PL", "value": 3}, {"name": "pts", "value": points}]
    inside = {"costs": costs, "profiles": list(profiles), "selections": list(parts)}
    return {"name": name, "type": "upgrade"} | inside | attributes


def ship(name, points, *parts, kind="Cruiser", weapons=(), **attributes):
    profiles = [profile(name, Type=kind, Hits="8")]
    profiles += [profile(weapon, Firepower_Str=strength) for weapon, strength in weapons]
    return selection(name, points, *parts, profiles=profiles, **attributes)


def roster(*selections, points=None):
    costs = [{"name": "pts", "value": points}] if points else []
    forces = [
        {"selections": list(selections[:1]), "forces": [{"selections": list(selections[1:])}]}
    ]
    return {"name": "Sample", "gameSystemName": "A game", "costs": costs, "forces": forces}


def as_xml(node, tag="roster"):
    lists = {key: items for key, items in node.items() if isinstance(items, list)}
    attributes = "".join(f' {k}="{v}"' for k, v in node.items() if k not in (*lists, "$text"))
    inside = "".join(
        f"<{key}>{''.join(as_xml(each, key[:-1]) for each in items)}</{key}>"
        for key, items in lists.items()
    )
    return f"<{tag}{attributes}>{node.get('$text', '')}{inside}</{tag}>"


def zipped(*files, method=zipfile.ZIP_DEFLATED):
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w", method) as archive:
        for number, content in enumerate(files):
            archive.writestr(f"list-{number}.ros", content)
    return data.getvalue()


ARMY = roster(
    selection("Battle Size", 0, type="unit"),
    selection("Captain", 80, selection("Sword", 5), customName="Old Tom"),
    selection("Squad", 0, selection("Trooper", 90, number=9)),
    selection("Walker", 121, number=2),
    points=296,
)
FORMS = {
    "list.ros": as_xml(ARMY).encode(),
    "wide.ros": as_xml(ARMY).encode("utf-16"),
    "not-zipped.rosz": b"\xef\xbb\xbf" + as_xml(ARMY).encode(),
    "list.rosz": zipped(as_xml(ARMY)),
    "list.json": json.dumps({"roster": ARMY}).encode(),
}


@pytest.mark.parametrize("name", FORMS)
def test_each_form_gives_a_unit_for_each_copy(name):
    army = read(FORMS[name], name)
    units = [(unit.name, unit.points) for unit in army.units]
    assert units == [("Captain", 85), ("Squad", 90), ("Walker", 61), ("Walker", 60)]
    assert (army.points, army.units[1].upgrades) == (296, [("9x Trooper", 90)])
    assert army.notes == ["Passed over, as free and not units: Battle Size."]


def test_a_stated_total_that_does_not_add_up_is_an_error():
    [error] = read(as_xml(roster(selection("Captain", 80), points=90)).encode(), "list.ros").errors
    assert error.message == "The list is 90 points in the file, but adds up to 80: Captain (80)"


def priced_in(limits=(), **costs):
    def written(values):
        return [{"name": name, "value": value} for name, value in dict(values).items()]

    leader = ship("Leader", 0, type="model") | {"costs": written(costs)}
    whole = roster(leader) | {"costs": written(costs), "costLimits": written(limits)}
    return read(json.dumps({"roster": whole}).encode(), "list.json")


@pytest.mark.parametrize(
    ("costs", "notes"),
    [
        ({"Pts.": 120, "CP": 3}, []),
        (
            {"Credits": 120, "pts": 0},
            ["This roster has no points, so its Credits are read as points."],
        ),
        (
            {"Glory": 2, "Ducats": 120, "limits": {"Ducats": 700, "Glory": -1}},
            ["This roster has no points, so its Ducats are read as points."],
        ),
    ],
)
def test_another_game_is_read_in_its_own_cost(costs, notes):
    army = priced_in(**costs)
    assert (army.points, army.notes, army.errors) == (120, notes, [])


@pytest.mark.parametrize(
    ("costs", "end"), [({"pts": 0}, "no points"), ({"Glory": 2, "Gold": 9}, "Glory and Gold")]
)
def test_a_roster_with_no_one_cost_is_an_error(costs, end):
    [error] = priced_in(**costs).errors
    assert error.message.endswith(end)


@pytest.mark.parametrize("data", [b"", b"Faction: Rebel", b'{"pilots": []}', b"<html></html>"])
def test_other_formats_are_left_to_other_readers(data):
    assert read(data, "list.txt") is None


def nested(depth):
    return b'{"roster": {"forces": [' + b'{"selections": [' * depth + b"]}" * depth + b"]}}"


BAD = {
    "DTD": lambda: b'<!DOCTYPE roster [<!ENTITY a "aaaa">]><roster name="&a;"/>',
    "DTD or entities": lambda: '<!DOCTYPE roster SYSTEM "x.dtd"><roster/>'.encode("utf-16"),
    "well-formed": lambda: b"<roster>&unknown;</roster>",
    "nested": lambda: b"<roster>" + b"<a>" * 100_000,
    "nested more": lambda: nested(150),
    "deep": lambda: nested(100_000),
    "parts": lambda: b"<roster>" + b"<a/>" * 300_000 + b"</roster>",
    "20 MB": lambda: zipped(b" " * 20_000_001),
    "exactly one": lambda: zipped("<roster/>", "<roster/>"),
    "packed in a way": lambda: zipped(as_xml(ARMY), method=zipfile.ZIP_BZIP2),
    "damaged": lambda: FORMS["list.rosz"][:-30],
    "valid JSON": lambda: FORMS["list.json"][:-30],
    "not a list": lambda: b'{"roster": {"forces": 3}}',
    "`nan`": lambda: as_xml(roster(selection("Captain", "nan"))).encode(),
    "`999999999`": lambda: as_xml(roster(selection("Captain", 1, number=999999999))).encode(),
    "no units": lambda: b"<roster/>",
    "data file": lambda: b"<catalogue/>",
    "not in the format": lambda: b"\x00\x01",
}


@pytest.mark.parametrize("words", BAD)
def test_a_bad_file_is_refused_with_the_reason(words):
    with pytest.raises(Unreadable, match=words):
        read(BAD[words](), "list.rosz")


def league(faction):
    players = {"ana": {"faction": faction}, "ben": {"faction": "Orks"}}
    return Game(1, {"ruleset": "gothic", "players": players, "rules": {"rounds": 1}})


def imported(game, data):
    army = GOTHIC.RULESET.readers[0](data, "fleet.ros", game.campaign.catalog)
    return GOTHIC.RULESET.to_roster(game.campaign, game.campaign.players["ana"], army), army.notes


FLEET = roster(
    selection("Fleet Commander", 0, selection("Admiral", 100)),
    ship("Mars Class Battlecruiser", 270, customName="Iron/Will"),
    ship("Lunar Class Cruiser", 180, selection("Nova Cannon", 20)),
    ship("Gothic Class Cruiser", 350, number=2),
    selection(
        "Escort Squadron",
        0,
        ship("Sword Class Frigate", 70, kind="Escort", number=2),
        ship("Cobra Destroyer", 30, selection("Sensors", 2), kind="Escort"),
    ),
    ship("Firestorm Frigate", 120, kind="Escort", number=3, customName="Lances"),
)


def test_a_fleet_becomes_a_legal_roster():
    game = league("Imperial Navy")
    keys, notes = imported(game, as_xml(FLEET).encode())
    lunar = {"class": "Lunar Class Cruiser", "nova_cannon": True, "extras": {"Nova Cannon": 20}}
    assert keys["flagship"] == "Iron Will"
    assert keys["units"] == {
        "Iron Will": {
            "class": "Mars Class Battlecruiser",
            "extras": {"Fleet Commander (Admiral)": 100},
        },
        "Lunar": lunar,
        "Gothic": "Gothic Class Cruiser",
        "Gothic 2": "Gothic Class Cruiser",
        "Sword Squadron": {
            "escorts": ["2x Sword Frigate", {"class": "Cobra Destroyer", "points": 32}]
        },
        "Lances": {"escorts": ["3x Firestorm Frigate"]},
    }
    assert any("costs 175 in the file and 180 in the catalogue" in note for note in notes)
    game.must("roster", player="ana", **keys)
    assert game.campaign.players["ana"].list_value == 370 + 200 + 360 + 102 + 120


def test_bays_come_from_the_variant_and_an_unknown_class_is_kept():
    bays = [profile(f"{side} Launch Bay", Firepower_Str="4 Squadrons") for side in ("Port", "Aft")]
    towed = ship("Orca", 50, kind="Escort", number=2)
    explorer = ship("Explorer", 230, selection("Variant", 0, profiles=bays), towed)
    keys, notes = imported(league("Tau"), as_xml(roster(explorer, ship("Wonder", 99))).encode())
    assert keys["units"] == {
        "Explorer": {"class": "Explorer (Gal'leath) Class Battleship", "launch_bays": 8},
        "Orca Squadron": {"escorts": ["2x Orca (Kass'l) Class Gunship"]},
        "Wonder": {"class": "Wonder", "points": 99},
    }
    assert any("has no class Wonder" in note for note in notes)


def test_a_ship_inside_another_selection_keeps_all_its_points():
    hull = ship("Retribution Class Battleship", 345)
    barge = selection("Venerable Battlebarge", 35, hull, selection("Guard", 10), customName="Oath")
    squadron = selection("Squadron", 5, ship("Gladius", 90, kind="Escort", number=2))
    keys, _ = imported(league("Space Marines"), as_xml(roster(barge, squadron)).encode())
    assert keys["units"] == {
        "Oath": {"class": "Retribution Class Battleship", "extras": {"Venerable Battlebarge": 45}},
        "Gladius Squadron": {
            "escorts": ["Gladius Frigate", {"class": "Gladius Frigate", "points": 50}]
        },
    }


def test_a_profile_on_an_option_is_that_of_its_ship():
    defiant = selection("Defiant Light Cruiser", 130, ship("Armour 5+", 0))
    ark = ship("Ark Mechanicus", 415, weapons=[("Battery", "10")])
    ark["profiles"].append(profile("Prow Nova Cannon", Range="150"))
    keys, _ = imported(league("Adeptus Mechanicus"), as_xml(roster(defiant, ark)).encode())
    assert [*keys["units"].values()] == [
        "Defiant Class Light Cruiser",
        {"class": "Ark Mechanicus Omnissiah's Victory", "launch_bays": 0},
    ]


def test_points_that_no_ship_can_carry_are_refused():
    fleet = roster(selection("Admiral", 50), ship("Sword", 35, kind="Escort"))
    with pytest.raises(Refusal, match=r"Admiral \(50\) is no ship"):
        imported(league("Imperial Navy"), as_xml(fleet).encode())


@pytest.mark.parametrize(
    ("ships", "points", "catalog_points"),
    [
        (FLEET, 1142, 1152),
        (roster(ship("Lunar", 215), ship("Dictator", 255)), 470, 470),
        (roster(ship("Lunar", 180), ship("Wonder", 99)), 279, None),
        (ARMY, 296, None),
    ],
)
def test_a_list_is_priced_as_the_fleet_that_fits_it(tmp_path, ships, points, catalog_points):
    file = write(tmp_path, {"fleet.ros": as_xml(ships)}) / "fleet.ros"
    shown = json.loads(warledger("import", file, "--format", "json").stdout)
    assert (shown["points"], shown["catalog_points"]) == (points, catalog_points)


def test_an_imported_fleet_waits_in_the_log_for_its_dice(fresh):
    folder = fresh("gothic")
    file = write(folder.parent, {"fleet.ros": as_xml(FLEET)}) / "fleet.ros"
    said = warledger("import", file, "--campaign", folder, "--player", "ana", status=1).output
    assert "1152 at the catalogue's prices" in said and "roll its dice" in said
    [entry] = folder.glob("log/*roster-ana.yaml")
    warledger("roll", entry)
    assert not run(folder).errors


def test_an_army_is_no_fleet():
    with pytest.raises(Refusal, match="holds no ship"):
        imported(league("Tau"), FORMS["list.ros"])


def test_a_damaged_file_gives_a_roster_or_a_problem():
    random, game, results = Random(1), league("Imperial Navy"), set()
    xml = as_xml(FLEET)
    files = [xml.encode(), json.dumps({"roster": FLEET}).encode(), zipped(xml)]
    for _ in range(900):
        data = bytearray(random.choice(files))
        for _ in range(random.randint(1, 3)):
            data[random.randrange(len(data))] = random.choice(b'09-e"<{[ \xff')
        try:
            results.add(bool(imported(game, bytes(data))))
        except (Unreadable, Refusal):
            results.add(False)
    assert results == {True, False}
