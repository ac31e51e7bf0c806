from typing import Any

from benchmarks.game import Game
from benchmarks.players.deciding import decide_all

SIZES = {"small": 60, "large": 2000}


def play(size: int, seed: int) -> Game:
    """About `size` entries, between two alliances."""
    teams = ["North", "South"] * (2 if size < 200 else 4)
    players = {f"p{n}": {"team": team} for n, team in enumerate(teams)}
    config = {"ruleset": "army", "organisers": ["p0"], "players": players}
    game = Game(seed, config | {"rules": {"phase_battles": 6}})
    for name in players:
        units: dict[str, Any] = {"General": {"points": 120, "character": True}}
        game.must("roster", player=name, units=units | {f"Unit {n}": 140 for n in range(6)})
    while game.filed < size:
        everyone = [*game.campaign.players]
        pair = [game.random.choice(everyone[first::2]) for first in (0, 1)]
        sides = {player.name: _side(game, player) for player in pair}
        game.must("battle", winner=game.random.choice(pair).name, sides=sides, rematch=True)
        for player in pair:
            decide_all(game, player)
            _requisition(game, player)
    return game


def _side(game: Game, player: Any) -> dict[str, Any]:
    random = game.random
    units = {
        unit.name: {"fate": random.choice(["ok", "ok", "destroyed"]), "kills": random.randrange(3)}
        for unit in random.sample(player.living, min(len(player.living), 6))
    }
    return {"units": units, "singled_out": random.choice([*units])}


def _requisition(game: Game, player: Any) -> None:
    do: list[dict[str, Any]] = []
    scarred = next((unit for unit in player.living if unit.scars), None)
    if scarred and player.requisition >= 4:
        do.append({"mend": scarred.name, "scar": scarred.scars[0]})
    elif player.requisition >= 4 and len(player.living) < 12:
        do.append({"raise_supply": True})
    if player.supply_limit - player.supply_used >= 140:
        do.append({"recruit": f"Draft {game.filed}", "points": 140})
    if do:
        game.must("orders", player=player.name, do=do)
