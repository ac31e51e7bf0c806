"""What the engine tells the organiser's page, in every ruleset. No browser is needed."""

import json

import pytest
import yaml

from support import DEMOS, RULESETS, run, state, warledger, write
from warledger.browser.organiser import acts
from warledger.browser.organiser.session import OrganiserSession
from warledger.intake import changes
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
