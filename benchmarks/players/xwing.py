from typing import Any

from benchmarks.game import Game
from warledger.pipeline import ruleset_of

SIZES = {"small": 60, "large": 2000}
_PLAYERS = ("ana", "ben", "cal", "dee")
_SHIPS = ("X-wing", "Y-wing", "A-wing", "B-wing", "Z-95 Headhunter", "HWK-290")
_GENERIC = ("Academy Pilot", "Black Squadron Pilot", "Alpha Squadron Pilot", "Bounty Hunter")
_NAMED: tuple[Any, ...] = (
    "Howlrunner",
    "Soontir Fel",
    "Boba Fett",
    {"name": "Fenn Rau", "points": 28},
    {"name": "Pirate Lord", "named": True, "points": 20},
)
_RESULTS = ("major-victory", "minor-victory", "draw", "defeat")
_HULLS = (3, 2, 2, 1, 1, 1, 0, 0, -1, -2)
_TOUR = 12


def play(size: int, seed: int) -> Game:
    """About `size` entries. Amendments add missions, so that there is always one more to fly."""
    config = {
        "ruleset": "xwing",
        "organisers": ["ana"],
        "players": {name: {"name": name.title()} for name in _PLAYERS},
        "squadron": {"name": "Grey Squadron", "faction": "rebel", "leader": "ana"},
        "missions": _tour(1),
    }
    game = Game(seed, config)
    for name in _PLAYERS:
        units = {f"{name.title()} {n}": game.random.choice(_SHIPS) for n in (1, 2)}
        game.must("roster", player=name, units=units)
    while game.filed < size:
        mission = game.campaign.next_mission
        if not mission.following:
            game.must("amendment", reason="Another tour.", missions=_tour(mission.number + 1))
        _fly(game, mission)
        _refit(game, game.campaign.player(game.random.choice(_PLAYERS)))
    return game


def _tour(first: int) -> list[dict[str, Any]]:
    numbers = range(first, first + _TOUR)
    return [{"name": f"Sortie {n}", "points": 100 + 20 * (n % 4)} for n in numbers]


def _fly(game: Game, mission: Any) -> None:
    dice, pilots, room = game.random, game.campaign.active, mission.points
    named = dice.sample(_NAMED, dice.randrange(3))
    sides: dict[str, Any] = {"ana": {"units": {}}}
    for pilot in dice.sample(pilots, len(pilots)):
        if pilot.points <= room:
            room -= pilot.points
            kills = dice.choices(_GENERIC, k=dice.randrange(3)) + ([named.pop()] if named else [])
            used = [card.key for card in pilot.upgrades if card.ordnance and dice.random() < 0.6]
            report = {"hull": dice.choice(_HULLS), "kills": kills, "used": used}
            units = sides.setdefault(pilot.parent.name, {"units": {}})["units"]
            units[pilot.name] = {key: value for key, value in report.items() if value != []}
    wingmen = ["Bandit Squadron Pilot"] * (room // 12)
    result = dice.choice(_RESULTS)
    game.must("battle", mission=mission.name, result=result, wingmen=wingmen, sides=sides)


def _refit(game: Game, player: Any) -> None:
    """Picks from what the forms offer, so each order shows that an offer is legal."""
    dice, offers = game.random, ruleset_of(game.replay).choices(game.campaign)
    do: list[dict[str, Any]] = [
        {"enlist": f"Recruit {game.filed}-{n}", "ship": dice.choice(_SHIPS)}
        for n in range(player.vacancies)
    ]
    for pilot in player.living[:: dice.choice((1, -1))][:1]:
        name = pilot.name

        def affordable(key: str, xp: int = pilot.xp) -> list[Any]:
            offered: Any = offers[key]
            return [choice.value for choice in offered if choice.price <= xp]

        cards = affordable(f"fit.card/{player.name}/{name}")
        spare = [card.key for card in pilot.upgrades if not card.grants]
        if name in affordable(f"train.pilot/{player.name}") and dice.random() < 0.4:
            do.append({"train": name})
        elif spare and dice.random() < 0.3:
            do.append({"remove": dice.choice(spare), "from": name})
        elif cards:
            do.append({"fit": dice.choice(cards), "to": name})
    if do:
        game.must("orders", player=player.name, do=do)
