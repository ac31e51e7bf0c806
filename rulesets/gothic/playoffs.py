"""The end of the league, the seeding, and the games that settle the campaign."""

from warledger.api import Entry, Refusal, listed

from .schedule import Fixture, Pair, can_go_on
from .state import Admiral, Game, League, Round

RULE = "gothic.playoffs"


def advance(league: League, entry: Entry) -> None:
    if league.stage != "league":
        raise Refusal(RULE, "The league has ended already", _what_is_left(league))
    if not league.present:
        raise Refusal(RULE, "No player is in the league on this day", "Correct the date.")
    _close(league, "The organiser ended the league")


def close_if_over(league: League) -> None:
    if league.stage == "league":
        players = league.present
        if len(players) > 1 and not can_go_on(league, players):
            _close(league, "The league ended, with no game left to play")


def reseed(league: League) -> None:
    """A ruling may reorder the table, which counts until the first play-off is in."""
    if league.stage != "league" and not league.playoffs:
        seeds = seeding(league, league.contenders, len(league.seeds))
        with league.because(RULE, f"The seeds are now {listed(seeds)}"):
            league.seeds = seeds


def seeding(league: League, players: tuple[Admiral, ...], places: int) -> tuple[Admiral, ...]:
    ranked = tuple(each for each in league.standings if each in players)
    return ranked[: places if len(ranked) >= places else 2]


def _close(league: League, how: str) -> None:
    contenders = tuple(league.present)
    seeds = seeding(league, contenders, league.settings.playoff_places)
    with league.because(RULE, f"{how}: {listed(seeds)} went through"):
        league.contenders, league.seeds = contenders, seeds
        league.stage = "semi-finals" if len(seeds) > 2 else "final"
    if len(seeds) == 1:
        _crown(league, seeds[0])


def semi_finals(seeds: tuple[Admiral, ...]) -> list[Pair]:
    return [(seeds[0], seeds[3]), (seeds[1], seeds[2])] if len(seeds) > 2 else []


def game_of(league: League, pair: Pair) -> Game | None:
    return next((game for game in league.playoffs if {*game.players} == {*pair}), None)


def finalists(league: League, seeds: tuple[Admiral, ...]) -> list[Admiral | None]:
    """One for each half of the draw, or None while its semi-final is unplayed."""
    games = [game_of(league, pair) for pair in semi_finals(seeds)]
    return [game.winner if game else None for game in games] or list(seeds)


def open_playoffs(league: League) -> list[Fixture]:
    if league.stage == "final":
        one, other = filter(None, finalists(league, league.seeds))
        return [Fixture("final", (one, other))]
    pairs = semi_finals(league.seeds)
    return [Fixture("semi-final", pair) for pair in pairs if not game_of(league, pair)]


def _what_is_left(league: League) -> str:
    games = (f"the {round} of {a} against {b}" for round, (a, b) in open_playoffs(league))
    return f"Still to play: {listed(games)}."


def check_stage(league: League, round: Round, pair: Pair, at: object) -> None:
    if isinstance(round, int):
        if league.stage != "league":
            league.refuse(RULE, "The league has ended", _what_is_left(league), at)
        return
    # Someone may have left since the last entry, and the last open fixtures with them.
    close_if_over(league)
    if league.stage == "league":
        hint = "Play the remaining league games, or have an organiser file an `advance`."
        raise Refusal(RULE, f"There can be no {round} before the league has ended", hint, at)
    if not any(
        each.round == round and {*each.players} == {*pair} for each in open_playoffs(league)
    ):
        message = f"No {round} of {pair[0]} against {pair[1]} is due"
        raise Refusal(RULE, message, _what_is_left(league), at)


def record_playoff(league: League, game: Game) -> None:
    with league.because(RULE, f"{game.winner} won the {game.round}"):
        league.playoffs += (game,)
    if game.round == "final":
        _crown(league, game.winner)
    elif all(pair := finalists(league, league.seeds)):
        with league.because(RULE, f"{listed(pair)} meet in the final"):
            league.stage = "final"


def _crown(league: League, champion: Admiral) -> None:
    with league.because(RULE, f"{champion} took the campaign"):
        league.stage, league.finished, league.winner = "done", True, champion
