"""Who won which zone and what was lost, for a turn's page and its digest."""

from collections.abc import Iterator, Sequence

from warledger.api import Cell, Grid, Phrase, Section, Small, together

from . import cells
from .state import Force, Side, War, Zone

_FROM = "A zone is won anew in each turn. “From” names the side that won it the time before."


def zones_and_losses(war: War, turn: int) -> Iterator[Section]:
    zones = [zone for zone in war.front(turn) if zone.winners or zone.fight]
    if zones:
        rows = [[cells.zone_link(zone.number), _won(war, turn, zone)] for zone in zones]
        grid = Grid(["Zone", "Who won it, and how"], rows)
        yield Section(f"Zones won in turn {turn}", grid, rule="sfb.zones", note=_FROM)
    if rows := [row for z in zones for force in z.forces.values() for row in _losses(z, force)]:
        yield Section(f"Losses in turn {turn}", Grid(["Force", "What it lost"], rows))


def _last_winners(war: War, turn: int, number: int) -> Sequence[Side]:
    earlier = (war.record.get(f"{each}.{number}") for each in range(turn - 1, 0, -1))
    return next((zone.winners for zone in earlier if zone and zone.winners), ())


def _won(war: War, turn: int, zone: Zone) -> Cell:
    assert zone.decided_by
    who: list[Cell] = ["No one"]
    if zone.winners:
        before = _last_winners(war, turn, zone.number)
        losers = [side for side in before if side not in zone.winners]
        who = [together(zone.winners)]
        who += ["from", *losers] if losers else ["again"] if before == zone.winners else []
    if zone.fight:
        how = zone.fight.summary
    else:
        how = f"Unopposed, with {cells.names(zone.forces[zone.winners[0]])}"
    return Phrase(*who, Small(how), Small(zone.decided_by.cited))


def _losses(zone: Zone, force: Force) -> Iterator[list[Cell]]:
    where = Small(Phrase(cells.zone_link(zone.number), ":", zone.fight))
    if force.base_destroyed:
        fate = cells.DESTROYED, cells.gone_with_its_base(force)
        yield [Phrase(force.base, Small(force.side)), Phrase(*fate, where)]
    for each in force.sorties:
        if lost := cells.losses(each):
            yield [Phrase(each.flotilla, Small(force.side)), Phrase(*lost, where)]
