from typing import Any

from benchmarks.game import Game
from warledger.mechanics.questions import owed


def decide_all(game: Game, player: Any) -> None:
    """Makes each decision that a player owes, and those that follow from it, at random."""
    put_off = []
    while decision := next((each for each in owed(player) if each not in put_off), None):
        choice = game.random.choice(decision.options or [f"Name {game.filed}"])
        action = {"decide": decision.subject.name, "choice": str(getattr(choice, "name", choice))}
        if game.file("orders", player=player.name, do=[action]).status == "refused":
            put_off.append(decision)
