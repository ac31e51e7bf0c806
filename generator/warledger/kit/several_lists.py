"""A file that holds several army lists, and the choice of one of them."""

from collections.abc import Callable, Iterable

from warledger.kit.armylists import ArmyList
from warledger.names import fold, listed
from warledger.problems import Mark, Unreadable, problem


class SeveralLists(Unreadable):
    """A reader raises this for a file of several lists, so that the player can choose one.

    Each of `lists` is a name, and a function that reads that list.
    """

    def __init__(self, lists: Iterable[tuple[str, Callable[[], ArmyList]]], at: Mark) -> None:
        self._readers = {
            f"{number}. {' '.join(name.split())}": read
            for number, (name, read) in enumerate(lists, 1)
        }
        self.names = [*self._readers]
        message = f"This file holds {len(self.names)} lists: {listed(self.names)}"
        hint = "Choose one with --list and its number or name."
        super().__init__(problem("core.syntax", message, hint, at))

    def choose(self, wanted: str) -> ArmyList:
        """Reads the list of that number or name, or the only one with that text in its name."""
        text = fold(wanted)
        found = [each for each in self.names if text in fold(each).split(". ", 1)]
        found = found or [each for each in self.names if text and text in fold(each)]
        if len(found) != 1:
            raise self
        return self._readers[found[0]]()
