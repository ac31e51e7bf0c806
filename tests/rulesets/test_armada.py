"""What the YAML cases cannot express: the offers."""

import pytest

from benchmarks.players.armada import play
from warledger import pipeline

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
