"""Effects, dice, tables, tracks and decisions."""

from random import Random

import pytest

from games import FIGHT
from warledger import pipeline
from warledger.load.files import Folder
from warledger.replay.records import state_of

INJURIES = """
    injuries:
      text: Injuries.
      counters: {unit.captor: player}
      report: {unit.fate: {words: [ok, down]}}
      tables:
        injury:
          dice: d66
          rows:
            11-15: {result: Dead, lose: dead}
            16-21:
              {result: Many wounds, roll: {wounds: d3}, do: {times: rolled.wounds, roll: injury}}
            22-26:
              result: Limp
              again_if: unit.move <= 4
              add: {unit.move: -1}
              grant: {unit.scars: Limp}
            31-36: {result: Captured, set: {unit.captor: opponent}}
            41-66: Recovered
      after_battle: {each: unit, if: report.fate == "down", roll: injury}
    """
DOWN = "kind: battle, winner: ben, sides: {ana: {units: {Ada: down}}, ben: {units: {Bo: ok}}}"


@pytest.mark.parametrize("written", ["23", "[2, 3]", "2 3", "[[2, 3]]", "[23]"])
def test_a_d66_is_written_as_a_number_or_as_two_dice(band, written):
    ada = band(INJURIES, f"{DOWN}, rolls: {{Ada: {{injury: {written}}}}}").unit()
    assert (ada["move"], ada["scars"]) == (4, ["Limp"])


@pytest.mark.parametrize("written", ["17", "4", "[7, 1]", "70", "x"])
def test_a_d66_shows_only_its_own_faces(band, written):
    game = band(INJURIES, f"{DOWN}, rolls: {{Ada: {{injury: {written}}}}}")
    assert [each.rule for each in game.result.errors] == ["core.roll-range"]


def test_a_table_rolls_on_itself_and_again_where_a_row_cannot_apply(band):
    rolls = "rolls: {Ada: {injury: [16, 22, 22, [3, 1]], wounds: 2}}"
    ada = band(INJURIES, f"{DOWN}, {rolls}").unit()
    assert (ada["move"], ada["scars"], ada["captor"]) == (4, ["Limp"], "ben")


def test_the_dead_roll_no_more(band):
    ada = band(INJURIES, f"{DOWN}, rolls: {{Ada: {{injury: [16, 11], wounds: 3}}}}").unit()
    assert ada["status"] == "dead"


@pytest.mark.parametrize("seed", range(12))
def test_what_the_engine_rolls_is_what_a_replay_reads(band, seed):
    game = band(INJURIES, DOWN)
    rolled = pipeline.run(Folder(game.folder), {"log/02.yaml": Random(seed)}).replay
    dice = rolled.outcomes[-1].dice.rolled()
    rolls = ", ".join(f"{purpose}: {value}" for (_, purpose), value in dice.items())
    assert band(INJURIES, f"{DOWN}, rolls: {{Ada: {{{rolls}}}}}").state == state_of(rolled.campaign)


SEARCH = """
    search:
      text: Searching.
      tables:
        finds: {rows: {1-3: {result: Junk}, 4-6: {result: A cache, add: {player.gold: 100}}}}
        price: {rows: {1-9: {1: 1, 2+: 2}, 10+: {1: 3, 2+: 4}}}
      after_battle:
        - each: side
          if: side.won
          roll: {search: d6, count: 4, keep: 3}
          earn: {player.gold: "price(rolled.search, count(player.units))"}
          do: {if: rolled.search.double, look_up: {finds: rolled.search.face}}
    """


@pytest.mark.parametrize(
    ("dice", "earned"), [("[1, 1, 2, 3]", 2), ("[5, 1, 5, 2]", 104), ("[3, 3, 3, 6]", 4)]
)
def test_a_pool_keeps_its_highest_dice_and_shows_doubles(band, dice, earned):
    game = band(SEARCH, f"{FIGHT}, rolls: {{ana: {{search: {dice}}}}}")
    assert game.player()["gold"] == 40 + earned


def test_a_bare_sum_is_refused_only_where_the_faces_matter(band):
    step = "{each: side, if: side.won, roll: {luck: 2d6}, add: {player.gold: %s}}"
    rules = f"r: {{text: R., after_battle: {step}}}"
    fight = f"{FIGHT}, rolls: {{ana: {{luck: 8}}}}"
    assert band(rules % "rolled.luck", fight).player()["gold"] == 48
    assert "cannot be given as a sum" in band(rules % "rolled.luck.alike", fight).said[0]


def test_a_counter_stays_within_its_bounds_and_says_why_it_moved(band):
    game = band(
        """
        fame:
          text: Fame.
          counters: {player.fame: {min: 0, max: 3}}
          after_battle:
            - each: side
              earn: {player.fame: {Fought: 1, "Beat {opponent}": 9 if side.won else -9}}
        """,
        FIGHT,
    )
    changes = [c for c in game.result.replay.journal.changes if c.key == "fame"]
    assert [(c.cause.text, c.cause.rule, c.new) for c in changes] == [
        ("Fought", "game.fame", 1),
        ("Beat ben", "game.fame", 3),
        ("Fought", "game.fame", 1),
        ("Beat ana", "game.fame", 0),
    ]


ADVANCES = """
    advances:
      text: Advances.
      settings: {skills: [Dodge, Sprint]}
      counters: {unit.rank: {start: Green}, unit.skills: list of words}
      after_battle: {each: unit, if: side.won, add: {unit.xp: 5}}
      tracks:
        ranks: {counter: unit.xp, ranks: {2: Blooded, 5: Veteran}, set: {unit.rank: rank}}
        advance:
          counter: unit.xp
          every: 4
          choose:
            ask: An advance for {unit}
            before_next_battle: true
            options:
              Faster: {if: unit.move < 6, add: {unit.move: 1}}
              Skill:
                choose:
                  ask: A skill for {unit}
                  from: rules.skills
                  where: chosen not in unit.skills
                  do: {grant: {unit.skills: chosen}}
    """


def deciding(*choices):
    do = ", ".join(f"{{decide: Ada, choice: {each}}}" for each in choices)
    return f"kind: orders, player: ana, do: [{do}]"


def test_a_decision_is_a_task_until_it_is_made(band):
    game = band(ADVANCES, FIGHT)
    assert game.unit()["rank"] == "Veteran"
    assert game.player()["decisions_owed"] == ["An advance for Ada"]
    assert [task.text for task in game.tasks if task.owed] == ["An advance for Ada"]
    assert [*game.choices["decide/ana/Ada"]] == ["Faster", "Skill"]
    made = band(ADVANCES, FIGHT, deciding("skill", "DODGE"))
    assert (made.unit()["skills"], made.player()["decisions_owed"]) == (["Dodge"], [])


def test_a_decision_is_made_once_and_only_among_its_options(band):
    assert "owes no decision" in band(ADVANCES, FIGHT, deciding("Faster", "Faster")).said[0]
    assert "Did you mean Faster?" in band(ADVANCES, FIGHT, deciding("Fastr")).said[0]
    assert "must first decide" in band(ADVANCES, FIGHT, FIGHT).said[0]


def test_the_only_option_is_taken_at_once(band):
    entries = [FIGHT, deciding("Faster"), FIGHT, deciding("Dodge"), FIGHT]
    assert band(ADVANCES, *entries).unit()["skills"] == ["Dodge", "Sprint"]


def test_a_threshold_earns_once_though_the_counter_falls_and_rises(band):
    rulings = [f"kind: ruling, reason: So., do: [{{adjust: Ada, xp: {n}}}]" for n in (4, -4, 4)]
    assert band(ADVANCES, *rulings).player()["decisions_owed"] == ["An advance for Ada"]


def test_what_follows_a_loss_follows_a_ruling_too(band):
    rules = """
        heirs:
          text: Heirs.
          actions: {dismiss: {target: unit, retire: dismissed}}
          after_loss:
            - if: unit.hero
              recruit:
                {name: The heir, from_group: first(player.units), do: {set: {recruit.hero: true}}}
        """
    ruling = "kind: ruling, reason: So., do: [{set: Ada, status: dismissed}]"
    for entry in (ruling, "kind: orders, player: ana, do: [{dismiss: Ada}]"):
        game = band(rules, entry)
        assert (game.unit("Mob")["count"], game.unit("The heir")["hero"]) == (2, True)
