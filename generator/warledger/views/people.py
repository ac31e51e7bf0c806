"""Who played. A force that was handed over has had more than one person."""

from typing import NamedTuple

from warledger.kit.addresses import address
from warledger.kit.blocks import Cell, Link
from warledger.load.entries import Entry
from warledger.replay.base_records import Player


class Person(NamedTuple):
    player: Player
    title: str

    @property
    def is_current(self) -> bool:
        return self.title == self.player.title

    @property
    def cell(self) -> Cell:
        return self.player if self.is_current else Link(self.title, address(self.player))


def person_of(player: Player, entry: Entry | None = None) -> Person:
    """Whoever ran their force at that entry, or does now."""
    return Person(player, (player.as_at(entry) if entry else player).title)
