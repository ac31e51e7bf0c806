"""Everything that a ruleset may bring. Only `entries` has no default."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from warledger.kit.agenda import Choices, Task, rosters_owed
from warledger.kit.armylists import Reader, ToRoster
from warledger.kit.blocks import Cell, Chart, Page, Section
from warledger.kit.turns import Turns
from warledger.load.entries import Entry
from warledger.replay.procedure import CampaignT, PlayerT, Procedure, nothing
from warledger.replay.records import Record

Snapshots = dict[Any, Any]


@dataclass(frozen=True, kw_only=True)
class Ruleset(Procedure[CampaignT, PlayerT]):
    turns: Turns | None = None
    cooperative: bool = False
    """Whether the players of a battle are all on one team."""
    agenda: Callable[[CampaignT], Iterable[Task]] = rosters_owed
    """Who owes what, and which battles can be played now."""
    stage: Callable[[CampaignT], str] = lambda campaign: ""
    """Where the campaign is, in a few words: `Round 3 of 6`. Turns have a default."""
    standing: Callable[[CampaignT], Cell] = nothing
    """Who leads, in a line. By default it goes by battles won."""
    chapter: Callable[[CampaignT, Entry], str] = nothing
    """The round or turn whose digest an entry belongs in. If it gives none, that of the entry
    before. By default, the turn or the month."""
    needs_witness: Callable[[Entry], bool] = lambda entry: False
    """Whether these orders state a price or a roll that another player should confirm."""
    choices: Callable[[CampaignT], Choices] = lambda campaign: {}
    sections: Mapping[type[Record], Callable[[CampaignT, Any], Iterable[Section]]] = field(
        default_factory=dict
    )
    """The top of the page of each kind of record, in place of a table of its fields. That of the
    campaign is the front page, and that of a battle is its entry's."""
    snapshot: Callable[[CampaignT, Entry, Snapshots], None] = nothing
    """Called after each entry when a site is built, to keep what pages show of that moment."""
    pages: Callable[[CampaignT, Snapshots], Iterable[Page]] = nothing
    """Further pages, given all that `snapshot` has kept."""
    charts: Sequence[Chart[CampaignT]] = ()
    sheet: Callable[[CampaignT, PlayerT], Iterable[Section]] = nothing
    """A player's battle sheet, to print. By default, a table of their units with boxes."""
    readers: Sequence[Reader] = ()
    to_roster: ToRoster[CampaignT, PlayerT] | None = None
