"""What the organiser's forms need of a schema, beyond what a player's do."""

from collections.abc import Container, Sequence
from typing import Any, NamedTuple

from warledger.load.coerce import Schema, types_of
from warledger.load.nodes import plain
from warledger.load.rulebook import Rulebook
from warledger.replay.records import exported
from warledger.views.text import text_of
from warledger.views.words import shortened

NONE = "\0null"
"""What a form holds for null, since it leaves out whatever is empty."""
REST = "x-rest"
"""The field that holds a record's further keys. They are written among its own."""
_KINDS = {"array": "A list", "object": "A table", "integer": "A number", "string": "Words"}


class Form(NamedTuple):
    schema: Schema
    values: dict[str, Any]
    choices: dict[str, Any]
    more: dict[str, Any] | None = None


def editable(schema: Schema, with_defaults: bool = True) -> Schema:
    """With controls for values that players never give: no, null, tables and further keys."""
    own = {k: each for k, each in schema.items() if with_defaults or k != "default"}
    for key in ("items", "additionalProperties"):
        if isinstance(own.get(key), dict):
            own[key] = editable(own[key], with_defaults)
    if "anyOf" in own:
        own["anyOf"] = [
            {"title": each.get("x-verb") or _KINDS.get(min(types_of(each), default=""), "A value")}
            | editable(each, with_defaults)
            for each in own["anyOf"]
        ]
    if "properties" in own:
        parts = own["properties"]
        own["properties"] = {key: editable(each, with_defaults) for key, each in parts.items()}
        if (rest := own.get("additionalProperties", False)) is not False:
            further = {"title": "Other values", "additionalProperties": rest}
            own["properties"][REST] = further
    if "enum" in own:
        own["enum"] = [each for each in own["enum"] if each is not None]
    kinds = types_of(own)
    marks = {
        "x-no": "boolean" in kinds and own.get("default") is not False,
        "x-none": "null" in kinds and own.get("default", "") is not None,
    }
    return own | {name: True for name, is_on in marks.items() if is_on}


def fields_of(
    schema: Schema, only: Sequence[str] = (), without: Container[str] = (), shown: bool = False
) -> Schema:
    """Some of a record's fields. With `shown`, none of them is folded away."""
    parts = schema["properties"]
    keys = [key for key in only or parts if key in parts and key not in without]
    return schema | {
        "properties": {key: parts[key] | ({"x-wanted": True} if shown else {}) for key in keys},
        "required": [key for key in schema.get("required", ()) if key in keys],
    }


def chosen(title: str, list_name: str, description: str = "") -> Schema:
    """A mapping whose keys are picked from a list of `part`s, each with a schema of its own."""
    shown = {"title": title, "description": description, "x-wanted": True}
    return shown | {"x-parts": list_name, "additionalProperties": {"title": ""}}


def part(key: str, schema: Schema, now: Any, group: str = "", starts_empty: bool = False) -> Any:
    """One choice of such a list. `schema` is editable already."""
    value = NONE if now is None and schema.get("x-none") else exported(now)
    note = f"now {shortened(text_of(exported(now)), 40)}"
    return [key, None, note, group, {"schema": schema, "value": None if starts_empty else value}]


def setting_parts(book: Rulebook, settings: object = None) -> list[Any]:
    """With the values of a campaign's `settings`, or else the defaults."""
    schemas = book.campaign.schema["properties"]["rules"]["properties"]
    return [
        part(
            name,
            editable(schemas[name], with_defaults=False),
            plain(getattr(settings, name, own["default"])),
            rule.title,
        )
        for rule in book.rules.values()
        for name, own in rule.settings.items()
    ]


def with_nulls_as_words(value: Any) -> Any:
    if isinstance(value, dict):
        return {key: with_nulls_as_words(each) for key, each in value.items()}
    if isinstance(value, list):
        return [*map(with_nulls_as_words, value)]
    return NONE if value is None else value
