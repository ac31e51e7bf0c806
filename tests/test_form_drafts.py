"""Nothing typed into a form is lost: reloads, rebuilds, tabs, no signal, links and secrets."""

import zlib
from base64 import urlsafe_b64encode

import pytest
import yaml

from forms import Form
from support import DEMOS, RULESETS, crews, files_in, hiring, ruling, state, warledger, write


def start_a_battle(form):
    form.tap("/objective/Intel Sweep", "/sides/ilsa/flagship/Long Table")
    form.tap("/sides/tobin/flagship/Clerk", "/sides/ilsa/units/Kindling/destroyed")


def test_opening_a_form_saves_nothing(phone, demo):
    Form(phone, demo("armada"), "battle", from_a_folder=True).settle()
    assert phone.evaluate("localStorage.length") == 0


def test_a_draft_keeps_what_was_chosen_and_follows_the_campaign_in_the_rest(phone, demo):
    form = Form(phone, folder := demo("armada"), "battle", from_a_folder=True)
    start_a_battle(form)
    assert yaml.safe_load(form.text)["sides"]["ilsa"]["units"]["Patience"] == "damaged"
    repair = "kind: orders\ndate: 2026-10-01\nplayer: ilsa\ndo: [{repair: Patience}]\n"
    write(folder, {"log/repair.yaml": repair})
    form = Form(phone, folder, "battle", from_a_folder=True)
    units = yaml.safe_load(form.text)["sides"]["ilsa"]["units"]
    assert (units["Patience"], units["Kindling"]) == ("ok", "destroyed")


def test_a_draft_outlasts_a_change_of_purse_and_its_download(phone, demo):
    form = Form(phone, folder := demo("armada"), "orders", "Ilsa", from_a_folder=True)
    form.tap("/do/add/repair", "/do/0/repair/Patience")
    address, file = phone.url.partition("#")[2], form.download()
    write(
        folder, {"log/gift.yaml": ruling({"set": "ilsa", "fleet_points": 300}, date="2026-10-01")}
    )
    form = Form(phone, folder, f"report-orders.html#{address}", from_a_folder=True)
    phone.reload()
    assert "300" in form.at("task").inner_text() and "repair: [Patience]" in form.text
    warledger("accept", file, "--campaign", folder)
    form.build()
    phone.reload()
    assert not form.can_be_sent and phone.evaluate("localStorage.length") == 0


def test_an_address_keeps_its_task_or_says_that_it_is_done(phone, fresh):
    folder = fresh("armada")
    form = Form(phone, folder, "report-roster.html#ben", from_a_folder=True)
    assert "report-roster.html#ben" in (form.site / "index.html").read_text("utf-8")
    roster = next(each for each in folder.glob("examples/*") if "ana" in each.name)
    write(folder, {"log/ana.yaml": roster.read_bytes()})
    form.build()
    phone.reload()
    assert phone.evaluate("page.task.draft.player") == "ben"
    phone.goto(phone.url.replace("#ben", "#ana"))
    assert "is done" in form.words(".notice") and not form.at("/units/add").count()


def test_two_tabs_keep_each_others_edits(phone, demo):
    first = Form(phone, demo("armada"), "battle")
    other = phone.context.new_page()
    other.serve = phone.serve
    second = Form(other, first.folder, "battle", build=False)
    start_a_battle(first)
    other.locator('[id="/objective/Intel Sweep"][aria-pressed=true]').wait_for()
    second.type("/title", "Both tabs")
    phone.reload()
    assert "Both tabs" in first.text and "Kindling: destroyed" in first.text


def test_a_removal_can_be_undone(phone, demo):
    form = Form(phone, demo("armada"), "battle", from_a_folder=True)
    start_a_battle(form)
    before = form.text
    for removal in ("/sides/ilsa/remove", "clear"):
        form.tap(removal)
        assert (
            not form.at("/sides/ilsa/units/Kindling/destroyed")
            .and_(phone.locator("[aria-pressed=true]"))
            .count()
        )
        form.tap("undo")
        assert form.text == before


def test_every_secret_is_kept_and_sent_orders_are_not_shown_again(phone, fresh):
    folder = fresh("sfb", rosters=True, sealed=True)
    form = Form(phone, folder, "orders", "Ana", from_a_folder=True)
    form.tap("/do/add/deploy", "/do/0/deploy/First")
    form.pick("/do/0/to", "3")
    phone.reload()
    form.file()
    phone.reload()
    assert "First" not in form.words("#form")
    form.tap("show")
    form.pick("/do/0/to", "2")
    form.download("Download the reveal")
    form.download()
    form = Form(phone, folder, "orders", "Ben", from_a_folder=True)
    form.tap("hold")
    form.file()
    for who in ("Ana", "Ben"):
        form = Form(phone, folder, "index.html", from_a_folder=True)
        form = Form(phone, folder, "orders", f"{who}: Reveal", from_a_folder=True, build=False)
        form.tap("show")
        form.file()
    warledger("advance", folder)
    assert "First went to zone III" in warledger("explain", folder, "First").stdout


def test_copy_says_so_where_there_is_no_clipboard(phone, demo):
    phone.add_init_script("delete Navigator.prototype.clipboard")
    form = Form(phone, demo("armada"), "battle", from_a_folder=True)
    start_a_battle(form)
    form.settle()
    phone.get_by_role("button", name="Copy", exact=True).tap()
    assert form.at("to-copy").input_value() == form.text


def test_a_shared_link_shows_the_verdict_and_counts_once(phone, browser, demo):
    form = Form(phone, folder := demo("armada"), "battle")
    start_a_battle(form)
    form.type("/story", "<img src=x onerror=alert(1)> Crème")
    link, file = form.at("share").get_attribute("data-link"), form.download()
    with browser.new_context(viewport={"width": 375, "height": 667}) as context:
        organiser = context.new_page()
        organiser.goto(link)
        organiser.locator(".effects", has_text="Kindling").wait_for(timeout=60_000)
        assert organiser.inner_text("#verdict") == "Legal" and not organiser.locator("img").count()
        assert organiser.text_content("#file") == form.text
        issue = organiser.get_by_role("link", name="Send as an issue").get_attribute("href")
        assert issue.startswith("https://github.com/club/war/issues/new?")
        warledger("accept", f"<{link}>", "--campaign", folder)
        assert "accepted already" in warledger("accept", link, "--campaign", folder).output
        assert (
            "already in the log" in warledger("accept", file, "--campaign", folder, status=1).output
        )
        assert state(folder)["next_battle"]["number"] == 11
        organiser.goto(link[:-9])
        organiser.get_by_text("may have been cut short").wait_for()


def link_to(text):
    return f"https://club.example/shared.html#{urlsafe_b64encode(zlib.compress(text.encode())).decode().rstrip('=')}"


@pytest.mark.parametrize(
    ("link", "says"),
    [
        (link_to(hiring("Ox"))[:-3], "cut short"),
        ("https://club.example/shared.html", "holds no entry"),
        (link_to("kind: ruling\ndate: 2026-02-01\nreason: Mine.\n"), "only a battle"),
        (link_to(" " * 50_000_000), "limit of 2 MB"),
        (link_to(hiring("Ox", trade="Wizard")), "Wizard"),
    ],
    ids=["cut", "bare", "ruling", "huge", "illegal"],
)
def test_a_bad_link_is_refused_and_changes_nothing(tmp_path, link, says):
    before = files_in(folder := crews(tmp_path))
    assert says in warledger("accept", link, "--campaign", folder, status=1).output
    assert files_in(folder) == before


def fill_in(form, ruleset):
    """The least that makes a legal entry, in a new campaign with its example rosters."""
    if ruleset in ("sfb", "arcadia"):
        form.tap("hold")
    elif ruleset == "armada":
        form.at("/objective/list").select_option(index=1)
        for side in form.page.evaluate("Object.keys(page.task.draft.sides)"):
            form.page.locator(f'.pick[id^="/sides/{side}/flagship/"]').first.tap()
    elif ruleset == "xwing":
        form.tap("/result/major-victory", "/sides/add/ana", "/sides/ana/units/all")
    elif ruleset == "gothic":
        for side in form.page.evaluate("Object.keys(page.task.draft.sides)"):
            form.page.locator(f'[id^="/sides/{side}/units/"][id$="/ok"]').first.tap()
            form.type(f"/sides/{side}/vp", 100)
    elif ruleset == "territory":
        form.tap("/do/add/build_at", "/do/0/build_at/Highgarth", "/do/0/building/Mine")
    else:
        for side in ("ana", "ben"):
            if form.at(f"/sides/add/{side}").count():
                form.tap(f"/sides/add/{side}")
            if form.at(f"/sides/{side}/units/all").count():
                form.tap(f"/sides/{side}/units/all")
        form.tap("/winner/ana")


@pytest.mark.parametrize("ruleset", RULESETS)
def test_after_one_visit_the_forms_work_with_no_signal(phone, fresh, ruleset):
    folder = fresh(ruleset, rosters=ruleset not in ("league", "territory"), sealed=ruleset == "sfb")
    Form(phone, folder, "shared.html")
    phone.locator("html[data-offline=ready]").wait_for(timeout=60_000)
    phone.stop_serving()
    phone.context.set_offline(True)
    kind = "orders" if ruleset in ("sfb", "arcadia", "territory") else "battle"
    form = Form(phone, folder, kind, build=False)
    fill_in(form, ruleset)
    phone.reload()
    assert form.verdict.startswith("Legal") and "no signal" in form.words(".send")
    entries = len([*folder.glob("log/*.yaml")])
    form.file()
    assert len([*folder.glob("log/*.yaml")]) == entries + 1


def test_only_forms_fetch_the_runtime_and_a_site_has_one_copy(phone, tmp_path):
    warledger("build", DEMOS["armada"].parent, "--out", site := tmp_path / "site")
    (runtime,) = site.rglob("runtime.*")
    # Only the forms of a Swiss league fetch networkx.
    usual = (each for each in runtime.iterdir() if each.name != "networkx.zip")
    assert sum(len(zlib.compress(each.read_bytes())) for each in usual) < 8.2e6
    fetched = []
    phone.context.on("request", lambda request: fetched.append(request.url))
    for page in ("index", "rules", "player-ilsa"):
        phone.goto(f"{phone.serve(site)}/outer-rim/{page}.html")
    assert not any("runtime" in url for url in fetched)
    phone.goto(f"{phone.serve(site)}/outer-rim/report-battle.html")
    phone.locator("#form[aria-busy=false]").wait_for(timeout=60_000)
    assert any(f"/{runtime.name}/" in url for url in fetched)
    assert all(url.startswith(phone.serve(site)) for url in fetched)
    assert not any("organiser" in url or "networkx" in url for url in fetched)
