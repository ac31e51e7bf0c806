"""Results, teams, rounds and victory."""

import pytest

from games import DUEL

FOUR = "ana: {}, ben: {}, cal: {}, dee: {}"
POINTS = """
    points:
      text: Points.
      counters: {player.points: 0}
      after_battle: {each: side, add: {player.points: 3 if side.won else 1 if side.drew else 0}}
      after_forfeit: {each: side, add: {player.points: 2 if side.won else -1}}
    """


@pytest.mark.parametrize(
    ("report", "points", "summary"),
    [
        ("winner: ben, sides: [ana, ben]", [0, 3, 0, 0], "ben beat ana"),
        ("sides: {ana: 12, ben: 9}", [3, 0, 0, 0], "ana beat ben, 12 to 9"),
        ("sides: {ana: 0, ben: 0}", [1, 1, 0, 0], "ana and ben drew, 0 to 0"),
        ("draw: yes, sides: {ana, ben}", [1, 1, 0, 0], "ana and ben drew"),
        ("forfeit: ana, sides: [ana, ben]", [-1, 2, 0, 0], "ana forfeited to ben"),
        ("forfeit: [ana, ben], sides: [ana, ben]", [-1, -1, 0, 0], "ana and ben forfeited"),
        ("sides: {ana: 1, ben: 5, cal: 3}", [0, 3, 0, 0], "ben beat cal and ana, 5 to 3 to 1"),
        (
            "winner: cal, sides: {ana: {team: x}, cal: {team: X}, ben: {team: y}, dee: {team: y}}",
            [3, 0, 3, 0],
            "ana and cal beat ben and dee",
        ),
    ],
)
def test_a_result(play, report, points, summary):
    game = play(POINTS, f"kind: battle, {report}", players=FOUR)
    assert [each["points"] for each in game.state["players"].values()] == points
    assert game.result.replay.campaign.battles["00"].summary == summary


@pytest.mark.parametrize(
    ("report", "says"),
    [
        ("sides: [ana, ben]", "no result"),
        ("sides: {ana: 3, ben: {}}", "ben has no score"),
        ("winner: cal, sides: [ana, ben]", "not in this battle"),
        ("winner: ana, draw: yes, sides: [ana, ben]", "two results"),
        ("winner: [ana, ben], sides: [ana, ben]", "cannot both have won"),
        ("winner: ana, forfeit: ana, sides: [ana, ben]", "two results"),
        ("winner: ana, sides: [ana]", "at least 2"),
        ("winner: ana, sides: [ana, ana]", "written twice"),
        ("winner: ana, sides: [ana, bne]", "no player called bne"),
    ],
)
def test_a_report_with_no_clear_result_is_refused(play, report, says):
    assert says in play(POINTS, f"kind: battle, {report}", players=FOUR).said[0]


def test_players_can_fight_the_game_together(play):
    rules = POINTS + "  result: {cooperative: true}"
    game = play(
        rules, "kind: battle, won: yes, sides: [ana, ben]", "kind: battle, won: no, sides: [ana]"
    )
    assert [each["points"] for each in game.state["players"].values()] == [3, 3]


def test_a_briefing_is_worked_out_before_the_battle_changes_anything(play):
    rules = (
        POINTS
        + """
    underdog:
      text: Underdogs.
      counters: {player.bonus: 0}
      briefing: {underdog: "max(opponent.points - player.points, 0)"}
      after_battle: {each: side, add: {player.bonus: side.underdog}}
    """
    )
    game = play(rules, DUEL, DUEL)
    assert game.player("ben")["bonus"] == 3
    assert game.tasks[0].briefing == {"Underdog for ben": 6}


WAR = """
    war:
      text: A war.
      settings: {last_day: {default: "2026-03-01", type: string, format: moment}}
      counters: {team.wins: 0, campaign.paid: 0}
      rounds: {days: 10, battles: 2, last: 4}
      after_round: {add: {campaign.paid: 1}}
      after_battle: {each: side, if: side.won, add: {team.wins: 1}}
      victory:
        {for: team, by: {Wins: team.wins}, wins_when: team.wins >= 5, ends_on: rules.last_day}
    """
TEAMS = "ana: {team: Red}, ben: {team: Blue}, cal: {team: red}"


def test_a_round_ends_by_battles_by_days_or_by_an_advance(play):
    def round_after(*entries):
        state = play(WAR, *entries, players=TEAMS).state
        return state["round"], state["paid"]

    assert round_after(DUEL) == (1, 0)
    assert round_after(DUEL, DUEL) == (2, 1)
    assert round_after(DUEL, "kind: advance") == (2, 1)
    assert round_after(DUEL, "kind: deadline, date: 2026-01-10") == (1, 0)
    assert round_after(DUEL, "kind: deadline, date: 2026-01-21") == (3, 2)
    assert round_after(DUEL, "kind: news, date: 2026-01-21") == (1, 0)


@pytest.mark.parametrize(
    "entries",
    [[DUEL] * 5, [DUEL, *["kind: advance"] * 4], [DUEL, "kind: deadline, date: 2026-02-20"]],
)
def test_the_leader_wins_however_it_ends(play, entries):
    state = play(WAR, *entries, players=TEAMS).state
    assert (state["finished"], state["winner"]) == (True, "Red")


def test_a_battle_after_the_last_day_does_not_count(play):
    rules = WAR.replace("days: 10, ", "")
    assert "has ended" in play(rules, DUEL, f"date: 2026-03-02, {DUEL}", players=TEAMS).said[0]
    assert not play(rules, DUEL, f"date: 2026-03-01, {DUEL}", players=TEAMS).state["finished"]
