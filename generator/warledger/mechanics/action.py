"""An action that YAML declares: its inputs, its conditions, its cost and its steps."""

import keyword
from dataclasses import replace
from typing import Any

from warledger.kit.actions import Action, Key, Offer, Offers, Price
from warledger.kit.agenda import Choice
from warledger.load.coerce import Schema
from warledger.load.nodes import Map, Text
from warledger.mechanics.book import Book, Declared, check_name
from warledger.mechanics.effects import read_cost, spending
from warledger.mechanics.inputs import Input
from warledger.mechanics.language.scope import Expression, Scope
from warledger.mechanics.language.texts import conditions
from warledger.mechanics.language.values import WORK, Values, fault, new_values
from warledger.mechanics.mechanic import AnyCampaign
from warledger.mechanics.prices import Cost
from warledger.mechanics.reading import read_input
from warledger.mechanics.steps import in_turn, step
from warledger.replay.base_records import Player
from warledger.replay.parties import members
from warledger.replay.records import Record

_COST_OF_AN_OFFER = 10
_NAME_BY_TYPE = {"player": "other", "new name": "name"}
_RESERVED = ("campaign", "rules", "player", "battle", "rolled", "chosen", "item")


class YamlAction(Action):
    def __init__(self, declared: Declared, book: Book) -> None:
        check_name(declared.name)
        self.verb, self.rule, written = str(declared.name), declared.rule, declared.written
        self.written = written
        self.description = str(written["description"] or f"{self.title}.")
        self.inputs, self.target = _inputs(declared, book)
        book.language.names_read.clear()
        problems_before = len(book.problems)
        self.is_for_each = bool(written["for_each"])
        scope = self._with_inputs(book.scope(self.rule, "player"))
        subject = f": {{{self.target.name}}}" if self.target else ""
        scope = replace(scope, say=written["say"] or Text(self.title + subject).placed(written))
        hint = "Leave this action out, or change it."
        self.conditions = conditions(written["require"], scope, hint)
        costs = written["cost"]
        self.costs = [read_cost(costs.at(key), each, scope, book) for key, each in costs.items()]
        self._pay = in_turn([spending(each, scope, book) for each in self.costs])
        effects = Map({k: v for k, v in written.items() if k not in ("require", "say")}).placed(
            written
        )
        effects.defaults = written.defaults
        if not effects.keys() & book.effects.keys():
            hint = "Say what it does, with `add`, `set`, `grant`, `roll` or another effect."
            raise fault(f"The action `{self.verb}` has no effect", hint, declared.name)
        self._rolls: dict[tuple[str, str], str] = {}
        self._spends: list[Cost] = []
        with book.noting_rolls(self._rolls):
            self._run = step(effects, replace(scope, spends=self._spends), book)[0]
        unread = (each for each in self.inputs if each.name not in book.language.names_read)
        for each in unread if len(book.problems) == problems_before else ():
            if each.written["type"] != "text":
                hint = "Use it in a condition, a cost or an effect, or take it out."
                raise fault(f"Nothing in `{self.verb}` reads `{each.name}`", hint, each.written)
        self.keys = [*map(self._key, self.inputs)]
        self.priced, self.more_schema = self._priced(), self._more_schema()

    def _with_inputs(self, scope: Scope) -> Scope:
        for each in self.inputs:
            each.compile(scope)
            scope = scope.plus(**{each.name: each.datatype.kind})
            # The first unit or place that it is about rolls its dice.
            if each.name in ("unit", "place") and scope.subject == "player":
                scope = replace(scope, subject=each.name)
        return scope

    @property
    def purse(self) -> str:
        """The first counter of the player's own that it spends."""
        own = (each.counter for each in self.costs if each.counter.written.startswith("player."))
        return next((each.field for each in own), "")

    def key_of(self, each: Input) -> str:
        """The target is written after the verb."""
        return self.verb if each is self.target else each.key

    def _key(self, each: Input) -> Key:
        schema, other = each.schema(), self.depends_on(each)
        if self.is_for_each and each is self.target:
            item = {key: schema.pop(key) for key in each.datatype.schema}
            schema |= {"type": "array", "minItems": 1, "items": item}
        after = self.key_of(other) if other else ""
        return Key(self.key_of(each), each.key, schema, each.required, each.has_options, after)

    def _more_schema(self) -> Schema:
        found: Schema = {"x-final": True} if self.written["final"] else {}
        for (subject, purpose), about in self._rolls.items():
            keys = (self.key_of(each) for each in self.inputs if each.name == subject)
            if found.setdefault("x-rolls-for", key := next(keys, "player")) == key:
                found.setdefault("x-rolls", {})[purpose] = {"description": about}
        return found

    def _priced(self) -> Key | None:
        names = frozenset().union(*(cost.amount.names for cost in self.costs))
        pairs = zip(self.inputs, self.keys, strict=True)
        single = [(e.name, key) for e, key in pairs if e.has_options and not e.datatype.is_list]
        read = [key for name, key in single if name in names]
        return read[-1] if read else single[0][1] if single else None

    def tests(self, each: Input) -> list[Expression]:
        """Whatever decides if an option for this input is offered, or at what price."""
        others = [c.holds for c in self.conditions] + [
            p for c in self.costs for p in c.amount.parts
        ]
        return [
            *filter(None, (each.source, each.where)),
            *(o for o in others if each.name in o.names),
        ]

    def depends_on(self, each: Input) -> Input | None:
        """The earlier input that a form must know before it can offer this one."""
        names = frozenset().union(*(test.names for test in self.tests(each)))
        earlier = self.inputs[: self.inputs.index(each)]
        single = (o for o in earlier if o.has_options and not o.datatype.is_list)
        return next((other for other in single if other.name in names), None)

    def __call__(self, campaign: AnyCampaign, by: Record, action: Map) -> None:
        written = action[self.verb]
        for one in written if self.is_for_each else [written]:
            at = one if self.is_for_each and isinstance(one, Text) else action
            values = new_values(campaign, at, player=acting_player(by))
            for each in self.inputs:
                given = one if each is self.target else action.get(each.key)
                values[each.name] = each.read(given, values, action)
            if all(each.check(values) for each in self.conditions) and self._pay(values):
                self._run(values)

    def offers(self, key: Key | None, giver: Any) -> Offers:
        player = acting_player(giver)
        values = new_values(giver.campaign, player=player)
        if key is None:
            prices = self._judged(values)
            yield None, [] if prices is None else [Offer(None, Choice(True), prices)]
            return
        each = self.inputs[self.keys.index(key)]
        if (other := self.depends_on(each)) is None:
            yield None, self._options(each, values)
            return
        if not other.required:
            yield None, self._options(each, values | {other.name: other.default})
        for first in self._options(other, values):
            fresh = new_values(giver.campaign, player=player, **{other.name: first.option})
            yield first, self._options(each, fresh)

    def _unknown(self, values: Values) -> set[str]:
        return {each.name for each in self.inputs if each.name not in values}

    def _options(self, each: Input, values: Values) -> list[Offer]:
        unknown, found = self._unknown(values), []
        unknown -= set() if each.datatype.is_list else {each.name}
        if each.source and not unknown.isdisjoint(each.source.names):
            return []
        judges_where = each.where and unknown.isdisjoint(each.where.names)
        for option in dict.fromkeys(each.candidates(values)):
            values[WORK].use(_COST_OF_AN_OFFER, each.written)
            if not judges_where or each.allows(option, values):
                tried = values if each.datatype.is_list else values | {each.name: option}
                if (prices := self._judged(tried)) is not None:
                    found.append(Offer(option, each.choice(option, values), prices))
        return found

    def _judged(self, values: Values) -> list[Price] | None:
        """The costs that can be told from these inputs, or None if they break a condition."""
        unknown = self._unknown(values)
        tests = (each.holds for each in self.conditions if unknown.isdisjoint(each.holds.names))
        if not all(test.run(values) for test in tests):
            return None
        # For a price, an input that is not known counts as its default.
        values = {each.name: each.default for each in self.inputs if not each.required} | values
        unknown = self._unknown(values)
        return [cost.price(values) for cost in self.costs if unknown.isdisjoint(cost.names)]

    def is_main_price(self, price: Price, giver: Any) -> bool:
        return price.payer is acting_player(giver) and price.field == self.purse

    def costs_in_words(self, campaign: AnyCampaign) -> list[str]:
        """What is spent further in, or only on a condition, has no one price."""
        inputs, written = [each.name for each in self.inputs], self.written
        always = [] if written.keys() & {"if", "each", "times"} else [*written["spend"].values()]
        found = [each.in_words(campaign, inputs) for each in self.costs]
        for each in self._spends:
            if any(each.written is price for price in always):
                found.append(each.in_words(campaign, inputs))
            elif each.unsaid not in found:
                found.append(each.unsaid)
        return found


def acting_player(by: Any) -> Player:
    """Where a side gives the orders, its first player stands for it."""
    return by if isinstance(by, Player) else members(by.campaign, by.name)[0]


def _inputs(declared: Declared, book: Book) -> tuple[list[Input], Input | None]:
    """`target` names one of the inputs, or declares one that comes before them."""
    written, named = declared.written["inputs"], declared.written["target"]
    inputs = [Input(written.at(key), each, book, required=True) for key, each in written.items()]
    found = next((each for each in inputs if named == each.key), None)
    if named and not found:
        spec = read_input(named)
        type_name = (spec["type"] or "word").removeprefix("own ").removeprefix("list of ")
        name = _NAME_BY_TYPE.get(type_name, type_name.replace(" ", "_"))
        inputs.insert(0, found := Input(Text(name).placed(spec), spec, book, required=True))
    names = [each.name for each in inputs]
    for each in inputs:
        is_taken = each.name in _RESERVED or names.count(each.name) > 1
        is_taken |= (
            each.name in book.holders and book.holders[each.name].kind is not each.datatype.item
        )
        if (
            is_taken
            or keyword.iskeyword(each.name)
            or (each.key == declared.name and each is not found)
        ):
            hint = "Give it another name for the rules to use, with `as:`."
            raise fault(f"An input cannot be called `{each.name}` here", hint, each.written)
    return inputs, found
