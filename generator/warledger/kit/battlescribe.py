"""Reads the rosters of BattleScribe and New Recruit, for any game: .ros, .rosz and JSON."""

import math
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import Any, NamedTuple

from warledger.kit.armylists import ArmyList, ListedItem, ListedUnit
from warledger.kit.roster_files import MOST_DEPTH, Node, Unusable, roster_in
from warledger.kit.slots import tally
from warledger.names import fold, listed
from warledger.problems import Mark, bad_file

MOST_COPIES = 1000
MOST_POINTS = 10_000_000
POINTS = "points"
_WORDS_FOR_POINTS = ("pts", "pt", "point", "points", "punkte", "puntos", "punti")


class Profile(NamedTuple):
    name: str
    values: dict[str, str]
    """Its characteristics, by folded name."""


@dataclass(frozen=True)
class Selection:
    """A unit or an option in a BattleScribe roster, with the options that are under it."""

    name: str
    custom_name: str
    number: int
    own_points: float
    """Of all its copies, without what is selected under it."""
    profiles: tuple[Profile, ...]
    """Its stat lines. Each has a `name`, and `values` by the folded names of their columns."""
    parts: tuple["Selection", ...]
    categories: tuple[str, ...] = ()
    """The keywords that the list builder files it under, such as `Character`."""

    @property
    def points(self) -> float:
        """The points of all its copies, with all that is under it."""
        return self.own_points + sum(part.points for part in self.parts)

    def walk(self) -> Iterator["Selection"]:
        """Yields itself and all that is under it."""
        yield self
        for part in self.parts:
            yield from part.walk()


def read_battlescribe(data: bytes, name: str, catalog: object = None) -> ArmyList | None:
    """Reads a roster of BattleScribe or New Recruit, for any game. Put it in a ruleset's `readers`.

    Each unit's `details` hold its `selection`, its `keywords`, the name of its force's `catalogue`,
    the name of the `cost` that its points are in, and any `custom_name`.
    """
    try:
        roster = roster_in(data)
        if roster is None and name.lower().endswith((".ros", ".rosz")):
            raise Unusable("is not in the format of BattleScribe or New Recruit")
        return None if roster is None else _army(roster, Mark(name))
    except Unusable as reason:
        hint = "Export it again from the list builder, as .ros, .rosz or JSON."
        raise bad_file(f"This roster {reason}", hint, Mark(name)) from None


def _nodes(node: Node, key: str, depth: int = 0) -> list[Node]:
    found = node.get(key) or []
    if not isinstance(found, list) or not all(isinstance(each, dict) for each in found):
        raise Unusable(f"has `{key}` that are not a list of entries")
    if found and depth > MOST_DEPTH:
        raise Unusable(f"is nested more than {MOST_DEPTH} deep")
    return found


def _text(node: Node, key: str) -> str:
    value = node.get(key)
    words = str(value).split() if isinstance(value, str | int | float) else ()
    return "".join(filter(str.isprintable, " ".join(words)[:200]))


def _number(node: Node, key: str, default: int, least: int, most: int) -> float:
    text = _text(node, key)
    try:
        number = float(text or default)
    except ValueError:
        number = math.nan
    if not least <= number <= most:
        raise Unusable(f"gives `{text}` as the {key} of {_text(node, 'name') or 'an entry'}")
    return number


def _costs(node: Node, key: str = "costs") -> dict[str, float]:
    """By name. Every word for points becomes `POINTS`."""
    costs: dict[str, float] = {}
    for cost in _nodes(node, key):
        name = _text(cost, "name")
        name = POINTS if fold(name).strip(".:") in _WORDS_FOR_POINTS else name
        costs[name] = costs.get(name, 0) + _number(cost, "value", 0, -MOST_POINTS, MOST_POINTS)
    return costs


def _costs_in_use(nodes: Iterable[Node], depth: int = 1) -> Iterator[str]:
    for node in nodes:
        yield from (name for name, value in _costs(node).items() if value)
        yield from _costs_in_use(_nodes(node, "selections", depth), depth + 1)


def _main_cost(roster: Node, used: list[str]) -> str | None:
    """Points, or else the game's only cost, or else the only one that has a limit."""
    if POINTS in used:
        return POINTS
    limits = _costs(roster, "costLimits")
    left = [name for name in used if limits.get(name, 0) > 0] or used
    return left[0] if len(left) == 1 else None


def _profile(node: Node) -> Profile:
    values = {
        fold(_text(each, "name")): _text(each, "$text") or _text(each, "value")
        for each in _nodes(node, "characteristics")
    }
    return Profile(_text(node, "name"), values)


def _selection(node: Node, cost: str, depth: int = 1) -> Selection:
    parts = _nodes(node, "selections", depth)
    return Selection(
        name=_text(node, "name") or "Unnamed",
        custom_name=_text(node, "customName"),
        number=max(int(_number(node, "number", 1, 0, MOST_COPIES)), 1),
        own_points=_costs(node).get(cost, 0),
        profiles=tuple(map(_profile, _nodes(node, "profiles"))),
        parts=tuple(_selection(each, cost, depth + 1) for each in parts),
        categories=tuple(_text(each, "name") for each in _nodes(node, "categories")),
    )


def _top_level(node: Node, catalogue: str = "", depth: int = 0) -> Iterator[tuple[Node, str]]:
    """The selections of each force, with its catalogue. Old rosters keep them under categories."""
    for holder in (*_nodes(node, "forces", depth), *_nodes(node, "categories", depth)):
        own = _text(holder, "catalogueName") or catalogue
        yield from ((each, own) for each in _nodes(holder, "selections"))
        yield from _top_level(holder, own, depth + 1)


def _army(roster: Node, at: Mark) -> ArmyList:
    builder = "New Recruit" if "newrecruit" in _text(roster, "generatedBy") else "BattleScribe"
    army = ArmyList(builder, 0, [], _text(roster, "name"), _text(roster, "gameSystemName"))
    top = [*_top_level(roster)]
    used = [*dict.fromkeys(_costs_in_use(node for node, _ in top))]
    cost = _main_cost(roster, used)
    parts, free = [], []
    for node, catalogue in top:
        selection = _selection(node, cost or POINTS)
        # Choices of detachment and the like are selections too, and some are typed as units.
        has_profile = any(each.profiles for each in selection.walk())
        if selection.points or (has_profile and node.get("type") in ("unit", "model")):
            army.units += _copies(selection, {"catalogue": catalogue, "cost": cost})
            parts.append((selection.name, selection.points))
        else:
            free.append(selection.name)
        if len(army.units) > MOST_COPIES:
            raise Unusable(f"has more than {MOST_COPIES:,} units")
    if not (army.units or used):
        raise Unusable("has no units")
    if free:
        army.note(f"Passed over, as free and not units: {listed(tally(free))}.")
    army.points = sum(unit.points for unit in army.units)
    if cost is None:
        game = f" for {army.game}" if army.game else ""
        others = f": its costs are {listed(used)}" if used else ""
        hint = "Export a list that is priced in points, or type its units into a roster."
        army.refuse(f"This roster{game} gives no points{others}", hint, at)
        return army
    if cost != POINTS:
        army.note(f"This roster has no points, so its {cost} are read as points.")
    added = sum(points for _, points in parts)
    stated = _costs(roster).get(cost, added)
    # Sums of fractions are not exact.
    if not math.isclose(stated, added):
        army.must_add_up("The list", stated, parts, at)
    elif not math.isclose(added, army.points):
        army.note(f"The list is {added:.10g} points, or {army.points} with each unit rounded.")
    return army


def _copies(selection: Selection, details: dict[str, Any]) -> Iterator[ListedUnit]:
    number = selection.number
    each, odd = divmod(round(selection.points), number)
    upgrades = [
        ListedItem(
            f"{part.number // number}x {part.name}" if part.number >= 2 * number else part.name,
            round(part.points / number),
        )
        for part in selection.parts
    ]
    details |= {"selection": selection, "keywords": selection.categories}
    if selection.custom_name:
        details["custom_name"] = selection.custom_name
    for copy in range(number):
        yield ListedUnit(selection.name, each + (copy < odd), upgrades, details)
