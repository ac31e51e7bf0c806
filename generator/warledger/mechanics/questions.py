"""What a `choose` asks, and a decision that a player owes because of one."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, replace
from typing import Any

from warledger.load.nodes import Map, Text
from warledger.mechanics.book import Book, Step
from warledger.mechanics.language.expressions import expression
from warledger.mechanics.language.kinds import FLAG, WORD
from warledger.mechanics.language.scope import Expression, Scope
from warledger.mechanics.language.values import AT, Run, Values, fault, new_values, shown
from warledger.mechanics.reading import read_step
from warledger.mechanics.steps import step, steps
from warledger.problems import Refusal
from warledger.replay.base_records import Unit
from warledger.replay.records import Record


@dataclass(frozen=True, eq=False)
class Question:
    """A `choose`, as a rule declares it."""

    written: Map
    rule: str
    options: Callable[[Values], list[Any]]
    may_be_typed: bool
    before_next_battle: bool
    answer: Step
    """Carries out what follows from `values["chosen"]`."""
    is_about_own_unit: bool
    fixed_options: tuple[str, ...] = ()
    source: Expression | None = None
    """The list under `from`."""
    where: Run | None = None

    def allows(self, chosen: Any, values: Values) -> bool:
        return not self.where or bool(self.where(values | {"chosen": chosen}))

    def can_be_answered(self, values: Values) -> bool:
        return self.may_be_typed or bool(self.options(values))

    def foreseen(self, values: Values) -> Iterable[Any]:
        """What the options could be, as far as that can be told before it is asked."""
        if self.source and self.source.names <= values.keys():
            return self.source.run(values)  # type: ignore[no-any-return]
        return self.fixed_options


@dataclass(frozen=True, eq=False)
class Decision:
    """A question that has been put to a player, with all that its rule knew at the time."""

    question: Question
    subject: Record
    text: str
    values: Values

    def resumed(self, at: object = None) -> Values:
        return self.values | new_values(self.subject.campaign, at)

    @property
    def options(self) -> list[Any]:
        return self.question.options(self.resumed())


def owed(player: Any) -> list[Decision]:
    """One about a unit that has been lost since, or with nothing left to choose, is not owed."""
    return [
        each
        for each in player.decisions
        if not (isinstance(each.subject, Unit) and each.subject.gone)
        and each.question.can_be_answered(each.resumed())
    ]


def question_of(written: Map, scope: Scope, book: Book, asked: Sequence[Question]) -> Question:
    """`asked` gains each question as it is compiled, and so gains those inside this one."""
    if bool(written["options"]) == bool(written["from"] or written["typed"]):
        hint = "Give `options`, each with its effects, or a list under `from` with `do`."
        raise fault("A decision needs either `options` or `from`", hint, written)
    flags = written["typed"], written["before_next_battle"]
    about = written["about"] or scope.subject
    is_about_own_unit = about == "unit" and written["by"] in (None, "player")
    scope = replace(scope, say=Text(f"{written['ask']}: {{chosen}}").placed(written["ask"]))
    if written["options"]:
        options, answer = _own_options(written["options"], scope.plus(chosen=WORD), book, asked)
        return Question(
            written,
            scope.rule,
            options,
            *flags,
            answer,
            is_about_own_unit,
            tuple(map(str, written["options"])),
        )
    source = written["from"] and expression(written["from"], scope)
    item = source.kind.item if source else WORD
    is_list = not source or source.kind.shape == "list"
    if item is None or not is_list or (written["typed"] and item.shape != "word"):
        hint = "Name a list, such as a setting or `player.units`. Only words can be `typed`."
        raise fault(f"This cannot be chosen from: `{written['from']}`", hint, written["from"])
    inner = scope.plus(chosen=WORD if written["typed"] else item)
    where = written["where"] and expression(written["where"], inner, FLAG).run
    if not written["do"]:
        raise fault("This decision has no effect", "Add `do:`, and use `chosen` in it.", written)

    def from_a_list(values: Values) -> list[Any]:
        listed = dict.fromkeys(source.run(values) if source else ())
        return [each for each in listed if not where or where(values | {"chosen": each})]

    then = steps(written["do"], inner, book)

    def answer_if_allowed(values: Values) -> bool:
        if where and not where(values):
            message = f"{shown(values['chosen'])} cannot be chosen here"
            raise Refusal(scope.rule, message, "Choose another.", values[AT])
        return then(values)

    return Question(
        written,
        scope.rule,
        from_a_list,
        *flags,
        answer_if_allowed,
        is_about_own_unit,
        source=source,
        where=where,
    )


def _own_options(
    written: Map, scope: Scope, book: Book, asked: Sequence[Question]
) -> tuple[Callable[[Values], list[Any]], Step]:
    """An option is open while its `if` holds, and a question that it begins with has an answer."""
    tests: dict[str, list[Run]] = {}
    effects = {}
    for name, each in written.items():
        option = read_step(each if each is not None else Map().placed(written.at(name)))
        own = tests[str(name)] = []
        if option["if"] and not option["each"]:
            own.append(expression(option["if"], scope, FLAG).run)
        effects[str(name)] = step(option, scope, book, may_be_empty=True)[0]
        first = _first_choose(option, book)
        own += [question.can_be_answered for question in asked if question.written is first][-1:]

    def options(values: Values) -> list[Any]:
        return [
            name
            for name, own in tests.items()
            if all(test(values | {"chosen": name}) for test in own)
        ]

    return options, lambda values: effects[values["chosen"]](values)


def _first_choose(written: Map, book: Book) -> Map | None:
    """The `choose` that a step begins with. A later one may depend on the effects before it."""
    first = next((key for key in written if key in book.effects), None)
    if written.keys() & {"each", "times"} or first not in ("choose", "do"):
        return None
    if first == "choose":
        return written["choose"]  # type: ignore[no-any-return]
    inner = written["do"]
    inner = next(iter(inner), None) if isinstance(inner, list) else inner
    return _first_choose(inner, book) if isinstance(inner, Map) and "if" not in inner else None
