"""On GitHub, a submission counts once, as its author and opponent meant it, or not at all."""

import re

import pytest

from club import LOGINS, fenced
from support import FIGHT, NEWS, ROOT, SECOND, git, hiring, ruling, warledger
from warledger.recorder.comments import Meaning, meanings
from warledger.recorder.states import NEXT, State
from warledger.write.yamltext import dump

PRIZE = dump(ruling({"adjust": "ana", "credits": 100}))
TWO_HIRES = hiring("Ox").replace("}]", "}, {hire: Ram, trade: Digger}]")
SURRENDER = "kind: orders\ndate: 2026-11-01\nplayer: ana\ndo: [{surrender: true}]\n"


def credits(club):
    return club.state()["players"]["ana"]["credits"]


def test_the_manual_has_the_states_that_the_code_has():
    page = (ROOT / "docs/github.md").read_text("utf-8")
    rows = dict(re.findall(r"^\| \*\*(\w+)\*\* \|.*\| ([^|]*) \|$", page, re.M))
    for state in State:
        named = {each for each in State if re.search(rf"\b{each}\b", rows[state])}
        assert named == ({*NEXT[state]} - {state} if "any" not in rows[state] else set())
        assert ("any" in rows[state]) == ({*NEXT[state]} == {*State})


class TestARefusalStands:
    def test_when_a_prize_arrives(self, crew, time):
        number = crew.issue("ana-gh", TWO_HIRES)
        crew.record()
        time.advance(weeks=5)
        crew.issue("olga", PRIZE)
        crew.github.say(number, "ben-gh", "/retry")
        crew.record()
        crew.record()
        assert credits(crew) == 145
        assert len(crew.github.replies_to(number)) == 1

    @pytest.mark.parametrize("act", ["retry", "edit", "reopen"])
    def test_until_its_author_acts_again(self, crew, act):
        number = crew.issue("ana-gh", TWO_HIRES)
        crew.record()
        crew.issue("olga", PRIZE)
        if act == "retry":
            crew.github.say(number, "ana-gh", "/retry")
        elif act == "edit":
            crew.edit(number, TWO_HIRES + "title: Now\n")
        else:
            crew.github.change(number, state="closed")
            crew.github.change(number, state="open")
        crew.record()
        assert credits(crew) == 90

    def test_when_a_duplicates_twin_is_made_void(self, crew, time):
        safe = FIGHT.replace("injury: 1", "injury: 6")
        crew.push({"log/fight.yaml": safe})
        number = crew.issue("olga", safe.replace("kills: 2", "kills: 1"))
        crew.record()
        crew.issue("olga", dump(ruling({"void": "fight"})))
        crew.record()
        crew.record()
        assert "core.duplicate" in crew.github.reply_to(number)
        assert crew.state()["battles"] == {}

    def test_when_its_day_comes_or_its_mistyped_id_comes_to_exist(self, crew, time):
        numbers = [
            crew.issue("ana-gh", NEWS.replace("02-01", "11-09")),
            crew.issue("olga", dump(ruling({"void": "fight"}))),
        ]
        crew.push({"log/early.yaml": NEWS.replace("02-01", "11-08")})
        crew.record(status=1)
        time.advance(days=9)
        crew.push({"log/fight.yaml": FIGHT})
        crew.record(status=1)
        assert not any(map(crew.is_accepted, numbers))
        assert [*crew.entry("state.yaml")["history"]["entries"]] == ["ana", "ben", "fight"]
        [notice] = crew.notices()
        assert "@olga" in notice["body"] and "log/early.yaml" in notice["title"]

    def test_if_the_reply_is_deleted_or_the_memory_is(self, crew):
        numbers = [crew.issue("ana-gh", TWO_HIRES.replace("Ox", name)) for name in ("Ox", "Elk")]
        crew.record()
        crew.github.delete(crew.github.comments[0][1])
        crew.issue("olga", PRIZE)
        crew.record()
        crew.github.change(numbers[0], state="closed")
        git(crew.origin, "branch", "-D", "warledger-recorder")
        crew.record()
        assert credits(crew) == 145

    @pytest.mark.parametrize("order", [1, -1])
    def test_but_one_that_is_only_early_waits(self, crew, order):
        numbers = {text: crew.issue("ana-gh", text) for text in (FIGHT, TWO_HIRES)[::order]}
        crew.record()
        assert f"waits behind #{numbers[FIGHT]}" in crew.github.reply_to(numbers[TWO_HIRES])
        crew.confirm(numbers[FIGHT])
        assert credits(crew) == 20

    def test_and_is_refused_if_what_it_waited_for_is_withdrawn(self, crew):
        fight, hires = crew.issue("ana-gh", FIGHT), crew.issue("ana-gh", TWO_HIRES)
        crew.record()
        crew.github.change(fight, state="closed")
        crew.record()
        assert "core.funds" in crew.github.reply_to(hires)


class TestItCountsOnce:
    @pytest.mark.parametrize("between", [False, True])
    @pytest.mark.parametrize(
        ("first", "second"),
        [
            (PRIZE, PRIZE),
            (PRIZE, PRIZE.replace("agreed", "agreed by all")),
            (PRIZE + "draft_id: a1\n", PRIZE.replace("02-01", "02-02") + "draft_id: a1\n"),
        ],
    )
    def test_sent_twice(self, crew, first, second, between):
        crew.issue("olga", first)
        if between:
            crew.record()
        crew.pull_request("olga", {"log/prize.yaml": second})
        crew.record()
        assert credits(crew) == 145
        assert len([n for n in (1, 2) if "core.duplicate" in crew.github.reply_to(n)]) == 1

    def test_a_new_pull_request_that_mends_a_typo(self, crew):
        texts = (PRIZE.replace("100", "10").replace("02-01", "02-10"), PRIZE)
        typo, mended = (crew.pull_request("olga", {"log/prize.yaml": text}) for text in texts)
        crew.record()
        assert (crew.is_accepted(typo), crew.is_accepted(mended)) == (False, True)
        assert credits(crew) == 145

    def test_of_three_copies_the_one_with_the_latest_wording_stands(self, crew):
        numbers = [crew.issue("olga", PRIZE + "draft_id: a\n") for _ in range(3)]
        crew.edit(numbers[1], PRIZE.replace("100", "7") + "draft_id: a\n")
        crew.record()
        assert [*map(crew.is_accepted, numbers)] == [False, True, False]

    def test_an_accepted_issue_that_is_reopened_and_edited(self, crew):
        number = crew.issue("olga", PRIZE)
        crew.record()
        crew.github.change(number, state="open")
        crew.edit(number, PRIZE.replace("100", "7"))
        crew.record()
        crew.record()
        assert [each.split("\n")[1] for each in crew.github.replies_to(number)] == [
            "## Accepted",
            "## Nothing more was taken in",
        ]
        assert credits(crew) == 145

    def test_a_void_battle_that_is_filed_again(self, crew):
        crew.confirm(crew.pull_request("ana-gh", {"log/fight.yaml": FIGHT}))
        crew.issue("olga", dump(ruling({"void": "fight"})))
        crew.record()
        again = crew.issue("ana-gh", FIGHT)
        crew.record()
        assert "made void" in crew.github.reply_to(again)
        crew.edit(again, FIGHT.replace("kills: 2", "kills: 1"))
        crew.confirm(again)

    def test_one_that_github_fails_to_deliver_holds_its_authors_later_ones(self, crew, no_waiting):
        first = crew.pull_request("ana-gh", {"log/a.yaml": hiring("Ox")})
        later, bens = crew.issue("ana-gh", hiring("Ram")), crew.issue("ben-gh", NEWS)
        crew.github.troubles = [(lambda _, path: path.endswith("/files"), 502, b"")] * 5
        crew.record(status=1)
        assert f"waits behind #{first}" in crew.github.reply_to(later)
        assert crew.is_accepted(bens)
        crew.record()
        assert (crew.is_accepted(first), crew.is_accepted(later)) == (True, False)

    def test_for_a_day_at_most(self, crew, time):
        crew.pull_request("ana-gh", {"log/a.yaml": hiring("Ox")})
        later = crew.issue("ana-gh", hiring("Ram"))
        crew.github.troubles = [(lambda _, path: path.endswith("/files"), 404, b"")] * 9
        crew.record(status=1)
        time.advance(days=1)
        crew.record(status=1)
        assert crew.is_accepted(later)
        assert "@olga For a day" in crew.notices()[0]["body"]


@pytest.mark.parametrize(
    "words",
    [
        "/confirm",
        "`/confirm`",
        "/Confirm. Thanks, good game! 👍",
        "What a game. The dice hated me.\r\n/confirm",
        "/confirm\n\nOn Mon, 2 Nov 2026, a bot wrote:\n> reply `/confirm`, or `/dispute` if not?",
        "/confirm\n________________________________\nreply /confirm, or /dispute if not",
    ],
)
def test_a_clear_confirmation(words):
    assert meanings(words) == [Meaning.CONFIRM]


class TestAnObjection:
    @pytest.mark.parametrize(
        ("login", "words", "reply"),
        [
            ("ben-gh", "I have to /dispute this", "Disputed"),
            ("ben-gh", "`/dispute`", "Disputed"),
            ("ana-gh", "/dispute I got it backwards", "Disputed"),
            ("ana-gh", "Hold on, wrong night", "@ana-gh: is this right"),
            ("ben-gh", "That is wrong, the Duke sank her", "@ben-gh: is this right"),
            ("ben-gh", "Das stimmt nicht", "@ben-gh: is this right"),
            ("ben-gh", "/confirm or /dispute? I have not checked", "@ben-gh: is this right"),
            ("ben-gh", "/confirm but Fuse lived", "@ben-gh: is this right"),
            ("ben-gh", "Fix the score, and then I will\n/confirm", "@ben-gh: is this right"),
            ("ben-gh", "/confirm 🚫", "@ben-gh: is this right"),
            ("ben-gh", "![score sheet](https://example.invalid/a.jpg)", "@ben-gh: is this right"),
            ("ben-gh", "> Fuse: down - no he was not", "@ben-gh: is this right"),
            ("ana-gh", "Please leave this out for now", "@ana-gh: is this right"),
            ("ben-gh", "Good game", "@ben-gh: is this right"),
        ],
    )
    def test_stops_the_clock(self, crew, time, login, words, reply):
        number = crew.issue("ana-gh", FIGHT)
        crew.record()
        crew.github.say(number, login, words)
        time.advance(days=4)
        crew.record()
        assert not crew.is_accepted(number)
        assert reply in crew.github.replies_to(number)[1]
        time.advance(days=8)
        crew.record()
        assert f"@olga #{number} has been" in crew.notices()[0]["body"]
        crew.confirm(number, login)
        assert crew.notices() == []

    def test_chatter_from_its_author_or_a_bystander_is_none(self, crew, time):
        number = crew.issue("ana-gh", FIGHT)
        crew.record()
        crew.github.say(number, "ana-gh", "@ben-gh could you look at this?")
        crew.github.say(number, "cal-gh", "/dispute")
        time.advance(days=3)
        crew.record()
        assert crew.is_accepted(number)

    @pytest.mark.parametrize("state", ["CHANGES_REQUESTED", "COMMENTED"])
    def test_in_a_review(self, crew, time, state):
        number = crew.pull_request("ana-gh", {"log/fight.yaml": FIGHT})
        crew.record()
        crew.github.review(number, "ben-gh", state)
        time.advance(days=4)
        crew.record()
        assert not crew.is_accepted(number)
        crew.github.review(number, "ben-gh", "APPROVED")
        crew.record()
        assert crew.is_accepted(number)

    @pytest.mark.parametrize("was_read", [True, False])
    def test_whose_comment_is_deleted(self, crew, time, was_read):
        number = crew.issue("ana-gh", FIGHT)
        crew.record()
        comment = crew.github.say(number, "ben-gh", "/dispute")
        if was_read:
            crew.record()
        crew.github.delete(comment)
        event = {"action": "deleted", "issue": crew.github.items[number], "comment": comment}
        crew.record(event=None if was_read else event)
        time.advance(days=4)
        crew.record()
        assert "## Disputed" in crew.github.reply_to(number)

    def test_made_by_rewording_a_confirmation(self, crew, time):
        first, second = (
            crew.issue("ana-gh", FIGHT),
            crew.issue("ana-gh", SECOND.replace("Ox", "Pick")),
        )
        crew.record()
        comment = crew.github.say(second, "ben-gh", "/confirm")
        crew.record()
        crew.github.reword(comment, "No, on second thoughts")
        crew.confirm(first)
        assert not crew.is_accepted(second)

    @pytest.mark.parametrize("closes", [True, False])
    @pytest.mark.parametrize("was_read", [True, False])
    def test_follows_a_report_that_is_filed_again(self, crew, time, closes, was_read):
        first = crew.issue("ana-gh", FIGHT)
        crew.record()
        crew.github.say(first, "ben-gh", "/dispute")
        if was_read:
            crew.record()
        if closes:
            crew.github.change(first, state="closed")
        again = crew.issue("ana-gh", FIGHT.replace("01-05", "01-06"))
        crew.record()
        time.advance(days=4)
        crew.record()
        assert crew.state()["battles"] == {}
        crew.github.change(first, state="closed")
        crew.confirm(again)
        later = crew.issue("ana-gh", SECOND.replace("Ox", "Pick").replace("01-06", "01-09"))
        crew.record()
        time.advance(days=3)
        crew.record()
        assert crew.is_accepted(later)

    @pytest.mark.parametrize("meanwhile", ["another battle", "an edit"])
    def test_outlasts_what_happens_before_it_is_filed_again(self, crew, time, meanwhile):
        safe = FIGHT.replace("injury: 1", "injury: 6")
        first = crew.issue("ana-gh", safe)
        crew.github.say(first, "ben-gh", "/dispute")
        crew.record()
        if meanwhile == "an edit":
            crew.edit(first, NEWS)
        else:
            crew.github.change(first, state="closed")
            other = safe.replace("01-05", "01-09").replace("kills: 2", "kills: 0")
            crew.confirm(crew.issue("ana-gh", other))
        again = crew.issue("ana-gh", safe)
        crew.record()
        time.advance(days=4)
        crew.record()
        assert "## Disputed" in crew.github.reply_to(again)

    def test_made_by_filing_a_rival_report(self, crew, time):
        anas = crew.issue("ana-gh", FIGHT)
        crew.record()
        crew.issue("ben-gh", FIGHT.replace("winner: ana", "winner: ben"))
        time.advance(days=4)
        crew.record()
        assert "@ben-gh: is this right" in crew.github.reply_to(anas)

    def test_to_an_entry_that_is_already_in_reaches_the_organisers_once(self, crew):
        crew.confirm(number := crew.issue("ana-gh", FIGHT))
        crew.github.say(number, "ben-gh", "What a game that was")
        crew.github.say(number, "mallory", "/dispute")
        crew.record()
        crew.github.say(number, "ben-gh", "/dispute Fuse lived")
        crew.record()
        crew.record()
        _, _, late = crew.github.replies_to(number)
        assert "@olga: ben-gh objects to 2026-01-05-the-first-shift" in late

    def test_holds_up_only_what_depends_on_it(self, crew):
        fight = crew.issue("ana-gh", FIGHT)
        crew.github.say(fight, "ben-gh", "/dispute")
        training = "kind: orders\ndate: 2026-01-06\nplayer: ana\ndo: [{train: Moll}]\n"
        needs_its_xp = crew.issue("ana-gh", training)
        unrelated = crew.issue("ben-gh", hiring("Ox", "ben", "Digger"))
        wrong = crew.issue("ben-gh", hiring("Ram", "ben", "Wizard"))
        crew.record()
        assert f"waits behind #{fight}" in crew.github.reply_to(needs_its_xp)
        assert crew.is_accepted(unrelated)
        assert "Not accepted" in crew.github.reply_to(wrong)
        crew.confirm(fight, "olga")
        assert crew.is_accepted(needs_its_xp)


def test_an_edit_brings_a_new_comment_and_a_new_silence(crew, time):
    number = crew.issue("ana-gh", FIGHT)
    crew.record()
    time.advance(days=2)
    crew.edit(number, FIGHT.replace("kills: 2", "kills: 3"))
    crew.record()
    assert ["@ben-gh" in each for each in crew.github.replies_to(number)] == [True, True]
    time.advance(days=2)
    crew.record()
    assert not crew.is_accepted(number)


def test_silence_does_not_count_while_the_question_cannot_be_posted(crew, time):
    number = crew.issue("ana-gh", FIGHT)
    crew.github.troubles = [(lambda method, _: method == "POST", 500, b"")]
    crew.record(status=1)
    time.advance(days=4)
    crew.record()
    assert not crew.is_accepted(number)


@pytest.fixture
def armada(club):
    warledger("init", club.own, "--ruleset", "armada", "--campaign-only", "--organiser", "olga")
    config = (club.own / "campaign.yaml").read_text("utf-8")
    (club.own / "campaign.yaml").write_text(
        config.replace("name: Ana", "name: Ana\n    github: ana-gh"), "utf-8"
    )
    club.push()
    return club


class TestWhatCannotBeTakenBack:
    def test_needs_its_authors_word_and_silence_is_not_that(self, armada, time):
        ignored = armada.issue("ana-gh", SURRENDER)
        armada.record()
        assert "@ana-gh: This cannot be taken back" in armada.github.reply_to(ignored)
        armada.github.say(ignored, "olga", "/confirm")
        time.advance(days=8)
        armada.record()
        assert "Not accepted" in armada.github.reply_to(ignored)
        armada.confirm(armada.issue("ana-gh", SURRENDER), "ana-gh")
        assert armada.state()["finished"]

    def test_cannot_be_done_by_one_who_has_left(self, armada):
        config = (armada.own / "campaign.yaml").read_text("utf-8")
        armada.push(
            {"campaign.yaml": config.replace("name: Ana", "name: Ana\n    left: 2026-11-01")}
        )
        number = armada.issue("ana-gh", SURRENDER)
        armada.record()
        assert "Ana left the campaign" in armada.github.reply_to(number)


def test_one_who_has_left_can_still_report_a_battle_that_they_fought(crew):
    crew.push({"campaign.yaml": LOGINS.replace("name: Ana", "left: 2026-02-01, name: Ana")})
    crew.confirm(crew.issue("ana-gh", FIGHT))


@pytest.mark.parametrize(
    ("body", "words"),
    [
        ("Would this be legal? Do not file it\n" + fenced(hiring("Ox")), "Is this meant?"),
        ("> " + fenced(hiring("Ox")).replace("\n", "\n> "), "only quoted"),
        ("My orders: " + hiring("Ox"), "not marked off"),
        ("# Would this be legal?\n" + hiring("Ox"), "Is this meant?"),
        (hiring("Ox"), "## Accepted"),
        ("```yaml\n" + hiring("Ox"), "## Accepted"),
        ("1. Mine:\n\n   " + fenced(hiring("Ox")).replace("\n", "\n   "), "## Accepted"),
    ],
)
def test_an_entry_however_it_is_pasted_gets_an_answer(crew, body, words):
    number = crew.github.open("ana-gh", body)
    crew.record()
    assert words in crew.github.reply_to(number)
    assert credits(crew) == (5 if "Accepted" in words else 45)


@pytest.mark.parametrize("name", ["hire.yaml", "logs/hire.txt"])
def test_an_entry_in_a_file_outside_the_log_gets_an_answer(crew, name):
    number = crew.pull_request("ana-gh", {name: hiring("Ox")})
    other = crew.pull_request("ana-gh", {"pages/lore.md": "# Lore"})
    crew.record()
    assert "Put it in log/" in crew.github.reply_to(number)
    assert crew.github.replies_to(other) == []


def test_an_entry_in_a_comment_gets_an_answer_once(crew):
    number = crew.github.open("ben-gh", "When do we play?")
    crew.record()
    crew.github.say(number, "ana-gh", fenced(hiring("Ox")))
    crew.record()
    crew.record()
    [reply] = crew.github.replies_to(number)
    assert "in a comment is not taken in" in reply


def test_submissions_outlast_a_second_campaign_and_a_renamed_folder(club):
    club.found(inside="wars/one").inside = "wars"
    fight = club.issue("ana-gh", FIGHT)
    pull = club.pull_request("ana-gh", {"wars/one/log/next.yaml": SECOND})
    club.record()
    club.main()
    club.found(inside="wars/two").confirm(fight)
    git(club.main(), "mv", "wars/one", "wars/first")
    club.push()
    club.github.say(fight, "ben-gh", "I dispute this after all")
    club.github.say(pull, "ana-gh", "/retry")
    club.record()
    assert "@olga: ben-gh objects" in club.github.reply_to(fight)
    assert "Put it in wars/first/log/" in club.github.reply_to(pull)
