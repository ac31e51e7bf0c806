"""Turns a fleet from a list builder into a roster."""

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field, replace
from typing import Any

from warledger.api import (
    ArmyList,
    Campaign,
    Catalog,
    Player,
    Refusal,
    Selection,
    fold,
    listed,
    name_beside,
    tally,
)

from .cards import ShipClass, classes_of, fleet_list_of

Written = dict[str, Any]
_MOST_VESSELS = 1000
_BAYS = re.compile(r"launch bay|hangar", re.IGNORECASE)
_DIE_OR_NUMBER = re.compile(r"d[36]|[0-9]{1,2}")


def to_roster(campaign: Campaign, player: Player, army: ArmyList) -> Written:
    fleet = _Fleet(campaign.catalog, fleet_list_of(player), army.note)
    selections = {id(each): each for unit in army.units if (each := unit.details.get("selection"))}
    others = [each for each in selections.values() if not fleet.add(each)]
    if not fleet.units:
        message = f"This list{f' for {army.game}' * bool(army.game)} holds no ship"
        raise Refusal("core.schema", message, "Export a Battlefleet Gothic fleet.")
    flagship = fleet.flagship()
    for other in others:
        name, points = _with_parts(other), round(other.points)
        if flagship and points > 0:
            extras = fleet.units[flagship].setdefault("extras", {})
            extras[name] = extras.get(name, 0) + points
            fleet.note(f"{name} ({points}) is no ship, so it is an extra of {flagship}.")
        else:
            fleet.note(f"{name} ({points}) is no ship, and is left out.")
    if flagship:
        fleet.note(f"The flagship is taken to be {flagship}, the costliest ship.")
    units = {name: _shortened(written) for name, written in fleet.units.items()}
    return {"flagship": flagship, "units": units} if flagship else {"units": units}


def _with_parts(selection: Selection) -> str:
    parts = [part.name for part in selection.parts if part.points]
    return f"{selection.name} ({listed(parts)})" if parts else selection.name


def _shortened(written: Written) -> Written | str:
    return written["class"] if written.keys() == {"class"} else written


def _ship_profiles(selection: Selection) -> list[tuple[str, str]]:
    """The name and the type of each."""
    return [
        (each.name, each.values["type"])
        for each in selection.profiles
        if {"type", "hits"} <= each.values.keys()
    ]


def _plain(name: str) -> str:
    """Builders put the word `Class` into a name or leave it out as they please."""
    return fold(name).replace(" class", "")


@dataclass
class _Fleet:
    catalog: Catalog
    faction: str
    note: Callable[[str], None]
    units: dict[str, Written] = field(default_factory=dict)
    costs: dict[str, float] = field(default_factory=dict)
    """Of the capital ships, as in the file."""
    vessels: int = 0

    def __post_init__(self) -> None:
        classes = classes_of(self.catalog, self.faction)
        self.classes = {_plain(card.name): card for card in classes}

    def flagship(self) -> str | None:
        return max(self.costs, key=self.costs.__getitem__, default=None)

    def card(self, selection: Selection) -> ShipClass | None:
        for name in (selection.name, *(name for name, _ in _ship_profiles(selection))):
            known = self.catalog.matches(
                name, ShipClass, lambda c: fold(c.fleet) == fold(self.faction)
            )
            if card := known[0] if len(known) == 1 else self.classes.get(_plain(name)):
                return card
        return None

    def is_escort(self, selection: Selection) -> bool:
        if card := self.card(selection):
            return card.type == "escort"
        return any("escort" in fold(kind) for _, kind in _ship_profiles(selection))

    def ships_in(self, selection: Selection) -> Iterator[Selection]:
        """Each kind of vessel, with only its own options under it."""
        if _ship_profiles(selection):
            carried = [p for p in selection.parts if _ship_profiles(p) and self.is_escort(p)]
            carried = [] if self.is_escort(selection) else carried
            yield replace(selection, parts=tuple(p for p in selection.parts if p not in carried))
            yield from carried
            return
        inside = [ship for part in selection.parts for ship in self.ships_in(part)]
        is_itself = self.card(selection) and not any(map(self.card, inside))
        yield from [selection] if is_itself else inside

    def add(self, selection: Selection) -> bool:
        """Adds the ships of one top-level selection, whose escorts make one squadron."""
        ships = list(self.ships_in(selection))
        self.vessels += sum(ship.number for ship in ships)
        if self.vessels > _MOST_VESSELS:
            message = f"This list has more than {_MOST_VESSELS:,} vessels"
            raise Refusal("core.syntax", message, "Export one fleet alone.")
        escorts = [ship for ship in ships if self.is_escort(ship)]
        for ship in (each for each in ships if each not in escorts):
            for _ in range(ship.number):
                name = name_beside(self.units, ship.custom_name or self.short_name(ship), "Ship")
                self.units[name], self.costs[name] = self.written(ship), ship.points / ship.number
        if escorts:
            name = selection.custom_name if len(escorts) == len(ships) else ""
            name = name_beside(self.units, name or f"{self.short_name(escorts[0])} Squadron")
            items = [_shortened(self.written(each)) for each in escorts for _ in range(each.number)]
            plain = tally(item for item in items if isinstance(item, str))
            self.units[name] = {
                "escorts": [*plain, *(item for item in items if not isinstance(item, str))]
            }
        if ships and (rest := round(selection.points - sum(ship.points for ship in ships))):
            self.note(f"{rest} points of {selection.name} belong to no one ship, and are left out.")
        return bool(ships)

    def short_name(self, ship: Selection) -> str:
        card = self.card(ship)
        return next(card.short_names(), card.name) if card else ship.name

    def written(self, ship: Selection) -> Written:
        card, hull = self.card(ship), round(ship.own_points / ship.number)
        options: dict[str, int] = {}
        for part in (each for each in ship.parts if each.points):
            options[part.name] = options.get(part.name, 0) + round(part.points / ship.number)
        # Some classes have their price on the variant chosen.
        if not hull:
            hull, options = sum(options.values()), {}
        if card is None:
            self.note(f"The {self.faction} fleet has no class {ship.name}: correct it, or add it.")
            return {"class": ship.name, "points": max(hull + sum(options.values()), 0)}
        if hull != card.points:
            self.note(
                f"The {card} costs {hull} in the file and {card.points} in the catalogue. "
                f"The roster follows the catalogue: write `points: {hull}` to keep the file's."
            )
        if free := [part.name for part in ship.parts if not part.points]:
            self.note(f"Free options of the {card} are not recorded: {listed(free)}.")
        written: Written = {"class": card.name} | self.armament(ship, card)
        if options and (card.type == "escort" or min(options.values()) < 0):
            written["points"] = max(card.points + sum(options.values()), 0)
            self.note(f"The `points` of the {card} include {listed(options)}.")
        elif options:
            written["extras"] = options
        return written

    def armament(self, ship: Selection, card: ShipClass) -> Written:
        """Its bays and nova cannon, where the catalogue does not settle them."""
        weapons = [
            (profile.name, profile.values["firepower/str"], max(each.number // ship.number, 1))
            for each in ship.walk()
            for profile in each.profiles
            if "firepower/str" in profile.values
        ]
        strengths = " ".join(f"{text} " * n for name, text, n in weapons if _BAYS.search(name))
        found = _DIE_OR_NUMBER.findall(strengths.lower())
        dice, number = [e for e in found if e[0] == "d"], sum(int(e) for e in found if e[0] != "d")
        written: Written = {}
        if card.bays_by_option and weapons:
            written["launch_bays"] = [*dice, number] if dice else number
        elif card.bays_by_option:
            self.note(f"The file does not give the bays of the {card}: add its `launch_bays`.")
        elif weapons and number != sum(each for each in card.launch_bays if isinstance(each, int)):
            self.note(
                f"The {card} has {number} launch bays in the file, which differs from the "
                "catalogue. The roster follows the catalogue: write `launch_bays` to change that."
            )
        names = [*(name for name, _, _ in weapons), *(each.name for each in ship.walk())]
        has_nova = any("nova cannon" in fold(name) for name in names)
        if has_nova != card.nova_cannon and (has_nova or weapons):
            written["nova_cannon"] = has_nova
            if not (has_nova and card.nova_option):
                has = "a" if has_nova else "no"
                self.note(f"The {card} has {has} nova cannon in the file, unlike the catalogue.")
        return written
