"""The guard on recorded history."""

import json
import shutil

import pytest
import yaml

from support import (
    ANA,
    BEN,
    CREWS,
    DEMOS,
    FIGHT,
    NEWS,
    RULESETS,
    crews,
    hiring,
    only_error,
    ruling,
    run,
    state,
    warledger,
    write,
)
from warledger.replay import history
from warledger.replay.records import state_of

RULE = "core.history-changed"
DEARER_ORE = {"campaign.yaml": CREWS + "rules: {ore_price: 6}"}
TRAINING = "kind: orders\ndate: 2026-01-10\nplayer: ana\ndo: [{train: Moll}]\n"


def changes(folder):
    return [each for each in run(folder).errors if each.rule == RULE]


def order(folder):
    return [each.entry.id for each in run(folder).replay.outcomes]


class TestHistory:
    @pytest.fixture(autouse=True)
    def recorded(self, tmp_path):
        warledger("record", crews(tmp_path))

    @pytest.mark.parametrize(
        ("files", "words"),
        [
            (
                {"catalog.yaml": "Digger: {points: 10}"},
                "ana: credits came to 45, and now comes to 50",
            ),
            ({"campaign.yaml": CREWS + "rules: {ore_price: 6}"}, "came to 75, and now comes to 79"),
            ({"catalog.yaml": "Foreman: {points: 99}"}, "is now refused"),
        ],
    )
    def test_an_edit_that_would_change_the_past_is_refused(self, tmp_path, files, words):
        changed = [
            e for e in run(write(tmp_path, files)).errors if e.rule == "core.history-changed"
        ]
        assert words in changed[0].message
        warledger("record", tmp_path, status=1)

    def test_the_mend_says_what_an_amendment_can_change(self, tmp_path):
        hint = changes(write(tmp_path, DEARER_ORE))[0].hint
        assert "If it was to the catalogue, or to `rules`, `dice`, `sealed_orders`, " in hint

    def test_record_accept_shows_the_difference_and_takes_it(self, tmp_path):
        write(tmp_path, {"catalog.yaml": "Digger: {points: 10}"})
        assert "came to 45, and now comes to 50" in warledger("record", tmp_path, "--accept").stdout
        assert not run(tmp_path).problems

    @pytest.mark.parametrize(
        "files",
        [
            {"log/fight.yaml": FIGHT.replace("first", "FIRST") + "story: Reworded."},
            {"log/fight.yaml": FIGHT.replace("injury: 1", "injury: 6")},
            {"campaign.yaml": CREWS + "  cal: {}\n"},
            {"log/later.yaml": TRAINING},
            {"log/earlier.yaml": hiring("Ox", trade="Digger").replace("01-05", "01-02")},
            {"log/void.yaml": ruling({"void": "fight"})},
        ],
    )
    def test_these_are_no_such_change(self, tmp_path, files):
        assert not run(write(tmp_path, files)).problems

    def test_a_new_engine_may_add_a_key_but_not_change_an_outcome(self, tmp_path):
        code = tmp_path / "rules/__init__.py"
        text = code.read_text("utf-8").replace(
            "    skill: int = 0", "    skill: int = 0\n    fights: int = 1"
        )
        code.write_text(text, "utf-8")
        assert not run(tmp_path).problems
        code.write_text(text.replace('report["kills"]', '2 * report["kills"]'), "utf-8")
        assert only_error(tmp_path).rule == "core.history-changed"

    def test_a_reworded_story_does_not_switch_the_guard_off(self, tmp_path):
        write(
            tmp_path,
            {"log/ana.yaml": ANA + "story: New.", "campaign.yaml": CREWS + "rules: {ore_price: 6}"},
        )
        assert only_error(tmp_path).file == "log/fight.yaml"

    def test_nor_does_news_or_a_renamed_file(self, tmp_path):
        (tmp_path / "log/fight.yaml").rename(tmp_path / "log/shift.yaml")
        assert not run(write(tmp_path, {"log/n.yaml": "kind: news\ndate: 2020-01-01"})).problems
        write(tmp_path, {"campaign.yaml": CREWS + "rules: {ore_price: 6}"})
        assert only_error(tmp_path).file == "log/shift.yaml"

    @pytest.mark.parametrize("name", ["A = B", "null", "“Moll” #1 🚀"])
    def test_odd_names_are_guarded_too(self, tmp_path, name):
        quoted = json.dumps(name, ensure_ascii=False)
        write(
            tmp_path,
            {
                "log/ana.yaml": ANA.replace("Moll", quoted),
                "log/fight.yaml": FIGHT.replace("Moll", quoted),
            },
        )
        warledger("record", tmp_path)
        assert not run(tmp_path).problems
        write(tmp_path, {"campaign.yaml": CREWS + "rules: {xp_per_fight: 2}"})
        assert f"{name}: xp came to 3" in only_error(tmp_path).message

    def test_a_battle_may_record_text_of_several_paragraphs(self, tmp_path):
        folder = shutil.copytree(DEMOS["gothic"], tmp_path / "league")
        path = folder / "log/2026-04-16-ilyrae-tovash.yaml"
        battle = yaml.safe_load(path.read_bytes()) | {"scenario": "The Bait\n\nwith house rules"}
        write(path.parent, {path.name: battle})
        warledger("record", folder, "--accept")
        assert "The Bait\n\n" in (folder / "state.yaml").read_text("utf-8")
        assert not run(folder).errors

    def test_a_damaged_state_file_says_how_to_mend_it(self, tmp_path):
        assert "record --accept" in only_error(write(tmp_path, {"state.yaml": "<<<<<<< HEAD"})).hint
        warledger("record", tmp_path, "--accept")
        assert not run(tmp_path).problems

    @pytest.mark.parametrize(
        "correction",
        [
            {"log/ana.yaml": ANA.replace("Digger", "Blaster")},
            {"log/fight.yaml": FIGHT.replace("injury: 1", "injury: 6")},
            {"log/ben.yaml": BEN.replace("Spoil", "Slag")},
        ],
    )
    def test_a_rule_edit_beside_a_correction_is_shown(self, tmp_path, correction):
        assert not run(write(tmp_path, correction)).errors
        *_, last = changes(write(tmp_path, DEARER_ORE))
        assert "ben: credits came to" in last.message
        assert "or a change to campaign.yaml" in last.hint
        warledger("record", tmp_path, status=1)

    def test_so_is_one_beside_a_void(self, tmp_path):
        early = hiring("Ox", trade="Digger").replace("01-05", "01-02")
        warledger("record", write(tmp_path, {"log/hire.yaml": early}), "--accept")
        write(tmp_path, {"log/void.yaml": ruling({"void": "hire"})})
        assert not run(tmp_path).errors
        assert "came to 60, and now comes to 79" in changes(write(tmp_path, DEARER_ORE))[0].message

    def test_and_a_change_to_the_code_beside_a_correction(self, tmp_path):
        code = tmp_path / "rules/__init__.py"
        code.write_text(code.read_text("utf-8").replace('report["kills"]', "9"), "utf-8")
        write(tmp_path, {"log/ben.yaml": BEN.replace("Spoil", "Slag")})
        assert "the ruleset" in changes(tmp_path)[-1].hint

    def test_the_look_of_the_site_may_change_beside_a_correction(self, tmp_path):
        config = CREWS.replace("Deep", "Deeper").replace("name: Ana", "name: Anna, github: a")
        write(tmp_path, {"campaign.yaml": config, "log/ana.yaml": ANA.replace("Digger", "Blaster")})
        assert not run(tmp_path).errors

    def test_a_change_to_how_facts_are_hashed_is_an_error(self, tmp_path, monkeypatch):
        monkeypatch.setattr(history, "facts_of", lambda entry: {"all": entry.data})
        assert "Most entries no longer have the facts" in only_error(tmp_path).message
        assert "came to 75" in changes(write(tmp_path, DEARER_ORE))[-1].message

    @pytest.mark.parametrize(("name", "words"), [("fight", "credits came to 75"), ("news", "")])
    def test_a_file_that_goes_missing_from_the_middle(self, tmp_path, time, name, words):
        late = hiring("Ox", "ben", "Digger").replace("01-05", "03-01")
        warledger("record", write(tmp_path, {"log/news.yaml": NEWS, "log/late.yaml": late}))
        (tmp_path / f"log/{name}.yaml").unlink()
        first = changes(tmp_path)[0]
        assert f"{name} is no longer in log/" in first.message and words in first.message
        assert (
            (tmp_path / "state.yaml")
            .read_text()
            .splitlines()[first.line - 1]
            .strip()
            .startswith(name)
        )
        warledger("record", tmp_path, status=1)
        warledger("record", tmp_path, "--accept")
        assert not run(tmp_path).errors

    def test_record_says_what_a_correction_changed_and_not_what_a_new_entry_did(self, tmp_path):
        write(tmp_path, {"log/train.yaml": TRAINING})
        assert "differently" not in warledger("record", tmp_path).output
        write(tmp_path, {"log/fight.yaml": FIGHT.replace("income: 4", "income: 5")})
        assert warledger("record", tmp_path).output.splitlines()[:-1] == [
            "The recorded entries now end differently:",
            "  ana: credits came to 75, and now comes to 80",
        ]

    def test_the_latest_entry_is_undone_by_deleting_it(self, tmp_path):
        (tmp_path / "log/fight.yaml").unlink()
        warledger("record", tmp_path)
        assert state(tmp_path)["battles"] == {}

    def test_so_is_a_void_and_its_entry_returns_to_its_place(self, tmp_path, time):
        late = hiring("Ox", "ben", "Digger").replace("01-05", "01-20")
        write(tmp_path, {"log/late.yaml": late, "log/void.yaml": ruling({"void": "fight"})})
        warledger("record", tmp_path)
        assert state(tmp_path)["battles"] == {}
        (tmp_path / "log/void.yaml").unlink()
        warledger("record", tmp_path)
        assert order(tmp_path) == ["ana", "ben", "fight", "late"]

    def test_an_edited_stamp_that_changes_outcomes_is_an_error(self, tmp_path, time):
        warledger("record", write(tmp_path, {"log/hire.yaml": hiring("Ox", trade="Digger")}))
        write(tmp_path, {"log/fight.yaml": FIGHT + "accepted: 2026-02-01\n"})
        assert "credits came to" in changes(tmp_path)[0].message

    def test_a_renamed_file_keeps_its_place(self, tmp_path, time):
        (tmp_path / "log/ana.yaml").rename(tmp_path / "log/zz.yaml")
        assert order(tmp_path) == ["zz", "ben", "fight"]
        warledger("record", tmp_path)
        assert order(tmp_path) == ["zz", "ben", "fight"]
        assert (tmp_path / "log/zz.yaml").read_text() == ANA

    def test_a_backdated_entry_takes_effect_when_it_arrives(self, tmp_path, time):
        write(tmp_path, {"log/early.yaml": hiring("Ox").replace("01-05", "01-02")})
        assert order(tmp_path)[-1] == "early"
        warledger("record", tmp_path)
        assert order(tmp_path)[-1] == "early"
        assert time.now.isoformat() in (tmp_path / "log/early.yaml").read_text()

    def test_unless_it_is_put_into_the_past_on_purpose(self, tmp_path, time):
        write(tmp_path, {"log/early.yaml": hiring("Ox").replace("01-05", "01-02")})
        assert "came to 75, and now comes to 35" in warledger("record", tmp_path, "--accept").stdout
        assert order(tmp_path)[-1] == "fight"
        assert not run(tmp_path).errors


@pytest.mark.parametrize("ruleset", RULESETS)
def test_facts_are_hashed_as_format_1_stored_them(ruleset):
    stored = yaml.safe_load((DEMOS[ruleset] / "state.yaml").read_bytes())["history"]["entries"]
    assert history.history_of(run(DEMOS[ruleset]).replay) == stored


class TestAStateFileThatDoesNotRecordItsRules:
    @pytest.fixture
    def folder(self, tmp_path):
        folder = shutil.copytree(DEMOS["armada"], tmp_path / "war")
        assert "setup:" not in (folder / "state.yaml").read_text("utf-8")
        first = folder / "log/2026-01-15-tallis-gate.yaml"
        text = first.read_text("utf-8")
        first.write_text(text.replace("  ilsa:\n", "  ilsa:\n    objective_points: 15\n"), "utf-8")
        assert state_of(run(folder).replay.campaign) != state(DEMOS["armada"])
        return folder

    def test_a_report_can_be_corrected(self, folder):
        assert not run(folder).errors
        warledger("record", folder)

    def test_but_not_beside_a_new_house_rule(self, folder):
        config = yaml.safe_load((folder / "campaign.yaml").read_bytes())
        config["rules"] = config.get("rules", {}) | {"winner_award": 130}
        assert "`winner_award`" in changes(write(folder, {"campaign.yaml": config}))[0].hint
