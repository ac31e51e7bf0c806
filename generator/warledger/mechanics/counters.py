"""Counters: the numbers, flags, words and lists that rules keep on records, or work out."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import product
from typing import Any

from warledger.load import limits
from warledger.load.nodes import Map, Text
from warledger.mechanics.book import Book, Declared, check_name
from warledger.mechanics.datatypes import Datatype, datatype
from warledger.mechanics.language.expressions import expression
from warledger.mechanics.language.kinds import NUMBER, Attribute
from warledger.mechanics.language.scope import Expression
from warledger.mechanics.language.texts import amount, template
from warledger.mechanics.language.values import WORK, Run, Values, fault, in_words, new_values
from warledger.mechanics.mechanic import AnyCampaign, Mechanic
from warledger.names import suggest
from warledger.replay.catalog import Card
from warledger.replay.procedure import nothing
from warledger.replay.records import Record, figure, stored

_OF_THE_ENGINE = ("journal", "parent", "home", "first_name", "origin", "campaign", "report")


@dataclass(eq=False)
class Counter:
    holder: str
    name: str
    rule: str
    written: Map
    datatype: Datatype
    start: Any
    attribute: Attribute
    explained: Run | None = None
    """For one that is worked out, this gives its value with its terms."""
    plain: Run = nothing
    """This gives it without them."""
    size: int = 0
    uses: frozenset[Attribute] = frozenset()

    @property
    def label(self) -> str:
        return str(self.written["label"] or in_words(self.name))

    @property
    def is_worked_out(self) -> bool:
        return "is" in self.written

    @property
    def schema(self) -> dict[str, Any]:
        """Of its first value, where a file states that."""
        written = self.written
        about = {"description": written["description"] or f"{self.label}.", "title": self.label}
        bounds = {key: int(written[bound]) for bound, key in _BOUNDS if _is_whole(written[bound])}
        return self.datatype.schema | about | bounds

    def stated(self, written: Any, values: Values) -> Any:
        """Its value from what a file states. Raises a `Refusal` for a name that means nothing."""
        holder = self.datatype.holder
        items = written if self.datatype.is_list else [written]
        found = tuple(holder.chosen(each, values, self.rule) if holder else each for each in items)
        return found if self.datatype.is_list else found[0]

    def worked_out(self, record: Record, values: Values) -> Any:
        """For another expression, whose limit on work it counts against."""
        work = values[WORK]
        work.use(self.size, self.written)
        return self.plain({"campaign": values["campaign"], WORK: work, self.holder: record})


class Counters(Mechanic):
    def __init__(self, book: Book) -> None:
        super().__init__(book)
        self.all: dict[tuple[str, str], Counter] = {}
        with book.gathering():
            _refuse_a_second_declaration(book)
        for each in book.each("counters"):
            with book.gathering():
                self._add(each)

    def of(self, holder: str) -> list[Counter]:
        return [each for each in self.all.values() if each.holder == holder]

    def given(self, holder: str) -> list[Counter]:
        """The counters whose first value a file may state."""
        return [each for each in self.of(holder) if each.written["given"]]

    def _add(self, declared: Declared) -> None:
        book, written = self.book, declared.written
        holder, name = split_name(declared.name, book.holders)
        cls = book.holders[holder].cls
        taken = (*_OF_THE_ENGINE, *cls.fields, *book.fields.get(cls, ()), *dir(cls))
        if name in taken or book.holders[holder].kind.attribute(name):
            hint = f"Choose another name. Rules can use `{holder}.{name}` without declaring it."
            raise fault(f"Every {holder} has `{name}` already", hint, declared.name)
        typed, start = datatype(written, "start", book)
        if "is" in written and (stray := written.keys() & {"start", "min", "max", "given"}):
            hint = "Take it out. To keep the value within bounds, use `min()` and `max()` in `is`."
            raise fault(f"A counter that is worked out has no `{min(stray)}`", hint, declared.name)
        if typed.is_mapping and issubclass(cls, Card):
            hint = "Keep it on the unit or the player who has the card."
            raise fault(f"A card cannot have {typed.kind.noun}", hint, declared.name)
        if written["honour"] and (typed.kind is not NUMBER or "is" in written):
            hint = "Take `honour` out, or keep the number with `add`."
            raise fault("Only a stored number can have an honour", hint, declared.name)
        label = str(written["label"] or in_words(name))
        field: Any = stored(start, label, honour=str(written["honour"] or ""))
        if "is" in written:
            field = figure(declared.rule, label)(
                lambda record: _in_force(record, holder, name, start)
            )
            field.has_a_statement = written["show"] != "hidden"
        attribute = book.add_field(holder, name, typed.annotation, field, typed.kind)
        assert attribute
        attribute.field = "" if issubclass(cls, Card) else attribute.field
        self.all[holder, name] = Counter(
            holder, name, declared.rule, written, typed, start, attribute
        )
        if "is" in written:
            attribute.read = self.all[holder, name].worked_out

    def compile(self) -> None:
        for each in self.all.values():
            with self.book.gathering():
                self._work_out(each) if each.is_worked_out else self._bound(each)
        with self.book.gathering():
            self._refuse_circles()
        self.book.add_parts(
            ["player", "properties"], {c.name: c.schema for c in self.given("player")}
        )

    def start(self, campaign: AnyCampaign) -> None:
        """campaign.yaml can only name cards and records, since they are made after the players."""
        for player, counter in product(campaign.players, self.given("player")):
            if (written := campaign.config["players"][player.name].get(counter.name)) is not None:
                with campaign.attempt():
                    value = counter.stated(written, new_values(campaign, player=player))
                    setattr(player, counter.name, value)

    def _work_out(self, counter: Counter) -> None:
        holder, written = counter.holder, counter.written["is"]
        scope, at = self.book.scope(counter.rule, holder), counter.written.at("is")
        parts: Iterable[Expression]
        if counter.datatype.kind is NUMBER:
            total = amount(written, scope, template(Text(counter.label).placed(at), scope))
            parts, plain, counter.explained = total.parts, total.number, total.total
        elif isinstance(written, Map):
            raise fault("Only a number can be a sum of terms", "Write one expression.", at)
        else:
            found = expression(written, scope, counter.datatype.kind)
            run, is_flag = found.run, counter.datatype.kind.shape == "flag"
            parts, plain = [found], (lambda values: bool(run(values))) if is_flag else run
            counter.explained = plain
        counter.uses = frozenset().union(*(each.attributes for each in parts))
        counter.plain, counter.size = plain, sum(each.size for each in parts)

    def _bound(self, counter: Counter) -> None:
        written, holder = counter.written, counter.holder
        if not written.keys() & {"min", "max"}:
            return
        if counter.datatype.kind is not NUMBER and not counter.datatype.is_mapping:
            raise fault("Only a number has `min` and `max`", "Take them out.", written)
        scope = self.book.scope(counter.rule, holder)
        least, most = (
            written[key] and expression(written[key], scope, NUMBER) for key in ("min", "max")
        )

        def within(record: Record, old: int, number: int, values: Values) -> int:
            """A number that is outside its bounds already is not pulled back, only kept there."""
            own = values | {holder: record}
            if most and number > old:
                return min(number, max(most.run(own), old))
            return max(number, min(least.run(own), old)) if least and number < old else number

        counter.attribute.bounds = within

    def _refuse_circles(self) -> None:
        by_attribute = {each.attribute: each for each in self.all.values() if each.is_worked_out}
        depths: dict[Counter, int] = {}

        def depth(counter: Counter, above: tuple[Counter, ...]) -> int:
            if counter not in depths and counter not in above and len(above) < limits.NESTED_TABLES:
                below = (by_attribute[each] for each in counter.uses if each in by_attribute)
                depths[counter] = 1 + max((depth(c, (*above, counter)) for c in below), default=0)
            if counter not in depths or depths[counter] > limits.NESTED_TABLES:
                message = f"`{counter.name}` is worked out from itself, or through too many others"
                hint = "Keep one of them as a stored counter, and change it with `set`."
                raise fault(message, hint, counter.written.at("is"))
            return depths[counter]

        for each in by_attribute.values():
            depth(each, ())


def _refuse_a_second_declaration(book: Book) -> None:
    """A club's new counter would otherwise be added to one that already decides something."""
    first: dict[str, str] = {}
    for rule, _, counters in book.blocks("counters"):
        for name in counters:
            if first.setdefault(name, rule) != rule:
                message = f"`{name}` is declared already, in the rule {first[name]}"
                hint = "Choose another name. To use that counter, leave this line out."
                raise fault(message, hint, counters.at(name))


_BOUNDS = (("min", "minimum"), ("max", "maximum"))


def _is_whole(text: str | None) -> bool:
    return text is not None and text.lstrip("-").isdecimal()


def split_name(written: Text, holders: Iterable[str]) -> tuple[str, str]:
    """`unit.xp` gives `unit` and `xp`."""
    holder, dot, name = written.partition(".")
    if not dot or holder not in holders:
        hint = (
            f"{suggest(holder, holders)} For a new kind of card, add `cards: [{holder}]` to a rule."
            if dot
            else f"Write it as `player.{written}` or `unit.{written}`."
        )
        raise fault(f"`{written}` does not say whose it is", hint, written)
    check_name(Text(name).placed(written))
    return holder, name


def _in_force(record: Any, holder: str, name: str, otherwise: Any) -> Any:
    """An amendment may have changed how a counter is worked out, or not brought it in yet."""
    counter = record.campaign.book.needed(Counters).all.get((holder, name))
    if counter is None or counter.explained is None:
        return otherwise
    return counter.explained(new_values(record.campaign, **{holder: record}))


def shown(counters: Iterable[Counter], *where: str) -> Iterator[Counter]:
    return (each for each in counters if each.written["show"] in where)
