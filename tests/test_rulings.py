"""What happens at every club: an early end, a new player, a changed side, a game that stands."""

import shutil

import pytest
import yaml

from club import LOGINS
from support import (
    ANA,
    DEMOS,
    FIGHT,
    RULESETS,
    crews,
    hiring,
    only_error,
    pages_of,
    ruling,
    run,
    state,
    warledger,
    write,
)
from warledger.intake.permission import organisers
from warledger.replay.records import state_of
from warledger.write.recording import state_file

LATE = "2027-06-01"


def cut_short(tmp_path, ruleset, share=0.6):
    """A demo with only the first part of its log, and no state.yaml."""
    folder = shutil.copytree(DEMOS[ruleset], tmp_path / f"war-{share}")
    entries = run(folder).replay.source.entries
    kept = entries[: int(len(entries) * share)]
    for entry in entries[len(kept) :]:
        (folder / entry.file).unlink()
    (folder / "state.yaml").unlink()
    return folder, f"{kept[-1].when.date()} 23:59"


def ruled(folder, *actions, date=LATE, name="ruling"):
    return write(folder, {f"log/{name}.yaml": ruling(*actions, date=date)})


@pytest.mark.parametrize("share", [0.3, 0.45, 0.6, 0.75])
@pytest.mark.parametrize("ruleset", RULESETS)
def test_a_ruling_ends_any_campaign_at_any_point(tmp_path, ruleset, share):
    folder, day = cut_short(tmp_path, ruleset, share)
    last = [*run(folder).replay.campaign.players][-1]
    ended = state(ruled(folder, {"end": "campaign", "winners": [last.name]}, date=day))
    assert (ended["finished"], ended["winner"], ended["phase"]) == (True, last.name, None)
    assert "won the campaign" in pages_of(folder)["closing.html"]
    assert "has ended" in warledger("status", folder).stdout


@pytest.mark.parametrize("ruleset", RULESETS)
def test_with_no_winners_named_those_who_lead_have_won(tmp_path, ruleset):
    folder, day = cut_short(tmp_path, ruleset, 0.75)
    standing = warledger("status", folder).stdout.partition("\n\n")[0]
    campaign = run(ruled(folder, {"end": "campaign"}, date=day)).replay.campaign
    winners = campaign.joint_winners or [campaign.winner]
    assert campaign.finished and all(winners)
    if ruleset == "xwing":
        best = {each: max(pilot.kills for pilot in each.units) for each in campaign.players}
        assert {*winners} == {each for each in best if best[each] == max(best.values())}
    else:
        assert any(str(each) in standing for each in winners)


def test_the_standings_that_decide_take_in_the_rest_of_the_ruling(tmp_path):
    folder, day = cut_short(tmp_path, "league")
    last = next(iter(run(folder).replay.campaign.players)).name
    ruled(folder, {"end": "campaign"}, {"adjust": last, "league_points": 50}, date=day)
    assert state(folder)["winner"] == last


def test_a_later_ruling_changes_who_won_and_a_void_reopens_the_campaign(tmp_path):
    folder = ruled(crews(tmp_path), {"end": "campaign"}, date="2026-02-01")
    assert state(folder)["winner"] == "ana"
    ruled(folder, {"end": "campaign"}, name="again")
    assert only_error(folder).rule == "core.finished"
    ruled(folder, {"end": "campaign", "winners": ["ana", "Ben"]}, name="again")
    assert state(folder)["winner"] is None
    assert "share the win" in pages_of(folder)["closing.html"]
    ruled(folder, {"void": "ruling"}, name="again")
    assert not state(folder)["finished"] and "closing.html" not in pages_of(folder)


def test_a_winner_must_be_a_player_or_a_side(tmp_path):
    error = only_error(ruled(crews(tmp_path), {"end": "campaign", "winners": ["Moll"]}))
    assert error.rule == "core.unknown-name"


def test_the_past_keeps_the_name_of_whoever_ran_a_force_then(tmp_path):
    folder = crews(
        tmp_path, {"log/hire.yaml": hiring("Ox", trade="Digger").replace("01-05", "03-01")}
    )
    ruled(folder, {"hand_over": "ana", "to": "Dee"}, date="2026-02-01")
    pages = pages_of(folder)
    fight = pages["log-fight.html"].partition("<main")[2]
    assert "Ana" in fight and "Dee" not in fight
    assert "Orders from Dee" in pages["log-hire.html"]
    assert "Roster from Ana" in pages["history.html"]
    assert "Run by Ana until 1 Feb 2026" in pages["player-ana.html"]


def test_only_the_new_account_files_for_a_force_that_was_handed_over(crew):
    action = {"hand_over": "ana", "to": "Dee", "github": "dee-gh"}
    crew.push({"log/ruling.yaml": ruling(action, date="2026-02-01")})
    crew.record()
    old = crew.issue("Ana-GH", hiring("Ox", trade="Digger"))
    new = crew.issue("dee-gh", hiring("Yak", trade="Digger"))
    crew.record()
    assert crew.is_accepted(new) and not crew.is_accepted(old)


def test_an_organiser_who_hands_over_does_not_pass_that_on(tmp_path):
    folder = crews(tmp_path, {"campaign.yaml": LOGINS.replace("[{github: olga}]", "[Ana]")})
    ruled(folder, {"hand_over": "ana", "to": "Dee", "github": "dee-gh"})
    assert organisers(run(folder).replay.campaign) == ["Ana-GH"]


def test_one_account_runs_two_forces_and_cannot_confirm_their_battle(club):
    club.builds_the_site = False
    club.found({"campaign.yaml": LOGINS.replace("ben-gh", "ana-gh")})
    orders = club.issue("ana-gh", hiring("Ox", "ben", "Digger"))
    battle = club.issue("ana-gh", FIGHT)
    club.record()
    club.github.say(battle, "ana-gh", "/confirm")
    club.record()
    assert club.is_accepted(orders) and not club.is_accepted(battle)
    club.confirm(battle, "cal-gh")
    assert club.is_accepted(battle)


def test_a_substitute_is_named_and_the_result_goes_to_the_force(tmp_path):
    folder = crews(tmp_path)
    before, fight = state(folder), (folder / "log/fight.yaml").read_text("utf-8")
    write(folder, {"log/fight.yaml": fight.replace("  ana:\n", "  ana:\n    played_by: Dee\n")})
    assert state(folder) == before
    assert "Dee played this game for" in pages_of(folder)["log-fight.html"]


def test_an_alliance_is_made_and_broken(tmp_path, fresh):
    folder = fresh("arcadia", rosters=True)
    pact = [{"change_side": each, "to": "The Pact"} for each in ("ana", "ben")]
    campaign = run(ruled(folder, *pact)).replay.campaign
    assert campaign.player("ana").camp is campaign.player("ben").camp
    result = run(ruled(folder, {"change_side": "ben"}, name="then"))
    ben = result.replay.campaign.player("ben")
    assert not result.errors and ben.camp is ben
    assert "On the side The Pact until" in pages_of(folder)["player-ben.html"]


@pytest.mark.parametrize("ruleset", ["sfb", "arcadia"])
def test_a_change_of_side_leaves_the_past_and_waits_for_the_turn_to_end(tmp_path, ruleset):
    seen = set()
    for share in (0.3, 0.45, 0.6, 0.75, 0.9):
        folder, day = cut_short(tmp_path, ruleset, share)
        campaign, before = run(folder).replay.campaign, pages_of(folder)
        first, *others = campaign.players
        side = next((each.side for each in others if each.side not in ("", first.side)), "Pact")
        ruled(folder, {"change_side": first.name, "to": side}, date=day)
        seen.add(campaign.phase)
        if campaign.phase == "battles":
            assert only_error(folder).rule == "core.sides"
        else:
            assert not run(folder).errors
            then, now = (each["honours.html"] for each in (before, pages_of(folder)))
            assert then.partition("head to head")[2] == now.partition("head to head")[2]
    assert seen == {"orders", "battles"}


def test_a_team_can_be_founded_and_a_game_with_no_sides_says_so(tmp_path):
    folder, day = cut_short(tmp_path, "territory")
    first = next(iter(run(folder).replay.campaign.players)).name
    assert "Pact" in state(ruled(folder, {"change_side": first, "to": "Pact"}, date=day))["teams"]
    error = only_error(ruled(crews(tmp_path / "crews"), {"change_side": "ana", "to": "Pact"}))
    assert error.rule == "core.sides"


@pytest.mark.parametrize("ruleset", RULESETS)
def test_a_friendly_shows_in_the_history_and_changes_nothing(tmp_path, ruleset):
    folder, _ = cut_short(tmp_path, ruleset)
    before = state(folder)
    one, other, *_ = run(folder).replay.campaign.players
    sides = {one.name: 3, other.name: 9}
    friendly = {"kind": "friendly", "date": LATE, "sides": sides, "winner": other.name}
    assert state(write(folder, {"log/friendly.yaml": friendly})) == before
    assert "A friendly, won by" in pages_of(folder)["history.html"]


def test_a_friendly_is_won_by_one_who_played_it(tmp_path):
    friendly = f"{{kind: friendly, date: {LATE}, sides: [ana], winner: ben}}"
    assert only_error(crews(tmp_path, {"log/f.yaml": friendly})).rule == "core.friendly"


def test_a_correction_is_named_first_and_the_ruling_that_it_advises_lets_the_games_stand(tmp_path):
    folder = crews(tmp_path, {"log/hire.yaml": hiring("Ox")})
    warledger("record", folder)
    write(folder, {"log/ana.yaml": f"{ANA}  Fuse: Blaster\n  Rat: Digger\n"})
    first, second, *_ = run(folder).errors
    assert (first.file, second.file) == ("log/ana.yaml", "log/hire.yaml")
    ruled(folder, *map(yaml.safe_load, first.hint.split("`")[1::2]), date="2026-02-01")
    assert state(folder)["players"]["ana"]["credits"] < 0
    assert "It stands" in pages_of(folder)["log-hire.html"]
    warledger("record", folder)
    ruled(folder, {"void": "ruling"}, name="undo", date="2026-02-02")
    assert "core.funds" in {each.rule for each in run(folder).errors}


def test_a_respelt_name_points_to_rename(tmp_path):
    folder = crews(tmp_path)
    warledger("record", folder)
    first, *_ = run(write(folder, {"log/ana.yaml": ANA.replace("Moll", "Molly")})).errors
    assert first.file == "log/ana.yaml" and "{rename: Moll, to: Molly}" in first.hint
    assert "stands" not in first.hint


@pytest.mark.parametrize(
    ("despite", "rule"), [("core.unknown-name", "core.stands"), ("tunnels.no", "core.unknown-name")]
)
def test_a_ruling_that_cannot_let_an_entry_stand_has_no_effect(tmp_path, despite, rule):
    folder = crews(tmp_path, {"log/a.yaml": hiring("Ox"), "log/b.yaml": hiring("Yak")})
    write(folder, {"log/c.yaml": hiring("Elk"), "log/d.yaml": hiring("Gnu")})
    before = run(folder)
    assert before.errors
    after = run(ruled(folder, {"stands": ["b", "c", "d"], "despite": ["core.funds", despite]}))
    assert [each.rule for each in after.errors if each.file == "log/ruling.yaml"] == [rule]
    assert state_of(after.replay.campaign) == state_of(before.replay.campaign)


def test_a_new_ruling_that_would_do_something_else_is_refused_but_a_recorded_one_counts(tmp_path):
    folder, day = cut_short(tmp_path, "arcadia", 0.3)
    warledger("record", folder)
    one, other, *_ = (each for each in run(folder).replay.campaign.players if each.navy)
    ships = [one.navy[0].ships[0].name, other.navy[0].ships[0].name]
    ruled(folder, {"set": one.navy[0].name, "ships": ships}, date=day)
    assert only_error(folder).rule == "core.ruling-undone"
    result = run(folder)
    write(folder, {"state.yaml": state_file(result.replay)})
    assert not run(folder).errors


@pytest.mark.parametrize("ruleset", ["sfb", "arcadia"])
def test_a_ruling_moves_the_turn_on_and_the_site_follows(fresh, ruleset):
    folder = ruled(fresh(ruleset, rosters=True), {"set": "campaign", "turn": 3})
    for number, phase in enumerate(("orders", "battles")):
        if run(folder).replay.campaign.turn == 3:
            advance = {"kind": "advance", "date": f"{LATE} 1{number}:00", "turn": 3, "phase": phase}
            warledger("roll", write(folder, {f"log/{phase}.yaml": advance}) / f"log/{phase}.yaml")
    assert state(folder)["turn"] == 4 and pages_of(folder)
    ruled(folder, {"set": "campaign", "turn": 2}, name="back", date="2027-07-01")
    assert "cannot go back" in only_error(folder).message


def test_a_ruling_sets_the_round_and_the_status_stays_true(tmp_path):
    folder, day = cut_short(tmp_path, "army", 0.3)
    ruled(folder, {"set": "campaign", "round": 40}, date=day)
    assert "40 of 40" in warledger("status", folder).stdout and pages_of(folder)
    ruled(folder, {"set": "campaign", "finished": True}, date=day)
    assert "use `end`" in only_error(folder).hint


def amendment(**keys):
    return {"kind": "amendment", "date": "2026-02-01", "reason": "So agreed.", **keys}


def test_who_rolls_can_be_amended(tmp_path):
    folder = crews(tmp_path / "war", {"log/amendment.yaml": amendment(dice="recorder")})
    assert not run(folder).problems
    fight = (folder / "log/fight.yaml").read_text("utf-8").replace("01-05", "03-01")
    write(tmp_path, {"fight.yaml": fight.replace("Fuse", "Spoil")})
    refused = warledger("accept", tmp_path / "fight.yaml", "--campaign", folder, status=1)
    assert "rolled on acceptance" in refused.output


def test_orders_can_be_sealed_from_a_date_but_not_while_some_are_waiting(fresh):
    folder = fresh("sfb", rosters=True)
    orders = {"kind": "orders", "date": "2027-03-01", "turn": 1, "side": "coalition", "do": []}
    sealing = amendment(sealed_orders=True) | {"date": "2027-02-01"}
    write(folder, {"log/orders.yaml": orders, "log/amendment.yaml": sealing})
    assert only_error(folder).rule == "core.sealed"
    write(folder, {"log/amendment.yaml": sealing | {"date": "2027-04-01"}})
    assert "waiting for the advance" in only_error(folder).message


def test_a_roll_that_the_advance_reads_is_not_called_surplus(tmp_path):
    folder = shutil.copytree(DEMOS["arcadia"], tmp_path / "war")
    config = yaml.safe_load((folder / "campaign.yaml").read_bytes()) | {"dice": "recorder"}
    result = run(write(folder, {"campaign.yaml": config}))
    assert any(each.kind == "orders" and each["rolls"] for each in result.replay.source.entries)
    assert not result.problems


@pytest.mark.parametrize("ruleset", ["gothic", "league"])
def test_both_players_lose_when_neither_came(fresh, ruleset):
    folder = fresh(ruleset, rosters=ruleset == "gothic")
    game = f"{{kind: battle, date: {LATE}, forfeit: [ana, ben], sides: {{ana: {{}}, ben: {{}}}}}}"
    players = run(write(folder, {"log/game.yaml": game})).replay.campaign.players
    assert [(players[each].lost, players[each].won) for each in ("ana", "ben")] == [(1, 0)] * 2
    assert "Ana and Ben forfeited" in pages_of(folder)["log-game.html"]


def changed_map(folder, **regions):
    atlas = yaml.safe_load((folder / "map.yaml").read_bytes())
    for name, keys in regions.items():
        atlas["planets"]["Arcadia"][name] |= keys
    return write(folder, {"map.yaml": atlas})


def test_nothing_enters_or_holds_an_impassable_region(fresh):
    folder = changed_map(fresh("arcadia", rosters=True), Marsh={"impassable": True})
    regions = run(folder).replay.campaign.regions
    assert regions["Marsh"] not in regions["Northgate"].neighbours
    assert "Impassable" in pages_of(folder)["map.html"]
    move = {"move": "Home Guard", "to": "Marsh"}
    orders = {"kind": "orders", "date": LATE, "turn": 1, "player": "ana", "do": [move]}
    roster = yaml.safe_load((folder / "log/roster-ben.yaml").read_bytes()) | {"regions": ["Marsh"]}
    for entry in (orders, ruling({"set": "Marsh", "holder": "ana"}, date=LATE), roster):
        write(folder, {"log/roster-ben.yaml": entry})
        assert only_error(folder).message == "Marsh is impassable"


def test_a_region_pays_its_own_revenue_and_a_ruling_founds_a_city(fresh):
    folder = changed_map(fresh("arcadia", rosters=True), Northgate={"revenue": 5})
    ruled(folder, {"set": "Ash Plain", "city": True})
    terms = run(folder).replay.campaign.player("ana").revenue.terms
    assert [each.amount for each in terms] == [5 + 12 - 3, 3]


def test_a_new_arcadia_campaign_limits_what_a_roster_brings(fresh):
    folder = fresh("arcadia")
    roster = yaml.safe_load((folder / "examples/roster-ana.yaml").read_bytes())
    greedy = roster | {"resources": 99_999, "regions": ["Marsh", "Ford", "Concord"]}
    errors = run(write(folder, {"log/ana.yaml": greedy})).errors
    assert [each.rule for each in errors] == ["arcadia.start"] * 2


def test_a_new_entry_stands_despite_the_rule_that_an_organiser_writes_into_it(fresh):
    folder = fresh("armada")
    units = {f"Hull {number}": "Nebulon-B Escort Frigate" for number in range(9)}
    roster = {"kind": "roster", "date": "2026-01-01", "player": "ana", "admiral": "Dodonna"}
    file = folder / "drafts/big.yaml"
    for despite, status in (([], 1), ("core.schema", 1), ("Armada.fleet-cap", 0)):
        write(folder, {file: roster | {"units": units, "despite": despite}})
        warledger("accept", file, status=status)
    assert len(state(folder)["players"]["ana"]["units"]) == 9
    assert "armada.fleet-cap" in pages_of(folder)["log-big.html"].partition("stands")[2][:300]
