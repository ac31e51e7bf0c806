"""The pull-request loop, end to end."""

import os
import subprocess
import sys

import pytest
import yaml

from club import LOGINS
from support import (
    BEN,
    DEMOS,
    FIGHT,
    NEWS,
    NO_DICE,
    SECOND,
    files_in,
    git,
    hiring,
    is_located,
    photo,
    run,
    state,
    write,
)
from warledger.write.starting import starter_files


def test_a_forks_report_is_confirmed_and_published(club):
    number = club.found().pull_request("ana-gh", {"log/fight.yaml": FIGHT})
    before = club.head()
    club.record()
    reply = club.github.reply_to(number)
    assert "@ben-gh: reply `/confirm`" in reply
    assert "| Ana | Credits | 45 | 75 | Ore: 4 loads; Won the fight |" in reply
    assert club.head() == before
    club.github.say(number, "ben-gh", "Well played.\r\n/confirm")
    assert "Took in log/fight.yaml" in club.record()
    assert club.is_accepted(number)
    assert git(club.origin, "diff", "--name-only", before, "main").split() == [
        "log/fight.yaml",
        "state.yaml",
    ]
    assert git(club.origin, "rev-parse", "main~") == before
    assert club.entry("log/fight.yaml")["accepted"].startswith("2026-11-02T19:0")
    assert "https://club.example/war/log-fight.html" in (club.site / "feed.xml").read_text("utf-8")
    assert (club.folder / "output").read_text().endswith("deploy=true\n")


def test_a_second_run_changes_nothing(club):
    club.found().issue("ana-gh", NEWS)
    club.issue("ana-gh", FIGHT)
    club.record()
    head, club.github.requests = club.head(), []
    club.record()
    assert club.head() == head
    assert {method for method, _ in club.github.requests} == {"GET"}


def test_an_issue_with_plain_orders_is_accepted_at_once_and_other_issues_are_left(club):
    number = club.found().issue("ana-gh", hiring("Ox"))
    club.github.open("cal-gh", "The site looks odd:\n```yaml\ntheme: {}\n```")
    club.record()
    assert club.is_accepted(number)
    assert club.state()["players"]["ana"]["credits"] == 5
    assert len(club.github.comments) == 1


@pytest.mark.parametrize(
    ("login", "text", "words"),
    [
        ("ana-gh", FIGHT.replace("Pick", "Pik"), "Did you mean Pick?"),
        ("mallory", NEWS, "mallory is not a player"),
        ("cal-gh", FIGHT, "this entry is for Ana and Ben"),
        ("ana-gh", hiring("Ox", "ben"), "this entry is for Ben"),
        ("ana-gh", "kind: ruling\ndate: 2026-02-01\nreason: Mine.\n", "Only an organiser"),
        ("ana-gh", NEWS + "accepted: 2020-01-01\n", "never written by a player"),
        ("ana-gh", NEWS.replace("2026", "2027"), "in the future"),
        ("ana-gh", NEWS + "\tx\n", "tab"),
    ],
)
def test_what_is_refused(club, login, text, words):
    number, head = club.found().issue(login, text), club.head()
    club.record()
    assert words in club.github.reply_to(number)
    assert not club.is_accepted(number)
    assert club.head() == head


def test_only_an_opponent_or_an_organiser_confirms(club):
    number = club.found().issue("ana-gh", FIGHT)
    club.record()
    for login in ("ana-gh", "cal-gh", "mallory"):
        club.github.say(number, login, "/confirm")
    club.github.say(number, "ben-gh", "> /confirm\nNot yet.")
    club.github.say(number, "mallory", club.github.reply_to(number).replace("2026", "2020"))
    club.record()
    assert not club.is_accepted(number)
    club.github.say(number, "olga", "/confirm")
    club.record()
    assert club.is_accepted(number)


def test_a_roster_needs_any_other_player_and_an_organiser_files_for_anyone(club):
    club.found({"log/ben.yaml": None})
    own, for_ben = club.issue("cal-gh", BEN.replace("ben", "cal")), club.issue("olga", BEN)
    club.record()
    assert (club.is_accepted(own), club.is_accepted(for_ben)) == (False, True)
    club.github.say(own, "ana-gh", "/confirm")
    club.record()
    assert club.is_accepted(own)


def test_a_confirmation_holds_only_for_what_it_saw(club):
    number = club.found().pull_request("ana-gh", {"log/fight.yaml": FIGHT})
    club.record()
    club.github.say(number, "ben-gh", "/confirm")
    club.pull_request(
        "ana-gh", {"log/fight.yaml": FIGHT.replace("income: 4", "income: 6")}, number=number
    )
    club.record()
    assert "say it again" in club.github.reply_to(number)
    club.github.say(number, "ben-gh", "/confirm")
    club.record()
    assert club.state()["players"]["ana"]["credits"] == 85


def test_silence_confirms_after_three_days_but_not_a_dispute(club, time):
    quiet = club.found().issue("cal-gh", BEN.replace("ben", "cal"))
    disputed = club.issue("ana-gh", FIGHT)
    club.record()
    club.github.say(disputed, "ben-gh", "/dispute Fuse got up again.")
    time.advance(hours=71)
    club.record()
    assert not club.is_accepted(quiet)
    time.advance(hours=1)
    club.record()
    assert (club.is_accepted(quiet), club.is_accepted(disputed)) == (True, False)
    assert "**Disputed** by @ben-gh. @olga" in club.github.reply_to(disputed)


def test_silence_counts_only_while_the_opponent_is_being_asked(club, time):
    number = club.found().pull_request("ana-gh", {"log/fight.yaml": FIGHT.replace("Pick", "Ox")})
    club.record()
    time.advance(days=4)
    club.issue("ana-gh", hiring("Ox"))
    club.github.say(number, "ana-gh", "/retry")
    club.record()
    assert "@ben-gh" in club.github.reply_to(number)
    club.github.change(number, state="closed")
    time.advance(days=4)
    club.github.change(number, state="open")
    club.record()
    assert not club.is_accepted(number)
    club.github.review(number, "ben-gh", "COMMENTED", "/confirm")
    club.record()
    assert club.is_accepted(number)


def test_dice_that_no_one_supplies_are_rolled_after_the_silence(club, time):
    number = club.found().issue("ana-gh", NO_DICE)
    club.record()
    assert "@ben-gh" in club.github.reply_to(number)
    time.advance(days=3)
    club.record()
    assert club.is_accepted(number)


@pytest.mark.parametrize("ending", ["story: Really?\t\n", "photos: []\n---\n", "story: Où ?"])
def test_whatever_check_reads_can_be_stamped(club, ending):
    number = club.found().issue("ana-gh", NEWS.replace("title: ", "title:\t") + ending + "\n")
    club.record()
    assert club.is_accepted(number)


def test_a_branch_that_is_used_again_files_only_what_is_new(club):
    first = {"log/a.yaml": hiring("Ox", trade="Digger")}
    club.found().pull_request("ana-gh", first)
    club.record()

    def behind(fork):
        git(fork, "reset", "--soft", "HEAD~")
        git(fork, "commit", "--allow-empty", "--only", "-m", "Not the commit that was merged")
        git(fork, "checkout", "HEAD", "state.yaml")

    same = club.pull_request("ana-gh", first, prepare=behind)
    more = club.pull_request("ana-gh", first | {"log/b.yaml": NEWS}, prepare=behind)
    club.record()
    assert (club.is_accepted(same), club.is_accepted(more)) == (False, True)
    assert "already in the log, as a" in club.github.reply_to(same)
    assert [*club.entry("state.yaml")["history"]["entries"]] == ["ana", "ben", "a", "b"]


def test_numbers_that_start_again_in_a_new_repository(club, time):
    club.found().issue("ana-gh", NEWS)
    club.record()
    club.github.items, club.github.comments = {}, []
    time.advance(days=1)
    club.issue("ana-gh", hiring("Ox"))
    club.record()
    assert "Ox" in club.state()["players"]["ana"]["units"]


@pytest.mark.parametrize(
    ("method", "path"), [("GET", "/1/files"), ("GET", "/1/comments"), ("POST", "/1/comments")]
)
def test_trouble_with_one_submission_holds_up_no_other(club, method, path):
    club.found().pull_request("ana-gh", {"log/fight.yaml": FIGHT})
    other = club.issue("cal-gh", NEWS)
    club.github.troubles = [(lambda m, p: m == method and p.endswith(path), 403, b"{}")] * 9
    assert "Submission 1 could not be dealt with: HTTP 403" in club.record(status=1)
    assert club.is_accepted(other)


def test_a_game_nights_three_submissions_go_through_in_order(club):
    club.found()
    texts = (FIGHT, hiring("Ox").replace("}]", "}, {hire: Ram, trade: Digger}]"), SECOND)
    numbers = [
        club.pull_request("ana-gh", {f"log/{3 - n}.yaml": text}) for n, text in enumerate(texts)
    ]
    club.github.say(numbers[2], "ben-gh", "/confirm")
    club.record()
    assert "waits behind #1" in club.github.reply_to(numbers[1])
    club.github.say(numbers[0], "ben-gh", "/confirm")
    club.record()
    assert all(map(club.is_accepted, numbers))
    assert [*club.state()["battles"]] == ["3", "1"]


def test_of_two_that_spend_the_same_points_the_second_is_refused(club):
    club.found()
    first, second = (
        club.pull_request("ana-gh", {f"log/{name}.yaml": hiring(name)}) for name in ("Ox", "Ram")
    )
    club.record()
    assert (club.is_accepted(first), club.is_accepted(second)) == (True, False)
    assert "core.funds" in club.github.reply_to(second)
    assert (club.site / "unit-ana--ox.html").exists()


@pytest.mark.parametrize(
    ("files", "prepare", "words"),
    [
        ({".github/workflows/x.yml": "on: push"}, None, "Only an organiser"),
        ({"rules/__init__.py": "raise SystemExit('It ran.')"}, None, "Only an organiser"),
        ({"campaign.yaml": LOGINS.replace("olga", "ana-gh")}, None, "Only an organiser"),
        ({"log/ben.yaml": BEN + "story: Mine."}, None, "Only an organiser"),
        ({}, lambda fork: (fork / "log/ben.yaml").unlink(), "Only an organiser"),
        ({}, lambda fork: (fork / "log/link.yaml").symlink_to("../campaign.yaml"), "a link"),
        ({"log/more.yaml": NEWS}, None, "a second entry"),
    ],
)
def test_a_pull_request_that_does_more_than_add_an_entry(club, files, prepare, words):
    number = club.found().pull_request(
        "ana-gh", {"log/news.yaml": NEWS} | files, prepare=prepare or id
    )
    head = club.head()
    club.record()
    assert words in club.github.reply_to(number)
    assert club.head() == head


def test_an_organisers_edit_is_left_to_be_merged_by_hand(club):
    number = club.found().pull_request("olga", {"log/ben.yaml": BEN + "corrected: A name."})
    club.record()
    assert "For an organiser to merge" in club.github.reply_to(number)


def test_players_text_stays_text_in_a_comment(club):
    title = 'title: "@olga <img src=x> [a](http://x.example) #1 | *b*"\n'
    number = club.found().issue("ana-gh", NEWS.replace("title: A quiet week\n", title))
    club.record()
    assert (
        "@\u200bolga \\<img src=x\\> \\[a\\](http:\u200b//x.example) #\u200b1 \\| \\*b\\*"
        in club.github.reply_to(number)
    )


def test_photos_lose_their_location_before_git_and_come_from_github_alone(club):
    github = club.found().github
    github.uploads["/user-attachments/assets/a"] = (
        302,
        b"",
        {"Location": "/user-attachments/assets/b"},
    )
    github.uploads["/user-attachments/assets/b"] = (200, photo(located=True))
    github.uploads["/user-attachments/assets/c"] = (302, b"", {"Location": "/elsewhere"})
    body = f"![x]({github.url}/user-attachments/assets/a) ![y]({github.url}/elsewhere)"
    files = {"log/n.yaml": NEWS + "photos: [own.jpg]", "images/own.jpg": photo(located=True)}
    taken = club.pull_request("ana-gh", files, body)
    led_away = club.issue("ben-gh", NEWS, f"{github.url}/user-attachments/assets/c")
    club.record()
    assert (club.is_accepted(taken), club.is_accepted(led_away)) == (True, True)
    assert "Picture 1 could not be fetched" in club.github.reply_to(led_away)
    assert "uploaded here still does" in club.github.reply_to(taken)
    assert ("GET", "/elsewhere") not in github.requests
    stored = files_in(club.main() / "images")
    assert len(stored) == len(club.entry("log/n.yaml")["photos"]) == 2
    assert not any(map(is_located, stored.values()))


def test_missing_table_dice_are_rolled_on_request(club):
    number = club.found().issue("ana-gh", NO_DICE + "rolls: {ana: {income: 4}}\n")
    club.record()
    assert "Fuse: injury (d6)" in club.github.reply_to(number)
    club.github.say(number, "ben-gh", "/roll\n/confirm")
    club.record()
    entry = club.entry("log/2026-01-05-the-first-shift.yaml")
    assert (entry["rolls"]["ana"], [*entry["rolled"]]) == ({"income": 4}, ["Fuse", "ben"])
    page = (club.site / "log-2026-01-05-the-first-shift.html").read_text("utf-8")
    assert (page.count(">recorder<"), page.count(">table<")) == (2, 1)


def test_the_recorders_dice_are_not_shown_until_its_push_has_succeeded(club):
    club.found({"campaign.yaml": LOGINS + "dice: recorder\n"})
    own_dice, number = club.issue("ben-gh", FIGHT), club.issue("ana-gh", NO_DICE)
    club.record()
    assert "Remove `rolls`" in club.github.reply_to(own_dice)
    waiting = club.github.reply_to(number)
    club.github.say(number, "ben-gh", "/confirm")
    hook = club.origin / "hooks/pre-receive"
    hook.write_text("#!/bin/sh\nexit 1\n")
    hook.chmod(0o755)
    said = club.record(status=1)
    assert "The push was refused" in said
    assert club.github.reply_to(number) == waiting
    assert "Ore:" not in said + waiting + (club.site / "ledger.csv").read_text("utf-8")
    hook.unlink()
    club.record()
    assert "Ore:" in club.github.reply_to(number)


def test_a_push_that_loses_a_race_starts_again_on_the_new_main(club):
    number = club.found().issue("ana-gh", hiring("Ox"))

    def race(method, path):
        if path.endswith("/1/comments"):
            club.github.on_request = lambda *_: None
            club.push({"log/ram.yaml": hiring("Ram")})

    club.github.on_request = race
    club.record()
    assert "core.funds" in club.github.reply_to(number)
    assert "accepted" in club.entry("log/ram.yaml")


def test_paged_lists_rate_limits_and_server_errors(club):
    github = club.found().github
    numbers = [club.issue("ana-gh", f"{NEWS}story: Part {n}\n") for n in range(3)]
    github.page_size = 2
    github.troubles = [
        (lambda method, path: True, 502, b""),
        (
            lambda method, path: path.endswith("/issues"),
            403,
            b"{}",
            {"X-RateLimit-Remaining": 0, "X-RateLimit-Reset": 0},
        ),
        (lambda method, path: method == "POST", 429, b"{}", {"Retry-After": 0}),
        (lambda method, path: method == "POST", 500, b""),
    ]
    assert "HTTP 500" in club.record(status=1)
    club.record()
    assert all(map(club.is_accepted, numbers))
    assert len([*club.main().glob("log/*quiet*")]) == 3
    assert not github.troubles


@pytest.mark.parametrize("moment", ["GET /comments", "POST /comments", "PATCH /1"])
def test_a_run_that_is_killed_does_no_harm(club, moment):
    number = club.found().issue("ana-gh", hiring("Ox", trade="Digger"))

    def kill(method, path):
        if f"{method} /{path.rpartition('/')[2]}" == moment and job.poll() is None:
            job.kill()
            job.wait()
            raise ConnectionError

    club.github.on_request = kill
    env = os.environ | club.env | {"TMPDIR": str(club.folder)}
    job = subprocess.Popen(
        [sys.executable, "-m", "warledger", "recorder", club.own],
        env=env,
        stderr=subprocess.DEVNULL,
    )
    assert job.wait() != 0
    club.record()
    assert club.is_accepted(number)
    assert club.state()["players"]["ana"]["credits"] == 30


def test_a_hand_merge_is_stamped_and_takes_effect_where_it_arrives(club):
    club.found({"campaign.yaml": LOGINS + "recorder: {enabled: no}\n"})
    club.issue("ana-gh", NEWS)
    club.push({"log/late.yaml": FIGHT.replace("2026-01-05", "2025-12-01")})
    club.record()
    assert [*club.entry("state.yaml")["battles"]] == ["late"]
    assert "accepted" not in club.entry("log/ana.yaml")
    assert club.github.comments == []


def test_a_broken_campaign_keeps_its_last_site_and_holds_up_no_other(club):
    club.found(inside="wars/north").found(inside="wars/south").inside = "wars"
    club.push({"wars/north/log/bad.yaml": FIGHT.replace("Pick", "Pik")})
    north, south, neither = (
        club.issue("ana-gh", f"# campaign: {name}\n{NEWS}") for name in ("north", "South", "west")
    )
    club.record(status=1)
    club.record(status=1)
    assert "On hold" in club.github.reply_to(north)
    assert "naming north or south" in club.github.reply_to(neither)
    assert club.is_accepted(south)
    assert (club.site / "north/player-ana.html").exists()
    [notice] = club.notices()
    assert "log/bad.yaml" in notice["title"]
    assert "@olga" in notice["body"]
    club.push({"wars/north/log/bad.yaml": FIGHT})
    club.record()
    assert club.is_accepted(north)
    assert club.notices() == []


def test_discord_hears_of_a_result_once_and_pings_no_one(club):
    club.found().env["DISCORD_WEBHOOK"] = f"{club.github.url}/webhook"
    club.github.troubles = [
        (lambda method, path: path == "/webhook", 429, b'{"retry_after": 0.01}')
    ]
    club.issue("olga", FIGHT.replace("The first shift", "'@everyone'"))
    said = club.record() + club.record()
    [message] = club.github.discord
    assert message["allowed_mentions"] == {"parse": []}
    assert "@\u200beveryone: Ana took the seam" in message["content"]
    assert "Your move:\n- Cal: File a roster" in message["content"]
    assert "webhook" not in said


def test_the_summary_names_missing_set_up(club):
    club.found(
        {"campaign.yaml": LOGINS.replace(", github: cal-gh", "").replace("{github: olga}", "cal")}
    )
    club.github.has_pages = False
    said = club.record()
    assert all(
        words in said
        for words in ("Switch Pages on", "give an organiser a `github`", "for them: Cal")
    )
    assert (club.folder / "output").read_text() == "deploy=false\n"


def test_a_whole_armada_campaign_goes_through_to_the_published_site(club, time):
    """The demo's entries are sent again as its players would send them, and then one surrenders."""
    demo, logins = DEMOS["armada"], {"ilsa": "ilsa-gh", "tobin": "tobin-gh"}
    config = yaml.safe_load((demo / "campaign.yaml").read_bytes())
    for name, login in logins.items():
        config["players"][name]["github"] = login
    write(club.own, {"campaign.yaml": config, "map.yaml": (demo / "map.yaml").read_bytes()})
    club.push()
    club.builds_the_site = club.github.checks_replies = False
    entries = run(demo).replay.source.entries
    for place, entry in enumerate(entries):
        author = entry.data.get("player") or "ilsa"
        text = (demo / entry.file).read_text("utf-8")
        if place % 3:
            number = club.issue(logins[author], text)
        else:
            number = club.pull_request(logins[author], {entry.file: text})
        if entry.kind in ("roster", "battle"):
            club.record()
            if place % 2:
                time.advance(days=3)
            else:
                club.github.say(number, logins["tobin" if author == "ilsa" else "ilsa"], "/confirm")
    club.record()
    assert club.state()["players"] == state(demo)["players"]
    surrender = "kind: orders\ndate: 2026-11-02\nplayer: tobin\ndo: [{surrender: true}]\n"
    club.builds_the_site = True
    club.confirm(club.issue("tobin-gh", surrender), "tobin-gh")
    assert all(map(club.is_accepted, range(1, len(entries) + 2)))
    assert "won the campaign" in (club.site / "index.html").read_text("utf-8")
    assert len([*club.site.glob("log-*.html")]) == len(entries) + 1


@pytest.mark.parametrize("ruleset", ["warband", "army"])
def test_the_recorder_rolls_an_aftermath_and_takes_the_decision_that_it_leaves(club, ruleset):
    subject, choice, report = {
        "warband": ("Wick", "Climber", "{kills: 2}"),
        "army": ("Old Thunder", "Dug in", "{kills: 9}"),
    }[ruleset]
    other = {"warband": "Nib: down", "army": "The Levy: destroyed"}[ruleset]
    files = starter_files(ruleset, "A war", None)
    config = yaml.safe_load(files.pop("campaign.yaml"))
    for name, player in config["players"].items():
        player["github"] = f"{name}-gh"
    rosters = {name.replace("examples/", "log/"): data for name, data in files.items()}
    write(club.own, rosters | {"campaign.yaml": config})
    club.push()
    battle = (
        "kind: battle\ndate: 2026-11-02\nwinner: ana\n"
        f"sides: {{ana: {{units: {{{subject}: {report}}}}}, ben: {{units: {{{other}}}}}}}\n"
    ) + ("rolls: {Wick: {advance: 8}}\n" if ruleset == "warband" else "")
    number = club.issue("ana-gh", battle)
    club.record()
    club.github.say(number, "ana-gh", "/roll")
    club.confirm(number, "ben-gh")
    assert subject in club.state()["players"]["ana"]["decisions_owed"][0]
    assert "rolled:" in next(club.own.glob("log/2026-11-02*")).read_text("utf-8")
    decision = f"do: [{{decide: {subject}, choice: {choice}}}]\n"
    club.issue("ana-gh", f"kind: orders\ndate: 2026-11-02\nplayer: ana\n{decision}")
    club.record()
    assert club.state()["players"]["ana"]["decisions_owed"] == []
    assert choice in (club.site / "player-ana.html").read_text("utf-8")
