"""Finds the ships in a list builder's export, and prices them from the catalogue."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from warledger.api import ArmyList, Catalog, Selection, fold, read_battlescribe

from .cards import ShipClass, classes_meant
from .short_names import FLEET_NAMES, is_same


def read(data: bytes, name: str, catalog: Catalog) -> ArmyList | None:
    """Until it is known whose list this is, it is priced as the fleet that fits it best."""
    army = read_battlescribe(data, name)
    parts = (part for each in selections_of(army) for part in each.walk()) if army else ()
    if army and ("gothic" in fold(army.game) or any(map(_ship_profiles, parts))):
        names = dict.fromkeys(card.fleet for card in catalog.all(ShipClass))
        fleets = [ShipFinder(catalog, each) for each in names]
        max(fleets, key=lambda fleet: fleet.fit(army)).price(army)
    return army


def selections_of(army: ArmyList) -> list[Selection]:
    """Each once, though the list has a unit for each of its copies."""
    found = {id(each): each for unit in army.units if (each := unit.details.get("selection"))}
    return [*found.values()]


def _ship_profiles(selection: Selection) -> list[tuple[str, str]]:
    """The name and the type of each."""
    return [
        (each.name, each.values["type"])
        for each in selection.profiles
        if {"type", "hits"} <= each.values.keys()
    ]


def hull_and_options(ship: Selection) -> tuple[int, dict[str, int]]:
    """The points of one copy's bare hull, and of each of its paid options."""
    hull = round(ship.own_points / ship.number)
    options: dict[str, int] = {}
    for part in (each for each in ship.parts if each.points):
        options[part.name] = options.get(part.name, 0) + round(part.points / ship.number)
    # Some classes have their price on the variant chosen.
    if options and not hull:
        hull = options.pop(max(options, key=options.__getitem__))
    return hull, options


@dataclass
class ShipFinder:
    catalog: Catalog
    fleet: str

    def card(self, selection: Selection) -> ShipClass | None:
        # An option can be called anything, so a short name counts only beside a ship's profile.
        has_profile = any(map(_ship_profiles, selection.walk()))
        for name in (selection.name, *(name for name, _ in _ship_profiles(selection))):
            found = classes_meant(self.catalog, self.fleet, name)
            if len(found) == 1 and (has_profile or any(is_same(name, n) for n in found[0].names)):
                return found[0]
        return None

    def is_escort(self, selection: Selection) -> bool:
        if card := self.card(selection):
            return card.type == "escort"
        profiles = (each for part in selection.walk() for each in _ship_profiles(part))
        return "escort" in fold(next((kind for _, kind in profiles), ""))

    def ships_in(self, selection: Selection) -> Iterator[Selection]:
        """Each kind of vessel, with only its own options under it."""
        if _ship_profiles(selection):
            carried = [p for p in selection.parts if _ship_profiles(p) and self.is_escort(p)]
            carried = [] if self.is_escort(selection) else carried
            yield replace(selection, parts=tuple(p for p in selection.parts if p not in carried))
            yield from carried
            return
        inside = [ship for part in selection.parts for ship in self.ships_in(part)]
        # A ship's profile can be on an option, such as its choice of armour.
        has_its_price = selection.own_points and len(inside) == 1 and not inside[0].own_points
        is_itself = (self.card(selection) or has_its_price) and not any(map(self.card, inside))
        yield from [selection] if is_itself else inside

    def fit(self, army: ArmyList) -> tuple[bool, int, int]:
        """Whether the file names this fleet, how many ships it knows, and how many at its price."""
        named = fold(army.units[0].details["catalogue"]) if army.units else ""
        ships = [ship for each in selections_of(army) for ship in self.ships_in(each)]
        known = [(card, ship) for ship in ships if (card := self.card(ship))]
        is_named = named.startswith(fold(self.fleet)) or FLEET_NAMES.get(named) == self.fleet
        alike = sum(card.points == hull_and_options(ship)[0] for card, ship in known)
        return is_named, len(known), alike

    def price(self, army: ArmyList) -> None:
        """Options and commanders are not in the catalogue, so they keep the file's prices."""
        earlier = {note for unit in army.units for note in unit.details.get("price_notes", ())}
        army.notes = [each for each in army.notes if each not in earlier]
        for unit in (each for each in army.units if "selection" in each.details):
            selection, notes = unit.details["selection"], []
            ships = [(ship, self.card(ship)) for ship in self.ships_in(selection)]
            difference = 0
            for ship, card in ships:
                if card is None:
                    notes.append(
                        f"The {self.fleet} fleet has no class {ship.name}: correct it, or add it."
                    )
                elif (hull := hull_and_options(ship)[0]) != card.points:
                    difference += (card.points - hull) * ship.number
                    notes.append(
                        f"The {card} costs {hull} in the file and {card.points} in the catalogue. "
                        f"A roster follows the catalogue: write `points: {hull}` for the file's."
                    )
            is_known = all(card for _, card in ships)
            unit.catalog_points = unit.points + difference // selection.number if is_known else None
            unit.details["price_notes"] = notes
            for note in notes:
                army.note(note)
