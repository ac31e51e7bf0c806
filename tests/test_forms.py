"""Real Chromium, at a phone's width, fills in each form, and the engine takes what it makes."""

from datetime import datetime
from urllib.parse import parse_qs, urlsplit

import pytest
import yaml
from PIL import Image

from forms import Form
from support import CREWS, crews, photo, run, state, warledger, write
from warledger.load.photos import is_located
from warledger.write import seals


def test_armada_roster(phone, fresh):
    form = Form(phone, fresh("armada"), "roster")
    assert "units" in form.words(".send .notice")
    form.pick("/admiral", "General Dodonna")
    ship = form.named("/units", 0, "No: #1")
    form.pick(f"{ship}/class", "CR90 Corvette A")
    form.tap(f"{ship}/more/flip")
    form.pick(f"{ship}/upgrades", "Leia Organa (Officer)")
    assert form.totals == "This fleet: points 67 of 200"
    assert form.file()["players"]["ana"]["units"]["No: #1"]["upgrades"] == ["Leia Organa"]


def test_two_units_of_one_name_cannot_be_sent(phone, fresh):
    form = Form(phone, fresh("armada"), "roster")
    for place in (0, 1):
        form.named("/units", place, "Red")
    phone.get_by_text("Used twice: Red").wait_for()
    assert not phone.locator(".send a").count()


def test_a_side_can_be_added_after_every_player_has_left(phone, fresh):
    folder = fresh("armada")
    config = yaml.safe_load((folder / "campaign.yaml").read_bytes())
    for player in config["players"].values():
        player["left"] = "2025-06-01"
    news = "kind: news\ndate: 2025-07-01\ntitle: All gone\nstory: The club has closed.\n"
    write(folder, {"campaign.yaml": yaml.safe_dump(config), "log/news.yaml": news})
    form = Form(phone, folder, "battle")
    form.tap("/sides/add")
    assert "a name under sides" in form.words(".send .notice")


def test_actions_that_have_an_order_are_put_in_it(phone, fresh):
    form = Form(phone, fresh("sfb", rosters=True), "orders", "Ana")
    form.tap(
        "/do/add/deploy",
        "/do/0/deploy/First",
        "/do/0/to/3",
        "/do/add/reinforce",
        "/do/0/reinforce/G1",
    )
    assert [next(iter(each)) for each in yaml.safe_load(form.text)["do"]] == ["reinforce", "deploy"]
    form.file()


def test_a_routine_armada_battle_takes_few_taps_and_no_typing(phone, demo):
    form = Form(phone, demo("armada"), "battle")
    assert phone.locator(".unit").count() >= 12
    form.pick("/objective", "Intel Sweep")
    form.pick("/sides/ilsa/flagship", "Long Table")
    form.pick("/sides/tobin/flagship", "Foreclosure")
    fates = {
        "ilsa": {
            "Kindling": "destroyed",
            "Long Table": "damaged",
            "Ember Three": "damaged",
            "Anvil Two": "destroyed",
        },
        "tobin": {
            "Clerk": "destroyed",
            "Distraint": "damaged",
            "Shroud": "destroyed",
            "Sable Seven": "damaged",
        },
    }
    form.tap(
        *(f"/sides/{who}/units/{unit}/{fate}" for who in fates for unit, fate in fates[who].items())
    )
    assert (
        form.totals
        == "Ilsa Marrow's fleet: points 364 of 500; Tobin Vex's fleet: points 320 of 500"
    )
    assert form.taps + 1 <= 25
    address = urlsplit(
        phone.get_by_role("link", name="Send as a pull request").get_attribute("href")
    )
    assert (address.netloc, address.path) == ("github.com", "/club/war/new/main")
    assert parse_qs(address.query)["value"] == [form.text]
    assert parse_qs(address.query)["filename"][0].startswith("log/")
    issue = urlsplit(phone.get_by_role("link", name="Send as an issue").get_attribute("href"))
    assert parse_qs(issue.query)["body"] == [f"```yaml\n{form.text}```\n"]
    assert form.file()["next_battle"]["number"] == 11


def test_a_battle_follows_on_from_orders_that_the_site_does_not_have_yet(phone, demo):
    form = Form(phone, demo("armada"), "orders", "Ilsa")
    form.tap("/do/add/repair", "/do/0/repair/Patience", "/do/add/buy")
    form.type("/do/1/buy", "Latecomer")
    form.pick("/do/1/class", "CR90 Corvette B")
    form.tap("/do/add/fit", "/do/2/to/Second Wren")
    form.pick("/do/2/fit", "Nav Team")
    assert form.totals == "Ilsa Marrow: Fleet Points spent 71 of 247"
    assert form.file()["players"]["ilsa"]["fleet_points"] == 247 - 71
    form = Form(phone, form.folder, "battle", build=False)
    assert "Orders: ilsa" in form.words(".earlier")
    form.tap(
        "/objective/Intel Sweep", "/sides/ilsa/flagship/Patience", "/sides/tobin/flagship/Clerk"
    )
    assert form.at("/sides/ilsa/units/Patience/ok").get_attribute("aria-pressed") == "true"
    form.tap("/sides/ilsa/units/Latecomer/damaged")
    assert form.file()["players"]["ilsa"]["units"]["Latecomer"]["damaged"]


def test_a_draft_survives_a_reload_and_a_long_one_is_pasted(phone, demo):
    form = Form(phone, demo("armada"), "battle")
    form.tap(
        "/objective/Intel Sweep", "/sides/ilsa/flagship/Patience", "/sides/tobin/flagship/Clerk"
    )
    story = "It began: badly. # Then\n\n  ```worse``` and “worse”.\n" + "On and on. " * 400
    form.type("/story", story)
    phone.reload()
    entry = yaml.safe_load(form.text)
    assert (entry["objective"], entry["story"].strip()) == ("Intel Sweep", story.strip())
    link = phone.get_by_role("link", name="Copy, and paste into a pull request")
    assert len(link.get_attribute("href")) < 4000


def test_gothic_roster(phone, fresh):
    form = Form(phone, fresh("gothic"), "roster")
    form.pick(form.named("/units", 0, "Hammer") + "/class", "Lunar Class Cruiser")
    for place in (1, 2):
        squadron = form.named("/units", place, f"Blades {place}")
        for _ in range(2):
            form.pick(f"{squadron}/escorts", "Sword Frigate")
    assert "320 of 1500" in form.totals
    form.tap("/flagship/Hammer")
    form.roll("Hammer", "leadership", 6)
    ana = form.file()["players"]["ana"]
    assert (ana["flagship"], ana["units"]["Hammer"]["leadership"]) == ("Hammer", 9)


def test_gothic_battle_and_orders(phone, fresh):
    folder = fresh("gothic", rosters=True)
    form = Form(phone, folder, "battle", "Ana")
    sides = phone.evaluate("page.task.draft.sides")
    offered = phone.locator('button.pick[id^="/held_field/"]').all()
    assert [each.get_attribute("id").rpartition("/")[2] for each in offered] == sorted(sides)
    for name, points in zip(sides, (900, 100), strict=True):
        form.type(f"/sides/{name}/vp", points)
    form.tap("/sides/ana/units/Anvil/hulk")
    form.roll("Anvil", "damage", 2)
    form.roll("Hammer", "experience", 6, 6)
    form.pick("/sides/ana/units/Blades/lost", "Sword Frigate")
    ana = form.file()["players"]["ana"]
    assert (ana["units"]["Anvil"]["status"], ana["units"]["Hammer"]["leadership"]) == (
        "beyond-repair",
        9,
    )
    form = Form(phone, folder, "orders", "Ana")
    form.tap("/do/add/buy", "/do/0/buy/branch/1")
    form.pick("/do/0/buy", "Cobra Destroyer")
    form.tap("/do/0/into/Adders")
    assert len(form.file()["players"]["ana"]["units"]["Adders"]["escorts"]) == 5


def test_xwing_roster_battle_and_orders(phone, fresh):
    form = Form(phone, folder := fresh("xwing"), "roster")
    for place, (name, ship) in enumerate({"Kira": "X-wing", "Doss": "Y-wing"}.items()):
        if not form.at(f"/units/{place}/name").count():
            form.tap("/units/add")
        form.type(f"/units/{place}/name", name)
        form.pick(f"/units/{place}/ship", ship)
    form.file()
    form = Form(phone, folder, "battle")
    form.tap("/result/major-victory", "/sides/add/ana", "/sides/ana/units/Kira/ok")
    form.type("/sides/ana/units/Kira/hull", -1)
    form.pick("/sides/ana/units/Kira/kills", "Academy Pilot")
    form.roll("Kira", "limp", "hit")
    form.roll("Kira", "injury", "Stunned Pilot")
    assert form.file()["players"]["ana"]["units"]["Kira"]["injuries"] == ["Stunned Pilot"]
    form = Form(phone, folder, "battle")
    form.tap("/sides/add/ana", "/sides/ana/units/Kira/ok")
    lately = form.at("/sides/ana/units/Kira/kills/list").locator("optgroup").first
    assert lately.get_attribute("label") == "Shot down lately"
    assert lately.text_content() == "Academy Pilot · TIE Fighter, 1 XP"
    form = Form(phone, folder, "orders", "Ana")
    form.tap("/do/add/train", "/do/0/train/Kira", "/do/add/fit", "/do/1/to/Kira")
    form.pick("/do/1/fit", "R2 Astromech")
    assert form.totals == "Kira: XP spent 5 of 7"
    assert form.file()["players"]["ana"]["units"]["Kira"]["xp"] == 2


def test_sfb_roster(phone, fresh):
    form = Form(phone, fresh("sfb"), "roster")
    assert "name of Base; race of Base" in form.words(".send .notice")
    form.type("/base/name", "Gorn BATS")
    form.pick("/base/race", "Gorn")
    form.type("/base/fighters", 6)
    kind = form.named("/types", 0, "Pterodactyl")
    for role in ("leader", "scout", "standard"):
        form.type(f"{kind}/{role}", role[:2])
    form.type(form.named("/flotillas", 0, "First") + "/pfs", "le, sc, 4x st")
    assert form.file()["sides"]["coalition"]["flotillas"]["First"]["pfs"] == {
        "le": 1,
        "sc": 1,
        "st": 4,
    }


def test_sfb_battle(phone, demo):
    form = Form(phone, demo("sfb"), "battle")
    war = run(form.folder).replay.campaign
    zone = war.pending[0]
    side, force = next((side, force) for side, force in zone.forces.items() if force.sorties)
    flotilla = force.sorties[0].flotilla
    for each in war.sides:
        form.type(f"/sides/{each.name}/vp", 10 if each is side else 90)
    form.pick(f"/sides/{side.name}/lost/add", flotilla.name)
    form.pick(f"/sides/{side.name}/lost/{flotilla.name}", next(iter(flotilla.pfs)))
    after = form.file()
    assert after["zones"][str(war.turn)][str(zone.number)]["winners"] == [side.enemy.name]


@pytest.mark.parametrize("key", [True, False], ids=["with a key", "commit and reveal"])
def test_python_opens_orders_sealed_in_the_browser(phone, fresh, key):
    folder = fresh("sfb", rosters=True, sealed=True)
    if key:
        warledger("keygen", folder)
    for who, flotilla in (("Ana", "First"), ("Ben", "Claws")):
        form = Form(phone, folder, "orders", who)
        form.tap("/do/add/deploy", f"/do/0/deploy/{flotilla}")
        phone.locator('.form-map [data-choice="3"]:visible').first.tap()
        form.type("/story", "Crème brûlée\n\nat dawn")
        assert flotilla not in form.text
        form.file()
    replay = run(folder).replay
    if key:
        secret = seals.key_for(replay.campaign.config["public_key"])
        assert "Crème brûlée" in seals.opened(replay, replay.source.entries[-1], secret)
    else:
        kept = phone.evaluate("({...localStorage})")
        phone.evaluate("localStorage.clear()")
        Form(phone, folder, "orders", "Ana: Reveal").page.tap("#show")
        phone.get_by_text("not sealed in this browser").wait_for()
        assert not phone.get_by_role("link", name="Download").count()
        phone.evaluate("kept => { Object.assign(localStorage, kept) }", kept)
        for who in ("Ana", "Ben"):
            form = Form(phone, folder, "orders", f"{who}: Reveal")
            form.tap("show")
            form.file()
    assert "Battle for zone III" in warledger("advance", folder).stdout


def test_arcadia_roster(phone, fresh):
    form = Form(phone, fresh("arcadia"), "roster")
    force = form.named("/forces", 0, "First Army")
    form.type(f"{force}/points", 1500)
    phone.locator('.form-map [data-choice="Ash Plain"]').tap()
    fleet = form.named("/fleets", 0, "Home Fleet")
    form.pick(f"{fleet}/at", "Dawn Gate")
    form.pick(form.named(f"{fleet}/ships", 0, "Hammer") + "/class", "Mars Class Battlecruiser")
    assert "270 of 1250" in form.totals
    assert form.file()["regions"]["Ash Plain"]["holder"] == "ana"


def test_arcadia_orders_by_tapping_the_map(phone, fresh):
    form = Form(phone, folder := fresh("arcadia", rosters=True), "orders", "Ana")
    form.tap("/do/add/move", "/do/0/move/First Army")
    phone.locator('.form-map [data-choice="Northgate"] .touch').last.tap()
    form.tap("/do/add/reinforce", "/do/1/reinforce/Home Guard")
    form.type("/do/1/resources", 10)
    assert "10 of 60" in form.totals
    form.file()
    warledger("advance", folder, "--anyway")
    assert state(folder)["players"]["ana"]["resources"] == 50


def test_arcadia_battle(phone, demo):
    folder = demo("arcadia")
    war = run(folder).replay.campaign
    place = next(each for each in war.listings if each.noun == "region")
    form = Form(phone, folder, "battle", place.name)
    player, side = next(iter(phone.evaluate("page.task.draft.sides").items()))
    form.type(f"/sides/{player}/units/{next(iter(side['units']))}/lost", 50)
    form.pick("/winner", player)
    assert place.name not in form.file()["pending"]


def test_a_clubs_own_game_gets_all_three_forms(phone, tmp_path):
    folder = crews(tmp_path / "war", {"campaign.yaml": CREWS + "  cal: {}\n"})
    form = Form(phone, folder, "roster")
    form.pick(form.named("/units", 0, "Ox") + "/trade", "Blaster")
    assert form.totals == "cal: Credits spent 30 of 100"
    form.file()
    form = Form(phone, folder, "battle")
    form.tap(
        "/sides/add/ana", "/sides/add/ben", "/sides/ana/units/Moll/ok", "/sides/ben/units/Spoil/ok"
    )
    assert len(form.file()["battles"]) == 2
    form = Form(phone, folder, "orders", "Ana")
    form.tap("/do/add/train", "/do/0/train/Moll")
    assert form.file()["players"]["ana"]["units"]["Moll"]["skill"] == 1


def test_a_draft_counts_once_through_reloads_and_edits(phone, tmp_path, time):
    folder = crews(tmp_path / "war", {"campaign.yaml": CREWS + "repository: club/war\n"})
    form, hours = Form(phone, folder, "orders", "Ana"), iter(range(1, 9))

    def accept(status):
        phone.clock.set_fixed_time(datetime(2026, 11, 1, next(hours)))
        form.type("/do/0/hire", f"Ox {next(hours)}")
        file = write(tmp_path, {"x.yaml": form.text}) / "x.yaml"
        return warledger("accept", file, "--campaign", folder, status=status).output

    def fill():
        form.tap("/do/add/hire")
        form.pick("/do/0/trade", "Digger")

    fill()
    accept(0)
    assert phone.locator(".send a").first.inner_text() == "Send as an issue"
    phone.reload()
    assert "already in the log" in accept(1)
    form.tap("clear")
    fill()
    accept(0)


def test_a_turn_is_passed_only_on_purpose(phone, fresh):
    form = Form(phone, fresh("arcadia", rosters=True), "orders", "Ana")
    assert "nothing in them" in form.words(".send .notice")
    form.tap("hold")
    assert yaml.safe_load(form.text)["do"] == []


def test_the_form_makes_an_upright_copy_of_a_photo_with_no_location(phone, fresh):
    Form(phone, fresh("armada"), "roster")
    original = photo((3000, 1500), located=True, orientation=6)
    phone.set_input_files(
        "#photos", {"name": "a.jpg", "mimeType": "image/jpeg", "buffer": original}
    )
    with phone.expect_download() as download:
        phone.get_by_role("link", name="Save a-clean.jpg").tap()
    assert Image.open(download.value.path()).size == (1200, 2400)
    assert is_located(original) and not is_located(download.value.path().read_bytes())


def test_a_sealed_surrender_is_sent_only_on_purpose(phone, fresh):
    form = Form(phone, fresh("sfb", rosters=True, sealed=True), "orders", "Ana")
    form.tap("/do/add/surrender")
    phone.locator(".send .notice", has_text="cannot be taken back").wait_for()
    assert not phone.get_by_role("link", name="Download", exact=True).count()
    form.tap("meant")
    phone.get_by_role("link", name="Download", exact=True).wait_for()
    assert "sha256" in form.text
