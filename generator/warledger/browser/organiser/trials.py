"""Trial rolls for a correction that owes dice, to see what does not depend on them."""

from collections.abc import Iterator
from random import Random
from typing import Any

from warledger.browser.drafts import Draft
from warledger.browser.organiser.edit_verdicts import in_place_of
from warledger.browser.session import Session
from warledger.intake import changes
from warledger.libraries import to_json
from warledger.load.entries import Entry
from warledger.load.nodes import plain

_MOST_FIXED = 40


class _FixedDice(Random):
    """They show one face at first. After that they vary, or a rule to roll again would not end."""

    def __init__(self, place: int) -> None:
        super().__init__(0)
        self._place, self._left = place, _MOST_FIXED

    def choices(self, population: Any, *_: Any, k: int = 1, **__: Any) -> list[Any]:
        self._left -= 1
        return super().choices(population, k=k) if self._left < 0 else [population[self._place]] * k


def with_trial_dice(earlier: Session, entry: Entry) -> Iterator[Entry]:
    """With the lowest dice, the highest, and two mixtures. `earlier` is as the entry found it."""
    for dice in (_FixedDice(0), _FixedDice(-1), Random(1), Random(2)):
        rolled = earlier.rolled_for(entry, dice).items()
        added = ({"key": ["rolls", *key], "to": faces} for key, faces in rolled)
        text = to_json(changes.applied(plain(entry.data), added)).decode()
        yield in_place_of(entry, Draft(text, earlier.run.source, entry.file).entry or entry)
