"""What a player may do under `do`, whether YAML or Python declares it, and carrying it out."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Any, NamedTuple, cast

from warledger.kit.agenda import Choice
from warledger.kit.joint_orders import with_actions
from warledger.load.coerce import Schema
from warledger.load.entries import Entry
from warledger.load.nodes import Map
from warledger.problems import Refusal
from warledger.replay.campaign import Campaign
from warledger.replay.procedure import CampaignT
from warledger.replay.records import Record
from warledger.replay.typevars import TypeVar

RecordT = TypeVar("RecordT", bound=Record, default=Any)


class Key(NamedTuple):
    """One key of an action. The verb is the key of its target."""

    written: str
    name: str
    """What its declaration calls it."""
    schema: Schema
    required: bool
    has_options: bool
    after: str = ""
    """The key, as it is written, that a form must know before it can offer this one."""


class Price(NamedTuple):
    amount: int
    payer: Record | None
    field: str
    label: str
    """The field's, such as `Gold`."""
    is_least: bool = False
    """Whether the player may choose to pay more."""

    @property
    def lacking(self) -> int:
        has: int = getattr(self.payer, self.field, 0)
        return max(self.amount - max(has, 0), 0)


class Offer(NamedTuple):
    """One way in which an action can be done now."""

    option: Any
    choice: Choice
    """How a form shows the option, without its price."""
    prices: Sequence[Price] = ()


Offers = Iterable[tuple[Offer | None, Sequence[Offer]]]
"""The options for a key, under each option of the key that it comes `after`, or under None."""


class Action(ABC):
    """Its schema, its offers in the forms and on pages, and its entry in the rules follow."""

    verb: str
    rule: str
    description: str
    keys: Sequence[Key]
    priced: Key | None
    """The key whose choice settles the price, so that a form shows the price only once."""
    more_schema: Schema

    @abstractmethod
    def __call__(self, campaign: Any, giver: Any, written: Map) -> None:
        """Checks it and carries it out for the player or side that gives the orders."""

    @abstractmethod
    def offers(self, key: Key | None, giver: Any) -> Offers:
        """With no key, the offers are of the action as a whole."""

    @abstractmethod
    def is_main_price(self, price: Price, giver: Any) -> bool:
        """Whether a form shows this price as a bare number. Any other is put in words."""

    @abstractmethod
    def costs_in_words(self, campaign: Any) -> list[str]:
        """For its entry in the rules."""

    @property
    def title(self) -> str:
        return title_of(self.verb)

    def list_name(self, key: Key) -> str:
        return f"{self.verb}.{key.name}"

    def schema(self, givers: str = "player") -> Schema:
        properties: Schema = {
            self.verb: {"type": "boolean", "enum": [True], "description": "Always true."}
        }
        for key in self.keys:
            path = (f"{{{name}}}" for name in (givers, key.after) if name)
            offer = {"x-choices": "/".join([self.list_name(key), *path])}
            properties[key.written] = key.schema | (offer if key.has_options else {})
        required = [key.written for key in self.keys if key.required]
        found = {"description": self.description, "properties": properties, "required": required}
        return found | self.more_schema


def title_of(verb: str) -> str:
    return verb.replace("_", " ").capitalize()


def carry_out(
    actions: Iterable[Map],
    verbs: Mapping[str, Callable[[CampaignT, RecordT, Map], None]],
    by: RecordT,
) -> None:
    """Carries out an entry's `do` list, calling `verbs[verb](campaign, by, action)` for each.

    `verbs` is usually the ruleset's `Actions`. If one action is refused, the rest are still
    checked. A verb that is not in `verbs` is one that a rule in YAML declares, such as a house
    rule.
    """
    campaign = cast(CampaignT, by.campaign)
    had_ended = campaign.finished
    for action in actions:
        with campaign.attempt():
            function = verbs.get(action.verb) or campaign.declared_actions[action.verb]
            if campaign.finished and not had_ended and isinstance(function, Action):
                hint = "Leave this action out, or put it before the one that ends the campaign."
                raise Refusal("core.finished", "The campaign has ended", hint, action)
            function(campaign, by, action)


def parted(campaign: Campaign, orders: Entry) -> tuple[Entry, list[Map]]:
    """The orders without the actions that YAML rules declare, and those actions."""
    declared = [each for each in orders["do"] if each.verb in campaign.declared_actions]
    if not declared:
        return orders, []
    own = (each for each in orders["do"] if each.verb not in campaign.declared_actions)
    return with_actions(orders, own), declared
