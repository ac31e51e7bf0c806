"""The part of a ruleset that replay needs."""

from collections.abc import Callable, Container, Hashable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Generic

from warledger.load.entries import Entry
from warledger.load.nodes import Map
from warledger.names import fold
from warledger.replay.base_records import Player, Unit
from warledger.replay.campaign import Campaign
from warledger.replay.catalog import Card
from warledger.replay.ending import most_wins
from warledger.replay.records import Record
from warledger.replay.typevars import TypeVar

# A ruleset's own classes. The engine does not know them, so it leaves them out and gets `Any`.
CampaignT = TypeVar("CampaignT", bound=Campaign, default=Any)
PlayerT = TypeVar("PlayerT", bound=Player, default=Any)
Handler = Callable[[CampaignT, Entry], None]
_OCCASION = ("round", "mission", "turn", "zone", "at", "against")


def nothing(*_: Any) -> Any:
    return ()


def same_battle(campaign: Campaign, entry: Entry) -> Hashable:
    """Returns what two reports of one battle share: the day, the forces and the occasion."""
    forces = frozenset(
        (fold(name), frozenset(_unit_key(campaign, name, unit) for unit in side.get("units", ())))
        for name, side in entry["sides"].items()
    )
    return entry.played.date(), forces, *(fold(str(entry.data.get(key))) for key in _OCCASION)


def _unit_key(campaign: Campaign, owner: str, name: str) -> str:
    player, bare = campaign.players.get(owner), name.rpartition("/")[2]
    unit = player and player.units.get(bare)
    return unit.first_name if unit else fold(bare)


@dataclass(frozen=True, kw_only=True)
class Procedure(Generic[CampaignT, PlayerT]):
    """The hooks that replay calls. `Ruleset` adds those for pages, forms and imports."""

    entries: Mapping[str, Handler[CampaignT]]
    """The function for each kind of entry, called with the campaign and the entry. The engine
    itself handles amendments, rulings and news.
    """
    campaign: type[CampaignT] = Campaign  # type: ignore[assignment]
    """Your subclass of `Campaign`."""
    player: type[PlayerT] = Player  # type: ignore[assignment]
    """Your subclass of `Player`."""
    cards: Sequence[type[Card]] = ()
    """Your subclasses of `Card`."""
    start: Callable[[CampaignT], None] = nothing
    """Checks campaign.yaml and sets the state up. Its changes need no `because`."""
    amend: Handler[CampaignT] = nothing
    """Runs after an amendment's `rules` and `catalog` have taken effect."""
    check_settings: Callable[[CampaignT, Map], None] = nothing
    """Runs after `start` and after each `amend`. It gets the campaign, and the `rules` as they are
    written, to point a refusal at.
    """
    after_ruling: Handler[CampaignT] = nothing
    """Runs after a ruling, a roster's `veterans`, or a change to one of the game's own fields by
    a rule in YAML. Use it to bring the other fields into line.
    """
    unit: type[Unit] | None = None
    """The class of a player's `units`. By default, it is the one that `Player[...]` names."""
    complete_unit: Callable[[CampaignT, Any, Container[str]], None] = nothing
    """Gets a unit that a ruling or `veterans` adds, before it joins its `parent`, and the names of
    the fields that were given. It fills in those that follow from them.
    """
    before_entry: Handler[CampaignT] = nothing
    """Runs before every entry. Use it to settle what has fallen due by the entry's day."""
    extended: Callable[[Any], Any] = lambda cls: cls
    """Gives a class of record the fields that YAML rules add to it. The engine sets this."""
    settle: Handler[CampaignT] = nothing
    """Runs after every entry, including rulings. Use it for checks such as whether anyone has won.
    """
    ahead: Callable[[CampaignT], Sequence[Record]] = most_wins
    """Returns the players or sides that would win if a ruling ended the campaign now. The default
    is those who have won the most battles.
    """
    same_battle: Callable[[CampaignT, Entry], Hashable] = same_battle
    """Returns a key for a battle report. A second report with the same key is refused as a
    duplicate, unless the key is None. The default is the day, the players, the units and the
    occasion.
    """
