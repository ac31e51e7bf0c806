"""The Resources that a game brings."""

from collections.abc import Iterator

from warledger.api import Map, Term, Total, counted

from .state import RESOURCES, Admiral, Force, Game, League

RULE = "gothic.income"


def per_pip(league: League, player: Admiral) -> int:
    """What the die is multiplied by after the player's next game."""
    return league.settings.even_income if player.games % 2 else league.settings.odd_income


def income_of(league: League, game: Game, player: Admiral, hulks: int | None) -> Total:
    bonuses = [term for term in _bonuses(league, game, player, hulks) if term.amount]
    roll = league.dice.roll(player, "income", RULE)
    if roll is None:
        return Total(bonuses)
    pips, each = roll.total, per_pip(league, player)
    label = f"Income from game {player.games + 1}: {pips} × {each}"
    income = Total([Term(label, pips * each, RULE), *bonuses])
    roll.result = f"{pips * each} Resources"
    return income


def _bonuses(league: League, game: Game, player: Admiral, hulks: int | None) -> Iterator[Term]:
    rules, enemy = league.settings, game.enemy_of(player)
    if game.result_for(player) == "won":
        yield Term(f"Beat {enemy}", rules.win_income, RULE)
    if game.held_field is player:
        if hulks is None:
            hulks = sum(s.fate == "hulk" for force in game.forces.values() for s in force.values())
        yield Term(
            f"Held the field, with {counted(hulks, 'hulk')}", hulks * rules.hulk_income, RULE
        )
    if enemy.faction in player.races_met:
        yield Term(f"Had fought {enemy.faction} before", rules.old_enemy_income, RULE)
    if prize := _costliest_destroyed(game.forces[enemy]):
        yield Term(f"Destroyed {enemy}'s costliest vessel, {prize}", rules.costliest_income, RULE)
    flagship = player.flagship and game.forces[player].get(player.flagship)
    if flagship and flagship.destroyed:
        yield Term(f"The flagship {player.flagship} was destroyed", rules.flagship_income, RULE)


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
    race = game.enemy_of(player).faction
    with league.because(RULE, f"{player} fought game {player.games + 1}, against {race}", at):
        player.games += 1
        if race not in player.races_met:
            player.races_met += (race,)
