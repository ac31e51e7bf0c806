"""The schema of a record's field, made from its annotation, for cards and rulings."""

from functools import cache
from types import NoneType, UnionType
from typing import Annotated, Any, Literal, Union, get_args, get_origin, get_type_hints

from warledger.load.coerce import Schema, types_of
from warledger.replay.records import Record

Count = Annotated[int, {"minimum": 0}]
"""The annotation for a whole number that a card or a ruling may not set below 0."""
_TYPES = {bool: "boolean", int: "integer", float: "number", str: "string", NoneType: "null"}


@cache
def annotations_of(kind: type) -> dict[str, Any]:
    return get_type_hints(kind, include_extras=True)


def annotation_of(record: Any, name: str) -> Any:
    kind: type = type(record)
    return annotations_of(kind)[name]


def record_class(annotation: Any) -> type[Record] | None:
    """The kind of record that a field holds, alone or in a tuple."""
    if isinstance(annotation, type):
        return annotation if issubclass(annotation, Record) else None
    return next(filter(None, map(record_class, get_args(annotation))), None)


def schema_of(annotation: Any) -> Schema:
    """A record is written as its name. Raises TypeError for what cannot be written in a file."""
    origin, arguments = get_origin(annotation), get_args(annotation)
    if origin is Annotated:
        return schema_of(arguments[0]) | arguments[1]  # type: ignore[no-any-return]
    if origin is Literal:
        return {"type": _TYPES[type(arguments[0])], "enum": list(arguments)}
    if origin is tuple and arguments[-1] is Ellipsis:
        return {"type": "array", "x-counted": True, "items": schema_of(arguments[0])}
    if origin is dict:
        return {"type": "object", "additionalProperties": schema_of(arguments[1])}
    if origin in (Union, UnionType):
        return _either([schema_of(each) for each in arguments])
    if annotation in _TYPES:
        return {"type": _TYPES[annotation]}
    if origin is None and (kind := record_class(annotation)):
        return dict(kind.written_as)
    raise TypeError(f"{annotation} cannot be written in a file")


def _either(schemas: list[Schema]) -> Schema:
    either = {key: value for each in schemas for key, value in each.items() if key != "enum"}
    either["type"] = [*dict.fromkeys(kind for each in schemas for kind in types_of(each))]
    if all("enum" in each or each["type"] == "null" for each in schemas):
        either["enum"] = [word for each in schemas for word in each.get("enum", [None])]
    return either


def frozen(value: Any) -> Any:
    return tuple(map(frozen, value)) if isinstance(value, list) else value
