from typing import Any

from benchmarks.game import Game

SIZES = {"small": 40, "large": 2000}
_RACES = {"coalition": "Klingon", "alliance": "Kzinti"}
_PLAYERS = {"ana": "coalition", "ben": "coalition", "cho": "alliance", "dev": "alliance"}
_CARDS = [rank + suit for rank in (*"23456789JQKA", "10") for suit in "HDS"] + ["joker"]
_MOST_FLOTILLAS = 7


def play(size: int, seed: int) -> Game:
    """About `size` entries, with orders and reports missing. Some small ones end in surrender."""
    players = {name: {"side": side} for name, side in _PLAYERS.items()}
    config = {"ruleset": "sfb", "organisers": ["ana"], "sides": [*_RACES], "players": players}
    game = Game(seed, config | {"rules": {"crew_rescue": True}})
    war, chance = game.campaign, game.random.random
    for side, race in _RACES.items():
        types = {
            t: {"leader": f"{t}-L", "scout": f"{t}-S", "standard": t} for t in ("G1", "Needle")
        }
        flotillas = {f"Flotilla {n}": ["G1-L", "G1-S", "4x G1"] for n in (1, 2, 3)}
        base = {"name": f"{race} BATS", "race": race, "fighters": 12}
        game.must("roster", side=side, base=base, types=types, flotillas=flotillas)
    while game.filed < size:
        turn = war.turn
        for side in war.sides:
            if chance() < 0.9:
                game.must("orders", turn=turn, side=side.name, do=_orders(game, side))
        game.must("advance", turn=turn, phase="orders")
        for zone in war.pending:
            if chance() < 0.9:
                sides = {s.name: _report(game, zone, force) for s, force in zone.forces.items()}
                game.must("battle", turn=turn, zone=zone.number, sides=sides)
        if war.turn == turn:
            game.must("advance", turn=turn, phase="battles")
    if seed % 2 and size <= SIZES["small"]:
        game.must("orders", turn=war.turn, side="alliance", do=[{"surrender": True}])
        game.must("advance", turn=war.turn)
    return game


def _orders(game: Game, side: Any) -> list[dict[str, Any]]:
    random = game.random
    kind = random.choice([*side.types])
    new = ([f"{kind}-L", f"{kind}-S"] + [kind] * side.owed)[: side.owed]
    most = 1 if random.random() < 0.1 else _MOST_FLOTILLAS
    kept = [each.name for each in side.fleet if each.size == 6][:most]
    broken = [each for each in side.fleet if each.name not in kept]
    held = [pf for pfs in (side.pool, *(each.pfs for each in broken)) for pf in side.in_order(pfs)]
    names = [name for n in range(_MOST_FLOTILLAS) if (name := f"Flotilla {n + 1}") not in kept]
    formed = _share_out(side, new + held, names[: most - len(kept)])
    changes = {each.name: "disband" for each in broken} | formed
    do: list[dict[str, Any]] = [{"reinforce": kind}, {"organise": changes}]
    flotillas = random.sample([*kept, *formed], len(kept) + len(formed))
    target = side.enemy.base_zone
    for place, name in enumerate(flotillas):
        zone = random.choice([zone for zone in range(1, 6) if place < 2 or zone != target])
        if random.random() < 0.9:
            do.append({"deploy": name, "to": zone})
    if len(flotillas) == 1 and side.fighters:
        do.append({"deploy": "fighters", "to": side.home_zone})
    return do


def _share_out(side: Any, pfs: list[str], names: list[str]) -> dict[str, Any]:
    """Flotillas with at most one leader and one scout each. The rest stay in the pool."""
    leaders, scouts, standard = (
        [pf for pf in pfs if side.roles[pf] == role] for role in ("leader", "scout", "standard")
    )
    flotillas = {}
    for n, name in enumerate(names):
        chosen = leaders[n : n + 1] + scouts[n : n + 1] + standard[4 * n : 4 * n + 4]
        if len(chosen) >= 3:
            flotillas[name] = {"commander": side.players[n % 2].name, "pfs": chosen}
    return flotillas


def _report(game: Game, zone: Any, force: Any) -> dict[str, Any]:
    random, side = game.random, force.side
    vp = random.randrange(40) * 5
    report: dict[str, Any] = {"vp": vp, "disengage_vp": random.randint(0, vp)}
    survivors = 0
    for sortie in force.sorties:
        for pf in side.in_order(sortie.pfs):
            fate = random.choices(["ok", "lost", "captured"], [10, 9, 1])[0]
            survivors += fate == "ok"
            if fate != "ok":
                report.setdefault(fate, {}).setdefault(sortie.flotilla.name, []).append(pf)
    if force.base:
        report["base_destroyed"] = random.random() < 0.2
    if 2 <= zone.number <= 4:
        times = random.randint(0, min(survivors, 1))
        report["mission"] = {"card": random.choice(_CARDS), "times": times}
    return report
