"""The records of the `forces` mechanic: a unit, and the cards for its type and its gear."""

from typing import ClassVar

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
