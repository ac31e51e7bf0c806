"""Rosters, limits and actions."""

import pytest

from games import BAND, CARDS, FIGHT
from support import pages_of

SHOP = """
    shop:
      text: A shop.
      counters: {player.store: list of gear, unit.hurt: true}
      limits:
        models: {count: sum(unit.count for unit in player.units), at_most: 5}
        models in a battle: {when: battle, count: count(side.units), at_most: 1}
      actions:
        buy:
          target: gear
          inputs: {to: {type: unit, as: unit}}
          require: {"{unit} has one already": gear not in unit.gear}
          cost: {player.gold: gear.points * unit.count}
          grant: {unit.gear: gear}
        sell:
          target: item
          inputs: {from: {type: unit, as: unit}, item: {type: gear, from: unit.gear, as: sold}}
          take: {unit.gear: sold}
          earn: {player.gold: sold.points * unit.count / 2}
        heal:
          target: {type: unit, where: unit.hurt}
          for_each: true
          cost: {player.gold: 15}
          set: {unit.hurt: false}
    """


def orders(*actions):
    return f"kind: orders, player: ana, do: [{', '.join(actions)}]"


def test_a_unit_starts_with_what_its_card_says(band):
    game = band("")
    assert game.unit() == {
        "status": "active",
        "type": "Chief",
        "count": 1,
        "gear": ["Knife"],
        "value": 31,
        "xp": 0,
        "hero": True,
        "scars": [],
        "move": 5,
    }
    assert game.player()["gold"] == 40


@pytest.mark.parametrize(
    ("units", "says"),
    [
        ("A: Chief, B: Chief", "has 2 of the type Chief, and may have 1"),
        ("A: {type: Grunt, gear: [3x Axe]}", "3 items in the slot hand"),
        ("A: {type: Grunt, count: 11}", "This costs 110 Gold"),
        ("A: Grunnt", "Did you mean Grunt?"),
    ],
)
def test_an_illegal_roster_is_refused(play, units, says):
    assert says in play(BAND, f"kind: roster, player: ana, units: {{{units}}}", cards=CARDS).said[0]


def test_a_list_is_for_its_faction(play):
    cards = CARDS + "Ogre: {kind: unit, factions: [Brutes]}\nElf: {kind: unit, factions: [Fey]}"
    roster, players = "kind: roster, player: ana, units: {A: Ogre}", "ana: {faction: fey}"
    assert "only for Brutes" in play(BAND, roster, cards=cards, players=players).said[0]
    assert [*play(BAND, cards=cards, players=players).choices["types/ana"]] == [
        "Chief",
        "Grunt",
        "Elf",
    ]
    assert "has no `faction`" in play(BAND, cards=cards).said[0]


def test_one_declaration_gives_the_check_the_price_the_offer_and_the_pages(band):
    game = band(SHOP, orders("{buy: axe, to: Mob}", "{sell: Knife, from: Ada}", "{heal: Ada}"))
    assert game.player()["gold"] == 40 - 15 + 0 - 15
    assert (game.unit("Mob")["gear"], game.unit()["gear"]) == (["Axe"], [])
    assert game.choices["buy.to/ana/Axe"] == {"Ada": 5}
    assert game.choices["sell.item/ana/Mob"] == {"Axe": None}
    assert game.choices["heal.unit/ana"] == {"Mob": 15}
    site = pages_of(game.folder)
    assert "5 Gold short" in site["player-ana.html"]
    assert "Gold: 15" in site["rules.html"]


@pytest.mark.parametrize(
    ("action", "says"),
    [
        ("{buy: Knife, to: Ada}", "Ada has one already"),
        ("{buy: Axe, to: Bo}", "Bo belongs to ben"),
        ("{buy: Axe}", "needs `to`"),
        ("{sell: Axe, from: Ada}", "it is not in the unit's gear | It can be Knife."),
        ("{sell: Knif, from: Ada}", "Did you mean Knife? It can be Knife."),
        ("{heal: [Ada, Ada]}", "Ada cannot be chosen"),
        ("{recruit: More, type: Grunt, count: 2}", "ana has 6 models, and may have 5"),
    ],
)
def test_an_illegal_action_is_refused(band, action, says):
    assert says in band(SHOP, orders(action)).said[0]


def test_a_limit_that_a_ruling_broke_holds_up_only_orders_that_make_it_worse(band):
    ruling = "kind: ruling, reason: So., do: [{set: Mob, count: 9}]"
    assert band(SHOP, ruling, orders("{heal: Ada}")).said == []
    assert "may have 5" in band(SHOP, ruling, orders("{recruit: X, type: Grunt}")).said[0]


def test_what_is_fielded_is_checked(band):
    assert "fields 2" in band(SHOP, FIGHT.replace("[Ada]", "[Ada, Mob]")).said[0]
    assert "No unit of ana's is listed" in band("", FIGHT.replace("{units: [Ada]}", "{}")).said[0]
    unfit = band(
        'r: {text: R., can_fight: {"{unit} is no hero": unit.hero}}', FIGHT.replace("Ada", "Mob")
    )
    assert "Mob is no hero" in unfit.said[0]
    assert [*unfit.choices["units/ana"]] == ["Ada"]


def test_units_can_be_typed_freely_within_a_budget(play):
    rules = """
        r:
          text: R.
          counters: {unit.hero: {type: flag, given: true}}
          forces: {catalog: false, budget: 100}
        """
    roster = "kind: roster, player: ana, units: {A: 60, B: {points: %s, type: Tank, hero: yes}}"
    assert play(rules, roster % 40).unit("B") == {
        "status": "active",
        "type": "Tank",
        "points": 40,
        "hero": True,
        "value": 40,
    }
    assert "has 101 points, and may have 100" in play(rules, roster % 41).said[0]


def test_a_budget_with_no_purse_limits_later_recruits_too(play):
    rules = "r: {text: R., forces: {catalog: false, budget: 100}}"
    roster = "kind: roster, player: ana, units: {A: 60}"
    assert not play(rules, roster, "kind: orders, player: ana, do: [{recruit: B, points: 40}]").said
    game = play(rules, roster, "kind: orders, player: ana, do: [{recruit: B, points: 41}]")
    assert "has 101 points, and may have 100" in game.said[0]


def test_gear_that_a_new_unit_cannot_have_is_refused_and_not_offered(band):
    rules = """
        r: {text: R., can_start_with: {"{gear} is too dear": gear.points < 5}}
        """
    assert [*band(rules).choices["gears/ana"]] == ["Knife"]
    game = band(rules, "kind: orders, player: ana, do: [{recruit: B, type: Grunt, gear: [Axe]}]")
    assert game.said[0].startswith("Axe is too dear")


def test_a_key_of_a_report_can_be_for_some_units_only(band):
    rules = """
        r:
          text: R.
          report: {unit.fled: {if: unit.count > 1}}
          after_battle: {each: unit, add: {unit.xp: report.fled}}
        """
    fight = "kind: battle, draw: yes, sides: {ana: {units: {%s: {fled: 2}}}, ben: {units: [Bo]}}"
    game = band(rules, fight % "Mob")
    assert game.unit("Mob")["xp"] == 2
    assert [each for each in game.choices if "fled" in each] == ["has.unit.fled/ana/Mob"]
    assert band(rules, fight % "Ada").said[0].startswith("Ada has no `fled` to report")


def test_the_last_model_to_leave_a_group_takes_its_new_name(band):
    rules = """
        r:
          text: R.
          actions:
            split: {target: unit, times: 3, recruit: {name: Stray, from_group: unit}}
        """
    game = band(rules, "kind: orders, player: ana, do: [{split: Mob}]")
    assert {*game.player()["units"]} == {"Ada", "Stray", "Stray 2", "Stray 3"}


def test_a_hint_does_not_only_repeat_the_name_of_an_input(band):
    rules = "tip: {text: Tip., actions: {tip: {target: number, add: {player.gold: number}}}}"
    assert band(rules, orders("{tip: -5}")).said[0].endswith("at least 0 | Correct it.")


@pytest.mark.parametrize(
    ("pays", "says"),
    [
        ("cost: {player.gold: 'rules.prices[thing]'}", "Gold: depends on the thing"),
        ("cost: {player.gold: 'max(rules.prices[\"Tent\"], 2)'}", "Gold: 7<"),
        ("cost: {player.gold: 1 if player.gold else 2}", "Gold: as the rule says"),
        ("spend: {player.gold: rules.fee * 2}", "Gold: 6<"),
        ("let: {due: rules.fee}, spend: {player.gold: due}", "Gold: as the rule says"),
        ("do: {if: player.gold, spend: {player.gold: 4}}", "Gold: as the rule says"),
    ],
)
def test_the_rules_page_gives_a_price_in_words(band, pays, says):
    rules = f"""
        camp:
          text: A camp.
          settings: {{prices: {{Tent: 7}}, fee: 3}}
          counters: {{player.things: list of words}}
          actions:
            build: {{target: thing, inputs: {{thing: word}}, grant: {{player.things: thing}},
              {pays}}}
        """
    assert says in pages_of(band(rules).folder)["rules.html"]


def test_the_rules_page_lists_the_action_that_recruits(band):
    page = pages_of(band("").folder)["rules.html"]
    assert "Adds a unit to the force." in page and "Gold: unit’s value" in page


def test_a_service_record_has_the_battles_that_left_the_unit_unchanged(band):
    renamed = "kind: ruling, reason: So., do: [{rename: Ada, to: Ida}]"
    pages = pages_of(band("", FIGHT, renamed, FIGHT.replace("Ada", "Ida")).folder)
    took_part = {name: page.count("Took part") for name, page in pages.items() if "unit" in name}
    assert took_part == {"unit-ana--ada.html": 2, "unit-ana--mob.html": 0, "unit-ben--bo.html": 2}
