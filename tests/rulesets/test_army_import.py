import json

import yaml

from support import state, warledger, write
from warledger.api import name_beside


def selection(name, points, *upgrades, keywords=(), **more):
    parts = [{"name": each, "costs": [{"name": "pts", "value": 5}]} for each in upgrades]
    costs, categories = [{"name": "pts", "value": points}], [{"name": each} for each in keywords]
    return {"name": name, "costs": costs, "selections": parts, "categories": categories} | more


def imported(folder, *selections, status=0):
    roster = {"roster": {"name": "A list", "forces": [{"selections": selections}]}}
    file = write(folder.parent, {"list.json": json.dumps(roster)}) / "list.json"
    return warledger("import", file, "--campaign", folder, "--player", "ana", status=status)


def test_a_list_becomes_a_roster_with_its_names_characters_and_equipment(fresh, time):
    folder = fresh("army")
    imported(
        folder,
        selection("Captain", 80, "Sabre", keywords=["Infantry", "CHARACTER"], customName="Old Tom"),
        selection("Rifles w/ scopes", 100, "Flag", "Drum"),
        selection("Rifles w/ scopes", 90),
        selection("Doctrine", 0),
    )
    ana = state(folder)["players"]["ana"]
    keys = ("type", "points", "character", "equipment")
    assert {name: [unit[key] for key in keys] for name, unit in ana["units"].items()} == {
        "Old Tom": ["Captain", 85, True, "Sabre"],
        "Rifles with scopes": ["Rifles w/ scopes", 110, False, "Flag, Drum"],
        "Rifles with scopes 2": ["Rifles w/ scopes", 90, False, ""],
    }
    assert ana["supply_used"] == 285


def test_a_list_over_the_supply_limit_is_left_as_a_draft(fresh, time):
    folder = fresh("army")
    assert "may have 1,000" in imported(folder, selection("Fort", 1200), status=1).output
    (draft,) = folder.glob("drafts/*.yaml")
    assert yaml.safe_load(draft.read_bytes())["units"]["Fort"]["points"] == 1200


def test_a_builders_words_become_a_name_that_a_roster_accepts():
    assert name_beside(["crow raven"], 'Crow/"Raven"') == "Crow Raven 2"
    assert name_beside([], '“” / ""') == "Unit"
