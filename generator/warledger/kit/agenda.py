"""What can or must be filed next, and the priced choices for filing it."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from warledger.replay.base_records import Player
from warledger.replay.campaign import Campaign


@dataclass(frozen=True)
class Task:
    kind: str
    """The kind of entry that would do it."""
    players: Sequence[Player]
    text: str
    """`Battle 4, at 250 points`."""
    draft: Mapping[str, Any]
    """The keys of that entry that the state already settles. None marks one to fill in."""
    owed: bool = True
    """Whether others are waiting for it. If not, it is only on offer."""
    briefing: Mapping[str, Any] = field(default_factory=dict)
    """What to know before playing, as labelled cells."""


def rosters_owed(campaign: Campaign, **draft: Any) -> Iterator[Task]:
    for player in campaign.players:
        if not player.roster and campaign.today <= player.left:
            yield Task("roster", [player], "File a roster", {"player": player.name, **draft})


class Choice(NamedTuple):
    """Something that a form offers for one field."""

    value: Any
    price: int | None = None
    """What picking it adds to the running total."""
    note: str = ""
    group: str = ""
    """Its heading in a long list."""


Choices = dict[str, Sequence[Choice] | int]
"""Lists of choices, and budgets, by the names that the schema's `x-choices` and `x-budget` use."""
