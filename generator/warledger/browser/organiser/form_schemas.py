"""What the organiser's forms need of a schema, beyond what a player's do."""

from collections.abc import Container, Iterable, Sequence
from typing import Any, NamedTuple

from warledger.load.coerce import Schema, types_of
from warledger.load.nodes import plain
from warledger.replay.records import exported
from warledger.views.text import text_of
from warledger.views.words import shortened

NONE = "none"
"""What a form writes for null, since it leaves out whatever is empty."""
REST = "x-rest"
"""The field that holds a record's further keys. They are written among its own."""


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
        own["anyOf"] = [editable(each, with_defaults) for each in own["anyOf"]]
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
        "x-cards": "properties" in own.get("items", {}) and "x-choices" not in own,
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
    return {"title": title, "description": description, "x-parts": list_name, "x-wanted": True}


def part(key: str, schema: Schema, now: Any, group: str = "", starts_empty: bool = False) -> Any:
    """One choice of such a list. `schema` is editable already."""
    value = NONE if now is None and schema.get("x-none") else exported(now)
    note = f"now {shortened(text_of(exported(now)), 40)}"
    return [key, None, note, group, {"schema": schema, "value": None if starts_empty else value}]


def setting_parts(schema: Schema, rules: Iterable[Any], settings: Any) -> list[Any]:
    """`schema` is that of `rules` in a file."""
    return [
        part(
            name,
            editable(schema["properties"][name], with_defaults=False),
            plain(getattr(settings, name)),
            rule.title,
        )
        for rule in rules
        for name in rule.settings
    ]


def with_nulls_as_words(value: Any) -> Any:
    if isinstance(value, dict):
        return {key: with_nulls_as_words(each) for key, each in value.items()}
    if isinstance(value, list):
        return [*map(with_nulls_as_words, value)]
    return NONE if value is None else value
