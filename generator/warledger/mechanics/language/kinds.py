"""The kinds of value that rules handle, and what can be read from each."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field
from datetime import date
from typing import Any, Literal

from warledger.load.coerce import Schema, types_of
from warledger.mechanics.language.values import Values

Shape = Literal["number", "flag", "word", "list", "mapping", "record", "none"]
_BLANKS: dict[Shape, Any] = {"number": 0, "flag": False, "word": "", "list": (), "mapping": {}}


@dataclass(eq=False)
class Attribute:
    """Something that follows a dot, as `xp` does in `unit.xp`."""

    kind: "Kind"
    read: Callable[[Any, Values], Any]
    """Gives it from the thing before the dot, which is never None."""
    field: str = ""
    """The record's field that holds it, if rules may change it."""
    bounds: Callable[[Any, int, int, Values], int] | None = None
    """Given the record, its old number and a new one, brings the new one within its bounds."""
    needs: str = ""
    """A name that must be in scope, such as `battle`."""
    was_read: bool = False


@dataclass(eq=False)
class Kind:
    shape: Shape
    noun: str
    """What one is called in a message, such as `a number`."""
    words: tuple[str, ...] = ()
    """All that a word can be, if that is known."""
    item: "Kind | None" = None
    """What a list or a mapping holds."""
    key: "Kind | None" = None
    """What a counter has a number for. The keys of any other mapping are words."""
    cls: type | None = None
    """The class of a record."""
    declared: dict[str, Attribute] = field(default_factory=dict)
    inherited: Callable[[], Mapping[str, Attribute]] = dict
    """The attributes that a record's Python class gives it, worked out when first needed."""

    def attribute(self, name: str) -> Attribute | None:
        return self.declared.get(name) or self.inherited().get(name)

    @property
    def names(self) -> list[str]:
        return [*{**self.declared, **self.inherited()}]

    @property
    def blank(self) -> Any:
        """What is read from a record that is not there, such as the holder of a free place."""
        return _BLANKS.get(self.shape)

    def fits(self, wanted: "Kind") -> bool:
        if self.shape == "none":
            return wanted.shape in ("record", "none")
        if self.shape != wanted.shape:
            return False
        if self.cls and wanted.cls:
            return issubclass(self.cls, wanted.cls) or issubclass(wanted.cls, self.cls)
        if (self.key or wanted.key) and not (self.key or WORD).fits(wanted.key or WORD):
            return False
        if self.item and wanted.item:
            return self.item.fits(wanted.item)
        return self.shape != "record" or self is wanted


NUMBER = Kind("number", "a number")
FLAG = Kind("flag", "true or false")
WORD = Kind("word", "a word")
NONE = Kind("none", "none")
EMPTY = Kind("list", "an empty list")
"""It has no kind of item, so it fits wherever a list does."""
DATE = Kind("number", "a date")
"""A day, counted as a number so that rules can compare it and add days to it. 0 is no date."""


def word_of(words: Iterable[Any]) -> Kind:
    return Kind("word", "a word", tuple(map(str, words)))


def list_of(item: Kind) -> Kind:
    return Kind("list", "a list", item=item)


def kind_of_schema(schema: Schema) -> Kind | None:
    """The kind of a setting, or of a key in a schema.yaml. None if rules cannot use it."""
    types = [each for each in types_of(schema) if each != "null"]
    if schema.get("format") == "moment":
        return DATE
    if types in (["integer"], ["boolean"]):
        return NUMBER if types == ["integer"] else FLAG
    if types == ["string"] or "enum" in schema:
        return word_of(schema.get("enum", ()))
    if "properties" in schema:
        return Kind("record", "a mapping", declared=keys_of(schema))
    inner = schema.get("items") or schema.get("additionalProperties")
    item = kind_of_schema(inner) if isinstance(inner, dict) else None
    if item is None:
        return None
    return list_of(item) if "items" in schema else Kind("mapping", "a mapping", item=item)


def keys_of(
    schema: Schema, mapping_of: Callable[[Any], Any] = lambda it: it
) -> dict[str, Attribute]:
    """An attribute for each key of a mapping that fits this schema."""

    def key(name: str, kind: Kind, default: Any) -> Attribute:
        return Attribute(kind, lambda it, _: as_kind(mapping_of(it).get(name, default), kind))

    kinds = {name: kind_of_schema(each) for name, each in schema.get("properties", {}).items()}
    return {
        name: key(name, kind, schema["properties"][name].get("default"))
        for name, kind in kinds.items()
        if kind
    }


def as_kind(value: Any, kind: Kind) -> Any:
    """A value from a file or from Python, as rules see it."""
    if kind is DATE and value:
        return (value if isinstance(value, date) else date.fromisoformat(value[:10])).toordinal()
    return kind.blank if value is None or (kind is DATE and not value) else value
