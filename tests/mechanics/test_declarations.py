"""A rulebook is checked whole when it loads, and each mistake has its line and its mend."""

import pytest

TABLE = "tables: {t: {dice: %s, rows: {%s}}}, after_battle: {each: side, roll: t}"


@pytest.mark.parametrize(
    ("rule", "says"),
    [
        ("after_batle: {say: Hi}", "Did you mean after_battle"),
        ("after_battle: {each: side, ad: {player.gold: 1}}", "Did you mean add"),
        ("after_battle: {each: side, add: {player.glod: 1}}", "Did you mean gold"),
        ("after_battle: {each: sides, add: {player.gold: 1}}", "cannot go through"),
        ("after_battle: {add: {player.gold: 1}}", "There is no `player` here"),
        ("after_battle: {each: side}", "This step has no effect"),
        ("after_battle: {each: unit, add: {unit.value: 1}}", "cannot be changed"),
        ("after_battle: {each: unit, add: {unit.scars: 1}}", "Use `grant` or `take`"),
        ("after_battle: {each: unit, set: {unit.type.points: 1}}", "cannot be changed"),
        ("after_battle: {each: unit, roll: injurys}", "There is no table"),
        ("after_battle: {each: unit, roll: d6}", "This roll has no name"),
        ("after_battle: {each: unit, roll: {luck: 99d6}}", "cannot be rolled"),
        ("after_battle: {each: unit, add: {unit.xp: rolled.luck}}", "There is no `rolled`"),
        ("after_battle: {each: unit, if: unit.type == 'Cheif', lose: dead}", "Did you mean Chief"),
        ("after_battle: {each: unit, grant: {unit.gear: Axxe}}", "Did you mean Axe"),
        ("after_round: {say: Hi}", "needs the `rounds` mechanic"),
        ("at_start: {each: player, roll: {luck: d6}}", "No dice can be rolled at the start"),
        ("actions: {rest: {target: unit}}", "has no effect"),
        ("actions: {rest: {target: unit, add: {player.gold: 1}, say: Rest}}", "reads `unit`"),
        ("actions: {rest: {target: unti, lose: dead}}", "Did you mean unit"),
        ("actions: {rest: {target: unit, add: {unit.xp: unit.report.x}}}", "only where there is"),
        ("actions: {recruit: {add: {player.gold: 1}}}", "There is an action `recruit` already"),
        ("report: {side.painted: flag}", "No rule reads `side.painted`"),
        ("report: {side.score: 0}", "has `score` already"),
        ("counters: {xp: 0}", "does not say whose it is"),
        ("counters: {unit.status: 0}", "has `status` already"),
        ("counters: {unit.rank: {words: [a, b], start: c}}", "Write one of: a, b"),
        ("tables: {t: {rows: {1: 2}}}", "No rule uses the table"),
        (TABLE % ("d6", "1-2: A, 4-6: B"), "has a gap: no row for 3"),
        (TABLE % ("2d6", "2-9: A"), "no row for 10 to 12"),
        (TABLE % ("d66", "11-16: A, 22-66: B"), "no row for 21"),
        (TABLE % ("d6", "1-3: A, 3-6: B"), "overlap"),
        (TABLE % ("2d6", "1: A, 2-12: B"), "2d6 can never give `1`"),
        (TABLE % ("d6", "low: A"), "cannot head a row"),
        (TABLE % ("d6", "1-6: {lose: dead}"), "has no `result`"),
        ("tracks: {t: {counter: unit.xp, add: {unit.move: 1}}}", "where it earns"),
        ("limits: {heroes: {count: 1}}", "has no number"),
        ("victory: {for: team}", "has no teams"),
        ("settings: {size: {default: a, pattern: (a+)+$}}", "cannot have `pattern`"),
    ],
)
def test_a_mistake_is_named_at_its_line(band, rule, says):
    game = band(f"more: {{text: More., {rule}}}")
    assert says in game.said[0]
    assert {(each.file, each.line) for each in game.result.errors} == {("rules/rulebook.yaml", 9)}


def test_every_mistake_is_named_at_once(band):
    game = band("""
        one: {text: One., after_battle: {each: side, add: {player.glod: 1}}}
        two: {text: Two., actions: {rest: {target: unit}}}
        """)
    assert [each.line for each in game.result.errors] == [10, 11]


def test_a_text_can_show_only_settings_that_exist(play):
    assert "Did you mean size?" in play("r: {text: 'At most {sise}.', settings: {size: 3}}").said[0]
