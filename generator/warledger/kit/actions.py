"""Carrying out the `do:` list of an `orders` entry."""

from collections.abc import Callable, Iterable, Mapping
from typing import Any, cast

from warledger.load.nodes import Map
from warledger.replay.procedure import CampaignT
from warledger.replay.records import Record
from warledger.replay.typevars import TypeVar

RecordT = TypeVar("RecordT", bound=Record, default=Any)
Action = Callable[[CampaignT, RecordT, Map], None]


def carry_out(
    actions: Iterable[Map], verbs: Mapping[str, Action[CampaignT, RecordT]], by: RecordT
) -> None:
    """Calls `verb(campaign, by, action)` for each. One that is refused does not hide the next."""
    campaign = cast(CampaignT, by.campaign)
    for action in actions:
        with campaign.attempt():
            verbs[action.verb](campaign, by, action)
