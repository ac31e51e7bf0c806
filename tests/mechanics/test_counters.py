"""Counters that files state, that hold cards, and that hold a number for each of many things."""

import pytest

from games import BAND, CARDS, DUEL, FIGHT, ROSTERS
from support import pages_of, warledger
from warledger.kit.addresses import address

SPELLS = """
magic:
  text: Magic.
  cards: [spell]
  counters:
    spell.difficulty: 0
    unit.spells: {type: list of spells, given: true}
    unit.casting: {type: number for each spell, min: 5}
    player.scrolls: {type: list of spells, given: true}
  after_recruit:
    each: spell in unit.spells
    say: "{unit} learnt {spell}"
    set: {"unit.casting[spell]": spell.difficulty}
  actions:
    practise:
      target: spell
      inputs:
        by: {type: unit, as: unit}
        spell: {type: spell, from: names(unit.casting)}
      add: {"unit.casting[spell]": -2}
"""
SPELL_CARDS = CARDS + "Wall: {kind: spell, difficulty: 8}\nFog: {kind: spell, difficulty: 10}\n"
WIZARD = "kind: roster, player: ana, units: {Ada: {type: Chief, spells: [wall, Fog]}}"
PRACTICE = "kind: orders, player: ana, do: [{practise: Wall, by: Ada}]"


@pytest.fixture
def magic(play):
    def played(more, *entries, roster=WIZARD, **options):
        rules = BAND + SPELLS + (more and f"more: {{text: More., {more}}}")
        return play(rules, roster, ROSTERS[1], *entries, cards=SPELL_CARDS, **options)

    return played


def test_a_unit_has_a_number_for_each_card_within_its_bounds(magic):
    assert magic("", PRACTICE).unit()["casting"] == {"Wall": 6, "Fog": 10}
    game = magic("", PRACTICE, PRACTICE)
    assert game.unit()["casting"] == {"Wall": 5, "Fog": 10}
    assert game.unit("Bo", "ben")["casting"] == {}
    assert [*game.choices["practise.spell/ana/Ada"]] == ["Wall", "Fog"]


def test_statements_show_only_the_number_that_moved(magic):
    game = magic("", PRACTICE)
    lines = warledger("explain", game.folder, "Ada").output.splitlines()
    assert any("2  = Wall: 6  " in line and "Practise" in line for line in lines)
    pages = pages_of(game.folder)
    assert "Casting (Wall) −2" in pages["unit-ana--ada.html"]
    practice = pages[address(game.result.replay.outcomes[-1].entry)]
    assert "Wall: 8" in practice and "Fog" not in practice
    assert "Spell cards" in pages["rules.html"]


def test_a_ruling_sets_the_numbers_by_name(magic):
    ruling = "kind: ruling, reason: So., do: [{set: Ada, casting: {wall: 12}}]"
    assert magic("", ruling, PRACTICE).unit()["casting"] == {"Wall": 10}


def test_numbers_are_kept_for_words_and_for_records(play):
    rules = """
        feuds:
          text: Feuds.
          counters:
            player.beaten: number for each player
            player.deeds: number for each word
            player.total: {is: 'sum(player.beaten[p] for p in names(player.beaten))'}
            player.wins: {is: 'player.deeds["WON"] + player.deeds["drew"]'}
          after_battle:
            - each: side
              if: side.won
              add: {"player.beaten[opponent]": 1, 'player.deeds["Won"]': 1}
              do: {add: {'player.deeds["won"]': 10}}
          actions: {forget: {set: {player.deeds: none, 'player.beaten[other]': 0}, target: player}}
        """
    ana = play(rules, DUEL, DUEL).player()
    assert (ana["beaten"], ana["deeds"]) == ({"ben": 2}, {"Won": 22})
    assert (ana["total"], ana["wins"]) == (2, 22)
    ana = play(rules, DUEL, "kind: orders, player: ana, do: [{forget: ben}]").player()
    assert (ana["beaten"], ana["deeds"]) == ({}, {})


@pytest.mark.parametrize(
    ("rule", "says"),
    [
        ("after_battle: {each: unit, add: {unit.casting: 1}}", "in square brackets"),
        ("after_battle: {each: unit, add: {'unit.casting[\"Wal\"]': 1}}", "Did you mean Wall"),
        ("after_battle: {each: unit, add: {unit.xp: 'unit.casting[1]'}}", "a number with a spell"),
        ("after_battle: {each: unit, spend: {'unit.casting[\"Fog\"]': 1}}", "Only `add`"),
        ("after_battle: {each: unit, set: {'unit.scars[1]': Limp}}", "cannot be changed"),
        ("counters: {unit.odd: number for each flag}", "There is no type"),
        ("counters: {unit.odd: {type: number for each word, start: 1}}", "Only a stored counter"),
        ("report: {side.odd: number for each word}", "Only a stored counter"),
        ("counters: {prayer.cost: 0}", "cards: [prayer]"),
        ("cards: [unit]", "has a meaning already"),
        (
            "tables: {t: {rows: {1: Wall, 2: Fogg}}}, "
            "after_battle: {each: side, grant: {player.scrolls: t(1)}}",
            "Did you mean Fog",
        ),
    ],
)
def test_a_mistake_is_found_before_any_battle(magic, rule, says):
    assert says in magic(rule).said[0]


@pytest.mark.parametrize(
    ("given", "scrolls"),
    [("found(2)", ["Fog"]), ("found(3)", []), ("rules.gifts", ["Wall", "Fog"])],
)
def test_a_word_gives_the_card_that_it_names(magic, given, scrolls):
    rule = (
        "settings: {gifts: [wall, fog]}, "
        "tables: {found: {at_the_table: true, rows: {1: Wall, 2: Fog, 3: none}}}, "
        f"after_battle: {{each: side, grant: {{player.scrolls: {given}}}}}"
    )
    assert magic(rule, FIGHT).player()["scrolls"] == scrolls


def test_the_games_other_cards_still_need_no_kind(play):
    rules = "r: {text: R., forces: {}, cards: [spell]}"
    roster = "kind: roster, player: ana, units: {Ada: Chief}"
    assert (
        play(rules, roster, cards="{Chief: {points: 3}, Fog: {kind: spell}}").unit()["value"] == 3
    )


def test_files_can_state_lists_of_cards(magic):
    game = magic("", players="ana: {scrolls: [2x fog]}, ben: {}")
    assert (game.player()["scrolls"], game.unit()["spells"]) == (["Fog", "Fog"], ["Wall", "Fog"])
    assert [*game.choices["given.spells/ana"]] == ["Wall", "Fog"]
    assert "no spell called Axe" in magic("", roster=WIZARD.replace("Fog", "Axe")).said[0]
    assert "no spell called Axe" in magic("", players="ana: {scrolls: Axe}, ben: {}").said[0]


def test_what_a_unit_can_start_with_may_depend_on_the_unit(band):
    rules = "arms: {text: Arms., can_start_with: {'{unit} is no hero': unit.hero}}"
    hire = "kind: orders, player: ana, do: [{recruit: Al, type: Grunt, gear: [Axe]}]"
    assert "Al is no hero" in band(rules, hire).said[0]
    assert "Axe" in band(rules).choices["gears/ana"]
    assert band(rules.replace("unit.hero", "not unit.hero"), hire).unit("Al")["gear"] == ["Axe"]


TOWNS = """
towns:
  text: Towns.
  map: {}
  counters:
    place.fort: {max: 3}
    place.port: flag
    place.size: {words: [small, large]}
    place.goods: list of words
    place.twin: place
"""


def test_the_map_states_a_places_counters(play):
    stated = "{fort: 1, port: yes, size: Large, goods: Salt, twin: Lea}"
    ash = play(TOWNS, places=f"Ash: {{counters: {stated}}}, Lea: ").state["territory"]["Ash"]
    wanted = {"fort": 1, "port": True, "size": "large", "goods": ["Salt"], "twin": "Lea"}
    assert {name: ash[name] for name in wanted} == wanted


@pytest.mark.parametrize(
    ("stated", "says"),
    [("fort: high", "whole number"), ("frot: 1", "Did you mean fort"), ("twin: Lee", "no place")],
)
def test_a_wrong_counter_on_the_map_is_an_error_there(play, stated, says):
    game = play(TOWNS, places=f"Ash: {{counters: {{{stated}}}}}")
    assert says in game.said[0]
    assert game.result.errors[0].file == "map.yaml"
