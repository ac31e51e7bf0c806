"""Rules in YAML on top of the games that are written in Python."""

import shutil
from textwrap import dedent, indent

import pytest

from support import DEMOS, pages_of, run, warledger, write
from warledger import pipeline


def with_rules(folder, workings):
    config = (folder / "campaign.yaml").read_text("utf-8")
    rule = f"\nhouse_rules:\n  ours:\n    text: Ours.\n{indent(dedent(workings), '    ')}"
    return write(folder, {"campaign.yaml": config + rule})


@pytest.fixture
def demo(tmp_path):
    def played(ruleset, workings):
        folder = shutil.copytree(DEMOS[ruleset], tmp_path / "war")
        result = run(with_rules(folder, workings))
        assert result.errors == []
        return result.replay.campaign

    return played


@pytest.fixture
def fresh(tmp_path):
    """A new campaign with its example rosters, and then the entries given."""

    def started(ruleset, workings, *entries):
        folder = tmp_path / "war"
        warledger("init", folder, "--ruleset", ruleset, "--campaign-only")
        shutil.copytree(folder / "examples", folder / "log", dirs_exist_ok=True)
        log = {f"log/z{n}.yaml": f"{{date: 2030-01-0{n}, {e}}}" for n, e in enumerate(entries, 1)}
        config = (folder / "campaign.yaml").read_text("utf-8").replace("sealed_orders: true", "")
        return with_rules(write(folder, {"campaign.yaml": config, **log}), workings)

    return started


def test_a_sides_score_in_armada_is_the_one_that_its_rules_work_out(demo):
    rule = """
        counters: {player.scored: 0, player.ahead: 0}
        after_battle: {each: side, add: {player.scored: side.score, player.ahead: side.margin}}
        """
    war = demo("armada", rule)
    one, other = war.players
    assert one.scored == sum(each.score[one] for each in war.battles) > 0
    assert one.ahead == one.scored - other.scored


OUTINGS = """
    counters: {unit.outings: 0, unit.victories: 0}
    after_battle: {each: unit, add: {unit.outings: 1, unit.victories: 1 if side.won else 0}}
    """


def test_each_unit_reaches_the_flotillas_that_fought(demo):
    flotillas = [each for side in demo("sfb", OUTINGS).sides for each in side.flotillas]
    assert any(each.victories for each in flotillas)
    for each in flotillas:
        assert (each.outings, each.victories) == (each.battles_fought, each.battles_won)


def test_each_unit_reaches_the_forces_and_the_ships_that_fought(demo):
    war = demo("arcadia", OUTINGS)
    parts = [part for fight in war.battles for each in fight.parts.values() for part in each]
    survivors = [part.unit for part in parts if not part.unit.gone]
    assert {each.noun for each in survivors} == {"force", "ship"}
    for each in survivors:
        assert each.outings == survivors.count(each)


ADVANCE = "kind: advance, turn: 1"


def test_an_effect_passes_over_a_sort_of_unit_that_lacks_the_value(fresh):
    rule = "actions: {drill: {do: {each: unit, add: {unit.points: 10, unit.rerolls: 1}}}}"
    orders = "kind: orders, turn: 1, player: ana, do: [{drill: true}]"
    folder = fresh("arcadia", rule, orders)
    before = run(folder).replay.campaign.player("ana")
    write(folder, {"log/z9.yaml": f"{{date: 2030-02-01, {ADVANCE}}}"})
    warledger("roll", folder / "log/z9.yaml")
    result = run(folder)
    drilled = [c for c in result.replay.journal.changes if c.cause.rule == "house.ours"]
    assert sorted((c.holder.name, c.key) for c in drilled) == sorted(
        [*((f.name, "points") for f in before.army), *((s.name, "rerolls") for s in before.living)]
    )


def test_a_counter_cannot_take_the_name_of_any_sorts_value(fresh):
    (error,) = run(fresh("arcadia", "counters: {unit.points: 0}")).errors
    assert error.message == "Every unit has `points` already"


def test_the_game_brings_its_own_fields_into_line_after_a_house_rule(fresh):
    rule = "actions: {scuttle: {target: unit, lose: destroyed}}"
    folder = fresh("gothic", rule, "kind: orders, player: ana, do: [{scuttle: Hammer}]")
    result = run(folder)
    flagships = [c.new for c in result.replay.journal.changes if c.key == "flagship"]
    assert "Hammer" in map(str, flagships)
    assert (result.errors, result.replay.campaign.player("ana").flagship) == ([], None)


HONOUR = """
    counters: {player.kudos: 3, unit.honoured: flag}
    actions:
      honour:
        target: unit
        require: {"{unit} has been honoured": not unit.honoured}
        cost: {player.kudos: 2}
        set: {unit.honoured: true}
    """
IN_TURNS = {"sfb": ("side", "coalition", "First"), "arcadia": ("player", "ana", "First Army")}


@pytest.mark.parametrize("ruleset", IN_TURNS)
def test_an_action_in_a_game_of_turns_is_checked_when_the_orders_are_filed(fresh, ruleset):
    key, who, unit = IN_TURNS[ruleset]
    orders = f"kind: orders, turn: 1, {key}: {who}, do: [{{honour: {unit}}}, {{honour: {unit}}}]"
    (error,) = run(fresh(ruleset, HONOUR, orders)).errors
    assert (error.file, error.message) == ("log/z1.yaml", f"{unit} has been honoured")


@pytest.mark.parametrize("ruleset", IN_TURNS)
def test_it_takes_effect_at_the_advance_and_is_offered_in_the_form(fresh, ruleset):
    key, who, unit = IN_TURNS[ruleset]
    folder = fresh(
        ruleset, HONOUR, f"kind: orders, turn: 1, {key}: {who}, do: [{{honour: {unit}}}]"
    )
    replay = run(folder).replay
    schema = replay.source.rulebook.parts["actions"]["honour"]
    offered = pipeline.ruleset_of(replay).choices(replay.campaign)
    listed = offered[schema["properties"]["honour"]["x-choices"].format(**{key: who})]
    assert (unit, 2) in [each[:2] for each in listed]
    assert "Honour: " in pages_of(folder)[f"{key}-{who}.html"]
    assert not replay.campaign.find(unit).honoured
    write(folder, {"log/z9.yaml": f"{{date: 2030-02-01, {ADVANCE}}}"})
    warledger("roll", folder / "log/z9.yaml")
    assert run(folder).replay.campaign.find(unit).honoured
