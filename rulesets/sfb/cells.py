"""Forces and results in words, for every page that shows them."""

from collections.abc import Mapping

from warledger.api import Cell, Link, Phrase, Small, Tag, address, counted, listed

from .flotillas import spelt
from .state import Force, Side, Sortie, Zone


def pfs(side: Side, counts: Mapping[str, int]) -> str:
    return spelt(side.in_order(counts))


def marked(side: Side) -> Cell:
    return Phrase(side.emblem, side)


def sortie(each: Sortie) -> Cell:
    flown = f", under {each.commander}" if each.commander else ""
    return Phrase(each.flotilla, f"({pfs(each.flotilla.parent, each.pfs)}{flown})")


def garrison(each: Force) -> list[str]:
    """What it has besides flotillas."""
    base = f"{each.base}, destroyed" if each.base_destroyed else each.base
    return [part for part in (base, each.fighters and counted(each.fighters, "fighter")) if part]


def force(each: Force) -> list[Cell]:
    return [*garrison(each), *map(sortie, each.sorties)]


def score(zone: Zone) -> str:
    """Victory points as typed, the first side's first."""
    return "–".join(str(each).replace("-", "−") for each in zone.vp.values())


def verdict(zone: Zone) -> str:
    """A word or two, which the winners' marks go with."""
    if zone.outcome == "fought":
        return ("drawn", "won", "both won")[len(zone.winners)]
    return "to fight" if zone.outcome == "pending" else zone.outcome or ""


def result(zone: Zone) -> Cell:
    """In a sentence."""
    if zone.fight:
        return Link(zone.fight.summary, address(zone.fight))
    if zone.winners:
        return f"{listed(zone.winners)}, unopposed"
    return square(zone)


def square(zone: Zone) -> Cell:
    """For the grid of turns by zones."""
    marks = "".join(side.emblem for side in zone.winners)
    if zone.fight:
        return Phrase(
            Link(score(zone), address(zone.fight)), Small(f"{marks} {verdict(zone)}".strip())
        )
    if zone.outcome in ("pending", "unplayed"):
        return Tag(verdict(zone), "warn" if zone.outcome == "pending" else "plain")
    return Phrase(marks or "·", Small(verdict(zone)))
