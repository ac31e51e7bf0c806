"""The calendar, evenings, reminders, and games that are not played in time."""

from datetime import UTC, date, datetime

import icalendar
import pytest

from support import files_in, only_error, run, state, warledger, write

LEAGUE = """\
format: 1
title: The Cup
ruleset: league
organisers: [{github: olga}]
timezone: Europe/Paris
players:
  ana: {name: Ana, github: ana-gh}
  ben: {name: Ben, github: ben-gh}
  cal: {name: Cal, github: cal-gh}
  dee: {name: Dee, github: dee-gh}
rules: {pairings: round-robin, playoff_places: 2}
"""


@pytest.fixture(autouse=True)
def today(time):
    time.now = datetime(2027, 1, 4, 12, tzinfo=UTC)


def league(folder, calendar="starts: 2027-01-04, days: 7", rules=""):
    config = LEAGUE.replace("pairings: round-robin", rules or "pairings: round-robin")
    write(folder, {"campaign.yaml": f"{config}calendar: {{{calendar}}}\n", "log/.gitkeep": ""})
    warledger("record", folder)
    return folder


def file(folder, time, keys, status=0):
    time.advance(minutes=1)
    text = f"{{date: {time.now.date()}, draft_id: d{time.now:%j%H%M}, {keys}}}"
    draft = write(folder, {"drafts/entry.yaml": text}) / "drafts/entry.yaml"
    return warledger("accept", draft, status=status).output


def evening(player, other, when="2027-01-07 19:00", more=""):
    return f"kind: evening, player: {player}, with: {other}, when: {when}, {more}"


def status(folder):
    return " ".join(warledger("status", folder).output.split())


def points(folder):
    return {name: each["league_points"] for name, each in state(folder)["players"].items()}


def events(folder, player):
    warledger("build", folder, "--out", folder / "site")
    calendar = icalendar.Calendar.from_ical((folder / f"site/player-{player}.ics").read_bytes())
    return calendar.walk("VEVENT")


class TestRounds:
    def test_each_has_a_last_day_in_status_on_the_site_and_in_the_calendars(self, tmp_path):
        folder = league(tmp_path, "starts: 2027-01-04, days: 7, play_by: {2: 2027-02-01}")
        week, _, later = status(folder).partition("Later")
        assert "This week Sun 10 Jan 2027 Round 1: the last day to play (Ana, Dee)" in week
        assert "Round 2" not in week and "Mon 8 Feb 2027 Round 3" in later
        days = [each["DTSTART"].dt for each in events(folder, "ana")]
        assert days == [date(2027, 1, 10), date(2027, 2, 1), date(2027, 2, 8)]
        assert "Sun 10 Jan 2027" in (folder / "site/index.html").read_text("utf-8")
        assert "To be played by 2027-02-01" in (folder / "site/fixtures.html").read_text("utf-8")

    def test_a_fixture_can_have_its_own_day(self, tmp_path):
        games = "{round: 1, players: [ana, ben], date: 6 Jan 2027}, {round: 1, players: [cal, dee]}"
        said = status(league(tmp_path, rules=f"pairings: organiser, fixtures: [{games}]"))
        assert "Wed 6 Jan 2027 Round 1: the last day to play (Ana, Ben)" in said
        assert "Sun 10 Jan 2027 Round 1: the last day to play (Cal, Dee)" in said

    def test_an_amendment_moves_a_day_and_keeps_the_rest(self, tmp_path, time):
        folder = league(tmp_path)
        (before, *_) = events(folder, "ana")
        file(folder, time, "kind: amendment, reason: Snow., calendar: {play_by: {1: 2027-01-17}}")
        after = events(folder, "ana")
        assert [each["DTSTART"].dt.day for each in after] == [17, 24, 31]
        assert after[0]["UID"] == before["UID"]

    @pytest.mark.parametrize(
        ("calendar", "words"),
        [
            ("starts: 2027-02-01, ends: 2027-01-01", "ends before it starts"),
            ("play_by: {last: 2027-01-09}", "round's number"),
            ("unplayed: toss", "both-lose"),
            ("starts: 03/04/2027", "either way round"),
        ],
    )
    def test_a_faulty_calendar_is_named(self, tmp_path, calendar, words):
        error = only_error(write(tmp_path, {"campaign.yaml": f"{LEAGUE}calendar: {{{calendar}}}"}))
        assert words in f"{error.message} {error.hint}" and error.line == 12


class TestEvenings:
    def test_one_is_proposed_accepted_and_gone_once_it_is_played(self, tmp_path, time):
        folder = league(tmp_path, "")
        before = state(folder)
        file(folder, time, evening("ana", "dee", more='where: "The <b>Tin</b>; Kettle"'))
        assert "not yet answered by Dee" in status(folder)
        assert "Dee: Answer Ana's evening on Thu 7 Jan 2027, 19:00" in status(folder)
        assert [each["STATUS"] for each in events(folder, "dee")] == ["TENTATIVE"]
        assert "<b>Tin" not in (folder / "site/index.html").read_text("utf-8")
        file(folder, time, evening("Dee", "Ana", "7 January 2027 at 7pm"))
        (event,) = events(folder, "ana")
        assert (event["STATUS"], event["LOCATION"]) == ("CONFIRMED", "The <b>Tin</b>; Kettle")
        assert event["DTSTART"].dt == datetime(2027, 1, 7, 18, tzinfo=UTC)
        assert not events(folder, "ben") and state(folder) == before
        time.advance(days=3)
        file(folder, time, "kind: battle, sides: [ana, dee], winner: dee")
        assert not events(folder, "ana")

    def test_agreeing_on_one_of_several_drops_the_others(self, tmp_path, time):
        folder = league(tmp_path, "")
        file(folder, time, "kind: evening, player: ana, with: dee")
        assert "Answer Ana's challenge" in status(folder)
        for day in ("2027-01-07", "2027-01-08"):
            file(folder, time, evening("ana", "dee", day))
        file(folder, time, evening("dee", "ana", "2027-01-08"))
        assert [each["DTSTART"].dt for each in events(folder, "ana")] == [date(2027, 1, 8)]
        assert "Answer" not in status(folder)

    def test_one_that_is_called_off_must_be_agreed_again(self, tmp_path, time):
        folder = league(tmp_path, "")
        for keys in (evening("ana", "dee"), evening("dee", "ana")):
            file(folder, time, keys)
        file(folder, time, evening("ana", "dee", more="cancel: yes"))
        assert "This week" not in status(folder)
        assert "no open proposal" in file(
            folder, time, evening("dee", "ana", more="cancel: yes"), 1
        )
        file(folder, time, evening("ana", "dee"))
        assert "not yet answered by Dee" in status(folder)

    @pytest.mark.parametrize(
        ("keys", "words"),
        [
            (evening("ana", "dee", "2027-01-03"), "2027-01-03 is past"),
            (evening("ana", "ana"), "no one in it but Ana"),
            (evening("ana", "dea"), "no player called dea"),
        ],
    )
    def test_an_impossible_one_is_refused(self, tmp_path, time, keys, words):
        assert words in file(league(tmp_path), time, keys, status=1)


class TestGamesNotPlayed:
    def settled(self, folder, time, days=8):
        time.advance(days=days)
        warledger("settle", folder)
        return points(folder)

    @pytest.mark.parametrize(
        ("rule", "expected"),
        [
            ("wait", [0, 0, 0, 0]),
            ("forfeit", [3, 0, 0, 0]),
            ("both-lose", [0, 0, 0, 0]),
            ("draw", [1, 1, 1, 1]),
        ],
    )
    def test_the_clubs_rule_settles_them_once(self, tmp_path, time, rule, expected):
        folder = league(tmp_path, f"starts: 2027-01-04, days: 7, unplayed: {rule}")
        file(folder, time, evening("ana", "dee"))
        file(folder, time, evening("dee", "ana", more="cancel: yes"))
        self.settled(folder, time, days=7)
        assert not state(folder)["battles"], "a game can be reported on the day after"
        assert [*self.settled(folder, time, days=1).values()] == expected
        assert len(state(folder)["battles"]) == (0 if rule == "wait" else 2)
        before = files_in(folder / "log")
        assert "Nothing is to be settled" in warledger("settle", folder).output
        assert files_in(folder / "log") == before

    @pytest.mark.parametrize(
        ("days_in", "entries"),
        [
            (6, [evening("ana", "dee", "2027-01-10")]),
            (0, [evening("ana", "dee", "2027-01-11")]),
            (0, [evening("ana", "ben")]),
            (0, [evening("ana", "dee"), evening("ana", "dee", more="cancel: yes")]),
            (0, [evening("ana", "dee"), evening("dee", "ana", "2027-01-09")]),
        ],
        ids=["on the last day", "for too late", "to another", "withdrawn", "both offered"],
    )
    def test_an_offer_that_wins_nothing(self, tmp_path, time, days_in, entries):
        folder = league(tmp_path, "starts: 2027-01-04, days: 7, unplayed: forfeit")
        time.advance(days=days_in)
        for keys in entries:
            file(folder, time, keys)
        assert not any(self.settled(folder, time, 8 - days_in).values())
        assert state(folder)["players"]["ana"]["lost"] == 1

    def test_a_result_that_is_made_void_leaves_time_to_play(self, tmp_path, time):
        folder = league(tmp_path, "starts: 2027-01-04, days: 7, unplayed: both-lose")
        self.settled(folder, time)
        void = "{void: 2027-01-10-unplayed-ana-dee}"
        file(folder, time, f"kind: ruling, reason: They were ill., do: [{void}]")
        self.settled(folder, time, days=3)
        assert state(folder)["players"]["ana"]["played"] == 0

    def test_the_last_day_ends_any_campaign_and_a_game_in_time_still_counts(self, tmp_path, time):
        folder = league(tmp_path, "ends: 2027-01-05")
        time.advance(days=2)
        late = "kind: battle, sides: [ana, dee], winner: ana"
        assert "The campaign has ended" in file(folder, time, late, status=1)
        write(folder, {"log/game.yaml": "{date: 2027-01-05, " + late + "}"})
        self.settled(folder, time, days=1)
        assert (state(folder)["finished"], state(folder)["winner"]) == (True, "ana")
        assert not run(folder).problems


class TestTheRecorder:
    @pytest.fixture
    def cup(self, club):
        club.builds_the_site = False
        league(club.own, "starts: 2027-01-04, days: 7, unplayed: forfeit")
        club.push()
        return club

    def test_it_invites_reminds_and_then_settles(self, cup, time):
        cup.issue("ana-gh", "{" + evening("ana", "dee", more="date: 2027-01-04") + "}\n")
        cup.record()
        (invitation,) = cup.notices()
        assert "@dee-gh: please answer Ana's evening" in invitation["body"].replace("\\", "")
        time.advance(days=4)
        cup.record()
        (reminder,) = cup.notices()
        assert reminder["title"] == "Due by Sun 10 Jan 2027: The Cup"
        assert "Ben and Cal @ben-gh @cal-gh" in reminder["body"]
        time.advance(days=4)
        cup.record()
        assert points(cup.main()) == {"ana": 3, "ben": 0, "cal": 0, "dee": 0}
        assert not cup.notices()

    def test_no_one_can_offer_an_evening_for_another(self, cup):
        number = cup.issue("ana-gh", "{" + evening("dee", "ana", more="date: 2027-01-04") + "}\n")
        cup.record()
        assert "File only for yourself" in cup.github.reply_to(number)

    def test_it_waits_for_a_report_that_is_disputed(self, cup, time):
        time.advance(days=5)
        report = "{kind: battle, date: 2027-01-09, sides: [ana, dee], winner: ana}\n"
        number = cup.issue("ana-gh", report)
        cup.record()
        cup.github.say(number, "dee-gh", "/dispute")
        time.advance(days=4)
        cup.record()
        assert [*cup.state()["battles"]] == ["2027-01-10-unplayed-ben-cal"]

    def test_days_that_were_past_when_it_first_saw_them_get_a_reminder_first(self, cup, time):
        time.advance(days=9)
        cup.record()
        assert not cup.state()["battles"] and cup.notices()
        time.advance(days=2, minutes=1)
        cup.record()
        assert len(cup.state()["battles"]) == 2
