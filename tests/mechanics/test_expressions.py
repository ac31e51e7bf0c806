"""What an expression gives, and all that it cannot do."""

import pytest

from games import DUEL


def worked_out(play, text, kind="number"):
    return play(f"""
        sums:
          text: Sums.
          settings:
            {{caps: [5, 7], prices: {{Orks: 3}}, mode: {{default: fast, enum: [fast, slow]}}}}
          counters:
            player.gold: 7
            campaign.answer:
              type: {kind}
              is: >-
                {text}
        """)


@pytest.mark.parametrize(
    ("text", "answer"),
    [
        ("1 + 2 * 3 - -1", 8),
        ("7 / 2", 3),
        ("7 / 0 + 7 % 0", 0),
        ("divided_up(7, 2) + abs(-3)", 7),
        ("min(3, max(1, 2))", 2),
        ("max(p.gold for p in campaign.players if p.gold > 9)", 0),
        ("sum(p.gold for p in campaign.players)", 14),
        ('count(p for p in campaign.players if p.name == "ANA")', 1),
        ("count(p.gold > 7 for p in campaign.players)", 0),
        ("first(p for p in campaign.players if false).gold", 0),
        ("1 if 1 < 2 <= 2 and not 3 in [1, 2] else 0", 1),
        ("rules.caps[1] + rules.caps[9]", 12),
        ('rules.prices["orks"] + rules.prices["Elves"]', 3),
        ('10 if rules.mode == "fast" else 20', 10),
        ("0 or 5", 5),
        ("count([] if campaign.battles else rules.caps)", 2),
        ("count(rules.caps if campaign.battles else [])", 0),
        ("1 if [cap for cap in rules.caps if cap > 9] == [] else 0", 1),
    ],
)
def test_an_expression_gives(play, text, answer):
    assert worked_out(play, text).state["answer"] == answer


def test_a_list_that_is_made_from_another_needs_no_brackets(play):
    game = worked_out(play, "cap * 2 for cap in rules.caps if cap > 5", "list of numbers")
    assert game.state["answer"] == [14]


def test_braces_in_a_quoted_word_hold_an_expression(play):
    game = worked_out(play, '["{p} has {p.gold + 1}" for p in campaign.players]', "list of words")
    assert game.state["answer"] == ["ana has 8", "ben has 8"]


@pytest.mark.parametrize(
    ("text", "says"),
    [
        ("campain.battles", "Did you mean campaign?"),
        ("battles", "Did you mean campaign.battles?"),
        ("sum(p.gol for p in campaign.players)", "Did you mean gold?"),
        ("rules.cap", "Did you mean caps?"),
        ('1 if rules.mode == "fsat" else 0', "Did you mean fast?"),
        ("1 + campaign.finished", "must be a number"),
        ("1 if campaign.battles == rules.mode else 0", "compares a number with a word"),
        ("mxa(1, 2)", "Write one of: min, max"),
        ("2d6", "Dice are not part of an expression"),
        ('count(["{campaign.batles}"])', "Did you mean battles?"),
        ("1) + (2", "cannot be read as an expression"),
        ("1.5", "not something that a rule can say"),
        ("campaign.answer", "worked out from itself"),
        ("campaign.source.folder", "has no `source`"),
        ("campaign.__class__", "has no `__class__`"),
        ("campaign.journal", "has no `journal`"),
        ("first(campaign.players).file_roster()", "not a function"),
        ('open("/etc/passwd")', "not a function"),
        ("9 ** 9 ** 9", "a sign that rules do not know"),
        ('"a" * 999999999', "must be a number"),
        ("(lambda: 1)()", "not a function"),
        ("(x := 1)", "not something that a rule can say"),
        ("-" * 400 + "1", "too many parts"),
        ("1+" * 400 + "1", "more than 500 characters"),
        ("hook.price()", "no hooks.py"),
    ],
)
def test_a_wrong_expression_is_an_error_at_its_line(play, text, says):
    game = worked_out(play, text)
    (error,) = game.result.errors
    assert says in game.said[0]
    assert error.file == "rules/rulebook.yaml"
    assert error.line in (14, 15)


def test_a_comma_in_braces_is_explained(play):
    game = play("r: {text: R., counters: {player.a: 0}, at_start: {add: {campaign.a: max(1, 2)}}}")
    assert "a comma ends a value" in game.said[0]


LOOPS = "campaign.players"
for _ in range(7):
    LOOPS = f"[sum(1 for a in [1,2,3,4,5,6,7,8] if {LOOPS})]"


@pytest.mark.parametrize(
    ("steps", "says"),
    [
        ("{times: 999999999, do: {times: 999999999, add: {campaign.n: 1}}}", "steps"),
        ("{times: 99, set: {campaign.n: campaign.n * campaign.n + 2}}", "A number grew"),
        ("{times: 99, grant: {campaign.words: [a, campaign.words]}}", "A list grew"),
        ('{times: 99, set: {campaign.word: "a{campaign.word}{campaign.word}"}}', "A word grew"),
        ("{look_up: {again: 1}}", "Tables led to one another"),
        (f'{{add: {{campaign.n: "sum({LOOPS})"}}}}', "steps"),
    ],
)
def test_no_rule_can_run_away(play, steps, says):
    rules = f"""
        r:
          text: R.
          counters: {{campaign.n: 0, campaign.words: list of words, campaign.word: word}}
          tables:
            again: {{at_the_table: true, rows: {{1: {{result: Again, look_up: {{again: 1}}}}}}}}
          after_battle: {steps}
        """
    (said,) = play(rules, DUEL).said
    assert says in said
    assert "rules/rulebook.yaml, line" in said


def test_counters_that_double_each_other_cannot_run_away(play):
    sums = [f'campaign.c{n}: {{is: "{"+".join([f"campaign.c{n + 1}"] * 20)}"}}' for n in range(10)]
    game = play(f"r: {{text: R., counters: {{{', '.join(sums)}, campaign.c10: 0}}}}")
    assert "steps" in game.said[0]
