"""Text, lists and mappings that know where in a file they were written."""

from typing import Any, Self

from warledger.libraries import from_json, to_json
from warledger.problems import Mark

# A campaign has very many values, and few are ever asked where they are, so none keeps a Mark.
_PLACE = ("file", "line", "column")


class Placed:
    __slots__ = ()
    file: str
    line: int
    column: int

    @property
    def mark(self) -> Mark:
        return Mark(self.file, self.line, self.column)

    def placed(self, at: Any) -> Self:
        """Puts it at a mark, or where something else is."""
        self.file, self.line, self.column = at.file, at.line, at.column  # type: ignore[misc]
        return self


class Text(str, Placed):
    __slots__ = _PLACE


class Bare(Text):
    """Unquoted text that YAML may have changed: `rest` is what followed it on its last line."""

    __slots__ = ("rest",)
    rest: str


class Seq(list[Any], Placed):
    __slots__ = _PLACE


class Map(dict[str, Any], Placed):
    """A key that the schema knows and the file leaves out reads as its default, or None."""

    __slots__ = (*_PLACE, "defaults", "verb")
    defaults: dict[str, Any]
    verb: str

    def __missing__(self, key: str) -> Any:
        return self.defaults[key]

    def at(self, key: str) -> Any:
        """Where a key is written, for values that have no mark of their own, such as numbers."""
        for each in self if key in self else ():
            if each == key and isinstance(each, Text):
                return each
        return self


def plain(value: Any) -> Any:
    """The same data in built-in types, for libraries that take no subclasses."""
    return from_json(to_json(value))
