"""Search in real Chromium, and the pages of the cards that it leads to."""

import re

import pytest

from support import NEWS, crews, pages_of, ruling, warledger, write

FIRST_RESULTS = {
    "outer-rim": {
        "luke skywalker": "Luke Skywalker",
        "YAVARIS": "Yavaris",
        "dodonna": "General Dodonna",
        "most wanted": "Most Wanted",
        "standings": "Standings",
        "second wrén": "Second Wren",
    },
    "lantern-reach": {
        "Dauntless": "Dauntless Class Light Cruiser (Imperial Navy)",
        "koro": "Kor’O Tovash",
    },
    "lantern-squadron": {
        "r2d2": "R2-D2 (Astromech)",
        "x wing": "X-wing",
        "rookie": "Rookie Pilot",
        "lights out": "Lights Out",
        "kill board": "Kills",
    },
    "harvest-war": {"forge primus": "Forge Primus", "fighting crews": "Fighting Crews"},
    "the-tessaly-gap": {"needle-l": "Needle-L", "leaderboard": "Standings"},
    "saltgate": {"wheel lock": "Wheel-lock"},
    "wrong-bridge": {"grenadiers": "Grenadiers"},
    "the-salt-road": {"sallow": "Sallow Quay"},
    "the-tin-kettle": {"fixtures": "Fixtures"},
}


@pytest.mark.parametrize("name", FIRST_RESULTS)
def test_the_first_result_is_what_was_meant_and_every_result_is_there(phone, demos, name):
    phone.goto((demos / name / "search.html").as_uri())
    for typed, title in FIRST_RESULTS[name].items():
        phone.fill("#words", typed)
        assert phone.locator("#found li > :first-child").first.inner_text() == title
    addresses = phone.evaluate("searchIndex.rows.map((row) => row[1].split('#')[0])")
    assert [each for each in addresses if each and not (demos / name / each).exists()] == []


def test_back_and_reload_keep_the_query(phone, demos):
    phone.goto(f"{phone.serve(demos)}/outer-rim/search.html")
    phone.fill("#words", "Dodonna")
    phone.reload()
    phone.click("#found a")
    assert "who has it" in phone.inner_text("main").lower()
    phone.go_back()
    assert phone.url.endswith("search.html?q=Dodonna")
    assert phone.input_value("#words") == "Dodonna"
    assert "held by" in phone.inner_text("#found")


def test_any_letters_and_more_results_than_fit(phone, tmp_path):
    news = {f"log/n{n}.yaml": NEWS.replace("quiet", f"Søren Straße {n}") for n in range(70)}
    warledger("build", crews(tmp_path / "war", news), "--out", tmp_path / "site")
    phone.goto((tmp_path / "site/search.html").as_uri() + "?q=soren+strasse")
    assert (phone.inner_text("#count"), phone.locator("#found li").count()) == ("70 found", 60)
    phone.get_by_role("button", name="Show more").click()
    phone.reload()
    assert phone.locator("#found li").count() == 70


def test_a_card_says_who_has_it_and_who_had_it(fresh):
    roster = {"kind": "roster", "date": "2026-01-01", "player": "ana", "admiral": "Dodonna"}
    ship = {"class": "CR90 Corvette A", "upgrades": ["Engine Techs"]}
    files = {
        "log/ana.yaml": roster | {"units": dict.fromkeys(["Swift", "Lark", "Tern"], ship)},
        "log/r.yaml": ruling(
            {"set": "Lark", "upgrades": []}, {"set": "Tern", "status": "destroyed"}
        ),
    }
    page = pages_of(write(fresh("armada"), files))["cards.of-engine-techs.html"]
    has, had = page.split("Who had it")
    assert re.findall(r"unit-ana--(\w+)", has) == ["swift"]
    assert re.findall(r"unit-ana--(\w+)", had) == ["lark", "tern"]
    assert had.count("log-r.html") == 2
