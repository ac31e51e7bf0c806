"""An army list as a list builder exported it."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from warledger.replay.catalog import Catalog
from warledger.replay.procedure import CampaignT, PlayerT


class ListedItem(NamedTuple):
    name: str
    points: int | None = None


@dataclass
class ListedUnit:
    """One copy. `points` includes its upgrades."""

    name: str
    points: int
    upgrades: list[ListedItem] = field(default_factory=list)
    details: dict[str, Any] = field(default_factory=dict)
    """Whatever else the reader found and the ruleset needs."""


@dataclass
class ArmyList:
    format: str
    points: int
    units: list[ListedUnit]
    name: str = ""
    game: str = ""
    notes: list[str] = field(default_factory=list)
    """What was passed over or looks wrong, a sentence each."""
    file: str = ""
    """Where `import` keeps a copy in the campaign, if the roster names it."""


Reader = Callable[[bytes, str, Catalog], ArmyList | None]
"""Takes a file's bytes, its name and a catalogue. Gives None if the format is not its own, and
raises Unreadable if it is but the list cannot be used."""

ToRoster = Callable[[CampaignT, PlayerT, ArmyList], Mapping[str, Any]]
"""Takes the campaign, the player and the list. Gives the keys of a roster entry, and adds to the
list's notes wherever it departs from the file."""
