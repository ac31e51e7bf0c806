"""The `type` of a counter, of a key in a report, or of an action's input."""

from copy import deepcopy
from typing import Any, Literal, NamedTuple

from warledger.load.coerce import Schema, coercer
from warledger.load.nodes import Map, Text
from warledger.load.schema import expand
from warledger.mechanics.book import Book, Holder
from warledger.mechanics.language.kinds import FLAG, NUMBER, WORD, Kind, list_of, word_of
from warledger.mechanics.language.values import fault
from warledger.names import fold, suggest

_NAME = {"$ref": "#/$defs/name"}
_LIST = "list of "
_FOR_EACH = "number for each "


class Datatype(NamedTuple):
    kind: Kind
    annotation: Any
    schema: Schema
    """How a player writes one."""
    holder: Holder | None = None
    """For a record, or a list of them."""

    @property
    def is_list(self) -> bool:
        return self.kind.shape == "list"

    @property
    def is_mapping(self) -> bool:
        return self.kind.shape == "mapping"

    @property
    def item(self) -> Kind:
        return self.kind.item or self.kind


_PLAIN = {
    "number": Datatype(NUMBER, int, {"type": "integer"}),
    "flag": Datatype(FLAG, bool, {"type": "boolean"}),
    "word": Datatype(WORD, str, _NAME),
    "text": Datatype(WORD, str, {"$ref": "#/$defs/line"}),
    "new name": Datatype(WORD, str, {"$ref": "#/$defs/new_name"}),
}


def datatype(written: Map, first_value: str, book: Book) -> tuple[Datatype, Any]:
    """The type that a declaration gives or implies, and its value under the key `first_value`."""
    name, value, words = written["type"], written[first_value], written["words"]
    # `gold: 500` gives a value where `hero: flag` gives a type.
    if name and value is None and _type_of(name) != "word":
        name, value = None, name
    if name is None:
        name = _LIST + "words" if isinstance(value, list) else "word" if words else _type_of(value)
    found = _named(name, words, book)
    if found.is_mapping and (first_value != "start" or written.keys() & {"start", "is", "given"}):
        hint = "Declare it under `counters` with no `start`, `is` or `given`, and fill it by steps."
        raise fault(f"Only a stored counter can be {found.kind.noun}", hint, written)
    if value is None:
        return found, words[0] if words and found.kind.words else found.kind.blank
    return found, _constant(value, found)


def _type_of(value: Any) -> str:
    if value is None or value.lstrip("+-").isdecimal():
        return "number"
    return "flag" if fold(value) in ("true", "false", "yes", "no") else "word"


def _named(name: Any, words: list[Text], book: Book) -> Datatype:
    plain = fold(name).removeprefix("own ")
    if plain.startswith(_FOR_EACH):
        key = _named(Text(plain.removeprefix(_FOR_EACH)).placed(name), words, book)
        if key.kind.shape not in ("word", "record"):
            hint = "Write `number for each word`, or name a kind of record or card."
            raise fault(f"There is no type `{name}`", hint, name)
        kind = Kind("mapping", f"a {plain}", item=NUMBER, key=key.kind)
        keys = key.holder.cls if key.holder else str
        return Datatype(kind, dict[keys, int], {})  # type: ignore[valid-type]
    if plain.startswith(_LIST):
        one = plain.removeprefix(_LIST)
        one = one if one in book.holders else one.removesuffix("s")
        if not one.startswith((_LIST, _FOR_EACH)):
            item = _named(Text(one).placed(name) if isinstance(name, Text) else one, words, book)
            schema = {"type": "array", "items": item.schema, "maxItems": 200}
            schema |= {"x-counted": True} if item.holder else {}
            return Datatype(list_of(item.kind), tuple[item.annotation, ...], schema, item.holder)  # type: ignore[name-defined]
    if plain == "word" and words:
        spelt = [*map(str, words)]
        return Datatype(word_of(spelt), Literal[*spelt], {"type": "string", "enum": spelt})
    if plain in _PLAIN:
        return _PLAIN[plain]
    if plain in book.holders:
        holder = book.holders[plain]
        return Datatype(holder.kind, holder.cls | None, _NAME | holder.schema, holder)
    hint = suggest(name, [*_PLAIN, *book.holders, "list of words"])
    if not hint.startswith("Did"):
        hint += " A first value that is a word goes under `start` or `default`."
    raise fault(f"There is no type `{name}`", hint, name)


def _constant(written: Any, of: Datatype) -> Any:
    value = coercer(expand(of.schema))(deepcopy(written), [])
    items = value if of.is_list else [value]
    wanted = {"number": int, "flag": bool, "word": str}.get(of.item.shape)
    for each in items:
        if (
            wanted is None
            or not isinstance(each, wanted)
            or (of.item.words and each not in of.item.words)
        ):
            hint = (
                suggest(str(each), of.item.words)
                if of.item.words
                else ("Write a plain value. For one that depends on a setting, use a step.")
            )
            raise fault(f"This must be {of.item.noun}, written out", hint, written)
    plain = tuple(str(each) if wanted is str else each for each in items)
    return plain if of.is_list else plain[0]
