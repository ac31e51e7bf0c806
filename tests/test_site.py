"""The site's files, read as a browser's parser would."""

import csv
import io
import json
import re
import shutil
import zlib
from collections import Counter
from urllib.parse import unquote
from xml.etree import ElementTree

import html5lib
import pytest
import yaml
from PIL import Image

from benchmarks.players.armada import play
from support import (
    ANA,
    CREWS,
    DEMOS,
    FIGHT,
    RULESETS,
    crews,
    files_in,
    photo,
    run,
    state,
    warledger,
    write,
)
from warledger.kit.blocks import Grid, Items, Link, Phrase, Section, Tag
from warledger.site import paging
from warledger.site.context import Home, SiteContext
from warledger.site.paging import paginate_sections
from warledger.write.yamltext import dump

HOSTILE = "<b id=x>'\"&=1+1 é: No"
ATOM = "{http://www.w3.org/2005/Atom}"


def built(folder):
    warledger("build", folder, "--out", folder.parent / "site")
    return files_in(folder.parent / "site")


def parsed(data):
    return html5lib.HTMLParser(strict=True, namespaceHTMLElements=False).parse(data.decode())


def broken_links(files, pages):
    ids = {
        name: Counter(each.get("id") for each in page.iter() if each.get("id"))
        for name, page in pages.items()
    }
    found = [(name, id) for name in ids for id, count in ids[name].items() if count > 1]
    for name, page in pages.items():
        for link in filter(None, (each.get("href") or each.get("src") for each in page.iter())):
            file, _, anchor = unquote(link).partition("#")
            file = file or name
            is_a_task = file.startswith(("report-", "organiser."))
            if file not in files or (
                anchor and not is_a_task and anchor not in ids.get(file, [anchor])
            ):
                found.append((name, link))
    return found


def pages_of(files):
    return {name: parsed(data) for name, data in files.items() if name.endswith(".html")}


@pytest.mark.parametrize("ruleset", RULESETS)
def test_every_page_is_valid_light_and_links_only_to_what_is_there(tmp_path, ruleset):
    warledger("build", DEMOS[ruleset], "--out", tmp_path)
    files = files_in(tmp_path)
    assert broken_links(files, pages := pages_of(files)) == []
    assets = sum(len(zlib.compress(files[name])) for name in ("style.css", "site.js", "icon.svg"))
    assert max(len(zlib.compress(files[name])) for name in pages) + assets < 100_000
    assert b"http" not in files["style.css"]
    assert json.loads(files["state.json"]) == state(DEMOS[ruleset])


def test_long_lists_are_paged_and_no_line_is_lost(tmp_path):
    folder = play(450, 1).write(tmp_path / "war")
    files = built(folder)
    names = [name for name in files if name.startswith(("player-ana", "history"))]
    assert broken_links(files, {name: parsed(files[name]) for name in names}) == []
    assert "history.5.html" in files
    purse = [files[name].decode() for name in names if "fleet_points" in name]
    purse.append(
        files["player-ana.html"].decode().partition('id="v-fleet_points"')[2].partition("</ol>")[0]
    )
    amounts = re.findall(r"<b>([+−]\d+)</b>", "".join(purse))
    assert len(purse) > 2
    assert (
        sum(int(each.replace("−", "-")) for each in amounts)
        == state(folder)["players"]["ana"]["fleet_points"]
    )


def test_a_rulesets_long_lists_are_paged_in_order():
    rows = [[f"row {number}"] for number in range(700)]
    sections = [Section("Long", Grid(["Row"], rows)), *[Section("Short", Items(range(120)))] * 3]
    first, *_, last = found = paginate_sections("all", sections)
    shown = [section.blocks[0] for page in found for section in page.items]
    assert [row for grid in shown[:3] for row in grid.rows] == rows
    assert [len(page.items) for page in found] == [1, 1, 2, 2]
    assert (first.address, first.earlier, first.later.address) == ("all.html", None, "all.2.html")
    assert (last.earlier.address, last.later) == ("all.3.html", None)


def test_the_pages_that_long_lists_run_on_to_are_linked(tmp_path, monkeypatch):
    monkeypatch.setattr(paging, "_ROWS_ON_A_PAGE", 3)
    files = built(shutil.copytree(DEMOS["gothic"], tmp_path / "war"))
    assert {"results.2.html", "player-grub.2.html"} <= files.keys()
    assert not broken_links(files, pages_of(files))


def test_the_ledger_reads_the_same_as_csv_and_as_json(tmp_path):
    ruling = {"kind": "ruling", "date": "2026-02-01", "reason": 'A "prize", at last.'}
    ruling["do"] = [{"rename": "Moll", "to": 'Moll, "the Mole"'}]
    files = built(crews(tmp_path / "war", {"log/ruling.yaml": ruling}))
    columns, *rows = csv.reader(io.StringIO(files["ledger.csv"].decode("utf-8-sig"), newline=""))
    data = json.loads(files["ledger.json"])
    assert columns == data["columns"]
    assert [row[:8] for row in rows] == [[*map(str, row[:8])] for row in data["rows"]]
    assert rows[-1][-1] == 'Moll, "the Mole"'


def test_a_number_leads_to_its_statement_and_each_line_to_its_entry_and_rule(tmp_path):
    page = parsed(built(crews(tmp_path / "war"))["player-ana.html"])
    assert "75" in [a.text for a in page.iter("a") if a.get("href") == "player-ana.html#v-credits"]
    last = page.find(".//*[@id='v-credits']/ol")[-1]
    assert [a.get("href") for a in last.iter("a")] == [
        "log-fight.html",
        "rules.html#tunnels.income",
    ]


def renamed(node, names):
    if isinstance(node, dict):
        return {renamed(key, names): renamed(value, names) for key, value in node.items()}
    if isinstance(node, list):
        return [renamed(each, names) for each in node]
    return names.get(node, node) if isinstance(node, str) else node


@pytest.mark.parametrize("ruleset", RULESETS)
def test_players_text_stays_text_on_every_page_and_export(tmp_path, ruleset):
    """Every name in a demo that a player chose is given a hostile start."""
    campaign = run(DEMOS[ruleset]).replay.campaign
    chosen = [r for r in campaign.descendants() if r.noun not in ("", "player", "side", "zone")]
    names = {str(record.name): f"={HOSTILE} {record.name}" for record in chosen}
    names |= {
        str(name): f"={HOSTILE} {n}"
        for n, name in enumerate([campaign.name, *map(str, campaign.players)])
        if name not in [p.name for p in campaign.players]
    }
    names |= {str(spot.name): f"={HOSTILE} {spot.name}" for spot in campaign.atlas.spots.values()}
    folder = tmp_path / "war"
    for name, data in files_in(DEMOS[ruleset]).items():
        if name.endswith(".yaml") and name != "state.yaml":
            document = renamed(yaml.safe_load(data), names)
            words = {"title": HOSTILE, "story": f"{HOSTILE} <script>1</script> [a](javascript:1)"}
            data = dump(document | words if name.startswith("log/") else document)
        write(folder, {name: data} if name != "state.yaml" else {})
    files = built(folder)
    pages = pages_of(files)
    assert broken_links(files, pages) == []
    assert not [name for name, page in pages.items() if page.find(".//*[@id='x']") is not None]
    assert HOSTILE in pages["index.html"].find(".//title").text
    assert b"<b id" not in files["search-data.js"] + files["form-data.js"]
    assert (
        ElementTree.fromstring(files["feed.xml"]).find(f"{ATOM}entry/{ATOM}title").text == HOSTILE
    )
    tables = (io.StringIO(files[name].decode("utf-8-sig")) for name in ("state.csv", "ledger.csv"))
    cells = [cell for table in tables for row in csv.reader(table) for cell in row]
    assert any(cell.startswith(f"'={HOSTILE}") for cell in cells)
    assert not any(cell.startswith("=") for cell in cells)


def test_text_that_is_spelt_like_earlier_markup_stays_text(tmp_path):
    cells = SiteContext(run(crews(tmp_path)).replay, Home()).cells
    markup = cells.show(Tag("won"))
    for shown in (
        lambda text: cells.show(Phrase("Ana", text)),
        lambda text: cells.show(Link(text, "index")),
    ):
        assert markup in shown(markup)
        assert "&lt;span" in shown(str(markup))


@pytest.mark.parametrize("story", ["Moll", "Go, Moll!", "**Moll**", "Moll's", "one—Moll—two"])
def test_a_name_in_a_story_is_linked_beside_any_punctuation(tmp_path, story):
    stories = SiteContext(run(crews(tmp_path)).replay, Home()).stories
    assert ">Moll</a>" in stories.render(story)


def test_stories_link_units_and_load_nothing_from_elsewhere(tmp_path):
    story = "story: |\n  # Dawn\n  Moll met `Moll` and Mollie."
    story += " ![far](https://elsewhere.example/a.png) ![near](images/a.jpg)\n"
    files = built(
        crews(tmp_path / "war", {"log/fight.yaml": FIGHT + story, "images/a.jpg": photo()})
    )
    story = parsed(files["log-fight.html"]).find(".//*[@class='prose story']")
    assert [(a.text, a.get("href")) for a in story.iter("a")] == [("Moll", "unit-ana--moll.html")]
    assert [image.get("src") in files for image in story.iter("img")] == [True]
    assert story[0].tag == "h2"


def test_photos_are_upright_small_and_bare(tmp_path):
    big = photo((4000, 3000), orientation=6)
    config = (
        CREWS + "site_url: https://club.example/war\ntheme: {banner: a.jpg, accent: '#123456'}\n"
    )
    files = built(
        crews(
            tmp_path / "war",
            {
                "log/fight.yaml": FIGHT + "photos: a.jpg",
                "images/a.jpg": big,
                "campaign.yaml": config,
            },
        )
    )
    [name] = [each for each in files if each.startswith("photo-")]
    image = Image.open(io.BytesIO(files[name]))
    assert (image.size, dict(image.getexif())) == ((1200, 1600), {})
    assert (
        f'og:image" content="https://club.example/war/{name}"' in files["log-fight.html"].decode()
    )
    assert name in files["index.html"].decode()
    assert b"--accent-light: #123456" in files["style.css"]


def test_battles_are_pinned_on_a_map_over_the_organisers_picture(tmp_path):
    atlas = (
        "places: {Adit: {at: [0, 0]}, Sump: {at: [3, 0], borders: Adit}}\npictures: {places: a.jpg}"
    )
    files = built(
        crews(
            tmp_path / "war",
            {"map.yaml": atlas, "images/a.jpg": photo(), "log/fight.yaml": FIGHT + "at: sump"},
        )
    )
    assert broken_links(files, pages_of(files)) == []
    assert b"<title>The first shift: Ana took the seam</title>" in files["places.html"]
    assert b"<image" in files["places.html"]
    assert b"log-fight.html" in files["place-sump.html"]


@pytest.mark.parametrize(("ruleset", "grid"), [("sfb", "zones"), ("arcadia", "Morrow")])
def test_a_rulesets_own_map_takes_a_picture_too(tmp_path, ruleset, grid):
    folder = shutil.copytree(DEMOS[ruleset], tmp_path / "war")
    atlas = files_in(folder).get("map.yaml", b"") + f"\npictures: {{{grid}: a.jpg}}".encode()
    files = built(write(folder, {"map.yaml": atlas, "images/a.jpg": photo()}))
    assert re.search(rb'<image [^>]*href="([^"]+)"', files["map.html"])[1].decode() in files


def test_house_rules_voids_corrections_and_old_names_show(tmp_path):
    do = [{"void": "fight"}, {"rename": "Moll", "to": "Queen"}]
    files = built(
        crews(
            tmp_path / "war",
            {
                "campaign.yaml": CREWS + "rules: {crew_size: 9}",
                "log/ana.yaml": ANA + "corrected: Pick is a Digger.",
                "log/a.yaml": {
                    "kind": "amendment",
                    "date": "2026-02-01",
                    "reason": "x",
                    "rules": {"ore_price": 7},
                },
                "log/r.yaml": {"kind": "ruling", "date": "2026-02-02", "reason": "x", "do": do},
                "pages/lore.md": "# The Seam\n\nSee Queen.",
            },
        )
    )
    assert [each.text for each in parsed(files["rules.html"]).iter("mark")] == ["9", "7"]
    assert b"counts as never filed" in files["log-fight.html"]
    assert b"Pick is a Digger" in files["log-ana.html"]
    assert b"<h1>Queen</h1>" in files["unit-ana--moll.html"]
    assert b"unit-ana--moll.html" in files["page-lore.html"]
    assert broken_links(files, pages_of(files)) == []


def test_one_macro_can_be_replaced_and_the_rest_stay(tmp_path):
    own = """{% macro _loud(text) %}{{ text | upper }}{% endmacro %}
{% macro rule_link(title, to) %}<em>{{ _loud(title) }} {{ "<" }}</em>{% endmacro %}"""
    plain = built(crews(tmp_path / "plain" / "war"))["log-fight.html"].decode()
    page = built(crews(tmp_path / "war", {"templates/macros.html": own}))["log-fight.html"].decode()
    assert re.search("<em>[A-Z ]+ &lt;</em>", page)
    assert re.sub("<em>[A-Z ]+ &lt;</em>", "", page) == re.sub('<a class="rule".*?</a>', "", plain)


@pytest.mark.parametrize(
    ("own", "said"),
    [
        ("\n{% macro link(text, to) %}\n{{ titel }}{% endmacro %}", "macros.html:3"),
        ("\n{% macro link(text, to) %}{{ text.__class__.x }}{% endmacro %}", "macros.html:2"),
        ("\n{% macro link(text, to) %}{% if %}", "macros.html:2"),
        ("{% macro link(text) %}{% endmacro %}", "takes not more than 1 argument"),
        ("{% macro gird(columns, rows) %}{% endmacro %}", "grid"),
    ],
)
def test_a_slip_in_a_macro_is_reported_in_its_file(tmp_path, own, said):
    folder = crews(tmp_path / "war", {"templates/macros.html": own, "templates/a.html": ""})
    for command in (["check", folder], ["build", folder, "--out", tmp_path / "site"]):
        output = warledger(*command, status=1).output
        assert "templates/macros.html:" in output
        assert said in output


def test_macros_may_be_kept_under_their_own_file_name_and_call_the_built_in_ones(tmp_path):
    own = "{% macro rule_link(title, to) %}{{ tag('Rule', 'good') }}{% endmacro %}"
    folder = crews(tmp_path / "war", {"templates/macros/cells.html": own})
    assert b'<span class="tag good">Rule</span>' in built(folder)["log-fight.html"]


def test_a_crash_in_a_page_is_reported_alike_by_check_and_build(tmp_path, monkeypatch):
    monkeypatch.setattr("warledger.site.entry_pages._sections", lambda *_: 1 / 0)
    folder = crews(tmp_path / "war", {"templates/footer.html": "Ours"})
    for command in (["check", folder], ["build", folder, "--out", tmp_path / "site"]):
        output = warledger(*command, status=1).output
        assert re.search(r"log-\S+\.html:1:1: error: .*ZeroDivisionError", output)


def test_a_template_that_no_page_uses_is_warned_of(tmp_path):
    own = {"footer.html": '{% include "club.html" %}', "club.html": "Ours", "macro.html": ""}
    folder = crews(tmp_path / "war", {f"templates/{name}": text for name, text in own.items()})
    output = warledger("check", folder).output
    assert re.findall(r"templates/\S+html", output) == ["templates/macro.html"]


def test_a_template_can_be_overridden_and_can_run_no_python(tmp_path):
    own = '{% extends "default/entry.html" %}{% block content %}Ours: {{ result }}{% endblock %}'
    folder = crews(tmp_path / "war", {"templates/entry.html": own})
    assert b"Ours: Ana took the seam" in built(folder)["log-fight.html"]
    for attack in (
        "{{ ''.__class__.__mro__ }}",
        "{{ site.menu[0].__class__.__init__.__globals__ }}",
        '{% include "../x" %}',
        "{% if",
    ):
        write(folder, {"templates/entry.html": attack})
        assert (
            "templates/entry.html:1"
            in warledger("build", folder, "--out", tmp_path / "site", status=1).output
        )
