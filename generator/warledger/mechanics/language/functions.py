"""The functions that any expression may call."""

from collections.abc import Callable, Iterable, Sequence
from typing import Any

from warledger.load.nodes import Text
from warledger.mechanics.language.kinds import FLAG, NUMBER, WORD, Kind, list_of
from warledger.mechanics.language.operators import expect
from warledger.mechanics.language.scope import Expression, Function
from warledger.mechanics.language.values import Run, fault
from warledger.names import counted
from warledger.replay.totals import divided_up


def exactly(number: int, arguments: Sequence[Expression], text: Text) -> Sequence[Expression]:
    if len(arguments) != number:
        message = f"A function in `{text}` takes {counted(number, 'value')}, not {len(arguments)}"
        raise fault(message, "Check its brackets and commas.", text)
    return arguments


def _a_list(arguments: Sequence[Expression], text: Text) -> tuple[Run, Kind]:
    (items,) = exactly(1, arguments, text)
    if items.kind.shape != "list" or items.kind.item is None:
        hint = "Write a list, as in `count(unit for unit in player.units if unit.xp > 3)`."
        raise fault(f"A function in `{text}` needs a list, not {items.kind.noun}", hint, text)
    return items.run, items.kind.item


def _numbers(arguments: Sequence[Expression], text: Text) -> Run:
    """Several numbers, or one list of them."""
    if len(arguments) == 1:
        return expect(arguments[0], list_of(NUMBER), text, "What is added up or compared")
    each = [expect(argument, NUMBER, text, "Each value") for argument in arguments]
    return lambda values: [number(values) for number in each]


def _extreme(pick: Callable[..., Any]) -> Function:
    def function(arguments: Sequence[Expression], text: Text) -> Expression:
        numbers = _numbers(arguments, text)
        return Expression(NUMBER, lambda values: pick(numbers(values), default=0))

    return function


def _sum(arguments: Sequence[Expression], text: Text) -> Expression:
    numbers = _numbers(arguments, text)
    parts = arguments[0].parts if len(arguments) == 1 else None
    return Expression(NUMBER, lambda values: sum(numbers(values)), parts=parts)


def _over_a_list(kind: Kind, apply: Callable[[Iterable[Any]], Any]) -> Function:
    def function(arguments: Sequence[Expression], text: Text) -> Expression:
        items, _ = _a_list(arguments, text)
        return Expression(kind, lambda values: apply(items(values)))

    return function


def _count(arguments: Sequence[Expression], text: Text) -> Expression:
    """A list of conditions counts those that hold."""
    items, item = _a_list(arguments, text)
    measure = sum if item.shape == "flag" else len
    return Expression(NUMBER, lambda values: measure(items(values)))


def _first(arguments: Sequence[Expression], text: Text) -> Expression:
    items, item = _a_list(arguments, text)
    return Expression(item, lambda values: next(iter(items(values)), item.blank))


def _names(arguments: Sequence[Expression], text: Text) -> Expression:
    (mapping,) = exactly(1, arguments, text)
    if mapping.kind.shape != "mapping":
        message = f"`names` in `{text}` needs a mapping, not {mapping.kind.noun}"
        raise fault(message, "Give it a setting that is one.", text)
    if mapping.kind.key:
        return Expression(list_of(mapping.kind.key), lambda values: [*mapping.run(values)])
    return Expression(list_of(WORD), lambda values: [*map(str, mapping.run(values))])


def _of_numbers(count: int, apply: Callable[..., int]) -> Function:
    def function(arguments: Sequence[Expression], text: Text) -> Expression:
        each = [expect(one, NUMBER, text, "Each value") for one in exactly(count, arguments, text)]
        return Expression(NUMBER, lambda values: apply(*(number(values) for number in each)))

    return function


FUNCTIONS: dict[str, Function] = {
    "min": _extreme(min),
    "max": _extreme(max),
    "sum": _sum,
    "count": _count,
    "any": _over_a_list(FLAG, any),
    "all": _over_a_list(FLAG, all),
    "first": _first,
    "names": _names,
    "abs": _of_numbers(1, abs),
    "divided_up": _of_numbers(2, lambda number, by: divided_up(number, by) if by else 0),
}
