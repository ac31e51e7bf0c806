"""Step 5 of the advance: random events."""

from warledger.api import Die, roll_amount, roll_on

from . import troops
from .state import Force, War

_RULE = "arcadia.events"


def roll_events(war: War) -> None:
    for force in [force for player in war.players for force in player.army]:
        if roll := war.dice.roll(force, "event", _RULE, count=2):
            eventful = roll.total >= war.settings.event_on
            roll.result = "an event" if eventful else "nothing"
            if eventful and (row := roll_on(war.settings.events, force, "event_table", _RULE)):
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
