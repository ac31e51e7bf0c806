from typing import Any

from benchmarks.game import Game

SIZES = {"small": 50, "large": 5000}
_MOST_PLAYERS = 128


def play(size: int, seed: int) -> Game:
    """About `size` entries: Swiss rounds and play-offs. From about 2,000 there are 128 players."""
    count = min(max(int(size**0.5 * 3), 5), _MOST_PLAYERS)
    players = {f"p{n}": {"name": f"Coach {n}"} for n in range(1, count + 1)}
    rules = {"pairings": "swiss", "rounds": max(2 * size // count, 1), "playoff_places": 4}
    rules |= {"big_win_points": 1, "tie_breaks": ["strength-of-schedule", "score-difference"]}
    config = {"ruleset": "league", "organisers": ["p1"], "players": players, "rules": rules}
    game = Game(seed, config)
    league, agenda = game.campaign, game.replay.procedure.agenda  # type: ignore[attr-defined]
    while not league.finished:
        for task in [each for each in agenda(league) if each.kind == "battle"]:
            names = [each.name for each in task.players]
            report: dict[str, Any] = {"sides": {each: game.random.randrange(40) for each in names}}
            if game.random.random() < 0.04:
                report = {"sides": names, "forfeit": names[0]}
            game.must("battle", **report, rematch=True)
    return game
