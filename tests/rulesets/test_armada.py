"""What the YAML cases cannot express: the offers, and a demo on new figures."""

import json
from pathlib import Path

import pytest

from benchmarks.players.armada import play
from warledger import pipeline
from warledger.load.files import Folder

_DEPENDENT = {
    "fit.card": ("fit", "to"),
    "restock.card": ("restock", "to"),
    "remove.card": ("remove", "from"),
    "promote.to": ("to", "promote"),
}


def offers(game, player):
    """Each action that the form can make from one or two lists, with its price."""
    for name, options in pipeline.ruleset_of(game.replay).choices(game.campaign).items():
        which, *path = name.split("/")
        if which in _DEPENDENT and path[0] == player.name:
            key, earlier = _DEPENDENT[which]
            yield from (({key: each.value, earlier: path[1]}, each.price) for each in options[:5])
        elif which in ("repair.unit", "hire.admiral") and path == [player.name]:
            yield from (({which.partition(".")[0]: each.value}, each.price) for each in options)


@pytest.mark.parametrize("seed", range(3))
def test_each_offer_is_legal_and_costs_what_it_says(seed):
    game = play(8, seed)
    player = next(iter(game.campaign.players))
    game.must("ruling", reason="A windfall.", do=[{"set": player.name, "fleet_points": 1000}])
    offered = [*offers(game, player)]
    assert len(offered) > 10
    for action, price in offered:
        verb = next(key for key in action if key not in ("to", "from"))
        game.must("orders", player=player.name, do=[{verb: action[verb]} | action])
        assert 1000 - player.fleet_points == price, action
        game.replay.take_back(1)


def test_the_demo_plays_on_after_moving_to_the_new_figures():
    folder = Folder(Path(__file__).parents[2] / "campaign-data/outer-rim")
    before = pipeline.run(folder).replay.campaign
    sides = {
        player.name: {"admiral": player.admirals[0].name, "units": {player.ships[0].name: "ok"}}
        for player in before.players
    }
    entries = {
        "log/a.yaml": {"kind": "amendment", "reason": "New cards.", "figures": "2027-01-05"},
        "log/b.yaml": {"kind": "battle", "objective": "Ion Storm", "sides": sides},
    }
    files = {name: json.dumps({"date": "2026-06-01"} | e).encode() for name, e in entries.items()}
    result = pipeline.run(folder.plus(files))
    assert result.problems == []
    left = {each.name for each in result.replay.campaign.objectives_left}
    played = {each.name for each in before.played}
    assert played
    assert (len(left), left & played) == (36 - len(played) - 1, set())
