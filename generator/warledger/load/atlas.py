"""`map.yaml`: named places, as hexes, as a graph, or as pins on a picture.

Hexes have their points up, and odd rows are shifted right.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from typing import Literal

from warledger.load.nodes import Map
from warledger.names import fold, suggest
from warledger.problems import Problem, Unreadable, problem

Hex = tuple[int, int]
Layout = Literal["hexes", "graph", "pins"]
SYSTEM = "The system"
PLACES = "The map"
_MOST_WITHOUT_POSITIONS = 200
"""The time that it takes to lay out a graph grows with the square of its places."""
_AT_HINTS = {
    "hexes": "Give its column and row, as in `at: [2, 0]`.",
    "graph": "Give every place a column and row, as in `at: [2, 0]`, or give none of them one.",
    "pins": "Say how far across and down the picture it is, from 0 to 100, as in `at: [40, 75]`.",
}


def hexes_around(column: int, row: int) -> list[Hex]:
    """The six neighbours, clockwise from the east."""
    right, left = column + row % 2, column + row % 2 - 1
    below, above = row + 1, row - 1
    return [
        (column + 1, row),
        (right, below),
        (left, below),
        (column - 1, row),
        (left, above),
        (right, above),
    ]


@dataclass(eq=False)
class Spot:
    name: str
    grid: str
    """A planet's name, SYSTEM for a sector, or PLACES."""
    hex: Hex
    data: Map
    neighbours: list["Spot"] = field(default_factory=list, repr=False)
    layout: Layout = "hexes"


@dataclass
class Atlas:
    grids: dict[str, list[Spot]] = field(default_factory=dict)
    spots: dict[str, Spot] = field(default_factory=dict)
    """By folded name."""
    pictures: dict[str, str] = field(default_factory=dict)
    """By grid."""


def read_atlas(data: Map, rule: str, drawn: Sequence[str] = ()) -> Atlas:
    """Clashes are refused under `rule`. `drawn` names the maps that a ruleset draws itself."""
    atlas = Atlas()
    problems: list[Problem] = []
    grids = [(PLACES, data["places"]), (SYSTEM, data["sectors"]), *data["planets"].items()]
    for grid, places in grids:
        if places:
            layout = _layout(data) if grid is PLACES else "hexes"
            atlas.grids[grid] = [
                Spot(name, grid, _at(place), place, layout=layout) for name, place in places.items()
            ]
            problems += _lay_out(atlas, atlas.grids[grid], rule)
    problems += _link(atlas, rule)
    names = {fold(name): name for name in (*atlas.grids, *drawn)} | {
        "places": PLACES,
        "sectors": SYSTEM,
    }
    for grid, picture in data["pictures"].items():
        if fold(grid) in names:
            atlas.pictures[names[fold(grid)]] = picture
        else:
            hint = suggest(grid, ["places", "sectors", *data["planets"], *drawn])
            problems.append(problem("core.unknown-name", f"There is no map `{grid}`", hint, grid))
    if data["layout"] == "pins" and PLACES not in atlas.pictures:
        hint = "Put one in images/, and name it with `pictures: {places: FILE}`."
        problems.append(problem(rule, "Pins need a picture to go on", hint, data["layout"]))
    if problems:
        raise Unreadable(*problems)
    return atlas


def _at(place: Map) -> Hex:
    column, row = place["at"] or (0, 0)
    return column, row


def _layout(data: Map) -> Layout:
    has_positions = any(place["at"] for place in data["places"].values())
    layout: Layout = data["layout"] or ("hexes" if has_positions else "graph")
    return layout


def _lay_out(atlas: Atlas, spots: list[Spot], rule: str) -> Iterator[Problem]:
    for spot in spots:
        if atlas.spots.setdefault(fold(spot.name), spot) is not spot:
            yield problem(rule, f"Two places are called {spot.name}", "Rename one.", spot.name)
    if spots[0].layout != "graph" or any(spot.data["at"] for spot in spots):
        yield from _position(spots, rule)
    elif len(spots) > _MOST_WITHOUT_POSITIONS:
        message = f"A graph of more than {_MOST_WITHOUT_POSITIONS} places needs positions"
        yield problem(rule, message, "Give each place `at: [COLUMN, ROW]`.", spots[0].name)


def _position(spots: list[Spot], rule: str) -> Iterator[Problem]:
    """Checks each `at`, and makes neighbours of hexes that touch."""
    taken: dict[Hex, Spot] = {}
    layout = spots[0].layout
    for spot in spots:
        at = spot.data["at"]
        if not at:
            yield problem("core.schema", f"{spot.name} has no `at`", _AT_HINTS[layout], spot.name)
        elif layout == "pins" and not all(0 <= each <= 100 for each in at):
            yield problem(rule, f"{spot.name} is off the picture", _AT_HINTS[layout], at)
        elif (other := taken.setdefault(spot.hex, spot)) is not spot:
            message = f"{spot.name} and {other.name} are both at {list(spot.hex)}"
            free = "hex" if layout == "hexes" else "position"
            yield problem(rule, message, f"Move one to a free {free}.", at)
    for spot in spots if layout == "hexes" else ():
        spot.neighbours = [taken[each] for each in hexes_around(*spot.hex) if each in taken]


def _link(atlas: Atlas, rule: str) -> Iterator[Problem]:
    for spot in atlas.spots.values():
        for name in spot.data["borders"]:
            other = atlas.spots.get(fold(name))
            if other is None:
                hint = suggest(name, (each.name for each in atlas.grids[spot.grid]))
                yield problem("core.unknown-name", f"There is no place called {name}", hint, name)
            elif other.grid != spot.grid or other is spot:
                message = f"{spot.name} cannot border {other.name}"
                yield problem(rule, message, "Name another place on the same grid.", name)
            elif other not in spot.neighbours:
                spot.neighbours.append(other)
                other.neighbours.append(spot)
