"""What can or must be filed next, and the priced choices for filing it."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from warledger.replay.base_records import Player
from warledger.replay.campaign import Campaign


@dataclass(frozen=True)
class Task:
    """An entry that players can or must file next. The `agenda` hook yields these."""

    kind: str
    """The kind of entry to file."""
    players: Sequence[Player]
    """The players who can file it."""
    text: str
    """A short description, such as `Battle 4, at 250 points`."""
    draft: Mapping[str, Any]
    """The keys of the entry that are already known. None marks one for the player to fill in."""
    owed: bool = True
    """Whether others are waiting for it. If not, it is optional."""
    briefing: Mapping[str, Any] = field(default_factory=dict)
    """What to know before playing, as cells by label."""


def rosters_owed(campaign: Campaign, **draft: Any) -> Iterator[Task]:
    """Yields a task for each player who has no roster. `draft` adds keys to each draft."""
    for player in campaign.players:
        if not player.roster and campaign.today <= player.left:
            yield Task("roster", [player], "File a roster", {"player": player.name, **draft})


class Choice(NamedTuple):
    """Something that a form offers for one field."""

    value: Any
    price: int | None = None
    """What picking it adds to the form's running total."""
    note: str = ""
    """A few words shown beside it."""
    group: str = ""
    """The heading that it goes under in a long list."""


Choices = dict[str, Sequence[Choice] | int]
"""What the `choices` hook returns: lists for `x-choices` and numbers for `x-budget`, by name."""
