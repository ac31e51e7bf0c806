"""One action that is a Python function: carrying it out, and trying it to find its offers."""

import inspect
from collections.abc import Callable, Collection, Iterable, Iterator, Mapping
from typing import TYPE_CHECKING, Any, NamedTuple, get_type_hints

from warledger.kit.action_inputs import Input, Parameter, unwritten
from warledger.kit.actions import Action, Key, Offer, Offers, Price
from warledger.kit.agenda import Choice
from warledger.kit.purse import Purse
from warledger.load.nodes import Map, Text
from warledger.problems import Refusal
from warledger.replay.campaign import Campaign
from warledger.replay.dice import Dice
from warledger.replay.records import Record

if TYPE_CHECKING:
    from warledger.kit.python_actions import Actions


class Deed(NamedTuple):
    """What an action yields, once, when it has made its checks and before it changes anything."""

    text: str = ""
    """The line that statements show for the payment, and for the changes that follow."""
    cost: int = 0
    rule: str = ""
    """The rule that they cite, if it is not the action's own."""


Doing = Iterator[Deed]
"""The return type of an action's function."""


class FunctionAction(Action):
    def __init__(
        self,
        function: Callable[..., Doing | None],
        rule: str,
        among: "Actions",
        inputs: Mapping[str, Input],
        purse: Purse | None,
        paid_by: str,
        wares: Callable[[Any], Iterable[Choice]] | None,
        schema: Mapping[str, Any],
    ) -> None:
        self.verb, self.rule = function.__name__.strip("_"), rule
        self.description = " ".join((function.__doc__ or f"{self.title}.").split())
        self.purse, self.paid_by = purse, paid_by
        self._function, self._among, self._wares = function, among, wares
        self._yields = inspect.isgeneratorfunction(function)
        hints = get_type_hints(function)
        declared = dict([*inspect.signature(function).parameters.items()][2:])
        _check_declaration(self.verb, declared.keys(), inputs, paid_by)
        self._maps = [name for name in declared if name not in inputs]
        found = {name: Parameter(declared[name], hints.get(name), inputs[name]) for name in inputs}
        self._target = next(iter(found.values()), None)
        if self._target:
            self._target.written = self.verb
        self.keys = [
            each.key(found[each.input.after].written if each.input.after else "")
            for each in found.values()
        ]
        self._by_name, self._by_key = found, {each.written: each for each in found.values()}
        self._in_order = sorted(found.values(), key=lambda each: bool(each.input.after))
        self._checked = [each for each in self._in_order if each.is_checked]
        checked = [key for key in self.keys if self._by_key[key.written].is_checked]
        dependent = [key for key in checked if key.after and purse]
        self.priced = next(iter(dependent or checked), None)
        self.more_schema = dict(schema)

    def __call__(self, campaign: Any, giver: Any, written: Map, plan: Any = None) -> None:
        campaign.context.plans[giver] = plan
        if not (self._target and self._target.input.for_each):
            self.carry_out(campaign, giver, plan or giver, written, written[self.verb])
            return
        for name in written[self.verb]:
            with campaign.attempt():
                self.carry_out(campaign, giver, plan or giver, written, name)

    def carry_out(
        self, campaign: Campaign, giver: Record, by: Any, written: Map, target: Any
    ) -> None:
        at = target if isinstance(target, Text) else written
        values: dict[str, Any] = dict.fromkeys(self._maps, written)
        try:
            for each in self._in_order:
                given = target if each is self._target else written.get(each.written)
                values[each.name] = each.read(given, by, values)
            doing = self._function(campaign, by, **values)
            if doing is None or (deed := next(doing, None)) is None:
                return
            rule, text = deed.rule or self.rule, deed.text or self.title
            if deed.cost and self.purse:
                self.purse.spend(values.get(self.paid_by, giver), deed.cost, rule, text, at)
            with campaign.because(rule, text, at):
                if next(doing, None) is not None:
                    raise RuntimeError(f"`{self.verb}` yields more than once")
        except Refusal as refusal:
            refusal.at = at if refusal.at is None else refusal.at
            raise

    def offers(self, key: Key | None, giver: Any) -> Offers:
        by = self._among.plan_for_offers(giver)
        if key is None:
            yield None, self._as_a_whole(giver, by)
            return
        each = self._by_key[key.written]
        if not each.input.after:
            yield None, self._offers(each, {}, giver, by)
            return
        other = self._by_name[each.input.after]
        for option in other.options(by, {}):
            first = Offer(option, other.input.choice(option))
            yield first, self._offers(each, {other.name: option}, giver, by)

    def _as_a_whole(self, giver: Record, by: Any) -> list[Offer]:
        if self._wares:
            return [Offer(c.value, c, self._prices(giver, c.price or 0)) for c in self._wares(by)]
        prices = self._tried({}, giver, by) if self.purse else None
        return [] if prices is None else [Offer(None, Choice(True), prices)]

    def _offers(
        self, each: Parameter, known: dict[str, Any], giver: Record, by: Any
    ) -> list[Offer]:
        found = []
        for option in each.options(by, known):
            prices = self._tried(known | {each.name: option}, giver, by) if each.is_checked else []
            if prices is not None:
                found.append(Offer(option, each.input.choice(option), prices))
        return found

    def _tried(self, known: dict[str, Any], giver: Record, by: Any) -> list[Price] | None:
        """The price of the first way to fill in the other inputs that passes the checks."""
        if each := next((each for each in self._checked if each.name not in known), None):
            if each.input.after and each.input.after not in known:
                each = self._by_name[each.input.after]
            ways = (self._tried(known | {each.name: o}, giver, by) for o in each.options(by, known))
            return next((prices for prices in ways if prices is not None), None)
        if not self._yields:
            return []
        values = {p.name: p.example(by) for p in self._in_order if p.name not in known} | known
        values |= dict.fromkeys(self._maps, unwritten(self.verb))
        campaign, deed = giver.campaign, None
        with campaign.trial(Dice({})) as problems:
            deed = next(self._function(campaign, by, **values) or iter(()), None)
        if deed is None or any(each.is_error for each in problems):
            return None
        return self._prices(values.get(self.paid_by, giver), deed.cost)

    def _prices(self, payer: Record, cost: int) -> list[Price]:
        if self.purse is None:
            return []
        field, is_least = self.purse.field, any(each.input.sets_price for each in self._in_order)
        return [Price(cost, payer, field, payer.fields[field].label, is_least)]

    def is_main_price(self, price: Price, giver: Any) -> bool:
        return not price.is_least

    def costs_in_words(self, campaign: Any) -> list[str]:
        return ["As the rule says"] if self.purse else []


def _check_declaration(
    verb: str, parameters: Collection[str], inputs: Mapping[str, Input], paid_by: str
) -> None:
    for name in (name for name in inputs if name not in parameters):
        raise TypeError(f"`{verb}` has no parameter `{name}`")
    for name in filter(None, (paid_by, *(each.after for each in inputs.values()))):
        if name not in inputs or inputs[name].after or not inputs[name].options:
            raise TypeError(f"`{name}` must be an input of `{verb}` with `options` and no `after`")
