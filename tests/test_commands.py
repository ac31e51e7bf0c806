import itertools
import json
import os
import re
import shutil
import signal
import subprocess
import sys

import pytest
import yaml
from jsonschema import Draft202012Validator

from support import (
    CREWS,
    DEMOS,
    FIGHT,
    NO_DICE,
    ROOT,
    RULESETS,
    as_json,
    crews,
    files_in,
    run,
    state,
    warledger,
    write,
)
from warledger import progress
from warledger.commands import terminal
from warledger.load.atlas import read_atlas
from warledger.load.files import Folder
from warledger.load.schema import core_reader
from warledger.write.yamltext import put

ENGINE = "https://example.invalid/warledger@" + "0" * 40


def test_check_shows_the_line_the_rule_and_the_mend(tmp_path):
    said = warledger(
        "check", crews(tmp_path, {"log/fight.yaml": FIGHT.replace("Pick", "Pik")}), status=1
    ).stdout
    assert "fight.yaml:9:7: error: Ana has no unit called Pik [core.unknown-name]" in said
    assert "    9 |       Pik: ok\n      |       ^\n      Did you mean Pick?" in said
    [found] = as_json("check", tmp_path, status=1)["problems"]
    assert [*found] == ["severity", "file", "line", "column", "rule", "message", "hint"]


@pytest.mark.parametrize(
    "words", [["check", "no-such-folder"], ["check", "."], ["frobnicate"], ["new", "thing"]]
)
def test_wrong_use_exits_with_2(tmp_path, monkeypatch, words):
    monkeypatch.chdir(tmp_path)
    warledger(*words, status=2)


def test_state_at_an_entry(tmp_path):
    crews(tmp_path)
    assert as_json("state", tmp_path, "--at", "ben")["players"]["ana"]["credits"] == 45
    assert yaml.safe_load(warledger("state", tmp_path, "--format", "yaml").stdout) == state(
        tmp_path
    )
    assert "Did you mean fight?" in warledger("state", tmp_path, "--at", "figt", status=2).output


def test_explain_gives_each_line_its_rule_and_its_place(tmp_path):
    said = warledger("explain", crews(tmp_path), "ana").stdout
    assert any(
        all(
            part in line for part in ("+20", "Ore: 4 loads", "[tunnels.income]", "log/fight.yaml:7")
        )
        for line in said.splitlines()
    )
    assert "Fuse: Status active → dead" in warledger("explain", tmp_path, "fight").stdout
    assert "Did you mean Moll?" in warledger("explain", "Mol", tmp_path, status=2).output


@pytest.mark.parametrize("ruleset", RULESETS)
def test_the_reading_commands_on_every_demo(ruleset):
    folder, replay = DEMOS[ruleset], run(DEMOS[ruleset]).replay
    player, battle = next(iter(replay.campaign.players)), next(iter(replay.campaign.battles))
    assert player.title in warledger("state", folder).stdout
    assert replay.campaign.name in warledger("status", folder).stdout
    assert player.title in warledger("explain", folder, player.name).stdout
    assert battle.summary in warledger("explain", folder, battle.name).stdout


def test_control_codes_in_a_file_do_not_reach_the_terminal(tmp_path):
    crews(tmp_path, {"log/\x1b[2J.yaml": "kind: nonsense ##[error]"})
    said = warledger("check", tmp_path, status=1, env={"GITHUB_ACTIONS": "true"}).stdout
    assert "\x1b" not in said
    assert "##[" not in said


def test_a_clubs_own_ruleset_is_announced_before_it_runs(tmp_path):
    assert "It is Python" in warledger("check", crews(tmp_path)).stderr


@pytest.mark.parametrize(
    "rolls",
    [
        "",
        "rolls:\n",
        "rolls: {ana: {income: 4}}  # Ana's\n",
        "rolls:\n  # Hers\n  ANA:\n    income: 4  # mine\n  ben:\n# The end\n",
    ],
)
def test_roll_keeps_comments_and_dice_and_then_owes_nothing(tmp_path, rolls):
    text = f"# A report\r\n{NO_DICE}{rolls}story: |\n  All was # well.\n"
    file = crews(tmp_path, {"log/fight.yaml": text}) / "log/fight.yaml"
    warledger("roll", file)
    rolled = file.read_text("utf-8")
    assert not run(tmp_path).problems
    assert all(
        f"#{each}" in rolled for each in (line.partition("#")[2] for line in text.splitlines())
    )
    assert "income: 4" not in rolls or state(tmp_path)["players"]["ana"]["credits"] == 75
    assert "No dice are owed" in warledger("roll", file).stdout
    assert file.read_text("utf-8") == rolled


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("{kind: x}", "{kind: x, rolls: {A: {b: [1, 2]}}}\n"),
        (
            "rolls:\n  A:\n    b:\n      - 1  # first\nz: 1",
            "rolls:\n  A:\n    b: [1, 2]  # first\nz: 1\n",
        ),
        ("rolls: {A: {}}", "rolls: {A: {b: [1, 2]}}\n"),
        ("story: |\n  Text\n", "story: |\n  Text\nrolls:\n  A: {b: [1, 2]}\n"),
    ],
)
def test_a_value_is_put_into_any_style_of_file(text, expected):
    assert put(text, ["rolls", "A", "b"], [1, 2]) == expected


def test_roll_leaves_an_illegal_entry_alone(tmp_path):
    file = crews(tmp_path, {"log/fight.yaml": NO_DICE.replace("Pick", "Pik")}) / "log/fight.yaml"
    warledger("roll", file, status=1)
    assert "rolls" not in file.read_text("utf-8")


def test_accept_checks_stamps_rolls_and_records_once(tmp_path, time):
    folder = crews(tmp_path / "c", {"log/fight.yaml": None})
    report = write(tmp_path, {"report.yaml": NO_DICE}) / "report.yaml"
    warledger("accept", report, "--campaign", folder)
    entry = yaml.safe_load((folder / "log/report.yaml").read_bytes())
    assert entry["accepted"] == time.now.isoformat()
    assert entry["rolled"] == {"Fuse": ["injury"], "ana": ["income"], "ben": ["income"]}
    recorded = yaml.safe_load((folder / "state.yaml").read_bytes())
    Draft202012Validator(core_reader("state").schema).validate(recorded)
    assert recorded["players"] == state(folder)["players"]
    before = files_in(folder)
    assert "already" in warledger("accept", folder / "log/report.yaml").stdout
    assert "already" in warledger("accept", report, "--campaign", folder).stdout
    assert files_in(folder) == before


@pytest.mark.parametrize(
    ("files", "words"),
    [
        ({"log/fight.yaml": FIGHT.replace("2026", "2036")}, "in the future"),
        ({"campaign.yaml": CREWS + "dice: recorder"}, "Remove `rolls`"),
        ({"log/fight.yaml": FIGHT.replace("Pick", "Pik")}, "Did you mean Pick?"),
    ],
)
def test_accept_writes_nothing_for_what_it_refuses(tmp_path, time, files, words):
    before = files_in(crews(tmp_path, files))
    assert words in warledger("accept", tmp_path / "log/fight.yaml", status=1).output
    assert files_in(tmp_path) == before


def test_accept_takes_a_file_from_one_campaign_into_the_one_that_is_named(tmp_path, time):
    here = crews(tmp_path / "here")
    there = crews(tmp_path / "there", {"log/fight.yaml": None})
    before = files_in(here)
    warledger("accept", here / "log/fight.yaml", "--campaign", there)
    assert [*state(there)["battles"]] == ["fight"]
    assert files_in(here) == before


def test_a_refused_file_is_named_where_it_is(tmp_path, time, monkeypatch):
    monkeypatch.chdir(tmp_path)
    crews(tmp_path / "war", {"log/fight.yaml": None})
    write(tmp_path, {"inbox/report.yaml": FIGHT.replace("Pick", "Pik")})
    said = warledger("accept", "inbox/report.yaml", "--campaign", "war", status=1).stderr
    assert (
        f"inbox{os.sep}report.yaml:9:7: error" in said and "log" not in said and "Pik: ok" in said
    )


def test_a_draft_of_a_battle_that_was_not_proposed_has_the_keys_that_it_needs(tmp_path, time):
    warledger("init", tmp_path, "--ruleset", "sfb", "--campaign-only")
    path = warledger("new", "battle", tmp_path, "--player", "ana", "--player", "ben").stdout.strip()
    draft = yaml.safe_load((tmp_path / path).read_bytes())
    assert {"turn", "zone"} <= {*draft} and [*draft["sides"]] == ["ana", "ben"]


def test_accepting_a_void_shows_what_it_undoes(tmp_path, time):
    void = "kind: ruling\ndate: 2026-01-06\nreason: Never played.\ndo: [{void: fight}]\n"
    folder = crews(tmp_path, {"void.yaml": void})
    said = warledger("accept", folder / "void.yaml").stdout
    assert re.search(r"Ben: Fuse +Status +dead +active", said), said


def test_a_theme_colour_that_cannot_be_read_gets_a_warning(tmp_path):
    theme = 'theme: {accent: "#ffee00", accent_dark: "#ffee00"}\n'
    (found,) = run(crews(tmp_path, {"campaign.yaml": CREWS + theme})).problems
    assert (found.severity, found.line, found.hint) == ("warning", 8, "Choose a darker colour.")


@pytest.mark.parametrize("in_terminal", [True, False])
def test_long_work_shows_progress(tmp_path, monkeypatch, capsys, caplog, in_terminal):
    news = {f"log/{n}.yaml": "kind: news\ndate: 2026-02-01\n" for n in range(597)}
    monkeypatch.setattr(terminal, "monotonic", itertools.count().__next__)
    monkeypatch.setattr(sys.stderr, "isatty", lambda: in_terminal)
    caplog.set_level("INFO", progress.log.name)
    monkeypatch.setattr(progress.log, "handlers", [terminal.ProgressLine()])
    assert not run(crews(tmp_path, news)).errors
    said = capsys.readouterr().err
    assert re.search(r"Reading: \d+ of 600.*Replaying: \d+ of 600", said, re.DOTALL)
    assert said.endswith(" \r" if in_terminal else "600\n")


def test_new_battle_is_filled_in_from_the_state(tmp_path, time):
    folder = shutil.copytree(DEMOS["armada"], tmp_path / "c")
    file = tmp_path / warledger("new", "battle", folder).stdout.strip()
    text = file.read_text("utf-8")
    assert file.name == "2026-11-02-battle-ilsa-tobin.yaml"
    assert "date: 2026-11-02 19:00:00" in text
    assert "One of: Opening Salvo, Hyperspace Assault, Intel Sweep" in text
    assert "Hearth" not in text
    text = text.replace("objective:", "objective: Intel Sweep").replace(
        "flagship:", "flagship: Patience", 1
    )
    file.write_text(text.replace("flagship:\n", "flagship: Clerk\n"), "utf-8")
    assert "Battle 10" in warledger("accept", file).stdout


@pytest.mark.parametrize("ruleset", RULESETS)
def test_new_writes_a_readable_draft_of_every_kind(tmp_path, time, ruleset):
    folder = shutil.copytree(DEMOS[ruleset], tmp_path / "c")
    for kind in run(folder).replay.source.rulebook.kinds:
        file = tmp_path / warledger("new", folder, kind).stdout.strip()
        assert yaml.safe_load(file.read_bytes())["kind"] == kind
        file.unlink()


@pytest.mark.parametrize("count", range(2, 17))
def test_a_new_map_gives_every_player_the_same_start(tmp_path, count):
    warledger("new", "map", tmp_path, "--players", count)
    atlas = read_atlas(core_reader("map").read(Folder(tmp_path).parse("map.yaml")), "core.schema")

    def outlook(start):
        """How many places, and how many cities, are one move away, two, and so on."""
        seen, edge, rings = {start}, {start}, []
        while edge := {other for spot in edge for other in spot.neighbours} - seen:
            seen |= edge
            rings.append((len(edge), sum(spot.data["city"] for spot in edge)))
        assert len(seen) == len(atlas.grids[start.grid])
        return tuple(rings)

    homes = [spot for spot in atlas.spots.values() if spot.data["city"] and spot.hex != (0, 0)]
    gates = [spot for spot in atlas.spots.values() if spot.data["jump_point"]]
    assert len(homes) == len(gates) == count
    assert len({*map(outlook, homes)}) == len({*map(outlook, gates)}) == 1


def test_a_new_map_can_be_played_on(tmp_path, time):
    players = {name: {"faction": "Orks", "fleet": "Orks"} for name in ("ana", "ben", "cal")}
    write(
        tmp_path,
        {"campaign.yaml": {"format": 1, "title": "War", "ruleset": "arcadia", "players": players}},
    )
    warledger("new", "map", tmp_path)
    starts = re.findall(
        r"# +(\w+): regions \[(.+)\], fleet at (.+)", (tmp_path / "map.yaml").read_text()
    )
    for name, home, gate in starts:
        fleets = {
            "Fleet": {
                "at": gate,
                "ships": {"A": {"escorts": ["7x Ravager Attack Ship"], "leadership": 7}},
            }
        }
        roster = {"player": name, "forces": {"Mob": {"points": 1000, "at": home}}, "fleets": fleets}
        write(tmp_path, {f"log/{name}.yaml": {"kind": "roster", "date": "2026-01-01"} | roster})
    warledger("advance", tmp_path, "--anyway")
    assert {each["holder"] for each in state(tmp_path)["regions"].values()} == {*players, None}


@pytest.mark.parametrize("ruleset", RULESETS)
def test_init_makes_a_campaign_that_works_as_it_stands(tmp_path, time, ruleset):
    folder = tmp_path / "club-war"
    warledger("init", folder, "--ruleset", ruleset, "--engine", ENGINE)
    assert "0 entries, no errors" in warledger("check", folder).stdout
    warledger("build", folder, "--out", tmp_path / "site")
    assert f'"git+{ENGINE}"' in (folder / ".github/workflows/recorder.yml").read_text("utf-8")
    schemas = {
        name: Draft202012Validator(json.loads((folder / f".schemas/{name}.json").read_bytes()))
        for name in ("entry", "campaign")
    }
    schemas["campaign"].validate(yaml.safe_load((folder / "campaign.yaml").read_bytes()))
    for example in sorted(folder.glob("examples/*")):
        roster = yaml.safe_load(example.read_bytes()) | {"date": "2026-01-01"}
        schemas["entry"].validate(roster)
        assert not schemas["entry"].is_valid(roster | {"untis": 1})
        warledger("accept", example)
    warledger("build", folder, "--out", tmp_path / "site")
    warledger("init", folder, "--ruleset", ruleset, "--engine", ENGINE, status=2)


def test_init_makes_a_repository_for_a_clubs_own_game(tmp_path):
    warledger("init", tmp_path, "--ruleset", "own", "--engine", ENGINE, "--title", "Our Game")
    assert run(tmp_path).replay.campaign.name == "Our Game"
    assert (tmp_path / ".github/workflows/recorder.yml").exists()
    warledger("test", tmp_path)


def test_a_new_map_for_a_game_that_is_not_fought_over_one_has_plain_places(tmp_path):
    warledger("new", "map", crews(tmp_path))
    assert [*run(tmp_path).replay.campaign.atlas.grids] == ["The map"]


def test_init_never_installs_by_bare_name(tmp_path):
    warledger("init", tmp_path, "--ruleset", "armada", "--engine", "warledger", status=2)
    assert not files_in(tmp_path)


def test_the_workflows_that_init_writes_pass_their_checks_and_are_this_repositorys(tmp_path):
    warledger("init", tmp_path, "--ruleset", "armada", "--engine", ENGINE)
    workflows = sorted(tmp_path.glob(".github/workflows/*"))
    tools = os.path.dirname(sys.executable)  # noqa: PTH120
    for call in (
        ["zizmor", "--offline"],
        ["check-jsonschema", "--builtin-schema", "vendor.github-workflows"],
    ):
        done = subprocess.run(
            [shutil.which(call[0], path=tools), *call[1:], *workflows],
            capture_output=True,
            text=True,
        )
        assert done.returncode == 0, done.stdout + done.stderr
    for path in workflows:
        text = (
            path.read_text("utf-8")
            .replace(f'"git+{ENGINE}"', ".")
            .replace('["**"]', '["campaign-data/**"]')
        )
        text = text.replace("review .", "review campaign-data").replace(
            "recorder .", "recorder campaign-data"
        )
        assert text == (ROOT / ".github/workflows" / path.name).read_text("utf-8")


@pytest.mark.parametrize(
    ("options", "file"), [([], "rulebook.yaml"), (["--python"], "__init__.py")]
)
def test_a_new_ruleset_passes_its_cases_and_fits_in_150_lines(tmp_path, options, file):
    warledger("new", "ruleset", tmp_path, *options)
    assert "6 passed, 0 failed" in warledger("test", tmp_path).stdout
    assert len((tmp_path / "rules" / file).read_text("utf-8").splitlines()) < 150
    book = tmp_path / "rules/rulebook.yaml"
    book.write_text(book.read_text("utf-8").replace("default: 100", "default: 101"), "utf-8")
    assert "wanted 45, got 46" in warledger("test", tmp_path, status=1).stdout


def test_a_misspelt_list_of_choices_is_named(tmp_path):
    warledger("new", "ruleset", tmp_path, "--python")
    assert "`choices`" not in warledger("test", tmp_path).stdout
    schema = tmp_path / "rules/schema.yaml"
    schema.write_text(schema.read_text("utf-8").replace("crew/{", "crow/{"), "utf-8")
    assert "the list `crow`" in warledger("test", tmp_path).stdout


def test_a_fault_in_a_rulesets_own_catalogue_is_found_at_every_reading(tmp_path):
    catalog = crews(tmp_path) / "rules/catalog.yaml"
    catalog.write_text(catalog.read_text("utf-8") + "DIGGER: {points: 1}\n", "utf-8")
    for _ in range(2):
        assert "written twice" in run(tmp_path).errors[0].message


class TestBuild:
    def test_the_same_input_gives_the_same_bytes(self, tmp_path):
        for seed in "12":
            call = [
                sys.executable,
                "-m",
                "warledger",
                "build",
                ROOT / "tests/frozen/1",
                "--out",
                tmp_path / seed,
            ]
            subprocess.run(
                call, check=True, env=os.environ | {"PYTHONHASHSEED": seed}, capture_output=True
            )
        first, second = files_in(tmp_path / "1"), files_in(tmp_path / "2")
        assert [name for name in first | second if first.get(name) != second.get(name)] == []

    def test_with_errors_the_last_site_stays_whole(self, tmp_path):
        folder, out = crews(tmp_path / "c"), tmp_path / "site"
        warledger("build", folder, "--out", out)
        before = files_in(out)
        warledger("build", write(folder, {"log/x.yaml": "kind: x"}), "--out", out, status=1)
        assert files_in(out) == before

    def test_it_never_empties_a_folder_that_it_did_not_make(self, tmp_path):
        warledger(
            "build",
            crews(tmp_path / "c"),
            "--out",
            write(tmp_path / "mine", {"a.txt": "Mine"}),
            status=2,
        )
        assert files_in(tmp_path / "mine") == {"a.txt": b"Mine"}

    def test_stale_pages_go_and_other_peoples_files_stay(self, tmp_path):
        folder, out = crews(tmp_path / "c"), tmp_path / "site"
        warledger("build", folder, "--out", out)
        write(out, {"CNAME": "club.example", ".git/HEAD": "ref"})
        (folder / "log/fight.yaml").unlink()
        warledger("build", folder, "--out", out)
        assert {"CNAME", ".git/HEAD"} <= files_in(out).keys()
        assert not (out / "log-fight.html").exists()
        assert sorted(each.name for each in tmp_path.iterdir()) == ["c", "site"]


@pytest.mark.skipif(sys.platform != "linux", reason="it fills the disk with a limit on file size")
@pytest.mark.parametrize("killed", [False, True])
@pytest.mark.parametrize(
    "words", [["build", "c", "--out", "site"], ["record", "c"], ["roll", "c/log/x.yaml"]]
)
def test_a_full_disk_or_a_kill_in_mid_write_leaves_everything_whole(tmp_path, words, killed):
    folder = crews(tmp_path / "c")
    warledger("build", folder, "--out", tmp_path / "site")
    warledger("record", folder)
    if words[0] == "roll":
        write(folder, {"log/x.yaml": NO_DICE.replace("01-05", "01-09").replace("Fuse", "Spoil")})
    before = files_in(tmp_path)
    script = (
        "import resource, signal; from warledger.commands import main;"
        f"signal.signal(signal.SIGXFSZ, signal.{'SIG_DFL' if killed else 'SIG_IGN'});"
        "resource.setrlimit(resource.RLIMIT_CORE, (0, 0));"
        "resource.setrlimit(resource.RLIMIT_FSIZE, (100, 100)); main()"
    )
    done = subprocess.run(
        [sys.executable, "-B", "-c", script, *words], cwd=tmp_path, capture_output=True, text=True
    )
    assert done.returncode == (-signal.SIGXFSZ if killed else 1)
    assert "Traceback" not in done.stderr
    after = files_in(tmp_path)
    assert {name: after[name] for name in before} == before
    assert not [each for each in run(folder).errors if each.rule != "core.roll-missing"]


def test_a_draft_of_a_free_battle_lists_the_named_players_and_their_fit_units(demo, time):
    folder = demo("warband")
    file = warledger("new", folder, "battle", "--player", "dob", "--player", "imre").stdout.strip()
    sides = yaml.safe_load((folder / file).read_bytes())["sides"]
    assert [*sides] == ["dob", "imre"]
    assert "Nib" in sides["dob"]["units"] and "Sprat" not in sides["dob"]["units"]
