"""A counter that an effect changes, such as `unit.xp`."""

from typing import Any, NamedTuple

from warledger.load import limits
from warledger.load.nodes import Text
from warledger.mechanics.language.expressions import expression
from warledger.mechanics.language.kinds import Attribute, Kind, Shape
from warledger.mechanics.language.scope import Expression, Scope
from warledger.mechanics.language.values import Values, fault, runaway
from warledger.replay.base_records import Unit
from warledger.replay.records import Record

_VERBS = {"number": "`add`", "list": "`grant` or `take`"}


class Target(NamedTuple):
    holder: Expression
    attribute: Attribute
    written: Text

    @property
    def kind(self) -> Kind:
        return self.attribute.kind

    @property
    def field(self) -> str:
        return self.attribute.field

    def store(self, record: Record, value: Any, values: Values) -> None:
        """Call it inside `because`. A number is kept within the counter's bounds."""
        attribute = self.attribute
        if attribute.kind.shape == "number":
            if abs(value) > limits.LARGEST_NUMBER:
                raise runaway(f"A number grew past {limits.LARGEST_NUMBER:,}", self.written)
            value = int(attribute.bounds(record, value, values) if attribute.bounds else value)
        elif attribute.kind.shape == "list":
            value = tuple(value)
            if len(value) > limits.WORDS_IN_A_COUNTER:
                raise runaway(f"A list grew past {limits.WORDS_IN_A_COUNTER:,} items", self.written)
        setattr(record, attribute.field, value)


def target(written: Text, scope: Scope, shape: Shape | None = None) -> Target:
    """With `shape`, the counter must be a number or a list."""
    path, _, name = written.rpartition(".")
    whole = expression(written, scope)
    holder = expression(Text(path).placed(written), scope) if path else None
    attribute = holder and holder.kind.attribute(name)
    if holder is None or attribute is None or not attribute.field:
        hint = "Name a stored counter, such as `unit.xp`. To take a unit out of play, use `lose`."
        raise fault(f"`{written}` cannot be changed by a rule", hint, written)
    if shape and whole.kind.shape != shape:
        hint = f"Use {_VERBS.get(whole.kind.shape, '`set`')} for it."
        raise fault(f"`{written}` is {whole.kind.noun}, not a {shape}", hint, written)
    if holder.kind.cls is Unit:
        holder = _if_it_keeps(holder, attribute.field)
    return Target(holder, attribute, written)


def _if_it_keeps(unit: Expression, field: str) -> Expression:
    """Where units are of several sorts, an effect passes over one that lacks the field."""
    run = unit.run
    return unit._replace(run=lambda v: each if (each := run(v)) and field in each.fields else None)
