"""Who stands where, and what follows from that: friendly ground, supply and ways out."""

from collections.abc import Callable, Iterator
from typing import TypeVar, cast

from warledger.api import Record, by_name

from .state import Commander, Force, Formation, Place, Region, War

P = TypeVar("P", bound=Place)


def rings(start: P, passable: Callable[[P], bool] = bool) -> Iterator[list[P]]:
    """The place itself, then the places one step from it, then two, through passable ones."""
    ring, seen = [start], {start}
    while ring:
        yield ring
        # Regions border only regions, and sectors only sectors.
        beyond = dict.fromkeys(cast(P, each) for place in ring for each in place.neighbours)
        ring = [each for each in beyond if each not in seen and passable(each)]
        seen.update(beyond)


class Position:
    """The map at one moment. Take a new one after anything has moved or been lost."""

    def __init__(self, war: War) -> None:
        self.war = war
        self.occupants: dict[Place, dict[Record, list[Formation]]] = {}
        for player in war.players:
            camp = player.camp
            for each in player.afield:
                self.occupants.setdefault(each.at, {}).setdefault(camp, []).append(each)

    def camps(self, place: Place) -> dict[Record, list[Formation]]:
        """The forces or fleets of each camp that is there, by player and then by name."""
        return self.occupants.get(place, {})

    def everyone(self, place: Place) -> list[Formation]:
        return [each for side in self.camps(place).values() for each in side]

    def contested(self) -> list[Place]:
        places = (place for place, camps in self.occupants.items() if len(camps) > 1)
        return sorted(places, key=lambda place: by_name(place.name))

    def has_enemy(self, place: Place, player: Commander) -> bool:
        camps = self.occupants.get(place, ())
        return len(camps) > (player.camp in camps)

    def is_friendly(self, region: Place, player: Commander) -> bool:
        holder = region.holder
        return bool(holder and holder.camp is player.camp) and not self.has_enemy(region, player)

    def friendly_rings(self, force: Force) -> Iterator[list[Region]]:
        return rings(force.at, lambda region: self.is_friendly(region, force.parent))

    def in_supply(self, force: Force) -> bool:
        player = force.parent
        if player in self.war.superior_over(force.at.planet):
            return True
        return any(each.serves(player) for ring in self.friendly_rings(force) for each in ring)

    def ways_out(self, place: Place, player: Commander) -> list[Place]:
        """Where the player could fall back to, in order of name."""
        if isinstance(place, Region):
            return [each for each in place.neighbours if self.is_friendly(each, player)]
        return [each for each in place.neighbours if not self.has_enemy(each, player)]
