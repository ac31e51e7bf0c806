"""An organiser's corrections and changes to the set-up, at a terminal and through the recorder."""

import pytest
import yaml

from support import (
    CREWS,
    DEMOS,
    FIGHT,
    NO_DICE,
    crews,
    files_in,
    is_located,
    photo,
    run,
    state,
    warledger,
    write,
)
from warledger.intake import changes
from warledger.intake.accepting import entry_in
from warledger.load.nodes import plain
from warledger.write.rewriting import rewritten
from warledger.write.yamltext import dump

KILLS = ["sides", "ana", "units", "Moll", "kills"]


def correction(*wanted, entry="fight"):
    head = {"kind": "correction", "date": "2026-03-01", "entry": entry, "reason": "Miscounted."}
    return dump(head | {"changes": list(wanted)})


def setup(*campaign, places=()):
    return dump({"kind": "setup", "date": "2026-03-01", "campaign": campaign, "map": places})


def accept(folder, text, *more, status=0):
    """A refused one must change nothing."""
    before = files_in(folder)
    file = write(folder.parent, {"sent.yaml": text}) / "sent.yaml"
    said = warledger("accept", file, "--campaign", folder, *more, status=status).output
    assert (files_in(folder) == before) == bool(status)
    return said


@pytest.fixture
def played(tmp_path):
    folder = crews(tmp_path / "war", {"log/fight.yaml": f"# As Ana wrote it.\n{FIGHT}"})
    warledger("record", folder)
    return folder


def test_a_correction_rewrites_only_what_it_changes_and_counts_once(played):
    text = correction({"key": KILLS, "was": 2, "to": 1})
    assert "Where that leaves things" in accept(played, text)
    mended = FIGHT.replace("kills: 2", "kills: 1") + "corrected: Miscounted.\n"
    assert (played / "log/fight.yaml").read_text() == f"# As Ana wrote it.\n{mended}"
    assert not run(played).problems
    assert "This changes nothing" in accept(played, text, status=1)
    stale = correction({"key": KILLS, "was": 2, "to": 0})
    assert "has changed since this was written: it is now 1" in accept(played, stale, status=1)


def test_a_correction_keeps_the_stamp_and_the_dice_that_were_rolled(tmp_path, time):
    folder = crews(tmp_path / "war", {"log/fight.yaml": None})
    warledger(
        "accept", write(tmp_path, {"fight.yaml": NO_DICE}) / "fight.yaml", "--campaign", folder
    )
    before = yaml.safe_load((folder / "log/fight.yaml").read_text())
    income = before["rolls"]["ana"]["income"]
    for change in (
        {"key": ["rolls", "ana", "income"], "was": income, "to": income % 6 + 1},
        {"key": ["rolls"], "was": before["rolls"]},
    ):
        assert "was made on acceptance" in accept(folder, correction(change), status=1)
    assert "cannot change `accepted`" in accept(folder, correction({"key": ["accepted"]}), status=1)
    accept(folder, correction({"key": ["sides", "ben", "units", "Spoil"], "to": "down"}))
    after = yaml.safe_load((folder / "log/fight.yaml").read_text())
    assert after["accepted"] == before["accepted"]
    assert after["rolls"] == before["rolls"] | {"Spoil": after["rolls"]["Spoil"]}
    assert after["rolled"] == before["rolled"] | {"Spoil": ["injury"]}


def test_a_new_date_leaves_an_entry_in_its_place(played):
    accept(played, correction({"key": ["date"], "was": "2026-01-05", "to": "2025-12-25"}))
    assert [each.id for each in run(played).replay.source.entries] == ["ana", "ben", "fight"]


def test_a_correction_that_makes_a_later_entry_illegal_is_refused(played):
    change = {"key": ["units", "Moll"], "was": {"trade": "Foreman"}}
    assert "1 later entry illegal" in accept(played, correction(change, entry="ana"), status=1)


@pytest.mark.parametrize(
    "change",
    [
        {"key": ["players", "ben"], "was": {"name": "Ben"}},
        {"key": ["rules", "starting_credits"], "to": 999},
    ],
)
def test_a_set_up_cannot_change_the_recorded_past(played, change):
    said = accept(played, setup(change), status=1)
    assert "would change the recorded past" in said
    assert "file an amendment" in said


def test_a_set_up_keeps_comments_and_takes_a_clean_picture(played):
    commented = CREWS.replace("  ben: {name: Ben}", "  # Since 2019.\n  ben: {name: Ben}  # Shy.")
    write(played, {"campaign.yaml": commented})
    text = setup(
        {"key": ["players", "ben", "github"], "to": "ben-gh"},
        {"key": ["players", "cal"], "to": {"name": "Cal: 2", "joined": "2026-03-01"}},
        {"key": ["theme", "banner"], "to": "attached"},
    )
    assert "needs a picture" in accept(played, text, status=1)
    picture = write(played.parent, {"a.jpg": photo(located=True)}) / "a.jpg"
    accept(played, text, "--picture", picture)
    [stored] = played.glob("images/*")
    assert not is_located(stored.read_bytes())
    assert (played / "campaign.yaml").read_text() == commented.replace(
        "Ben}", "Ben, github: ben-gh}"
    ) + f"  cal: {{name: 'Cal: 2', joined: 2026-03-01}}\ntheme:\n  banner: {stored.name}\n"
    game = setup({"key": ["ruleset"], "was": "./rules", "to": "league"})
    assert "cannot change once the log has entries" in accept(played, game, status=1)


@pytest.mark.parametrize("ruleset", DEMOS)
def test_any_entry_can_be_rewritten_into_another_of_its_kind(ruleset):
    replay = run(DEMOS[ruleset]).replay
    latest = {}
    for entry in replay.source.entries:
        other = latest.setdefault(entry.kind, entry)
        old, new = (changes.loose(plain(each.data)) for each in (other, entry))
        text = rewritten((DEMOS[ruleset] / other.file).read_text("utf-8"), old, new)
        assert plain(entry_in(replay, other.file, text.encode()).data) == plain(entry.data)
        latest[entry.kind] = entry


def test_only_an_organiser_s_edit_counts_and_only_once(crew):
    promotion = setup({"key": ["organisers"], "to": ["ana"]})
    theirs = crew.issue("ana-gh", promotion)
    pull = crew.pull_request("olga", {"log/setup.yaml": promotion})
    rename = {"key": ["players", "ben", "name"], "was": "Ben", "to": "Benno"}
    there, back = setup(rename), setup(rename | {"was": "Benno", "to": "Ben"})
    first, double = crew.issue("olga", there), crew.issue("olga", there)
    crew.record()
    assert "Only an organiser may file this setup" in crew.github.reply_to(theirs)
    assert "does not go into the log" in crew.github.reply_to(pull)
    assert [crew.is_accepted(each) for each in (first, double)] == [True, False]
    assert crew.entry("campaign.yaml")["players"]["ben"] == {"name": "Benno", "github": "ben-gh"}
    crew.issue("olga", back)
    again, allowed = crew.issue("olga", there), crew.issue("olga", promotion + "draft_id: b\n")
    crew.edit(first, promotion)
    crew.record()
    assert crew.is_accepted(allowed)
    assert not crew.is_accepted(again)
    assert "This change was made earlier" in crew.github.reply_to(first)
    config = crew.entry("campaign.yaml")
    assert config["players"]["ben"]["name"] == "Ben"
    assert config["organisers"] == [{"github": "olga"}, "ana"]


def test_the_recorder_corrects_an_entry_and_a_new_player_files_in_the_same_run(crew):
    crew.push({"log/fight.yaml": FIGHT})
    mend = correction({"key": KILLS, "was": 2, "to": 1})
    theirs, own = crew.issue("ana-gh", mend), crew.issue("olga", mend)
    crew.issue("olga", setup({"key": ["players", "dee"], "to": {"github": "dee-gh"}}))
    news = crew.issue("dee-gh", "kind: news\ndate: 2026-03-02\ntitle: Hello\n")
    unsure = crew.issue("olga", setup({"key": ["title"], "was": "The Deep Seam", "to": "X"}), "Ok?")
    crew.record()
    assert [crew.is_accepted(each) for each in (theirs, own, news)] == [False, True, True]
    assert "Where that leaves things" in crew.github.reply_to(own)
    assert "Is this meant?" in crew.github.reply_to(unsure)
    assert crew.entry("log/fight.yaml")["corrected"] == "Miscounted."
    assert state(crew.main())


def test_a_map_waits_for_its_picture_from_an_organiser(crew):
    places = [
        {"key": ["layout"], "to": "pins"},
        {"key": ["pictures", "places"], "to": "attached"},
        {"key": ["places", "Dock"], "to": {"at": [10, 20]}},
    ]
    number = crew.issue("olga", setup(places=places))
    crew.github.uploads["/user-attachments/assets/a"] = (200, photo())
    attached = f"![a]({crew.github.url}/user-attachments/assets/a)"
    crew.github.say(number, "ana-gh", attached.replace("/a)", "/other)"))
    crew.record()
    assert "Waiting for its picture" in crew.github.reply_to(number)
    crew.github.say(number, "olga", attached)
    crew.record()
    assert crew.is_accepted(number)
    written = crew.entry("map.yaml")
    assert written["places"] == {"Dock": {"at": [10, 20]}}
    assert (crew.main() / "images" / written["pictures"]["places"]).exists()
