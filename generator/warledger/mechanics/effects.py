"""The effects that change counters, take units out of play, and refuse an entry."""

from collections.abc import Callable
from typing import Any

from warledger.kit.purse import Purse
from warledger.load.nodes import Map, Text
from warledger.mechanics.book import Book, Effect, Step, check_name
from warledger.mechanics.language.expressions import expression
from warledger.mechanics.language.kinds import Kind
from warledger.mechanics.language.scope import Scope
from warledger.mechanics.language.texts import amount, conditions, value_of
from warledger.mechanics.language.values import AT, Run, Values, fault
from warledger.mechanics.prices import Cost
from warledger.mechanics.steps import in_turn, said, steps
from warledger.mechanics.targets import Target, target
from warledger.names import fold
from warledger.problems import Unreadable
from warledger.replay.journal import Cause
from warledger.replay.procedure import nothing

ForOneCounter = Callable[[Text, Any, Scope, Book], Step]


def _for_each_counter(make: ForOneCounter) -> Effect:
    def effect(written: Map, scope: Scope, book: Book) -> tuple[Step, Scope]:
        found = []
        for key, value in written.items():
            with book.gathering():
                found.append(make(written.at(key), value, scope, book))
        return in_turn(found), scope

    return effect


def _add(key: Text, written: Any, scope: Scope, book: Book) -> Step:
    counter = target(key, scope, "number", may_have_a_key=True)
    lines = amount(written, scope, said(scope, book)).lines
    holder, rule = counter.holder.run, scope.rule

    def run(values: Values) -> bool:
        if (record := holder(values)) is not None:
            for label, number, _ in lines(values):
                with Cause(record.journal, rule, label, values[AT]):
                    counter.store(record, counter.read(record, values) + number, values)
        return True

    return run


def read_cost(key: Text, written: Any, scope: Scope, book: Book) -> Cost:
    """`key` names the counter that pays."""
    counter, total = target(key, scope, "number"), amount(written, scope, said(scope, book))
    return Cost(counter, total, book.label_of(counter.holder.kind, counter.field), written)


def spending(paid: Cost, scope: Scope, book: Book) -> Step:
    counter, cost = paid.counter, paid.amount
    purse, text, rule = Purse(counter.field), said(scope, book).run, scope.rule
    work_out: Run = cost.number if cost.has_one_term else cost.total

    def run(values: Values) -> bool:
        record, total = counter.holder.run(values), work_out(values)
        if record is None and total:
            message = f"This costs {total}, and there is no one to pay it from `{counter.written}`"
            values["campaign"].refuse(rule, message, "Leave it out.", values[AT])
        elif total:
            is_a_sum = len(getattr(total, "terms", ())) > 1 and not cost.has_one_term
            what = f"{text(values)}: {total.working}" if is_a_sum else text(values)
            purse.spend(record, int(total), rule, what, values[AT])
        return True

    return run


def _spend(key: Text, written: Any, scope: Scope, book: Book) -> Step:
    cost = read_cost(key, written, scope, book)
    scope.spends.append(cost)
    return spending(cost, scope, book)


def new_value(written: Text, kind: Kind, scope: Scope, book: Book) -> Run:
    """Gives a value of the counter's kind: a card for a card's name, and a word as it is spelt."""
    found = value_of(written, scope, kind)
    run = found.run
    if kind.shape == "flag":
        return lambda values: bool(run(values))
    if kind.cls and found.kind.shape == "word":
        holder = next((each for each in book.holders.values() if each.kind is kind), None)
        if holder is None:
            raise fault(f"This must be {kind.noun}, not a word", "Write an expression.", written)
        return lambda values: holder.find(name, values) if (name := run(values)) else None
    return run


def _changing(
    counter: Target, value: Run, change: Callable[[Any, Any], Any], scope: Scope, book: Book
) -> Step:
    text, rule = said(scope, book).run, scope.rule

    def run(values: Values) -> bool:
        if (record := counter.holder.run(values)) is not None:
            new = change(counter.read(record, values), value(values))
            with values["campaign"].because(rule, text(values), values[AT]):
                counter.store(record, new, values)
        return True

    return run


def _set(key: Text, written: Any, scope: Scope, book: Book) -> Step:
    counter = target(key, scope, may_have_a_key=True)
    if counter.kind.shape == "list" and (isinstance(written, list) or written == "none"):
        value = _items([] if written == "none" else written, counter, scope, book)
    elif counter.kind.shape == "mapping" and written == "none":
        return _changing(counter, nothing, lambda *_: {}, scope, book)
    elif isinstance(written, list):
        raise fault(f"`{key}` is {counter.kind.noun}, not a list", "Write one value.", written)
    else:
        value = new_value(written, counter.kind, scope, book)
    return _changing(counter, value, lambda _, new: new, scope, book)


def _items(written: list[Text], counter: Target, scope: Scope, book: Book) -> Run:
    """Each text gives one item, or a whole list of them."""
    item = counter.kind.item
    assert item
    parts: list[tuple[Run, bool]] = []
    for text in written:
        if _is_a_list(text, scope):
            parts.append((expression(text, scope, counter.kind).run, True))
        else:
            parts.append((new_value(text, item, scope, book), False))

    def run(values: Values) -> list[Any]:
        found = (each(values) if is_list else [each(values)] for each, is_list in parts)
        return [each for part in found for each in part if each is not None and each != ""]

    return run


def _is_a_list(text: Text, scope: Scope) -> bool:
    try:
        return expression(text, scope).kind.shape == "list"
    except Unreadable:
        return False


def _list_effect(change: Callable[[Any, Any], Any]) -> ForOneCounter:
    def make(key: Text, written: Any, scope: Scope, book: Book) -> Step:
        counter = target(key, scope, "list")
        items = _items(written if isinstance(written, list) else [written], counter, scope, book)
        return _changing(counter, items, change, scope, book)

    return make


def _without(held: Any, taken: list[Any]) -> list[Any]:
    """One copy of each goes. What is not there is passed over."""
    left = [*held]
    for item in taken:
        same = (
            each
            for each in left
            if each is item or (isinstance(item, str) and fold(each) == fold(item))
        )
        if (found := next(same, None)) is not None:
            left.remove(found)
    return left


def _let(written: Map, scope: Scope, book: Book) -> tuple[Step, Scope]:
    named = []
    for name, text in written.items():
        check_name(written.at(name))
        if scope.lookup(name) or name in (*book.holders, "battle", "rolled", "chosen"):
            raise fault(f"`{name}` has a meaning already", "Choose another name.", written.at(name))
        found = expression(text, scope)
        named.append((str(name), found.run))
        scope = scope.plus(**{name: found.kind})

    def run(values: Values) -> bool:
        for name, value in named:
            values[name] = value(values)
        return True

    return run, scope


def _require(written: Map, scope: Scope, book: Book) -> tuple[Step, Scope]:
    checks = conditions(written, scope, f"See the rule “{book.title(scope.rule)}”.")
    return lambda values: all([each.check(values) for each in checks]), scope  # noqa: C419


def _do(written: Any, scope: Scope, book: Book) -> tuple[Step, Scope]:
    return steps(written, scope, book), scope


def add_effects(book: Book) -> None:
    book.effects |= {
        "add": _for_each_counter(_add),
        "earn": _for_each_counter(_add),
        "spend": _for_each_counter(_spend),
        "set": _for_each_counter(_set),
        "grant": _for_each_counter(_list_effect(lambda held, new: [*held, *new])),
        "take": _for_each_counter(_list_effect(_without)),
        "let": _let,
        "require": _require,
        "do": _do,
    }
