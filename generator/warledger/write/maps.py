"""A starter map: every player's home is the same distance from its neighbours and the middle."""

from collections.abc import Iterator, Sequence
from itertools import product
from random import Random

from warledger.load.atlas import Hex
from warledger.write.yamltext import inline

_FIRST = (
    "Amber Ash Black Bright Cinder Cold Copper Dun Ember Far Frost Glass Grey High Iron Long Low "
    "North Pale Red Rust Salt Silver Slate Storm Thorn White Wind"
).split()
_SECOND = (
    "Basin Bluff Crossing Downs Fell Flats Ford Gap Hollow Marsh Moor Reach Ridge Vale".split()
)
_SECOND_BY_TERRAIN = {
    "plains": ("Fields", "Flats", "Vale"),
    "forest": ("Grove", "Weald", "Wood"),
    "hills": ("Bluff", "Fell", "Ridge"),
    "desert": ("Dunes", "Sands", "Waste"),
}
_SECOND_OF_A_CITY = ("Crossing", "Keep", "Market")
_PLANET = "Haven"
MOST_PLAYERS = 16
Axial = tuple[int, int]
_WAYS = ((1, 0), (0, 1), (-1, 1), (-1, 0), (0, -1), (1, -1))


def _offset(at: Axial) -> Hex:
    return at[0] + at[1] // 2, at[1]


def _ring(radius: int) -> Iterator[Axial]:
    q, r = 0, -radius
    for (dq, dr), _ in product(_WAYS, range(radius)):
        yield q, r
        q, r = q + dq, r + dr


def _step(at: Axial, way: int, times: int = 1) -> Axial:
    return at[0] + _WAYS[way % 6][0] * times, at[1] + _WAYS[way % 6][1] * times


def _realms(count: int, nearest: int) -> list[list[Axial]]:
    """Seven hexes each, a home and those around it, set in a ring so that no two realms touch."""
    radius = nearest if count <= 3 else next(r for r in range(3, 99) if 6 * r >= 5 * count)
    ring = list(_ring(radius))
    homes = [ring[round(place * len(ring) / count) % len(ring)] for place in range(count)]
    return [[home, *(_step(home, way) for way in range(6))] for home in homes]


def names(seed: int, seconds: Sequence[str] = _SECOND) -> list[str]:
    found = [f"{first} {second}" for first, second in product(_FIRST, seconds)]
    Random(seed).shuffle(found)
    return found


def places_map(seed: int) -> str:
    places = zip(names(seed), product(range(4), range(3)), strict=False)
    return "places:\n" + "".join(f"  {name}: {{at: {list(at)}}}\n" for name, at in places)


def starter_map(players: Sequence[str], seed: int) -> str:
    """Fair for any number of players: realms are alike, and are joined by like links alone."""
    regions, homes = _regions(len(players), seed, nearest=3)
    lines = [
        f"# A starter map for {len(players)} players. Each has a realm of seven regions round a",
        "# city, with a border to the realm on either side and one to the middle. Starting places:",
        *(
            f"#   {player}: regions {inline([home])}, fleet at Gate {place}"
            for place, (player, home) in enumerate(zip(players, homes, strict=True), 1)
        ),
        "sectors:",
        *_sectors(len(players)),
        "planets:",
        f"  {_PLANET}:",
        *(f"    {name}: {inline(fields)}" for name, fields in regions.items()),
    ]
    return "\n".join(lines) + "\n"


def territory_map(count: int, players: Sequence[str], seed: int) -> str:
    """The same realms as places to hold. Those beyond the `players` have no home."""
    places, homes = _regions(count, seed, nearest=2)
    for fields in (each for each in places.values() if each.pop("city", False)):
        fields |= {"kind": "town", "income": 10}
    for player, home in zip(players, homes, strict=False):
        places[home]["home"] = player
    return "places:\n" + "".join(f"  {name}: {inline(each)}\n" for name, each in places.items())


def _regions(count: int, seed: int, nearest: int) -> tuple[dict[str, dict[str, object]], list[str]]:
    """The fields of each region by its name, and the names of the homes.

    `nearest` is how far the homes of two or three players are from the middle.
    """
    terrains = [*_SECOND_BY_TERRAIN]
    unused = [names(seed + n, each) for n, each in enumerate(_SECOND_BY_TERRAIN.values(), 1)]
    cities = names(seed, _SECOND_OF_A_CITY)
    realms = [
        {at: (unused[number % 4] if number else cities).pop() for number, at in enumerate(realm)}
        for realm in _realms(count, nearest)
    ]
    prize = cities.pop()
    regions: dict[str, dict[str, object]] = {prize: {"at": [0, 0], "city": True}}
    for place, realm in enumerate(realms):
        gates = _gates(next(iter(realm)))
        onward = realms[(place + 1) % count]
        entrance = _gates(next(iter(onward)))[2]
        for number, (at, name) in enumerate(realm.items()):
            fields = regions[name] = {}
            fields["at"] = list(_offset(at))
            fields |= {"terrain": terrains[number % 4]} if number else {"city": True}
            links = {gates[0]: prize, gates[1]: onward[entrance]}
            fields |= {"borders": [links[at]]} if at in links else {}
    return regions, [next(iter(realm.values())) for realm in realms]


def _gates(home: Axial) -> tuple[Axial, Axial, Axial]:
    """The hex that faces the middle, and the two beside it, toward the next realm and the last."""
    inward = min(range(6), key=lambda way: _squared(_step(home, way)))
    return _step(home, inward), _step(home, inward - 1), _step(home, inward + 1)


def _squared(at: Axial) -> int:
    return at[0] ** 2 + at[0] * at[1] + at[1] ** 2


def _sectors(count: int) -> Iterator[str]:
    """Each jump point is two moves from the planet, by an approach of its own."""
    yield f"  {_PLANET} Orbit: {{at: [0, 0], planet: {_PLANET}}}"
    radius = next(r for r in range(2, 99) if 6 * r >= 3 * count)
    inner, outer = list(_ring(radius)), list(_ring(radius + 1))
    for place in range(count):
        at = inner[round(place * len(inner) / count) % len(inner)]
        gate = max((_step(at, way) for way in range(6) if _step(at, way) in outer), key=_squared)
        approach = {"at": list(_offset(at)), "asteroids": True, "borders": [f"{_PLANET} Orbit"]}
        yield f"  Approach {place + 1}: {inline(approach)}"
        yield f"  Gate {place + 1}: {inline({'at': list(_offset(gate)), 'jump_point': True})}"
