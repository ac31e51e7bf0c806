"""How a unit joins a force: from a roster, by the recruiting action, or by an effect."""

from collections.abc import Container, Sequence
from dataclasses import replace
from itertools import count, product
from typing import TYPE_CHECKING, Any

from warledger.kit.agenda import Choices
from warledger.kit.purse import Purse
from warledger.load.coerce import Schema
from warledger.load.nodes import Map, Text
from warledger.mechanics.actions import Actions, Brought
from warledger.mechanics.book import Book, Step, check_name
from warledger.mechanics.counters import Counter, Counters
from warledger.mechanics.effects import new_value, read_cost, spending
from warledger.mechanics.inputs import choice_of
from warledger.mechanics.language.expressions import expression
from warledger.mechanics.language.kinds import WORD
from warledger.mechanics.language.scope import Scope
from warledger.mechanics.language.texts import Condition, conditions
from warledger.mechanics.language.values import AT, Values, fault, new_values
from warledger.mechanics.mechanic import AnyCampaign
from warledger.mechanics.models import Gear, Model
from warledger.mechanics.steps import event, steps
from warledger.names import fold
from warledger.problems import Refusal
from warledger.replay.totals import Term

if TYPE_CHECKING:
    from warledger.mechanics.forces import Forces

_MOST_IN_A_GROUP = 1000


class Recruiter:
    def __init__(self, forces: "Forces") -> None:
        self.forces, self.book = forces, forces.book
        self.from_the_type: list[str] = []
        """The counters whose first value is on the unit's card."""
        self.purse = ""
        self._given: list[Counter] = []
        self._can_start_with: list[Condition] = []
        self.book.effects["recruit"] = self._effect

    def compile(self, scope: Scope) -> None:
        book, written = self.book, self.forces.written
        verb = written["recruit_with"] or Text("recruit").placed(written)
        self._given = book.needed(Counters).given("unit")
        for each in book.blocks("can_start_with"):
            if not self.forces.has_gear:
                raise fault("These forces have no gear", "Add `gear: true` to `forces`.", each.name)
            of_gear = book.scope(each.rule, "gear", "player", "unit")
            self._can_start_with += conditions(each.written, of_gear, "Leave it out.")
        self._pay: Step = lambda _: True
        cost = None
        if written["paid_from"]:
            scope = replace(scope, say=Text("Paid for {unit}").placed(verb))
            price = written["price"] or Text("unit.value").placed(written)
            cost = read_cost(written["paid_from"], price, scope, book)
            if not written["paid_from"].startswith("player."):
                hint = "Name a counter of `player`."
                raise fault("Units are paid for by their player", hint, written["paid_from"])
            self._pay, self.purse = spending(cost, scope, book), cost.counter.field
            book.needed(Actions).purse = self.purse
        rolls: dict[tuple[str, str], str] = {}
        with book.noting_rolls(rolls):
            self._after = event(
                book, "after_recruit", lambda rule: book.scope(rule, "player", "unit")
            )
        self._rolls = {p: {"description": d} for (who, p), d in rolls.items() if who == "unit"}
        if verb != "none":
            check_name(verb)
            schema = self.schema()
            name = {"$ref": "#/$defs/new_name", "title": "Name", "description": "Its name."}
            schema |= {
                "description": "Adds a unit to the force.",
                "x-short": None,
                "x-rolls-for": str(verb),
            }
            schema["properties"] = {str(verb): name, **schema["properties"]}
            book.needed(Actions).bring(
                Brought(str(verb), self.forces.rule, schema, cost), self._action, verb
            )

    def schema(self) -> Schema:
        """Of one unit, as a roster writes it."""
        forces, key = self.forces, self.forces.type_key
        properties: Schema = {
            key: {"$ref": "#/$defs/name", "description": "What it is.", "x-wanted": True}
        }
        if forces.has_catalogue:
            properties[key]["x-choices"] = "types/{player}"
        else:
            points = {"$ref": "#/$defs/count", "description": "What it costs."}
            properties["points"] = points
        if forces.has_groups:
            how_many = {"type": "integer", "minimum": 1, "maximum": _MOST_IN_A_GROUP, "default": 1}
            properties["count"] = how_many | {
                "description": "How many like models it has.",
                "x-wanted": True,
            }
        if forces.has_gear:
            gear = {"description": "What each of its models carries.", "x-wanted": True}
            properties["gear"] = {"$ref": "#/$defs/counted", "x-choices": "gears/{player}", **gear}
        for each in self._given:
            offer = {"x-choices": f"given.{each.name}/{{player}}"} if each.datatype.holder else {}
            properties[each.name] = each.schema | offer
        main = key if forces.has_catalogue else "points"
        rolls = {"x-rolls": self._rolls} if self._rolls else {}
        return {
            "x-short": main,
            "required": [main],
            "properties": properties,
            **rolls,
        }

    def may_have(self, gear: Any, values: Values) -> bool:
        """As far as a form can tell, which does not know the unit."""
        tests = (each.holds for each in self._can_start_with if "unit" not in each.holds.names)
        return all(each.run(values | {"gear": gear}) for each in tests)

    def choices(self, values: Values) -> Choices:
        """The cards or records that each `given` counter can name."""
        return {
            f"given.{each.name}/{values['player'].name}": [
                choice_of(option, values) for option in holder.everyone(values)
            ]
            for each in self._given
            if (holder := each.datatype.holder)
        }

    def fund(self, player: Any, budget: int) -> None:
        if self.purse:
            Purse(self.purse).earn(player, [Term("Starting funds", budget, self.forces.rule)])

    def _action(self, campaign: AnyCampaign, player: Any, action: Map) -> None:
        self.recruit(action[action.verb], action, new_values(campaign, player=player))

    def recruit(self, name: Text, written: Map, values: Values) -> None:
        forces, holders = self.forces, self.book.holders
        fields = {key: written[key] for key in ("points", "count") if key in written}
        for counter in (each for each in self._given if each.name in written):
            fields[counter.name] = counter.stated(written[counter.name], values)
        kind: Any = written[forces.type_key] or ""
        if forces.has_catalogue:
            kind = holders["type"].chosen(kind, values, forces.rule)
        if forces.has_gear:
            fields["gear"] = tuple(
                holders["gear"].chosen(each, values, forces.rule) for each in written["gear"]
            )
        own = values | {AT: name}
        self._check_gear(fields.get("gear", ()), own)
        own["unit"] = unit = self._add(name, self._of_type(kind) | fields, forces.rule, own)
        self._check_gear(fields.get("gear", ()), own)
        self._pay(own)
        self._equip(unit, own)
        self._after(own)

    def complete(self, unit: Any, given: Container[str]) -> None:
        """Gives a unit that an organiser adds whatever its type comes with."""
        if not self.forces.has_catalogue:
            return
        if unit.type is None:
            message = f"The new unit {unit} needs `{self.forces.type_key}`"
            raise Refusal("core.schema", message, "Say what it is.", unit.name)
        for name in (each for each in self.from_the_type if each not in given):
            setattr(unit, name, getattr(unit.type, name))
        if self.forces.has_gear and "gear" not in given:
            unit.gear = _gear_of(unit)

    def _check_gear(self, cards: Sequence[Gear], values: Values) -> None:
        """A condition is checked before the unit joins, unless it is about the unit."""
        for gear, condition in product(cards, self._can_start_with):
            if ("unit" in condition.names) == ("unit" in values):
                condition.check(values | {"gear": gear})

    def _of_type(self, kind: Any) -> dict[str, Any]:
        return {"type": kind} | {name: getattr(kind, name) for name in self.from_the_type}

    def _add(self, name: str, fields: dict[str, Any], rule: str, values: Values) -> Any:
        campaign, player = values["campaign"], values["player"]
        unit = campaign.extended(Model)(name=name, **fields)
        what = f"{name} joined {player}" + (f": {unit.type}" if unit.type else "")
        with campaign.because(rule, what, values[AT]):
            return player.units.add(unit)

    def _equip(self, unit: Any, values: Values) -> None:
        if self.forces.has_catalogue and unit.type.gear:
            campaign = unit.campaign
            with campaign.because(self.forces.rule, f"{unit} came equipped", values[AT]):
                unit.gear += _gear_of(unit)

    def _effect(self, written: Map, scope: Scope, book: Book) -> tuple[Step, Scope]:
        """A free unit of a type, or one model that leaves a group and keeps its counters."""
        holders, rule = book.holders, scope.rule
        if ("type" in written) == ("from_group" in written):
            hint = "Give its `type`, or the unit that it leaves as `from_group`."
            raise fault("A recruit needs either `type` or `from_group`", hint, written)
        name = new_value(written["name"], WORD, scope, book)
        owner = expression(
            written["for"] or Text("player").placed(written), scope, holders["player"].kind
        ).run
        type_kind = holders["type"].kind if self.forces.has_catalogue else WORD
        kind = written["type"] and new_value(written["type"], type_kind, scope, book)
        group = (
            written["from_group"]
            and expression(written["from_group"], scope, holders["unit"].kind).run
        )
        inner = replace(scope.plus(recruit=holders["unit"].kind), subject="recruit")
        then = steps(written["do"] or [], inner, book)

        def run(values: Values) -> bool:
            player, old = owner(values), group(values) if group else None
            if player is None or (group and (old is None or old.gone)):
                return True
            if old and getattr(old, "count", 1) == 1:
                _rename(old, name(values), rule, values)
                return then(values | {"recruit": old})
            own = values | {"player": player}
            fields = self._split_from(old, rule, own) if old else self._of_type(kind(values))
            unit = self._add(_free_name(name(values), player), fields, rule, own)
            if not old:
                self._equip(unit, own)
            return then(values | {"recruit": unit})

        return run, scope

    def _split_from(self, group: Any, rule: str, values: Values) -> dict[str, Any]:
        with group.campaign.because(rule, f"One model left {group}", values[AT]):
            group.count -= 1
        kept = (
            *group.value_fields(),
            *(["tracks_reached"] if "tracks_reached" in group.fields else []),
        )
        return {name: getattr(group, name) for name in kept} | {"count": 1}


def _gear_of(unit: Any) -> tuple[Gear, ...]:
    """What its type comes with."""
    return tuple(unit.campaign.catalog.find(each, Gear) for each in unit.type.gear)


def _rename(unit: Any, wanted: str, rule: str, values: Values) -> None:
    if fold(wanted) != fold(unit.name):
        name = _free_name(wanted, unit.parent)
        with unit.campaign.because(rule, f"The last of {unit} is now called {name}", values[AT]):
            unit.rename(name)


def _free_name(wanted: str, player: Any) -> str:
    wanted = wanted.replace("/", " ")[:110] or "Recruit"
    names = (f"{wanted} {number}" if number > 1 else wanted for number in count(1))
    return next(name for name in names if name not in player.units)
