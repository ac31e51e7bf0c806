"""Squads in XWS, the exchange format of X-Wing list builders."""

import re
from collections.abc import Container
from functools import partial
from typing import Any, TypeVar

from warledger.api import (
    ArmyList,
    Catalog,
    ListedItem,
    ListedUnit,
    Mark,
    SeveralLists,
    as_a_name,
    bad_file,
    counted,
    free_name,
    listed,
)

from .building import green_cards
from .cards import PilotCard, Priced, Rated, Ship, Upgrade
from .containers import squads_in
from .state import Member, Squadron

C = TypeVar("C", bound=Rated)

_FACTIONS = {
    "rebel": "rebel",
    "rebels": "rebel",
    "imperial": "imperial",
    "empire": "imperial",
    "scum": "scum",
}
_SLOTS = {"ept": "elite", "amd": "astromech", "samd": "salvagedastromech", "mod": "modification"}


def read(data: bytes, name: str, catalog: Catalog) -> ArmyList | None:
    at = Mark(name)
    try:
        found = squads_in(data)
    except ValueError:
        message = "This looks like an XWS squad, but its JSON is broken or cut short"
        raise bad_file(message, "Copy the whole export from its builder again.", at) from None

    def army_list(squad: dict[str, Any]) -> ArmyList:
        return _Squad(squad, catalog, at).army_list()

    if len(found) > 1:
        raise SeveralLists(((_label(*each), partial(army_list, each[1])) for each in found), at)
    return army_list(found[0][1]) if found else None


def _label(player: str, squad: dict[str, Any]) -> str:
    names = [each for each in (player, squad.get("name")) if each and isinstance(each, str)]
    label = ": ".join(names) or f"A {squad.get('faction') or 'nameless'} squad"
    return "".join(filter(str.isprintable, label[:200]))


def _id(name: object) -> str:
    return re.sub(r"[^a-z0-9]", "", str(name).lower())


class _Squad:
    def __init__(self, squad: dict[str, Any], catalog: Catalog, at: Mark) -> None:
        self.squad, self.catalog, self.at = squad, catalog, at
        self.army = ArmyList("XWS", 0, [], game="X-Wing, first edition")
        self.by_id: dict[str, list[Rated]] = {}
        for card in catalog.all(Rated):
            for spelling in {*map(_id, [card.xws] if card.xws else [card.name, *card.aliases])}:
                self.by_id.setdefault(spelling, []).append(card)

    def _checked(self, value: Any, kind: type, what: str) -> Any:
        if type(value) is not kind:
            message = f"This is not a sound XWS squad: {what} is missing or of the wrong kind"
            raise bad_file(message, "Export the squad from its builder again.", self.at)
        # JSON can spell half of a character, which no file or terminal can hold.
        return value.encode(errors="replace").decode() if isinstance(value, str) else value

    def cards(self, written: str, kind: type[C]) -> list[C]:
        return [card for card in self.by_id.get(_id(written), ()) if isinstance(card, kind)]

    def army_list(self) -> ArmyList:
        squad, army = self.squad, self.army
        written = self._checked(squad["pilots"], list, "`pilots`")
        pilots = [self._checked(each, dict, "a pilot") for each in written]
        newer = any("id" in each and "name" not in each for each in pilots)
        if newer or str(squad.get("version")).startswith("2."):
            message = "This squad is for the second edition of X-Wing"
            hint = "The campaign is of the first edition. Export a squad for that."
            raise bad_file(message, hint, self.at)
        if not pilots:
            hint = "Add them in its builder, and export it again."
            raise bad_file("This squad has no pilots", hint, self.at)
        army.units = [self._unit(each) for each in pilots]
        army.points = self._total(all(each.get("points") is not None for each in pilots))
        if squad.get("obstacles"):
            army.note("The squad's obstacles are no part of a roster.")
        army.name = self._checked(squad.get("name") or "", str, "the squad's `name`")
        return army

    def _stated(self, written: dict[str, Any]) -> int | None:
        if written.get("points") is None:
            return None
        whole = re.fullmatch(r"(-?[0-9]{1,6})(\.0)?", str(written["points"]))
        return int(self._checked(whole and int(whole[1]), int, "`points`"))

    def _total(self, all_are_priced: bool) -> int:
        """A builder knows of discounts in card text, so its price stands over the catalogue's."""
        parts = [(unit.name, unit.points) for unit in self.army.units]
        stated, added = self._stated(self.squad), sum(points for _, points in parts)
        if stated is None:
            return added
        if all_are_priced:
            self.army.must_add_up("The squad", stated, parts, self.at)
        else:
            self.army.compare("The squad", stated, added)
        return stated

    def _unit(self, pilot: dict[str, Any]) -> ListedUnit:
        name = self._checked(pilot.get("name"), str, "a pilot's `name`")
        ship = self._checked(pilot.get("ship"), str, "a pilot's `ship`")
        ship = next((card.name for card in self.cards(ship, Ship)), ship)
        faction = _FACTIONS.get(_id(self.squad.get("faction")), "")
        cards = [card for card in self.cards(name, PilotCard) if _id(card.ship) == _id(ship)]
        card = max(cards, key=lambda card: card.open_to(faction), default=None)
        item = self._item(card, name, f"The pilot {name} ({ship})")
        upgrades, priced_apart = self._upgrades(pilot, item.name)
        costs = [each.points for each in (item, *upgrades)]
        known, stated = sum(filter(None, costs)), self._stated(pilot)
        points = known if stated is None else stated + priced_apart
        details = {"ship": ship, "card": card and card.key}
        if None in costs:
            return ListedUnit(item.name, points, upgrades, details)
        self.army.compare_price(item.name, points, known)
        return ListedUnit(item.name, points, upgrades, details, catalog_points=known)

    def _upgrades(self, pilot: dict[str, Any], whose: str) -> tuple[list[ListedItem], int]:
        """With the points that they state. List Juggler prices them apart from their pilot."""
        items, stated = [], 0
        for slot, names in self._checked(pilot.get("upgrades") or {}, dict, "`upgrades`").items():
            for each in self._checked(names, list, "a list of upgrades"):
                written = each if isinstance(each, dict) else {"name": each}
                name = self._checked(written.get("name"), str, "an upgrade's name")
                card = self._upgrade(name, _SLOTS.get(slot, _id(slot)))
                items.append(self._item(card, name, f"The upgrade {name} on {whose}"))
                stated += self._stated(written) or 0
        return items, stated

    def _upgrade(self, name: str, slot: str) -> Upgrade | None:
        """Early builders give two cards of one name one id, and the slot tells them apart."""
        exact = self.cards(name, Upgrade)
        twins = [twin for card in exact for twin in self.catalog.matches(card.name, Upgrade)]
        return max(exact + twins, key=lambda card: slot in map(_id, card.slots), default=None)

    def _item(self, card: Priced | None, name: str, what: str) -> ListedItem:
        if card is None:
            self.army.note(f"{what} is not in the catalogue, so its cost is not known.")
        return ListedItem(card.name, card.points) if card else ListedItem(name)


def to_roster(squadron: Squadron, player: Member, army: ArmyList) -> dict[str, object]:
    """The first ships that green pilots can fly, each under a call sign."""
    green = {ship.name: card for ship, card in green_cards(squadron).items()}
    wanted = squadron.settings.pilots_per_player
    units: dict[str, str] = {}
    for unit in army.units:
        ship = unit.details.get("ship", "")
        if ship not in green or len(units) == wanted:
            why = f"a roster has only {wanted} pilots"
            if ship not in green:
                why = f"no green {squadron.faction} pilot can fly that ship"
            army.notes.append(f"{unit.name} ({ship}) is left out: {why}.")
            continue
        name, card = _call_sign(squadron, units), green[ship]
        units[name] = ship
        if unit.details["card"] != card.key:
            army.notes.append(
                f"{unit.name} becomes {name}, who is green: "
                f"{card}, skill {card.skill}, {card.points} points."
            )
        if unit.upgrades:
            cards = listed(each.name for each in unit.upgrades)
            army.notes.append(f"{name} starts without {cards}: upgrades are bought with XP.")
    if len(units) < wanted:
        army.notes.append(f"Add {counted(wanted - len(units), 'pilot')}: a roster has {wanted}.")
    return {"units": units}


def _call_sign(squadron: Squadron, given: Container[str]) -> str:
    """`Grey 1`, `Grey 2`: the first that no one in the squadron has had."""
    stem = as_a_name(re.sub(r"(?i) +(squadron|flight|wing)$", "", squadron.callsign), "Pilot")

    def is_taken(name: str) -> bool:
        return name in given or any(name in each.units for each in squadron.players)

    return free_name(stem, is_taken, bare=False)
