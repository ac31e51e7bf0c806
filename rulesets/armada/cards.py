"""The kinds of card."""

import re
from collections.abc import Iterator
from typing import Any, ClassVar, Literal, Self

from warledger.api import Card, Catalog, Count, Player, Record, Unit, fold

Faction = Literal["rebel", "imperial", "republic", "separatist"]
Size = Literal["small", "medium", "large", "huge"]


class Objective(Card):
    kind: ClassVar[str] = "objective"
    category: str = ""
    token_value: Count = 0


class Priced(Card):
    cost: Count
    faction: Faction | None = None
    factions: tuple[Faction, ...] = ()
    """In place of `faction`, for a card that several may use."""
    unique: bool = False
    withdrawn: bool = False
    """Whether it has left the game. Those who own it keep it."""
    listed_at: tuple[Count, ...] = ()
    """All the prices that it has had, where only a list's price tells it from another card."""

    @classmethod
    def meant_by(cls, name: str, holder: Record) -> Record:
        owner = holder.parent if isinstance(holder, Unit) else holder
        return (
            cls.named(name, owner) if isinstance(owner, Player) else super().meant_by(name, holder)
        )

    @classmethod
    def named(cls, name: str, player: Any) -> Self:
        """Of cards that share the name, the one of the player's faction."""
        catalog: Catalog = player.campaign.catalog
        own = catalog.matches(name, cls, lambda card: card.open_to(player.faction))
        return catalog.find(name, cls, own.__contains__ if own else bool)

    @property
    def sides(self) -> tuple[Faction, ...]:
        """The factions that may use it. It is empty if all may."""
        return (self.faction,) if self.faction else self.factions

    def open_to(self, faction: str) -> bool:
        return not self.sides or faction in self.sides

    @property
    def in_use(self) -> bool:
        return any(self.open_to(player.faction) for player in self.campaign.players)


class Admiral(Priced):
    kind: ClassVar[str] = "admiral"
    unique: bool = True

    def short_names(self) -> Iterator[str]:
        yield self.name.split()[-1]
        yield f"{self.name} (Commander)"


class Craft(Priced):
    kind: ClassVar[str] = "ship or squadron"
    hull: Count


class Ship(Craft):
    kind: ClassVar[str] = "ship"
    size: Size
    squadron: Count
    slots: tuple[str, ...]
    family: str = ""
    traits: tuple[str, ...] = ()


class Squadron(Craft):
    kind: ClassVar[str] = "squadron"
    base: str = ""
    """The generic type of a unique squadron, if its side has one."""
    flies: tuple[str, ...] = ()
    """Other names of an ace's craft, which list builders write beside the ace's."""
    hyperdrive: bool = True

    def short_names(self) -> Iterator[str]:
        yield f"{self.name} (Squadron)"
        if not self.unique:
            yield self.name.removesuffix(" Squadron")
        elif self.base:
            crafts = (self.base.removesuffix(" Squadron"), *self.flies)
            yield from (f"{self.name} ({craft})" for craft in crafts)

    def is_ace_of(self, generic: Craft) -> bool:
        return self.unique and fold(self.base) in map(fold, (generic.name, *generic.short_names()))


class Upgrade(Priced):
    kind: ClassVar[str] = "upgrade"
    slots: tuple[str, ...]
    grants: tuple[str, ...] = ()
    forbids: tuple[str, ...] = ()
    """Slots that its ship may not fill."""
    modification: bool = False
    discard: bool = False
    """Whether it can discard itself."""
    sizes: tuple[Size, ...] = ()
    family: str = ""
    ship_name_has: str = ""
    trait: str = ""
    flagship_only: bool = False
    extra_squadrons: int = 0

    def short_names(self) -> Iterator[str]:
        return (f"{self.name} ({slot})" for slot in self.slots[:1])

    @property
    def is_unique_title(self) -> bool:
        return self.unique and "Title" in self.slots

    def unsuited_to(self, ship: Ship) -> str:
        """What it is for, if that is not this ship."""
        if self.sizes and ship.size not in self.sizes:
            return f"a {' or '.join(self.sizes)} ship"
        if self.family and fold(self.family) != fold(ship.family):
            return f"the {self.family}"
        if self.trait and fold(self.trait) not in map(fold, ship.traits):
            return f"a {self.trait} ship"
        # No letter may follow, or "Mark I" would be found in "Mark II".
        if self.ship_name_has and not re.search(
            rf"{re.escape(self.ship_name_has)}(?![A-Za-z])", ship.name
        ):
            return f"a ship with “{self.ship_name_has}” in its class"
        return ""


class Title(Upgrade):
    kind: ClassVar[str] = "title"
    slots: tuple[str, ...] = ("Title",)
