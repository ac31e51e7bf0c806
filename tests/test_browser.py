"""The site in real Chromium."""

import re
import shutil
import subprocess
import sys
import urllib.error
import urllib.request

import pytest

from forms import faults_of
from support import DEMOS, FIGHT, ROOT, RULESETS, crews, run, warledger, write
from warledger.kit.addresses import address
from warledger.site import blocks


@pytest.fixture(scope="module")
def site(tmp_path_factory, hosting):
    """Served under a sub-path, as GitHub Pages does."""
    root = tmp_path_factory.mktemp("host")
    warledger("build", ROOT / "tests/frozen/1", "--out", root / "club")
    with hosting(root) as url:
        yield root / "club", f"{url}/club"


def one_of_each_kind(folder, campaign):
    """The largest page of each kind."""
    kinds = {address(each.entry): each.entry.kind for each in run(campaign).replay.outcomes}
    pages = sorted(folder.glob("*.html"), key=lambda page: page.stat().st_size)

    def kind(name):
        shape = re.sub(r"^(?!report)(\w+)-[^.]*", r"\1-", name)
        return kinds.get(name) or re.sub(r"\.(v-\w+|\d+)", ".more", shape)

    return sorted({kind(page.name): page.name for page in pages}.values())


@pytest.mark.parametrize("ruleset", RULESETS)
def test_every_kind_of_page_is_accessible_and_fits_a_small_phone(phone, site, ruleset):
    folder, url = site
    phone.set_viewport_size({"width": 320, "height": 640})
    requested, faults = [], {}
    phone.on("request", lambda request: requested.append(request.url))
    name = DEMOS[ruleset].name
    for page in ["../index.html", *one_of_each_kind(folder / name, DEMOS[ruleset])]:
        phone.goto(f"{url}/{name}/{page}")
        faults[page] = faults_of(phone)
    assert len(faults) > 15
    assert {page: found for page, found in faults.items() if found} == {}
    assert all(each.startswith(url) for each in requested)


@pytest.mark.parametrize("ruleset", RULESETS)
def test_the_first_screen_says_what_happened_who_leads_and_what_is_next(browser, site, ruleset):
    with browser.new_page(
        viewport={"width": 375, "height": 667}, java_script_enabled=False
    ) as page:
        page.goto((site[0] / DEMOS[ruleset].name / "index.html").as_uri())
        for answer in (
            ".glance .lead",
            ".glance .standing",
            ".glance .tasks > :first-child, .glance .empty",
        ):
            box = page.locator(answer).bounding_box()
            assert box["y"] + box["height"] <= 667


def test_the_slider_plays_the_war_through_and_the_map_zooms(phone, site):
    phone.goto(f"{site[1]}/{DEMOS['arcadia'].name}/map.html")
    phone.get_by_role("slider").fill("2")
    phone.wait_for_url("**/map-turn-2.html")
    assert "turn 2" in phone.inner_text("h1").lower()
    phone.get_by_role("button", name="Play").tap()
    phone.wait_for_url("**/map-turn-3.html")
    phone.get_by_role("button", name="Pause").tap()
    phone.get_by_role("button", name="Zoom in").first.tap()
    assert (
        phone.locator(".zoom .view").first.evaluate("view => view.scrollWidth / view.clientWidth")
        > 1.5
    )


def test_the_slider_reaches_steps_that_its_page_does_not_link_to(phone, site, monkeypatch):
    monkeypatch.setattr(blocks, "_STEPS_EACH_WAY", 2)
    warledger("build", DEMOS["arcadia"], "--out", site[0] / "few-steps")
    phone.goto(f"{site[1]}/few-steps/map.html")
    assert not phone.locator('.steps a[href="map-turn-3.html"]').count()
    phone.get_by_role("slider").fill("3")
    phone.wait_for_url("**/map-turn-3.html")
    assert phone.inner_text(".slider output") == "Turn 3"


def test_a_map_zooms_under_two_fingers(phone, site):
    phone.goto(f"{site[1]}/{DEMOS['arcadia'].name}/map.html")
    view = phone.locator(".zoom .view").first
    view.scroll_into_view_if_needed()
    box, screen = view.bounding_box(), phone.context.new_cdp_session(phone)
    for kind, apart in (("touchStart", 30), ("touchMove", 60), ("touchMove", 90)):
        fingers = [{"x": 187 + side * apart, "y": box["y"] + 100} for side in (-1, 1)]
        screen.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": fingers})
    phone.wait_for_function(
        "view => view.scrollWidth > 2 * view.clientWidth", arg=view.element_handle()
    )


def test_without_javascript_past_turns_are_plain_links(browser, site):
    with browser.new_page(java_script_enabled=False) as page:
        page.goto((site[0] / DEMOS["arcadia"].name / "map.html").as_uri())
        page.get_by_role("link", name="Turn 4", exact=True).click()
        assert page.url.endswith("map-turn-4.html")


def test_serve_reloads_on_a_save_and_shows_problems_meanwhile(phone, tmp_path):
    folder = crews(tmp_path)
    call = [sys.executable, "-m", "warledger", "serve", folder, "--port", "0"]
    with subprocess.Popen(
        call, stdout=subprocess.PIPE, stdin=subprocess.DEVNULL, text=True
    ) as server:
        try:
            url = server.stdout.readline().split()[1]
            assert url.startswith("http://127.0.0.1:")
            phone.goto(f"{url}log-fight.html")
            write(folder, {"log/fight.yaml": FIGHT.replace("Pick", "<Pik>")})
            phone.get_by_text("Ana has no unit called <Pik>").wait_for()
            assert phone.evaluate("fetch('style.css').then((reply) => reply.ok)")
            write(folder, {"log/fight.yaml": FIGHT.replace("first", "night")})
            phone.get_by_role("heading", name="The night shift").wait_for()
            shutil.copy(folder / "campaign.yaml", tmp_path / "secret.txt")
            direct = urllib.request.build_opener(urllib.request.ProxyHandler({}))
            for path, host in (("secret.txt", url[7:-1]), ("index.html", "elsewhere.example:80")):
                with pytest.raises(urllib.error.HTTPError):
                    direct.open(urllib.request.Request(url + path, headers={"Host": host}))
            phone.close()
        finally:
            server.terminate()
