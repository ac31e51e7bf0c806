"""The lines of a fleet as text, from any of the list builders. No card is looked up here."""

import re
from collections.abc import Callable
from dataclasses import dataclass, field

from warledger.api import ArmyList, ListedItem, Mark, Unreadable, bad_file, decode, fold, limits

_MOST_LINES, _LONGEST_LINE, _MOST_CARDS = 1000, 500, 1000
_NUMBER = r"([0-9]{1,6})"
_KINGSTON, _WARLORDS = "Ryan Kingston's fleet builder", "Armada Warlords"
_FABS = "Fab's Armada Fleet Generator"
# Each builder is known by the line that holds the fleet's total.
_TOTALS = {
    _KINGSTON: re.compile(rf"Total Points: ?{_NUMBER}(?: ?/ ?[0-9]+)?", re.IGNORECASE),
    _WARLORDS: re.compile(rf"Points: ?{_NUMBER} ?/ ?[0-9]+"),
    _FABS: re.compile(rf"\[? ?(?P<faction>[A-Z][A-Z ]*) FLEET \({_NUMBER} points\) ?\]?"),
    "Armada Fleet Designer": re.compile(rf"(?P<name>.*)\((?:[0-9]+/)?{_NUMBER}/[0-9]+\)"),
}
_HEADING = re.compile(r"(?:.* - (?=Author:))?([A-Za-z ]+?)(?: \([0-9/]+\))?:(.*)")
_OBJECTIVES = ("assault", "defense", "navigation", "campaign", "skirmish", "objectives")
_SUBTOTAL = re.compile(rf"= ?{_NUMBER}(?: ?[A-Za-z ]*)!?")
_WHOLE_SHIP = re.compile(rf"[0-9]+ • (.+) \({_NUMBER}\) ?\]?")
# Kingston's builder puts `!` after a price that has changed since the list was saved.
_CARD = re.compile(
    r"(?P<bullet>[-+*•·] ?)?(?:\[ ?flagship ?\] ?)?(?:(?P<count>[0-9]{1,9})(?: ?[x×])? )?"
    r"(?P<name>[^\[ ].*?) ?\( ?(?:(?P<times>[0-9]{1,9}) ?[x×] ?)?(?P<points>[0-9]{1,6})"
    r"(?: ?\+ ?(?P<extra>[0-9]{1,6})(?: ?: ?(?P<total>[0-9]{1,6}))?)?(?: ?(?:points?|pts))? ?\)"
    r"(?: ?!)*"
)
_BRACKETED = re.compile(r"\( ?-?[0-9]")
_PRICE = re.compile(rf"{_BRACKETED.pattern}|[0-9] ?(?:\)|points?\b|pts\b)", re.IGNORECASE)
_SOURCE = re.compile(r" ?(?:\[[^\[\]]*\]|\{[^{}]*\})")


@dataclass
class Written:
    """A ship or squadron as the file has it."""

    hull: ListedItem
    upgrades: list[ListedItem] = field(default_factory=list)
    whole: int | None = None
    """Its price with its upgrades, where the cards have none of their own."""

    @property
    def points(self) -> int:
        prices = (each.points or 0 for each in (self.hull, *self.upgrades))
        return sum(prices) if self.whole is None else self.whole


class Export:
    """Takes an export a line at a time. The builders' lines differ too little to need one each."""

    def __init__(self, army: ArmyList, is_objective: Callable[[str], object]) -> None:
        self.army, self._is_objective = army, is_objective
        self.written: list[Written] = []
        self.faction = self.commander = ""
        self.objectives: list[str] = []
        self._ship: Written | None = None
        """The one that upgrades would now go on."""
        self._squadrons: list[Written] = []
        """Those since the last subtotal."""
        self._subtotals: list[tuple[Written | list[Written], int, Mark]] = []
        self._total_at: Mark | None = None

    def take_total(self, found: re.Match[str], at: Mark) -> None:
        self.army.points, self._total_at = int(found.groups()[-1]), at
        self.army.name = found.groupdict().get("name", self.army.name).strip()
        self.faction = found.groupdict().get("faction", self.faction)

    def take(self, line: str, at: Mark, is_first: bool) -> None:
        heading = _HEADING.fullmatch(line)
        if heading and self._heading(fold(heading[1]), heading[2].strip()):
            return
        if is_first and self.army.format == _WARLORDS:
            self.army.name = line
        elif found := _SUBTOTAL.fullmatch(line):
            self._subtotals.append((self._ship or self._squadrons, int(found[1]), at))
            self._ship, self._squadrons = None, []
        elif found := _WHOLE_SHIP.fullmatch(line):
            self._whole_ship(found[1].split(" - "), int(found[2]))
        elif (found := _CARD.fullmatch(line)) and not (heading or _BRACKETED.search(found["name"])):
            self._card(found, at)
        elif _PRICE.search(line):
            self.army.refuse_line(line, at)
        elif self._is_objective(line):
            self.objectives.append(line)
        elif heading:
            self.army.note(f"Passed over: {line}")
        elif is_first and not self.army.name:
            self.army.name = line
        else:
            self.army.note(f"Line {at.line + 1} was not understood: {line}")

    def _heading(self, label: str, value: str) -> bool:
        """Gives whether the heading is a known one."""
        if label == "name":
            self.army.name = value
        elif label == "faction":
            self.faction = value
        elif label == "commander":
            priced = _CARD.fullmatch(value)
            self.commander = _bare(priced["name"] if priced else value)
            if priced and self.army.format == _KINGSTON:
                self.army.format = "Star Forge"
        elif label == "squadrons" and not value:
            self._ship, self._squadrons = None, []
        elif label.removesuffix(" objective") in _OBJECTIVES:
            self.objectives += value.split(", ") if value else []
        else:
            return label == "author"
        return True

    def _whole_ship(self, names: list[str], total: int) -> None:
        if fold(names[0]) == "objectives":
            self.objectives += names[1:]
        else:
            self.written.append(Written(ListedItem(names[0]), [*map(ListedItem, names[1:])], total))

    def _card(self, found: re.Match[str], at: Mark) -> None:
        name, count = _bare(found["name"]), int(found["count"] or found["times"] or 1)
        if not 0 < count <= limits.COUNT:
            message = f"There cannot be {count:,} of {name}: a count is 1 to {limits.COUNT}"
            raise bad_file(message, "Check the number.", at)
        points = int(found["points"])
        each, odd = (points, 0) if found["times"] else divmod(points, count)
        items = [ListedItem(name, each + (copy < odd)) for copy in range(count)]
        if found["bullet"] and self._ship:
            self._ship.upgrades += items
            return
        units = [*map(Written, items)]
        self.written += units
        self._ship = None if found["bullet"] or found["count"] else units[0]
        if not self._ship:
            self._squadrons += units
        elif found["extra"]:
            total = int(found["total"] or points + int(found["extra"]))
            self._subtotals.append((self._ship, total, at))

    def check_totals(self) -> None:
        """A line that was refused explains a wrong sum, and so does a wrong sum within it."""
        army = self.army
        if army.errors:
            return
        for group, stated, mark in self._subtotals:
            if isinstance(group, Written):
                parts = [(each.name, each.points or 0) for each in (group.hull, *group.upgrades)]
                army.must_add_up(group.hull.name, stated, parts, mark)
            else:
                army.must_add_up("The squadrons' total", stated, _parts(group), mark)
        if self._total_at is None:
            army.points = sum(each.points for each in self.written)
            army.note("The list gives no total. See that none of its lines is missing.")
        elif not army.errors:
            army.must_add_up("The fleet", army.points, _parts(self.written), self._total_at)


def _parts(units: list[Written]) -> list[tuple[str, int]]:
    return [(each.hull.name, each.points) for each in units]


def _bare(name: str) -> str:
    """Star Forge adds the source of a card in brackets, as in `[ARC]`."""
    return _SOURCE.sub("", name).strip() or name


def read_export(data: bytes, name: str, is_objective: Callable[[str], object]) -> Export | None:
    try:
        rows = decode(data).replace("''", '"').replace("–", "-").splitlines()
    except Unreadable:
        return None
    lines = [" ".join(row[:_LONGEST_LINE].split()) for row in rows[:_MOST_LINES]]
    filled = {number: line for number, line in enumerate(lines) if line.strip("=-`[] ")}
    builder, totals = _builder_of(filled)
    if not builder:
        return None
    if len(rows) > _MOST_LINES or max(map(len, rows)) > _LONGEST_LINE:
        message = f"A fleet has at most {_MOST_LINES:,} lines of {_LONGEST_LINE} characters"
        raise bad_file(message, "Export one fleet, as text.", Mark(name))
    if len(totals) > 1:
        message = "This file holds more than one fleet"
        raise bad_file(message, "Keep one, and take the others out.", Mark(name, [*totals][1]))
    export = Export(ArmyList(builder, 0, [], game="Star Wars: Armada"), is_objective)
    for place, (number, line) in enumerate(filled.items()):
        if number in totals:
            export.take_total(totals[number], Mark(name, number))
        else:
            export.take(line, Mark(name, number), is_first=place == 0)
        if sum(1 + len(each.upgrades) for each in export.written) > _MOST_CARDS:
            message = f"A fleet has at most {_MOST_CARDS:,} cards"
            raise bad_file(message, "Check the counts.", Mark(name, number))
    if not (export.written or export.army.errors):
        raise bad_file("This fleet has no ships", "Copy the whole export.", Mark(name))
    export.check_totals()
    return export


def _builder_of(lines: dict[int, str]) -> tuple[str, dict[int, re.Match[str]]]:
    """With the lines that hold a fleet's total, by number."""
    for builder, total in _TOTALS.items():
        if found := {n: match for n, line in lines.items() if (match := total.fullmatch(line))}:
            return builder, found
    # Fab's total is in its first line, which is easily missed when the list is copied.
    is_fabs = any(
        line.startswith("1 • ") and _WHOLE_SHIP.fullmatch(line) for line in lines.values()
    )
    return _FABS * is_fabs, {}
