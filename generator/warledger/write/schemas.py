"""A campaign's schemas as an editor needs them: put together, and allowing the short forms."""

import json
from collections.abc import Sequence

from warledger.load.coerce import Schema, types_of
from warledger.load.layer import REMOVED
from warledger.load.rulebook import Rulebook
from warledger.load.schema import core_reader, expand, merge
from warledger.replay.catalog import Card, Catalog
from warledger.write.disk import Files

FOLDER = ".schemas"
_DRAFT = {"$schema": "https://json-schema.org/draft/2020-12/schema"}
_COLUMNS = {"type": "object", "propertyNames": {"pattern": "^-?[0-9]"}}


def _as_typed(schema: Schema) -> Schema:
    loose = {key: value for key, value in schema.items() if key not in ("format", "$schema")}
    for key in ("items", "additionalProperties"):
        if isinstance(loose.get(key), dict):
            loose[key] = _as_typed(loose[key])
    if "properties" in loose:
        loose["properties"] = {key: _as_typed(each) for key, each in loose["properties"].items()}
    if "anyOf" in loose:
        loose["anyOf"] = [_as_typed(each) for each in loose["anyOf"]]
    if kinds := types_of(loose):
        scalar = "x-short" in loose or "array" in kinds
        short = loose.get("properties", {}).get(loose.get("x-short"), {})
        more = [*(["string", "integer"] if scalar else []), *types_of(short), "null"]
        # YAML gives a number or a flag where a file has one that is read as text, such as `add: 1`.
        more += ["integer", "boolean"] if "string" in kinds or "x-short" in loose else []
        more += ["array"] if loose.get("x-names") else []
        loose["type"] = [*dict.fromkeys([*kinds, *more])]
    return loose


def rulebook_schema() -> Schema:
    """Steps hold steps, so this one keeps its references."""
    from warledger.mechanics.reading import definitions

    own = definitions()
    references = {
        "steps": _reference("steps"),
        "option": _reference("step"),
        "row": _reference("row"),
    }
    # `expand` writes out whatever is under `$ref`, so the references that stay are under `allOf`.
    known = own | {name: {"allOf": [each]} for name, each in references.items()}
    book = core_reader("rulebook").schema
    rule = expand(
        merge(book["properties"]["rules"]["additionalProperties"]["anyOf"][0], own["rule"]), known
    )
    rule = _removable(rule | {"additionalProperties": False})
    row = {"anyOf": [{"type": ["string", "integer"]}, _reference("table_row"), _COLUMNS]}
    shared = {name: expand(own[name], known) for name in ("step", "table_row")}
    shared |= {
        "row": row,
        "steps": {"anyOf": [_reference("step"), {"type": "array", "items": _reference("step")}]},
    }
    rules = book["properties"]["rules"] | {"additionalProperties": rule}
    whole = book | {"properties": book["properties"] | {"rules": rules}}
    return _as_typed(whole) | {"$defs": {name: _as_typed(each) for name, each in shared.items()}}


def _reference(name: str) -> Schema:
    return {"$ref": f"#/$defs/{name}"}


def _removable(schema: Schema, depth: int = 2) -> Schema:
    """A rule, each of its keys and each thing that it names can be the word `removed`."""
    inner = dict(schema)
    if depth and "properties" in schema:
        inner["properties"] = {k: _removable(v, depth - 1) for k, v in schema["properties"].items()}
    elif depth and isinstance(schema.get("additionalProperties"), dict):
        inner["additionalProperties"] = _removable(schema["additionalProperties"], 0)
    about = {"description": schema["description"]} if "description" in schema else {}
    return about | {"anyOf": [inner, {"const": REMOVED}]}


def editor_schemas(rulebook: Rulebook, cards: Sequence[type[Card]]) -> Files:
    kinds = [
        {
            "if": {"properties": {"kind": {"const": kind}}},
            "then": _as_typed(rulebook.entry(kind).schema),
        }
        for kind in rulebook.kinds
    ]
    schemas = {
        "entry": {
            "required": ["kind"],
            "properties": {"kind": {"enum": rulebook.kinds}},
            "allOf": kinds,
        },
        "campaign": _as_typed(rulebook.campaign.schema),
        "catalog": _as_typed(Catalog(cards).reader.schema),
        "map": _as_typed(core_reader("map").schema),
        "rulebook": rulebook_schema(),
        "state": core_reader("state").schema,
    }
    return {
        f"{FOLDER}/{name}.json": (json.dumps(_DRAFT | schema, indent=1) + "\n").encode()
        for name, schema in schemas.items()
    }
