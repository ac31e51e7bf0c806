"""What a form says as the player taps: totals, problems, offers, dice and effects."""

import yaml

from forms import Form
from support import write


def test_a_total_counts_earlier_lines_and_a_refused_order_cannot_be_sent(phone, fresh):
    form = Form(phone, fresh("armada", rosters=True), "orders", "Ana")
    assert not form.can_be_sent and "nothing in them" in form.words(".send")
    form.tap("/do/add/buy")
    form.type("/do/0/buy", "Swift Two")
    form.at("/do/0/class/list").select_option(label="Another…")
    form.type("/do/0/class", "cr90 corvette a")
    form.tap("/do/add/fit")
    assert form.verdict == "Not complete yet" and "spent 44 of" in form.totals
    form.pick("/do/1/to", "Swift Two")
    offered = form.at("/do/1/fit/list").inner_text()
    assert "Leia Organa" in offered and "Gunnery Team" not in offered
    form.pick("/do/1/fit", "Enhanced Armament")
    assert "spent 54 of" in form.totals and form.verdict.startswith("Refused")
    assert "This costs 10 Fleet Points" in form.words('[data-step="1"] .problem')
    assert not form.can_be_sent
    form.tap("follows")
    assert form.can_be_sent


def test_a_stated_price_is_counted(phone, fresh):
    form = Form(phone, fresh("gothic"), "roster")
    ship = form.named("/units", 0, "Hammer")
    form.pick(f"{ship}/class", "Lunar Class Cruiser")
    assert "points 180 of" in form.totals
    form.tap(f"{ship}/more/flip")
    form.type(f"{ship}/points", 200)
    assert "points 200 of" in form.totals


def test_dice_are_asked_for_as_they_are_owed_and_only_those_are_filed(phone, fresh):
    form = Form(phone, fresh("warband", rosters=True), "battle")
    form.tap("/winner/ana")
    assert "injury" not in form.words(".roll")
    form.tap("/sides/ben/units/Nib/down")
    assert "cannot be 17" in form.roll("Nib", "injury", 17) and not form.can_be_sent
    assert "Lamed" in form.roll("Nib", "injury", 21)
    assert "Lamed" in form.words(".effects")
    assert yaml.safe_load(form.text)["rolls"] == {"Nib": {"injury": 21}}
    form.tap("/sides/ben/units/Nib/ok")
    assert "rolls" not in yaml.safe_load(form.text)


def test_a_later_die_can_be_entered_before_an_earlier_one(phone, fresh):
    form = Form(phone, fresh("warband", rosters=True), "battle")
    form.tap("/winner/ana", "/sides/ben/units/Waders/more/flip")
    form.type("/sides/ben/units/Waders/models_down", 2)
    form.roll("Waders", "injury", 1, number=1)
    assert form.file()["players"]["ben"]["units"]["Waders"]["count"] <= 3


def test_effects_show_points_and_standings(phone, fresh):
    form = Form(phone, fresh("league"), "battle")
    form.tap("/sides/add/ana", "/sides/add/cal", "/winner/cal")
    effects = form.words(".effects")
    assert "0 → 3" in effects and "Cal leads" in effects


def test_a_swiss_round_is_drawn_in_the_browser(phone, fresh):
    folder = fresh("league")
    config = yaml.safe_load((folder / "campaign.yaml").read_bytes())
    write(folder, {"campaign.yaml": config | {"rules": {"pairings": "swiss"}}})
    form = Form(phone, folder, "battle")
    for _ in range(2):
        form.page.locator('[id^="/winner/"]').first.tap()
        assert form.verdict == "Legal", form.words(".send")
        after = form.file()
        form.tap("next")
        form.settle()
    assert len(after["battles"]) == 2 and "2" in phone.evaluate("page.task.text")


def test_a_mission_that_no_one_flew_is_refused(phone, fresh):
    form = Form(phone, fresh("xwing", rosters=True), "battle")
    form.tap("/result/major-victory", "/sides/add/ana")
    assert "No unit of" in form.words(".card > .problem") and not form.can_be_sent


def test_a_long_list_can_be_searched(phone, fresh):
    form = Form(phone, fresh("xwing", rosters=True), "battle")
    form.tap("/result/major-victory", "/sides/add/ana")
    form.page.locator('.unit [id$="/ok"]').first.tap()
    form.settle()
    phone.get_by_role("searchbox", name="Search Kills").fill("howl")
    phone.get_by_role("button", name="Howlrunner").tap()
    assert "Howlrunner" in form.text


def test_only_enemy_ships_that_fought_are_offered(phone, fresh):
    form = Form(phone, fresh("gothic", rosters=True), "battle", "Ana")
    other = next(each for each in phone.evaluate("page.task.draft.sides") if each != "ana")
    form.tap("/sides/ana/units/Hammer/crippled", "/sides/ana/units/Hammer/more/flip")
    claims = phone.locator('.pick[id^="/sides/ana/units/Hammer/crippled_enemies/"]')
    fielded = claims.count()
    phone.locator(f'[id^="/sides/{other}/units/"][aria-pressed=true]').first.tap()
    assert claims.count() == fielded - 1 > 0


def test_a_force_that_has_its_order_is_not_offered_another(phone, fresh):
    form = Form(phone, fresh("arcadia", rosters=True), "orders", "Ana")
    form.tap("/do/add/move", "/do/0/move/First Army")
    form.pick("/do/0/to", "Northgate")
    form.tap("/do/add/move")
    assert form.at("/do/1/move/Home Guard").count() and not form.at("/do/1/move/First Army").count()


def test_sealed_orders_are_checked_before_they_are_sealed(phone, fresh):
    form = Form(phone, fresh("sfb", rosters=True, sealed=True), "orders", "Ana")
    form.tap("/do/add/deploy", "/do/0/deploy/First")
    form.pick("/do/0/to", "3")
    assert "went to zone III" in form.words(".effects") and "sha256" in form.text
    form.tap("/do/add/deploy", "/do/1/deploy/other")
    assert not form.at("/do/1/deploy/First").count()
    form.type("/do/1/deploy", "First")
    form.pick("/do/1/to", "2")
    assert "sent to zone 3 already" in form.words('[data-step="1"] .problem')
    assert not form.can_be_sent


ARMY_LIST = """\
Faction: Rebel Alliance
Commander: General Dodonna

CR90 Corvette A (44)
• General Dodonna (20)
= 64 Points

Total Points: 64
"""


def test_a_pasted_list_fills_the_roster_and_a_wrong_one_changes_nothing(phone, fresh):
    form = Form(phone, fresh("armada"), "roster", "Ana")
    form.tap("import")
    form.type("import/text", ARMY_LIST)
    form.tap("import/read")
    phone.get_by_text("The list is in the form below").wait_for()
    assert "64 of 200" in form.totals
    file = {"name": "notes.txt", "mimeType": "text/plain", "buffer": b"Buy milk."}
    form.at("import/file").set_input_files(file)
    phone.get_by_text("This is not an army list").wait_for()
    assert form.file()["players"]["ana"]["admirals"] == ["General Dodonna"]


def test_one_squad_of_several_is_chosen_with_a_tap(phone, fresh):
    pilot = '{"name": "rookiepilot", "ship": "xwing"}'
    squads = f'[{{"name": "Red", "pilots": []}}, {{"name": "Blue", "pilots": [{pilot}, {pilot}]}}]'
    form = Form(phone, fresh("xwing"), "roster", "Ana")
    form.tap("import")
    form.type("import/text", squads)
    form.tap("import/read")
    phone.get_by_role("button", name="2. Blue").click()
    phone.get_by_text("The list is in the form below").wait_for()
    assert "X-wing" in form.text


def test_from_a_folder_the_entry_is_written_unchecked(phone, fresh):
    form = Form(phone, fresh("warband", rosters=True), "battle", from_a_folder=True)
    nib = "/sides/ben/units/Nib"
    form.tap("/winner/ana", f"{nib}/down", "dice", f"{nib}/rolls/injury/flip")
    form.type(f"{nib}/rolls/injury", 21)
    assert form.verdict == "Unchecked" and "unchecked" in form.words(".send .notice")
    form.tap("dice")
    assert "rolls" not in form.text
    form.tap("dice")
    assert form.file()["players"]["ben"]["units"]["Nib"]["injuries"] == ["Lamed"]


def test_a_name_that_is_used_twice_is_refused_at_its_card(phone, fresh):
    form = Form(phone, fresh("gothic"), "roster")
    ship = form.named("/units", 0, "Hammer")
    form.pick(f"{ship}/class", "Lunar Class Cruiser")
    assert "Not affordable" not in phone.content()
    form.named("/units", 1, "hammer")
    assert form.verdict == "Refused: 1 problem" and not form.totals and not form.can_be_sent
    assert "used twice" in form.words('[data-step="hammer"] .problem')


def test_a_field_that_is_still_empty_is_marked_without_the_words_of_a_file(phone, fresh):
    form = Form(phone, fresh("armada", rosters=True), "orders", "Ana")
    assert form.verdict == "Not complete yet"
    form.tap("/do/add/buy")
    assert form.verdict == "Not complete yet"
    assert {*form.words(".problem").split("; ")} == {"Still to fill in."}


def test_a_page_from_the_cache_does_not_list_a_published_entry_as_waiting(phone, fresh):
    form = Form(phone, fresh("league"), "battle")
    form.tap("/sides/add/ana", "/sides/add/cal", "/winner/cal")
    form.file()
    old = (form.site / "form-data.js").read_bytes()
    form.build()
    (form.site / "form-data.js").write_bytes(old)
    phone.reload()
    form.page.wait_for_function("formData.published.length")
    assert form.verdict == "Not complete yet" and not form.words(".earlier")


def test_a_sent_draft_is_not_edited_into_the_next_game_by_mistake(phone, fresh):
    form = Form(phone, fresh("league"), "battle")
    form.tap("/sides/add/ana", "/sides/add/cal", "/winner/cal")
    first = yaml.safe_load(form.download().read_bytes())
    phone.reload()
    assert not form.at("/winner/cal").is_visible()
    form.tap("change", "/winner/ana")
    assert "has not been sent" in form.words("#after-sending")
    phone.reload()
    form.tap("begin-next", "/sides/add/ana", "/sides/add/ben", "/winner/ana")
    assert yaml.safe_load(form.text)["draft_id"] != first["draft_id"]


def test_a_double_tap_makes_one_decision_and_a_changed_die_takes_it_back(phone, fresh):
    form = Form(phone, fresh("warband", rosters=True), "battle")
    form.tap("/winner/ana")
    heroes = ["Hask", "Wick"]
    for hero in heroes:
        form.tap(f"/sides/ana/units/{hero}/more/flip")
        form.type(f"/sides/ana/units/{hero}/kills", 3)
        form.roll(hero, "advance", 2, 3)
    box = form.at("decision/0/Fight")
    box.scroll_into_view_if_needed()
    place = box.bounding_box()
    for _ in range(2):
        phone.touchscreen.tap(place["x"] + 5, place["y"] + 5)
        form.settle()
    assert form.text.count("Fight") == 1
    form.roll(heroes[0], "advance", 4, 4)
    form.settle()
    while (owed := phone.locator(".roll.owed").first).count():
        boxes, buttons = (owed.locator(tag).element_handles() for tag in ("input", "button"))
        for each in boxes:
            each.fill("1")
        for each in buttons[:1]:
            each.tap()
        form.settle()
    assert "Fight" not in form.text
