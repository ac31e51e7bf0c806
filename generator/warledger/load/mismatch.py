"""Says in a player's words why a value does not fit its schema."""

from collections.abc import Iterable, Iterator
from typing import Any

from jsonschema import Draft202012Validator, ValidationError

from warledger.load.coerce import Schema, branch_of, types_of
from warledger.load.nodes import Map
from warledger.names import counted, listed, suggest
from warledger.problems import Problem, problem

_KINDS = {
    "array": "a list",
    "boolean": "true or false",
    "integer": "a whole number",
    "null": "null",
    "number": "a number",
    "object": "a mapping of `name: value` lines",
    "string": "text",
}
_MOST_A_FILE = 50


def mismatches(schema: Schema, value: Any) -> list[Problem]:
    found: dict[Problem, None] = {}
    for error in _plainest(Draft202012Validator(schema).iter_errors(value)):
        name, at = _locate(value, error.absolute_path)
        for message, hint, place in _sentences(error, name):
            found[problem("core.schema", message, hint, place or at)] = None
        if len(found) >= _MOST_A_FILE:
            break
    return sorted(found, key=lambda each: (each.line, each.column))


def _plainest(errors: Iterable[ValidationError]) -> Iterator[ValidationError]:
    """Of the ways in which a value fails an `anyOf`, only those of the branch that was meant."""
    for error in errors:
        schema: Any = error.schema
        place = branch_of(schema, error.instance) if error.validator == "anyOf" else None
        if place is None:
            yield error
        else:
            yield from _plainest(e for e in error.context if e.relative_schema_path[0] == place)


def _locate(node: Any, path: Iterable[str | int]) -> tuple[str, Any]:
    name, at = "This file", node
    for step in path:
        if isinstance(step, str):
            name, at = f"`{step}`", node.at(step)
        else:
            name = f"Item {step + 1} of {name[0].lower()}{name[1:]}"
        node = node[step]
        if hasattr(node, "mark") and not (isinstance(node, Map) and isinstance(step, str)):
            at = node
    return name, at


def _shown(value: Any) -> str:
    if isinstance(value, dict | list):
        return "a mapping" if isinstance(value, dict) else "a list"
    return "empty" if value is None else f"`{str(value)[:60]}`"


def _about(schema: Schema) -> str:
    """A description that only repeats the title is no help."""
    about: str = schema.get("description", "")
    return "" if about == f"{schema.get('title')}." else about


def _sentences(error: ValidationError, name: str) -> Iterator[tuple[str, str, Any]]:
    schema: Any = error.schema
    value: Any = error.instance
    limit: Any = error.validator_value
    about = _about(schema)
    match error.validator:
        case "additionalProperties":
            known = schema.get("properties", {})
            for key in (key for key in value if key not in known):
                hint = suggest(key, known) if known else "Remove it."
                if value[key] is None:
                    hint += " Inside braces a comma ends a value: write 1500, or use quotes."
                yield f"`{key}` is not a key that can go here", hint, key
        case "required":
            for key in (key for key in limit if key not in value):
                about = _about(schema.get("properties", {}).get(key, {}))
                yield f"{name} needs `{key}`", f"Add `{key}:`. {about}".strip(), None
        case "anyOf":
            verbs = [branch["x-verb"] for branch in schema["anyOf"]]
            verb = next(iter(value), "") if isinstance(value, dict) else str(value)
            hint = f"An action is written `- verb: object`. {suggest(verb.split(' ')[0], verbs)}"
            yield f"`{verb[:60]}` is not an action", hint, None
        case "type":
            wanted = listed((_KINDS[kind] for kind in types_of(schema)), "or")
            hint = about or "Check the indent and the colons here."
            if isinstance(value, dict) and "string" in types_of(schema):
                hint = "If a colon is part of the text, put the text in double quotes."
            yield f"{name} must be {wanted}, but is {_shown(value)}", hint, None
        case "enum" | "const":
            words = limit if error.validator == "enum" else [limit]
            hint = suggest(
                str(value), (str(each).lower() if each is True else str(each) for each in words)
            )
            yield f"{name} cannot be {_shown(value)}", hint, None
        case "minimum" | "maximum":
            bound = "least" if error.validator == "minimum" else "most"
            yield f"{name} is {value}, but must be at {bound} {limit}", about or "Correct it.", None
        case (
            "minItems" | "minProperties" | "minLength" | "maxItems" | "maxProperties" | "maxLength"
        ):
            bound = "least" if error.validator.startswith("min") else "most"
            has = counted(len(value), "character" if isinstance(value, str) else "item")
            hint = about or ("Add to it." if bound == "least" else "Shorten it.")
            yield f"{name} has {has}, but must have at {bound} {limit:,}", hint, None
        case "uniqueItems":
            yield f"{name} lists the same thing twice", "Keep one of the two.", None
        case _:
            at = value if hasattr(value, "mark") else None
            yield f"{name} cannot be {_shown(value)}", about or "Correct it.", at
