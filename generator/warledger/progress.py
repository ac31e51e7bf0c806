"""How far a long piece of work has got. It is logged, and the command line shows that."""

import logging
from collections.abc import Iterable, Iterator
from typing import TypeVar

T = TypeVar("T")
_WORTH_TELLING, _STEP = 500, 20

log = logging.getLogger(__name__)


def tracked(label: str, items: Iterable[T], total: int) -> Iterator[T]:
    """Each record's arguments are the label, how much is done, and the total."""
    if total < _WORTH_TELLING:
        yield from items
        return
    try:
        for done, item in enumerate(items):
            if done % _STEP == 0:
                log.info("%s: %d of %d", label, done, total)
            yield item
    finally:
        log.info("%s: %d of %d", label, total, total)
