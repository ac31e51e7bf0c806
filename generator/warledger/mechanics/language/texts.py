"""Texts with values in braces, amounts with labelled terms, and conditions with messages."""

import re
from collections.abc import Callable
from typing import Any, NamedTuple

from warledger.load import limits
from warledger.load.nodes import Map, Text
from warledger.mechanics.language.expressions import expression, with_braces
from warledger.mechanics.language.kinds import FLAG, NUMBER, WORD, Kind
from warledger.mechanics.language.operators import check_word
from warledger.mechanics.language.scope import Expression, Scope
from warledger.mechanics.language.values import AT, Values, runaway, shown
from warledger.names import fold, listed
from warledger.problems import Refusal
from warledger.replay.records import Record
from warledger.replay.totals import Term, Total


def template(text: Text, scope: Scope) -> Expression:
    """`{unit} was hurt`: each pair of braces holds an expression."""
    return with_braces(text, lambda inside: expression(inside, scope))


def value_of(text: Text, scope: Scope, kind: Kind) -> Expression:
    """What a counter of that kind is given. A word may be written without quotes."""
    if kind.shape != "word" and not (kind.cls and _is_plain_text(text, scope)):
        return expression(text, scope, kind)
    found = template(text, scope) if _is_plain_text(text, scope) else expression(text, scope)
    return as_word(found, text, scope, kind)


def as_word(found: Expression, text: Text, scope: Scope, kind: Kind) -> Expression:
    """A value as a word to keep. If `kind` lists its words, it is one of those, as it is spelt."""
    if found.literal:
        check_word(Text(found.literal).placed(text), kind, scope.language)
    spellings = {fold(each): each for each in kind.words}

    def run(values: Values) -> str:
        result = found.run(values)
        if len(word := shown(result) if result else "") > limits.WORD_LENGTH:
            raise runaway(f"A word grew past {limits.WORD_LENGTH} characters", text)
        if spellings and fold(word) not in spellings:
            hint = f"It is {listed(kind.words, 'or')}."
            raise Refusal(scope.rule, f"This cannot be {word}", hint)
        return spellings[fold(word)] if spellings else word

    return found._replace(kind=WORD, run=run)


def _is_plain_text(text: Text, scope: Scope) -> bool:
    """An expression starts with a quote, a function or a name in scope."""
    start = re.match(r"""(["'])|(\w+)(?:[.(\[]\w|$| (?:if|or) )""", text)
    if start is None or start[1]:
        return start is None
    name = start[2]
    return not (scope.lookup(name) or name in (*scope.language.functions, "hook", "none"))


Line = tuple[str, int, Any]
"""A part of an amount that is not 0: its label, its number, and the item that it is for."""


class Amount(NamedTuple):
    rule: str
    lines: Callable[[Values], list[Line]]
    number: Callable[[Values], int]
    parts: tuple[Expression, ...]

    def total(self, values: Values) -> Total:
        return Total(
            Term(label, number, self.rule, item if isinstance(item, Record) else None)
            for label, number, item in self.lines(values)
        )

    @property
    def has_one_term(self) -> bool:
        return len(self.parts) == 1 and not self.parts[0].parts

    @property
    def names(self) -> frozenset[str]:
        return frozenset().union(*(each.names for each in self.parts))


def amount(written: Any, scope: Scope, label: Expression) -> Amount:
    """One expression, whose term has `label`, or a mapping from labels to expressions."""
    labelled = [(label, written)]
    if isinstance(written, Map):
        labelled = [(template(written.at(key), scope), each) for key, each in written.items()]
    parts = [(name.run, expression(each, scope, NUMBER)) for name, each in labelled]
    rule, runs = scope.rule, [each.run for _, each in parts]

    def lines(values: Values) -> list[Line]:
        found: list[Line] = []
        for name, each in parts:
            if each.parts:
                found += ((shown(item), n, item) for item, n in each.parts(values) if n)
            elif number := each.run(values):
                found.append((name(values), number, None))
        return found

    number = runs[0] if len(runs) == 1 else lambda values: sum(run(values) for run in runs)
    return Amount(rule, lines, number, tuple(each for _, each in parts))


class Condition(NamedTuple):
    """Something that must hold, and what a player is told if it does not."""

    holds: Expression
    rule: str
    message: Expression
    hint: Expression

    @property
    def names(self) -> frozenset[str]:
        return self.holds.names | self.message.names | self.hint.names

    def check(self, values: Values) -> bool:
        """Refuses the entry if it does not hold."""
        if self.holds.run(values):
            return True
        message, hint = self.message.run(values), self.hint.run(values)
        values["campaign"].refuse(self.rule, message, hint, values[AT])
        return False


def conditions(written: Map, scope: Scope, hint: str) -> list[Condition]:
    """From `message: condition`, or `message: {that: condition, hint: text}`."""
    return [
        Condition(
            expression(each["that"], scope, FLAG),
            scope.language.rule_named(each["rule"]) if each["rule"] else scope.rule,
            template(written.at(message), scope),
            template(each["hint"] or Text(hint).placed(each), scope),
        )
        for message, each in written.items()
    ]
