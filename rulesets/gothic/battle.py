"""A game: who won it, and what follows from that."""

from typing import Any

from warledger.api import (
    Entry,
    Map,
    Refusal,
    Result,
    Round,
    Verdict,
    listed,
    playoff_winner,
    read_round,
    record_result,
    round_for,
    round_name,
    sides_of,
)

from .aftermath import aftermath
from .forces import credit, muster
from .income import income_of, pay
from .scenarios import agreed_terms
from .state import Admiral, Game, League

Pair = tuple[Admiral, Admiral]


def battle(league: League, entry: Entry) -> None:
    sides = sides_of(entry, league.players)
    one, other = sides
    pair, round = (one, other), read_round(league, entry["round"])
    named = [entry["forfeit"]] if isinstance(entry["forfeit"], str) else entry["forfeit"] or ()
    forfeited = [_party(league, "forfeit", name, pair) for name in named]
    fits_the_schedule = False
    with league.attempt():
        round = round_for(league, entry, [[one], [other]], forfeited)
        fits_the_schedule = True
    if round is None:
        return
    if forfeited:
        game = _forfeit(league, entry, round, pair, forfeited)
    else:
        game = _fought(league, entry, round, pair, sides)
    verdicts: dict[Admiral, Verdict] = {
        each: "forfeited" if each in forfeited else game.result_for(each) for each in pair
    }
    result = Result.of(game, round, [[one], [other]], verdicts, game.vp)
    if game.outcome == "drawn" and fits_the_schedule and isinstance(round, str):
        game.winners = (winner := playoff_winner(league, result),)
        why = "victory points" if len({*game.vp.values()}) > 1 else "the higher place in the table"
        game.summary += f", and {winner} took the {round} on {why}"
    with league.because("gothic.result", f"{round_name(round)}: {game.summary}"):
        league.battles.add(game)
    for player, force in game.forces.items():
        pay(league, game, player, sides[player])
        if not _is_unlisted(entry, sides[player]):
            aftermath(league, player, force)
    if fits_the_schedule:
        record_result(league, result)


def _is_unlisted(entry: Entry, side: Map) -> bool:
    return bool(entry["result_only"]) and not side["units"]


def _party(league: League, key: str, name: str, pair: Pair) -> Admiral:
    player = league.player(name)
    if player not in pair:
        message = f"`{key}` names {player}, who is not in this game"
        raise Refusal("gothic.result", message, f"Name {listed(pair, 'or')}.", name)
    return player


def _forfeit(league: League, entry: Entry, round: Round, pair: Pair, absent: list[Admiral]) -> Game:
    ignored = [key for key in ("held_field", "hulks") if entry[key]]
    ignored += [k for k in ("vp", "units") if any(side[k] for side in entry["sides"].values())]
    if ignored:
        message = (
            f"A forfeit was not played, so it has no {listed(map('`{}`'.format, ignored), 'or')}"
        )
        hint = "That is ignored. If the game was played, take `forfeit` out."
        league.warn("gothic.result", message, hint, entry["forfeit"])
    winners = tuple(each for each in pair if each not in absent)
    return Game(
        name=entry.id,
        round=round,
        players=pair,
        winners=winners,
        outcome="forfeited",
        result="forfeit",
        summary=f"{absent[0]} forfeited to {winners[0]}"
        if winners
        else f"{listed(pair)} forfeited",
    )


def _fought(
    league: League, entry: Entry, round: Round, pair: Pair, sides: dict[Admiral, Map]
) -> Game:
    scenario, points = agreed_terms(league, entry, round, pair)
    forces = {
        player: {} if _is_unlisted(entry, side) else muster(league, player, side, points)
        for player, side in sides.items()
    }
    for player, enemy in (pair, pair[::-1]):
        if sides[player]["vp"] is None:
            hint = "Write `vp`, even if it is 0. For a game that was not played, write `forfeit`."
            league.refuse("core.schema", f"{player} has no victory points", hint, sides[player])
        # A claim on a unit whose name is wrong would only repeat that fault.
        if len(forces[enemy]) == len(sides[enemy]["units"]):
            credit(league, forces[player], forces[enemy])
    vp = {player: side["vp"] or 0 for player, side in sides.items()}
    game = Game(
        name=entry.id,
        round=round,
        players=pair,
        scenario=scenario,
        points=points,
        vp=vp,
        forces=forces,
        **_verdict(league, points, vp),
    )
    with league.attempt():
        if entry["held_field"]:
            game.held_field = _party(league, "held_field", entry["held_field"], pair)
    game.income = {player: income_of(league, game, player, entry["hulks"]) for player in pair}
    return game


def winning_lead(league: League, points: int) -> int:
    return points * league.settings.winning_lead_percent // 100 + 1


def _verdict(league: League, points: int, vp: dict[Admiral, int]) -> dict[str, Any]:
    ahead, behind = sorted(vp, key=vp.__getitem__, reverse=True)
    score = f"{vp[ahead]:,} to {vp[behind]:,}"
    if vp[ahead] - vp[behind] >= winning_lead(league, points):
        return {"winners": (ahead,), "outcome": "won", "summary": f"{ahead} beat {behind}, {score}"}
    summary = f"{ahead} drew with {behind}, {score}"
    return {"outcome": "drawn", "result": "drawn", "summary": summary}
