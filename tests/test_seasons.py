"""A second season: who comes over, with what, and how the sites link."""

import shutil

import pytest
import yaml

from support import DEMOS, crews, files_in, pages_of, ruling, run, state, warledger, write

NOT_CARRIED = {"at", "zone", "captor", "can_be_sold", "may_seek", "unpaid"}


def seasons(tmp_path, ruleset, *options, files=None):
    old = write(shutil.copytree(DEMOS[ruleset], tmp_path / "one"), files or {})
    said = warledger("new", "season", tmp_path / "two", "--from", old, *options).output
    assert "drafts/" not in said and "no such value" not in said and not run(old).errors
    return old, tmp_path / "two"


def survivors(folder):
    whole = state(folder)
    owners = whole.get("sides") or whole["players"]
    return {
        (owner, name): {key: value for key, value in unit.items() if key not in NOT_CARRIED}
        for owner, values in owners.items()
        for table in ("units", "forces", "fleets", "flotillas")
        for name, unit in values.get(table, {}).items()
        if unit.get("status", "active") in ("active", "reserve")
    }


def config(folder):
    return yaml.safe_load((folder / "campaign.yaml").read_bytes())


@pytest.mark.parametrize("ruleset", sorted(DEMOS.keys() - {"league", "territory"}))
def test_every_survivor_comes_over_as_it_was(tmp_path, ruleset):
    old, new = seasons(tmp_path, ruleset)
    stayed = {owner for owner, _ in survivors(new)}
    assert len(stayed) > 1
    assert survivors(new) == {key: each for key, each in survivors(old).items() if key[0] in stayed}
    assert not state(new)["battles"] and not state(new)["finished"]
    assert any("Its service record in" in page for page in pages_of(new).values())


@pytest.mark.parametrize(
    ("ruleset", "earned"),
    [("xwing", "xp"), ("armada", "battles_survived"), ("gothic", "games"), ("army", "battles")],
)
def test_with_nothing_kept_the_units_start_afresh(tmp_path, ruleset, earned):
    old, new = seasons(tmp_path, ruleset, "--keep", "none")
    assert any(each[earned] for each in survivors(old).values())
    assert survivors(new) and not any(each[earned] for each in survivors(new).values())
    assert all(each.get("leadership", 1) for each in survivors(new).values())


@pytest.mark.parametrize(
    ("ruleset", "purse"), [("armada", "fleet_points"), ("territory", "treasury")]
)
def test_funds_are_kept_if_the_settings_say_so(tmp_path, ruleset, purse):
    text = (DEMOS[ruleset] / "campaign.yaml").read_text("utf-8") + "seasons: {keep: [funds]}\n"
    old, new = seasons(tmp_path, ruleset, files={"campaign.yaml": text})
    before, after = (state(each)["players"] for each in (old, new))
    assert {name: after[name][purse] for name in after} == {n: before[n][purse] for n in after}


def test_the_rules_and_people_are_those_of_the_last_day(tmp_path):
    changes = {
        "log/a.yaml": ruling({"hand_over": "ilsa", "to": "Dee"}, date="2026-06-01"),
        "log/b.yaml": "{kind: amendment, date: 2026-06-02, reason: So., dice: recorder, "
        "catalog: {Howlrunner: {cost: 19}}, calendar: {days: 9, ends: 2026-12-01}}",
    }
    _, new = seasons(tmp_path, "armada", "--title", "Embers", files=changes)
    written = config(new)
    assert (written["title"], written["players"]["ilsa"]["name"]) == ("Embers", "Dee")
    assert (written["dice"], written["calendar"]) == ("recorder", {"days": 9})
    assert written["rules"] == {"loser_award": 75}
    assert "19" in (new / "catalog.yaml").read_text("utf-8")


def test_three_seasons_link_to_each_other_and_share_a_hall_of_fame(tmp_path):
    one, two = seasons(tmp_path, "gothic")
    champion = state(one)["winner"]
    write(
        two, {"log/end.yaml": ruling({"end": "campaign", "winners": [champion]}, date="2026-06-01")}
    )
    warledger("new", "season", tmp_path / "three", "--from", two)
    warledger("build", tmp_path, "--out", site := tmp_path / "site")
    front = (site / "two/index.html").read_text("utf-8")
    assert '"../one/index.html"' in front and '"../three/index.html"' in front
    earlier = config(tmp_path / "three")["seasons"]["earlier"]
    assert [[p["name"] for p in each["players"] if p["champion"]] for each in earlier] == [
        [config(one)["players"][champion]["name"]]
    ] * 2
    hall = (site / "three/hall-of-fame.html").read_text("utf-8")
    assert "Still being played" in hall and "Most games fought" in hall
    page = next(site.glob("three/unit-*.html"))
    assert (
        f'"../two/{page.name}"' in page.read_text("utf-8") and (site / "two" / page.name).exists()
    )


def test_a_game_of_the_clubs_own_in_python_goes_on_too(tmp_path):
    warledger("new", "season", tmp_path / "two", "--from", old := crews(tmp_path / "one"))
    assert survivors(tmp_path / "two") == survivors(old) != {}


@pytest.mark.parametrize(
    ("words", "said"),
    [
        (["one", "--from", "one"], "exists"),
        (["one/two", "--from", "one"], "Name a folder beside it"),
        (["two"], "--from OLD"),
        (["two", "--from", "one", "--keep", "honors"], "Did you mean honours"),
    ],
)
def test_a_wrong_call_writes_nothing(tmp_path, monkeypatch, words, said):
    before = files_in(crews(tmp_path / "one").parent)
    monkeypatch.chdir(tmp_path)
    assert said in warledger("new", "season", *words, status=2).output
    assert files_in(tmp_path) == before
