"""Real Chromium, at a phone's width, arranges an evening and reports a friendly."""

from forms import Form
from support import run, warledger
from warledger.views.evenings import evenings


def answers(folder):
    found = evenings(run(folder).replay).values()
    return {str(e.start): {p.name: comes for p, comes in e.answers.items()} for e in found}


def test_two_evenings_are_proposed_and_each_is_answered_at_its_own_address(phone, fresh):
    form = Form(phone, folder := fresh("league"), "index.html")
    phone.get_by_role("link", name="Propose an evening").tap()
    for day, time in (("2099-01-14", "19:00"), ("2099-01-15", "")):
        form.tap("/player/ana", "/with/ben")
        form.type("/when", day)
        form.type("/when/time", time)
        form.settle()
        warledger("accept", form.at("share").get_attribute("data-link"), "--campaign", folder)
        form.tap("share", "next")
    Form(phone, folder, "next.html")
    links = phone.get_by_role("link", name="Evening: Answer")
    first, second = (each.get_attribute("href") for each in links.all())
    form = Form(phone, folder, first, build=False)
    form.tap("/cancel/yes")
    form.file()
    Form(phone, folder, second).file()
    assert answers(folder) == {
        "2099-01-14 19:00:00+00:00": {"ana": True, "ben": False},
        "2099-01-15": {"ana": True, "ben": True},
    }
    assert second == "report-evening.html#ben-ana-2099-01-15"


def test_a_friendly_is_filed_and_changes_nothing(phone, fresh):
    form = Form(phone, folder := fresh("league"), "next.html")
    phone.get_by_role("link", name="Report a friendly").tap()
    form.tap("/sides/add/ana", "/sides/add/cal", "/winner/cal")
    form.type("/sides/cal/score", 12)
    assert form.file()["players"]["cal"]["league_points"] == 0
    [entry] = run(folder).replay.source.entries
    assert (entry["winner"], entry["sides"]["cal"]["score"]) == (["cal"], 12)
