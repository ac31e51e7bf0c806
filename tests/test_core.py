"""The rules of every campaign, on the starter ruleset."""

import pytest

from support import ANA, BEN, CREWS, FIGHT, crews, only_error, ruling, run, state, warledger, write
from warledger.load.nodes import Text
from warledger.problems import Mark
from warledger.replay.dice import Dice


def orders(player, *actions, date="2026-01-10"):
    return {"kind": "orders", "date": date, "player": player, "do": list(actions)}


def hire(name, trade="Foreman"):
    return {"hire": name, "trade": trade}


def test_entries_go_by_stamp_then_date_then_name_with_numbers_as_numbers(tmp_path):
    news = {"kind": "news", "date": "2026-03-01"}
    crews(
        tmp_path,
        {
            "log/n10.yaml": news,
            "log/deep/N9.yml": news,
            "log/a-timed.yaml": news | {"date": "2026-03-01 00:01"},
            "log/a-late.yaml": news | {"date": "2020-01-01", "accepted": "2026-03-02T00:00:00Z"},
        },
    )
    ids = [each.entry.id for each in run(tmp_path).replay.outcomes]
    assert ids[3:] == ["N9", "n10", "a-timed", "a-late"]


def test_dates_are_in_the_campaigns_time_zone(tmp_path):
    files = {
        "campaign.yaml": CREWS + "timezone: asia/tokyo\n",
        "log/a.yaml": {"kind": "news", "date": "2026-03-01T00:00:00Z"},
        "log/b.yaml": {"kind": "news", "date": "2026-03-01 08:00"},
    }
    assert [o.entry.id for o in run(crews(tmp_path, files)).replay.outcomes][3:] == ["b", "a"]


@pytest.mark.parametrize(
    ("entry", "rule", "words"),
    [
        (orders("anna"), "core.unknown-name", "Did you mean ana?"),
        (orders("ana", {"train": "Spoil"}), "core.unknown-name", "belongs to Ben"),
        (orders("ana", hire("Ox", "Forman")), "core.unknown-name", "Did you mean Foreman?"),
        (orders("ben", hire("FUSE", "Digger")), "core.name-taken", "see ben"),
        (orders("ben", {"train": "Fuse"}), "core.unit-gone", "dead in fight"),
        (orders("ben", hire("A"), hire("B")), "core.funds", "40 Credits, and Ben has 25 left"),
        (orders("ana", {"trian": "Moll"}), "core.schema", "Did you mean train?"),
        (ANA.replace("01-01", "01-09"), "core.name-taken", "has a roster already"),
        (ruling({"void": "figth"}), "core.unknown-name", "Did you mean fight?"),
        (ruling({"void": "fight"}, date="2026-01-02"), "core.unknown-name", "not earlier"),
        (ruling({"set": "ana", "rating": 5}), "core.schema", "worked out from other values"),
        (ruling({"set": "Moll", "status": "asleep"}), "core.schema", "active, dead"),
        (ruling({"adjust": "Moll", "status": 1}), "core.schema", "not a number"),
        (ruling({"rename": "Moll", "to": "pick"}), "core.name-taken", "taken"),
        ({"kind": "ruling", "date": "2026-02-01"}, "core.schema", "needs `reason`"),
        ({"kind": "advance", "date": "2026-02-01"}, "core.schema", "not a kind of entry"),
        (
            FIGHT.replace("Fuse", "Spoil").replace("injury: 1", "injury: 7"),
            "core.roll-range",
            "1 to 6",
        ),
    ],
)
def test_refusals(tmp_path, entry, rule, words):
    error = only_error(crews(tmp_path, {"log/x.yaml": entry}))
    assert (error.file, error.rule) == ("log/x.yaml", rule)
    assert words in f"{error.message} {error.hint}"


def test_every_fault_of_every_file_is_found_in_one_run_with_its_line(tmp_path):
    bad = "kind: orders\ndate: 2026-01-10\nplayer: ana\ndo:\n  - train: Nobody\n  - train: Pick\n"
    crews(tmp_path, {"log/x.yaml": bad, "log/y.yaml": "kind: news\ndate: 2026-02-01\nsotry: Hi\n"})
    found = [(each.file, each.line, each.column, each.rule) for each in run(tmp_path).errors]
    assert found == [
        ("log/x.yaml", 5, 12, "core.unknown-name"),
        ("log/x.yaml", 6, 12, "core.funds"),
        ("log/y.yaml", 3, 1, "core.schema"),
    ]


def test_a_second_report_is_a_duplicate_unless_it_is_a_rematch(tmp_path):
    safe = FIGHT.replace("injury: 1", "injury: 6")
    crews(tmp_path, {"log/fight.yaml": safe, "log/fight2.yaml": safe.replace("Pick", "ana/PICK")})
    assert only_error(tmp_path).rule == "core.duplicate"
    write(tmp_path, {"log/fight2.yaml": safe + "rematch: yes\n"})
    assert len(state(tmp_path)["battles"]) == 2


def test_a_roll_that_is_not_needed_is_a_warning(tmp_path):
    [warning] = run(crews(tmp_path, {"log/fight.yaml": FIGHT + "  Pick: {injury: 3}\n"})).problems
    assert (warning.severity, warning.line) == ("warning", 17)


def test_a_name_that_two_players_use_needs_its_owner_under_rolls(tmp_path):
    fight = FIGHT.replace("Pick: ok", "Pick: down").replace("Fuse", "Pick")
    crews(tmp_path, {"log/ben.yaml": BEN.replace("Fuse", "Pick"), "log/fight.yaml": fight})
    assert "core.unknown-name" in [each.rule for each in run(tmp_path).errors]
    write(
        tmp_path,
        {
            "log/fight.yaml": fight.replace(
                "  Pick: {injury: 1}", "  ana/Pick: {injury: 6}\n  ben/Pick: {injury: 1}"
            )
        },
    )
    players = state(tmp_path)["players"]
    assert [players[p]["units"]["Pick"]["status"] for p in ("ana", "ben")] == ["active", "dead"]


def test_an_amendment_holds_from_its_date_on(tmp_path):
    amendment = {
        "kind": "amendment",
        "date": "2026-01-06",
        "reason": "Wages.",
        "catalog": {"digger": {"points": 20}},
    }
    crews(tmp_path, {"log/a.yaml": amendment, "log/b.yaml": orders("ana", hire("Ox", "Digger"))})
    assert state(tmp_path)["players"]["ana"]["credits"] == 100 - 40 - 15 + 30 - 20


def test_rulings_adjust_set_and_rename(tmp_path):
    first = ruling(
        {"adjust": "ben", "credits": -5},
        {"set": "Fuse", "status": "Active", "trade": "foreman"},
        {"rename": "ana/Moll", "to": "Queen Moll"},
    )
    later = orders("ana", {"train": "moll"}, date="2026-03-01")
    players = state(crews(tmp_path, {"log/r.yaml": first, "log/s.yaml": later}))["players"]
    assert (players["ben"]["credits"], players["ben"]["rating"]) == (60, 55)
    assert players["ana"]["units"]["Queen Moll"]["skill"] == 1
    assert "Moll" not in players["ana"]["units"]


def test_a_refused_or_void_ruling_voids_nothing(tmp_path):
    crews(tmp_path, {"log/r.yaml": ruling({"void": "fight"}, {"adjust": "nobody", "credits": 1})})
    assert "fight" in run(tmp_path).replay.campaign.battles
    write(tmp_path, {"log/r.yaml": ruling({"void": "fight.yaml"})})
    assert state(tmp_path)["battles"] == {}
    write(tmp_path, {"log/s.yaml": ruling({"void": "r"}, date="2026-02-02")})
    assert "fight" in state(tmp_path)["battles"]


def test_a_file_that_cannot_be_read_can_be_voided(tmp_path):
    files = {"log/fight.yaml": "kind: battel", "log/r.yaml": ruling({"void": "fight"})}
    assert state(crews(tmp_path, files))["battles"] == {}


def test_a_unit_named_after_a_player_does_not_hide_them_from_a_ruling(tmp_path):
    do = ruling({"adjust": "ana", "credits": 1}, {"adjust": "ben/ana", "xp": 2})
    crews(tmp_path, {"log/ben.yaml": BEN.replace("Spoil", "Ana"), "log/r.yaml": do})
    players = state(tmp_path)["players"]
    assert (players["ana"]["credits"], players["ben"]["units"]["Ana"]["xp"]) == (76, 2)


def test_a_problem_that_follows_from_another_says_so_and_no_other_does(tmp_path):
    crews(
        tmp_path,
        {
            "log/a.yaml": orders("ana", hire("Ox"), hire("Ram")),
            "log/b.yaml": orders("ana", {"train": "Ox"}, date="2026-01-11"),
            "log/c.yaml": orders("ana", hire("Moll", "Digger"), date="2026-01-12"),
        },
    )
    _, follows, own = run(tmp_path).errors
    assert "only follows from a" in follows.message
    assert "follow" not in own.message + own.hint


def test_a_problem_after_a_file_that_cannot_be_read_points_to_it(tmp_path):
    crews(
        tmp_path,
        {"log/fight.yaml": FIGHT + "\toops", "log/x.yaml": orders("ana", {"train": "Moll"})},
    )
    assert "may only follow from fight" in run(tmp_path).errors[1].hint


def test_an_entry_in_the_wrong_place_in_its_day_is_told_to_take_a_time(tmp_path):
    early = orders("ana", {"train": "Moll"}, date="2026-01-05")
    hint = only_error(crews(tmp_path, {"log/a-train.yaml": early})).hint
    assert "after fight" in hint
    assert "give each a time" in hint


@pytest.mark.parametrize(
    "case", ["plain", "stamped", "stamped on one day", "after a recorded one", "taken in"]
)
def test_an_entry_is_told_to_take_a_time_only_if_that_would_move_it(tmp_path, time, case):
    death = ruling({"set": "Moll", "status": "dead"}, date="2026-01-10")
    training = orders("ana", {"train": "Moll"})
    if case.startswith("stamped"):
        death["accepted"], training["accepted"] = "2026-01-20T10:00:00Z", "2026-01-20T11:00:00Z"
        training["date"] = "2026-01-17" if case == "stamped on one day" else training["date"]
    crews(tmp_path)
    if case == "taken in":
        warledger("record", tmp_path)
    write(tmp_path, {"log/x.yaml": death})
    if case == "after a recorded one":
        warledger("record", tmp_path)
    write(tmp_path, {"log/y.yaml": training})
    said = warledger("record" if case == "taken in" else "check", tmp_path, status=1).output
    assert "Moll is gone" in said
    assert ("would be accepted before x" in said) == (case == "plain")


def test_players_are_waited_for_only_between_joining_and_leaving(tmp_path, time):
    config = (
        CREWS.replace("{name: Ben}", "{name: Ben, left: 2026-06-01}")
        + "  cal: {left: 2026-02-01}\n  dee: {joined: 2026-09-01}\n"
    )
    before = state(crews(tmp_path))["players"]["ben"]
    said = warledger("status", write(tmp_path, {"campaign.yaml": config})).stdout
    assert "dee: File a roster" in said
    assert "cal:" not in said
    assert "Ben:" not in said
    assert state(tmp_path)["players"]["ben"] == before


def test_a_crash_in_a_ruleset_is_our_bug_at_its_entry_and_changes_nothing(tmp_path):
    code = crews(tmp_path) / "rules/__init__.py"
    code.write_text(code.read_text("utf-8").replace('report["kills"]', 'report["kils"]'), "utf-8")
    result = run(tmp_path)
    assert [(each.file, each.rule) for each in result.errors] == [("log/fight.yaml", "core.bug")]
    assert not result.replay.campaign.battles


def changed_code(folder, old, new):
    code = crews(folder) / "rules/__init__.py"
    assert old in code.read_text("utf-8")
    code.write_text(code.read_text("utf-8").replace(old, new), "utf-8")
    return folder


def test_a_crash_after_a_warning_is_not_swallowed(tmp_path):
    crash = '    game.warn("tunnels.fight", "Odd", "Look.")\n    1 / 0\n    for crew, side in'
    assert only_error(changed_code(tmp_path, "    for crew, side in", crash)).rule == "core.bug"
    assert not run(tmp_path).replay.campaign.battles


@pytest.mark.parametrize("line", ["    yield from api.rosters_owed", '    return {f"crew/'])
def test_check_finds_a_crash_in_what_status_and_the_forms_ask(tmp_path, line):
    error = only_error(changed_code(tmp_path, line, f"    1 / 0\n{line}"))
    assert (error.rule, "ZeroDivisionError" in error.message) == ("core.bug", True)


@pytest.mark.parametrize(
    ("default", "change", "value"),
    [
        ("[]", "member.notes.append(1)", None),
        ("{}", "member.notes['a'] = 1", None),
        ("{'a': []}", "member.notes['a'].append(1)", None),
        ("[]", "member.notes = [1]; member.notes.append(2)", None),
        ("[]", "member.notes += [1]", [1]),
        ("[]", "member.notes = member.notes + [1]", [1]),
        ("{}", "member.notes |= {'a': 1}", {"a": 1}),
    ],
)
def test_a_list_or_mapping_changes_only_through_the_journal(tmp_path, default, change, value):
    changed_code(tmp_path, "member.scars += row", f"{change}; member.scars += row")
    code = tmp_path / "rules/__init__.py"
    field = f"    notes: object = {default}\n    skill: int"
    code.write_text(code.read_text("utf-8").replace("    skill: int", field), "utf-8")
    if value is None:
        assert "cannot be changed in place" in only_error(tmp_path).message
    else:
        units = state(tmp_path)["players"]["ben"]["units"]
        assert (units["Fuse"]["notes"], bool(units["Spoil"]["notes"])) == (value, False)


def test_a_wrong_die_is_refused_although_the_rest_of_its_roll_is_still_owed(tmp_path):
    dice = Dice({"ana": {Text("luck").placed(Mark("x")): [7]}})
    campaign = run(crews(tmp_path)).replay.campaign
    assert dice.roll(campaign.player("ana"), "luck", "tunnels.fight", count=2) is None
    assert [each.rule for each in dice.faults] == ["core.roll-range"] and not dice.owed
