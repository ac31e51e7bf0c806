from typing import Any

import yaml

from benchmarks.game import Game
from warledger.write.maps import MOST_PLAYERS, territory_map

SIZES = {"small": 50, "large": 5000}


def play(size: int, seed: int) -> Game:
    """About `size` entries. From about 1,000 there are 16 players and 113 places."""
    count = min(max(int(size**0.5 / 2), 3), MOST_PLAYERS)
    players = {f"p{n}": {"name": f"Warden {n}"} for n in range(1, count + 1)}
    rules = {"protect_homes": False, "answer_days": 3}
    config = {"ruleset": "territory", "organisers": ["p1"], "players": players, "rules": rules}
    game = Game(seed, config, {"map.yaml": yaml.safe_load(territory_map(count, [*players], seed))})
    while game.filed < size:
        player = game.random.choice([*game.campaign.players])
        held = [each for each in game.campaign.territory if each.holder is player]
        if not held:
            place = game.random.choice([*game.campaign.territory])
            game.file("orders", player=player.name, do=[{"foothold": place.name}])
        elif game.random.random() < 0.15:
            building = game.random.choice(["Fort", "Mine"])
            do = [{"build_at": game.random.choice(held).name, "building": building}]
            game.file("orders", player=player.name, do=do)
        else:
            _attack(game, player, game.random.choice(game.random.choice(held).neighbours))
    return game


def _attack(game: Game, player: Any, place: Any) -> None:
    random = game.random
    other = place.holder or random.choice([p for p in game.campaign.players if p is not player])
    if random.random() < 0.4:
        do = [{"challenge_for": place.name, "against": other.name}]
        is_refused = game.file("orders", player=player.name, do=do).status == "refused"
        if is_refused or random.random() < 0.2:
            return
    if other is not player:
        sides = {each.name: random.randrange(20) for each in (player, other)}
        game.file("battle", at=place.name, sides=sides, rematch=True)
