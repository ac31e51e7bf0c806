"""What can or must be filed next, and the priced choices for filing it."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from datetime import date
from typing import Any, NamedTuple, TypeVar

from warledger.names import counted
from warledger.replay.base_records import Player
from warledger.replay.campaign import Campaign
from warledger.replay.records import Record

T = TypeVar("T")
PlayerT = TypeVar("PlayerT", bound=Player)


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
    since: date | None = None
    """The day from which a battle has been owed, if not that of its players' last battle."""


def rosters_owed(campaign: Campaign, **draft: Any) -> Iterator[Task]:
    """Yields a task for each player who has no roster. `draft` adds keys to each draft."""
    for player in campaign.players:
        if not player.roster and campaign.today <= player.left:
            yield Task("roster", [player], "File a roster", {"player": player.name, **draft})


def ready(players: Iterable[PlayerT]) -> list[PlayerT]:
    """Returns the players who have a roster, and have joined and not left."""
    return [player for player in players if player.roster and player.present]


def orders_task(player: Player, text: str, do: Iterable[Mapping[str, Any]] = ()) -> Task:
    """Makes the task of a player who may file orders. `do` has actions for the draft."""
    return Task("orders", [player], text, {"player": player.name, "do": [*do]}, owed=False)


def turn_stage(campaign: Campaign, last: int | None, battles: int) -> str:
    """Says where a campaign in turns is, as in `Turn 3 of 8: 2 battles to fight`."""
    # An amendment may have put the last turn in the past, and this one is then the last.
    last = last and max(last, campaign.turn or 0)
    turn = f"Turn {campaign.turn} of {last}" if last else f"Turn {campaign.turn}"
    return f"{turn}: {counted(battles, 'battle')} to fight" if battles else f"{turn}: orders"


class Choice(NamedTuple):
    """Something that a form offers for one field."""

    value: Any
    price: int | None = None
    """What it costs. The form shows this beside it."""
    note: str = ""
    """A few words shown beside it."""
    group: str = ""
    """The heading that it goes under in a long list."""


Choices = dict[str, Sequence[Choice] | int]
"""What the `choices` hook returns: lists for `x-choices` and numbers for `x-when`, by name."""


def offered(
    items: Iterable[T],
    price: Callable[[T], int | None] = lambda item: None,
    note: Callable[[T], str] = lambda item: "",
) -> list[Choice]:
    """Makes a choice of each item, with no repeats. A record or card is offered by its name."""
    found = (Choice(i.name if isinstance(i, Record) else i, price(i), note(i)) for i in items)
    return [*dict.fromkeys(found)]


def lists_for(record: Record, lists: Mapping[str, Sequence[Choice] | int]) -> Choices:
    """Names lists for one record, as `x-choices` finds them: `fits` becomes `fits/ana/Swift`."""
    path = record.name
    if (owner := record.parent) and owner.parent:
        path = f"{owner.name}/{path}"
    return {f"{name}/{path}": each for name, each in lists.items()}
