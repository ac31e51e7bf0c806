"""A campaign's schemas as an editor needs them: put together, and allowing the short forms."""

import json
from collections.abc import Sequence

from warledger.load.coerce import Schema, types_of
from warledger.load.rulebook import Rulebook
from warledger.load.schema import core_reader
from warledger.replay.catalog import Card, Catalog
from warledger.write.disk import Files

FOLDER = ".schemas"
_DRAFT = {"$schema": "https://json-schema.org/draft/2020-12/schema"}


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
        loose["type"] = [*dict.fromkeys([*kinds, *more])]
    return loose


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
        "state": core_reader("state").schema,
    }
    return {
        f"{FOLDER}/{name}.json": (json.dumps(_DRAFT | schema, indent=1) + "\n").encode()
        for name, schema in schemas.items()
    }
