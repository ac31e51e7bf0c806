"""What the site shows of a void entry."""

import re

import pytest

import turns
from support import DEMOS, FIGHT, RULESETS, crews, ruling, run, site_of, warledger, write
from warledger import pipeline
from warledger.kit.addresses import address
from warledger.load.files import Folder
from warledger.replay.records import state_of
from warledger.site.contents import file_of
from warledger.write.yamltext import dump

VOID = ruling({"void": "fight"}) | {"reason": "It was a *practice* game."}


def text(site, name):
    return " ".join(re.sub(r"<[^>]*>", " ", file_of(site, name)).split())


def test_the_page_the_history_search_and_the_feed_say_why_and_when(tmp_path):
    site = site_of(Folder(crews(tmp_path, {"log/why.yaml": VOID})))
    for name in ("log-fight.html", "history.html", "search-data.js", "feed.xml"):
        shown = file_of(site, name)
        assert all(each in shown for each in ("Void", "practice", "1 Feb 2026", "took the seam"))
    assert "<h1>Void: The first shift</h1>" in file_of(site, "log-fight.html")
    assert 'href="log-why.html"' in file_of(site, "log-fight.html").partition("notice")[2][:300]
    assert "Made void 5 Jan 2026 The first shift" in text(site, "log-why.html")


@pytest.mark.parametrize(
    ("ruleset", "kind"),
    [
        *((each, "battle") for each in RULESETS),
        ("armada", "roster"),
        ("gothic", "roster"),
        ("warband", "orders"),
    ],
)
def test_it_reads_as_it_did_and_trying_it_changes_nothing(ruleset, kind):
    folder = Folder(DEMOS[ruleset]).plus({"state.yaml": None})
    entries = run(folder).replay.source.entries
    entry = [each for each in entries if each.kind == kind][-1]
    folder = folder.plus({each.file: None for each in entries[entries.index(entry) + 1 :]})
    void = folder.plus(
        {"log/why.yaml": dump(ruling({"void": entry.id}, date="2027-01-01")).encode()}
    )
    tried, plain = pipeline.run(void, for_a_site=True).replay, run(void).replay
    assert state_of(tried.campaign) == state_of(plain.campaign)
    assert len(tried.journal.changes) == len(plain.journal.changes)

    def sections(site):
        page = file_of(site, address(entry))
        body = page[page.index("<section") : page.rindex("</section>")]
        return re.sub(r"<[^>]*>|\s", "", body).replace("itwouldhave", "").split("Whatchanged")

    site = site_of(void)
    (top, changes), (real_top, real_changes) = sections(site), sections(site_of(folder))
    assert top == real_top
    # What only fell due on its day, such as the end of a round, is left out.
    assert changes == real_changes[-len(changes) :]
    links = re.findall(r'href="([^"#]+\.html)', file_of(site, address(entry)))
    assert [each for each in links if each not in site] == []


@pytest.mark.parametrize(
    ("filed", "shown"),
    [
        (FIGHT.replace("Pick", "Pik"), ["Moll Kills: 2", "Ana has no unit called Pik"]),
        (FIGHT.replace("winner", "wiener"), ["Moll Kills: 2", "Wiener ana", "The first shift"]),
        (FIGHT + "at: [  # Private\n", ["Moll: {kills: 2}", "The file fight"]),
        (b"\xff\xfe\x00", ["The file fight"]),
        ("", ["This file is empty"]),
    ],
)
def test_one_that_was_illegal_or_unreadable_is_shown_as_it_was_filed(tmp_path, filed, shown):
    folder = crews(tmp_path / "war", {"log/fight.yaml": filed, "log/why.yaml": VOID})
    warledger("build", folder, "--out", tmp_path / "site")
    site = site_of(Folder(folder))
    page = text(site, "log-fight.html")
    assert [
        each for each in [*shown, "practice", "could not have counted"] if each not in page
    ] == []
    assert "Private" not in page
    for name in ("history.html", "search-data.js", "feed.xml"):
        assert "log-fight.html" in file_of(site, name)


def secrets_on(folder):
    site = site_of(Folder(folder))
    assert "counts as never filed" in file_of(site, "log-slip.html")
    names = ("log-slip.html", "log-why.html", "history.html", "search-data.js", "feed.xml")
    return [name for name in names if re.search("Ambuscade|[Tt]o: 3|AGE ", file_of(site, name))]


@pytest.mark.parametrize("how", ["sealed", "plain", "misspelt", "broken"])
def test_void_orders_give_nothing_away(tmp_path, time, how):
    folder = turns.found(tmp_path / "war")
    orders = turns.orders("coalition", 3) | {"title": "Ambuscade"}
    filed = {
        "sealed": turns.sealed(folder, orders),
        "plain": dump(orders),
        "misspelt": dump(orders).replace("do:", "Ambuscade:"),
        "broken": dump(orders).replace("kind: orders", "[Ambuscade"),
    }
    why = ruling({"void": "slip"}, date="2026-11-03")
    assert secrets_on(write(folder, {"log/slip.yaml": filed[how], "log/why.yaml": why})) == []


def test_a_void_advance_opens_no_orders(tmp_path, time):
    folder = turns.found(tmp_path / "war")
    for side in ("coalition", "alliance"):
        filed = write(tmp_path, {"sent.yaml": turns.sealed(folder, turns.orders(side, 3))})
        warledger("accept", filed / "sent.yaml", "--campaign", folder)
    warledger("advance", folder)
    advance = run(folder).replay.source.entries[-1]
    assert advance["revealed"]
    (folder / advance.file).rename(folder / "log/slip.yaml")
    write(folder, {"log/why.yaml": ruling({"void": "slip"}, date="2026-11-03")})
    assert secrets_on(folder) == []
    assert all(
        each[:40] not in text(site_of(Folder(folder)), "log-slip.html")
        for each in advance["revealed"].values()
    )
