"""What a turn's page and its digest tell, besides captures and the forces that were lost."""

from collections import Counter
from collections.abc import Iterator, Sequence

from warledger.api import Cause, Change, Grid, Items, Link, Phrase, Section, Small, Term

from .state import Commander, Force, Sector, War, Warship


def superiority(changes: Sequence[Change]) -> Iterator[Section]:
    rows = [
        [each.holder, Phrase(each.cause.text, Small(each.cause.cited))]
        for each in changes
        if each.key == "superior" and isinstance(each.holder, Sector)
    ]
    if rows:
        grid = Grid(["Sector", "What changed"], rows)
        yield Section("Space superiority", grid, rule="arcadia.superiority")


def digest(war: War, changes: Sequence[Change]) -> Iterator[Section]:
    ended = [c.old for c in changes if c.key == "turn" and c.cause.rule == "core.turn"]
    ended += [war.turn] if war.finished and any(c.key == "finished" for c in changes) else []
    if ended:
        yield Section("", Items([Link(f"The map after turn {t}", f"map-turn-{t}") for t in ended]))
    yield from superiority(changes)


def gains(war: War, changes: Sequence[Change]) -> Iterator[Term]:
    """Troops are netted under each cause, so that a split or a merger counts as nothing."""
    troops: Counter[tuple[Cause, Commander]] = Counter()
    for change in changes:
        unit, rule = change.holder, change.cause.rule
        if isinstance(unit, Force) and change.key == "points":
            troops[change.cause, unit.parent] += change.new - change.old
        elif isinstance(unit, Warship) and change.key == "escorts":
            yield Term("Escorts", len(change.new) - len(change.old), rule, unit.parent)
        elif isinstance(unit, Warship) and unit.hull and change.key == "status":
            lost = (change.old == "destroyed") - (change.new == "destroyed")
            yield Term("Capital ships", lost, rule, unit.parent)
    for (cause, player), points in troops.items():
        yield Term("Troops", points, cause.rule, player)
