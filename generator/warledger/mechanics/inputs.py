"""Something that a player writes: a key of a report, or an input of an action."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import replace
from functools import cached_property
from typing import Any

from warledger.kit.agenda import Choice
from warledger.load.coerce import Schema
from warledger.load.nodes import Map, Text
from warledger.mechanics.book import Book, check_name
from warledger.mechanics.datatypes import datatype
from warledger.mechanics.language.expressions import expression
from warledger.mechanics.language.kinds import FLAG, NUMBER, list_of
from warledger.mechanics.language.scope import Expression, Scope
from warledger.mechanics.language.texts import template
from warledger.mechanics.language.values import Values, fault, in_words, shown
from warledger.names import fold, listed, suggest
from warledger.problems import Refusal
from warledger.replay.base_records import Unit
from warledger.replay.records import Record

_KNOWN = ("rules", "campaign", "player")
"""What a form always knows, whichever other fields are still empty."""
_MOST_LISTED = 16
_LIST_OF_A_RECORD = re.compile(r"(?!rules\.)(\w+)\.(\w+)")


class Input:
    def __init__(self, key: Text, written: Map, book: Book, required: bool) -> None:
        """`required` is what holds if the declaration neither says nor has a default."""
        self.key, self.written, self.name = str(key), written, str(written["as"] or key)
        check_name(written["as"] or key)
        self.datatype, self.default = datatype(written, "default", book)
        self.label = str(written["label"] or in_words(self.name))
        has_default = "default" in written or self.datatype.kind is FLAG
        has_default |= self.default != self.datatype.kind.blank and not written["words"]
        self.required: bool = written.get("required", required and not has_default)
        self.rule = ""
        self._least: Expression | None = None
        self._most: Expression | None = None
        self.source: Expression | None = None
        self.where: Expression | None = None
        self._note: Expression | None = None

    def compile(self, scope: Scope) -> None:
        written, item = self.written, self.datatype.item
        self.rule = scope.rule
        if written.keys() & {"min", "max"} and item is not NUMBER and not self.datatype.is_list:
            raise fault("Only a number or a list has `min` and `max`", "Take them out.", written)
        self._least = written["min"] and expression(written["min"], scope, NUMBER)
        self._most = written["max"] and expression(written["max"], scope, NUMBER)
        self.source = written["from"] and expression(written["from"], scope, list_of(item))
        self.where = written["where"] and expression(
            written["where"], scope.plus(**{self.item_name: item}), FLAG
        )
        if written["note"]:
            known = replace(scope, names={k: v for k, v in scope.names.items() if k in _KNOWN})
            self._note = template(written["note"], known.plus(**{self.item_name: item}))

    def choice(self, option: Any, values: Values) -> Choice:
        note = self._note.run(values | {self.item_name: option}) if self._note else ""
        return choice_of(option, values, note=note)

    @property
    def item_name(self) -> str:
        """What `where` calls the value, or each item of a list."""
        return "item" if self.datatype.is_list else self.name

    @cached_property
    def needs_no_check(self) -> bool:
        """Whether the entry's schema says all that there is to say of it."""
        limits = self._least or self._most or self.source or self.where
        return not (limits or self.required or self.datatype.holder or self.datatype.is_list)

    @property
    def has_options(self) -> bool:
        return bool(
            self.source or self.datatype.holder or (self.where and self.datatype.item.words)
        )

    def schema(self) -> Schema:
        written, schema = self.written, dict(self.datatype.schema)
        schema |= {
            "title": self.label,
            "description": str(written["description"] or f"{self.label}."),
        }
        if self.datatype.kind is NUMBER and self._least is None:
            schema["minimum"] = 0
        if not self.required and self.default and not self.datatype.is_list:
            schema["default"] = self.default
        return schema | {"x-needed" if self.required else "x-wanted": not written["seldom"]}

    def candidates(self, values: Values) -> Iterable[Any]:
        """What it could be, before `where`."""
        if self.source:
            return self.source.run(values)  # type: ignore[no-any-return]
        holder = self.datatype.holder
        return holder.everyone(values) if holder else self.datatype.item.words

    def allows(self, item: Any, values: Values) -> bool:
        return self.where is None or bool(self.where.run(values | {self.item_name: item}))

    def read(self, written: Any, values: Values, holder: Map) -> Any:
        """`holder` is the mapping that it is written in. Raises a `Refusal` if it is wrong."""
        at = holder.at(self.key)
        if written is None:
            if self.required:
                hint = f"Add `{self.key}:`. {self.written['description'] or ''}".strip()
                raise Refusal(self.rule, f"This needs `{self.key}`", hint, holder)
            return self.default
        if self.datatype.is_list:
            self._check_bounds(len(written), f"`{self.key}` lists", values, at)
            return tuple(self._item(each, values, at) for each in written)
        if self.datatype.kind is NUMBER:
            self._check_bounds(written, f"`{self.key}` is", values, at)
        return self._item(written, values, at)

    def _check_bounds(self, number: int, start: str, values: Values, at: object) -> None:
        if self._least and number < (least := self._least.run(values)):
            message = f"{start} {number}, but the least is {least}"
            raise Refusal(self.rule, message, "Correct it.", at)
        if self._most and number > (most := self._most.run(values)):
            message = f"{start} {number}, but the most is {most}"
            raise Refusal(self.rule, message, "Correct it.", at)

    def _item(self, written: Any, values: Values, key: object) -> Any:
        at, holder = written if isinstance(written, Text) else key, self.datatype.holder
        item = written if not isinstance(written, str) else str(written)
        if self.source:
            item = pick(written, self.source.run(values), values)
        elif holder:
            item = holder.chosen(written, values, self.rule)
        if item is None or not self.allows(item, values):
            allowed = (each for each in self.candidates(values) if self.allows(each, values))
            hint = what_can_be(str(written), [str(name_of(each, values)) for each in allowed])
            message = f"{written} cannot be chosen as `{self.name}` here"
            if item is None and (path := _LIST_OF_A_RECORD.fullmatch(self.written["from"] or "")):
                message += f", since it is not in the {path[1]}'s {path[2].replace('_', ' ')}"
            raise Refusal(self.rule, message, hint, at)
        return item


def one_of(names: Sequence[str]) -> str:
    """`a, b or c`. Of very many, the rest are only counted."""
    unique = [*dict.fromkeys(names)]
    rest = len(unique) - _MOST_LISTED
    return listed([*unique[:_MOST_LISTED], f"one of {rest} more"] if rest > 1 else unique, "or")


def what_can_be(written: str, names: Sequence[str]) -> str:
    """The hint for a choice that is not among these."""
    if not names:
        return "There is none to choose now."
    near = suggest(written, names)
    return f"{near if near.startswith('Did') else ''} It can be {one_of(names)}.".lstrip()


def name_of(option: Any, values: Values) -> Any:
    """What a player writes for an option."""
    if isinstance(option, Unit) and not _is_own(option, values.get("player")):
        return values["campaign"].label(option)
    return getattr(option, "key", option.name) if isinstance(option, Record) else option


def _is_own(unit: Unit, player: Any) -> bool:
    return unit.parent is player or bool(player and fold(unit.parent.name) == fold(player.side))


def pick(written: Any, options: Iterable[Any], values: Values) -> Any:
    """The option that a player has named, or None. A name that could mean two is refused."""
    wanted = fold(str(written))
    found = [*dict.fromkeys(each for each in options if wanted in map(fold, _names(each)))]
    if len(found) > 1 and isinstance(found[0], Record):
        hint = (
            f"Write {' or '.join(str(name_of(each, values | {'player': None})) for each in found)}."
        )
        raise Refusal(
            "core.unknown-name", f"{written} could mean {len(found)} things", hint, written
        )
    return found[0] if found else None


def _names(option: Any) -> list[str]:
    if not isinstance(option, Record):
        return [str(option)]
    names = [option.name, *option.former_names, *getattr(option, "aliases", ())]
    if isinstance(option, Unit):
        return [*names, *(f"{option.parent.name}/{name}" for name in names)]
    return [*names, getattr(option, "key", option.title)]


def choice_of(option: Any, values: Values, price: int | None = None, note: str = "") -> Choice:
    name = name_of(option, values)
    return Choice(name, price, note or (shown(option) if shown(option) != str(name) else ""))
