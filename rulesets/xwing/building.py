"""Which card a green pilot gets, and what fits a ship."""

from collections.abc import Iterator, Sequence
from functools import cached_property

from warledger.api import Refusal, cards_called, fold, free_slots, held_cards, listed

from .cards import PilotCard, Ship, Upgrade
from .state import Pilot, Squadron


def green_cards(squadron: Squadron) -> dict[Ship, PilotCard]:
    """For each ship that a green pilot may fly, the faction's cheapest generic card."""
    return squadron.catalog.remember("green cards", lambda: _green_cards(squadron))


def _green_cards(squadron: Squadron) -> dict[Ship, PilotCard]:
    catalog, found = squadron.catalog, dict[Ship, PilotCard]()
    generic = (c for c in catalog.all(PilotCard) if not c.unique and c.open_to(squadron.faction))
    for card in sorted(generic, key=lambda card: (card.points, card.skill)):
        if (ship := catalog.find(card.ship, Ship)).size != "huge":
            found.setdefault(ship, card)
    return found


def green_card(squadron: Squadron, ship: Ship, at: object = None) -> PilotCard:
    cards = green_cards(squadron)
    if ship not in cards:
        why = "is a huge ship" if ship.size == "huge" else f"has no generic {squadron.faction} card"
        hint = f"A green pilot may fly: {listed(cards, 'or')}."
        raise Refusal("xwing.pilots", f"The {ship} {why}", hint, at)
    return cards[ship]


class Hangar:
    """What could go on one pilot's ship as it stands."""

    def __init__(self, pilot: Pilot) -> None:
        self.squadron, self.pilot = pilot.campaign, pilot
        self.free = free_slots(pilot.slots, pilot.upgrades)

    @cached_property
    def holders(self) -> dict[str, Pilot]:
        """Who has each unique name."""
        return {fold(c.name): p for p in self.squadron.active for c in p.upgrades if c.unique}

    def lacks(self, card: Upgrade) -> list[str]:
        return [slot for slot in card.slots if self.free[slot] < card.slots.count(slot)]

    def faults(self, card: Upgrade) -> Iterator[tuple[str, str]]:
        """A message and a hint for each way in which the card does not fit."""
        pilot, faction = self.pilot, self.squadron.faction
        for slot in self.lacks(card):
            yield f"{pilot} has no free {slot} slot for {card}", self._how_to_free(slot)
        if meant_for := card.unsuited_to(pilot.ship):
            message = f"{card} is for {meant_for}, not for {pilot}'s {pilot.ship}"
            yield message, "Choose another card."
        if not card.open_to(faction):
            yield f"{card} is {card.faction}, and the squadron is {faction}", "Choose another card."
        if card.limited and card in pilot.upgrades:
            yield f"{card} is limited, and {pilot} has one", "Keep to one copy."
        if card.unique and (holder := self.holders.get(fold(card.name))):
            hint = f"{holder.parent} would have to `remove` it first."
            yield f"{card} is a unique name, and {holder} holds it", hint

    def _how_to_free(self, slot: str) -> str:
        if takers := [card for card in self.pilot.upgrades if slot in card.slots]:
            return f"First `remove` {listed(takers, 'or')}."
        if slot == "Elite":
            skill = self.squadron.settings.elite_at
            return f"It comes with skill {skill}, and {self.pilot} has {self.pilot.skill}."
        return f"The ship's slots are {listed(self.pilot.all_slots)}."

    def on_offer(self) -> list[Upgrade]:
        pilot = self.pilot
        alike = pilot.ship, pilot.slots, pilot.upgrades, frozenset(self.holders)
        return self.squadron.catalog.remember(alike, self._fitting)

    def _fitting(self) -> list[Upgrade]:
        free = {*self.free.elements()}
        cards = (card for card in self.squadron.catalog.all(Upgrade) if free.issuperset(card.slots))
        return [card for card in cards if not any(self.faults(card))]

    def card_meant(self, name: str) -> Upgrade:
        """Of the cards of one name, that which the ship has a slot for."""
        cards = cards_called(self.squadron.catalog, name, Upgrade)
        slotted = [card for card in cards if self.pilot.has_slot_for(card)]
        likely = [card for card in slotted if not self.lacks(card)] or slotted[:1] or cards[:1]
        return _any_of(self.squadron, name, likely)


def carried(pilot: Pilot, name: str, used: Sequence[Upgrade] = ()) -> Upgrade:
    cards = held_cards(pilot, name, Upgrade, pilot.upgrades, "xwing.upgrades", used)
    return _any_of(pilot.campaign, name, cards)


def _any_of(squadron: Squadron, name: str, cards: list[Upgrade]) -> Upgrade:
    """Two printings that come to the same thing need not be told apart."""
    if len({(card.points, card.slots, card.grants) for card in cards}) == 1:
        return cards[0]
    return squadron.catalog.find(name, Upgrade, cards.__contains__)
