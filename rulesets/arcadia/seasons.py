"""The next season starts where this one did, with the forces and fleets that are left."""

from itertools import cycle
from typing import Any

from .state import Commander, War


def next_roster(war: War, player: Commander) -> dict[str, Any]:
    first = player.roster
    if first is None:
        return {}
    starts = [*first["forces"].values(), *first["fleets"].values(), *first["veterans"].values()]
    places = [*first["regions"], *(each["at"] for each in starts if "at" in each)]
    regions = [*dict.fromkeys(war.regions[each].name for each in places if each in war.regions)]
    sectors = [*dict.fromkeys(war.sectors[each].name for each in places if each in war.sectors)]
    homes = (
        *zip(player.army, cycle(regions), strict=False),
        *zip(player.navy, cycle(sectors), strict=False),
    )
    works = {key: [*first[key]] for key in ("centres", "forts") if first[key]}
    return {"regions": regions, **works, "veterans": {e.name: {"at": at} for e, at in homes}}
