"""`check` and `serve` tell the organiser what `build` would."""

import re
import shutil
import subprocess
import sys
from contextlib import contextmanager

import pytest

from support import DEMOS, FIGHT, as_json, commit, crews, git, warledger, write

EXTENDS = '{% extends "default/entry.html" %}\n'
HOOK = "\n\ndef slip(*_):\n    raise KeyError('a')\nobject.__setattr__(RULESET, '{}', slip)\n"
FAULTS = {
    "unclosed tag": ("templates/entry.html", EXTENDS + "{% block content %}\n{{ title }\n", 3),
    "unclosed block": ("templates/entry.html", EXTENDS + "{% block content %}", 2),
    "misspelt name": ("templates/footer.html", "a\nb\n{{ site.titel }}", 3),
    "misspelt filter": ("templates/rules.html", "\n{{ title | uper }}", 2),
    "misspelt parent": ("templates/page.html", '\n{% extends "bsae.html" %}', 2),
    "missing include": ("templates/footer.html", '\n{% include "club.html" %}', 2),
    "extends itself": ("templates/entry.html", '\n{% extends "entry.html" %}', 2),
    "rare page": ("templates/sheet.html", "\n\n{{ 1 / 0 }}", 3),
    "one page of many": ("templates/entry.html", "\n{% if result %}{{ reslut }}{% endif %}", 2),
    "template in Latin-1": ("templates/footer.html", b"a\ncaf\xe9", 2),
    "page in Latin-1": ("pages/a.md", b"# A\n\ncaf\xe9 au lait", 3),
    "page with a control character": ("pages/a.md", b"a\n\x00", 2),
    "page that is too large": ("pages/a.md", b"a" * 2_000_001, 1),
    "stylesheet in Latin-1": ("templates/style.css", b"\n/* caf\xe9 */", 2),
    "ruleset's stylesheet": ("rules/style.css", b"\n/* caf\xe9 */", 2),
}


def reported_by_both(top, tmp_path):
    """The places of the errors that `check` gives, which must include those of `build`."""
    places = [
        re.findall(
            rf"{re.escape(str(top))}/(\S+:\d+):\d+: error", warledger(*words, status=1).output
        )
        for words in (["check", top], ["build", top, "--out", tmp_path / "site"])
    ]
    assert places[1] and {*places[1]} <= {*places[0]} and not (tmp_path / "site").exists()
    return places[0]


@pytest.mark.parametrize("inside", ["", "North_War/"])
@pytest.mark.parametrize("fault", FAULTS)
def test_check_reports_what_build_refuses(tmp_path, fault, inside):
    file, content, line = FAULTS[fault]
    crews(tmp_path / "war" / inside, {file: content})
    assert reported_by_both(tmp_path / "war", tmp_path) == [f"{inside}{file}:{line}"]


@pytest.mark.parametrize("hook", ["pages", "sheet", "rule_blocks"])
def test_a_slip_in_a_clubs_own_code_for_pages_is_reported_at_its_line(tmp_path, hook):
    folder = crews(tmp_path / "war")
    code = (folder / "rules/__init__.py").read_text("utf-8")
    write(folder, {"rules/__init__.py": code + HOOK.format(hook)})
    assert reported_by_both(folder, tmp_path) == [f"rules/__init__.py:{code.count(chr(10)) + 4}"]


def test_an_expression_that_fails_only_on_a_sheet_is_reported_at_its_line(tmp_path):
    huge = "(opponent.size + 2) * 999999999 * 999999999"
    rule = {"text": "A.", "counters": {"player.size": 0}, "briefing": {"odds": huge}}
    config = {"format": 2, "title": "A", "ruleset": "army", "organisers": ["ana"]}
    config |= {"players": {"ana": {}, "ben": {}}, "house_rules": {"odds": rule}}
    folder = write(tmp_path / "war", {"campaign.yaml": config})
    line = (folder / "campaign.yaml").read_text("utf-8").partition(huge)[0].count("\n") + 1
    assert reported_by_both(folder, tmp_path) == [f"campaign.yaml:{line}"]


def test_a_page_that_is_a_link_is_refused_by_both(tmp_path):
    folder = crews(tmp_path / "war", {"pages/a.md": "A"})
    (folder / "pages/b.md").symlink_to("a.md")
    assert reported_by_both(folder, tmp_path) == ["pages/b.md:1"]


def test_one_run_reports_every_broken_template(tmp_path):
    own = {"templates/entry.html": "{{ a }}", "templates/rules.html": "{% if"}
    found = reported_by_both(crews(tmp_path / "war", own), tmp_path)
    assert sorted(found) == ["templates/entry.html:1", "templates/rules.html:1"]


def test_a_misspelt_block_is_warned_of(tmp_path):
    own = {"templates/entry.html": EXTENDS + "{% block contnet %}A{% endblock %}"}
    [found] = as_json("check", crews(tmp_path, own))["problems"]
    assert (found["line"], found["hint"]) == (2, "Did you mean content?")


def test_a_review_reports_the_pages_that_it_changes(tmp_path):
    folder = crews(tmp_path, {"pages/old.md": "[a](gone.md)"})
    git(folder, "init", "-b", "main")
    commit(folder)
    write(folder, {"pages/new.md": "[a](lost.md)", "templates/footer.html": "{{ titel }}"})
    output = warledger("review", folder, "--base", "main", status=1).output
    assert "titel" in output and "lost" in output and "gone" not in output


@pytest.mark.parametrize(
    ("to", "needed"), [("https://a.example", set()), ("the-reach.md", {"markdown_it"})]
)
def test_check_imports_only_the_libraries_that_a_campaign_needs(tmp_path, to, needed):
    folder = shutil.copytree(DEMOS["armada"], tmp_path / "war")
    write(folder, {"pages/a.md": f"[a]({to})"})
    call = [sys.executable, "-X", "importtime", "-m", "warledger", "check", folder]
    imported = subprocess.run(call, capture_output=True, text=True, check=True).stderr
    assert {*re.findall("jinja2|markdown_it|PIL|pillow_heif", imported)} == needed


def with_a_misspelt_card(tmp_path):
    folder = shutil.copytree(DEMOS["armada"], tmp_path / "war")
    roster = folder / "log/2026-01-08-ilsa-roster.yaml"
    roster.write_text(
        roster.read_text("utf-8").replace("General Dodonna", "General Dodona"), "utf-8"
    )
    return folder


def test_check_shows_the_cause_and_counts_what_follows_from_it(tmp_path):
    folder = with_a_misspelt_card(tmp_path)
    cause, *rest = as_json("check", folder, status=1)["problems"]
    output = warledger("check", folder, status=1).output
    assert output.count(": error: ") == 1 and f"{len(rest)} more errors should go" in output
    assert len(rest) > 100 and {each["follows"] for each in rest} == {cause["file"]}


@contextmanager
def serving(folder, port=0):
    call = [sys.executable, "-m", "warledger", "serve", folder, "--port", str(port)]
    with subprocess.Popen(call, stdout=subprocess.PIPE, stdin=subprocess.DEVNULL) as server:
        try:
            yield server.stdout.readline().split()[1].decode()
        finally:
            server.terminate()


@pytest.fixture
def page(browser):
    """Unlike `phone`, it allows the failed requests of a page whose server has stopped."""
    with browser.new_context(viewport={"width": 375, "height": 667}) as context:
        context.set_default_timeout(15_000)
        yield context.new_page()


def test_serve_shows_the_cause_and_folds_the_rest(page, tmp_path):
    with serving(with_a_misspelt_card(tmp_path)) as url:
        page.goto(url)
        assert page.locator("h2").all_inner_texts() == ["There is no admiral called General Dodona"]
        assert page.locator("li:visible").count() == 0
        page.get_by_text("more should go once this is mended").click()
        assert page.locator("li:visible").count() > 100


@pytest.mark.parametrize("inside", ["", "north/"])
def test_serve_says_so_while_campaign_yaml_is_missing(page, tmp_path, inside):
    folder = crews(tmp_path / inside)
    if inside:
        crews(tmp_path / "south")
    with serving(tmp_path) as url:
        page.goto(url)
        (folder / "campaign.yaml").rename(folder / ".campaign.yaml")
        page.get_by_text(f"{inside}campaign.yaml:1").wait_for()
        (folder / ".campaign.yaml").rename(folder / "campaign.yaml")
        page.get_by_text("The Deep Seam").first.wait_for()


def test_a_page_reloads_after_serve_is_started_again(page, tmp_path):
    with serving(crews(tmp_path)) as url:
        page.goto(f"{url}log-fight.html")
    write(tmp_path, {"log/fight.yaml": FIGHT.replace("first", "night")})
    with serving(tmp_path, url.strip("/").rpartition(":")[2]):
        page.get_by_role("heading", name="The night shift").wait_for()


def test_serve_shows_warnings_and_a_slip_in_a_page_that_is_not_open(page, tmp_path):
    with serving(crews(tmp_path, {"pages/a.md": "\n[a](gone.md)"})) as url:
        page.goto(url)
        page.get_by_text("1 warning").click()
        assert page.get_by_text("pages/a.md:2").is_visible()
        write(tmp_path, {"templates/sheet.html": "\n{{ titel }}"})
        page.get_by_text("templates/sheet.html:2").wait_for()
        assert page.get_by_text("{{ titel }}").is_visible()
