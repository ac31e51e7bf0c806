"""What an action's declaration says to the forms, to a player's page and to the rules page."""

import re
from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

from warledger.kit.agenda import Choices
from warledger.kit.blocks import Cell, Fold, Grid, Phrase, Section, Small, Tag
from warledger.mechanics.action import Action, Cost
from warledger.mechanics.inputs import Input, choice_of, name_of
from warledger.mechanics.language.values import WORK, Values, new_values, shown
from warledger.mechanics.mechanic import AnyCampaign
from warledger.names import listed
from warledger.replay.base_records import Player

_COST_OF_AN_OFFER = 10


class Offer(NamedTuple):
    option: Any
    values: Values
    prices: list[tuple[Cost, int]]


def _unknown(action: Action, values: Values) -> set[str]:
    return {each.name for each in action.inputs if each.name not in values}


def _prices(action: Action, values: Values, unknown: set[str]) -> list[tuple[Cost, int]]:
    """The costs that can be told yet. An input that is not known counts as its default."""
    defaults = {e.name: e.default for e in action.inputs if e.name in unknown and not e.required}
    still_unknown, values = unknown - defaults.keys(), defaults | values
    known = (
        c for c in action.costs if still_unknown.isdisjoint(c.amount.names | c.counter.holder.names)
    )
    return [(cost, cost.amount.number(values)) for cost in known]


def _options(action: Action, each: Input, values: Values) -> Iterator[Offer]:
    """Those that pass every condition that can be judged with the inputs in `values`."""
    unknown = _unknown(action, values) - (set() if each.datatype.is_list else {each.name})
    if each.source and not unknown.isdisjoint(each.source.names):
        return
    tests = [c.holds.run for c in action.conditions if unknown.isdisjoint(c.holds.names)]
    judges_where = each.where and unknown.isdisjoint(each.where.names)
    for option in dict.fromkeys(each.candidates(values)):
        values[WORK].use(_COST_OF_AN_OFFER, each.written)
        if judges_where and not each.allows(option, values):
            continue
        tried = values if each.datatype.is_list else values | {each.name: option}
        if all(test(tried) for test in tests):
            yield Offer(option, tried, _prices(action, tried, unknown))


def _offers(action: Action, each: Input, player: Player) -> Iterator[tuple[Any, list[Offer]]]:
    """The options for an input, under each option of the input that it depends on."""
    other = action.depends_on(each)
    values = new_values(player.campaign, player=player)
    if other is None:
        yield None, [*_options(action, each, values)]
        return
    for first in [*_options(action, other, values)]:
        yield first.option, [*_options(action, each, first.values | new_values(player.campaign))]


def _priced_input(action: Action) -> Input | None:
    """The input whose choice settles the price, so that a form adds the price only once."""
    names = frozenset().union(*(cost.amount.names for cost in action.costs))
    single = [each for each in action.inputs if each.has_options and not each.datatype.is_list]
    return next((each for each in reversed(single) if each.name in names), next(iter(single), None))


def choices(action: Action, player: Player) -> Choices:
    found: Choices = {}
    priced = _priced_input(action)
    for each in (each for each in action.inputs if each.has_options):
        for first, offers in _offers(action, each, player):
            name = f"{action.verb}.{each.key}/{player.name}"
            name += (
                ""
                if first is None
                else f"/{name_of(first, {'player': player, 'campaign': player.campaign})}"
            )
            found[name] = [
                _choice(offer, action.purse if each is priced else None) for offer in offers
            ]
    return found


def _choice(offer: Offer, purse: str | None) -> Any:
    """With a purse, what it costs from that is its price, and any other cost is a note."""
    prices = offer.prices if purse is not None else []
    own = [(c, n) for c, n in prices if c.counter.written == f"player.{purse}"]
    note = listed(f"{n} {c.label}" for c, n in prices if (c, n) not in own) if prices != own else ""
    return choice_of(offer.option, offer.values, own[0][1] if own else None, note)


def within_reach(actions: Sequence[Action], player: Player) -> Iterator[Section]:
    folds = [Fold(each.title, grid) for each in actions if (grid := _grid(each, player)).rows]
    if folds:
        yield Section("What can be done now", *folds)


def _grid(action: Action, player: Player) -> Grid:
    rows, priced = [], _priced_input(action)
    if priced is None:
        values = new_values(player.campaign, player=player)
        unknown = _unknown(action, values)
        tests = (each.holds for each in action.conditions if unknown.isdisjoint(each.holds.names))
        if all(test.run(values) for test in tests):
            rows.append(
                _row(action.description, Offer(None, values, _prices(action, values, unknown)))
            )
    for first, offers in _offers(action, priced, player) if priced else ():
        rows += [_row(Phrase(each.option, Small(first) if first else ""), each) for each in offers]
    if not action.costs:
        return Grid([action.description], [row[:1] for row in rows])
    return Grid([action.description, "Cost", "Affordable"], rows)


def _row(what: Cell, offer: Offer) -> list[Cell]:
    short = []
    for cost, price in offer.prices:
        payer = cost.counter.holder.run(offer.values)
        if (lacking := price - max(getattr(payer, cost.counter.field, 0), 0)) > 0:
            short.append(f"{lacking:,} {cost.label} short")
    prices = [f"{price:,} {cost.label}" for cost, price in offer.prices]
    return [what, prices or None, short or (Tag("yes", "good") if prices else None)]


def described(actions: Sequence[Action], campaign: AnyCampaign) -> Grid:
    """The entry in the rules: how each action is written, what it does, and what it costs."""
    rows = []
    for action in actions:
        keys = [action.verb, *(each.key for each in action.inputs if each is not action.target)]
        costs = [f"{cost.label}: {_in_words(cost.written, campaign)}" for cost in action.costs]
        rows.append([Phrase(action.title, Small(keys)), action.description, costs or "Nothing"])
    return Grid(["Action", "What it does", "Cost"], rows)


def _in_words(written: Any, campaign: AnyCampaign) -> str:
    """An amount as it is written, with the settings in force."""
    if isinstance(written, dict):
        return " + ".join(_in_words(each, campaign) for each in written.values())
    if "hook." in written:
        return "as the rule says"
    text = re.sub(
        r"\brules\.(\w+)", lambda name: shown(getattr(campaign.settings, name[1])), written
    )
    return re.sub(r"(?<=\w)\.(?=[a-z])", "’s ", text).replace("_", " ").replace("*", "×")
