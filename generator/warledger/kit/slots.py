"""Upgrade slots and unique names."""

from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from itertools import count
from typing import Protocol, TypeVar

from warledger.names import fold, listed
from warledger.problems import Refusal
from warledger.replay.catalog import Card, Catalog
from warledger.replay.records import Record

T = TypeVar("T")
C = TypeVar("C", bound=Card)


class Fitting(Protocol):
    @property
    def slots(self) -> tuple[str, ...]:
        """Those that it takes up."""

    @property
    def grants(self) -> tuple[str, ...]:
        """Those that it adds."""


def free_slots(printed: Iterable[str], fitted: Iterable[Fitting]) -> Counter[str]:
    """Counts the slots of each kind that are left. A negative number is a shortage.

    `printed` lists the unit's own slots. Each fitted card has `slots` that it takes up, and
    `grants`, which are slots that it adds.
    """
    free = Counter(printed)
    for card in fitted:
        free.update(card.grants)
        free.subtract(card.slots)
    return free


def short_slots(printed: Iterable[str], fitted: Iterable[Fitting]) -> list[str]:
    """Returns the kinds of slot of which `free_slots` finds too few."""
    return [slot for slot, left in free_slots(printed, fitted).items() if left < 0]


def cards_called(catalog: Catalog, name: str, kind: type[C]) -> list[C]:
    """Returns every card that a name could mean, or raises a `Refusal` that offers the nearest."""
    return catalog.matches(name, kind) or [catalog.find(name, kind)]


def held_cards(
    unit: Record, name: str, kind: type[C], held: Sequence[C], rule: str, taken: Iterable[C] = ()
) -> list[C]:
    """Returns the cards that a name could mean among those that a unit holds, less any `taken`.

    If there is none, it raises a `Refusal` under `rule` that lists what the unit holds.
    """
    catalog, left = unit.campaign.catalog, without(held, *taken)
    if found := catalog.matches(name, kind, left.__contains__):
        return found
    cards = cards_called(catalog, name, kind)
    message = f"{unit} carries no {'more ' * any(card in held for card in cards)}{cards[0]}"
    raise Refusal(rule, message, f"It carries {listed(held) if held else 'nothing'}.", name)


def repeated(names: Iterable[str]) -> list[str]:
    """Returns the names that come more than once, compared by `fold`."""
    names = list(names)
    counts = Counter(map(fold, names))
    return [*{fold(name): name for name in names if counts[fold(name)] > 1}.values()]


def free_name(stem: str, is_taken: Callable[[str], bool], bare: bool = True) -> str:
    """Returns the first of `stem`, `stem 2`, `stem 3` and so on that is not taken.

    Without `bare`, the first is `stem 1`.
    """
    names = (stem if bare and number == 1 else f"{stem} {number}" for number in count(1))
    return next(name for name in names if not is_taken(name))


def without(items: Iterable[T], *taken: T) -> tuple[T, ...]:
    """Returns the items with one copy of each of `taken` removed."""
    left = list(items)
    for item in taken:
        left.remove(item)
    return tuple(left)


def tally(names: Iterable[object]) -> list[str]:
    """Groups equal names under a count, as in `["3x Sword", "Cobra"]`."""
    texts = [*map(str, names)]
    if len({*texts}) == len(texts):
        return texts
    return [f"{n}x {name}" if n > 1 else name for name, n in Counter(texts).items()]
