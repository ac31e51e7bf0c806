"""Carrying out the `do:` list of an `orders` entry."""

from collections.abc import Callable, Iterable, Mapping
from typing import Any, cast

from warledger.load.nodes import Map
from warledger.replay.procedure import CampaignT
from warledger.replay.records import Record
from warledger.replay.typevars import TypeVar

RecordT = TypeVar("RecordT", bound=Record, default=Any)
Action = Callable[[CampaignT, RecordT, Map], None]
"""The type of a function that carries out one action. Write it as `Action[Game, Crew]`."""


def carry_out(
    actions: Iterable[Map], verbs: Mapping[str, Action[CampaignT, RecordT]], by: RecordT
) -> None:
    """Carries out an entry's `do` list, calling `verbs[verb](campaign, by, action)` for each.

    If one action is refused, the rest are still checked.
    """
    campaign = cast(CampaignT, by.campaign)
    for action in actions:
        with campaign.attempt():
            verbs[action.verb](campaign, by, action)
