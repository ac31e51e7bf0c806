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


def deciding(about, choice, rest=""):
    return f"kind: orders, player: ana, do: [{{decide: {about}, choice: {choice}}}], {rest}"


LEVELS = """
levels:
  text: Levels.
  counters: {unit.tricks: list of words}
  after_battle:
    - each: side
      if: side.won
      choose: {ask: Spoils, options: {Gold: {earn: {player.gold: 5}}, Fame: }}
    - each: unit
      if: side.won
      choose:
        ask: A level for {unit}
        options:
          Speed: {add: {unit.move: 1}}
          Rest:
          A trick: %s
"""
A_TRICK = "{choose: {ask: A trick, from: '%s', do: {grant: {unit.tricks: chosen}}}}"
WITH_TRICKS = LEVELS % (A_TRICK % '["Feint", "Lunge"]')
BOTH = "kind: battle, winner: ana, sides: {ana: {units: [Ada, Mob]}, ben: {units: [Bo]}}"


@pytest.mark.parametrize("option", [A_TRICK % "unit.scars", f"{{do: [{A_TRICK % 'unit.scars'}]}}"])
def test_an_option_that_leads_to_nothing_to_choose_is_not_offered(band, option):
    rules = LEVELS % option
    assert [*band(rules, fight()).choices["decide/ana/Ada"]] == ["Speed", "Rest"]
    assert "not an option" in band(rules, fight(), deciding("Ada", "A trick")).said[0]


def test_an_option_may_first_make_what_it_then_asks_about(band):
    rules = LEVELS % f"{{grant: {{unit.scars: Limp}}, do: {A_TRICK % 'unit.scars'}}}"
    assert band(rules, fight(), deciding("Ada", "A trick")).unit()["tricks"] == ["Limp"]


@pytest.mark.parametrize("tricks", ['["Feint", "Lunge"]', '["Lunge"]'])
def test_orders_may_list_several_choices(band, tricks):
    game = band(LEVELS % (A_TRICK % tricks), fight(), deciding("ana", "[A trick, Gold, Lunge]"))
    assert (game.unit()["tricks"], game.player()["decisions_owed"]) == (["Lunge"], [])


def test_a_listed_choice_that_fits_nothing_is_refused(band):
    assert "Fame" in band(WITH_TRICKS, fight(), deciding("Ada", "[Rest, Fame]")).said[0]


def test_a_player_who_names_themself_answers_the_decision_that_the_choice_fits(band):
    assert band(WITH_TRICKS, fight(), deciding("ana", "Speed")).unit()["move"] == 6
    (said,) = band(WITH_TRICKS, BOTH, deciding("ana", "Speed")).said
    assert "could answer several" in said
    assert "`decide: Ada`" in said and "`decide: Mob`" in said


@pytest.mark.parametrize("about", ["ana", "Ada", "Mob"])
def test_a_choice_that_fits_nothing_is_told_all_that_is_owed(band, about):
    (said,) = band(WITH_TRICKS, fight(), deciding(about, "Sped")).said
    assert said.endswith(
        "| For “Spoils”, write `decide: ana` and choose Gold or Fame. "
        "For “A level for Ada”, write `decide: Ada` and choose Speed, Rest or A trick."
    )


def test_a_decision_that_is_left_with_one_option_later_stays_owed(band):
    rules = """
        levels:
          text: Levels.
          after_battle:
            each: unit
            if: side.won
            times: 2
            choose:
              ask: A level
              options: {Speed: {if: unit.move < 6, add: {unit.move: 1}}, Rest: }
        """
    assert band(rules, fight("{decide: Speed}")).player()["decisions_owed"] == []
    game = band(rules, fight(), deciding("Ada", "Speed"))
    assert [*game.choices["decide/ana/Ada"]] == ["Rest"]


def test_a_round_can_wait_for_decisions(band):
    rules = WITH_TRICKS + "weeks: {text: Weeks., rounds: {battles: 1, wait_for_decisions: %s}}"
    assert band(rules % "no", fight()).state["round"] == 2
    assert band(rules % "yes", fight(), deciding("ana", "Gold")).state["round"] == 1
    assert band(rules % "yes", fight(), deciding("ana", "[Gold, Rest]")).state["round"] == 2
