"""Checks a league's format, and fills in what it leaves to the number of players."""

from dataclasses import replace

from warledger.kit.league.records import CampaignInLeague, Competitor, LeagueFormat, by_division
from warledger.kit.league.round_robin import rounds_in_a_lap
from warledger.kit.league.table import tie_break
from warledger.names import fold

MOST_ROUNDS = 1000


def set_up_league(league: CampaignInLeague, format: LeagueFormat, at: object = None) -> None:
    """Checks a format and puts it in force. `at` is the place in a file to report a fault at."""
    rule = format.schedule_rule
    divisions = by_division(league.players)
    size = max(map(len, divisions.values()))
    if size < 2:
        where = " in one division" if len(divisions) > 1 else ""
        league.refuse(rule, f"A league needs two players{where}", "Add another.", at)
    else:
        format = _with_rounds(league, format, size, at)
    _check_divisions(league, divisions)
    _check_fixtures(league, format)
    earlier = league.format
    if earlier and earlier.pairings != format.pairings == "swiss" and league.results:
        message = "A league cannot change to Swiss pairings once it has games"
        league.refuse(rule, message, "Use `pairings: organiser`, and list the `fixtures`.", at)
    with league.because(rule, "The league's format was set", at):
        league.format = format
    for name in format.tie_breaks:
        with league.attempt():
            tie_break(name, next(iter(league.players)))


def _with_rounds(
    league: CampaignInLeague, format: LeagueFormat, size: int, at: object
) -> LeagueFormat:
    rounds, meetings = format.rounds, format.meetings
    if format.pairings == "round-robin":
        meetings = meetings or 1
        most = meetings * rounds_in_a_lap(size)
        rounds = most if rounds is None else rounds
        if not 1 <= rounds <= most:
            message = f"{size} players can fill 1 to {most} rounds, not {rounds}"
            hint = f"Write `rounds: {most}` under `rules`."
            league.refuse(format.schedule_rule, message, hint, at)
    elif format.pairings in ("free", "ladder"):
        rounds = None
    elif rounds is not None and not 1 <= rounds <= MOST_ROUNDS:
        message = f"A league has 1 to {MOST_ROUNDS:,} rounds, not {rounds}"
        league.refuse(format.schedule_rule, message, "Correct `rounds`.", at)
    if format.pairings == "swiss":
        # This many rounds leave at most one player who has won every game.
        rounds, meetings = rounds or (size - 1).bit_length(), None
    return replace(format, rounds=rounds, meetings=meetings)


def _check_divisions(league: CampaignInLeague, divisions: dict[str, list[Competitor]]) -> None:
    rule = "core.schema"
    if "" in divisions and len(divisions) > 1:
        player = divisions[""][0]
        message = f"{player} has no `division`, although other players have"
        league.refuse(rule, message, "Give every player one, or none.", player.name)
    spellings: dict[str, str] = {}
    for name in divisions:
        if (first := spellings.setdefault(fold(name), name)) != name:
            message = f"The division {name} is also written {first}"
            league.refuse(rule, message, "Spell it one way.", name)


def _check_fixtures(league: CampaignInLeague, format: LeagueFormat) -> None:
    rule, last = format.schedule_rule, format.rounds or MOST_ROUNDS
    if format.fixtures and format.pairings != "organiser" and not league.results:
        message = f"`fixtures` is not used with `pairings: {format.pairings}`"
        league.refuse(rule, message, "Write `pairings: organiser`.", format.fixtures[0])
    taken: set[tuple[int, Competitor]] = set()
    for line in format.fixtures:
        round = line["round"]
        if not 1 <= round <= last:
            message = f"There is no round {round}: the league has rounds 1 to {last:,}"
            league.refuse(rule, message, "Correct the round, or raise `rounds`.", line)
        for name in line["players"]:
            with league.attempt():
                player = league.player(name)
                if (round, player) in taken:
                    message = f"{player} is listed twice in round {round}"
                    league.refuse(rule, message, "Move one game to another round.", name)
                taken.add((round, player))
