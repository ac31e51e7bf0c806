"""The Atom feed, and when its entries count as updated."""

import re
from xml.etree import ElementTree

import pytest

from support import DEMOS, FIGHT, NEWS, RULESETS, crews, ruling, site_of, warledger, write
from warledger.load.files import Folder
from warledger.site.contents import file_of

ATOM = {"": "http://www.w3.org/2005/Atom"}


def feed_of(folder):
    return ElementTree.fromstring(file_of(site_of(Folder(folder)), "feed.xml"))


def updated(folder):
    """By title, with the feed's own first."""
    feed = feed_of(folder)
    parts = [feed, *feed.findall("entry", ATOM)]
    return {e.findtext("title", "", ATOM): e.findtext("updated", "", ATOM)[:16] for e in parts}


@pytest.mark.parametrize("ruleset", RULESETS)
def test_it_has_what_rfc_4287_requires(ruleset):
    feed = feed_of(DEMOS[ruleset])
    parts = [feed, *feed.findall("entry", ATOM)]
    assert feed.findtext("author/name", "", ATOM)
    assert len({each.findtext("id", "", ATOM) for each in parts}) == len(parts) > 10
    for each in parts:
        for tag in ("id", "title", "updated", "link[@rel='alternate']"):
            assert len(each.findall(tag, ATOM)) == 1
        time = each.findtext("updated", "", ATOM)
        assert re.fullmatch(r"\d{4}-\d\d-\d\dT\d\d:\d\d:\d\d(\.\d+)?(Z|[+-]\d\d:\d\d)", time)


def test_a_control_character_does_not_spoil_it(tmp_path):
    folder = crews(tmp_path, {"log/news.yaml": NEWS + 'story: "A new&#12;page"\n'})
    assert "A quiet week" in updated(folder)


@pytest.mark.parametrize(
    "corrected", [FIGHT.replace("kills: 2", "kills: 1"), FIGHT + "corrected: A better story.\n"]
)
def test_a_correction_counts_from_when_it_was_recorded(tmp_path, time, corrected):
    folder = crews(tmp_path, {"log/news.yaml": NEWS + "corrected: Before it was recorded.\n"})
    warledger("record", folder)
    before = updated(folder)
    assert before["The Deep Seam"] == before["A quiet week"] == "2026-02-01T00:00"
    write(folder, {"log/fight.yaml": corrected})
    for _ in range(2):
        warledger("record", folder)
        time.advance(days=1)
        now = dict.fromkeys(["The Deep Seam", "The first shift"], "2026-11-02T19:00")
        assert updated(folder) == before | now
    assert "Corrected on 2 Nov 2026" in file_of(site_of(Folder(folder)), "log-fight.html")
    warledger("record", write(folder, {"log/fight.yaml": FIGHT + "corrected: Once more.\n"}))
    assert updated(folder)["The first shift"] == "2026-11-04T19:00"


def test_an_old_entry_comes_back_when_it_is_corrected(tmp_path, time):
    news = {f"log/n{n}.yaml": NEWS.replace("quiet", str(n)) for n in range(60)}
    warledger("record", folder := crews(tmp_path, news))
    assert "The first shift" not in updated(folder)
    warledger("record", write(folder, {"log/fight.yaml": FIGHT + "corrected: Mended.\n"}))
    assert [*updated(folder)][1] == "The first shift"


def test_an_organisers_submission_counts(tmp_path, time):
    warledger("record", folder := crews(tmp_path / "war"))
    change = {"key": ["title"], "was": "The first shift", "to": "Night shift"}
    edit = {"kind": "correction", "date": "2026-11-02", "entry": "fight", "reason": "Misnamed."}
    write(tmp_path, {"edit.yaml": edit | {"changes": [change]}})
    warledger("accept", tmp_path / "edit.yaml", "--campaign", folder)
    assert updated(folder)["Night shift"] == "2026-11-02T19:00"


def test_an_edit_that_is_pushed_or_merged_counts(crew, time):
    crew.record()
    time.advance(days=1)
    crew.push({"log/fight.yaml": FIGHT.replace("kills: 2", "kills: 1")})
    crew.record()
    assert updated(crew.main())["The first shift"] == "2026-11-03T19:00"


def test_a_void_counts_and_so_does_its_undoing(tmp_path):
    folder = crews(tmp_path, {"log/a.yaml": ruling({"void": "fight"})})
    assert updated(folder)["Void: The first shift"] == "2026-02-01T00:00"
    write(folder, {"log/b.yaml": ruling({"void": "a"}, date="2026-03-01")})
    assert updated(folder)["The first shift"] == "2026-03-01T00:00"
