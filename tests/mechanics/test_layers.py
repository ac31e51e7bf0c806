"""Rulesets that extend others, hooks, and house rules on any ruleset."""

import shutil
from textwrap import indent

import pytest

from games import DUEL, Played, files_of
from support import DEMOS, crews, pages_of, run, warledger, write
from warledger.bundled import STARTERS
from warledger.replay.records import state_of

BASE = """
    pay:
      text: A battle pays {wage}.
      settings: {wage: 5}
      counters: {player.gold: 0}
      after_battle: {each: side, add: {player.gold: rules.wage}}
      actions:
        beg: {add: {player.gold: 1}}
    tax:
      text: Half goes in tax.
      after_battle: {each: side, set: {player.gold: player.gold / 2}}
    """
BEG = "kind: orders, player: ana, do: [{beg: true}]"


@pytest.mark.parametrize(
    ("changes", "gold"),
    [
        ("", 2),
        ("settings: {wage: 20}", 10),
        ("rules: {game.pay: {settings: {wage: 20}}}", 10),
        ("rules: {game.tax: removed}", 5),
        ("rules: {game.tax: {after_battle: {each: side, add: {player.gold: -1}}}}", 4),
        ("rules: {tip: {text: A tip., after_battle: {each: side, add: {player.gold: 5}}}}", 7),
        (
            "rules: {tip: {text: T., before: game.tax, "
            "after_battle: {each: side, add: {player.gold: 5}}}}",
            5,
        ),
    ],
)
def test_a_ruleset_extends_another(tmp_path, changes, gold):
    files = files_of(BASE, DUEL)
    files["mine/rulebook.yaml"] = f"id: mine\ntitle: Mine\nextends: ./rules\n{changes}"
    files["campaign.yaml"] = files["campaign.yaml"].replace("./rules", "./mine")
    assert Played(tmp_path, files).player()["gold"] == gold


@pytest.mark.parametrize(
    ("head", "says"),
    [
        ("extends: ./rules", "extends itself"),
        ("extends: armadda", "There is no ruleset"),
        ("extends: [armada, xwing]", "each a whole game in Python"),
        ("settings: {wages: 1}", "Did you mean wage?"),
        ("settings: {wage: many}", "must be a whole number"),
    ],
)
def test_a_wrong_extension_is_refused(play, head, says):
    assert says in play(BASE, head=head).said[0]


def test_only_a_ruleset_with_python_asks_for_trust(tmp_path):
    files = files_of(
        BASE + "  at_start: {each: player, hook: endow, add: {player.gold: hook.third(9)}}"
    )
    hooks = "def endow(player):\n    player.gold += 40\n\ndef third(n) -> int:\n    return n // 3\n"
    assert Played(tmp_path / "a", files | {"rules/hooks.py": hooks}).player()["gold"] == 43
    assert "runs with all your rights" in warledger("check", tmp_path / "a").output
    Played(tmp_path / "b", files_of(BASE))
    assert "rights" not in warledger("check", tmp_path / "b").output


def amending(house_rules):
    return f"kind: amendment, reason: Agreed., house_rules: {{{house_rules}}}"


def test_an_amendment_holds_from_its_date_and_can_be_taken_back(play):
    no_tax, back = amending("game.tax: removed"), "kind: ruling, reason: No., do: [{void: '01'}]"
    assert play(BASE, DUEL, no_tax, DUEL).player()["gold"] == 2 + 5
    assert play(BASE, DUEL, no_tax, DUEL, back).player()["gold"] == (2 + 5) // 2
    no_begging = amending("game.pay: {actions: {beg: removed}}")
    assert play(BASE, BEG, no_begging).player()["gold"] == 1
    assert "not an action on this day" in play(BASE, no_begging, BEG).said[0]


def test_what_an_amendment_adds_cannot_be_used_before_it(play):
    gift = amending(
        "gift: {text: G., settings: {gift: 7}, report: {side.polite: flag},"
        " actions: {dig: {add: {player.gold: rules.gift}}},"
        " after_battle: {each: side, if: side.polite, add: {player.gold: 1}}}"
    )
    dig, more = BEG.replace("beg", "dig"), "kind: amendment, reason: More., rules: {gift: 10}"
    assert play(BASE, gift, dig, more, dig).player()["gold"] == 17
    assert "not an action on this day" in play(BASE, dig, gift).said[0]
    polite = "kind: battle, winner: ana, sides: {ana: {polite: yes}, ben: {}}"
    assert play(BASE, gift, polite).player()["gold"] == 3
    early = play(BASE, polite, gift)
    assert early.player()["gold"] == 2
    assert "is ignored" in early.result.problems[0].message


def test_a_faulty_amendment_is_refused_alone(play):
    game = play(BASE, DUEL, amending("x: {text: X., after_battle: {add: {player.gld: 1}}}"), DUEL)
    assert [each.file for each in game.result.errors] == ["log/01.yaml"]
    assert game.result.replay.campaign.players["ana"].gold == 3


HOUSE_RULES = """\
kudos:
  title: Kudos
  text: Each battle earns {kudos_rate} kudos, and a unit that has fought twice is a veteran.
  settings: {kudos_rate: 2}
  counters: {player.kudos: 0, unit.outings: 0, unit.veteran: flag}
  report: {side.cheered: flag}
  after_battle:
    - each: player
      earn: {player.kudos: {Fought: rules.kudos_rate, Cheered: 5 if report.cheered else 0}}
    - {each: unit, add: {unit.outings: 1}}
  tracks:
    veterans: {counter: unit.outings, at: 2, set: {unit.veteran: true}}
  actions:
    boast: {cost: {player.kudos: 1}, say: "{player} boasted", add: {player.kudos: 0}}
"""


@pytest.mark.parametrize("ruleset", DEMOS)
def test_house_rules_work_on_every_ruleset_and_leave_the_rest_as_it_was(tmp_path, ruleset):
    folder = shutil.copytree(DEMOS[ruleset], tmp_path / "c")
    before = state_of(run(folder).replay.campaign)
    config = (folder / "campaign.yaml").read_text("utf-8")
    head, _, own_rules = config.partition("\nhouse_rules:\n")
    rules = indent(HOUSE_RULES, "  ") + own_rules
    write(folder, {"campaign.yaml": f"{head}\nhouse_rules:\n{rules}"})
    result = run(folder)
    assert result.errors == []
    campaign = result.replay.campaign
    after = state_of(campaign)
    for name, player in after["players"].items():
        fought = [b for b in campaign.battles if b.result != "forfeit"]
        sides = [
            next(e for e in campaign.source.entries if e.id == b.name)["sides"] for b in fought
        ]
        own = sum(name in each or campaign.players[name].side in each for each in sides)
        assert player.pop("kudos") == 2 * own
    owners = (*after["players"].values(), *after.get("sides", {}).values())
    tables = (
        each.get(k, {}) for each in owners for k in ("units", "forces", "fleets", "flotillas")
    )
    units = [unit for each in tables for unit in each.values()]
    assert not units or any(unit["veteran"] for unit in units)
    for unit in units:
        assert unit.pop("veteran") == (unit.pop("outings") >= 2)
    assert after == before
    site = pages_of(folder)
    assert "Each battle earns" in site["rules.html"]
    assert "Kudos" in site[f"player-{next(iter(after['players']))}.html"]


def test_the_starter_plays_the_same_in_yaml_as_in_python(tmp_path):
    in_python = state_of(run(crews(tmp_path / "a")).replay.campaign)
    shutil.rmtree(crews(tmp_path / "b") / "rules")
    shutil.copytree(STARTERS / "ruleset/rules", tmp_path / "b/rules")
    in_yaml = state_of(run(tmp_path / "b").replay.campaign)
    for player in in_yaml["players"].values():
        for unit in player["units"].values():
            del unit["value"], unit["toughness"]
    assert in_yaml["players"] == in_python["players"]


@pytest.mark.parametrize(
    ("setting", "said"),
    [
        ("{default: 1, minimum: few}", "wrong `minimum`"),
        ("{default: 1, type: whole}", "cannot be of the type"),
        ("{default: 1, $ref: count}", "not defined"),
        ("{default: {a: 1}, properties: {a: 1}}", "property with no type"),
        ("{default: many, type: integer}", "whole number"),
        ("{default: 0, minimum: 1}", "1"),
        ("{Fort: 1, Mine: two}", "whole number"),
    ],
)
def test_a_setting_and_its_default_are_checked_when_they_load(play, setting, said):
    played = play(f"game:\n  text: A game.\n  settings:\n    size: {setting}")
    assert said in played.said[0]
    error = played.result.errors[0]
    assert (error.rule, error.file, error.line) == ("core.schema", "rules/rulebook.yaml", 8)


def test_a_house_rule_cannot_declare_a_counter_that_the_game_has(play):
    rule = "{text: Fame., counters: {player.fame: 0}}"
    played = play(f"game: {rule}", campaign=f"house_rules: {{more: {rule}}}")
    assert "declared already, in the rule game.game" in played.said[0]
    assert played.result.errors[0].file == "campaign.yaml"
