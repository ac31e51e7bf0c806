"""A schema made ready for use: put together from its parts, then used to read values."""

import json
from collections.abc import Callable
from functools import cache
from typing import Any

from warledger.bundled import SCHEMAS
from warledger.libraries import schema_check
from warledger.load.coerce import Coercer, Schema, coercer
from warledger.load.nodes import Map, plain
from warledger.problems import Mark, Problem, Unreadable


class SchemaReader:
    def __init__(self, schema: Schema) -> None:
        self.schema = schema
        self._compiled: tuple[Coercer, Callable[[Any], bool]] | None = None

    def prepare(self) -> tuple[Coercer, Callable[[Any], bool]]:
        """Compiles the schema, which is otherwise left until it is first needed."""
        if self._compiled is None:
            self._compiled = coercer(self.schema), schema_check(plain(self.schema))
        return self._compiled

    def read(self, node: Any, file: str = "") -> Any:
        """Types parsed YAML in place. An empty `file` reads as an empty mapping."""
        if node is None:
            node = Map().placed(Mark(file))
        problems: list[Problem] = []
        coerce, is_valid = self.prepare()
        value = coerce(node, problems)
        if not is_valid(plain(value)):
            from warledger.load.mismatch import mismatches

            problems += mismatches(self.schema, value if hasattr(value, "mark") else node)
        if problems:
            raise Unreadable(*problems)
        return value


@cache
def core_schema(name: str) -> Schema:
    schema: Schema = json.loads((SCHEMAS / f"{name}.json").read_bytes())
    return schema


def merge(*parts: Schema) -> Schema:
    """Later parts add to earlier ones, at every depth."""
    merged: Schema = {}
    for part in parts:
        for key, value in part.items():
            old = merged.get(key)
            if isinstance(old, dict) and isinstance(value, dict):
                value = merge(old, value)
            elif key == "required" and isinstance(old, list):
                value = [*dict.fromkeys(old + value)]
            merged[key] = value
    return merged


def expand(schema: Schema, definitions: Schema | None = None) -> Schema:
    """Writes each `$ref` out in place, and closes mappings so that a misspelt key is refused."""
    definitions = core_schema("common")["$defs"] | (definitions or {}) | schema.get("$defs", {})

    def inline(part: Schema) -> Schema:
        while "$ref" in part:
            own = {key: value for key, value in part.items() if key != "$ref"}
            part = merge(definitions[part["$ref"].rpartition("/")[2]], own)
        part = {key: value for key, value in part.items() if key not in ("$defs", "$id")}
        for key in ("items", "additionalProperties", "propertyNames"):
            if isinstance(part.get(key), dict):
                part[key] = inline(part[key])
        if "anyOf" in part:
            part["anyOf"] = [inline(branch) for branch in part["anyOf"]]
        if "properties" in part:
            # An action is written with its verb first, whatever keys a `$ref` has brought.
            keys = sorted(part["properties"], key=lambda key: key != part.get("x-verb"))
            part["properties"] = {key: inline(part["properties"][key]) for key in keys}
            part.setdefault("additionalProperties", False)
        if "additionalProperties" in part or "items" in part:
            part.setdefault("type", "array" if "items" in part else "object")
        return part

    return inline(schema)


@cache
def core_reader(name: str) -> SchemaReader:
    return SchemaReader(expand(core_schema(name)))
