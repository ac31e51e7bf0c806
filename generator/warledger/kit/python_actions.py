"""The actions of a Python ruleset, and what they add to its schema, forms and pages."""

import inspect
from collections.abc import Callable, Iterable, Iterator, Mapping
from typing import Any, TypeVar

from warledger.kit.action_inputs import Input
from warledger.kit.actions import Action, carry_out
from warledger.kit.agenda import Choice, Choices
from warledger.kit.blocks import Section
from warledger.kit.function_action import FunctionAction
from warledger.kit.offers import form_choices, within_reach
from warledger.kit.purse import Purse
from warledger.load.coerce import Schema
from warledger.load.entries import Entry
from warledger.load.nodes import Map
from warledger.replay.campaign import Campaign
from warledger.replay.records import Record

F = TypeVar("F", bound=Callable[..., Any])


class Actions(Mapping[str, Action]):
    """A ruleset's actions, by verb. Declare each with `add`, and give them to the `Ruleset`.

    `purse` is what they are paid from. `givers` is the campaign's table of those who give orders.
    With `plan`, a function gets `plan(giver)` in place of the giver while offers are checked, and
    the ruleset passes its own plan when it calls `actions[verb](campaign, giver, action, plan)`.
    """

    def __init__(
        self,
        purse: Purse | None = None,
        givers: str = "players",
        plan: Callable[[Any], Any] = lambda giver: giver,
    ) -> None:
        self.purse, self.givers, self.plan = purse, givers, plan
        self._by_verb: dict[str, FunctionAction] = {}

    def __getitem__(self, verb: str) -> FunctionAction:
        return self._by_verb[verb]

    def __iter__(self) -> Iterator[str]:
        return iter(self._by_verb)

    def __len__(self) -> int:
        return len(self._by_verb)

    def add(
        self,
        rule: str,
        *,
        free: bool = False,
        purse: Purse | None = None,
        paid_by: str = "",
        wares: Callable[[Any], Iterable[Choice]] | None = None,
        schema: Mapping[str, Any] = {},
        **inputs: Input,
    ) -> Callable[[F], F]:
        """Declares the function below it as an action under a rule.

        The function's name is the verb, and its docstring is the description. It is called with the
        campaign, the giver and its `inputs`. The first input is what players write after the verb,
        and any further parameter gets the action as it is written.

        `free` says that it never costs anything, and `purse` that it is paid from another purse.
        `paid_by` names the input that pays in place of the giver. `schema` adds JSON Schema, such
        as `x-final`, or a `$ref` to further keys that the function reads itself. If those keys
        settle the price, `wares` gives the priced choices for the giver's page.
        """

        def declare(function: F) -> F:
            is_paid = inspect.isgeneratorfunction(function) and not free
            paid_from = (purse or self.purse) if is_paid else None
            action = FunctionAction(function, rule, self, inputs, paid_from, paid_by, wares, schema)
            self._by_verb[action.verb] = action
            return function

        return declare

    def plan_for_offers(self, giver: Record) -> Any:
        """While a form asks, this is the plan that the draft's earlier actions have made."""
        context = giver.campaign.context
        return (context.asking and context.plans.get(giver)) or self.plan(giver)

    def orders(self, campaign: Campaign, entry: Entry) -> None:
        """Applies an `orders` entry by carrying out its player's actions in turn."""
        carry_out(entry["do"], self, campaign.player(entry["player"]))

    def for_each_of(self, verb: str, giver: Record, targets: Mapping[str, Map]) -> None:
        """Does one action for each name in a mapping, such as the `units` of a roster.

        What is written under a name gives the action's other keys.
        """
        for name, written in targets.items():
            with giver.campaign.attempt():
                self[verb].carry_out(giver.campaign, giver, giver, written, name)

    def within_reach(self, record: Record) -> Iterator[Section]:
        """Yields the section that says what a giver can do now, or what a unit can pay for."""
        payer = record if record.home.name != self.givers else None
        giver = payer.parent if payer else record
        if getattr(giver, "roster", True) and not giver.campaign.finished:
            yield from within_reach(self.values(), giver, "What can be done now", payer)

    def parts(self) -> Schema:
        """What they add to schema.yaml."""
        noun = self.givers.removesuffix("s")
        actions = {verb: each.schema(noun) for verb, each in self._by_verb.items()}
        return {"actions": actions}

    def choices(self, campaign: Campaign) -> Choices:
        found: Choices = {}
        for giver in getattr(campaign, self.givers):
            for action in self._by_verb.values():
                found |= form_choices(action, giver)
        return found
