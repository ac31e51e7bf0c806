"""Turns an expression's text into a function, allowing only listed names and forms.

Python's parser reads the text, but nothing is ever given to `eval`.
"""

import ast
import re
import warnings
from collections.abc import Callable
from itertools import pairwise
from typing import Any

from warledger.load import limits
from warledger.load.nodes import Text
from warledger.mechanics.language import operators
from warledger.mechanics.language.kinds import (
    EMPTY,
    FLAG,
    NONE,
    NUMBER,
    WORD,
    Attribute,
    Kind,
    list_of,
)
from warledger.mechanics.language.operators import expect
from warledger.mechanics.language.scope import Expression, Language, Scope, read_from
from warledger.mechanics.language.values import WORK, Values, fault, key_in, shown
from warledger.names import suggest

_CONSTANTS = {"true": True, "yes": True, "false": False, "no": False, "none": None}
_PLAIN: dict[type, Kind] = {int: NUMBER, bool: FLAG, type(None): NONE}
_BRACES = re.compile(r"\{([^{}]+)\}")
_LONGEST = 1_000


def expression(text: Text, scope: Scope, kind: Kind | None = None) -> Expression:
    """Raises Unreadable, at the text's line, if it is wrong or does not give `kind`."""
    reader = _Reader(text)
    found = reader.read(_parsed(text), scope)
    if kind:
        found = operators.as_cards(found, kind, text, scope.language)
        expect(found, kind, text)
    scope.language.names_read |= reader.names
    names, attributes = frozenset(reader.names), frozenset(reader.attributes)
    return found._replace(names=names, attributes=attributes, size=reader.size)


def with_braces(text: Text, read: Callable[[Text], Expression]) -> Expression:
    """A text in which each pair of braces holds an expression, which `read` compiles."""
    pieces = _BRACES.split(text)
    if len(pieces) == 1:
        words = str(text)
        return Expression(WORD, lambda _: words, words)
    inserts = [read(Text(each).placed(text)) for each in pieces[1::2]]
    pairs = [(each.run, after) for each, after in zip(inserts, pieces[2::2], strict=True)]

    def run(values: Values) -> str:
        whole = pieces[0]
        for insert, after in pairs:
            whole += shown(insert(values))[:_LONGEST] + after
        return whole[:_LONGEST]

    return Expression(WORD, run, names=frozenset().union(*(each.names for each in inserts)))


def _tree(text: str) -> ast.expr:
    """Python wants brackets around `x for x in ...`, and rules may leave them out."""
    try:
        return ast.parse(text, mode="eval").body
    except SyntaxError:
        if isinstance(tree := ast.parse(f"({text})", mode="eval").body, ast.GeneratorExp):
            return tree
        raise


def _parsed(text: Text) -> ast.expr:
    if len(text) > limits.EXPRESSION_LENGTH:
        message = f"This expression has more than {limits.EXPRESSION_LENGTH} characters"
        raise fault(message, "Work a part of it out first, with `let` or a counter.", text)
    try:
        with warnings.catch_warnings(action="ignore"):
            return _tree(" ".join(text.split()))
    except (SyntaxError, ValueError, RecursionError, MemoryError):
        hint = "Check its brackets and quotes. Compare with ==, and write `a if b else c` in full."
        if any(
            word.lstrip("0123456789").lower().rstrip("0123456789") == "d" for word in text.split()
        ):
            hint = "Dice are not part of an expression. Use `roll`, and then `rolled.NAME`."
        raise fault(f"`{text}` cannot be read as an expression", hint, text) from None


class _Reader:
    def __init__(self, text: Text) -> None:
        self.text = text
        self.names: set[str] = set()
        self.attributes: set[Attribute] = set()
        self.size = self._depth = 0

    def read(self, node: ast.expr, scope: Scope) -> Expression:
        self.size += 1
        self._depth += 1
        if self._depth > limits.EXPRESSION_DEPTH:
            hint = "Work a part of it out first, with `let` or a counter."
            raise fault("This expression has too many parts inside one another", hint, self.text)
        found = self._read(node, scope)
        self._depth -= 1
        return found

    def _read(self, node: ast.expr, scope: Scope) -> Expression:
        text, language = self.text, scope.language
        match node:
            case ast.Constant(str(words)):
                quoted = Text(words).placed(text)
                return with_braces(quoted, lambda inside: self.read(_parsed(inside), scope))
            case ast.Constant(value) if type(value) in _PLAIN:
                return self._constant(value)
            case ast.Name(name):
                return self._name(name, scope)
            case ast.Attribute(holder, name):
                return self._attribute(self.read(holder, scope), name, scope)
            case ast.UnaryOp(ast.Not(), operand):
                test = self.read(operand, scope).run
                return Expression(FLAG, lambda values: not test(values))
            case ast.UnaryOp(ast.USub() | ast.UAdd() as sign, operand):
                minus = ast.Sub() if isinstance(sign, ast.USub) else ast.Add()
                return operators.arithmetic(
                    minus, self._constant(0), self.read(operand, scope), text
                )
            case ast.BinOp(left, sign, right):
                one, other = self.read(left, scope), self.read(right, scope)
                return operators.arithmetic(sign, one, other, text)
            case ast.BoolOp(sign, parts):
                read = [self.read(each, scope) for each in parts]
                return operators.logic(isinstance(sign, ast.And), read)
            case ast.Compare(first, signs, others):
                pairs = pairwise(self.read(each, scope) for each in (first, *others))
                tests = [
                    operators.comparison(each, *pair, text, language)
                    for each, pair in zip(signs, pairs, strict=True)
                ]
                return operators.logic(True, tests) if len(tests) > 1 else tests[0]
            case ast.IfExp(condition, then, otherwise):
                return self._conditional(
                    *(self.read(n, scope) for n in (condition, then, otherwise))
                )
            case ast.List([]):
                return Expression(EMPTY, lambda _: ())
            case ast.List(items) | ast.Tuple(items) if items:
                return self._list([self.read(each, scope) for each in items])
            case ast.Subscript(holder, key):
                return self._item(self.read(holder, scope), self.read(key, scope), language)
            case ast.GeneratorExp(item, [loop]) | ast.ListComp(item, [loop]):
                return self._for_each(item, loop, scope)
            case ast.Call(function, arguments, []):
                return self._call(function, arguments, scope)
        hint = "Use whole numbers, quoted words, names, + - * /, comparisons, and, or, not and if."
        raise fault(f"`{ast.unparse(node)}` is not something that a rule can say", hint, text)

    def _constant(self, value: Any) -> Expression:
        if type(value) is int and value > limits.LARGEST_NUMBER:
            hint = f"Keep numbers under {limits.LARGEST_NUMBER:,}."
            raise fault(f"{value} is too large", hint, self.text)
        return Expression(_PLAIN[type(value)], lambda _: value, value)

    def _name(self, name: str, scope: Scope) -> Expression:
        if name.lower() in _CONSTANTS:
            return self._constant(_CONSTANTS[name.lower()])
        if found := scope.lookup(name):
            self.names |= found.names
            return found
        holders = (
            each for each in scope.known if (it := scope.lookup(each)) and it.kind.attribute(name)
        )
        hint = suggest(name, scope.known)
        if holder := next(holders, None):
            hint = f"Did you mean {holder}.{name}?"
        elif not hint.startswith("Did"):
            hint += f' If it is meant as a word, put it in quotes: "{name}".'
        raise fault(f"There is no `{name}` here, in `{self.text}`", hint, self.text)

    def _attribute(self, holder: Expression, name: str, scope: Scope) -> Expression:
        attribute, text = holder.kind.attribute(name), self.text
        if attribute is None:
            message = f"{holder.kind.noun.capitalize()} has no `{name}`, in `{text}`"
            hint = suggest(name, holder.kind.names) if holder.kind.names else "Take the dot out."
            raise fault(message, hint, text)
        if not scope.allows(attribute):
            message = f"`{name}` is known only where there is a {attribute.needs}, in `{text}`"
            raise fault(message, "Use it under `after_battle`, or keep it in a counter.", text)
        attribute.was_read = True
        self.attributes.add(attribute)
        found = read_from(holder, attribute)
        self.names |= found.names
        if attribute.kind.shape != "list":
            return found

        def counted_list(values: Values) -> Any:
            items = found.run(values)
            values[WORK].use(len(items), text)
            return items

        return found._replace(run=counted_list)

    def _conditional(self, condition: Expression, one: Expression, other: Expression) -> Expression:
        kind = operators.either(one, other)
        test, then = condition.run, expect(one, kind, self.text)
        otherwise = expect(
            other, one.kind if other.kind is not kind else kind, self.text, "What follows `else`"
        )
        return Expression(kind, lambda values: then(values) if test(values) else otherwise(values))

    def _list(self, items: list[Expression]) -> Expression:
        each = [expect(item, items[0].kind, self.text, "Each item of a list") for item in items]
        literal = tuple(item.literal for item in items)
        kind = list_of(WORD if items[0].kind.shape == "word" else items[0].kind)
        return Expression(kind, lambda values: tuple(item(values) for item in each), literal)

    def _item(self, holder: Expression, key: Expression, language: Language) -> Expression:
        item, held, name = holder.kind.item, holder.run, key.run
        if item and holder.kind.shape == "list":
            expect(key, NUMBER, self.text, "A place in a list")

            def nth(values: Values) -> Any:
                items = held(values)
                return items[max(min(name(values), len(items)), 1) - 1] if items else item.blank

            return Expression(item, nth)
        if item is None:
            hint = "Square brackets follow a list, or a setting that is a mapping."
            raise fault(
                f"{holder.kind.noun.capitalize()} has no items: `{self.text}`", hint, self.text
            )

        if holder.kind.key:
            operators.by_name(key, Expression(holder.kind.key, held), self.text, language)
        elif not (key.kind.cls or key.kind.shape in ("word", "number", "flag")):
            expect(key, WORD, self.text, "What is in square brackets")

        def named(values: Values) -> Any:
            mapping = held(values)
            values[WORK].use(len(mapping), self.text)
            return mapping.get(key_in(mapping, name(values)), item.blank)

        return Expression(item, named)

    def _for_each(self, item: ast.expr, loop: ast.comprehension, scope: Scope) -> Expression:
        source, text, size_before = self.read(loop.iter, scope), self.text, self.size
        if not (
            isinstance(loop.target, ast.Name) and source.kind.shape == "list" and source.kind.item
        ):
            hint = "Write it as `unit.xp for unit in player.units if unit.xp > 3`."
            raise fault(f"`for` needs one name and a list, in `{text}`", hint, text)
        name, was_used = loop.target.id, loop.target.id in self.names
        inner = scope.plus(**{name: source.kind.item})
        tests = [self.read(each, inner) for each in loop.ifs]
        test = (
            operators.logic(True, tests).run if len(tests) > 1 else tests[0].run if tests else None
        )
        result = self.read(item, inner)
        self.names -= set() if was_used else {name}
        items, work_out, size = source.run, result.run, self.size - size_before

        def parts(values: Values) -> list[tuple[Any, Any]]:
            found, listed, values = [], items(values), dict(values)
            values[WORK].use(size * len(listed), text)
            for each in listed:
                values[name] = each
                if test is None or test(values):
                    found.append((each, work_out(values)))
            return found

        return Expression(
            list_of(result.kind), lambda values: [each for _, each in parts(values)], parts=parts
        )

    def _call(self, callee: ast.expr, arguments: list[ast.expr], scope: Scope) -> Expression:
        language, name = scope.language, ast.unparse(callee)
        if name.startswith("hook.") and language.hook:
            function = language.hook(name.removeprefix("hook."), self.text)
        elif name in language.functions:
            function = language.functions[name]
        else:
            hint = suggest(name, language.functions)
            raise fault(f"`{name}` is not a function that rules can call", hint, self.text)
        return function([self.read(each, scope) for each in arguments], self.text)
