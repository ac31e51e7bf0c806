"""Arithmetic, comparisons and logic, each checked for the kinds of value that it is given."""

import ast
import operator
from collections.abc import Callable, Sequence
from typing import Any

from warledger.load import limits
from warledger.load.nodes import Text
from warledger.mechanics.language.kinds import EMPTY, FLAG, NUMBER, WORD, Kind
from warledger.mechanics.language.scope import Expression, Language
from warledger.mechanics.language.values import Run, Values, fault, runaway
from warledger.names import fold, suggest
from warledger.replay.catalog import Card


def _divided(number: int, divisor: int) -> int:
    return number // divisor if divisor else 0


def _remainder(number: int, divisor: int) -> int:
    return number % divisor if divisor else 0


_ARITHMETIC: dict[type, Callable[[int, int], int]] = {
    ast.Add: operator.add,
    ast.Sub: operator.sub,
    ast.Mult: operator.mul,
    ast.Div: _divided,
    ast.FloorDiv: _divided,
    ast.Mod: _remainder,
}
_ORDERINGS: dict[type, Callable[[int, int], bool]] = {
    ast.Lt: operator.lt,
    ast.LtE: operator.le,
    ast.Gt: operator.gt,
    ast.GtE: operator.ge,
}


def expect(value: Expression, kind: Kind, text: Text, what: str = "This") -> Run:
    """Returns the value's function, or raises an error if it is of the wrong kind."""
    if kind.shape == "flag" or value.kind.fits(kind):
        return value.run
    hint = f"Write something that gives {kind.noun}."
    if (value.kind.shape, kind.shape) == ("flag", "number"):
        hint = "Write it as `1 if ... else 0`."
    raise fault(f"{what} must be {kind.noun}, but is {value.kind.noun}: `{text}`", hint, text)


def as_cards(value: Expression, kind: Kind, text: Text, language: Language) -> Expression:
    """Where a card or a list of cards is wanted, a word gives the card that it names."""
    is_list = value.kind.shape == kind.shape == "list"
    word, card = (value.kind.item, kind.item) if is_list else (value.kind, kind)
    cls = card and card.cls
    if not (word and word.shape == "word" and card and cls and issubclass(cls, Card)):
        return value
    written = value.literal if isinstance(value.literal, tuple) else [value.literal]
    for each in filter(_names_something, (*word.words, *written)):
        check_word(Text(each).placed(text), card, language)

    def run(values: Values) -> Any:
        find, names = values["campaign"].catalog.find, value.run(values)
        if is_list:
            return [find(each, cls) for each in filter(_names_something, names)]
        return find(names, cls) if _names_something(names) else None

    return value._replace(kind=kind, run=run, literal=None, parts=None)


def _names_something(word: str | None) -> bool:
    return fold(word or "") not in ("", "none")


def arithmetic(sign: ast.operator, left: Expression, right: Expression, text: Text) -> Expression:
    if type(sign) not in _ARITHMETIC:
        hint = "Use +, -, *, / or %. Write `and` and `or` in words."
        raise fault(f"`{text}` has a sign that rules do not know", hint, text)
    apply = _ARITHMETIC[type(sign)]
    one, other = (expect(each, NUMBER, text, "Each part of a sum") for each in (left, right))

    def run(values: Values) -> int:
        result = apply(one(values), other(values))
        if abs(result) > limits.LARGEST_NUMBER:
            raise runaway(f"A number grew past {limits.LARGEST_NUMBER:,}", text)
        return result

    return Expression(NUMBER, run)


def comparison(
    sign: ast.cmpop, left: Expression, right: Expression, text: Text, language: Language
) -> Expression:
    if type(sign) in _ORDERINGS:
        compare = _ORDERINGS[type(sign)]
        one, other = (expect(each, NUMBER, text, "What is compared") for each in (left, right))
        return Expression(FLAG, lambda values: compare(one(values), other(values)))
    is_membership = isinstance(sign, ast.In | ast.NotIn)
    test = (_membership if is_membership else _equality)(left, right, text, language)
    if isinstance(sign, ast.NotIn | ast.NotEq | ast.IsNot):
        return Expression(FLAG, lambda values: not test(values))
    return Expression(FLAG, test)


def _equality(left: Expression, right: Expression, text: Text, language: Language) -> Run:
    one, other = left.run, right.run
    if by_name(left, right, text, language):
        return lambda values: _name(one(values)) == _name(other(values))
    if left.kind.shape == "list":
        return lambda values: [*one(values)] == [*other(values)]
    return lambda values: one(values) == other(values)


def _membership(left: Expression, right: Expression, text: Text, language: Language) -> Run:
    if right.kind.shape != "list" or right.kind.item is None:
        hint = 'Write a list such as `unit.skills` or ["a", "b"], or compare with ==.'
        raise fault(f"A list must follow `in`, but this is {right.kind.noun}: `{text}`", hint, text)
    one, items = left.run, right.run
    if by_name(left, right._replace(kind=right.kind.item), text, language):
        return lambda values: _name(one(values)) in map(_name, items(values))
    return lambda values: one(values) in items(values)


def by_name(left: Expression, right: Expression, text: Text, language: Language) -> bool:
    """Whether two things are compared as names are. Raises an error if they cannot be equal."""
    for one, other in ((left, right), (right, left)):
        if one.kind.shape == "word" and (other.kind.shape == "word" or other.kind.cls):
            written = one.literal if isinstance(one.literal, tuple) else [one.literal]
            for each in filter(None, written):
                check_word(Text(each).placed(text), other.kind, language)
    if WORD.shape in (left.kind.shape, right.kind.shape):
        if all(each.kind.shape == "word" or each.kind.cls for each in (left, right)):
            return True
    elif left.kind.fits(right.kind) or right.kind.fits(left.kind):
        return False
    message = f"`{text}` compares {left.kind.noun} with {right.kind.noun}"
    raise fault(message, "They can never be equal. Compare two things of one kind.", text)


def check_word(word: Text, kind: Kind, language: Language) -> None:
    """Checks a word that is written out against those that it could be."""
    if kind.words and fold(word) not in map(fold, kind.words):
        raise fault(f"This can never be `{word}`", suggest(word, kind.words), word)
    if kind.cls and issubclass(kind.cls, Card):
        language.card_names.append((kind, word))


def _name(value: Any) -> str:
    return fold(value if isinstance(value, str) else value.name) if value else ""


def logic(is_and: bool, parts: Sequence[Expression]) -> Expression:
    """`a or b` gives the first that is not empty, if both are of one kind."""
    first, second = parts[0].run, parts[1].run
    if len(parts) > 2:
        second = logic(is_and, parts[1:]).run
    if is_and:
        return Expression(FLAG, lambda values: bool(first(values) and second(values)))
    if all(each.kind.fits(parts[0].kind) for each in parts):
        return Expression(either(parts[0], parts[1]), lambda v: first(v) or second(v))
    return Expression(FLAG, lambda values: bool(first(values) or second(values)))


def either(one: Expression, other: Expression) -> Kind:
    if one.kind.shape == "word":
        return one.kind if one.kind is other.kind else WORD
    return other.kind if one.kind.shape == "none" or one.kind is EMPTY else one.kind
