"""What became of each of the orders in a game of turns."""

from typing import NamedTuple

from warledger.kit.lapses import Lapse
from warledger.load.entries import Entry
from warledger.replay.journal import Change


class Fate(NamedTuple):
    by: Entry
    """The advance that took them up, or the orders that replaced them."""
    lapses: list[Lapse]

    @property
    def is_replaced(self) -> bool:
        return self.by.kind == "orders"

    @property
    def has_lapsed(self) -> bool:
        return any(not each.verb for each in self.lapses)

    @property
    def text(self) -> str:
        """It is empty if they were all carried out."""
        if self.is_replaced:
            return "Replaced by later orders."
        return " ".join(map(lapse_text, self.lapses))


def lapse_text(lapse: Lapse) -> str:
    what = f"The order to {lapse.verb}" if lapse.verb else "These orders"
    return f"{what} lapsed. {lapse.why.rstrip('.')}."


def fates(changes: list[Change]) -> dict[str, Fate]:
    """By id, from the changes to the campaign. Orders that are still waiting have none."""
    lapses: dict[str, list[Lapse]] = {}
    found: dict[str, Fate] = {}
    for change in changes:
        if change.key == "lapses" and change.new:
            lapses.setdefault(change.new[-1].orders.id, []).append(change.new[-1])
        elif change.key == "filed" and change.cause.entry:
            gone = (each for each in change.old.values() if each not in change.new.values())
            found |= {each.id: Fate(change.cause.entry, lapses.get(each.id, [])) for each in gone}
    return found


def reveals(changes: list[Change]) -> dict[Entry, str]:
    """Each entry in which players revealed their own orders, with the id of those orders."""
    return {
        change.cause.entry: sealed
        for change in changes
        if change.key == "revealed" and change.cause.entry
        for sealed in change.new.keys() - change.old.keys()
    }
