"""Ship classes, and single vessels built to them."""

import re
from collections.abc import Callable, Iterator, Mapping
from typing import Annotated, Any, ClassVar, Literal, Protocol, cast

from warledger.api import (
    Card,
    Catalog,
    Count,
    Map,
    Record,
    Refusal,
    fold,
    listed,
    spelling_of,
    suggest,
)

from .short_names import FLEET_NAMES, is_same, is_short_for

_A_BAY = {"minimum": 0, "pattern": "^[dD][36]$"}
Bays = tuple[Annotated[int | str, _A_BAY], ...]
"""Numbers and dice, to be added up."""
Type = Literal[
    "battleship",
    "grand cruiser",
    "battlecruiser",
    "heavy cruiser",
    "cruiser",
    "light cruiser",
    "escort",
    "defence",
]
_END_OF_SHORT_NAME = re.compile(r" (?:\(|(?:class|frigate|destroyer)\b)", re.IGNORECASE)


class _FleetOwner(Protocol):
    fleet_list: str


def fleet_list_of(player: Record) -> str:
    """The fleet that a player builds from. Any ruleset with these cards gives its players one."""
    return cast(_FleetOwner, player).fleet_list


def _fleet_for(holder: Record) -> str:
    return fleet_list_of(holder if holder.noun == "player" else holder.parent)


class ShipClass(Card):
    kind: ClassVar[str] = "ship class"
    told_apart_by: ClassVar[tuple[str, ...]] = ("fleet",)
    fleet: str
    type: Type
    points: Count
    hits: Count
    launch_bays: Bays = ()
    bays_by_option: bool = False
    """Whether its bays depend on the variant, so that each ship must state them."""
    nova_cannon: bool = False
    nova_option: bool = False
    """Whether it can buy one."""
    leadership: Count = 0
    """If every ship of the class has the same, and none rolls for it."""
    known_as: tuple[str, ...] = ()
    """What players and list builders call it. Unlike `aliases`, these yield to every other name."""
    hired_by: tuple[str, ...] = ()
    """The other fleets that may take it."""
    moved_to: str = ""
    """The fleet that now has it. Here it stays only for players who have such ships already."""

    def short_names(self) -> Iterator[str]:
        for name in (self.name, *self.aliases):
            yield from (name[: end.start()] for end in _END_OF_SHORT_NAME.finditer(name))

    def is_of(self, fleet: str) -> bool:
        return fold(self.fleet) == fold(fleet)

    @property
    def names(self) -> tuple[str, ...]:
        return (self.name, *self.aliases, *self.short_names(), *self.known_as)

    @property
    def in_use(self) -> bool:
        """A fleet still to join yields to one in play, so that a newcomer upsets no amendment."""
        campaign = self.campaign
        fleets = {fold(card.fleet) for card in campaign.catalog.matches(self.name, ShipClass)}
        players = [each for each in campaign.players if fold(fleet_list_of(each) or "") in fleets]
        joined = [each for each in players if each.joined <= campaign.today]
        return any(fold(fleet_list_of(each)) == fold(self.fleet) for each in joined or players)

    @property
    def is_cruiser(self) -> bool:
        """Of any sort."""
        return self.type.endswith("cruiser")


class Vessel(Record):
    """One capital ship or escort. It is named after its class, and never changes.

    A figure that its owner did not state follows the catalogue.
    """

    written_as: ClassVar[Mapping[str, Any]] = {
        "type": "object",
        "x-short": "class",
        "required": ["class"],
        "properties": {
            "class": {"type": "string"},
            "fleet": {"type": "string"},
            "points": {"type": "integer", "minimum": 0},
            "launch_bays": {"type": "array", "items": _A_BAY | {"type": ["integer", "string"]}},
            "nova_cannon": {"type": "boolean"},
            "bought": {"type": "boolean"},
        },
    }
    card: ShipClass
    stated_points: int | None = None
    stated_bays: Bays = ()
    stated_nova_cannon: bool | None = None
    bought: bool = False

    @classmethod
    def meant_by(cls, name: Map, holder: Record) -> "Vessel":
        """What a ruling means by a class, for a player or a unit of theirs."""
        had: tuple[Vessel, ...] = getattr(holder, "vessels", ())
        fleet = name["fleet"] or _fleet_for(holder)
        card = find_class(holder.campaign.catalog, fleet, name["class"])
        return cls.as_written(card, name, name.get("bought", {e.bought for e in had} == {True}))

    @classmethod
    def as_written(cls, card: ShipClass, written: Map, bought: bool) -> "Vessel":
        """With the figures that an entry states in place of its class's."""
        return cls(
            name=card.name,
            card=card,
            stated_points=written["points"],
            stated_bays=tuple(written["launch_bays"]),
            stated_nova_cannon=written["nova_cannon"],
            bought=bought,
        )

    def written_for(self, holder: Record) -> Any:
        stated = {
            "fleet": self.card.fleet if fold(self.card.fleet) != fold(_fleet_for(holder)) else None,
            "points": self.stated_points,
            "launch_bays": [*self.stated_bays] or None,
            "nova_cannon": self.stated_nova_cannon,
            "bought": self.bought or None,
        }
        stated = {key: value for key, value in stated.items() if value is not None}
        return {"class": self.card.name, **stated} if stated else self.card.name

    @property
    def points(self) -> int:
        return self.card.points if self.stated_points is None else self.stated_points

    @property
    def launch_bays(self) -> Bays:
        return self.stated_bays or self.card.launch_bays

    @property
    def nova_cannon(self) -> bool:
        stated = self.stated_nova_cannon
        return self.card.nova_cannon if stated is None else stated

    @property
    def is_escort(self) -> bool:
        return self.card.type == "escort"


def classes_of(catalog: Catalog, fleet: str) -> list[ShipClass]:
    """The fleet's own, and then those that it can hire."""

    def work_out() -> list[ShipClass]:
        own = [card for card in catalog.all(ShipClass) if card.is_of(fleet)]
        taken = {fold(card.name) for card in own}
        hired = (card for card in catalog.all(ShipClass) if spelling_of(fleet, card.hired_by))
        return [*own, *(card for card in hired if fold(card.name) not in taken)]

    return catalog.remember((classes_of, fleet), work_out)


def classes_named(
    catalog: Catalog, name: str, among: Callable[[ShipClass], bool]
) -> list[ShipClass]:
    """By the catalogue's own names, or else by ever shorter ones."""
    if found := catalog.matches(name, ShipClass, among):
        return found
    cards = [*filter(among, catalog.all(ShipClass))]
    found = (
        [card for card in cards if is_same(name, card.name)]
        or [card for card in cards if any(is_same(name, each) for each in card.names)]
        or [card for card in cards if any(is_short_for(name, each) for each in card.names)]
    )
    return [card for card in found if not card.gives_way] or found


def classes_meant(catalog: Catalog, fleet: str, name: str) -> list[ShipClass]:
    """A hired class needs its whole name, or `Dauntless` would be a class of every fleet."""

    def work_out() -> list[ShipClass]:
        own = classes_named(catalog, name, lambda card: card.is_of(fleet))
        return own or [card for card in classes_of(catalog, fleet) if is_same(name, card.name)]

    return catalog.remember((classes_meant, fleet, str(name)), work_out)


def find_class(catalog: Catalog, fleet: str, name: str) -> ShipClass:
    found = classes_meant(catalog, fleet, name)
    if len(found) == 1:
        return found[0]
    if found:
        hint = f"Write {listed((card.key for card in found), 'or')}."
        raise Refusal("core.unknown-name", f"{name} could mean {len(found)} classes", hint, name)
    hint = suggest(name, (card.name for card in classes_of(catalog, fleet)))
    hint += " A class that is missing can be added in catalog.yaml."
    raise Refusal("core.unknown-name", f"The {fleet} fleet has no class {name}", hint, name)


def find_fleet(catalog: Catalog, name: str) -> str:
    """A fleet's name as the catalogue spells it."""
    fleets = [card.fleet for card in catalog.all(ShipClass)]
    if found := spelling_of(name, fleets):
        return found
    message = f"The catalogue has no fleet {name}"
    raise Refusal("core.unknown-name", message, suggest(name, fleets), name)


def fleet_meant(catalog: Catalog, name: str) -> str:
    """As `find_fleet`, for a player's own fleet, which may go by a short name."""
    fleets = [card.fleet for card in catalog.all(ShipClass)]
    short_for = spelling_of(FLEET_NAMES.get(fold(name), ""), fleets)
    return spelling_of(name, fleets) or short_for or find_fleet(catalog, name)
