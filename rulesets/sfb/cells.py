"""Forces and results in words, for every page that shows them."""

from collections.abc import Iterable, Mapping

from warledger.api import Cell, Link, Phrase, Small, Tag, address, counted, listed, tag

from .flotillas import spelt
from .state import Force, Side, Sortie, Zone

FIGURES = ("zones_won", "vp", "strength")


def pfs(side: Side, counts: Mapping[str, int]) -> str:
    return spelt(side.in_order(counts))


def flotillas(sorties: Iterable[Sortie]) -> list[Cell]:
    """For a Phrase: each one's name, over its PFs and its commander."""
    parts: list[Cell] = []
    for each in sorties:
        made_up = pfs(each.flotilla.parent, each.pfs)
        parts += [
            each.flotilla,
            Small(f"{made_up} · {each.commander}" if each.commander else made_up),
        ]
    return parts


def garrison(each: Force) -> list[str]:
    """What it has besides flotillas."""
    base = f"{each.base} (destroyed)" if each.base_destroyed else each.base
    return [part for part in (base, each.fighters and counted(each.fighters, "fighter")) if part]


def force(each: Force) -> Cell:
    fighters = Small(counted(each.fighters, "fighter") if each.fighters else "no fighters")
    besides = [each.base or "The squadron", fighters] if each.base or each.fighters else []
    return Phrase(*besides, *flotillas(each.sorties))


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
    return Tag(verdict(zone), "warn" if zone.outcome == "pending" else "plain")


def square(zone: Zone) -> Cell:
    """For the grid of turns by zones, which must fit a phone. style.css lays it out."""
    lines = [
        tag("b" if side in zone.winners else "span", f"{side.emblem} {vp}")
        for side, vp in zone.vp.items()
    ] or [tag("b", side.emblem) for side in zone.winners]
    sole = zone.winners[0] if len(zone.winners) == 1 else None
    return tag(
        "a" if zone.fight else "span",
        lines,
        tag("small", f"{sole.emblem} won" if sole and zone.vp else verdict(zone)),
        href=zone.fight and address(zone.fight),
        class_=f"square is-{zone.outcome}",
        style=sole and f"--own:{sole.colour}",
    )
