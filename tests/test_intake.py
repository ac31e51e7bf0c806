"""What is refused on the way in, by every route, and what the commands at a terminal do."""

import shutil
import subprocess
import sys

import pytest
import yaml

from club import LOGINS
from support import (
    DEMOS,
    FIGHT,
    NEWS,
    NO_DICE,
    RULESETS,
    crews,
    files_in,
    hiring,
    ruling,
    run,
    state,
    warledger,
    write,
)
from warledger.write.yamltext import dump, remove

PRIZE = dump(ruling({"adjust": "ana", "credits": 5}))
AMENDMENT = "kind: amendment\ndate: 2026-01-02\nreason: Ore is dear.\nrules: {ore_price: 6}\n"
TWO_HIRES = hiring("Ox").replace("}]", "}, {hire: Ram, trade: Digger}]")
VOID = dump(ruling({"void": "prize"}))


def by_accept(club, text):
    file = write(club.folder, {"inbox/new.yaml": text}) / "inbox/new.yaml"
    said = warledger("accept", file, "--campaign", club.main(), status=None)
    return said.output, said.exit_code == 0


def by_record(club, text):
    said = warledger("record", write(club.main(), {"log/new.yaml": text}), status=None)
    return said.output, said.exit_code == 0


def by_a_push(club, text):
    club.push({"log/new.yaml": text})
    club.record(status=None)
    return str(club.notices()), "new" in club.entry("state.yaml")["history"]["entries"]


def by_an_issue(club, text):
    number = club.issue("olga", text)
    club.record()
    return club.github.reply_to(number), club.is_accepted(number)


def by_a_pull_request(club, text):
    number = club.pull_request("olga", {"log/new.yaml": text})
    club.record()
    return club.github.reply_to(number), club.is_accepted(number)


ROUTES = [by_accept, by_record, by_a_push, by_an_issue, by_a_pull_request]


def start(club, files):
    club.builds_the_site = False
    return club.found({"log/fight.yaml": FIGHT, "log/prize.yaml": PRIZE} | files)


@pytest.mark.parametrize("route", ROUTES)
@pytest.mark.parametrize(
    ("files", "text", "words"),
    [
        ({}, NEWS.replace("02-01", "12-19"), "dated in the future"),
        ({}, AMENDMENT.replace("2026", "2027"), "dated in the future"),
        ({}, PRIZE.replace("So agreed", "Typed again").replace("ana", "ANA"), "already in the log"),
        ({}, "kind: orders\ndate: 2026-03-01\nplayer: ana\n", "nothing in them"),
        ({"log/void.yaml": VOID}, VOID.replace("02-01", "02-02"), "void already"),
        ({"log/void.yaml": VOID}, PRIZE, "which void made void"),
        (
            {"campaign.yaml": LOGINS.replace("name: Ana", "left: 2026-02-02, name: Ana")},
            hiring("Ox").replace("01-05", "02-01"),
            "Ana left the campaign",
        ),
        (
            {},
            "kind: orders\ndate: 2026-01-03\nplayer: ben\ndo: [{train: Fuse}]\n",
            "Fuse is gone: dead in fight",
        ),
    ],
)
def test_every_route_refuses_the_same(club, route, files, text, words):
    said, is_in = route(start(club, files), text)
    assert words in said
    assert not is_in


@pytest.mark.parametrize("route", ROUTES)
def test_every_route_gives_its_own_stamp(club, route, time):
    copy = AMENDMENT + "accepted: 2026-01-02T12:00:00+00:00\nsubmission: '#77'\n"
    assert route(start(club, {}), copy)[1]
    last = run(club.main()).replay.source.entries[-1]
    assert (last.kind, last.when.date()) == ("amendment", time.now.date())
    assert last["submission"] != "#77"
    assert club.state()["players"]["ana"]["credits"] == 80


@pytest.mark.parametrize("route", ROUTES)
def test_by_every_route_a_draft_id_says_that_it_is_meant_twice(club, route):
    assert route(start(club, {}), PRIZE + "draft_id: again-4\n")[1]
    assert club.state()["players"]["ana"]["credits"] == 85


def test_a_refusal_says_how_to_mean_it_twice_and_that_works(crew):
    by_accept(crew, PRIZE)
    line = by_accept(crew, PRIZE + "# Again\n")[0].split("`")[1]
    assert by_accept(crew, f"{PRIZE}{line}\n")[1]
    assert not by_accept(crew, f"{PRIZE}{line}\n".replace("02-01", "02-03"))[1]
    assert crew.state()["players"]["ana"]["credits"] == 55


@pytest.mark.parametrize(
    "text", [NEWS.replace("02-01", "12-19"), AMENDMENT.replace("2026", "2027")]
)
def test_a_stored_entry_from_the_future_delays_nothing_and_does_not_pay_today(tmp_path, time, text):
    crews(tmp_path, {"log/fight.yaml": None, "log/x.yaml": text, "fight.yaml": FIGHT})
    warledger("record", tmp_path)
    warledger("accept", tmp_path / "fight.yaml")
    assert time.now.isoformat() in (tmp_path / "log/fight.yaml").read_text()
    assert state(tmp_path)["players"]["ana"]["credits"] == 75


def test_a_stored_log_with_repeats_and_empty_orders_replays_as_it_did(tmp_path, time):
    empty = "kind: orders\ndate: 2026-03-01\nplayer: ana\n"
    crews(tmp_path, {"log/a.yaml": PRIZE, "log/b.yaml": PRIZE, "log/c.yaml": empty})
    warledger("record", tmp_path)
    assert state(tmp_path)["players"]["ana"]["credits"] == 85


def test_accept_does_not_let_a_refused_file_in_beside_another(tmp_path, time):
    warledger("record", crews(tmp_path, {"log/prize.yaml": PRIZE}))
    write(tmp_path, {"log/copy.yaml": PRIZE, "copy.yaml": NEWS})
    assert "log/copy.yaml is left out" in warledger("accept", tmp_path / "copy.yaml").stderr
    recorded = yaml.safe_load((tmp_path / "state.yaml").read_bytes())
    assert recorded["players"]["ana"]["credits"] == 80
    assert (tmp_path / "log/copy.yaml").read_text() == PRIZE


@pytest.mark.parametrize("text", [PRIZE, PRIZE.replace("02-01", "11-20"), TWO_HIRES])
def test_a_refused_file_counts_for_no_command_until_it_is_edited(tmp_path, time, text):
    warledger("record", crews(tmp_path, {"log/fight.yaml": None, "log/prize.yaml": PRIZE}))
    warledger("record", write(tmp_path, {"log/x.yaml": text}), status=1)
    for number, arrival in enumerate([PRIZE.replace(": 5", ": 50"), NEWS]):
        warledger("accept", write(tmp_path, {f"{number}.yaml": arrival}) / f"{number}.yaml")
        time.advance(weeks=5)
    assert run(tmp_path).replay.campaign.players["ana"].credits == 100
    assert "does not count until it is edited" in warledger("check", tmp_path, status=None).output
    warledger("record", write(tmp_path, {"log/x.yaml": text + "draft_id: meant\n"}))
    assert state(tmp_path)["players"]["ana"]["credits"] != 100


def test_nothing_follows_a_battle_that_is_dated_in_the_future(tmp_path, time):
    warledger("record", crews(tmp_path, {"log/fight.yaml": FIGHT.replace("2026", "2027")}))
    said = warledger("accept", write(tmp_path, {"n.yaml": NEWS}) / "n.yaml", status=1).output
    assert "fight.yaml:2:7: error: This is dated in the future" in said
    write(tmp_path, {"log/fight.yaml": FIGHT})
    warledger("accept", tmp_path / "n.yaml")
    assert time.now.isoformat() in (tmp_path / "log/n.yaml").read_text()


def test_an_entry_is_checked_after_all_if_the_ruling_that_voids_it_is_refused(crew):
    void = dump(ruling({"void": "a"}, date="2027-06-02"))
    crew.push({"log/a.yaml": PRIZE.replace("2026-02", "2027-06"), "log/b.yaml": void})
    crew.record(status=1)
    assert crew.state()["players"]["ana"]["credits"] == 45


def test_a_new_draft_cannot_take_the_file_of_a_recorded_one(crew):
    assert by_record(crew, PRIZE + "draft_id: a\n")[1]
    assert "another draft" in by_record(crew, PRIZE.replace(": 5", ": 6") + "draft_id: b\n")[0]


def test_what_an_organiser_accepted_at_a_terminal_keeps_its_stamp_and_dice(club, time):
    club.found({"campaign.yaml": LOGINS + "dice: recorder\n"})
    recorded = (club.own / "state.yaml").read_bytes()
    by_accept(club, NO_DICE)
    accepted = (club.own / "log/new.yaml").read_bytes()
    write(club.own, {"state.yaml": recorded})
    club.push()
    time.advance(hours=1)
    club.record()
    assert (club.main() / "log/new.yaml").read_bytes() == accepted
    assert "new" in club.entry("state.yaml")["battles"]


@pytest.mark.parametrize("ruleset", RULESETS)
def test_a_draft_does_not_count_or_break_check(tmp_path, time, ruleset):
    folder = shutil.copytree(DEMOS[ruleset], tmp_path / "c")
    before = state(folder)
    for kind in run(folder).replay.source.rulebook.kinds:
        assert "drafts" in warledger("new", folder, kind).stdout
    assert state(folder) == before


def test_a_draft_is_rolled_in_drafts_and_moves_to_the_log_when_accepted(tmp_path, time):
    folder = crews(tmp_path, {"log/fight.yaml": None, "drafts/fight.yaml": NO_DICE})
    warledger("roll", folder / "drafts/fight.yaml")
    rolls = yaml.safe_load((folder / "drafts/fight.yaml").read_bytes())["rolls"]
    warledger("accept", folder / "drafts/fight.yaml")
    assert yaml.safe_load((folder / "log/fight.yaml").read_bytes())["rolls"] == rolls
    assert not (folder / "drafts/fight.yaml").exists()


def test_an_untouched_draft_of_orders_is_refused(tmp_path, time):
    draft = warledger("new", "orders", crews(tmp_path), "--player", "ana").stdout.strip()
    assert "nothing in them" in warledger("accept", draft, status=1).output


def test_accepts_at_one_time_neither_share_points_nor_overwrite(tmp_path):
    folder = crews(tmp_path / "c", {"log/fight.yaml": None})
    warledger("record", folder)
    texts = [hiring("Ox"), hiring("Ram"), NEWS, NEWS.replace("quiet", "loud").replace("02-", "03-")]
    for place, text in enumerate(texts):
        write(tmp_path, {f"{place}/x.yaml": text.replace("01-05", f"01-1{place}")})
    jobs = [
        subprocess.Popen(
            [sys.executable, "-m", "warledger", "accept", f"{place}/x.yaml", "--campaign", folder],
            cwd=tmp_path,
            stdout=subprocess.DEVNULL,
            stderr=subprocess.DEVNULL,
        )
        for place in range(len(texts))
    ]
    assert sorted(job.wait() for job in jobs) == [0, 0, 0, 1]
    assert len(files_in(folder / "log")) == 5
    assert state(folder)["players"]["ana"]["credits"] == 5
    assert run(folder).new == []


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("a: 1\nrolled:\n  x: [b]\nz: 2\n", "a: 1\nz: 2\n"),
        ("a: 1\r\nRolled: {x: [b]}  # note", "a: 1\r\n"),
        ("{a: 1, rolled: 2}", "{a: 1, rolled: null}\n"),
        ("a: 1\n", "a: 1\n"),
    ],
)
def test_a_key_is_removed_from_any_style_of_file(text, expected):
    assert remove(text, "rolled") == expected
