"""Python that a YAML rule names: a function in the hooks.py beside its rulebook."""

import inspect
from collections.abc import Callable, Sequence
from typing import Any, get_type_hints

from warledger.load.code import import_ruleset
from warledger.load.nodes import Text
from warledger.mechanics.book import Book, Step
from warledger.mechanics.language.expressions import expression
from warledger.mechanics.language.functions import exactly
from warledger.mechanics.language.kinds import as_kind
from warledger.mechanics.language.scope import Expression, Function, Scope
from warledger.mechanics.language.values import AT, Values, fault
from warledger.mechanics.steps import said
from warledger.names import suggest
from warledger.problems import Unreadable
from warledger.replay.replay import bug


def add_hooks(book: Book) -> None:
    book.effects["hook"] = _effect
    book.language.hook = lambda name, text: _function(_named(name, text, book), book)


def _named(name: str, at: Text, book: Book) -> Callable[..., Any]:
    folder = next((each.folder for each in book.rulebook.layers if each.file == at.file), None)
    if folder is None or not (folder / "hooks.py").exists():
        hint = "A hook is a function in hooks.py, beside the rulebook.yaml that names it."
        raise fault(f"There is no hooks.py for `{name}` to be in", hint, at)
    try:
        module = import_ruleset(folder, "hooks")
    except Exception as error:
        raise Unreadable(bug(error, at)) from error
    public = {key: each for key, each in vars(module).items() if not key.startswith("_")}
    functions = {key: each for key, each in public.items() if inspect.isfunction(each)}
    if name not in functions:
        raise fault(f"hooks.py has no function `{name}`", suggest(name, functions), at)
    return functions[name]


def _effect(name: Text, scope: Scope, book: Book) -> tuple[Step, Scope]:
    """The function's parameters are names in scope, and `at` is the part of the entry."""
    function, text, rule = _named(name, name, book), said(scope, book).run, scope.rule
    arguments = [
        (lambda values: values[AT])
        if each == "at"
        else expression(Text(each).placed(name), scope).run
        for each in inspect.signature(function).parameters
    ]

    def run(values: Values) -> bool:
        with values["campaign"].because(rule, text(values), values[AT]):
            return function(*(each(values) for each in arguments)) is not False

    return run, scope


def _function(function: Callable[..., Any], book: Book) -> Function:
    def call(arguments: Sequence[Expression], text: Text) -> Expression:
        kind = book.kinds.of_annotation(get_type_hints(function).get("return"))
        if kind is None:
            hint = "Annotate it with what it returns: int, bool, str, a record, or a list of those."
            raise fault(f"Rules cannot use what `{function.__name__}` returns", hint, text)
        count = len(inspect.signature(function).parameters)
        given = [each.run for each in exactly(count, arguments, text)]
        return Expression(
            kind, lambda values: as_kind(function(*(each(values) for each in given)), kind)
        )

    return call
