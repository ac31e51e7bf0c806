"""What all rulesets share about forces: the living units and the limits."""

import pytest

from support import DEMOS, crews, ruling, run, step_by_step
from warledger.api import Limit, Player, Term, Total, check_limits


def living(folder):
    result = run(folder)
    # The base class's own list, whatever the ruleset calls `living`.
    return [unit.name for unit in Player.living.fget(result.replay.campaign.player("ben"))]


def test_a_ruling_brings_a_unit_back_to_its_place_among_the_living(tmp_path):
    assert living(crews(tmp_path)) == ["Spoil"]
    back = ruling({"set": "Fuse", "status": "active"})
    assert living(crews(tmp_path, {"log/back.yaml": back})) == ["Fuse", "Spoil"]


def test_a_refused_entry_leaves_the_living_as_they_were(tmp_path):
    faulty = ruling({"set": "Spoil", "status": "dead"}, {"set": "No one", "xp": 1})
    assert living(crews(tmp_path, {"log/faulty.yaml": faulty})) == ["Spoil"]


@pytest.mark.parametrize("ruleset", DEMOS)
def test_the_living_are_those_not_gone_after_every_entry(ruleset):
    campaign, steps = step_by_step(run(DEMOS[ruleset]).replay)
    for _ in steps:
        for player in campaign.players:
            assert [*player.living] == [unit for unit in player.units if not unit.gone]


POINTS = Total([Term("Moll", 900), Term("Pick", 620)])


@pytest.mark.parametrize(
    ("limit", "message", "hint"),
    [
        (
            Limit("core.schema", "points", POINTS, 1500, where="in round 2"),
            "The list has 1,520 points, and may have 1,500 in round 2",
            "Take out 20 or more: Moll 900 + Pick 620.",
        ),
        (
            Limit("core.schema", "heroes", 1, 0, singular="hero"),
            "The list has 1 hero, and may have none",
            "Take out 1 or more.",
        ),
        (
            Limit("core.schema", "ships", 1, least=3, advice="Or hire one."),
            "The list has 1 ship, and needs 3",
            "Add 2 or more. Or hire one.",
        ),
        (
            Limit("core.schema", "ships", 7, 6, 3),
            "The list has 7 ships, and must have 3 to 6",
            "Take out 1 or more.",
        ),
        (
            Limit("core.schema", "leaders", 0, 1, 1),
            "The list has 0 leaders, and must have exactly 1",
            "Add 1.",
        ),
    ],
)
def test_a_broken_limit_says_by_how_much(tmp_path, limit, message, hint):
    campaign = run(crews(tmp_path)).replay.campaign
    kept = Limit("core.schema", "ships", 3, 3, 3)
    with campaign.trial() as problems:
        check_limits(campaign, "The list", [kept, limit])
    assert [(each.message, each.hint) for each in problems] == [(message, hint)]
