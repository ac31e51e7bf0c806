"""A rule's settings: each is a JSON Schema with a default, or just a value."""

from copy import deepcopy
from typing import Any

from warledger.load.coerce import Schema
from warledger.load.schema import SchemaReader, expand
from warledger.names import suggest
from warledger.problems import Unreadable, problem

_TYPES = {bool: "boolean", int: "integer", str: "string"}
_SHAPES = ("type", "$ref", "enum", "items", "properties", "additionalProperties")
_BOUNDS = ("minimum", "maximum", "minItems", "maxItems", "uniqueItems", "required")
_KEYWORDS = (*_SHAPES, *_BOUNDS, "default", "description", "format", "x-short")


def is_schema(written: Any) -> bool:
    return isinstance(written, dict) and "default" in written


def setting_schema(name: str, written: Any, at: object) -> Schema:
    """What a setting leaves unsaid is taken from its name and its default."""
    schema = dict(written) if is_schema(written) else {"default": written}
    schema.setdefault("description", f"{name.replace('_', ' ').capitalize()}.")
    _check_keywords(schema, name, at)
    return schema if schema.keys() & _SHAPES else _shape_of(schema["default"], name, at) | schema


def _check_keywords(schema: Any, name: str, at: object) -> None:
    """Patterns and references of a ruleset's own could take any time to check."""
    for key, value in schema.items() if isinstance(schema, dict) else ():
        if key not in _KEYWORDS:
            message = f"The setting `{name}` cannot have `{key}`"
            raise Unreadable(problem("core.schema", message, suggest(str(key), _KEYWORDS), at))
        if key in ("items", "additionalProperties"):
            _check_keywords(value, name, at)
        elif key == "properties" and isinstance(value, dict):
            for each in value.values():
                _check_keywords(each, name, at)


def _shape_of(value: Any, name: str, at: object) -> Schema:
    if isinstance(value, list):
        return {"type": "array", "items": _shape_of(next(iter(value), ""), name, at)}
    if isinstance(value, dict):
        each = _shape_of(next(iter(value.values()), 0), name, at)
        return {"type": "object", "additionalProperties": each}
    if type(value) not in _TYPES:
        message = f"The setting `{name}` is not a whole number, true or false, text or a list"
        hint = "Write one of those. Put a date in double quotes."
        raise Unreadable(problem("core.schema", message, hint, at))
    return {"type": _TYPES[type(value)]}


def with_default(schema: Schema, written: Any, definitions: Schema) -> Schema:
    """The setting with a new default, which must fit it. `written` is `{name: value}`."""
    reader = SchemaReader(expand({"additionalProperties": schema}, definitions))
    (value,) = reader.read(deepcopy(written)).values()
    both_mappings = isinstance(value, dict) and isinstance(schema["default"], dict)
    return schema | {"default": schema["default"] | value if both_mappings else value}
