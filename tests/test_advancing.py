"""Closing a phase loses nothing and leaks nothing, by whichever route it is asked for."""

import pytest
import yaml

from support import git, only_error, ruling, run, state, warledger, write
from turns import BATTLE, found, orders, seal, sealed, zones
from warledger.intake.accepting import entry_in
from warledger.write import seals
from warledger.write.yamltext import dump

ADVANCE = "kind: advance\ndate: 2026-11-02\nturn: 1\nphase: orders\n"
SIDES = (("ana-gh", "coalition"), ("ben-gh", "alliance"))


def seal_both(war):
    for login, side in SIDES:
        war.issue(login, sealed(war.own, orders(side, 3)))
    war.record()
    return war


@pytest.mark.parametrize("route", ["issue", "pull request", "push", "accept", "record"])
def test_an_advance_by_any_route_opens_the_sealed_orders(war, route):
    seal_both(war)
    if route == "issue":
        war.issue("olga", ADVANCE)
    elif route == "pull request":
        war.pull_request("olga", {"log/go.yaml": ADVANCE})
    elif route == "push":
        war.push({"log/go.yaml": ADVANCE})
    elif route == "accept":
        warledger("accept", write(war.main(), {"go.yaml": ADVANCE}) / "go.yaml")
    else:
        warledger("record", write(war.main(), {"log/go.yaml": ADVANCE}))
    war.record()
    assert (zones(war.main(), "coalition")["First"], zones(war.main(), "alliance")["Claws"]) == (
        3,
        3,
    )
    assert not run(war.main()).problems


def test_a_new_title_does_not_lapse_sealed_orders(war, time):
    late = sealed(war.own, orders("alliance", 3))
    war.issue("ana-gh", sealed(war.own, orders("coalition", 3)))
    war.record()
    config = (war.main() / "campaign.yaml").read_text("utf-8")
    war.push({"campaign.yaml": config.replace("title: Gap", "title: The Great Gap")})
    war.issue("ben-gh", late)
    war.record()
    time.advance(hours=2)
    war.record()
    assert war.state()["phase"] == "battles"
    assert not run(war.main()).problems


def test_orders_sealed_for_another_campaign_with_the_same_key_stay_shut(war):
    config = (war.own / "campaign.yaml").read_text("utf-8").replace("title: Gap", "title: Other")
    other = write(found(war.folder / "other", key=False), {"campaign.yaml": config})
    number = war.issue("ana-gh", sealed(other, orders("coalition", 3)))
    war.record()
    assert "not legal" in war.github.reply_to(number)


def test_advance_twice_does_not_throw_the_battles_away(tmp_path, time):
    folder = found(tmp_path)
    seal(folder, "a", orders("coalition", 3))
    said = warledger("advance", folder, status=1).output
    assert "Ben: Orders for turn 1" in said and "--anyway" in said and "III" not in said
    seal(folder, "b", orders("alliance", 3))
    warledger("advance", folder)
    assert "Battle for zone III" in warledger("advance", folder, status=1).output
    draft = warledger("new", "advance", folder).stdout.strip()
    assert "Battle for zone III" in warledger("accept", draft, status=1).output
    assert state(folder)["phase"] == "battles"
    warledger("accept", draft, "--anyway")
    assert state(folder)["turn"] == 2


def test_an_advance_by_issue_names_what_is_owed_and_a_mistyped_one_stays_refused(war, time):
    early, mistyped = war.issue("olga", ADVANCE), war.issue("olga", ADVANCE.replace(": 1", ": 2"))
    war.record()
    assert "Ana: Orders for turn 1" in war.github.reply_to(early)
    war.edit(early, ADVANCE + "anyway: true\n")
    war.edit(mistyped, ADVANCE.replace(": 1", ": 2") + "anyway: true\n")
    war.github.change(early, state="closed")
    war.record()
    war.github.change(early, state="open")
    war.record()
    war.record()
    assert (war.is_accepted(early), war.is_accepted(mistyped)) == (True, False)
    assert (war.state()["turn"], war.state()["phase"]) == (2, "orders")


def test_an_advance_waits_for_a_report_that_is_on_its_way_in(war, time):
    seal_both(war).issue("olga", ADVANCE)
    report = war.issue("ben-gh", BATTLE)
    close = war.issue("olga", ADVANCE.replace("orders", "battles") + "anyway: true\n")
    war.record()
    assert f"waits behind #{report}" in war.github.reply_to(close)


@pytest.mark.parametrize("how", ["deleted", "void"])
def test_an_advance_that_an_organiser_undoes_is_not_made_again(war, time, how):
    seal_both(war)
    time.advance(hours=2)
    war.record()
    [advance] = war.main().glob("log/*advance*")
    if how == "deleted":
        advance.unlink()
        warledger("record", war.own)
        war.push()
    else:
        war.issue("olga", dump(ruling({"void": advance.stem})))
    war.record()
    time.advance(days=9)
    war.record()
    assert war.state()["phase"] == "orders"
    [notice] = war.notices()
    assert "@olga" in notice["body"]
    better = orders("alliance", 4) | {"replaces": "2026-11-02-orders-2"}
    resealed = war.issue("ben-gh", sealed(war.own, better))
    war.record()
    assert "were revealed before" in war.github.reply_to(resealed)
    war.github.open(
        "olga", notice["body"].partition("\n\n")[2].replace("date:", "date: 2026-11-11")
    )
    war.record()
    assert (war.state()["phase"], war.notices()) == ("battles", [])


def test_blank_orders_are_refused_and_a_deliberate_pass_is_not(war):
    blank = {key: each for key, each in orders("coalition", 3).items() if key != "do"}
    numbers = [war.issue("ana-gh", sealed(war.own, each)) for each in (blank, blank | {"do": []})]
    war.record()
    assert [*map(war.is_accepted, numbers)] == [False, True]


def test_with_no_secret_the_organisers_are_told_and_no_player_is_blamed(war, time):
    for login, side in SIDES:
        war.issue(login, sealed(war.own, orders(side, 3)))
    (seals._key_folder() / f"{war.entry('campaign.yaml')['public_key']}.txt").unlink()
    war.record()
    time.advance(days=60)
    war.record()
    [notice] = war.notices()
    assert "@olga" in notice["body"] and "WARLEDGER_KEY" in notice["body"]


def test_a_mistyped_key_fails_check_and_keygen_mends_it(tmp_path, time):
    config = (found(tmp_path) / "campaign.yaml").read_text("utf-8")
    key = yaml.safe_load(config)["public_key"]
    write(tmp_path, {"campaign.yaml": config.replace(key, key[:-1] + "qp"[key[-1] == "q"])})
    assert "mistyped" in only_error(tmp_path).message
    warledger("keygen", tmp_path)
    assert not run(tmp_path).errors


class TestWithNoKey:
    @pytest.fixture
    def war(self, club):
        found(club.own, key=False, more="deadline_days: 4")
        club.push()
        club.builds_the_site = False
        return club

    def commit_to(self, war, side, zone, **more):
        """The sealed entry and its reveal."""
        plain = dump(orders(side, zone) | more).encode()
        replay = run(war.main()).replay
        entry, text = seals.seal(replay, entry_in(replay, "x", plain))
        outside = {key: entry[key] for key in ("kind", "date", "turn", "side")}
        return dump(entry), dump(outside | {"reveal": text})

    @pytest.mark.parametrize(
        "then", ["stays", "is closed", "is edited away", "is a comment", "is a draft"]
    )
    def test_an_older_issue_cannot_become_a_seal_after_a_reveal(self, war, then):
        spare = war.github.open("ben-gh", "A question, to be edited later")
        anas, reveal = self.commit_to(war, "coalition", 3)
        war.issue("ana-gh", anas)
        war.issue("ben-gh", self.commit_to(war, "alliance", 5)[0])
        war.record()
        if then == "is a comment":
            posted = spare
            war.github.say(spare, "ana-gh", f"Mine: {reveal}")
        elif then == "is a draft":
            posted = war.pull_request("ana-gh", {"reveal.yaml": reveal})
            war.github.change(posted, draft=True)
        else:
            posted = war.issue("ana-gh", reveal)
        event = {"action": "opened", "issue": dict(war.github.items[posted])}
        if then == "is closed":
            war.github.change(posted, state="closed")
        elif then == "is edited away":
            war.github.change(posted, body="Sorry")
        war.edit(spare, self.commit_to(war, "alliance", 3, replaces="2026-11-02-orders-2")[0])
        war.record(event=event if then == "is edited away" else None)
        assert "were revealed before these were sent" in str(war.github.replies_to(spare))

    def test_nor_can_a_first_seal_after_the_deadline(self, war, time):
        spare = war.github.open("ben-gh", "A question")
        anas, reveal = self.commit_to(war, "coalition", 3)
        war.issue("ana-gh", anas)
        war.record()
        time.advance(days=4, hours=1)
        posted = war.issue("ana-gh", reveal)
        war.edit(spare, self.commit_to(war, "alliance", 3)[0])
        war.record()
        assert (war.is_accepted(posted), war.is_accepted(spare)) == (True, False)

    def test_a_reveal_that_is_too_early_shuts_no_one_out(self, war):
        for text in self.commit_to(war, "coalition", 3):
            war.issue("ana-gh", text)
        war.record()
        bens = war.issue("ben-gh", self.commit_to(war, "alliance", 3)[0])
        war.record()
        assert war.is_accepted(bens)
        assert "Ambuscade" not in git(war.origin, "log", "-p", "main")


def test_on_a_map_no_one_is_asked_to_reveal_before_the_others_have_rosters(tmp_path, time):
    warledger("init", tmp_path, "--ruleset", "arcadia", "--campaign-only")
    plain = {"kind": "orders", "date": "2026-11-02", "turn": 1, "do": []}
    for name in ("ana", "ben"):
        warledger("accept", tmp_path / f"examples/roster-{name}.yaml")
        seal(tmp_path, name, plain | {"player": name})
        is_last = name == "ben"
        assert ("Reveal" in warledger("status", tmp_path).stdout) == is_last
        said = warledger("accept", tmp_path / "drafts/ana-reveal.yaml", status=int(not is_last))
        assert ("no roster has come from Ben" in said.output) != is_last


def test_a_surrender_is_sealed_only_on_purpose(tmp_path, time):
    plain = orders("coalition", 3) | {"do": [{"surrender": True}]}
    assert "--final" in seal(found(tmp_path), "a", plain, status=1).output
    warledger("seal", tmp_path / "log/a.yaml", "--final")
