"""Steps: effects, with whom they are for, when they apply and how often."""

import re
from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from typing import Any

from warledger.load import limits
from warledger.load.nodes import Map, Text
from warledger.mechanics.book import Book, Step, check_name
from warledger.mechanics.language.expressions import expression
from warledger.mechanics.language.kinds import FLAG, NUMBER, WORD
from warledger.mechanics.language.scope import Expression, Scope
from warledger.mechanics.language.texts import template
from warledger.mechanics.language.values import AT, WORK, Values, fault
from warledger.mechanics.reading import read_step
from warledger.names import suggest
from warledger.replay.base_records import Unit

_COST_OF_AN_EFFECT = 20
_EACH = re.compile(r"(\w+) in (.+)", re.DOTALL)


def event(book: Book, key: str, scope_of: Callable[[str], Scope]) -> Callable[[Values], None]:
    """The steps that all the rules have under a key such as `after_battle`, in their order."""
    found = [steps(each.written, scope_of(each.rule), book) for each in book.blocks(key)]

    def run(values: Values) -> None:
        for each in found:
            each(dict(values))

    return run


def steps(written: Any, scope: Scope, book: Book) -> Step:
    """One step or a list of them. What one rolls or names, the later ones can use."""
    found = []
    for each in written if isinstance(written, list) else [written]:
        with book.gathering():
            run, scope = step(
                read_step(Map().placed(written) if each is None else each), scope, book
            )
            found.append(run)
    return in_turn(found)


def in_turn(found: Sequence[Step]) -> Step:
    if len(found) == 1:
        return found[0]

    def run(values: Values) -> bool:
        for each in found:  # noqa: SIM110
            if not each(values):
                return False
        return True

    return run


def step(written: Map, outer: Scope, book: Book, may_be_empty: bool = False) -> tuple[Step, Scope]:
    """Returns the step, and the scope of those that follow it."""
    scope = replace(outer, say=written["say"] or outer.say)
    if written["rule"]:
        scope = replace(scope, rule=scope.language.rule_named(written["rule"]))
    loop = None
    if written["each"]:
        loop, scope = _each(written["each"], scope, book)
    test = written["if"] and expression(written["if"], scope, FLAG)
    times = written["times"] and expression(written["times"], scope, NUMBER)
    if "else" in written and not test:
        raise fault("This step has `else`, but no `if`", "Add `if:`.", written.at("else"))
    run, after = _effects(written, scope, book, may_be_empty)
    if times:
        run = _repeated(run, times)
    if test:
        run = _conditional(run, test, steps(written["else"] or [], scope, book))
    if loop:
        run = loop(run)
    return run, outer if loop or test or times else replace(after, say=outer.say, rule=outer.rule)


def _effects(written: Map, scope: Scope, book: Book, may_be_empty: bool) -> tuple[Step, Scope]:
    found = []
    keys = [key for key in written if key in book.effects]
    for key in (key for key in written if key in _OF_OTHER_MECHANICS and key not in keys):
        message = f"`{key}` needs the `{_OF_OTHER_MECHANICS[key]}` mechanic"
        raise fault(message, "Set that up in a rule, or extend a ruleset that has it.", key)
    if not keys and written["say"]:
        found.append(_note(scope, book))
    elif not keys and not may_be_empty:
        hint = f"Add one of: {', '.join(book.effects)}."
        raise fault("This step has no effect", hint, written)
    for key in keys:
        run, scope = book.effects[key](written[key], scope, book)
        found.append(run)
    effects, cost = in_turn(found), _COST_OF_AN_EFFECT * len(found) + _size(written)

    def counted(values: Values) -> bool:
        values[WORK].use(cost, written)
        return effects(values)

    return counted, scope


_OF_OTHER_MECHANICS = {"recruit": "forces", "lose_one": "forces"}


def _size(written: Any) -> int:
    """A rough measure of the work in a step's own expressions."""
    if isinstance(written, dict):
        return sum(_size(each) for key, each in written.items() if key not in ("do", "else"))
    return len(written) // 8 + 1 if isinstance(written, str) else 1


def said(scope: Scope, book: Book) -> Expression:
    """The text of a line in the journal: the nearest `say`, or else the rule's title."""
    if scope.say is None:
        title = book.title(scope.rule)
        return Expression(WORD, lambda _: title)
    return template(scope.say, scope)


def _note(scope: Scope, book: Book) -> Step:
    text, rule, subject = said(scope, book).run, scope.rule, scope.subject

    def run(values: Values) -> bool:
        values["campaign"].note(rule, text(values), values.get(subject), values[AT])
        return True

    return run


def _conditional(then: Step, test: Expression, otherwise: Step) -> Step:
    holds = test.run
    return lambda values: then(values) if holds(values) else otherwise(values)


def _repeated(run: Step, times: Expression) -> Step:
    def repeated(values: Values) -> bool:
        """A missing roll does not stop the later times, so that all are asked for at once."""
        unit, complete = values.get("unit"), True
        was_gone = unit is not None and unit.gone
        for _ in range(min(times.run(values), limits.WORK)):
            if unit is not None and unit.gone and not was_gone:
                break
            complete &= run(values)
        return complete

    return repeated


def _each(written: Text, scope: Scope, book: Book) -> tuple[Callable[[Step], Step], Scope]:
    items: Callable[[Values], Iterable[Any]]
    if match := _EACH.fullmatch(written):
        name, source = match[1], expression(Text(match[2]).placed(written), scope)
        check_name(Text(name).placed(written))
        if source.kind.shape != "list" or source.kind.item is None:
            message = f"A list must follow `in`, but this is {source.kind.noun}"
            raise fault(message, "Write it as `each: unit in player.units`.", written)
        kind, items, skips_the_lost = source.kind.item, source.run, False
        if name in ("rules", "rolled", "battle") or (
            name in book.holders and book.holders[name].kind is not kind
        ):
            raise fault(f"`{name}` means something else", "Choose another name.", written)
    else:
        name, items = _everyone(written, scope, book)
        kind, skips_the_lost = book.holders[name].kind, name == "unit"
    inner = scope.plus(**{name: kind})
    inner = replace(inner, subject=name) if kind.cls and kind.cls.noun else inner  # type: ignore[attr-defined]
    in_battle = "battle" in scope.names

    def loop(run: Step) -> Step:
        def for_each(values: Values) -> bool:
            listed = [*items(values)]
            values[WORK].use(len(listed) * _COST_OF_AN_EFFECT // 4, written)
            for item in listed:
                if not (skips_the_lost and isinstance(item, Unit) and item.gone):
                    at = values["battle"].report_of(item) if in_battle else None
                    run({**values, name: item, AT: at or values[AT]})
            return True

        return for_each

    return loop, inner


def _everyone(written: Text, scope: Scope, book: Book) -> tuple[str, Callable[[Values], Any]]:
    """In a battle, `each` goes through those who took part."""
    if "battle" in scope.names and written in ("side", "player", "unit"):
        name = "unit" if written == "unit" else "player"
        return name, lambda values: values["battle"].taking_part(written, values)
    if written not in book.holders:
        hint = "`each: side` belongs under `after_battle`." if written == "side" else ""
        hint = hint or f"{suggest(written, book.holders)} For a list, write `each: NAME in LIST`."
        raise fault(f"`each` cannot go through `{written}`", hint, written)
    return str(written), book.holders[written].everyone
