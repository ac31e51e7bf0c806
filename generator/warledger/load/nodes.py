"""Text, lists and mappings that know where in a file they were written."""

from typing import Any

import orjson


class Text(str):
    __slots__ = ("mark",)
    mark: Any


class Bare(Text):
    """Unquoted text that YAML may have changed: `rest` is what followed it on its last line."""

    __slots__ = ("folded", "rest")
    folded: bool
    rest: str


class Seq(list[Any]):
    __slots__ = ("mark",)
    mark: Any


class Map(dict[str, Any]):
    """A key that the schema knows and the file leaves out reads as its default, or None."""

    __slots__ = ("defaults", "mark", "verb")
    defaults: dict[str, Any]
    mark: Any
    verb: str

    def __missing__(self, key: str) -> Any:
        return self.defaults[key]

    def at(self, key: str) -> Any:
        """Where a key is written, for values that have no mark of their own, such as numbers."""
        for each in self if key in self else ():
            if each == key and isinstance(each, Text):
                return each
        return self


def text_at(value: str, mark: Any) -> Text:
    text = Text(value)
    text.mark = mark
    return text


def plain(value: Any) -> Any:
    """The same data in built-in types, for libraries that take no subclasses."""
    return orjson.loads(orjson.dumps(value, option=orjson.OPT_NON_STR_KEYS))
