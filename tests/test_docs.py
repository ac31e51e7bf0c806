"""The manual's examples run, its links lead somewhere, and its reference pages are current."""

import ast
import re
import runpy
import shlex
import shutil
from textwrap import indent

import pytest

from games import Played, files_of
from support import DEMOS, ROOT, pages_of, run, state, warledger, write
from warledger import api
from warledger.bundled import STARTERS
from warledger.replay.records import state_of

PAGES = sorted([ROOT / "README.md", *ROOT.glob("docs/**/*.md")])
REFERENCE = runpy.run_path(ROOT / "docs/reference.py")


def blocks(page, language):
    return re.findall(rf"^```{language}\n(.*?)^```", page.read_text("utf-8"), re.M | re.S)


def files_shown(page):
    named = ((re.match(r"# (\S+\.yaml)\b", each), each) for each in blocks(page, "yaml"))
    return {name[1]: text for name, text in named if name}


def named(pages):
    return pytest.mark.parametrize(
        "page", pages, ids=lambda page: page.relative_to(ROOT).as_posix()
    )


@named([*ROOT.glob("docs/games/*.md"), ROOT / "docs/organisers.md"])
def test_a_pages_files_make_a_legal_campaign(tmp_path, page):
    result = run(write(tmp_path, files_shown(page)))
    assert not result.errors
    assert len(result.replay.outcomes) >= 3


@named([ROOT / "docs/organisers.md", *ROOT.glob("docs/*rulesets.md")])
def test_a_pages_commands_run(tmp_path, monkeypatch, page):
    monkeypatch.chdir(tmp_path)
    lines = [line for block in blocks(page, "sh") for line in block.splitlines()]
    assert len(lines) >= 2
    for line in lines:
        warledger(*shlex.split(line, comments=True)[1:])


GUIDE = ROOT / "docs/rulesets.md"


@pytest.mark.parametrize("rules", blocks(GUIDE, "yaml rules"), ids=lambda text: text.split(":")[0])
def test_each_rule_in_the_guide_is_a_game_with_a_site(tmp_path, rules):
    cards = blocks(GUIDE, "yaml catalog")[0] if "groups" in rules else None
    assert Played(tmp_path, files_of(rules, cards=cards)).said == []
    assert "player-ana.html" in pages_of(tmp_path)


def test_the_guides_map_is_played_on(tmp_path):
    settle = "kind: orders, player: ana, do: [{settle: Farm}]"
    battle = "kind: battle, at: Mill, winner: ana, sides: [ana, ben]"
    rules, places = blocks(GUIDE, "yaml rules map")[0], "Farm: , Mill: {income: 4}"
    played = Played(tmp_path, files_of(rules, settle, battle, places=places))
    assert played.player()["loot"] == 4
    assert [each.text for each in played.tasks if each.owed] == ["Choose a place to settle"]


def test_the_guides_spell_is_practised(tmp_path):
    roster = "kind: roster, player: ana, units: {Vex: {type: Wizard, spells: [Wall]}}"
    practice = "kind: orders, player: ana, do: [{practise: Wall, by: Vex}]"
    rules, cards = (blocks(GUIDE, f"yaml {each} cards")[0] for each in ("rules", "catalog"))
    played = Played(tmp_path, files_of(rules, roster, practice, cards=cards))
    assert played.unit("Vex")["casting"] == {"Wall": 9}


def test_the_sports_league_of_the_guide_is_played(tmp_path):
    match = (
        "kind: battle, sides: {ana: {score: 2, units: {Ada: {goals: 2}}}, "
        "ben: {score: 0, units: {Bo: hurt}}}, rolls: {Bo: {casualty: 9}}"
    )
    files = files_of(
        "",
        "kind: roster, player: ana, units: {Ada: {points: 900}}",
        "kind: roster, player: ben, units: {Bo: {points: 800}}",
        match,
    )
    files["rules/rulebook.yaml"] = blocks(ROOT / "docs/games/league.md", "yaml rulebook")[0]
    played = Played(tmp_path / "a", files)
    assert (played.player()["league_points"], played.player()["coins"]) == (3, 160)
    assert (played.unit()["skills"], played.unit("Bo", "ben")["resting"]) == (1, True)
    again = Played(tmp_path / "b", files | {"log/x.yaml": f"{{date: 2026-02-01, {match}}}"})
    assert "Bo must miss this match" in again.said[0]


def test_the_guides_extension_and_house_rules_load(tmp_path):
    warledger("new", "ruleset", tmp_path / "a")
    config = (tmp_path / "a/campaign.yaml").read_text("utf-8").replace("./rules", "./ash")
    files = {"campaign.yaml": config, "ash/rulebook.yaml": blocks(GUIDE, "yaml rulebook")[0]}
    assert run(write(tmp_path / "a", files)).replay.campaign.settings.crew_size == 9
    folder = shutil.copytree(DEMOS["armada"], tmp_path / "b")
    config = (folder / "campaign.yaml").read_text("utf-8") + "\nhouse_rules:\n"
    config += indent(blocks(GUIDE, "yaml house_rules armada")[0], "  ")
    players = state(write(folder, {"campaign.yaml": config}))["players"].values()
    assert any(unit["scars"] for player in players for unit in player["units"].values())


@pytest.mark.parametrize("ruleset", ["warband", "army"])
def test_a_games_guide_replaces_a_table(tmp_path, ruleset):
    page = ROOT / f"docs/games/{ruleset}.md"
    before = state(write(tmp_path, files_shown(page)))
    rules = indent(blocks(page, f"yaml house_rules {ruleset}")[0], "  ")
    config = f"{files_shown(page)['campaign.yaml']}house_rules:\n{rules}"
    after = run(write(tmp_path, {"campaign.yaml": config})).replay.campaign
    assert len(after.battles) == 1 and state_of(after) != before


def test_the_guides_code_is_the_starters():
    code = (STARTERS / "python-ruleset/rules/__init__.py").read_text("utf-8")
    shown = blocks(ROOT / "docs/python-rulesets.md", "python")
    lines = [line.strip() for line in code.splitlines()]
    assert shown
    assert [
        line for block in shown for line in block.splitlines() if line.strip() not in lines
    ] == []


@named(PAGES)
def test_links_lead_somewhere(page):
    prose = re.sub(r"```.*?```|`[^`\n]*`", "", page.read_text("utf-8"), flags=re.S)
    links = re.findall(r"\]\(([^)#:]+)(?:#[^)]*)?\)", prose)
    assert [link for link in links if not (page.parent / link).exists()] == []


def test_the_reference_pages_are_current():
    pages = REFERENCE["pages"]()
    stale = [name for name in pages if (ROOT / "docs" / name).read_text("utf-8") != pages[name]]
    assert stale == [], "Run: python dev.py docs"


def test_every_name_of_the_api_is_in_one_group():
    grouped = " ".join(REFERENCE["API_GROUPS"].values()).split()
    assert sorted(grouped) == [name for name in dir(api) if not name.startswith("_")]


def test_every_name_and_method_of_the_api_is_described():
    names = REFERENCE["api_names"]()
    classes = [name for name, each in names.items() if isinstance(each.node, ast.ClassDef)]
    methods = {
        f"{name}.{each.name}": each
        for name in classes
        for each in REFERENCE["api_members"](name)
        if isinstance(each.node, ast.FunctionDef)
    }
    assert {"Campaign.because", "Dice.roll"} <= methods.keys()
    assert [n for n, each in (names | methods).items() if not each.description.endswith(".")] == []
