"""A rule's settings: each is a JSON Schema with a default, or just a value."""

from copy import deepcopy
from datetime import date
from typing import Any

from warledger.load.coerce import Schema
from warledger.load.schema import SchemaReader, core_schema, expand
from warledger.names import suggest
from warledger.problems import Unreadable, problem

_TYPES = {bool: "boolean", int: "integer", str: "string"}
_SHAPES = ("type", "$ref", "enum", "items", "properties", "additionalProperties")
_KEYWORDS: dict[str, tuple[type, str]] = {
    **dict.fromkeys(("minimum", "maximum", "minItems", "maxItems"), (int, "a whole number")),
    **dict.fromkeys(("$ref", "description", "format", "x-short"), (str, "text")),
    **dict.fromkeys(("items", "properties", "additionalProperties"), (dict, "a mapping")),
    **dict.fromkeys(("enum", "required"), (list, "a list")),
    "uniqueItems": (bool, "true or false"),
    **dict.fromkeys(("type", "default"), (object, "")),
}
"""What a setting may have, with the type of each and the words for that type."""
_KNOWN_TYPES = (*_TYPES.values(), "array", "object", "null")


def is_schema(written: Any) -> bool:
    return isinstance(written, dict) and "default" in written


def setting_schema(name: str, written: Any, at: object) -> Schema:
    """What a setting leaves unsaid is taken from its name and its default."""
    schema = dict(written) if is_schema(written) else {"default": written}
    if isinstance(schema["default"], date):
        schema["default"] = schema["default"].isoformat()
    schema.setdefault("description", f"{name.replace('_', ' ').capitalize()}.")
    _check_keywords(schema, name, at)
    return schema if schema.keys() & _SHAPES else _shape_of(schema["default"], name, at) | schema


def _check_keywords(schema: Any, name: str, at: object) -> None:
    """Patterns and references of a ruleset's own could take any time to check."""

    def fault(what: str, hint: str) -> Unreadable:
        return Unreadable(problem("core.schema", f"The setting `{name}` {what}", hint, at))

    if not isinstance(schema, dict):
        raise fault("has a property with no type", "Write it as `cost: {type: integer}`.")
    for key, value in schema.items():
        if key not in _KEYWORDS:
            raise fault(f"cannot have `{key}`", suggest(str(key), _KEYWORDS))
        wanted, words = _KEYWORDS[key]
        if wanted is not object and type(value) is not wanted:
            raise fault(f"has a wrong `{key}`", f"Write {words} there.")
        for each in () if key != "type" else value if isinstance(value, list) else [value]:
            if each not in _KNOWN_TYPES:
                raise fault(f"cannot be of the type `{each}`", suggest(str(each), _KNOWN_TYPES))
        if key in ("required", "properties") and not all(isinstance(k, str) for k in value):
            raise fault(f"has a wrong `{key}`", "Name each property with a word.")
        if key == "$ref" and value not in (known := _references()):
            raise fault(f"refers to `{value}`, which is not defined", suggest(value, known))
        for each in value.values() if key == "properties" else [value] if wanted is dict else ():
            _check_keywords(each, name, at)


def _references() -> list[str]:
    return [f"#/$defs/{name}" for name in core_schema("common")["$defs"]]


def _shape_of(value: Any, name: str, at: object) -> Schema:
    if isinstance(value, list):
        return {"type": "array", "items": _shape_of(next(iter(value), ""), name, at)}
    if isinstance(value, dict):
        each = _shape_of(next(iter(value.values()), 0), name, at)
        return {"type": "object", "additionalProperties": each}
    if type(value) not in _TYPES:
        message = f"The setting `{name}` is not a whole number, true or false, text or a list"
        hint = "Write one of those. In a list or a table, put a date in double quotes."
        raise Unreadable(problem("core.schema", message, hint, at))
    return {"type": _TYPES[type(value)]}


def read_default(schema: Schema, written: Any, definitions: Schema) -> Any:
    """`written` is `{name: value}`. Raises Unreadable if the value does not fit the setting."""
    reader = SchemaReader(expand({"additionalProperties": schema}, definitions))
    return next(iter(reader.read(deepcopy(written)).values()), None)


def laid_over(default: Any, new: Any) -> Any:
    """A new default that is a mapping keeps the old one's other keys."""
    return default | new if isinstance(default, dict) and isinstance(new, dict) else new
