"""The Resources that a game brings."""

from collections.abc import Iterable

from warledger.api import Map, Total, counted, listed, roll_amount, terms_of

from .forces import joined
from .state import RESOURCES, Admiral, Force, Game, League

RULE = "gothic.income"


def per_pip(league: League, player: Admiral) -> int:
    """What the die is multiplied by after the player's next game."""
    return league.settings.even_income if player.games % 2 else league.settings.odd_income


def income_of(league: League, game: Game, player: Admiral, hulks: int | None) -> Total:
    rules, enemies, each = league.settings, game.enemies_of(player), per_pip(league, player)
    rolled = roll_amount(player, "income", RULE, each, of="Resources")
    if hulks is None:
        hulks = sum(s.fate == "hulk" for force in game.forces.values() for s in force.values())
    held, enemy = game.held_field is player, listed(enemies)
    met = [race for race in _races(enemies) if race in player.races_met]
    prize = _costliest_destroyed(joined(game.forces, enemies))
    flagship = player.flagship and game.forces[player].get(player.flagship)
    sunk = bool(flagship and flagship.destroyed)
    amounts = {
        f"Income from game {player.games + 1}: {rolled // (each or 1)} × {each}": rolled,
        f"Beat {enemy}": rules.win_income * (game.result_for(player) == "won"),
        f"Held the field, with {counted(hulks, 'hulk')}": hulks * rules.hulk_income * held,
        f"Had fought {listed(met)} before": rules.old_enemy_income * bool(met),
        f"Destroyed {enemy}'s costliest vessel, {prize}": rules.costliest_income * bool(prize),
        f"The flagship {player.flagship} was destroyed": rules.flagship_income * sunk,
    }
    return Total(terms_of(RULE, amounts))


def _costliest_destroyed(force: Force) -> str:
    """Its name, if it was."""
    costliest, destroyed = 0, dict[int, str]()
    for ship, sortie in force.items():
        if ship.hull:
            costliest = max(costliest, sortie.value)
            if sortie.destroyed:
                destroyed[sortie.value] = ship.name
        else:
            costliest = max([costliest, *(each.points for each in sortie.vessels)])
            destroyed |= {each.points: f"one of {ship}" for each in sortie.lost}
    return destroyed.get(costliest, "")


def pay(league: League, game: Game, player: Admiral, at: Map) -> None:
    RESOURCES.earn(player, game.income[player].terms, at)
    races = _races(game.enemies_of(player))
    text = f"{player} fought game {player.games + 1}, against {listed(races)}"
    with league.because(RULE, text, at):
        player.games += 1
        if new := tuple(race for race in races if race not in player.races_met):
            player.races_met += new


def _races(players: Iterable[Admiral]) -> list[str]:
    return [*dict.fromkeys(each.faction for each in players)]
