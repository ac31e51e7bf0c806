"""A random war. Some orders are never given, and some battles are never played."""

from collections.abc import Callable, Iterator
from math import isqrt
from typing import Any

from benchmarks.game import Game

SIZES = {"small": 8, "large": 50}
Action = dict[str, Any]
_FLEETS = {"Imperial Navy": ("Lunar", "Sword"), "Chaos": ("Devastation", "Iconoclast")}
_PLAYERS: dict[str, dict[str, Any]] = {
    "ana": {"faction": "Imperial Guard", "fleet": "Imperial Navy", "side": "Imperium"},
    "ben": {"faction": "Orks", "fleet": "Chaos", "experience": "league"},
    "cat": {"faction": "Sisters", "fleet": "Imperial Navy", "side": "Imperium"},
    "dev": {"faction": "Chaos", "fleet": "Chaos", "escort_experience": True},
    "eli": {"faction": "Tau", "fleet": "Imperial Navy", "experience": "none"},
    "fay": {"faction": "Chaos", "fleet": "Chaos"},
    "gus": {"faction": "Necrons"},
    "hal": {"faction": "Tyranids"},
}
_PLANETS = ("Arcadia", "Boreas")
_TERRAIN = "plains desert forest mountains marsh ice hills ruins".split()


def play(size: int, seed: int, rules: dict[str, Any] | None = None) -> Game:
    """`size` turns, on a map of about eight regions for each."""
    players = dict(list(_PLAYERS.items())[: 8 if size > 20 else 4])
    config = {"ruleset": "arcadia", "organisers": ["ana"], "players": players, "rules": rules or {}}
    game = Game(seed, config, {"map.yaml": _map(4 * size)})
    war = game.campaign
    for player in war.players:
        _roster(game, player)
    while war.turn <= size and not war.finished:
        play_turn(game)
    return game


def _map(regions: int) -> dict[str, Any]:
    width = isqrt(regions) + 1
    planets = {
        planet: {
            f"{planet} {n + 1}": {
                "at": [n % width, n // width],
                "city": n % 7 == 3,
                "terrain": _TERRAIN[n * n // 5 % len(_TERRAIN)],
            }
            for n in range(regions)
        }
        for planet in _PLANETS
    }
    sectors: dict[str, Any] = {f"Sector {n + 1}": {"at": [n % 4, n // 4]} for n in range(12)}
    for number, planet in zip((1, 12), _PLANETS, strict=True):
        sectors[f"Sector {number}"]["planet"] = planet
    sectors["Sector 7"]["asteroids"] = True
    sectors["Sector 4"]["jump_point"] = sectors["Sector 9"]["jump_point"] = True
    return {"sectors": sectors, "planets": planets}


def _roster(game: Game, player: Any) -> None:
    war, name = game.campaign, player.name.title()
    homes = [r.name for r in game.random.sample([r for r in war.regions if not r.holder], 6)]
    forces = {
        f"{name} Army {n}": {"points": game.random.randrange(1000, 2001), "at": homes[n]}
        for n in range(6)
    }
    fleets = {}
    if player.fleet:
        capital, escort = _FLEETS[player.fleet]
        free = sorted((s for s in war.sectors if not s.holder), key=lambda s: not s.planet)
        ships: dict[str, Any] = {f"{name} Ship {n}": capital for n in range(3)}
        ships[f"{name} Escorts"] = {"escorts": [f"4x {escort}"]}
        fleets[f"{name} Fleet"] = {"at": free[0].name, "ships": ships}
    works = {"centres": homes[:3], "forts": homes[2:4]}
    funds = {"resources": 150, "ship_points": 200}
    game.must("roster", player=player.name, forces=forces, fleets=fleets, **works, **funds)


def play_turn(game: Game) -> None:
    war, turn = game.campaign, game.campaign.turn
    for player in (each for each in war.players if game.random.random() < 0.9):
        _give_orders(game, player)
    game.must("advance", turn=turn)
    for force in [force for player in war.players for force in player.raids]:
        if force.raid and game.random.random() < 0.8:
            units = {force.name: {"lost": game.random.randrange(force.points // 2)}}
            game.must(
                "battle", turn=turn, against="raiders", sides={force.parent.name: {"units": units}}
            )
    for place in list(war.listings):
        if place in war.listings and game.random.random() < 0.8:
            _fight(game, war.listings[place])
    if war.phase == "battles":
        game.must("advance", turn=turn)


def _give_orders(game: Game, player: Any) -> None:
    """Actions are chosen freely, and those that the rules refuse are left out."""
    do = [*_space(game, player), *_ground(game, player)]
    keys = {"turn": game.campaign.turn, "player": player.name}
    if game.random.random() < 0.3:
        keys |= {"if_weak": "reinforce", "lose_first": [s.name for s in _ships(player)[:1]]}
    while (outcome := game.file("orders", do=do, **keys)).status == "refused":
        lines = [action.mark.line + 1 for action in outcome.entry["do"]]
        faulty = {sum(line <= each.line for line in lines) - 1 for each in outcome.problems}
        assert -1 not in faulty, outcome.problems
        do = [action for place, action in enumerate(do) if place not in faulty]


def _ships(player: Any) -> list[Any]:
    return [ship for fleet in player.navy for ship in fleet.ships]


def _pick(game: Game, things: Any) -> str:
    return str(game.random.choice(list(things)).name)


def _ground(game: Game, player: Any) -> Iterator[Action]:
    war, chance = game.campaign, game.random.random
    new = f"{player.name.title()} Levy {war.turn}"
    if centres := [region for region in war.regions if region.serves(player)]:
        yield {
            "raise": new,
            "resources": game.random.randrange(50, 110),
            "at": _pick(game, centres),
        }
    for number, force in enumerate(player.army):
        name, region = force.name, force.at
        if chance() < 0.15:
            yield {"reinforce": name, "resources": game.random.randrange(1, 40)}
            if chance() < 0.5:
                yield {"split": name, "as": f"{new}-{number}", "points": 1000}
        beside = [each for each in player.army[:number] if each.at is region]
        if beside and chance() < 0.3:
            yield {"merge": name, "into": beside[0].name}
        elif region.centre and not region.serves(player):
            yield {"raze": name}
        elif chance() < 0.15:
            yield {game.random.choice(["fortify", "construct"]): name}
        else:
            hostile = [each for each in region.neighbours if each.holder not in (None, player)]
            yield {"move": name, "to": _pick(game, [*region.neighbours, *hostile * 2])}


def _space(game: Game, player: Any) -> Iterator[Action]:
    if not player.fleet:
        return
    war, chance = game.campaign, game.random.random
    new, (capital, escort) = f"{player.name.title()} {war.turn}", _FLEETS[player.fleet]
    yield {"buy": f"Hull {new}"} | (
        {"class": capital} if chance() < 0.6 else {"escorts": [f"3x {escort}"]}
    )
    gates = [sector for sector in war.sectors if sector.spot.data["jump_point"]]
    yield {"arrive": f"Convoy {new}", "at": _pick(game, gates)}
    for ship in _ships(player):
        if chance() < (0.5 if ship.damage else 0.1):
            yield {"repair" if ship.damage else "refit": ship.name}
    for number, fleet in enumerate(player.navy):
        name = fleet.name
        below = [f for p in war.players for f in p.army if f.at.planet == fleet.at.planet]
        if below and chance() < 0.8:
            force = game.random.choice(
                below + [each for each in below if each.parent is player] * 2
            )
            regions = (region for region in war.regions if region.planet == fleet.at.planet)
            if force.parent is player:
                yield {"airlift": force.name, "to": _pick(game, regions), "by": name}
            else:
                yield {"bombard": force.name, "by": name}
        elif chance() < 0.2:
            ships = [ship.name for ship in fleet.ships[::2]]
            yield {"split": name, "as": f"Group {new}-{number}", "ships": ships}
        elif number and player.navy[0].at is fleet.at:
            yield {"merge": name, "into": player.navy[0].name}
        else:
            yield {"move": name, "to": _pick(game, fleet.at.neighbours)}


def _fight(game: Game, listing: Any) -> None:
    sides: dict[str, Action] = {player.name: {"units": {}} for player in listing.players}
    fill: Callable[..., None] = _troops if listing.place.noun == "region" else _crews
    for side in listing.sides.values():
        fill(game, side, listing.points, sides)
    winner = game.random.choice([*sides, None])
    keys = {"turn": game.campaign.turn, "at": listing.place.name} | (
        {"winner": winner} if winner else {}
    )
    leaver = game.random.choice([*sides])
    leaving = sides | {leaver: sides[leaver] | {"withdraw": True}}
    if game.random.random() < 0.5 or game.file("battle", sides=leaving, **keys).status == "refused":
        game.must("battle", sides=sides, **keys)


def _troops(game: Game, side: Any, size: int, sides: dict[str, Action]) -> None:
    for force in side:
        lost = game.random.randrange(size // 3 // len(side) + 1)
        sides[force.parent.name]["units"][force.name] = {"lost": min(lost, force.points)}


def _crews(game: Game, side: Any, size: int, sides: dict[str, Action]) -> None:
    for ship in (ship for fleet in side for ship in fleet.ships):
        if ship.value <= size:
            size -= ship.value
            report: Any = {"lost": game.random.randrange(len(ship.vessels) + 1)}
            if ship.hull:
                hurt = {"damage": game.random.randrange(ship.damage, ship.hits)}
                report = game.random.choice(["ok", "ok", hurt, hurt, "crippled", "hulk"])
            sides[ship.parent.name]["units"][ship.name] = report
            sides[ship.parent.name]["vp"] = game.random.randrange(400)
