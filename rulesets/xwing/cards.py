"""The kinds of card."""

from collections.abc import Iterator
from typing import TYPE_CHECKING, ClassVar, Literal, cast

from warledger.api import Card, Count, Record, fold, required

if TYPE_CHECKING:
    from .state import Pilot

Faction = Literal["rebel", "imperial", "scum"]
Size = Literal["small", "large", "huge"]


class Rated(Card):
    """A ship has these values as printed. A pilot card or an upgrade adds its own to them."""

    attack: int = 0
    agility: int = 0
    hull: int = 0
    shields: int = 0
    xws: str = ""
    """Its id in squad files, where that is not just the letters and digits of a name."""


class Ship(Rated):
    kind: ClassVar[str] = "ship"
    size: Size
    hull: int = required()


class Priced(Rated):
    points: int
    faction: Faction | None = None
    unique: bool = False
    skill: int = 0
    slots: tuple[str, ...] = ()

    def open_to(self, faction: str) -> bool:
        return self.faction in (None, faction)


class PilotCard(Priced):
    kind: ClassVar[str] = "pilot"
    ship: str
    faction: Faction = required()
    skill: int = required()

    def short_names(self) -> Iterator[str]:
        yield f"{self.name} ({self.ship})"


class Upgrade(Priced):
    kind: ClassVar[str] = "upgrade"
    slots: tuple[str, ...] = required()
    grants: tuple[str, ...] = ()
    limited: bool = False
    ordnance: bool = False
    ships: tuple[str, ...] = ()
    sizes: tuple[Size, ...] = ()

    @classmethod
    def meant_by(cls, name: str, holder: Record) -> Record:
        pilot = cast("Pilot", holder)
        # A pilot whom an organiser is adding has no card yet, and so no slots.
        cards = pilot.campaign.catalog.matches(name, cls, pilot.has_slot_for) if pilot.card else []
        return cards[0] if len(cards) == 1 else super().meant_by(name, holder)

    def short_names(self) -> Iterator[str]:
        return (f"{self.name} ({slot})" for slot in self.slots[:1])

    def unsuited_to(self, ship: Ship) -> str:
        """What it is for, if that is not this ship."""
        if self.sizes and ship.size not in self.sizes:
            return f"a {' or '.join(self.sizes)} ship"
        if self.ships and not {*map(fold, self.ships)} & {*map(fold, (ship.name, *ship.aliases))}:
            return f"the {' or '.join(self.ships)}"
        return ""


class Damage(Card):
    kind: ClassVar[str] = "damage"
    trait: Literal["pilot", "ship"]
    copies: Count
    direct_hit: bool = False
