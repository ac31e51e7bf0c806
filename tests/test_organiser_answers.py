"""What the engine tells the organiser's page, in every ruleset. No browser is needed."""

import json
from random import Random

import pytest
import yaml

from support import DEMOS, RULESETS, ruling, run, state, warledger, write
from warledger.browser.organiser import acts
from warledger.browser.organiser.session import OrganiserSession
from warledger.intake import changes
from warledger.intake.accepting import FAIR_DICE
from warledger.load.files import Folder
from warledger.views.differences import differences
from warledger.views.forms import order_of, setup_parts
from warledger.write.yamltext import dump

NOW = "2027-01-02T19:00:00+00:00"


def asking(folder):
    session = OrganiserSession.start(str(folder), order_of(run(folder).replay.source))
    return lambda name, **values: json.loads(session.ask(json.dumps([name, values])))


def edited(ask, kind, address, **new):
    old = ask("form", kind=kind, address=address, now=NOW)["values"]
    texts = {"began": dump(old), "text": dump(old | new)}
    return ask(kind, address=address, made=NOW, draft_id="d", **texts)


def accept(folder, verdict):
    assert not verdict["problems"]
    file = write(folder.parent, {"sent.yaml": verdict["text"]}) / "sent.yaml"
    warledger("accept", file, "--campaign", folder)


@pytest.mark.parametrize("ruleset", RULESETS)
def test_every_form_opens_and_a_correction_is_taken_in(demo, time, ruleset):
    time.advance(days=70)
    ask = asking(folder := demo(ruleset))
    forms = [(kind, "") for kind in acts.KINDS]
    forms += [("setup", name) for name in setup_parts(run(folder).replay)]
    tasks = {each: ask("form", kind=each[0], address=each[1], now=NOW)["tasks"] for each in forms}
    assert {"void", "hand_over", "end"} <= {each["address"] for each in tasks["ruling", ""]}
    assert all(each["words"] for each in ask("waits", now=NOW).values())
    assert not edited(ask, "setup", "details", title="Another name")["problems"]
    first = ask("form", kind="correction", address="", now=NOW)["tasks"][-1]["address"]
    verdict = edited(ask, "correction", first, title="At last", corrected="It had no title.")
    accept(folder, verdict)
    assert state(folder) == state(DEMOS[ruleset])
    assert ask("follow", texts=[verdict["text"]], now=NOW)["made"] == [False]
    assert asking(folder)("follow", texts=[verdict["text"]], now=NOW)["made"] == [True]


def test_a_new_campaign_can_change_to_each_game_in_turn(fresh, time):
    time.advance(days=70)
    folder = fresh("armada")
    for ruleset in [*(each for each in RULESETS if each != "armada"), "armada"]:
        more = {"game_settings": {"rounds": 2}} if ruleset == "gothic" else {}
        accept(folder, edited(asking(folder), "setup", "game", ruleset=ruleset, **more))
        assert yaml.safe_load((folder / "campaign.yaml").read_bytes())["ruleset"] == ruleset
        assert not run(folder).errors


def test_a_set_up_that_would_change_the_past_is_refused(demo):
    ask = asking(demo("territory"))
    places = ask("form", kind="setup", address="map", now=NOW)["values"]["places"]
    richer = {name: each | {"income": 99} for name, each in places.items()}
    [problem] = edited(ask, "setup", "map", places=richer)["problems"]
    assert "would change the recorded past" in problem["message"]


def test_a_game_is_stalled_once_its_last_day_has_passed(fresh):
    folder = fresh("armada", rosters=True)
    config = (folder / "campaign.yaml").read_text("utf-8")
    for last_day, is_stalled in (("2099-01-01", True), ("2099-01-02", False)):
        write(folder, {"campaign.yaml": f"{config}calendar: {{play_by: {{1: {last_day}}}}}\n"})
        [wait] = asking(folder)("waits", now="2099-01-02T12:00:00+00:00").values()
        assert wait["is_stalled"] == is_stalled


def test_the_untouched_items_of_a_list_keep_what_the_form_does_not_show():
    actual, old = {"do": [{"a": 1, "unseen": 2}, {"b": 1}]}, {"do": [{"a": 1}, {"b": 1}]}
    [change] = changes.between(old, {"do": [{"b": 2}, {"a": 1}]}, actual)
    assert change["to"] == [{"b": 2}, {"a": 1, "unseen": 2}]


MARCHES = """\
format: 2
title: The Marches
ruleset: warband
with: [territory]
organisers: [ana]
players:
  ana: {name: Ana, faction: Watch}
  ben: {name: Ben, faction: Mudlarks}
  cal: {name: Cal, faction: Penitents}
"""
ROAD = """\
places:
  Keep: {at: [0, 0], home: ana}
  Downs: {at: [1, 0]}
  Ridge: {at: [2, 0]}
  Fen: {at: [0, 4], home: ben}
  Fell: {at: [4, 4], home: cal}
"""
BANDS = {
    "ana": {"Orrel": "Warden", "Shift": {"type": "Watchman", "count": 3}},
    "ben": {"Eel": "Tide boss", "Waders": {"type": "Scavenger", "count": 3}},
    "cal": {"Ash": "Abbot", "Flock": {"type": "Pilgrim", "count": 3}},
}


def take_in(folder, name, entry):
    file = write(folder.parent, {f"{name}.yaml": {"date": "2027-01-01"} | entry}) / f"{name}.yaml"
    warledger("accept", file, "--campaign", folder)


@pytest.fixture
def marches(tmp_path, time, monkeypatch):
    """Ana has won the Downs, and then the Ridge, which she reaches only from there."""
    time.advance(days=60)
    monkeypatch.setattr(FAIR_DICE, "choices", Random(0).choices)
    folder = write(tmp_path / "war", {"campaign.yaml": MARCHES, "map.yaml": ROAD})
    for player, units in BANDS.items():
        take_in(folder, player, {"kind": "roster", "player": player, "units": units})
    for at, loser in (("Downs", "ben"), ("Ridge", "cal")):
        sides = {each: {"units": dict.fromkeys(BANDS[each], "ok")} for each in ("ana", loser)}
        battle = {"kind": "battle", "at": at, "winner": "ana", "sides": sides}
        take_in(folder, at.lower(), battle)
    return folder


def test_a_correction_that_owes_dice_shows_what_does_not_depend_on_them(marches):
    verdict = edited(asking(marches), "correction", "ridge", winner=["cal"], corrected="Cal won.")
    assert "new dice" in verdict["effects"]["notes"][0]
    shown = verdict["effects"]["changes"]
    assert ["Cal: Ash", "XP", "15", "16", ""] in shown
    before = run(marches).replay
    accept(marches, verdict)
    assert all(row[:4] in differences(before, run(marches).replay) for row in shown[1:])
    # Ana's die for winning stays in the file, and is no fault.
    assert not run(marches).problems


def test_a_later_battle_can_be_let_stand_after_a_correction_or_a_void(marches):
    ask, void = asking(marches), ruling({"void": "downs"}, date="2027-01-01")
    corrected = edited(ask, "correction", "downs", winner=["ben"], corrected="Ben won.")
    for verdict in (corrected, ask("act", text=dump(void), now=NOW)):
        assert [each["severity"] for each in verdict["problems"]] == ["error"]
        assert "What can be staked" in verdict["illegal"][0]["why"]
        assert verdict["stands"] == {"territory.reach": ["ridge"]}
    with_void = run(Folder(marches).plus({"log/void.yaml": dump(void).encode()}))
    assert "{stands: [ridge], despite: territory.reach}" in with_void.errors[0].hint
    stands = ruling({"stands": ["ridge"], "despite": "territory.reach"}, date="2027-01-01")
    take_in(marches, "stands", stands)
    take_in(marches, "void", void)
    assert not run(marches).problems


def test_a_new_player_must_choose_among_all_the_factions(fresh):
    schema = asking(fresh("warband"))("form", kind="setup", address="player", now=NOW)["schema"]
    assert "faction" in schema["required"]
    assert schema["properties"]["faction"]["x-offered"] == ["Mudlarks", "Penitents", "Watch"]


def test_an_action_with_nothing_in_it_yet_is_only_unfinished(marches):
    verdict = asking(marches)("act", text=dump(ruling({"adjust": "ana"})), now=NOW)
    assert [each["is_missing"] for each in verdict["problems"]] == [True]


def test_the_players_form_tells_of_a_hand_over(marches):
    take_in(marches, "dee", ruling({"hand_over": "cal", "to": "Dee"}, date="2027-01-01"))
    schema = asking(marches)("form", kind="setup", address="players", now=NOW)["schema"]
    assert "Cal has handed their force to Dee" in schema["properties"]["players"]["description"]


def test_a_new_map_is_told_in_brief_and_each_file_is_named(fresh, time):
    time.advance(days=70)
    ask = asking(folder := fresh("territory"))
    verdict = edited(ask, "setup", "map", places=ask("drawn_map", seed=1)["places"])
    assert not verdict["effects"]["changes"]
    assert [each.split()[0] for each in verdict["effects"]["notes"]] == ["Adds", "Removes"]
    both = yaml.safe_load(verdict["text"]) | {"campaign": [{"key": ["dice"], "to": "recorder"}]}
    both["campaign"][0]["was"] = "table"
    file = write(folder.parent, {"sent.yaml": both}) / "sent.yaml"
    said = warledger("accept", file, "--campaign", folder).output
    assert all(f"Changed {folder / name}" in said for name in ("campaign.yaml", "map.yaml"))
