"""Files as people really save and type them."""

import subprocess
import sys
import unicodedata

import pytest

from support import ANA, BEN, CREWS, FIGHT, crews, only_error, photo, run, state, warledger
from warledger.load import dates
from warledger.load.coerce import uncounted
from warledger.load.nodes import Text
from warledger.names import fold, slug
from warledger.problems import Mark

SAME = {
    "a byte-order mark": "\ufeff" + FIGHT,
    "CRLF": FIGHT.replace("\n", "\r\n"),
    "UTF-16": (FIGHT + "# A comment\n").encode("utf-16"),
    "trailing spaces": FIGHT.replace("\n", "  \n"),
    "a leading ---": "---\n" + FIGHT + "---\n",
    "upper case": FIGHT.upper(),
    "curly quotes": FIGHT.replace("down", "“down”").replace("winner: ana", "winner: ‘ana’"),
    "empty values": FIGHT.replace("Pick: ok", "Pick:") + "story:\nphotos:\n",
    "quoted numbers": FIGHT.replace("kills: 2", 'kills: "2"').replace("income: 4", "income: '4'"),
    "a flag as no": FIGHT + "Rematch: No\n",
    "one die as a list": FIGHT.replace("income: 4", "income: [4]"),
    "a comment after a value": FIGHT.replace("winner: ana", "winner: ana # 2 of 3"),
    "a date in words": FIGHT.replace("2026-01-05", "Monday 5th January 2026, 7:30pm"),
}
NAMED = {
    "a legacy encoding": ((FIGHT + "story: café").encode("cp1252"), 17, "UTF-8"),
    "a tab": (FIGHT.replace("      Pick", "\tPick"), 9, "tab"),
    "hard spaces": (FIGHT.replace("  ben:\n", "\xa0\xa0ben:\n"), 10, "non-breaking"),
    "a hard space after a colon": (FIGHT.replace("winner: ", "winner:\xa0"), 4, "non-breaking"),
    "a # in a title": (FIGHT.replace("The first shift", "Battle #3"), 3, "starts a comment"),
    "a # for a whole title": (FIGHT.replace("The first shift", "#3"), 3, "starts a comment"),
    "a Markdown fence": ("```yaml\n" + FIGHT, 1, "backticks"),
    "a colon in a title": (FIGHT.replace("The first shift", "Ambush: part 2"), 3, "double quotes"),
    "a story without |": (FIGHT + "story: It began\n  badly: very.\n", 18, "story: |"),
    "a repeated key": (FIGHT + "winner: ben\n", 17, "first is on line 4"),
    "a key in two spellings": (FIGHT + "Winner: ben\n", 17, "twice"),
    "a unit in two spellings": (FIGHT.replace("Pick: ok", "MOLL: ok"), 9, "twice"),
    "a day or a month": (FIGHT.replace("2026-01-05", "05/01/2026"), 2, "either way round"),
    "no such day": (FIGHT.replace("01-05", "02-30"), 2, "calendar"),
    "a comma inside braces": (FIGHT.replace("kills: 2", "kills: 1,500"), 8, "a comma ends a value"),
    "an alias": (FIGHT.replace("Pick: ok", "Pick: *same"), 9, "alias"),
    "an open bracket": (FIGHT.replace("{kills: 2}", "{kills: 2"), 8, "not closed"),
    "two entries": (FIGHT + "---\n" + FIGHT, 18, "second document"),
    "an escape code": (FIGHT + 'story: "\\e[2J"', 17, "cannot be shown"),
    "nothing": ("", 1, "empty"),
}


@pytest.mark.parametrize("name", SAME)
def test_gives_the_same_result_as_a_clean_file(tmp_path, name):
    assert state(crews(tmp_path / "a", {"log/fight.yaml": SAME[name]})) == state(
        crews(tmp_path / "b")
    )


@pytest.mark.parametrize("name", NAMED)
def test_gets_a_message_that_names_the_cause(tmp_path, name):
    text, line, words = NAMED[name]
    error = only_error(crews(tmp_path, {"log/fight.yaml": text}))
    assert words in f"{error.message} {error.hint}"
    assert error.line == line


@pytest.mark.parametrize("name", ["fight.YAML", "fight.yaml.txt", "fight", "may/fight.yml"])
def test_no_file_of_the_log_is_skipped(tmp_path, name):
    assert [*state(crews(tmp_path, {"log/fight.yaml": None, f"log/{name}": FIGHT}))["battles"]] == [
        "fight"
    ]


def test_a_misnamed_catalogue_is_not_ignored(tmp_path):
    assert (
        "catalog.yaml"
        in only_error(crews(tmp_path, {"catalogue.yaml": "Digger: {points: 1}"})).hint
    )


@pytest.mark.parametrize("name", ["No", "0102", "1:30", "Null", "1e3", "Émile", "O’Hara"])
def test_a_name_stays_as_it_was_written(tmp_path, name):
    typed_later = unicodedata.normalize("NFD", name).replace("’", "'")
    files = {
        "log/ana.yaml": ANA.replace("Pick", name),
        "log/fight.yaml": FIGHT.replace("Pick", typed_later),
    }
    assert state(crews(tmp_path, files))["players"]["ana"]["units"][name]["xp"] == 1


def test_keys_and_numbers_of_settings_are_forgiven(tmp_path):
    config = CREWS.replace("[ana]", "ana") + "Rules:\n  Starting credits: 1,500\n  ore-price: +5\n"
    assert state(crews(tmp_path, {"campaign.yaml": config}))["players"]["ana"]["credits"] == 1475


def test_a_story_typed_without_a_bar_keeps_its_paragraphs(tmp_path):
    crews(tmp_path, {"log/ben.yaml": BEN + "story: One\n  line.\n\n  Two.\n"})
    assert run(tmp_path).replay.outcomes[1].entry["story"] == "One line.\n\nTwo."


@pytest.mark.parametrize(
    "written", ["3x Sword", "3 x Sword", "Sword x3", "3×Sword", "3X Sword", "Sword × 3"]
)
def test_counts(written):
    assert uncounted(Text(written).placed(Mark("x"))) == ["Sword"] * 3


@pytest.mark.parametrize("written", ["3 X-wing", "TIE/x1", "XX-9 Turbolasers"])
def test_what_is_no_count(written):
    assert uncounted(Text(written).placed(Mark("x"))) == [written]


@pytest.mark.parametrize(
    "written",
    [
        "2026-1-25",
        "2026/01/25",
        "25.01.2026",
        "1/25/2026",
        "25 Jan 2026",
        "January 25, 2026",
        "20260125",
    ],
)
def test_spellings_of_a_date(written):
    assert dates.normalise(written) == "2026-01-25"


def test_names_that_differ_get_addresses_that_differ():
    names = [
        "Red One",
        "Red-One",
        "Red.One",
        "Red One!",
        "Réd One",
        "赤",
        "青",
        "..",
        "a/b",
        "x" * 70,
        "x" * 71,
    ]
    assert len({slug(name) for name in names}) == len(names)
    assert slug("RED  one") == "red-one"
    assert fold("“Dutch” Vander") == fold("'Dutch' vander") == "dutch vander"


def test_links_and_paths_out_of_the_campaign_are_refused(tmp_path):
    folder = crews(
        tmp_path / "campaign",
        {"log/x.yaml": "kind: news\ndate: 2026-02-01\nphotos: [../../secret.jpg]"},
    )
    (tmp_path / "secret.jpg").write_bytes(photo())
    (tmp_path / "other").mkdir()
    (folder / "log/link.yaml").symlink_to(tmp_path / "secret.jpg")
    (folder / "log/more").symlink_to(tmp_path / "other")
    assert sorted(each.file for each in run(folder).errors) == [
        "log/link.yaml",
        "log/more",
        "log/x.yaml",
    ]
    crews(folder, {"campaign.yaml": CREWS.replace("./rules", "../campaign/rules")})
    assert "no ruleset" in only_error(folder).message


def test_a_photo_with_a_location_is_refused_until_it_is_stripped(tmp_path):
    error = only_error(crews(tmp_path, {"images/table.jpg": photo(located=True)}))
    assert "warledger strip images/table.jpg" in error.hint
    warledger("strip", tmp_path / "images/table.jpg")
    assert not run(tmp_path).problems


def huge_png():
    import struct
    import zlib

    header = b"IHDR" + struct.pack(">IIBBBBB", 40_000, 40_000, 8, 2, 0, 0, 0)
    chunk = struct.pack(">I", 13) + header + struct.pack(">I", zlib.crc32(header))
    return b"\x89PNG\r\n\x1a\n" + chunk + b"\0\0\0\0IDAT"


GOTHIC = CREWS.replace("./rules", "gothic\nrules: {rounds: 2}").replace(
    "name:", "faction: Chaos, name:"
)
PAST_A_LIMIT = {
    "size": ({"log/x.yaml": "story: " + "a" * 3_000_000}, "larger than"),
    "nesting": ({"log/x.yaml": "[" * 1_000_000}, "nested"),
    "aliases": ({"log/x.yaml": "a: &a [x, x]\nb: &b [*a, *a]\nc: [*b, *b]"}, "alias"),
    "digits": (
        {"log/fight.yaml": FIGHT.replace("kills: 2", "kills: " + "9" * 100_000)},
        "whole number",
    ),
    "pixels": ({"images/x.png": huge_png()}, "megapixels"),
    "count": (
        {
            "campaign.yaml": GOTHIC,
            "log/x.yaml": ANA.replace("Foreman", "{escorts: [999999999x Infidel]}"),
        },
        "a count is at most 100",
    ),
}


@pytest.mark.skipif(sys.platform != "linux", reason="the caps are Linux's")
@pytest.mark.parametrize("name", PAST_A_LIMIT)
def test_input_past_a_limit_is_refused_within_a_cap_on_memory_and_processor_time(tmp_path, name):
    files, words = PAST_A_LIMIT[name]
    capped = 'ulimit -v 1000000 -t 10; exec "$0" -m warledger check "$1"'
    done = subprocess.run(
        ["bash", "-c", capped, sys.executable, crews(tmp_path, files)],
        capture_output=True,
        text=True,
    )
    assert done.returncode == 1
    assert words in done.stdout
    assert "Traceback" not in done.stderr
