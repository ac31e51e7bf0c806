"""How far a long piece of work has got."""

from collections.abc import Callable, Iterable, Iterator
from typing import TypeVar

T = TypeVar("T")
_WORTH_TELLING = 500

tell: Callable[[str, int, int], None] | None = None
"""Told what is being done, how much of it is done, and of how much. The command line sets it."""


def tracked(label: str, items: Iterable[T], total: int, size: int = 1) -> Iterator[T]:
    """Each item stands for `size` of the total."""
    if tell is None or total < _WORTH_TELLING:
        yield from items
        return
    try:
        for number, item in enumerate(items):
            tell(label, number * size, total)
            yield item
    finally:
        tell(label, total, total)
