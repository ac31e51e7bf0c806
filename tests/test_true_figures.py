"""What pages say of losses, rivals and sealed orders agrees with the log."""

import shutil
from collections import Counter

import pytest

import turns
from support import DEMOS, pages_of, ruling, run, warledger, write
from warledger.replay.base_records import Loss
from warledger.views import honours, seasons, standings
from warledger.views.ledger import Ledger


def ledger_of(ruleset):
    return Ledger(run(DEMOS[ruleset]).replay)


def lesser_losses(ledger):
    return [each for each, _ in honours.losses(ledger) if isinstance(each, Loss)]


def test_the_roll_of_the_lost_has_every_pf_and_base():
    ledger = ledger_of("sfb")
    pfs = [each for each in lesser_losses(ledger) if each.of.noun == "flotilla"]
    assert sum(each.number for each in pfs) == sum(s.pfs_lost for s in ledger.campaign.sides) == 39
    assert len(lesser_losses(ledger)) == len(pfs) + 1
    assert "No one yet" not in pages_of(DEMOS["sfb"])["honours.html"]


@pytest.mark.parametrize("ruleset", ["gothic", "arcadia", "warband"])
def test_it_has_those_lost_from_a_unit_that_fights_on(ruleset):
    ledger, shrunk = ledger_of(ruleset), Counter()
    for change in (
        c for each in ledger.outcomes if ledger.battle(each.entry) for c in each.changes
    ):
        is_a_promotion = "advance" in change.cause.rule
        if change.key in ("escorts", "count") and change.new and not is_a_promotion:
            old, new = (n if isinstance(n, int) else len(n) for n in (change.old, change.new))
            shrunk[change.holder] += old - new
    listed = Counter()
    for each in lesser_losses(ledger):
        listed[each.of] += each.number
    assert listed == +shrunk != Counter()


def test_a_player_is_credited_only_with_the_battles_that_they_played():
    ledger, played = ledger_of("sfb"), Counter()
    for entry in (each for each in ledger.listed if each.kind == "battle"):
        played.update(side["player"] for side in entry["sides"].values())
    results = honours.rivalries(ledger)
    games = {
        person.player.name: sum(
            tally["won"] + tally["level"] + tally["lost"] for tally in rivals.values()
        )
        for person, rivals in results.items()
    }
    assert games == played == {each.player.name: n for each, n, _ in standings.results(ledger)}


@pytest.fixture
def war(tmp_path, time):
    """Both sides have sealed their orders, and a ruling has since made the Alliance's illegal."""
    folder = turns.found(tmp_path / "war")
    turns.seal(folder, "theirs", turns.orders("coalition", 2) | {"title": "The long way round"})
    turns.seal(folder, "ours", turns.orders("alliance", 4))
    warledger("record", folder)
    write(tmp_path, {"ruling.yaml": ruling({"set": "Claws", "pfs": {}}, date="2026-11-02")})
    warledger("accept", tmp_path / "ruling.yaml", "--campaign", folder)
    return folder


def test_opened_orders_have_their_title_and_say_what_they_held(war):
    assert "The long way round" not in "".join(pages_of(war).values())
    warledger("advance", war)
    history = pages_of(war)["history.html"]
    assert history.count("The long way round") == 1
    assert "To deploy First" in history
    assert "Sealed" not in history


def test_a_player_is_told_why_their_orders_lapsed(war):
    warledger("advance", war)
    pages, (lapse,) = pages_of(war), run(war).replay.campaign.lapses
    for name in ("index.html", "player-ben.html", "log-ours.html"):
        assert "lapsed" in pages[name]
        assert lapse.why.partition("`")[0] in pages[name]
    assert "were carried out" not in pages["index.html"]
    assert "lapsed" not in pages["player-ana.html"].partition("History")[0]


def test_orders_that_their_player_reveals_are_listed_once(tmp_path, time):
    folder = turns.found(tmp_path / "war", key=False)
    for side, zone in {"coalition": 2, "alliance": 4}.items():
        turns.seal(folder, side, turns.orders(side, zone))
    for reveal in sorted(folder.glob("drafts/*reveal*")):
        warledger("accept", reveal)
    warledger("advance", folder)
    pages = pages_of(folder)
    assert pages["history.html"].count("Orders from") == 2
    assert "revealed by" not in pages["history.html"] + pages["index.html"]
    assert sum("This opens" in each for each in pages.values()) == 2


def test_the_recorder_calls_on_a_player_whose_orders_lapsed(club, time):
    turns.found(club.own, key=False, more="deadline_days: 4")
    turns.seal(club.own, "a", turns.orders("coalition", 3))
    club.push()
    for _ in range(3):
        club.record()
        time.advance(days=3)
    club.record()
    (notice,) = (each for each in club.notices() if "lapsed" in each["title"])
    assert "They were not revealed" in notice["body"]
    assert "@ana-gh" in notice["body"]
    assert "@ben-gh" not in notice["body"]


def test_one_who_takes_a_force_over_is_not_credited_with_its_earlier_games(tmp_path):
    folder = shutil.copytree(DEMOS["armada"], tmp_path / "war")
    write(folder, {"log/new.yaml": ruling({"hand_over": "ilsa", "to": "Dee"}, date="2026-12-01")})
    ledger = Ledger(run(folder).replay)
    battles = {each["name"]: each["battles"] for each in seasons.results_of(ledger)["players"]}
    assert (battles["Dee"], battles["Ilsa Marrow"]) == (0, len(ledger.campaign.battles))
    pages = pages_of(folder)
    assert "Dee" not in pages["honours.html"].partition("head to head")[2]
    assert "Dee" not in pages["log-2026-01-15-tallis-gate.html"]


def test_nothing_is_overdue_before_the_first_entry(fresh):
    folder = fresh("league")
    config = (folder / "campaign.yaml").read_text("utf-8") + "calendar: {ends: 2099-03-31}\n"
    assert "Settle what" not in pages_of(write(folder, {"campaign.yaml": config}))["index.html"]
