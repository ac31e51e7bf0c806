"""A counter that an effect changes, such as `unit.xp`."""

import re
from typing import Any, NamedTuple

from warledger.load import limits
from warledger.load.nodes import Text
from warledger.mechanics.language.expressions import expression
from warledger.mechanics.language.kinds import NUMBER, Attribute, Kind, Shape
from warledger.mechanics.language.scope import Expression, Scope
from warledger.mechanics.language.texts import as_word
from warledger.mechanics.language.values import WORK, Run, Values, fault, key_in, runaway
from warledger.replay.base_records import Unit
from warledger.replay.records import Record

_VERBS = {
    "number": "`add`",
    "list": "`grant` or `take`",
    "mapping": "`add` or `set` with a name in square brackets",
}
_WITH_A_KEY = re.compile(r"([\w.]+)\[(.+)\]", re.DOTALL)


class Target(NamedTuple):
    holder: Expression
    attribute: Attribute
    written: Text
    key: Run | None = None
    """For one number of several, as in `unit.casting[spell]`, this gives what it is for."""

    @property
    def kind(self) -> Kind:
        return NUMBER if self.key else self.attribute.kind

    @property
    def field(self) -> str:
        return self.attribute.field

    def read(self, record: Record, values: Values) -> Any:
        held = getattr(record, self.field)
        return held.get(key_in(held, self.key(values)), 0) if self.key else held

    def store(self, record: Record, value: Any, values: Values) -> None:
        """Call it inside `because`. A number is kept within the counter's bounds."""
        shape, bounds = self.kind.shape, self.attribute.bounds
        if shape == "number":
            if abs(value) > limits.LARGEST_NUMBER:
                raise runaway(f"A number grew past {limits.LARGEST_NUMBER:,}", self.written)
            value = int(
                bounds(record, self.read(record, values), value, values) if bounds else value
            )
        if self.key:
            value = _with_number(getattr(record, self.field), self.key(values), value)
            values[WORK].use(len(value), self.written)
        elif shape in ("list", "mapping"):
            value = tuple(value) if shape == "list" else dict(value)
        if isinstance(value, tuple | dict) and len(value) > limits.WORDS_IN_A_COUNTER:
            raise runaway(f"A list grew past {limits.WORDS_IN_A_COUNTER:,} items", self.written)
        setattr(record, self.field, value)


def _with_number(held: dict[Any, int], key: Any, number: int) -> dict[Any, int]:
    """What is not listed reads as 0, so 0 is not kept. Nor is a number for no one."""
    numbers = {**held, key_in(held, key) or key: number}
    return {each: n for each, n in numbers.items() if each and n}


def target(
    written: Text, scope: Scope, shape: Shape | None = None, may_have_a_key: bool = False
) -> Target:
    """With `shape`, the counter must be a number or a list."""
    whole, keyed = expression(written, scope), _WITH_A_KEY.fullmatch(written)
    path, _, name = (keyed[1] if keyed else written).rpartition(".")
    holder = expression(Text(path).placed(written), scope) if path else None
    attribute = holder and holder.kind.attribute(name)
    if (
        holder is None
        or attribute is None
        or not attribute.field
        or (keyed and not attribute.kind.key)
    ):
        hint = "Name a stored counter, such as `unit.xp`. To take a unit out of play, use `lose`."
        raise fault(f"`{written}` cannot be changed by a rule", hint, written)
    if keyed and not may_have_a_key:
        hint = "To pay from it, `require` that there is enough and `add` a number below 0."
        raise fault(f"Only `add`, `earn` and `set` can have `{written}`", hint, written)
    if shape and whole.kind.shape != shape:
        hint = f"Use {_VERBS.get(whole.kind.shape, '`set`')} for it."
        raise fault(f"`{written}` is {whole.kind.noun}, not a {shape}", hint, written)
    if holder.kind.cls is Unit:
        holder = _if_it_keeps(holder, attribute.field)
    if keyed and (kind := attribute.kind.key):
        return Target(holder, attribute, written, _key(Text(keyed[2]).placed(written), kind, scope))
    return Target(holder, attribute, written)


def _key(text: Text, kind: Kind, scope: Scope) -> Run:
    if kind.cls:
        return expression(text, scope, kind).run
    return as_word(expression(text, scope), text, scope, kind).run


def _if_it_keeps(unit: Expression, field: str) -> Expression:
    """Where units are of several sorts, an effect passes over one that lacks the field."""
    run = unit.run
    return unit._replace(run=lambda v: each if (each := run(v)) and field in each.fields else None)
