"""Carrying out the `do:` list of an `orders` entry."""

from collections.abc import Callable, Iterable, Mapping
from typing import Any

from warledger.load.nodes import Map
from warledger.replay.records import Record

Action = Callable[[Any, Any, Map], None]


def carry_out(actions: Iterable[Map], verbs: Mapping[str, Action], by: Record) -> None:
    """Calls `verb(campaign, by, action)` for each. One that is refused does not hide the next."""
    for action in actions:
        with by.campaign.attempt():
            verbs[action.verb](by.campaign, by, action)
