"""An entry that is far too large is refused before any rule works on it."""

import pytest

from support import DEMOS, RULESETS, crews, files_in, only_error, run
from warledger.games import bundled_game
from warledger.load import limits
from warledger.load.files import Folder

MOST = limits.VALUES_IN_AN_ENTRY


def errors_of(ruleset, text):
    """The errors of a demo's set-up with this as its only entry."""
    files = files_in(DEMOS[ruleset])
    files = {name: files[name] for name in files if not name.startswith(("log/", "state."))}
    files["log/big.yaml"] = text.encode()
    return run(Folder(DEMOS[ruleset], files, overlay_only=True)).errors


def roster(player, lines):
    return f"kind: roster\ndate: 2026-01-08\nplayer: {player}\nunits:\n" + "".join(lines)


@pytest.mark.parametrize("ruleset", RULESETS)
def test_too_many_units_are_refused_at_the_line_that_passes_the_limit(ruleset):
    text = roster("ana", (f"  Unit {n}: x\n" for n in range(MOST + 50)))
    if "roster" not in bundled_game(ruleset).rulebook.kinds:
        text = (
            text.replace("roster", "battle").replace("player", "winner").replace("units", "sides")
        )
    (error,) = errors_of(ruleset, text)
    assert (error.file, error.line) == ("log/big.yaml", MOST + 2)
    assert "more than 5,000 names and numbers" in error.message
    assert "split it" in error.hint


@pytest.mark.parametrize("escorts", ["[100x Sword]", "100x Sword", "[Sword x100]"])
def test_counts_are_added_up_over_the_whole_entry(escorts):
    lines = (f"  Squadron {n}: {{escorts: {escorts}}}\n" for n in range(200))
    (error,) = errors_of("gothic", roster("venn", lines))
    assert (error.line, "too large" in error.message) == (4 + MOST // 100, True)


def test_counts_that_a_ruleset_writes_out_itself_are_limited_too():
    actions = "  - {buy: 100x Sword, into: Pack}\n" * 60
    (error,) = errors_of("gothic", f"kind: orders\ndate: 2026-01-08\nplayer: venn\ndo:\n{actions}")
    assert "too large" in error.message


def test_an_entry_at_the_limit_is_judged_by_the_rules():
    lines = (f"  Wing {n}: X-wing Squadron\n" for n in range(MOST - 3))
    rules = {each.rule for each in errors_of("armada", roster("ilsa", lines))}
    assert "armada.fleet-cap" in rules
    assert "core.syntax" not in rules


def test_a_title_that_looks_like_a_huge_count_is_only_a_title(tmp_path):
    news = "kind: news\ndate: 2026-02-01\ntitle: 40000x Better\n"
    assert run(crews(tmp_path, {"log/news.yaml": news})).errors == []


def test_a_clubs_own_ruleset_has_the_limit(tmp_path):
    big = roster("ana", (f"  Hand {n}: Digger\n" for n in range(MOST)))
    folder = crews(tmp_path, {"log/ana.yaml": big, "log/fight.yaml": None})
    assert "too large" in only_error(folder).message
