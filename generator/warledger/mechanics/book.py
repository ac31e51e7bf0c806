"""One edition of a campaign's rules, as the mechanics put it together.

An amendment with house rules begins a new edition.
"""

import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from functools import reduce
from typing import Any, NamedTuple, TypeVar

from warledger.kit.ruleset import Ruleset
from warledger.load.coerce import Schema
from warledger.load.nodes import Map, Text
from warledger.load.rulebook import Rulebook
from warledger.load.schema import expand, merge
from warledger.mechanics.language.classes import RecordKinds
from warledger.mechanics.language.functions import FUNCTIONS
from warledger.mechanics.language.kinds import Attribute, Kind, as_kind, keys_of, list_of
from warledger.mechanics.language.scope import Expression, Language, Scope
from warledger.mechanics.language.values import Values, fault, in_words
from warledger.mechanics.mechanic import Mechanic
from warledger.problems import Problem, Refusal, Unreadable
from warledger.replay.records import Record

M = TypeVar("M", bound=Mechanic)
Step = Callable[[Values], bool]
"""Carries a step out. False means that it could not go on, for lack of a roll or by a refusal."""
Effect = Callable[[Any, Scope, "Book"], tuple[Step, Scope]]
"""Compiles what is written under one key of a step. Later effects get the scope that it returns."""
_NAME = re.compile("[a-z][a-z0-9_]{0,39}")


class Declared(NamedTuple):
    """One named thing that a rule declares, such as a counter or an action."""

    rule: str
    name: Text
    written: Any


class Holder(NamedTuple):
    """A kind of record that rules can name, give counters to and go through with `each`."""

    cls: type[Record]
    kind: Kind
    everyone: Callable[[Values], Iterable[Any]]
    """Those that `each` goes through, and that a form offers."""
    find: Callable[[str, Values], Any]
    """The one that a name in an entry means. It raises a `Refusal` if there is none."""
    barred: Callable[[Any, Values], str] = lambda item, values: ""
    """Says why a player may not choose one, such as a card of another faction."""
    schema: Schema = {}  # noqa: RUF012
    """What a form is also told of a field that names one."""

    def chosen(self, name: str, values: Values, rule: str) -> Any:
        found = self.find(name, values)
        if why := self.barred(found, values):
            raise Refusal(rule, why, "Choose another.", name)
        return found


class Book:
    def __init__(self, rulebook: Rulebook, rules: dict[str, Map], python: Ruleset | None) -> None:
        """`rules` holds the workings of each rule, by id. `python` is the ruleset's own code."""
        self.rulebook, self.rules, self.python = rulebook, rules, python
        self.language = Language(dict(FUNCTIONS), rulebook.rules)
        self.kinds = RecordKinds()
        self.holders: dict[str, Holder] = {}
        self.effects: dict[str, Effect] = {}
        self.mechanics: list[Mechanic] = []
        self._hooks: dict[str, list[Callable[..., Any]]] = {}
        self.problems: list[Problem] = []
        self.parts: Schema = {}
        """What the rules add to the schemas of files, in the form of a schema.yaml."""
        self.fields: dict[type[Record], dict[str, tuple[Any, Any]]] = {}
        """For a class of record, each field to add, as its annotation and its declaration."""
        self.own_records: list[type[Record]] = []
        """The classes that mechanics bring, whose pages a Python ruleset knows nothing of."""
        self.cooperative = bool(python and python.cooperative)
        self.cards: list[type[Any]] = []
        self.rolls: dict[tuple[str, str], str] = {}
        """The dice that a battle's form offers, by subject and purpose."""
        self.must_be_read: dict[Attribute, Text] = {}
        schema = expand({"properties": rulebook.settings}, rulebook.definitions)
        self._settings = Kind("record", "`rules`", declared=keys_of(schema, vars))

    # Reading the rules

    def each(self, key: str) -> Iterator[Declared]:
        """What the rules declare by name under a key. Of two with one name, the later counts."""
        found = {
            name: Declared(rule, written[key].at(name), each)
            for rule, written in self.rules.items()
            for name, each in written.get(key, {}).items()
        }
        return iter(found.values())

    def blocks(self, key: str) -> list[Declared]:
        """What each rule that has a key says under it."""
        rules = self.rules.items()
        return [Declared(id, each.at(key), each[key]) for id, each in rules if key in each]

    def block(self, key: str) -> Declared | None:
        """The set-up of a mechanic. If several rules have one, the last counts."""
        return next(reversed(self.blocks(key)), None)

    @contextmanager
    def gathering(self) -> Iterator[None]:
        """Notes a mistake and goes on, so that all of a rulebook's are named at once."""
        try:
            yield
        except Unreadable as error:
            self.problems += error.problems

    @contextmanager
    def noting_rolls(self, rolls: dict[tuple[str, str], str]) -> Iterator[None]:
        """Puts the dice of the steps that are compiled inside it into `rolls`."""
        outer, self.rolls = self.rolls, rolls
        try:
            yield
        finally:
            self.rolls = outer

    def note_rolls(self, rolls: dict[tuple[str, str], str]) -> None:
        """Two rules may each have a roll of one name, such as for heroes and for henchmen."""
        for key, about in rolls.items():
            known = self.rolls.get(key, "")
            if about not in known:
                self.rolls[key] = about if known in about else f"{known} {about}"

    def scope(self, rule: str, *holders: str) -> Scope:
        """With the campaign, its settings and these holders. The last of them rolls the dice."""
        rules = Expression(self._settings, lambda values: values["campaign"].settings)
        scope = Scope(self.language, {"rules": rules}, rule)
        names = ("campaign", *holders)
        scope = scope.plus(**{name: self.holders[name].kind for name in names})
        return replace(scope, subject=names[-1])

    def has_python_for(self, kind: str) -> bool:
        """Whether the ruleset's own code applies this kind of entry."""
        return self.python is not None and kind in self.python.entries

    def title(self, rule: str) -> str:
        return self.rulebook.rules[rule].title

    def label_of(self, kind: Kind, name: str) -> str:
        """The label of a stored field of a record."""
        cls: Any = kind.cls
        added = self.fields.get(cls, {})
        field = added[name][1] if name in added else cls.fields.get(name)
        return str((field and field.label) or in_words(name))

    def mechanic(self, cls: type[M]) -> M | None:
        return next((each for each in self.mechanics if isinstance(each, cls)), None)

    def hooks(self, name: str) -> list[Callable[..., Any]]:
        """That method of each mechanic that overrides it. Replay calls these for every entry."""
        if name not in self._hooks:
            own = (
                m for m in self.mechanics if getattr(type(m), name) is not getattr(Mechanic, name)
            )
            self._hooks[name] = [getattr(each, name) for each in own if not each.is_idle]
        return self._hooks[name]

    def needed(self, cls: type[M]) -> M:
        """A mechanic that is always on."""
        found = self.mechanic(cls)
        assert found
        return found

    # Adding to the campaign

    def add_parts(self, path: Sequence[str], schema: Any) -> None:
        for key in reversed(path):
            schema = {key: schema}
        self.parts = merge(self.parts, schema)

    def parts_at(self, path: Sequence[str]) -> Schema:
        return reduce(lambda parts, key: parts.get(key, {}), path, self.parts)

    def add_field(
        self, holder: str, name: str, annotation: Any, field: Any, held: Kind | None = None
    ) -> Attribute | None:
        """Gives records a field, declared by `stored`, `hidden` or `table`, or a figure.

        Rules can read it, if it is of a kind that they know, and change it, if it is `stored`.
        `held` is that kind, where the annotation does not say all of it.
        """
        cls, kind = self.holders[holder][:2]
        self.fields.setdefault(cls, {})[name] = annotation, field
        held = held or self.kinds.of_annotation(annotation)
        if held is None:
            return None
        is_stored = getattr(field, "public", False) and not field.is_table

        def read(record: Record, _: Values) -> Any:
            return as_kind(getattr(record, name, None), held)

        kind.declared[name] = Attribute(held, read, name if is_stored else "")
        return kind.declared[name]

    def add_list(self, holder: str, name: str, of: str, read: Callable[[Any], Any]) -> None:
        """Lets rules read a list of records, such as `player.units`."""
        listed = Attribute(list_of(self.holders[of].kind), lambda record, _: read(record))
        self.holders[holder].kind.declared[name] = listed


def check_name(name: Text) -> None:
    if not _NAME.fullmatch(name):
        hint = "Use small letters, digits and underscores, as in `supply_limit`."
        raise fault(f"`{name}` cannot be used as a name", hint, name)
