"""The army list behind a force."""

from warledger.api import (
    ArmyList,
    Grid,
    Phrase,
    Section,
    Small,
    Term,
    Total,
    Unreadable,
    tally,
)

from ..gothic import battlescribe
from .state import War

_MOST_BYTES = 20_000_000


def read_list(war: War, name: str | None) -> ArmyList | None:
    """A list is only for show, so one that cannot be read refuses nothing."""
    if name is None:
        return None
    try:
        army = battlescribe.read(war.source.folder.read(name, _MOST_BYTES), name)
        why = "It is not from BattleScribe or New Recruit"
    except Unreadable as error:
        army, why = None, error.problems[0].message
    if army is None:
        hint = "Put a .ros, .rosz or JSON export in the campaign's folder, and give its path there."
        war.warn("arcadia.force-size", f"The army list {name} is not shown. {why}", hint, name)
    return army


def section(army: ArmyList) -> Section:
    rows = [
        [Phrase(unit.name, Small(tally(each.name for each in unit.upgrades))), unit.points]
        for unit in army.units
    ]
    total = Total(Term(unit.name, unit.points) for unit in army.units)
    note = Phrase(
        f"{army.name or 'The list'}, as it was filed:", total, "points.", Small(army.notes)
    )
    return Section("Army list", Grid(["Unit", "Points"], rows), note=note)
