"""The names that a part of a rule may use, as they are known when the rulebook loads."""

from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass, field, replace
from operator import itemgetter
from typing import Any, NamedTuple

from warledger.load.nodes import Text
from warledger.mechanics.language.kinds import Attribute, Kind
from warledger.mechanics.language.values import Run, fault
from warledger.names import suggest


class Expression(NamedTuple):
    kind: Kind
    run: Run
    literal: Any = None
    """Its value, if it is written out."""
    parts: Run | None = None
    """For a sum over a list, this gives each item with its amount."""
    names: frozenset[str] = frozenset()
    """The names in scope that it uses."""
    attributes: frozenset[Attribute] = frozenset()
    size: int = 1


Function = Callable[[Sequence[Expression], Text], Expression]
"""Checks the arguments of a call, and gives its result."""


@dataclass
class Language:
    """What every expression of one rulebook shares."""

    functions: dict[str, Function]
    rules: Collection[str]
    """The ids of all the rules."""
    implied: dict[str, list[str]] = field(default_factory=dict)
    """Names that follow from others, as `team` does from `player.team`. The first that fits counts.
    """
    hook: Callable[[str, Text], Function] | None = None
    names_read: set[str] = field(default_factory=set)
    """Those that have been used since it was last cleared."""
    card_names: list[tuple[Kind, Text]] = field(default_factory=list)
    """The cards that expressions name, to be looked up once there is a catalogue."""

    def rule_named(self, id: Text) -> str:
        if id not in self.rules:
            raise fault(f"There is no rule `{id}`", suggest(id, self.rules), id)
        return str(id)


@dataclass(frozen=True)
class Scope:
    language: Language
    names: Mapping[str, Expression]
    rule: str = ""
    """The id of the rule that changes and refusals cite."""
    say: Text | None = None
    """The text of the journal's lines."""
    subject: str = "campaign"
    """The name of whoever rolls the dice here."""
    spends: list[Any] = field(default_factory=list)
    """Gains the cost of each `spend` that is compiled here, for the rules page."""

    def plus(self, **kinds: Kind) -> "Scope":
        """With further names, whose values will be under the same keys when the rule runs."""
        added = {
            name: Expression(kind, itemgetter(name), names=frozenset([name]))
            for name, kind in kinds.items()
        }
        return replace(self, names={**self.names, **added})

    def lookup(self, name: str) -> Expression | None:
        if name in self.names:
            return self.names[name]
        for path in self.language.implied.get(name, ()):
            root, _, key = path.partition(".")
            holder = self.lookup(root)
            attribute = holder and holder.kind.attribute(key)
            if holder and attribute and self.allows(attribute):
                return read_from(holder, attribute)
        return None

    def allows(self, attribute: Attribute) -> bool:
        return not attribute.needs or attribute.needs in self.names

    @property
    def known(self) -> list[str]:
        return [name for name in {**self.names, **self.language.implied} if self.lookup(name)]


def read_from(holder: Expression, attribute: Attribute) -> Expression:
    get, read, blank = holder.run, attribute.read, attribute.kind.blank

    def run(values: Any) -> Any:
        record = get(values)
        return blank if record is None else read(record, values)

    # A form knows no battle, and must be able to tell that it cannot work this out.
    needed = {attribute.needs} if attribute.needs else set()
    return Expression(attribute.kind, run, names=holder.names | needed)
