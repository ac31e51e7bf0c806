"""Step 5 of the advance: random events."""

from warledger.api import Die, roll_amount, roll_on, roll_to_pass

from . import troops
from .state import Force, War

_RULE = "arcadia.events"


def roll_events(war: War) -> None:
    rules, results = war.settings, ("an event", "nothing")
    for force in [force for player in war.players for force in player.army]:
        eventful = roll_to_pass(force, "event", _RULE, lambda n: n >= rules.event_on, results, 2)
        if eventful and (row := roll_on(rules.events, force, "event_table", _RULE)):
            _befall(war, force, row["effect"], row["result"])


def _befall(war: War, force: Force, effect: str, name: str) -> None:
    rules = war.settings
    if effect == "raid":
        with war.because(_RULE, f"{name} fell on {force} at {force.at}"):
            force.raid = name
    elif effect == "misfortune":
        if lost := roll_amount(force, "misfortune", _RULE, rules.misfortune_loss):
            troops.suffer(force, lost, _RULE, "to misfortune")
    elif effect == "returning":
        gained = roll_amount(force, "returning", _RULE, rules.returning_gain, Die.of(3))
        with war.because(_RULE, f"{gained} points of lost troops returned to {force}"):
            force.points += gained
        troops.halve(force)
