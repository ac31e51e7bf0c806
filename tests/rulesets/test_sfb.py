"""Random legal campaigns of the PF flotilla rules, audited from their files."""

from collections import Counter

import pytest

from benchmarks.players.sfb import play
from support import step_by_step
from warledger import pipeline
from warledger.replay.records import state_of


def _losses(report):
    return sum(len(pfs) for key in ("lost", "captured") for pfs in dict(report[key]).values())


@pytest.mark.parametrize("seed", range(12))
def test_every_pf_and_point_is_accounted_for(seed):
    result = pipeline.run(play(40, seed).folder())
    assert not result.problems
    war, outcomes = step_by_step(result.replay)
    pfs, points, due = Counter(), Counter(), Counter()
    turn = 1
    for outcome in outcomes:
        entry = outcome.entry
        if entry.kind == "roster":
            pfs[entry["side"]] += sum(len(each["pfs"]) for each in entry["flotillas"].values())
        elif entry.kind == "battle":
            for side, report in entry["sides"].items():
                pfs[side] -= _losses(report)
                points[side] += report["vp"]
        elif entry.kind == "advance" and not war.finished:
            pfs, due = pfs + due, Counter()
        if war.turn > turn:
            wins = Counter(side.name for zone in war.front(turn) for side in zone.winners)
            turn, due = war.turn, Counter({side.name: 6 + wins[side.name] for side in war.sides})
        for side in war.sides:
            zones = [zone for past in war.zones.values() for zone in past.values()]
            assert side.zones_won == sum(side in zone["winners"] for zone in zones)
            assert (side.strength, side.vp) == (pfs[side.name], points[side.name])
            assert side.owed == due[side.name]
        assert all(change.cause.text and change.cause.entry is entry for change in outcome.changes)
    assert turn > 4


@pytest.mark.parametrize("seed", range(6))
def test_a_campaign_never_stalls(seed):
    game = play(40, seed)
    (war, outcomes), agenda = step_by_step(game.replay), game.replay.procedure.agenda
    for _ in outcomes:
        assert war.finished or any(agenda(war))
        assert (war.phase == "battles") == bool(war.pending)
    assert war.finished == bool(seed % 2)


def test_random_play_meets_every_outcome_and_verb():
    games = [play(40, seed) for seed in range(4)]
    zones = (zone for game in games for zone in game.campaign.record)
    assert {zone.outcome for zone in zones} == {"fought", "unopposed", "empty", "unplayed"}
    entries = [entry for game in games for entry in game.replay.source.entries]
    verbs = {action.verb for entry in entries if entry.kind == "orders" for action in entry["do"]}
    assert verbs == {"reinforce", "organise", "deploy", "surrender"}
    kinds = Counter((entry.kind, entry.data.get("phase")) for entry in entries)
    assert kinds["orders", None] < 2 * kinds["advance", "orders"]


def test_filed_orders_leave_the_state_and_the_forms_alone():
    game = play(40, 0)
    war, choices = game.campaign, game.replay.procedure.choices
    before = state_of(war), choices(war)
    changes = {each.name: "disband" for each in war.side("alliance").fleet} | {"New": ["3x G1"]}
    do = [{"organise": changes}, {"deploy": "New", "to": 1}]
    game.must("orders", turn=war.turn, side="alliance", do=do)
    assert (state_of(war), choices(war)) == before


def test_one_run_names_every_fault_of_a_report():
    game = play(2, 0)
    for side in ("coalition", "alliance"):
        game.must("orders", turn=1, side=side, do=[{"deploy": "Flotilla 1", "to": 3}])
    game.must("advance", turn=1)
    sides = {
        "coalition": {"vp": 5, "disengage_vp": 6, "lost": ["2x G1-L"], "mission": "QH"},
        "alliance": {"vp": 5, "base_destroyed": True, "captured": ["G9"]},
    }
    found = {each.rule for each in game.file("battle", turn=1, zone=3, sides=sides).problems}
    assert found == {"sfb.victory", "sfb.zones", "sfb.missions", "sfb.base", "core.unknown-name"}


def test_a_misspelt_pf_is_one_fault():
    do = [{"organise": {"Flotilla 1": ["G1-L", "4x G2"]}}]
    problems = play(2, 0).file("orders", turn=1, side="coalition", do=do).problems
    assert [each.rule for each in problems] == ["core.unknown-name"]
