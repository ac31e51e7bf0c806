"""From a list builder's fleet to cards, and from those to a roster."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from functools import cache, partial
from itertools import product
from math import prod
from typing import Any

from warledger.api import (
    ArmyList,
    Catalog,
    ListedItem,
    ListedUnit,
    Refusal,
    as_a_name,
    fold,
    listed,
)

from .building import faults_of_ship
from .cards import Admiral, Objective, Priced, Ship, Title, Upgrade
from .exports import Export, Written, read_export
from .market import bar_to_buying, spelling
from .spellings import could_mean
from .state import Commander, War

_MOST_READINGS = 256
_DRIFT = 10
"""By how much a ship's price at another date may differ, when it must tell two cards apart."""
_FACTIONS = {
    "rebel": "rebel",
    "imperial|empire": "imperial",
    "republic": "republic",
    "separatist": "separatist",
}


def read(data: bytes, name: str, catalog: Catalog) -> ArmyList | None:
    """Each unit's `details` hold the `faction`, and `cards`: a card or None for each name."""
    export = read_export(data, name, lambda line: catalog.matches(line, Objective))
    if export is None:
        return None
    army, cards = export.army, _Cards(export, catalog)
    army.units = [cards.unit(each) for each in export.written]
    if export.objectives:
        army.note(f"Objectives are no part of a roster: {listed(export.objectives)}.")
    return army


class _Cards:
    """Settles which card each name means: by faction, then by price, then by what fits."""

    def __init__(self, export: Export, catalog: Catalog) -> None:
        self.army, self.later = export.army, {*catalog.later}
        self.could_mean = cache(partial(could_mean, catalog))
        stated = (
            side for words, side in _FACTIONS.items() if re.search(words, fold(export.faction))
        )
        self.faction = next(stated, "") or self._faction_of(export.written)
        leaders = self.could_mean(export.commander, False, self.faction)
        self.leaders = [card for card in leaders if isinstance(card, Admiral)]
        # Where no heading names the admiral, a name that only an admiral has does.
        items = (item for unit in export.written for item in unit.upgrades)
        meant = (self.could_mean(item.name, False, self.faction) for item in items)
        self.leaders += [
            each[0] for each in meant if len(each) == 1 and isinstance(each[0], Admiral)
        ]

    def _faction_of(self, units: list[Written]) -> str:
        """That of most of the cards, for a builder that does not say."""
        names = [(unit.hull.name, True) for unit in units]
        names += [(item.name, False) for unit in units for item in unit.upgrades]
        sides = Counter(
            s for each in names for s in {c.faction for c in self.could_mean(*each)} if s
        )
        best = [side for side in sides if sides[side] == max(sides.values())]
        return best[0] if len(best) == 1 else ""

    def unit(self, written: Written) -> ListedUnit:
        items = [written.hull, *written.upgrades]
        meant = [self._meant(item, is_craft=place == 0) for place, item in enumerate(items)]
        if 1 < prod(map(len, meant)) <= _MOST_READINGS:
            meant = _best_together(meant, written.whole)
        cards = [self._one_of(item, found) for item, found in zip(items, meant, strict=True)]
        hull, *upgrades = (
            ListedItem(card.name, card.cost if item.points is None else item.points)
            if card
            else item
            for item, card in zip(items, cards, strict=True)
        )
        name = spelling(cards[0]) if cards[0] else hull.name
        is_known = all(card and card not in self.later for card in cards)
        cost = sum(card.cost for card in cards if card) if is_known else None
        if cost is not None:
            what = f"{name}, with its upgrades," if upgrades else name
            self.army.compare_price(what, written.whole, cost)
        details = {"cards": cards, "faction": self.faction}
        return ListedUnit(name, written.points, upgrades, details, cost)

    def _meant(self, item: ListedItem, is_craft: bool) -> list[Priced]:
        cards = self.could_mean(item.name, is_craft, self.faction)
        if len(cards) > 1 and item.points is not None:
            cards = _at_price(cards, item.points)
        if len(cards) > 1 and self.leaders:
            others = [card for card in cards if not isinstance(card, Admiral)]
            cards = [card for card in cards if card in self.leaders] or others or cards
        return cards

    def _one_of(self, item: ListedItem, cards: list[Priced]) -> Priced | None:
        if len(cards) != 1:
            could_be = f"could be {listed((card.key for card in cards), 'or')}"
            self.army.note(f"{item.name} {could_be if cards else 'is not in the catalogue'}.")
            return None
        card = cards[0]
        if card in self.later:
            self.army.note(f"{card.key} is not in the catalogue. It came with newer figures.")
        else:
            self.army.compare_price(card.key, item.points, card.cost)
        return card


def _at_price(cards: list[Priced], points: int) -> list[Priced]:
    """A list may be at the prices of another date, so of cards of one name the nearest will do."""
    gaps = {
        card: min(abs(points - each) for each in (card.cost, *card.listed_at)) for card in cards
    }
    allowed = min(gaps.values()) if len({card.name for card in cards}) == 1 else 0
    return [card for card in cards if gaps[card] == allowed] or cards


def _best_together(meant: list[list[Priced]], whole: int | None) -> list[list[Priced]]:
    """Keeps the readings that fit the ship, and of those the ones that cost what it does."""
    faults = {cards: _faults(*cards) for cards in product(*meant)}
    fewest = min(faults.values())
    readings = [cards for cards in faults if faults[cards] == fewest]
    if whole is not None:
        gaps = {cards: abs(whole - sum(card.cost for card in cards)) for cards in readings}
        least = min(gaps.values())
        readings = [cards for cards in readings if gaps[cards] <= (least and least + _DRIFT)]
    return [[*dict.fromkeys(each)] for each in zip(*readings, strict=True)]


def _faults(hull: Priced, *cards: Priced) -> int:
    upgrades = [card for card in cards if isinstance(card, Upgrade)]
    misfits = [*faults_of_ship("", hull, upgrades)] if isinstance(hull, Ship) else []
    return len(misfits) + (len(cards) - len(upgrades) > 1)


def to_roster(war: War, player: Commander, army: ArmyList) -> dict[str, Any]:
    """The whole list, even where it breaks the rules: what to cut is the player's choice."""
    _refuse_other_faction(player, army.units)
    roster: dict[str, Any] = {"admiral": None, "units": {}}
    for unit, name in zip(army.units, _names(army.units), strict=True):
        hull, *cards = unit.details["cards"]
        upgrades = []
        for item, card in zip(unit.upgrades, cards, strict=True):
            if not isinstance(card, Admiral):
                upgrades.append(card.key if card else item.name)
            elif roster["admiral"]:
                army.note(f"{card} is left out: a first fleet has one admiral.")
            else:
                roster["admiral"] = card.name
        roster["units"][name] = (
            {"class": unit.name, "upgrades": upgrades} if upgrades else unit.name
        )
        bars = (bar_to_buying(player, card) for card in (hull, *cards) if card)
        army.notes += [f"{name}: {bar.message}. {bar.hint}" for bar in bars if bar]
    if not roster["admiral"]:
        army.note("The list has no admiral. Add one as `admiral`.")
    cost = sum(card.cost for unit in army.units for card in unit.details["cards"] if card)
    if cost > war.cap:
        army.note(f"The fleet is {cost} points, and the cap is {war.cap}.")
    return roster


def _refuse_other_faction(player: Commander, units: Sequence[ListedUnit]) -> None:
    faction = units[0].details["faction"]
    if faction not in ("", player.faction):
        message = f"This fleet is {faction}, and {player} is {player.faction}"
        hint = f"Export a fleet of the {player.faction} side, or name the other player."
        if all(each.faction != faction for each in player.campaign.players):
            hint = f"No one in this campaign is {faction}. Each `faction` is set in campaign.yaml."
        raise Refusal("armada.sides", message, hint)


def _names(units: list[ListedUnit]) -> Iterator[str]:
    """A ship goes by its title and an ace by name. The rest are numbered: `CR90 Corvette 2`."""
    stems = [_stem(unit) for unit in units]
    counts, seen = Counter(map(fold, stems)), Counter[str]()
    for stem in stems:
        seen[fold(stem)] += 1
        yield f"{stem} {seen[fold(stem)]}" if counts[fold(stem)] > 1 else stem


def _stem(unit: ListedUnit) -> str:
    hull, *cards = unit.details["cards"]
    title = next((card.name for card in cards if isinstance(card, Title) and card.unique), "")
    kind = re.sub(
        r"-class.*| type$", "", getattr(hull, "family", "") or (hull.name if hull else unit.name)
    )
    return as_a_name(title or kind)
