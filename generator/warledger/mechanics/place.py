"""The record of one place on a map that changes hands."""

from collections.abc import Sequence
from datetime import date
from typing import Any, ClassVar

from warledger.load.atlas import Spot
from warledger.load.entries import Entry
from warledger.names import fold
from warledger.replay.base_records import Battle, Player
from warledger.replay.records import Record, hidden, stored


class Place(Record):
    noun: ClassVar[str] = "place"
    spot: Spot = hidden()
    first_holder: Player | None = hidden(None)
    """The player whom map.yaml gives it to."""
    holder: Player | None = stored(None, "Held by")
    home_of: Player | None = None
    kind: str = ""
    income: int = 0
    boon: str = ""
    terrain: str = hidden("")
    challenger: Player | None = stored(None, "Challenged by")
    defender: Player | None = hidden(None)
    """Whom the challenger must fight: the holder, their ally, or anyone for a free place."""
    challenged_holder: Player | None = hidden(None)
    """Who held it when the challenge was made."""
    challenged_in: Entry | None = hidden(None)
    """The orders that made the latest challenge."""
    answer_by: date | None = hidden(None)
    """The last day for an answer, if there is a limit."""
    is_accepted: bool = hidden(False)
    open_since: date | None = hidden(None)
    """When the challenge was made or, once it has been, accepted."""
    battles: tuple[Battle, ...] = hidden(())

    @property
    def neighbours(self) -> Sequence["Place"]:
        return [self.home[each.name] for each in self.spot.neighbours]  # type: ignore[misc]

    @property
    def is_challenged(self) -> bool:
        return bool(self.challenger and self.defender)

    def close_challenge(self) -> None:
        self.challenger = self.defender = self.challenged_holder = self.answer_by = None
        self.is_accepted = False


def places_of(player: Any) -> list[Place]:
    return [each for each in player.campaign.territory if each.holder is player]


def are_allies(one: Player | None, other: Player | None) -> bool:
    """A player is their own ally."""
    if one is None or other is None:
        return False
    return one is other or bool(one.side and fold(one.side) == fold(other.side))
