from itertools import cycle, islice
from typing import Any

from benchmarks.game import Game

SIZES = {"small": 50, "large": 5000}
_MOST_PLAYERS = 64
_FLEETS = {
    "Imperial Navy": ("Retribution", "Lunar", "Dauntless", "Sword", "Cobra"),
    "Chaos": ("Desolator", "Murder", "Slaughter", "Infidel", "Iconoclast"),
    "Eldar": ("Void Stalker", "Shadow", "Aurora", "Hemlock", "Aconite"),
    "Tau": ("Custodian", "Hero", "Merchant", "Orca", "Warden"),
}
_FATES = ["ok"] * 12 + ["disengaged", "crippled", "crippled"] * 2
_FATES += ["hulk", "plasma-overload", "warp-implosion"]
_DESTROYED = _FATES[-3:]


def play(size: int, seed: int) -> Game:
    """About `size` entries: a league to its final. From about 4,000 there are 64 players."""
    count = min(max(int(size**0.5), 4), _MOST_PLAYERS)
    rounds = min(max(size * 8 // (5 * count) - 1, 1), 2 * count - 2)
    fleets = enumerate(islice(cycle(_FLEETS), count), 1)
    players = {f"p{n}": {"name": f"Admiral {n}", "faction": fleet} for n, fleet in fleets}
    rules = {"rounds": rounds, "scenarios": [{"round": 1, "scenario": "Cruiser Clash"}]}
    config = {"ruleset": "gothic", "organisers": ["p1"], "players": players, "rules": rules}
    game = Game(seed, config)
    league, agenda = game.campaign, game.replay.procedure.agenda  # type: ignore[attr-defined]
    for player in league.players:
        _roster(game, player)
    while not league.finished:
        if league.stage == "league" and game.filed >= size:
            game.must("advance")
        for task in [each for each in agenda(league) if each.kind == "battle" and each.owed]:
            _battle(game, task.draft["round"], task.players)
            if not league.finished and game.random.random() < 0.25:
                _refit(game, game.random.choice(task.players))
    return game


def _roster(game: Game, player: Any) -> None:
    battleship, cruiser, light, frigate, destroyer = _FLEETS[player.faction]
    units: dict[str, Any] = {
        "Flag": {"class": battleship, "leadership": 8, "extras": {"Admiral": 50}},
        "Van": cruiser,
        "Rear": cruiser,
        "Scout": light,
        "Screen": {"escorts": [f"3x {frigate}"]},
        "Pickets": {"escorts": [frigate, f"2x {destroyer}"]},
    }
    reserves = [cruiser, f"2x {frigate}", f"2x {destroyer}"]
    game.must("roster", player=player.name, flagship="Flag", units=units, reserves=reserves)


def _battle(game: Game, round: int | str, players: Any) -> None:
    random = game.random
    if random.random() < 0.04:
        sides: dict[str, Any] = {each.name: {} for each in players}
        game.must("battle", round=round, forfeit=random.choice(players).name, sides=sides)
        return
    points = random.choice((750, 1000))
    forces = {each: _force(game, each, points) for each in players}
    for own, enemy in (players, players[::-1]):
        hunters = [report for unit, report in forces[own].items() if unit.hull]
        for unit, report in forces[enemy].items():
            if hunters and report.get("fate") in _DESTROYED:
                random.choice(hunters).setdefault("destroyed_enemies", []).append(unit.name)
    sides = {
        each.name: {
            "vp": random.randrange(0, points // 2, 5),
            "units": {unit.name: _short(report) for unit, report in force.items()},
        }
        for each, force in forces.items()
    }
    game.must("battle", round=round, points=points, held_field=players[0].name, sides=sides)


def _short(report: dict[str, Any]) -> Any:
    return report.get("fate", "ok") if report.keys() <= {"fate"} else report


def _force(game: Game, player: Any, room: int) -> dict[Any, dict[str, Any]]:
    random, fleet = game.random, player.living
    force: dict[Any, dict[str, Any]] = {}
    for unit in random.sample(fleet, len(fleet)):
        if unit.value <= room:
            room -= unit.value
            lost = [each.name for each in unit.escorts if random.random() < 0.2]
            force[unit] = {"fate": random.choice(_FATES)} if unit.hull else {}
            force[unit] |= {"lost": lost} if lost else {}
    return force


def _refit(game: Game, player: Any) -> None:
    _, cruiser, _, frigate, destroyer = _FLEETS[player.faction]
    random, name = game.random, f"Hull {game.filed}"
    do: list[dict[str, Any]] = []
    if not player.flagship:
        do += [{"flagship": unit.name} for unit in player.living if unit.hull][:1]
    if player.reserves:
        vessel = player.reserves[0]
        place: dict[str, Any] = {"as": f"Reserve {game.filed}"}
        if vessel.is_escort and player.squadrons:
            place = {"into": random.choice(player.squadrons).name}
        elif len(player.living) > 5:
            place["replacing"] = random.choice(player.living).name
        do.append({"call_up": vessel.name} | place)
    if len(player.living) < 9:
        escorts = {"escorts": [f"2x {destroyer}"]}
        do.append({"buy": name} | ({"class": cruiser} if random.random() < 0.7 else escorts))
    small = [unit for unit in player.squadrons if len(unit.escorts) < 4]
    do += [{"buy": [frigate], "into": unit.name} for unit in small[:1]]
    while do and game.file("orders", player=player.name, do=do).status == "refused":
        do.pop(random.randrange(len(do)))
