"""A game: who won it, and what it does to the league table."""

from typing import Any

from warledger.api import Entry, Map, Refusal, listed

from .aftermath import aftermath
from .forces import credit, muster
from .income import income_of, pay
from .playoffs import check_stage, record_playoff
from .schedule import Pair, agreed_terms, check_attendance, check_fixture, round_name, round_of
from .state import Admiral, Game, League, Pairing, Round


def battle(league: League, entry: Entry) -> None:
    sides: dict[Admiral, Map] = {league.player(name): side for name, side in entry["sides"].items()}
    one, other = sides
    pair, round, at = (one, other), round_of(entry["round"]), entry.at("round")
    forfeited = _party(league, entry, "forfeit", pair)
    check_attendance(league, entry, pair, forfeited)
    fits_the_schedule = False
    with league.attempt():
        check_stage(league, round, pair, at)
        if isinstance(round, int):
            check_fixture(league, round, pair, at)
        fits_the_schedule = True
    if forfeited:
        game = _forfeit(league, entry, round, pair, forfeited)
    else:
        game = _fought(league, entry, round, pair, sides)
    with league.because("gothic.result", f"{round_name(round)}: {game.summary}"):
        league.battles.add(game)
    for player, force in game.forces.items():
        pay(league, game, player, sides[player])
        aftermath(league, player, force)
    if fits_the_schedule and isinstance(round, int):
        _record_league_game(league, game, round)
    elif fits_the_schedule:
        record_playoff(league, game)


def _party(league: League, entry: Entry, key: str, pair: Pair) -> Admiral | None:
    player: Admiral | None = league.player(entry[key]) if entry[key] else None
    if player and player not in pair:
        message = f"`{key}` names {player}, who is not in this game"
        raise Refusal("gothic.result", message, f"Name {listed(pair, 'or')}.", entry[key])
    return player


def _forfeit(league: League, entry: Entry, round: Round, pair: Pair, loser: Admiral) -> Game:
    ignored = [key for key in ("held_field", "hulks") if entry[key]]
    ignored += [k for k in ("vp", "units") if any(side[k] for side in entry["sides"].values())]
    if ignored:
        message = (
            f"A forfeit was not played, so it has no {listed(map('`{}`'.format, ignored), 'or')}"
        )
        hint = "That is ignored. If the game was played, take `forfeit` out."
        league.warn("gothic.result", message, hint, entry["forfeit"])
    winner = pair[1] if pair[0] is loser else pair[0]
    return Game(
        name=entry.id,
        round=round,
        players=pair,
        winners=(winner,),
        outcome="forfeited",
        result="forfeit",
        summary=f"{loser} forfeited to {winner}",
    )


def _fought(
    league: League, entry: Entry, round: Round, pair: Pair, sides: dict[Admiral, Map]
) -> Game:
    scenario, points = agreed_terms(league, entry, round, pair)
    forces = {player: muster(league, player, side, points) for player, side in sides.items()}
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
        **_verdict(league, round, points, vp),
    )
    with league.attempt():
        game.held_field = _party(league, entry, "held_field", pair)
    game.income = {player: income_of(league, game, player, entry["hulks"]) for player in pair}
    return game


def winning_lead(league: League, points: int) -> int:
    return points * league.settings.winning_lead_percent // 100 + 1


def _verdict(league: League, round: Round, points: int, vp: dict[Admiral, int]) -> dict[str, Any]:
    seeded = [each for each in league.seeds if each in vp]
    ahead, behind = sorted(seeded if len(seeded) == 2 else vp, key=vp.__getitem__, reverse=True)
    score = f"{vp[ahead]:,} to {vp[behind]:,}"
    if vp[ahead] - vp[behind] >= winning_lead(league, points):
        return {"winners": (ahead,), "outcome": "won", "summary": f"{ahead} beat {behind}, {score}"}
    summary = f"{ahead} drew with {behind}, {score}"
    draw = {"outcome": "drawn", "result": "drawn"}
    if isinstance(round, int):
        return draw | {"summary": summary}
    why = "victory points" if vp[ahead] > vp[behind] else "the higher place in the table"
    summary += f", and took the {round} on {why}"
    return draw | {"winners": (ahead,), "summary": summary}


def _record_league_game(league: League, game: Game, round: int) -> None:
    rules = league.settings
    worth = {"won": rules.win_points, "drawn": rules.draw_points, "lost": rules.loss_points}
    earned = {player: worth[game.result_for(player)] for player in game.players}
    for player in game.players:
        enemy, result = game.enemy_of(player), game.result_for(player)
        verb = {"won": "beat", "drawn": "drew with", "lost": "lost to"}[result]
        how = " by forfeit" if game.outcome == "forfeited" else ""
        with league.because("gothic.result", f"{player} {verb} {enemy}{how} in round {round}"):
            player.league_points += earned[player]
            player.played += 1
            setattr(player, result, getattr(player, result) + 1)
            player.vp_for += game.vp.get(player, 0)
            player.vp_against += game.vp.get(enemy, 0)
            player.last_result = result
            player.rounds_played |= 1 << round
    with league.because("gothic.schedule", f"{listed(game.players)} met in round {round}"):
        name = Pairing.name_for(*game.players)
        pairing = league.pairings.get(name) or league.pairings.add(Pairing(name=name))
        pairing.games += (game,)
        pairing.earned = {each: pairing.earned.get(each, 0) + earned[each] for each in earned}
