"""Turns a fleet from a list builder into a roster."""

import re
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any

from warledger.api import (
    ArmyList,
    Campaign,
    Player,
    Refusal,
    Selection,
    fold,
    listed,
    name_beside,
    tally,
)

from .cards import ShipClass, classes_meant, fleet_list_of
from .listed_ships import ShipFinder, hull_and_options, selections_of

Written = dict[str, Any]
_MOST_VESSELS = 1000
_BAYS = re.compile(r"launch bay|hangar", re.IGNORECASE)
_DIE_OR_NUMBER = re.compile(r"d[36]|[0-9]{1,2}")


def to_roster(campaign: Campaign, player: Player, army: ArmyList) -> Written:
    fleet = _Fleet(campaign.catalog, fleet_list_of(player), army.note)
    fleet.price(army)
    others = [each for each in selections_of(army) if not fleet.add(each)]
    if not fleet.units:
        message = f"This list{f' for {army.game}' * bool(army.game)} holds no ship"
        raise Refusal("core.schema", message, "Export a Battlefleet Gothic fleet.")
    flagship = fleet.flagship()
    for other in others:
        name, points = _with_parts(other), round(other.points)
        if not points:
            fleet.note(f"{name} is free and no ship, and is left out.")
        elif flagship:
            fleet.add_points(fleet.units[flagship], name, points)
            fleet.note(f"{name} ({points}) is no ship, so it is counted with {flagship}.")
        else:
            message = f"{name} ({points}) is no ship, and the list has no capital ship to carry it"
            raise Refusal("core.schema", message, "Add one, or take it out of the list.")
    if flagship:
        fleet.note(f"The flagship is taken to be {flagship}, the costliest ship.")
    units = {name: _shortened(written) for name, written in fleet.units.items()}
    return {"flagship": flagship, "units": units} if flagship else {"units": units}


def _with_parts(selection: Selection) -> str:
    parts = [part.name for part in selection.parts if part.points]
    return f"{selection.name} ({listed(parts)})" if parts else selection.name


def _shortened(written: Written) -> Written | str:
    return written["class"] if written.keys() == {"class"} else written


@dataclass
class _Fleet(ShipFinder):
    note: Callable[[str], None]
    units: dict[str, Written] = field(default_factory=dict)
    costs: dict[str, float] = field(default_factory=dict)
    """Of the capital ships, as in the file."""
    vessels: int = 0

    def flagship(self) -> str | None:
        return max(self.costs, key=self.costs.__getitem__, default=None)

    def add(self, selection: Selection) -> bool:
        """Adds the ships of one top-level selection, whose escorts make one squadron."""
        ships = list(self.ships_in(selection))
        self.vessels += sum(ship.number for ship in ships)
        if self.vessels > _MOST_VESSELS:
            message = f"This list has more than {_MOST_VESSELS:,} vessels"
            raise Refusal("core.syntax", message, "Export one fleet alone.")
        escorts = [ship for ship in ships if self.is_escort(ship)]
        capitals = [ship for ship in ships if ship not in escorts for _ in range(ship.number)]
        written = [self.written(each) for each in capitals]
        items = [self.written(each) for each in escorts for _ in range(each.number)]
        if ships and (rest := round(selection.points - sum(ship.points for ship in ships))):
            self.add_points([*written, *items][0], selection.name, rest, is_escort=not capitals)
            self.note(f"The other {rest} points of {selection.name} go to its first ship.")
        for ship, keys in zip(capitals, written, strict=True):
            given = ship.custom_name or (selection.custom_name if len(ships) == 1 else "")
            name = name_beside(self.units, given or self.short_name(ship), "Ship")
            self.units[name], self.costs[name] = keys, ship.points / ship.number
        if escorts:
            name = "" if capitals else selection.custom_name
            name = name_beside(self.units, name or f"{self.short_name(escorts[0])} Squadron")
            plain = tally(each["class"] for each in items if len(each) == 1)
            self.units[name] = {"escorts": [*plain, *(each for each in items if len(each) > 1)]}
        return bool(ships)

    def add_points(self, written: Written, name: str, points: int, is_escort: bool = False) -> None:
        """Only a capital ship has `extras`, and none of them is negative."""
        if points > 0 and not is_escort:
            extras = written.setdefault("extras", {})
            extras[name] = extras.get(name, 0) + points
            return
        if "points" not in written:
            written["points"] = classes_meant(self.catalog, self.fleet, written["class"])[0].points
        written["points"] = max(written["points"] + points, 0)

    def short_name(self, ship: Selection) -> str:
        card = self.card(ship)
        return next(card.short_names(), card.name) if card else ship.name

    def written(self, ship: Selection) -> Written:
        card, (hull, options) = self.card(ship), hull_and_options(ship)
        if card is None:
            return {"class": ship.name, "points": max(hull + sum(options.values()), 0)}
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
        # A bay that also fires torpedoes reads `2 Squadrons or 4 Torpedoes`.
        bays = ((text.partition(" or ")[0], n) for name, text, n in weapons if _BAYS.search(name))
        strengths = " ".join(f"{text} " * n for text, n in bays)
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
        names = (
            name for part in ship.walk() for name in (part.name, *(p.name for p in part.profiles))
        )
        has_nova = any("nova cannon" in fold(name) for name in names)
        if has_nova != card.nova_cannon and (has_nova or weapons):
            written["nova_cannon"] = has_nova
            if not (has_nova and card.nova_option):
                has = "a" if has_nova else "no"
                self.note(f"The {card} has {has} nova cannon in the file, unlike the catalogue.")
        return written
