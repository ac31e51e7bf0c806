"""Who may meet whom in the league, in which round and scenario, and the fixtures proposed."""

from collections import Counter
from collections.abc import Iterator
from itertools import combinations
from typing import NamedTuple

from warledger.api import Entry, Refusal, counted, fold, listed

from .state import Admiral, League, Round

Pair = tuple[Admiral, Admiral]


class Fixture(NamedTuple):
    round: Round
    players: Pair


class Terms(NamedTuple):
    """What `scenarios` fixes for a game."""

    scenario: str | None = None
    points: int | None = None


def round_of(written: int | str) -> Round:
    if isinstance(written, int):
        return written
    word = "".join(filter(str.isalnum, fold(written))).removesuffix("s")
    if word in ("semifinal", "final"):
        return "final" if word == "final" else "semi-final"
    hint = "Write its number, `semi-final` or `final`."
    raise Refusal("core.schema", f"`{written}` is not a round", hint, written)


def round_name(round: Round) -> str:
    return f"Round {round}" if isinstance(round, int) else round.capitalize()


def round_heading(round: Round) -> str:
    return "Semi-finals" if round == "semi-final" else round_name(round)


def check_rounds(league: League, at: object) -> None:
    rules, players = league.settings, len(league.players)
    most = rules.meetings * (players if players % 2 else players - 1)
    if players < 2:
        league.refuse("gothic.schedule", "A league needs two players", "Add another.", at)
    elif not 1 <= rules.rounds <= most:
        message = f"{players} players can fill 1 to {most} rounds, not {rules.rounds}"
        league.refuse("gothic.schedule", message, f"Write `rounds: {most}` under `rules`.", at)


def check_attendance(league: League, entry: Entry, pair: Pair, forfeited: Admiral | None) -> None:
    day = entry.played.date()
    for player in pair:
        if day < player.joined:
            message = f"{player} only joined on {player.joined}"
        elif day > player.left and player is not forfeited:
            message = f"{player} left on {player.left}"
        else:
            continue
        hint = "The game counts. If a date is wrong, correct it here or in campaign.yaml."
        league.warn("gothic.schedule", message, hint, entry.at("date"))


def check_fixture(league: League, round: int, pair: Pair, at: object) -> None:
    rules, rule = league.settings, "gothic.schedule"
    if not 1 <= round <= rules.rounds:
        message = f"There is no round {round}: the league has rounds 1 to {rules.rounds}"
        raise Refusal(rule, message, "Correct the round.", at)
    for player in (each for each in pair if not each.is_free_in(round)):
        game = next(g for g in league.battles if g.round == round and player in g.players)
        free = [n for n in range(1, rules.rounds + 1) if all(p.is_free_in(n) for p in pair)]
        hint = f"Rounds in which both are free: {listed(free[:10])}."
        league.refuse(rule, f"{player} has a game in round {round} already: {game.name}", hint, at)
    if len(games := league.meetings(*pair)) >= rules.meetings:
        message = f"{listed(pair)} have met {counted(len(games), 'time')}, which is the limit"
        hint = f"See {listed(game.name for game in games)}. Choose another opponent."
        league.refuse(rule, message, hint, at)


def fixed_terms(league: League, round: Round, pair: Pair) -> Terms:
    for line in league.settings.scenarios:
        if (
            (line["round"] is None or round_of(line["round"]) == round)
            and (not line["fleet"] or fold(line["fleet"]) in (fold(each.faction) for each in pair))
            and (not line["last"] or sorted(line["last"]) == sorted(p.last_result for p in pair))
        ):
            return Terms(line["scenario"], line["points"])
    return Terms()


def agreed_terms(league: League, entry: Entry, round: Round, pair: Pair) -> tuple[str | None, int]:
    """The scenario and the points of a reported game."""
    fixed = fixed_terms(league, round, pair)
    for key, wanted in fixed._asdict().items():
        if wanted and entry[key] and fold(str(entry[key])) != fold(str(wanted)):
            message = f"This game's `{key}` is fixed as {wanted}, and the report says {entry[key]}"
            league.refuse("gothic.scenario", message, f"Leave `{key}` out.", entry.at(key))
    points = entry["points"] or fixed.points or league.settings.game_points
    return fixed.scenario or entry["scenario"], points


def can_go_on(league: League, players: list[Admiral]) -> bool:
    """Whether any round has two players who could still meet in it."""
    rules = league.settings
    # The last round is the likeliest to be open, so this seldom looks at more than one pair.
    return any(
        len(league.meetings(*pair)) < rules.meetings
        for round in range(rules.rounds, 0, -1)
        for pair in combinations([each for each in players if each.is_free_in(round)], 2)
    )


def _circle(players: list[Admiral], round: int) -> Iterator[Pair]:
    """A round of an all-play-all: one seat stays and the others turn. An empty one is a bye."""
    first, *ring = [None] * (len(players) % 2) + players
    turn = -(round - 1) % len(ring)
    seats = [first, *ring[turn:], *ring[:turn]]
    for place in range(len(seats) // 2):
        if (one := seats[place]) and (other := seats[-1 - place]):
            yield one, other


def proposed(league: League, last: int | None = None) -> Iterator[Fixture]:
    """Fixtures for what is left of the league, round by round. They can all be played."""
    players, rules = league.present, league.settings
    if league.stage != "league" or len(players) < 2:
        return
    planned: Counter[frozenset[Admiral]] = Counter()

    def met(one: Admiral, other: Admiral) -> int:
        return len(league.meetings(one, other)) + planned[frozenset((one, other))]

    for round in range(1, min(last or rules.rounds, rules.rounds) + 1):
        free = dict.fromkeys(each for each in players if each.is_free_in(round))
        if len(free) < 2:
            continue
        lap = min((round - 1) // (len(players) - 1 + len(players) % 2), rules.meetings - 1)
        circle = _circle(players, round)
        pairs = [(a, b) for a, b in circle if a in free and b in free and met(a, b) <= lap]
        # Those whom the circle no longer suits take whoever they have met least.
        paired = {each for pair in pairs for each in pair}
        rest = [each for each in free if each not in paired]
        while len(rest) > 1:
            one = rest.pop(0)
            times, place = min((met(one, other), place) for place, other in enumerate(rest))
            if times < rules.meetings:
                pairs.append((one, rest.pop(place)))
        planned.update(map(frozenset, pairs))
        yield from (Fixture(round, pair) for pair in pairs)
