"""The menu and wide tables on a phone, and battle sheets on paper, in real Chromium."""

import io

import pytest
from pypdf import PdfReader

from support import CREWS, ROOT, crews, pages_of, warledger

CAMPAIGNS = sorted(each.parent.name for each in ROOT.glob("campaign-data/*/campaign.yaml"))
TOO_WIDE = """() => [document.documentElement, ...document.querySelectorAll(".scroll")]
    .filter((box) => box.scrollWidth > box.clientWidth + 1)
    .map((box) => box.innerText.slice(0, 60))"""
BOXES = "links => links.map((each) => each.getBoundingClientRect().toJSON())"


def largest_sheet(folder):
    return max(folder.glob("*.sheet.html"), key=lambda each: each.stat().st_size)


@pytest.mark.parametrize("name", CAMPAIGNS)
def test_the_menu_is_one_row_of_large_targets_and_marks_the_page(phone, demos, name):
    phone.set_viewport_size({"width": 320, "height": 640})
    phone.goto((demos / name / "index.html").as_uri())
    assert phone.inner_text(".menu [aria-current]") == "Home"
    row = phone.locator(".menu > a, .menu summary").evaluate_all(BOXES)
    assert len({box["top"] for box in row}) == 1
    phone.get_by_role("link", name="Standings", exact=True).tap()
    assert phone.inner_text(".menu [aria-current]") == "Standings"
    assert phone.locator("main tbody tr").count() > 1
    phone.get_by_text("More", exact=True).tap()
    for box in phone.locator(".menu a, .menu summary").evaluate_all(BOXES):
        assert min(box["width"], box["height"]) >= 44
        assert 0 <= box["left"] < box["right"] <= 320
    phone.locator(".menu").get_by_role("link", name="Rules").tap()
    assert phone.text_content(".menu [aria-current]") == "Rules"


def test_a_wide_screen_shows_the_whole_menu(phone, demos):
    phone.set_viewport_size({"width": 1200, "height": 800})
    phone.goto((demos / "harvest-war/map-turn-3.html").as_uri())
    assert phone.inner_text(".menu [aria-current]") == "Map"
    assert phone.locator(".menu").get_by_role("link", name="Rules").is_visible()


def test_a_clubs_own_menu_gets_every_page(tmp_path):
    own = "<nav>{% for text, to in site.menu %}{{ text }}{{ '!' if to == address }} {% endfor %}"
    page = pages_of(crews(tmp_path, {"templates/menu.html": own}))["standings.html"]
    assert "<nav>Home Standings! History Honours Rules Search " in page


@pytest.mark.parametrize("name", CAMPAIGNS)
def test_no_table_runs_off_a_small_phone(phone, demos, name):
    phone.set_viewport_size({"width": 320, "height": 640})
    pages = [demos / name / f"{each}.html" for each in ("index", "standings", "rules", "results")]
    for page in [*(each for each in pages if each.exists()), largest_sheet(demos / name)]:
        phone.goto(page.as_uri())
        assert phone.evaluate(TOO_WIDE) == []
        phone.evaluate("document.querySelectorAll('details').forEach((each) => each.open = true)")
        phone.wait_for_function(f"!({TOO_WIDE})().length")


def test_a_stacked_table_keeps_its_headings_and_is_a_table_again_when_it_fits(phone, demos):
    phone.goto((demos / "lantern-reach/results.html").as_uri())
    assert "363:40" in phone.locator('.stacked [data-label="Kaptin Grub"]').first.inner_text()
    phone.set_viewport_size({"width": 800, "height": 375})
    phone.locator("thead").wait_for()


def squeezed(text):
    return "".join(text.lower().replace("§", "").split())


def faults_on_paper(page, paper):
    """Chromium writes the foot of a page before its other text."""
    title = squeezed(page.text_content(".masthead .name"))
    tops = page.locator("section > header, section > .note:not(:last-child), thead")
    headings = tuple(filter(None, map(squeezed, tops.all_text_contents())))
    for number, each in enumerate(PdfReader(io.BytesIO(page.pdf(format=paper))).pages, 1):
        foot, _, body = map(squeezed, each.extract_text().partition("\n"))
        if title not in foot or "asof" not in foot:
            yield f"page {number} has no name or date"
        if not body:
            yield f"page {number} is blank"
        if body.endswith(headings):
            yield f"page {number} ends in a heading"


@pytest.mark.parametrize("name", CAMPAIGNS)
def test_a_sheet_prints_well_on_either_paper(phone, demos, name):
    phone.goto(largest_sheet(demos / name).as_uri())
    assert [*faults_on_paper(phone, "A4"), *faults_on_paper(phone, "Letter")] == []


def test_a_sheet_prints_well_wherever_its_page_ends(phone, demos):
    phone.goto((demos / "lantern-squadron/player-odile.sheet.html").as_uri())
    for space in range(0, 600, 40):
        phone.locator(".heading").evaluate(f"top => top.style.paddingTop = '{space}px'")
        assert [*faults_on_paper(phone, "Letter")] == [], space


def test_any_title_is_printed_as_it_is_written(phone, tmp_path):
    title = 'Zoë & "Co" </style> \\1'
    folder = crews(tmp_path / "war", {"campaign.yaml": CREWS.replace("The Deep Seam", title)})
    warledger("build", folder, "--out", tmp_path / "site")
    phone.goto((tmp_path / "site/player-ana.sheet.html").as_uri())
    assert [*faults_on_paper(phone, "A4")] == []
