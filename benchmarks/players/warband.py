from typing import Any

from benchmarks.game import Game
from benchmarks.players.deciding import decide_all

SIZES = {"small": 60, "large": 2000}
_LISTS = {
    "Watch": ("Warden", "Sergeant", "Link-boy", "Watchman"),
    "Mudlarks": ("Tide boss", "Cutpurse", "Lookout", "Scavenger"),
    "Penitents": ("Abbot", "Bell-ringer", "Novice", "Pilgrim"),
}


def play(size: int, seed: int) -> Game:
    """About `size` entries."""
    factions = [*_LISTS] * (1 if size < 200 else 3)
    players = {f"p{n}": {"faction": faction} for n, faction in enumerate(factions)}
    game = Game(seed, {"ruleset": "warband", "organisers": ["p0"], "players": players})
    for player in game.campaign.players:
        leader, hero, youth, henchman = _LISTS[player.faction]
        units = {
            "Chief": {"type": leader, "gear": ["Sword"]},
            "Second": {"type": hero, "gear": ["Axe"]},
            "Runner": youth,
            "Rank": {"type": henchman, "count": 3, "gear": ["Club"]},
            "File": {"type": henchman, "count": 2},
        }
        game.must("roster", player=player.name, units=units)
    while game.filed < size:
        pair = game.random.sample([*game.campaign.players], 2)
        sides = {player.name: {"units": _fielded(game, player)} for player in pair}
        game.must("battle", winner=pair[0].name, sides=sides, rematch=True)
        for player in pair:
            decide_all(game, player)
            _trade(game, player)
            decide_all(game, player)
    return game


def _fielded(game: Game, player: Any) -> dict[str, Any]:
    units = {}
    for unit in player.living:
        if not (unit.battles_to_miss or unit.captor or unit.unpaid):
            fate = game.random.choice(["ok", "ok", "ok", "down"])
            units[unit.name] = {"fate": fate, "kills": game.random.choice([0, 0, 1, 2])}
    return units


def _trade(game: Game, player: Any) -> None:
    """What the band cannot do or afford is dropped from the end of its orders."""
    _, hero, youth, henchman = _LISTS[player.faction]
    do: list[dict[str, Any]] = [{"sell_shards": min(player.shards, 6)}] if player.shards else []
    do += [{"ransom": unit.name} for unit in player.living if unit.captor]
    if player.models < 12:
        kind = game.random.choice([hero, youth, henchman])
        do.append({"recruit": f"Recruit {game.filed}", "type": kind, "gear": ["Club"]})
    do += [{"seek": "Physic", "by": unit.name} for unit in player.living if unit.may_seek][:1]
    do += [{"sell": gear.name} for gear in player.stash]
    while do and game.file("orders", player=player.name, do=do).status == "refused":
        do.pop()
