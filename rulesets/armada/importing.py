"""Fleets as text, from Ryan Kingston's builder, Armada Warlords, Fleet Designer and Fab's."""

import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import islice, product
from typing import Any

from warledger.api import (
    ArmyList,
    Catalog,
    ListedItem,
    ListedUnit,
    Mark,
    Unreadable,
    as_a_name,
    bad_file,
    decode,
    fold,
    limits,
    listed,
)

from .cards import Admiral, Craft, Objective, Priced, Squadron, Title, Upgrade
from .market import bar_to_buying
from .state import Commander, War

_MOST_LINES, _LONGEST_LINE, _MOST_READINGS = 1000, 500, 256
_NUMBER = r"([0-9]{1,6})"
# Each builder is known by the line that holds the fleet's total.
_TOTALS = {
    "Ryan Kingston's fleet builder": re.compile(rf"Total Points: {_NUMBER}"),
    "Armada Warlords": re.compile(rf"Points: {_NUMBER} ?/ ?[0-9]+"),
    "Armada Fleet Designer": re.compile(rf".*\((?:[0-9]+/)?{_NUMBER}/[0-9]+\)"),
    "Fab's Armada Fleet Generator": re.compile(rf"[A-Z ]+ FLEET \({_NUMBER} points\)"),
}
_HEADING = re.compile(r"([A-Za-z ]+):(.*)")
_SUBTOTAL = re.compile(rf"= ?{_NUMBER}\b.*")
_WHOLE_SHIP = re.compile(rf"[0-9]+ • (.+) \({_NUMBER}\)")
_CARD = re.compile(
    r"(?P<bullet>[-+•·] ?)?(?:\[ ?flagship ?\] ?)?(?:(?P<count>[0-9]{1,9})(?: ?[x×])? )?"
    r"(?P<name>[^\[ ][^\[]*?) ?(?:\[[^\]]*\] ?)*"
    r"\( ?(?P<each>[0-9]+ ?[x×] ?)?(?P<points>[0-9]{1,6})\b[^()]*\)"
)


@dataclass
class _Written:
    """A ship or squadron as the file has it."""

    hull: ListedItem
    upgrades: list[ListedItem] = field(default_factory=list)
    total: int | None = None


def read(data: bytes, name: str, catalog: Catalog) -> ArmyList | None:
    """Each unit's `details` hold its `cards`: one for each name, or None where there is none."""
    try:
        rows = decode(data).replace("''", '"').replace("–", "-").splitlines()
    except Unreadable:
        return None
    lines = [" ".join(row[:_LONGEST_LINE].split()) for row in rows[:_MOST_LINES]]
    totals = ((b, total.fullmatch(line)) for b, total in _TOTALS.items() for line in lines)
    builder, total = next((each for each in totals if each[1]), ("", None))
    if total is None:
        return None
    if len(rows) > _MOST_LINES or max(map(len, rows)) > _LONGEST_LINE:
        message = f"A fleet has at most {_MOST_LINES:,} lines of {_LONGEST_LINE} characters"
        raise bad_file(message, "Export one fleet, as text.", Mark(name))
    text = _Text(catalog, ArmyList(builder, int(total[1]), [], game="Star Wars: Armada"))
    for number, line in enumerate(lines):
        if line == total[0]:
            text.army.name = text.army.name or line.rpartition("(")[0].strip()
        elif line.strip("="):
            text.take(line, Mark(name, number))
    if not text.written:
        raise bad_file("This fleet has no ships", "Copy the whole export.", Mark(name))
    return text.finished()


class _Text:
    """Takes an export a line at a time. The builders' lines differ too little to need one each."""

    def __init__(self, catalog: Catalog, army: ArmyList) -> None:
        self.catalog, self.army = catalog, army
        self.written: list[_Written] = []
        self.ship: _Written | None = None
        """The one that upgrades would now go on."""
        self.commander = ""
        self.objectives: list[str] = []

    def take(self, line: str, at: Mark) -> None:
        if found := _HEADING.fullmatch(line):
            self._heading(fold(found[1]), found[2].strip(), line)
        elif found := _SUBTOTAL.fullmatch(line):
            if self.ship:
                self.ship.total, self.ship = int(found[1]), None
        elif found := _WHOLE_SHIP.fullmatch(line):
            self._whole_ship(found[1].split(" - "), int(found[2]))
        elif found := _CARD.fullmatch(line):
            self._card(found, at)
        elif self.catalog.matches(line, Objective):
            self.objectives.append(line)
        elif at.line == 0:
            self.army.name = line
        elif re.search(r"\( ?[0-9]", line):
            self.army.refuse_line(line, at)
        else:
            self.army.note(f"Line {at.line + 1} was not understood: {line}")

    def _heading(self, label: str, value: str, line: str) -> None:
        if label == "name":
            self.army.name = value
        elif label == "commander":
            self.commander = value
        elif label == "squadrons":
            self.ship = None
        elif label.removesuffix(" objective") in ("assault", "defense", "navigation"):
            self.objectives += [value] if value else []
        elif label != "faction":
            self.army.note(f"Passed over: {line}")

    def _whole_ship(self, names: list[str], total: int) -> None:
        if fold(names[0]) == "objectives":
            self.objectives += names[1:]
        else:
            self.written.append(
                _Written(ListedItem(names[0]), [*map(ListedItem, names[1:])], total)
            )

    def _card(self, found: re.Match[str], at: Mark) -> None:
        name, count, points = found["name"], int(found["count"] or 1), int(found["points"])
        if not 0 < count <= limits.COUNT:
            message = f"There cannot be {count:,} of {name}: a count is 1 to {limits.COUNT}"
            raise bad_file(message, "Check the number.", at)
        item = ListedItem(name, points if found["each"] else points // count)
        if found["bullet"] and self.ship:
            self.ship.upgrades += [item] * count
            return
        self.written += [_Written(item) for _ in range(count)]
        self.ship = None if found["bullet"] or found["count"] else self.written[-1]

    def finished(self) -> ArmyList:
        army = self.army
        army.units = [self._unit(each) for each in self.written]
        army.compare("The fleet", army.points, sum(unit.points for unit in army.units))
        if self.objectives:
            army.note(f"Objectives are no part of a roster: {listed(self.objectives)}.")
        return army

    def _unit(self, written: _Written) -> ListedUnit:
        items, total = [written.hull, *written.upgrades], written.total
        meant = [self._crafts(written.hull.name), *map(self._fittings, written.upgrades)]
        # Where only the whole ship is priced, that price may tell which Darth Vader is aboard.
        readings = islice(product(*meant), _MOST_READINGS)
        adding_up = [cards for cards in readings if sum(card.cost for card in cards) == total]
        if len(adding_up) == 1:
            meant = [[card] for card in adding_up[0]]
        cards = [self._one_of(item, found) for item, found in zip(items, meant, strict=True)]
        hull, *upgrades = (
            ListedItem(card.name, card.cost if item.points is None else item.points)
            if card
            else item
            for item, card in zip(items, cards, strict=True)
        )
        added = sum(each.points or 0 for each in (hull, *upgrades))
        if total is not None and all(cards):
            self.army.compare(hull.name, total, added)
        cost = sum(card.cost for card in cards if card) if all(cards) else None
        points = added if total is None else total
        return ListedUnit(hull.name, points, upgrades, {"cards": cards}, cost)

    def _crafts(self, name: str) -> list[Priced]:
        """Warlords makes a name plural, and Fab's follows an ace's with that of the fighter."""
        matches, words = self.catalog.matches, name.split()
        starts = (" ".join(words[:end]) for end in range(len(words) - 1, 0, -1))
        aces = (matches(each, Squadron, lambda card: card.unique) for each in starts)
        found = matches(name, Craft) or matches(name.removesuffix("s"), Craft)
        return [*found] or [*next((each for each in aces if each), [])]

    def _fittings(self, item: ListedItem) -> list[Priced]:
        """One name may be on an admiral's card and on several upgrades."""
        matches = self.catalog.matches
        admirals, upgrades = matches(item.name, Admiral), matches(item.name, Upgrade)
        cards: list[Priced] = [*admirals, *upgrades]
        if self.commander:
            leads = {*admirals} & {*matches(self.commander, Admiral)}
            cards = [*(leads or upgrades or admirals)]
        return [card for card in cards if card.cost == item.points] or cards

    def _one_of(self, item: ListedItem, cards: list[Priced]) -> Priced | None:
        if len(cards) != 1:
            could_be = f"could be {listed((card.key for card in cards), 'or')}"
            self.army.note(f"{item.name} {could_be if cards else 'is not in the catalogue'}.")
            return None
        self.army.compare_price(cards[0].name, item.points, cards[0].cost)
        return cards[0]


def to_roster(war: War, player: Commander, army: ArmyList) -> dict[str, Any]:
    """The whole list, even where it breaks the rules: what to cut is the player's choice."""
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
    kind = re.sub(r"-class.*| type$", "", getattr(hull, "family", "") or unit.name)
    return as_a_name(title or kind)
