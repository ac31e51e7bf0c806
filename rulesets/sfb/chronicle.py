"""The pages of the map, of each turn and each zone, and the grid of the whole record."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import partial
from typing import NamedTuple

from warledger.api import (
    Cell,
    Change,
    Drawing,
    Entry,
    Facts,
    Grid,
    Items,
    Link,
    Page,
    Phrase,
    Section,
    Snapshots,
    Tile,
    Tiles,
    listed,
    map_forms,
    map_news,
    map_pages,
    values,
)

from . import cells, offers
from .cells import zone_link
from .news import zones_and_losses
from .starmap import legend, starmap
from .state import NUMERALS, ZONES, Force, Side, War, Zone


class TurnEnd(NamedTuple):
    order_of_battle: Tiles
    changes: slice
    """The turn's part of the journal."""


def pages(war: War, past: Snapshots) -> Iterator[Page]:
    earlier = {
        f"Turn {t}": Page(f"map-{t}", f"The zones in turn {t}", partial(_turn, war, t, past[t]))
        for t in war.turns_played
        if _has_ended(war, t)
    }
    yield from map_pages("The five zones", partial(_now, war), earlier)
    yield Page("record", "The record", partial(_record, war), menu="Record")
    for zone in ZONES:
        title = f"Zone {NUMERALS[zone]}: {war.region(zone)}"
        yield Page(f"zone-{zone}", title, partial(_zone, war, zone))


def _has_ended(war: War, turn: int) -> bool:
    return bool(war.front(turn)) and (war.finished or turn < war.turn)


def turn_link(war: War, turn: int, text: str = "") -> Link:
    return Link(text or f"Turn {turn}", f"map-{turn}" if _has_ended(war, turn) else "map")


def _at_rest(war: War) -> list[Zone]:
    """Between turns, flotillas are shown where they would stay without orders."""
    zones = [Zone(name="", number=number, forces={}) for number in ZONES]
    for side in war.sides:
        sorties = tuple(each.sortie for each in side.fleet)
        zones[side.base_zone - 1].forces = {side: Force(side, sorties, side.base, side.fighters)}
    return zones


def picture(war: War, turn: int | None = None) -> tuple[Drawing, Items]:
    """Of a turn whose orders have been carried out, or else of the forces at rest."""
    if turn is None:
        title = "At the end" if war.finished else f"Before turn {war.turn}"
        zones, caption = _at_rest(war), f"{title}, with all forces at base."
    else:
        title, zones = f"Turn {turn}", war.front(turn)
        caption = f"{title}. The scores are victory points before missions."
    return Drawing(starmap(war, zones, title), caption), Items([*legend(war)])


def _map(war: War, turn: int | None = None) -> Section:
    """On a phone the picture is taller than the screen, so its legend comes first."""
    return Section("", *reversed(picture(war, turn)), *map_forms(war))


def _now(war: War) -> Iterator[Section]:
    if war.phase != "battles":
        yield _map(war)
        tiles = [_order_of_battle(side, values(side, *cells.FIGURES)) for side in war.sides]
        yield Section("Order of battle", Tiles(tiles))
        return
    yield _map(war, war.turn)
    briefings = [
        Tile(zone_link(zone.number), lines=offers.briefing(war, zone)) for zone in war.pending
    ]
    yield Section("Battles to fight", Tiles(briefings))
    yield from zones_and_losses(war, war.turn)
    if len(war.pending) < len(ZONES):
        yield _zone_by_zone(war, war.turn, "Zones settled")


def _turn(war: War, turn: int, end: TurnEnd) -> Iterator[Section]:
    yield _map(war, turn)
    yield from zones_and_losses(war, turn)
    yield from map_news(war.journal.changes[end.changes])
    yield _zone_by_zone(war, turn, "Zone by zone")
    yield Section("Order of battle when the turn ended", end.order_of_battle)


def digest(war: War, changes: Sequence[Change]) -> Iterator[Section]:
    advances = (each.new for each in changes if each.key == "last_advance")
    for turn in (each["turn"] for each in advances if war.front(each["turn"])):
        yield from zones_and_losses(war, turn)
        yield Section("", Items([turn_link(war, turn, f"The map of turn {turn}")]))


def snapshot(war: War, _: Entry, past: Snapshots) -> None:
    """Keeps the order of battle at the end of each turn."""
    turn = war.turn if war.finished and war.front(war.turn) else war.turn - 1
    if turn not in past and war.front(turn):
        tiles = Tiles([_order_of_battle(side, _as_they_are(side)) for side in war.sides])
        began = next(reversed(past.values())).changes.stop if past else 0
        past[turn] = TurnEnd(tiles, slice(began, len(war.journal.changes)))


def _as_they_are(side: Side) -> dict[str, Cell]:
    """Plain numbers, since a Value would be read after the state has moved on."""
    return {label: getattr(*value) for label, value in values(side, *cells.FIGURES).items()}


def _order_of_battle(side: Side, facts: Mapping[str, Cell]) -> Tile:
    base = cells.garrison(side.force_in(side.base_zone, with_fighters=True))
    lines: dict[str, Cell] = {
        "Base": base,
        "Pool": cells.pfs(side, side.pool),
        "PFs due": side.owed,
    }
    flotillas = side.fleet and Phrase(*cells.flotillas(each.sortie for each in side.fleet))
    return Tile(side, None, facts, {"Flotillas": flotillas} | lines, owner=side)


def _forces(zone: Zone) -> dict[str, Cell]:
    return {f"{side.emblem} {side}": cells.force(force) for side, force in zone.forces.items()}


def _zone_by_zone(war: War, turn: int, title: str) -> Section:
    tiles = [
        Tile(zone_link(zone.number), cells.result(zone), lines=_forces(zone))
        for zone in war.front(turn)
        if zone.outcome != "pending"
    ]
    return Section(title, Tiles(tiles), rule="sfb.zones")


def _zone(war: War, number: int) -> Iterator[Section]:
    history = {turn: war.front(turn)[number - 1] for turn in reversed(war.turns_played)}
    wins = {f"Won by {s}": sum(s in z.winners for z in history.values()) for s in war.sides}
    yield Section(
        "", Facts(wins | {"Battles": sum(z.outcome == "fought" for z in history.values())})
    )
    tiles = [Tile(turn_link(war, t), cells.result(z), lines=_forces(z)) for t, z in history.items()]
    if tiles:
        yield Section("Turn by turn", Tiles(tiles), rule="sfb.zones")


def grid(war: War, title: str, turns: Iterable[int]) -> Section:
    columns = ["Turn", *(zone_link(zone, NUMERALS[zone]) for zone in ZONES)]
    rows = [[turn_link(war, t, str(t)), *map(cells.square, war.front(t))] for t in turns]
    sides = listed(f"{side.emblem} {side}" for side in war.sides)
    note = f"Victory points before missions, of {sides}. A winner's are in bold."
    return Section(
        title, Grid(columns, rows, "No turn has been played."), rule="sfb.end", note=note
    )


def _record(war: War) -> Iterator[Section]:
    yield grid(war, "Victory points by turn and zone", war.turns_played)
