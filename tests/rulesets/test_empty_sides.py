"""A new report of a battle in which a side fielded nothing is refused. A stored one counts."""

import shutil

import pytest
import yaml

from support import DEMOS, NO_DICE, crews, run, write
from warledger.intake.accepting import FAIR_DICE, Arrival, take_in
from warledger.write.yamltext import dump

SPACE, GROUND = "2026-04-04-high-anchor", "2026-03-21-tanners-ford"
GAME, MISSION = "2026-01-15-skarrow-tovash", "2026-01-15-cold-start"
HOUSE_RULE = "\nhouse_rules: {fame: {text: Fame., counters: {player.fame: 0}}}\n"


@pytest.fixture
def before(tmp_path):
    """Copies a demo as it was before one of its battles, and gives that report, with no dice."""

    def copy(ruleset, battle=None):
        shutil.copytree(DEMOS[ruleset], tmp_path, dirs_exist_ok=True)
        (tmp_path / "state.yaml").unlink()
        entries = run(tmp_path).replay.source.entries
        first = next(e for e in entries if e.kind == "battle" and battle in (None, e.id))
        report = yaml.safe_load((tmp_path / first.file).read_bytes())
        for entry in entries[entries.index(first) :]:
            (tmp_path / entry.file).unlink()
        return {key: each for key, each in report.items() if key not in ("rolls", "photos")}

    return copy


@pytest.fixture
def errors(tmp_path, time):
    def of(report):
        arrival = Arrival(dump(report).encode(), time.now)
        return [f"{e.message}. {e.hint}" for e in take_in(run(tmp_path), arrival, FAIR_DICE).errors]

    return of


def without_units(report, *names):
    sides = report["sides"].items()
    emptied = {name: side | {"units": {}} for name, side in sides if name in names or not names}
    return report | {"sides": report["sides"] | emptied}


@pytest.mark.parametrize(
    ("ruleset", "battle", "words"),
    [
        ("gothic", GAME, "took part in this battle"),
        ("arcadia", SPACE, "took part in this battle"),
        ("armada", None, "has no ship"),
        ("warband", None, "is listed"),
        ("army", None, "is listed"),
    ],
)
def test_each_side_must_field_a_unit(before, errors, ruleset, battle, words):
    report = before(ruleset, battle)
    assert not errors(report)
    for names in (*([name] for name in report["sides"]), []):
        assert any(words in each for each in errors(without_units(report, *names)))


def test_a_crew_of_the_starter_must_field_a_unit(tmp_path, errors):
    crews(tmp_path, {"log/fight.yaml": None})
    [error] = errors(without_units(yaml.safe_load(NO_DICE), "ben"))
    assert error.startswith("No unit of Ben took part")
    assert "forfeit" not in error


@pytest.mark.parametrize("more", ["", HOUSE_RULE])
def test_someone_must_fly_a_mission(before, errors, tmp_path, more):
    report = before("xwing", MISSION) | {"wingmen": []}
    write(tmp_path, {"campaign.yaml": (tmp_path / "campaign.yaml").read_text("utf-8") + more})
    [error] = errors(without_units(report))
    assert "took part in this battle" in error
    assert not errors(without_units(report, next(iter(report["sides"]))))
    assert not errors(without_units(report) | {"wingmen": ["Bandit Squadron Pilot"]})


def test_a_stored_mission_that_no_one_flew_still_counts(before, tmp_path):
    report = without_units(before("xwing", MISSION)) | {"wingmen": []}
    result = run(write(tmp_path, {"log/empty.yaml": report}))
    assert not result.errors
    assert len(result.replay.campaign.battles) == 1


def test_a_game_of_gothic_needs_victory_points_unless_it_is_forfeited(before, errors):
    report = before("gothic", GAME)
    sides = {name: {"units": side["units"]} for name, side in report["sides"].items()}
    assert "has no victory points" in errors(report | {"sides": sides})[0]
    bare = {key: report[key] for key in ("kind", "date", "round")}
    bare["sides"] = {name: {} for name in sides}
    assert "write `forfeit`" in errors(bare)[0]
    assert not errors(bare | {"forfeit": "tovash"})


def test_a_battle_on_the_ground_may_give_its_result_alone(before, errors):
    assert not errors(without_units(before("arcadia", GROUND)))


def test_allies_in_space_need_one_ship_between_them(before, errors, tmp_path):
    report = before("arcadia", SPACE)
    players = run(tmp_path).replay.campaign.players
    first = next(players[name] for name in report["sides"] if players[name].side)
    ally = next(each for each in players if each.side == first.side and each is not first)
    report["sides"][ally.name] = {}
    assert not any("took part" in each for each in errors(report))
    assert f"No unit of {first} or {ally} took part" in errors(without_units(report, first.name))[0]
