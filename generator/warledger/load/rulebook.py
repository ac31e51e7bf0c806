"""A ruleset's data: its rules in words, its settings, and the schemas of its files."""

from functools import cached_property
from pathlib import Path
from typing import Any, NamedTuple

import yaml

from warledger.bundled import RULESETS, SCHEMAS
from warledger.load.coerce import Schema
from warledger.load.schema import SchemaReader, core_schema, expand, merge

COMMON_KINDS = ("amendment", "ruling", "news")
TURN_KINDS = ("orders", "battle", "advance")


class Rule(NamedTuple):
    id: str
    title: str
    text: str
    reading: str
    settings: dict[str, Schema]


def _data(path: Path) -> dict[str, Any]:
    with path.open("rb") as file:
        return yaml.load(file, yaml.CSafeLoader) or {}


def _rules(book: dict[str, Any]) -> dict[str, Rule]:
    ids = {f"{book['id']}.{name}": rule for name, rule in book["rules"].items()}
    return {
        id: Rule(id, rule["title"], rule["text"], rule.get("reading", ""), rule.get("settings", {}))
        for id, rule in ids.items()
    }


class Rulebook:
    def __init__(self, folder: Path) -> None:
        book = self.data = _data(folder / "rulebook.yaml")
        self.folder = folder
        self.id: str = book["id"]
        self.title: str = book["title"]
        self.summary: str = book.get("summary", "")
        self.credit: str = book.get("credit", "")
        self.rules = _rules(book)
        self.parts = _data(folder / "schema.yaml")
        self.definitions: Schema = self.parts.get("$defs", {})
        self.catalogs = [folder]
        for name, borrowed in book.get("uses", {}).items():
            other = Rulebook(RULESETS / name)
            self.rules |= {f"{name}.{rule}": other.rules[f"{name}.{rule}"] for rule in borrowed}
            self.definitions = other.definitions | self.definitions
            self.catalogs = other.catalogs + self.catalogs
        self.settings = {k: v for rule in self.rules.values() for k, v in rule.settings.items()}
        self.rules |= _rules(_data(SCHEMAS / "core-rules.yaml"))
        self.in_turns: bool = self.parts.get("turns", False)
        self.kinds = [*dict.fromkeys([*self.parts["entries"], *COMMON_KINDS])]
        self._entries: dict[str, SchemaReader] = {}

    def _reader(self, *parts: Schema) -> SchemaReader:
        definitions = self.definitions | {"rules": {"properties": self.settings}}
        return SchemaReader(expand(merge(*parts), definitions))

    @cached_property
    def campaign(self) -> SchemaReader:
        common = core_schema("campaign")
        players = {"players": {"additionalProperties": self.parts.get("player", {})}}
        turns = common["$defs"]["in_turns"] if self.in_turns else {}
        return self._reader(common, {"properties": players}, turns, self.parts.get("campaign", {}))

    def entry(self, kind: str) -> SchemaReader:
        if kind not in self._entries:
            self._entries[kind] = self._reader(*self._entry_parts(kind))
        return self._entries[kind]

    def _entry_parts(self, kind: str) -> list[Schema]:
        common = dict(core_schema("entry"))
        kinds = common.pop("$defs")
        parts = [common, {"properties": {"kind": {"enum": [kind]}}}, kinds.get(kind, {})]
        if self.in_turns and kind in TURN_KINDS:
            parts += [kinds["in_turn"], kinds.get(f"{kind}_in_turn", {})]
        if kind == "orders":
            actions = [
                merge({"x-verb": verb, "required": [verb]}, action)
                for verb, action in self.parts["actions"].items()
            ]
            parts.append({"properties": {"do": {"items": {"anyOf": actions}}}})
        return [*parts, self.parts["entries"].get(kind) or {}]
