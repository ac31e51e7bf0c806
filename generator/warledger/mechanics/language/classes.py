"""What rules can read from a Python ruleset's records: plain values and other records only."""

from collections.abc import Sequence
from contextlib import suppress
from datetime import date
from functools import cache, cached_property, partial
from types import NoneType, UnionType
from typing import Annotated, Any, Literal, Union, get_args, get_origin, get_type_hints

from warledger.mechanics.language.kinds import (
    DATE,
    FLAG,
    NUMBER,
    WORD,
    Attribute,
    Kind,
    as_kind,
    list_of,
    word_of,
)
from warledger.replay.catalog import Card
from warledger.replay.records import Record, Table
from warledger.replay.totals import Total
from warledger.replay.typed import annotations_of

_PLAIN: dict[Any, Kind] = {int: NUMBER, Total: NUMBER, bool: FLAG, str: WORD, date: DATE}
_LISTS = (tuple, list, Sequence, Table)
_NOT_FOR_RULES = ("github", "settings", "in_state", "journal", "home", "origin", "former_names")


class RecordKinds:
    """One kind for each class of record."""

    def __init__(self) -> None:
        self._kinds: dict[type, Kind] = {}

    def of(self, cls: type[Record], noun: str = "", base: type | None = None) -> Kind:
        """With `base`, the kind also stands for that class wherever an annotation names it."""
        if cls not in self._kinds:
            noun = noun or getattr(cls, "kind", "") or cls.noun or "record"
            article = "an" if noun[0] in "aeio" else "a"
            inherited = cache(partial(self._attributes, cls))
            self._kinds[cls] = Kind("record", f"{article} {noun}", cls=cls, inherited=inherited)
        if base:
            self._kinds[base] = self._kinds[cls]
        return self._kinds[cls]

    def of_annotation(self, annotation: Any) -> Kind | None:
        origin, arguments = get_origin(annotation), get_args(annotation)
        if origin is Annotated:
            return self.of_annotation(arguments[0])
        if origin is Literal:
            return word_of(arguments)
        if origin in (Union, UnionType):
            first, *others = (each for each in arguments if each is not NoneType)
            return None if others else self.of_annotation(first)
        if origin in _LISTS:
            item = self.of_annotation(arguments[0])
            return item and list_of(item)
        if origin is None and isinstance(annotation, type) and issubclass(annotation, Record):
            return self.of(annotation)
        return _PLAIN.get(annotation) if isinstance(annotation, type) else None

    def _attributes(self, cls: type[Record]) -> dict[str, Attribute]:
        found, settable = {}, {} if issubclass(cls, Card) else cls.value_fields()
        for name, annotation in _annotations(cls).items():
            kind = self.of_annotation(annotation)
            if kind and name not in _NOT_FOR_RULES and not name.startswith("_"):
                field = name if name in settable and name != "status" else ""
                found[name] = Attribute(kind, _reader(name, kind), field)
        return found


def _annotations(cls: Any) -> dict[str, Any]:
    """Of its fields, its figures and its properties."""
    found = dict(annotations_of(cls))
    for name in dir(cls):
        member = getattr(cls, name)
        function = cls.figures[name].work_out if name in cls.figures else None
        if isinstance(member, property | cached_property):
            function = member.fget if isinstance(member, property) else member.func
        # An annotation may name a class that is imported only for the type checker.
        with suppress(NameError):
            if function:
                found[name] = get_type_hints(function).get("return")
    return found


def _reader(name: str, kind: Kind) -> Any:
    if kind.shape == "list":
        return lambda record, _: tuple(getattr(record, name, None) or ())
    return lambda record, _: as_kind(getattr(record, name, None), kind)
