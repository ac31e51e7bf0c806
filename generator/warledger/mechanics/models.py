"""The records of the `forces` mechanic: a unit, and the cards for its type and its gear."""

from typing import Any, ClassVar

from warledger.mechanics.language.values import Values
from warledger.names import fold, listed
from warledger.replay.base_records import Unit
from warledger.replay.catalog import Card
from warledger.replay.typed import Count


class Priced(Card):
    points: int = 0
    factions: tuple[str, ...] = ()
    """Those that may take it. With none, all may."""


class UnitType(Priced):
    kind: ClassVar[str] = "unit"
    most: int | None = None
    least: Count = 0
    gear: tuple[str, ...] = ()
    """What each comes with, at no cost."""


class Gear(Priced):
    kind: ClassVar[str] = "gear"
    slot: str = ""


class Model(Unit):
    """One model, or a group of like models. Its fields come from the rules."""


def barred(card: Any, values: Values) -> str:
    """Why the player may not take a card, if they may not."""
    player = values.get("player")
    if not (player and card.factions) or fold(player.faction) in map(fold, card.factions):
        return ""
    return f"{card} is only for {listed(card.factions)}, and {player} is {player.faction}"
