"""A map campaign of Warhammer 40,000 on the ground and Battlefleet Gothic in space."""

from warledger.api import Ruleset

from ..gothic.cards import ShipClass
from . import opening, rulings
from .state import Commander, War
from .turn import TURNS

RULESET = Ruleset(
    campaign=War,
    player=Commander,
    cards=(ShipClass,),
    start=opening.start,
    amend=opening.check_settings,
    settle=rulings.settle,
    turns=TURNS,
    entries={"roster": opening.roster, **TURNS.entries()},
)
