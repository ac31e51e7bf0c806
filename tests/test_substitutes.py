"""Who may file and confirm a report with a substitute or with teams."""

import pytest

from support import FIGHT, run, write
from warledger.intake import permission
from warledger.intake.accepting import entry_in
from warledger.recorder.consent import witnesses

LEAGUE = """\
format: 1
title: Doubles
ruleset: league
organisers: [eve]
players:
  ana: {github: ana}
  ben: {github: ben}
  cal: {github: cal}
  dee: {github: dee}
  eve: {github: eve}
  fay: {github: ana}
"""
FOR_BEN = "ana: {}, ben: {played_by: Cal}"
DOUBLES = "ana: {team: a}, cal: {team: A}, ben: {team: b}, dee: {team: b}"


@pytest.fixture
def report(tmp_path):
    replay = run(write(tmp_path, {"campaign.yaml": LEAGUE})).replay

    def of(sides):
        text = f"{{kind: battle, date: 2026-01-05, winner: ana, sides: {{{sides}}}}}"
        return replay, entry_in(replay, "log/x.yaml", text.encode())

    return of


@pytest.mark.parametrize(
    ("sides", "author", "expected"),
    [
        (FOR_BEN, "ana", ["ben", "cal"]),
        (FOR_BEN, "ben", ["ana"]),
        (FOR_BEN, "cal", ["ana"]),
        (FOR_BEN, "eve", None),
        ("ana: {}, ben: {played_by: eve}", "eve", ["ana"]),
        ("ana: {}, ben: {played_by: A visitor}", "ana", ["ben"]),
        ("ana: {}, ben: {played_by: fay}", "ana", ["ben"]),
        (DOUBLES, "ana", ["ben", "dee"]),
        (DOUBLES.replace("dee: {", "dee: {played_by: cal, "), "ana", ["ben", "dee"]),
    ],
)
def test_a_report_is_confirmed_from_the_other_side_of_the_table(
    report, time, sides, author, expected
):
    assert witnesses(*report(sides), author, time.now) == expected


@pytest.mark.parametrize(("login", "may"), [("cal", True), ("dee", False)])
def test_a_substitute_may_file_the_report(report, time, login, may):
    replay, entry = report(FOR_BEN)
    assert (not [*permission.refusals(replay.campaign, entry, login, time.now.date())]) == may


def test_a_substitutes_own_word_does_not_confirm_their_report(crew):
    number = crew.issue(
        "cal-gh", FIGHT.replace("  ben:\n    units", "  ben:\n    played_by: cal\n    units")
    )
    crew.record()
    for login in ("cal-gh", "ben-gh"):
        crew.github.say(number, login, "/confirm")
    crew.record()
    assert not crew.is_accepted(number)
    crew.confirm(number, "Ana-GH")
