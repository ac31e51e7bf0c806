"""Random wars, some of whose orders are never given and some of whose battles are never played."""

import re
from collections import Counter
from functools import cache

import pytest

from benchmarks.players.arcadia import play
from support import step_by_step
from warledger import pipeline
from warledger.replay.records import state_of

_TURNS = 8
wars = pytest.mark.parametrize("seed", range(8))


@cache
def _war(seed):
    return play(_TURNS, seed, {"unplayed": "dice"} if seed % 2 else {})


@wars
def test_a_war_never_stalls_and_its_files_replay_to_the_same_state(seed):
    game = _war(seed)
    assert game.campaign.finished or (game.campaign.turn, game.campaign.phase) == (9, "orders")
    result = pipeline.run(game.folder())
    assert not result.errors
    assert state_of(result.replay.campaign) == state_of(game.campaign)


@wars
def test_the_map_is_legal_after_every_entry(seed):
    war, outcomes = step_by_step(_war(seed).replay)
    for _ in outcomes:
        camps = {}
        for player in war.players:
            forces = [force for force in player.forces if not force.gone]
            fleets = [fleet for fleet in player.fleets if not fleet.gone]
            assert {*player.afield} == {*forces, *fleets}
            assert all(1000 <= force.points <= 2000 for force in forces)
            assert min(player.resources, player.ship_points, player.renown - 1) >= 0
            afloat = Counter(ship for ship in player.units if ship.status == "active")
            assert Counter(ship for fleet in fleets for ship in fleet.ships) == afloat
            assert all(ship.damage < ship.hits for ship in afloat)
            for each in (*forces, *fleets):
                camps.setdefault(each.at, set()).add(player.camp)
        for sector in war.sectors:
            assert all(camps[sector] == {player.camp} for player in sector.superior)
        assert all(len(camps[place]) > 1 for place in war.listings)
        if war.phase == "orders":
            assert not war.listings
            assert all(len(there) > 1 or {p.holder.camp} == there for p, there in camps.items())


@wars
def test_no_troops_come_or_go_without_a_line_that_gives_their_number(seed):
    game = _war(seed)
    gained, spent = Counter(), 0
    for change in game.replay.journal.changes:
        if change.key == "points":
            gained[change.cause] += change.new - change.old
        elif change.key == "resources" and re.search("reinforced|raised", change.cause.text):
            spent += change.old - change.new
    bought = 0
    for cause, points in gained.items():
        if re.search("split from|merged into|linked up|airlifted into", cause.text):
            assert points == 0, cause.text
        else:
            assert f"{abs(points)} points" in cause.text
            bought += points if re.search("reinforced|raised", cause.text) else 0
    assert bought == 20 * spent
    assert gained.total() == sum(player.troops for player in game.campaign.players)


@wars
def test_no_ship_comes_or_goes_without_a_line_that_names_it(seed):
    game = _war(seed)
    told = " | ".join(change.cause.text for change in game.replay.journal.changes)
    for ship in (ship for player in game.campaign.players for ship in player.units):
        assert re.search(f"{ship} (joined|was bought)", told)
        assert (f"{ship} was destroyed" in told) == ship.gone


def test_the_random_player_gives_every_sort_of_order():
    entries = [entry for seed in range(8) for entry in _war(seed).replay.source.entries]
    verbs = {action.verb for e in entries if e.kind == "orders" for action in e["do"]}
    assert verbs == {*_war(0).replay.source.rulebook.parts["actions"]}


@pytest.mark.parametrize("seed", range(3))
def test_each_move_and_work_that_the_forms_offer_is_legal(seed):
    game = play(3, seed)
    war, offered = game.campaign, pipeline.ruleset_of(game.replay).choices(game.campaign)
    actions = []
    for player in war.players:
        for each in player.afield:
            places = offered[f"move.to/{player.name}/{each.name}"]
            actions += [(player, {"move": each.name, "to": place.value}) for place in places]
        for verb in ("fortify", "construct", "raze"):
            able = offered[f"{verb}.force/{player.name}"]
            actions += [
                (player, {verb: f.value}) for f in able if (f.price or 0) <= player.resources
            ]
    assert actions
    for player, action in actions:
        game.must("orders", turn=war.turn, player=player.name, do=[action])
