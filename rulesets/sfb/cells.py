"""Forces and results in words, for every page that shows them."""

from collections.abc import Iterable, Mapping

from warledger.api import Cell, Link, Phrase, Small, Tag, address, counted, listed, tag, tally

from .flotillas import spelt
from .state import NUMERALS, Force, Side, Sortie, Zone

FIGURES = ("zones_won", "vp", "strength")
DESTROYED = Tag("destroyed", "bad")


def zone_link(zone: int, text: str = "") -> Link:
    return Link(text or f"Zone {NUMERALS[zone]}", f"zone-{zone}")


def pfs(side: Side, counts: Mapping[str, int]) -> str:
    return spelt(side.in_order(counts))


def flotillas(sorties: Iterable[Sortie]) -> list[Cell]:
    """For a Phrase: each one's name, over its PFs, its commander and what it lost."""
    parts: list[Cell] = []
    for each in sorties:
        made_up = pfs(each.flotilla.parent, each.pfs)
        parts += [
            each.flotilla,
            Small(f"{made_up} · {each.commander}" if each.commander else made_up),
        ]
        parts += [Small(Phrase(*lost))] if (lost := losses(each)) else []
    return parts


def losses(sortie: Sortie) -> list[Tag]:
    gone = {"destroyed": sortie.lost, "captured": sortie.captured}
    tags = [Tag(f"{pf} {how}", "bad") for how, names in gone.items() for pf in tally(names)]
    is_all = tags and len(sortie.lost + sortie.captured) == sum(sortie.pfs.values())
    return [*tags, Tag("none left", "bad")] if is_all else tags


def names(each: Force) -> str:
    """All that it has, in plain words."""
    return listed([*garrison(each), *(sortie.flotilla.name for sortie in each.sorties)])


def garrison(each: Force) -> list[str]:
    """What it has besides flotillas."""
    base = f"{each.base} (destroyed)" if each.base_destroyed else each.base
    return [part for part in (base, each.fighters and counted(each.fighters, "fighter")) if part]


def gone_with_its_base(each: Force) -> Small:
    return Small(each.fighters and f"{counted(each.fighters, 'fighter')} went with it")


def force(each: Force) -> Cell:
    fighters = Small(counted(each.fighters, "fighter") if each.fighters else "no fighters")
    fate = None
    if each.base_destroyed:
        fate, fighters = DESTROYED, gone_with_its_base(each)
    besides = [each.base or "The squadron", fate, fighters] if each.base or each.fighters else []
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
    if zone.winners and zone.decided_by:
        return Phrase(f"{listed(zone.winners)}, unopposed:", zone.decided_by.cited)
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
