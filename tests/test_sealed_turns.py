"""Turns on GitHub and off it: sealed orders, the advance and deadlines."""

import shutil
from base64 import b64decode

import pyrage
import yaml

from support import files_in, git, run, state, warledger, write
from turns import BATTLE, found, orders, seal, sealed, zones
from warledger.write import seals
from warledger.write.yamltext import dump


def test_a_whole_sealed_turn(war, time):
    plain = war.issue("ana-gh", dump(orders("coalition", 4)).replace("Ambuscade", "Plain"))
    slip = war.issue("ana-gh", sealed(war.own, orders("coalition", "Ambuscade")))
    said = war.record()
    assert "not legal" in war.github.reply_to(slip)
    filed = [
        war.issue(login, sealed(war.own, orders(side, 3)))
        for login, side in (("ana-gh", "coalition"), ("ben-gh", "alliance"))
    ]
    said += war.record()
    assert all(map(war.is_accepted, filed))
    assert "these are plain" in war.github.reply_to(plain)
    public = [said, str(war.github.comments), str(files_in(war.site)), git(war.origin, "log", "-p")]
    assert not any("Ambuscade" in each for each in public)
    time.advance(minutes=55)
    war.record()
    assert war.state()["phase"] == "orders"
    time.advance(minutes=6)
    war.record()
    assert zones(war.main(), "coalition") == {"First": 3, "Second": 1}
    assert "Ambuscade" in (war.site / "log-2026-11-02-orders.html").read_text("utf-8")
    report = war.issue("ben-gh", BATTLE)
    war.record()
    war.github.say(report, "ana-gh", "/confirm")
    war.record()
    assert (war.state()["turn"], war.state()["phase"]) == (2, "orders")


def test_a_copied_ciphertext_reveals_nothing(war, time):
    theirs = sealed(war.own, orders("coalition", 3))
    copy = theirs.replace("coalition", "alliance")
    number = war.issue("ben-gh", copy)
    war.record()
    assert "not legal" in war.github.reply_to(number)
    war.push({"log/copy.yaml": copy})
    time.advance(days=5)
    assert "log/copy.yaml is left out" in war.record(status=1)
    assert war.entry("state.yaml")["turn"] == 2
    assert "Ambuscade" not in git(war.origin, "log", "-p") + str(war.github.comments)


def test_a_missed_deadline_brings_a_reminder_and_then_the_default(war, time):
    war.issue("ana-gh", sealed(war.own, orders("coalition", 5)))
    time.advance(days=3, minutes=5)
    war.record()
    war.record()
    [reminder] = war.notices()
    assert "@ben-gh" in reminder["body"]
    assert "@ana-gh" not in reminder["body"]
    time.advance(days=1)
    war.record()
    assert zones(war.main(), "alliance") == {"Claws": 5, "Teeth": 5}
    assert war.notices() == []


def test_a_report_filed_in_time_holds_the_phase_open(war, time):
    for login, side in (("ana-gh", "coalition"), ("ben-gh", "alliance")):
        war.issue(login, sealed(war.own, orders(side, 3)))
    war.record()
    time.advance(hours=2)
    war.record()
    time.advance(days=3)
    war.issue("ben-gh", BATTLE)
    war.record()
    time.advance(days=2)
    war.record()
    assert war.state()["phase"] == "battles"
    time.advance(days=2)
    war.record()
    assert war.state()["zones"]["1"]["3"]["outcome"] == "fought"


def test_without_the_key_nothing_is_taken_or_closed_and_the_summary_says_so(war, time, monkeypatch):
    number = war.issue("ana-gh", sealed(war.own, orders("coalition", 3)))
    [key] = [*seals._key_folder().glob(f"{war.entry('campaign.yaml')['public_key']}.txt")]
    secret = key.read_text()
    key.unlink()
    time.advance(days=9)
    assert "Add the secret WARLEDGER_KEY" in war.record()
    assert (war.is_accepted(number), war.state()["phase"]) == (False, "orders")
    war.env["WARLEDGER_KEY"] = f"AGE-SECRET-KEY-1NONSENSE\n{secret}"
    war.record()
    assert war.is_accepted(number)


def test_seal_checks_first_and_leaves_nothing_secret_for_git_to_take(tmp_path, time):
    folder = found(tmp_path)
    git(folder, "init")
    assert "core.unknown-name" in seal(folder, "a", orders("coalition", 9), status=1).output
    seal(folder, "a", orders("coalition", 3))
    draft = folder / warledger("new", "orders", folder, "--player", "alliance").stdout.strip()
    draft.write_text(dump(orders("alliance", 3)))
    warledger("seal", draft)
    git(folder, "add", ".")
    staged = git(folder, "diff", "--cached")
    assert staged.count("sha256: ") == 2
    assert "Ambuscade" not in staged
    assert "AGE-SECRET-KEY" not in staged
    assert "Battle for zone III" in warledger("advance", folder).stdout


def test_accept_says_whether_sealed_orders_are_legal_where_it_has_the_key(tmp_path, time):
    folder = found(tmp_path)
    file = (
        write(folder, {"log/x.yaml": sealed(folder, orders("coalition", "Ambuscade"))})
        / "log/x.yaml"
    )
    said = warledger("accept", file, status=1).output
    assert "not legal" in said
    assert "Ambuscade" not in said


def test_before_the_reveal_different_orders_give_the_same_site(tmp_path, time):
    first = found(tmp_path / "a/gap")
    second = shutil.copytree(first, tmp_path / "b/gap")
    seal(first, "x", orders("coalition", 2))
    seal(second, "x", orders("coalition", 5) | {"story": "Something much longer. " * 30})
    for folder in (first, second):
        warledger("build", folder, "--out", folder.parent / "site")
    assert files_in(tmp_path / "a/site") == files_in(tmp_path / "b/site")
    replays = [run(folder).replay for folder in (first, second)]
    key = seals.key_for(replays[0].campaign.config["public_key"])
    secrets = (
        b64decode(entry["sealed"]["age"])
        for each in replays
        for entry in each.campaign.filed.values()
    )
    assert len({len(pyrage.decrypt(each, [key])) for each in secrets}) == 1


def test_nor_do_different_orders_on_a_map_change_the_site(tmp_path, time):
    first = tmp_path / "a/war"
    warledger("init", first, "--ruleset", "arcadia", "--campaign-only")
    shutil.copytree(first / "examples", first / "log", dirs_exist_ok=True)
    warledger("keygen", first)
    second = shutil.copytree(first, tmp_path / "b/war")
    for folder, action in (
        (first, {"fortify": "Home Guard"}),
        (second, {"move": "First Army", "to": "Northgate"}),
    ):
        seal(
            folder,
            "x",
            {"kind": "orders", "date": "2026-11-02", "turn": 1, "player": "ana", "do": [action]},
        )
        warledger("build", folder, "--out", folder.parent / "site")
    assert files_in(tmp_path / "a/site") == files_in(tmp_path / "b/site")


def test_commit_and_reveal_needs_no_key(tmp_path, time):
    folder = found(tmp_path, key=False)
    seal(folder, "a", orders("coalition", 3))
    warledger("accept", folder / "log/a.yaml")
    assert "too early" in warledger("accept", folder / "drafts/a-reveal.yaml", status=1).output
    seal(folder, "b", orders("alliance", 3))
    warledger("accept", folder / "log/b.yaml")
    assert "Ben: Reveal the orders for turn 1" in warledger("status", folder).stdout
    warledger("accept", folder / "drafts/a-reveal.yaml")
    assert "in b have not been revealed" in warledger("advance", folder, status=1).output
    assert "They were not revealed" in warledger("advance", folder, "--anyway").output
    assert (zones(folder, "coalition")["First"], zones(folder, "alliance")["Claws"]) != (3, 3)
    assert state(folder)["zones"]["1"]["3"]["winners"] == ["coalition"]


def test_sealed_orders_replace_others_only_by_name_and_tampered_ones_lapse(tmp_path, time):
    folder = found(tmp_path)
    seal(folder, "a", orders("coalition", 2))
    warledger("accept", folder / "log/a.yaml")
    assert "replaces: a" in seal(folder, "b", orders("coalition", 5), status=1).output
    seal(folder, "b", orders("coalition", 5) | {"replaces": "a"})
    warledger("accept", folder / "log/b.yaml")
    warledger("advance", folder, "--anyway")
    [advance] = folder.glob("log/*-advance-*")
    assert [*yaml.safe_load(advance.read_bytes())["revealed"]] == ["b"]
    advance.write_text(advance.read_text("utf-8").replace("to: 5", "to: 4"), "utf-8")
    assert "does not match its hash" in run(folder).problems[-1].message


def test_whoever_committed_is_asked_to_reveal_once_the_deadline_has_passed(club, time):
    found(club.own, key=False, more="deadline_days: 4")
    seal(club.own, "a", orders("coalition", 3))
    club.push()
    club.record()
    time.advance(days=4, hours=1)
    club.record()
    assert (
        "Reveal the orders for turn 1, after the deadline: Ana @ana-gh" in club.notices()[0]["body"]
    )
    club.issue("ana-gh", (club.own / "drafts/a-reveal.yaml").read_text("utf-8"))
    club.record()
    time.advance(days=1)
    club.record()
    assert club.state()["zones"]["1"]["3"]["winners"] == ["coalition"]


def test_sealed_orders_cannot_set_a_price_or_anyones_dice_unseen(club, time):
    warledger("init", club.own, "--ruleset", "arcadia", "--campaign-only", "--organiser", "olga")
    warledger("keygen", club.own)
    for name in ("ana", "ben"):
        roster = yaml.safe_load((club.own / f"examples/roster-{name}.yaml").read_bytes())
        warledger(
            "accept",
            write(club.own, {f"log/{name}.yaml": roster | {"ship_points": 500}})
            / f"log/{name}.yaml",
        )
    club.push()
    plain = {"kind": "orders", "date": "2026-11-02", "turn": 1}
    cheap = plain | {"player": "ana", "do": [{"buy": "New", "class": "Lunar", "points": 1}]}
    loaded = plain | {"player": "ben", "do": [], "rolls": {"ana/First Army": {"event": [7, 7]}}}
    numbers = [club.issue("olga", sealed(club.own, each)) for each in (cheap, loaded)]
    club.record()
    assert [*map(club.is_accepted, numbers)] == [False, False]
    write(club.own, {"log/loaded.yaml": sealed(club.own, loaded)})
    warledger("record", club.own, "--accept")
    warledger("advance", club.own, "--anyway")
    [advance] = club.own.glob("log/*-advance-*")
    assert "event" in yaml.safe_load(advance.read_bytes())["rolled"]["First Army"]


def test_sealed_orders_with_an_impossible_die_lapse_and_do_not_stall_the_turn(tmp_path, time):
    warledger("init", tmp_path, "--ruleset", "arcadia", "--campaign-only")
    roster = yaml.safe_load((tmp_path / "examples/roster-ana.yaml").read_bytes())
    write(tmp_path, {"log/ana.yaml": roster | {"ship_points": 500}})
    warledger("keygen", tmp_path)
    buying = {"do": [{"buy": "New", "class": "Lunar"}], "rolls": {"New": {"leadership": 7}}}
    plain = {"kind": "orders", "date": "2026-11-02", "turn": 1, "player": "ana", **buying}
    write(tmp_path, {"log/x.yaml": sealed(tmp_path, plain)})
    assert "lapse" in warledger("advance", tmp_path, "--anyway").output


def test_orders_dated_by_their_day_are_sealed_after_that_days_advance(tmp_path, time):
    folder = found(tmp_path / "war")
    said = warledger("advance", folder, "--anyway").stderr
    assert "still owed" in said and "Ana: Orders for turn 1" in said
    for side in ("coalition", "alliance"):
        plain = orders(side, 3, turn=2) | {"date": time.now.date().isoformat()}
        write(tmp_path, {f"{side}.yaml": plain})
        warledger("seal", tmp_path / f"{side}.yaml", "--campaign", folder)
    assert "All orders are in" in warledger("status", folder).stdout
    assert "still owed" not in warledger("advance", folder).stderr
    assert state(folder)["phase"] == "battles"
