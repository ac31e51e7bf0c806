"""Real Chromium, at a phone's width, reports a league game and fights for a place."""

from forms import Form


def test_a_league_game_takes_three_taps(phone, fresh):
    form = Form(phone, fresh("league"), "battle")
    form.tap("/sides/add/ana", "/sides/add/cal", "/winner/cal")
    assert form.file()["players"]["cal"]["league_points"] == 3


def test_a_place_is_challenged_for_on_the_map_and_then_taken(phone, fresh):
    form = Form(phone, folder := fresh("territory"), "orders", "Ana")
    form.tap("/do/add/challenge_for")
    phone.locator('.form-map [data-choice="Crow Wood"]').last.tap()
    form.tap("/do/0/against/ben", "/do/add/build_at", "/do/1/build_at/Highgarth")
    form.tap("/do/1/building/Mine")
    assert "20 of 20" in form.totals
    assert form.file()["territory"]["Crow Wood"]["challenger"] == "ana"
    Form(phone, folder, "orders", "Ben: Answer").file()
    form = Form(phone, folder, "battle", "Crow Wood")
    form.tap("/winner/ben", "/winner/ana")
    assert form.file()["territory"]["Crow Wood"]["holder"] == "ana"
