"""`map.yaml`: named places on grids of hexes with points up and odd rows shifted right."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field

from warledger.load.nodes import Map
from warledger.names import fold, suggest
from warledger.problems import Problem, Unreadable, problem

Hex = tuple[int, int]
SYSTEM = "The system"
PLACES = "The map"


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
            atlas.grids[grid] = [Spot(n, grid, tuple(p["at"]), p) for n, p in places.items()]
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
    if problems:
        raise Unreadable(*problems)
    return atlas


def _lay_out(atlas: Atlas, spots: list[Spot], rule: str) -> Iterator[Problem]:
    taken: dict[Hex, Spot] = {}
    for spot in spots:
        if atlas.spots.setdefault(fold(spot.name), spot) is not spot:
            yield problem(rule, f"Two places are called {spot.name}", "Rename one.", spot.name)
        if (other := taken.setdefault(spot.hex, spot)) is not spot:
            message = f"{spot.name} and {other.name} are both at {list(spot.hex)}"
            yield problem(rule, message, "Move one to a free hex.", spot.data["at"])
    for spot in spots:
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
