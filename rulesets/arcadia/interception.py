"""Step 7 of the advance: a small side that meets a larger enemy in space."""

from collections.abc import Sequence

from warledger.api import D6, Die, Row, by_name, counted, listed, roll_on, roll_to_pass

from . import fleets, stragglers
from .causes import Traffic
from .formations import largest
from .position import Position
from .retreat import fall_back
from .state import Fleet, Sector, War, Warship, strength

_RULE = "arcadia.caught"


def catch_fleets(war: War, lose_first: Sequence[Warship]) -> None:
    for sector in Position(war).contested():
        while isinstance(sector, Sector) and _catch_one(war, sector, lose_first):
            pass
    for player in war.players:
        stragglers.gather(player)


def _catch_one(war: War, sector: Sector, lose_first: Sequence[Warship]) -> bool:
    """Whether a side was caught, and is now out of the sector."""
    position = Position(war)
    camps = position.camps(sector).values()
    sides = [[each for each in side if isinstance(each, Fleet)] for side in camps]
    attacker = max(sides, key=strength, default=[])
    bar = min(war.settings.smallest_fleet, strength(attacker))
    side = next((each for each in sides if strength(each) < bar), None)
    row = side and roll_on(war.settings.caught, largest(side), "caught", _RULE)
    if not (side and row):
        return False
    leader = largest(side)
    text = f"{listed(attacker)} caught {listed(side)} at {sector}: {row['result'].lower()}"
    how = f"when {leader} was caught at {sector}"
    with war.citing(Traffic(war).last_arrival(sector)):
        war.note(_RULE, text, leader)
        _lose(side, _count(leader, row.get("loses")), lose_first, how)
        _lose(attacker, _attackers_lost(leader, row), lose_first, how)
        left = [each for each in side if not each.gone]
        fall_back(war, left, position.ways_out(sector, leader.parent), {}, _RULE)
    return True


def _attackers_lost(leader: Fleet, row: Row) -> int | None:
    needed, results = row.get("attacker_on"), ("the attacker is hit", "nothing")
    if needed and not roll_to_pass(leader, "caught_losses", _RULE, lambda n: n >= needed, results):
        return 0
    return _count(leader, row.get("attacker_loses"))


def _count(leader: Fleet, ships: str | None) -> int | None:
    """How many ships a word of the table means. None is all of them."""
    if ships not in ("d3", "d6"):
        return {None: 0, "one": 1, "all": None}[ships]
    die = Die.of(3) if ships == "d3" else D6
    roll = leader.campaign.dice.roll(leader, "caught_losses", _RULE, die)
    if roll is None:
        return 0
    roll.result = counted(roll.total, "ship")
    return int(roll.total)


def _lose(side: list[Fleet], count: int | None, first: Sequence[Warship], how: str) -> None:
    owners = [fleet.parent for fleet in side]
    ships = sorted(
        (ship for fleet in side for ship in fleet.ships),
        key=lambda ship: (owners.index(ship.parent), by_name(ship.name)),
    )
    # Of a class, the last escort goes first.
    vessels = [(ship, vessel) for ship in ships for vessel in reversed(ship.vessels)]
    vessels.sort(
        key=lambda each: (
            first.index(each[0]) if each[0] in first else len(first),
            each[0].value if each[0].hull else each[1].points,
        )
    )
    for ship in ships:
        if lost := [vessel for owner, vessel in vessels[:count] if owner is ship]:
            fleets.sink(ship, lost, _RULE, how)
