"""The text export of the Warhammer 40,000 app."""

import pytest

from support import files_in, run, warledger, write
from warledger.api import Unreadable, read_40k_app

FOOTER = "Exported with App Version: v1.40.1 (94), Data Version: v675"
LIST = f"""Night Watch (1,010 Points)

Star Wardens
Strike Force (2,000 Points)
Vanguard Host

CHARACTERS

Marshal (210 Points)
  • Warlord
  • 1x Sabre
  • Enhancement: Old Medal

BATTLELINE

Line Squad (800 Points)
  • 1x Sergeant
     ◦ 1x Pistol
  • 9x Trooper
     ◦ 9x Rifle

{FOOTER}
"""
VERSIONS = {
    "first": LIST,
    "android": LIST.replace("Points", "points").replace("     ◦", "     ").replace(",0", "0"),
    "full stops": LIST.replace(",0", ".0"),
    "narrow spaces": LIST.replace(",0", "\N{NARROW NO-BREAK SPACE}0"),
    "flattened": "\r\n".join(line.strip() for line in LIST.splitlines() if line),
    "no footer": LIST.replace(FOOTER, ""),
    "long title": LIST.replace("Night Watch", "Night Watch\nof 1000 points\n\nor so"),
    "attached": LIST.replace("CHARACTERS", "Attached Units\nAttached Unit 1")
    .replace("Host", "Host (3 Detachment Points)\nForce Dispositions: Hold")
    .replace("• Warlord", "• Attached as: Leader (Character)"),
    "french": LIST.replace("CHARACTERS", "PERSONNAGES")
    .replace("Strike Force", "Force de Frappe")
    .replace("Host", "Host (3 Points de Détachement)")
    .replace(FOOTER, "Exporté avec la Version de l'Appli : v2.0.0 (121)"),
    "german": LIST.replace("Points", "Punkte").replace("Strike Force", "Streitmacht"),
    "paid gear": LIST.replace("Old Medal", "Old Medal (+15 pts)"),
}


def read(text):
    return read_40k_app(text.encode(), "list.txt")


@pytest.mark.parametrize("version", VERSIONS)
def test_each_version_gives_the_same_army(version):
    army = read(VERSIONS[version])
    assert (army.name, army.points, army.errors, army.notes) == ("Night Watch", 1010, [], [])
    units = [(u.name, u.points, "character" in u.details["keywords"]) for u in army.units]
    assert units == [("Marshal", 210, True), ("Line Squad", 800, False)]
    gear = [each.name for each in army.units[1].upgrades]
    assert gear == ["Sergeant", "Pistol", "9x Trooper", "9x Rifle"]


def test_the_battle_size_is_not_the_total():
    army = read(LIST.replace(" (1,010 Points)", ""))
    assert (army.name, army.points, army.errors) == ("Night Watch", 1010, [])
    assert army.notes == ["The list states no total, so check that no unit is missing."]


def test_the_header_of_a_tournament_list_gives_the_total():
    text = "+++\n+ TOTAL ARMY POINTS: 95pts\n+++\nChar1: 1x Marshal (90 pts): Sabre, Pistol"
    army = read(text)
    assert [(u.name, len(u.upgrades)) for u in army.units] == [("Marshal", 2)]
    assert "95 points in the file, but adds up to 90" in army.errors[0].message


def test_what_the_app_finds_wrong_is_passed_on():
    army = read(LIST.replace(FOOTER, "ERRORS\n• Your army is 10 points over"))
    assert (army.errors, army.notes) == ([], ["The app says: Your army is 10 points over"])


def test_a_list_that_is_cut_short_is_an_error():
    [error] = read(LIST.partition("BATTLELINE")[0]).errors
    assert error.message.endswith("1010 points in the file, but adds up to 210: Marshal (210)")


@pytest.mark.parametrize("above", ["Vanguard Host", "CHARACTERS", "  • 1x Sabre", FOOTER])
@pytest.mark.parametrize("line", ["Tank - 90 points", "Tank (90 Points) !", "Tank (90)"])
def test_a_priced_line_that_is_not_understood_is_named(above, line):
    text = LIST.replace(above, f"{above}\n{line}")
    [error] = read(text).errors
    assert (error.line, error.message.endswith(line)) == (text.splitlines().index(line) + 1, True)


@pytest.mark.parametrize("text", ["", "Faction: Rebel\nCorvette (44 points)", "CHARACTERS", "\0"])
def test_other_formats_are_left_to_other_readers(text):
    assert read(text) is None


def test_a_huge_list_is_refused():
    with pytest.raises(Unreadable, match="more than 200,000 characters"):
        read(LIST * 1000)


def imported(folder, text, status=0):
    write(folder.parent, {"list.txt": text})
    file = folder.parent / "list.txt"
    return warledger("import", file, "--campaign", folder, "--player", "ana", status=status).output


def test_it_becomes_a_force_in_arcadia(fresh):
    folder = fresh("arcadia")
    imported(folder, LIST)
    result = run(folder)
    [force] = result.replay.campaign.player("ana").forces
    assert (force.name, force.points, len(force.army_list.units)) == ("Night Watch", 1010, 2)
    assert not result.problems


def test_it_becomes_an_order_of_battle(fresh):
    folder = fresh("army")
    imported(folder, LIST.replace("1,010", "910").replace("800", "700"))
    units = run(folder).replay.campaign.player("ana").units
    assert [(u.name, u.points, u.character) for u in units] == [
        ("Marshal", 210, True),
        ("Line Squad", 700, False),
    ]


@pytest.mark.parametrize("ruleset", ["arcadia", "army"])
def test_nothing_is_written_from_a_list_that_does_not_add_up(fresh, ruleset):
    folder = fresh(ruleset)
    before = files_in(folder)
    assert "Line Squad (700)" in imported(folder, LIST.replace("800", "700"), status=1)
    assert files_in(folder) == before
