"""Carrying out the `do:` list of an `orders` entry."""

from collections.abc import Callable, Iterable, Mapping
from copy import copy
from dataclasses import replace
from typing import Any, cast

from warledger.load.entries import Entry
from warledger.load.nodes import Map
from warledger.replay.campaign import Campaign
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

    If one action is refused, the rest are still checked. A verb that is not in `verbs` is one that
    a rule in YAML declares, such as a house rule.
    """
    campaign = cast(CampaignT, by.campaign)
    for action in actions:
        with campaign.attempt():
            (verbs.get(action.verb) or campaign.declared_actions[action.verb])(campaign, by, action)


def parted(campaign: Campaign, orders: Entry) -> tuple[Entry, list[Map]]:
    """The orders without the actions that YAML rules declare, and those actions."""
    declared = [each for each in orders["do"] if each.verb in campaign.declared_actions]
    if not declared:
        return orders, []
    data = copy(orders.data)
    data["do"] = [each for each in orders["do"] if each.verb not in campaign.declared_actions]
    return replace(orders, data=data), declared
