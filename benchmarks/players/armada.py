from typing import Any

from benchmarks.game import Game

SIZES = {"small": 40, "large": 2000}
_FORCES = {
    "ana": ("rebel", "General Dodonna", "CR90 Corvette A", "X-wing Squadron"),
    "ben": ("imperial", "Admiral Motti", "Raider I-class Corvette", "TIE Fighter Squadron"),
}


def play(size: int, seed: int) -> Game:
    """About `size` entries."""
    players = {name: {"faction": force[0]} for name, force in _FORCES.items()}
    game = Game(seed, {"ruleset": "armada", "organisers": ["ana"], "players": players})
    for name, (_, admiral, ship, squadron) in _FORCES.items():
        units = {"Flag": ship, "Escort": ship} | {f"Flight {n}": squadron for n in (1, 2, 3)}
        game.must("roster", player=name, admiral=admiral, units=units)
    while game.filed < size:
        objective = game.random.choice(game.campaign.objectives_left).name
        sides = {player.name: _side(game, player) for player in game.campaign.players}
        game.must("battle", objective=objective, sides=sides, rematch=True)
        for player in game.campaign.players:
            _refit(game, player)
    return game


def _side(game: Game, player: Any) -> dict[str, Any]:
    """The flagship always survives, since a long war would run out of admirals."""
    room = game.campaign.cap - player.admirals[0].cost
    squadrons, units = game.campaign.cap // 3, {}
    for unit in player.living:
        if unit.value <= (room if unit.is_ship else min(room, squadrons)):
            room, squadrons = room - unit.value, squadrons - unit.value * (not unit.is_ship)
            fates = ["ok", "ok", "ok", "damaged"] + ["destroyed"] * (unit.name != "Flag")
            units[unit.name] = game.random.choice(fates)
    return {"flagship": "Flag", "objective_points": 15 * game.random.randrange(5), "units": units}


def _refit(game: Game, player: Any) -> None:
    _, _, ship, squadron = _FORCES[player.name]
    do: list[dict[str, Any]] = [{"repair": unit.name} for unit in player.living if unit.damaged][:1]
    for number in range(min(10 - len(player.living), 3)):
        bought: dict[str, Any] = {"buy": f"Hull {game.filed}-{number}", "class": squadron}
        if game.random.random() < 0.3:
            bought |= {"class": ship, "upgrades": ["Intel Officer"]}
        do.append(bought)
    while do and game.file("orders", player=player.name, do=do).status == "refused":
        do.pop()
