"""The kinds of card."""

import re
from collections.abc import Iterator
from typing import ClassVar, Literal

from warledger.api import Card, Count, fold

Faction = Literal["rebel", "imperial"]
Size = Literal["small", "medium", "large", "huge"]


class Objective(Card):
    kind: ClassVar[str] = "objective"
    category: str = ""
    token_value: Count = 0


class Priced(Card):
    cost: Count
    faction: Faction | None = None
    unique: bool = False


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


class Squadron(Craft):
    kind: ClassVar[str] = "squadron"
    base: str = ""
    """The generic type of a unique squadron."""
    hyperdrive: bool = True

    def short_names(self) -> Iterator[str]:
        yield f"{self.name} (Squadron)"
        if not self.unique:
            yield self.name.removesuffix(" Squadron")

    def is_ace_of(self, generic: Craft) -> bool:
        return self.unique and fold(self.base) in map(fold, (generic.name, *generic.short_names()))


class Upgrade(Priced):
    kind: ClassVar[str] = "upgrade"
    slots: tuple[str, ...]
    grants: tuple[str, ...] = ()
    modification: bool = False
    discard: bool = False
    """Whether it can discard itself."""
    sizes: tuple[Size, ...] = ()
    family: str = ""
    ship_name_has: str = ""
    flagship_only: bool = False
    extra_squadrons: Count = 0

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
        # No letter may follow, or "Mark I" would be found in "Mark II".
        if self.ship_name_has and not re.search(
            rf"{re.escape(self.ship_name_has)}(?![A-Za-z])", ship.name
        ):
            return f"a ship with “{self.ship_name_has}” in its class"
        return ""


class Title(Upgrade):
    kind: ClassVar[str] = "title"
    slots: tuple[str, ...] = ("Title",)
