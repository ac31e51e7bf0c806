"""Teammates each give their own orders: who owes them, their seals, and the logs of before."""

import json

import pytest
import yaml

from support import pages_of, run, warledger, write
from turns import found, seal, sealed, zones
from warledger.browser.session import Session
from warledger.intake.accepting import entry_in
from warledger.site.engine import campaign_job
from warledger.write import seals
from warledger.write.yamltext import dump

CAL = "players:\n  cal:\n    name: Cal\n    side: coalition\n    github: cal-gh\n"
COMMANDS = [{"set": "First", "commander": "ana"}, {"set": "Second", "commander": "cal"}]


def orders(player, **sent):
    side = "alliance" if player == "ben" else "coalition"
    do = [{"deploy": flotilla, "to": zone} for flotilla, zone in sent.items()]
    head = {"kind": "orders", "date": "2026-11-02", "turn": 1, "side": side, "player": player}
    return head | {"do": do}


def team(folder, key=True, is_sealed=True, more=""):
    """Ana and Cal against Ben."""
    found(folder, key, more)
    config = (folder / "campaign.yaml").read_text("utf-8").replace("players:\n", CAL)
    write(
        folder,
        {"campaign.yaml": config if is_sealed else config.replace("sealed_orders: true", "")},
    )
    warledger("record", folder)
    return folder


def accept(folder, name, entry, status=0):
    file = write(folder, {f"drafts/{name}.yaml": entry}) / f"drafts/{name}.yaml"
    return warledger("accept", file, status=status).output


def rule(folder, *actions):
    accept(
        folder,
        "ruling",
        {"kind": "ruling", "date": "2026-11-02", "reason": "So.", "do": [*actions]},
    )


def tasks(folder):
    replay = run(folder).replay
    return list(replay.procedure.agenda(replay.campaign))


def owing(folder):
    return [player.name for task in tasks(folder) if task.owed for player in task.players]


@pytest.fixture
def plain(tmp_path, time):
    return team(tmp_path, key=False, is_sealed=False)


def test_with_no_commander_named_the_advance_waits_for_every_player(plain):
    accept(plain, "ana", orders("ana", First=2))
    accept(plain, "ben", orders("ben"))
    assert owing(plain) == ["cal"]
    assert "Cal" in warledger("advance", plain, status=1).output
    draft = warledger("new", "orders", plain, "--player", "cal").stdout.strip()
    assert yaml.safe_load((plain / draft).read_bytes())["player"] == "cal"
    accept(plain, "cal", orders("cal", Second=3))
    warledger("advance", plain)
    assert "Second went to zone III" in warledger("explain", plain, "Second").output


def test_only_commanders_owe_and_the_whole_sides_orders_stand_for_them(plain):
    rule(plain, COMMANDS[1])
    assert owing(plain) == ["cal", "ben"]
    draft = warledger("new", "orders", plain, "--player", "coalition").stdout.strip()
    assert "player" not in yaml.safe_load((plain / draft).read_bytes())
    accept(plain, "side", orders("ana") | {"player": None})
    assert owing(plain) == ["ben"]


def test_sealed_orders_are_replaced_by_their_own_player_and_merged_at_the_advance(tmp_path, time):
    folder = team(tmp_path)
    rule(folder, *COMMANDS)
    seal(folder, "a", orders("ana", First=2))
    assert "disagree" not in seal(folder, "c", orders("cal", First=5, Second=4)).output
    assert "`replaces: a`" in seal(folder, "a2", orders("ana", First=3), status=1).output
    seal(folder, "a2", orders("ana", First=3) | {"replaces": "a"})
    seal(folder, "b", orders("ben", Claws=3))
    assert "deploy" not in "".join(pages_of(folder)[f"log-{name}.html"] for name in ("a2", "c"))
    warledger("advance", folder)
    assert zones(folder, "coalition") == {"First": 3, "Second": 4}
    pages = pages_of(folder)
    assert "Second" in pages["log-c.html"]
    assert "Replaced by later orders" in pages["log-a.html"]
    assert any("c and a2 disagree on where to send First" in each for each in pages.values())


@pytest.mark.parametrize("fault", ["illegal", "clashing", "unrevealed"])
def test_one_teammates_fault_costs_the_other_nothing(tmp_path, time, fault):
    folder = team(tmp_path, key=False)
    seal(folder, "a", orders("ana", First=3))
    seal(folder, "b", orders("ben", Claws=3))
    assert all("reveal" not in task.draft for task in tasks(folder))
    cal = orders("cal", Second=4)
    cal["do"].insert(0, {"organise": {"First": "disband" if fault == "clashing" else ["9x G1"]}})
    replay = run(folder).replay
    entry, text = seals.seal(replay, entry_in(replay, "x", dump(cal).encode()))
    accept(folder, "c", entry)
    assert owing(folder) == ["cal", "ana", "ben"]
    for name in "ab":
        warledger("accept", folder / f"drafts/{name}-reveal.yaml")
    if fault != "unrevealed":
        accept(folder, "c-reveal", orders("cal") | {"do": None, "reveal": text})
    said = warledger("advance", folder, "--anyway").output
    assert "in c lapse" in said
    assert zones(folder, "coalition") == {"First": 3, "Second": 1 if fault == "unrevealed" else 4}


def test_the_recorder_reminds_and_waits_for_each_teammate(club, time):
    team(club.own, more="deadline_days: 4")
    club.push()
    forged = club.issue("ana-gh", sealed(club.own, orders("cal", Second=5)))
    for player, sent in (("ana", {"First": 3}), ("ben", {"Claws": 3})):
        club.issue(f"{player}-gh", sealed(club.own, orders(player, **sent)))
    club.builds_the_site = False
    time.advance(days=3, minutes=5)
    club.record()
    time.advance(hours=2)
    club.record()
    assert "this entry is for Cal" in club.github.reply_to(forged)
    [reminder] = club.notices()
    assert ("@cal-gh" in reminder["body"], "@ana-gh" in reminder["body"]) == (True, False)
    club.issue("cal-gh", sealed(club.own, orders("cal", Second=4)))
    club.record()
    time.advance(hours=2)
    club.record()
    assert zones(club.main(), "coalition") == {"First": 3, "Second": 4}


def as_the_first_release_recorded(folder):
    """Its state.yaml had no `side_orders`, and Cal's orders replaced Ana's."""
    stored = yaml.safe_load((folder / "state.yaml").read_bytes())
    del stored["history"]["side_orders"]
    write(folder, {"state.yaml": stored})


def test_orders_that_were_recorded_as_the_whole_sides_stay_so(plain, time):
    accept(plain, "ana", orders("ana", First=3))
    accept(plain, "cal", orders("cal", Second=4))
    as_the_first_release_recorded(plain)
    assert owing(plain) == ["ben"]
    accept(plain, "ben", orders("ben", Claws=4))
    warledger("advance", plain)
    (plain / "log/cal.yaml").rename(plain / "log/renamed.yaml")
    warledger("record", plain, "--accept")
    assert zones(plain, "coalition") == {"First": 1, "Second": 4}
    assert session_of(plain).run.campaign.sides["coalition"].flotillas["First"].zone == 1


def session_of(folder):
    [(_, job)] = campaign_job(run(folder).replay.source)
    [(_, render)] = job()
    return Session.start(str(folder), json.loads(render())["order"])


def test_the_form_tells_of_a_clash_and_offers_what_a_teammate_forms(plain, time):
    forms = {"organise": {"Second": ["G1-L", "2x G1"], "Third": ["G1-S", "2x G1"]}}
    accept(plain, "ana", orders("ana") | {"do": [forms, {"deploy": "First", "to": 3}]})
    session, text = session_of(plain), dump(orders("cal", First=2))
    [problem] = session.verdict(text, time.now.isoformat())["problems"]
    assert "disagree on where to send First" in problem["message"]
    assert "Third" in str(session.offers(text, time.now.isoformat(), 0, "deploy"))
