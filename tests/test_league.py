"""Whole leagues, played at random from a seed."""

from random import Random

import pytest

from benchmarks.game import Game
from warledger.api import proposed_fixtures as proposed


@pytest.mark.parametrize("seed", range(4))
def test_a_gothic_swiss_has_no_rematch_and_no_second_bye(seed):
    random, rules = Random(seed), {"pairings": "swiss", "rounds": 4, "bye_points": 2}
    players = {f"p{n}": {"faction": "Chaos"} for n in range(9)}
    game = Game(seed, {"ruleset": "gothic", "players": players, "rules": rules})
    while fixtures := list(proposed(game.campaign)):
        fixture = random.choice(fixtures)
        sides = {each.name: {} for each in fixture.players}
        game.must("battle", round=fixture.round, forfeit=random.choice([*sides]), sides=sides)
        assert set(fixtures) - {fixture} <= set(proposed(game.campaign))
    players = list(game.campaign.players)
    assert game.campaign.stage == "semi-finals"
    assert {one.games_against(other) for one in players for other in players} == {0, 1}
    assert sorted(each.byes for each in players) == [0] * 5 + [1] * 4
    assert sum(each.league_points for each in players) == 4 * 5 * 2
