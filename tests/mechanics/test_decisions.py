"""Decisions that are answered in the report of the battle that raises them."""

import pytest

RULES = """
prize:
  text: A prize.
  settings: {tricks: [Feint, Lunge]}
  counters: {unit.tricks: list of words, player.motto: word}
  after_battle:
    - {each: unit, if: side.won, add: {unit.xp: 1}}
    - each: side
      if: side.won
      choose: {ask: A motto, typed: true, do: {set: {player.motto: chosen}}}
  tracks:
    advances:
      counter: unit.xp
      every: 1
      choose:
        ask: An advance for {unit}
        before_next_battle: true
        options:
          Speed: {roll: {pace: d3}, add: {unit.move: rolled.pace}}
          A trick:
            choose: {ask: A trick, from: rules.tricks, do: {grant: {unit.tricks: chosen}}}
"""


def fight(ada="{}", side="", rest=""):
    sides = f"ana: {{units: {{Ada: {ada}}}, {side}}}, ben: {{units: [Bo]}}"
    return f"kind: battle, winner: ana, sides: {{{sides}}}, {rest}"


def warnings(game):
    return [each.message for each in game.result.problems if not each.is_error]


def test_one_answer_leads_to_the_next_and_a_side_has_its_own(band):
    game = band(RULES, fight("{decide: [a trick, LUNGE]}", "decide: Ever on"))
    assert game.unit()["tricks"] == ["Lunge"]
    assert (game.player()["motto"], game.player()["decisions_owed"]) == ("Ever on", [])
    assert warnings(game) == []


def test_the_dice_of_an_answer_are_the_battles(band):
    assert "Ada: pace (d3)" in band(RULES, fight("{decide: Speed}")).said[0]
    game = band(RULES, fight("{decide: Speed}", rest="rolls: {Ada: {pace: 2}}"))
    assert game.unit()["move"] == 7


@pytest.mark.parametrize(("ada", "side"), [("{decide: Sped}", ""), ("{}", "decide: Speed")])
def test_an_answer_that_fits_nothing_is_a_warning_and_the_decision_stays_owed(band, ada, side):
    game = band(RULES, fight(ada, side))
    assert game.player()["decisions_owed"] == ["A motto", "An advance for Ada"]
    assert ["answers no decision" in each for each in warnings(game)] == [True]


def test_a_decision_that_is_owed_can_be_made_in_the_next_report(band):
    assert "must first decide" in band(RULES, fight(), fight()).said[0]
    game = band(RULES, fight(), fight("{decide: [A trick, Feint]}"))
    assert game.unit()["tricks"] == ["Feint"]
    assert game.player()["decisions_owed"].count("An advance for Ada") == 1


def test_the_form_offers_every_answer(band):
    assert {*band(RULES).choices["unit.decide/ana"]} == {"Speed", "A trick", "Feint", "Lunge"}


def test_a_decision_about_the_player_outlives_the_unit_that_raised_it(band):
    rules = """
        wake:
          text: A wake.
          after_battle: {each: unit, if: side.won, lose: dead}
          after_loss:
            choose:
              ask: A wake for {unit}
              about: player
              options: {Feast: {spend: {player.gold: 5}}, Nothing: }
        """
    game = band(rules, fight(), "kind: orders, player: ana, do: [{decide: ana, choice: Feast}]")
    assert game.player()["gold"] == 35


@pytest.mark.parametrize(
    "source", ["side.units", "enemy.units", "unit for unit in player.units if unit.fought"]
)
def test_options_may_depend_on_the_battle(band, source):
    rules = f"""
        best:
          text: The best.
          report: {{side.scout: {{type: unit, from: {source}}}}}
          after_battle:
            - each: side
              choose:
                ask: Who
                from: {source}
                do: {{add: {{chosen.xp: 1 if side.scout else 2}}}}
        """
    assert band(rules, fight()).unit()["xp"] == 2
