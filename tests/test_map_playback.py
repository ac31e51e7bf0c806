"""Following a war on a phone, in real Chromium."""

import pytest

from support import DEMOS, warledger

_SMALLEST_NAME = """() => Math.min(...[...document.querySelectorAll(".place .name")]
  .filter(each => each.checkVisibility())
  .map(each => each.getAttribute("font-size") * each.getScreenCTM().a))"""
_POSITION = "view => [view.scrollWidth, Math.round(view.scrollLeft), Math.round(view.scrollTop)]"
_SETTLED = "() => new Promise(done => requestAnimationFrame(() => requestAnimationFrame(done)))"


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    folder = tmp_path_factory.mktemp("site")
    warledger("build", DEMOS["arcadia"], "--out", folder)
    return folder


@pytest.mark.parametrize("from_a_folder", [False, True])
def test_the_map_its_zoom_and_its_position_stay_as_the_slider_moves(phone, site, from_a_folder):
    phone.goto(f"{site.as_uri() if from_a_folder else phone.serve(site)}/map-turn-3.html")
    phone.get_by_role("radio", name="The system").tap()
    phone.get_by_text("Legend", exact=True).tap()
    view = phone.locator(".view:visible")
    for _ in range(2):
        view.press("+")
    view.evaluate("view => view.scrollTo(170, 90)")
    phone.evaluate(_SETTLED)
    chosen = view.evaluate(_POSITION)
    assert chosen[1:] == [170, 90]
    phone.get_by_role("slider").focus()
    steps = {
        4: lambda: phone.keyboard.press("ArrowRight"),
        5: lambda: phone.keyboard.press("ArrowRight"),
        6: phone.get_by_role("button", name="Step on").tap,
    }
    for turn, step in steps.items():
        step()
        phone.wait_for_url(f"**/map-turn-{turn}.html")
        phone.evaluate(_SETTLED)
        assert view.locator("svg").get_attribute("aria-label") == "Map of The system"
        assert view.evaluate(_POSITION) == pytest.approx(chosen, abs=1)
        assert phone.get_by_text("Fell back", exact=True).is_visible()


def test_a_map_keeps_its_position_behind_another_and_can_be_seen_whole(phone, site):
    phone.goto(f"{phone.serve(site)}/map.html")
    view = phone.locator(".view:visible")
    phone.evaluate(_SETTLED)
    view.evaluate("view => view.scrollTo(60, 40)")
    for name in ("Morrow", "Arcadia"):
        phone.evaluate(_SETTLED)
        phone.get_by_role("radio", name=name).tap()
    phone.evaluate(_SETTLED)
    assert view.evaluate(_POSITION)[1:] == pytest.approx([60, 40], abs=1)
    phone.get_by_role("button", name="All of the map").tap()
    assert view.evaluate("v => v.scrollWidth <= v.clientWidth && v.scrollHeight <= v.clientHeight")
    phone.get_by_role("button", name="All of the map").tap()
    assert phone.evaluate(_SMALLEST_NAME) >= 10.4


@pytest.mark.parametrize("has_scripts", [True, False])
def test_every_map_is_readable_and_has_the_legend_and_the_orders_near(browser, site, has_scripts):
    screen = {"width": 390, "height": 844}
    with browser.new_page(viewport=screen, java_script_enabled=has_scripts) as page:
        page.goto((site / "map-turn-7.html").as_uri())
        for name in ("Arcadia", "Morrow", "The system"):
            page.get_by_role("radio", name=name).check()
            assert page.locator(".view:visible svg").get_attribute("aria-label").endswith(name)
            assert page.evaluate(_SMALLEST_NAME) >= 10
            assert page.evaluate("document.documentElement.scrollWidth") == 390
        tabs, orders = page.locator(".tabs"), page.get_by_role("link", name="Give orders")
        assert orders.bounding_box()["y"] - tabs.bounding_box()["y"] < 700
        assert orders.get_attribute("href") == "report-orders.html"
