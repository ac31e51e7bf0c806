"""One layer of rules: a ruleset's folder, or one set of house rules."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path
from typing import Any

from warledger.load.code import is_bundled
from warledger.load.coerce import Schema
from warledger.load.nodes import Map

BOOK = "rulebook.yaml"
HOUSE = "house"
REMOVED = "removed"
"""Written in place of a rule, or of a part of one, that a later layer takes out."""
WORDS = ("title", "text", "reading", "settings")
"""The keys of a rule that only describe it. Any other key is one of its workings."""


@dataclass(frozen=True, eq=False)
class Layer:
    data: dict[str, Any]
    """Its rulebook as plain values."""
    parse: Callable[[], Map]
    file: str
    folder: Path | None = None
    parts: Schema = field(default_factory=dict)
    """Its schema.yaml."""
    extends: Sequence[str] = ()
    used: Sequence["Layer"] = ()
    """The bundled rulesets that it borrows rules, definitions and cards from."""
    since: str = ""
    """The id of the amendment that brought these house rules."""
    is_main: bool = False
    """Whether it is the `ruleset` of campaign.yaml."""

    @cached_property
    def written(self) -> Map:
        """Its rulebook with the line of each value."""
        return self.parse()

    @property
    def rules(self) -> dict[str, Any]:
        return self.data.get("rules") or {}

    @property
    def is_bundled(self) -> bool:
        return self.folder is not None and is_bundled(self.folder)

    @cached_property
    def is_python(self) -> bool:
        """Whether its folder has a `RULESET`, which applies entries by its own code."""
        return self.folder is not None and (self.folder / "__init__.py").exists()

    @property
    def has_workings(self) -> bool:
        rules = (each for each in self.rules.values() if isinstance(each, dict))
        return any(key not in WORDS for rule in rules for key in rule)

    def rule_id(self, name: str) -> str:
        """A name with a dot is the id of a rule in an earlier layer, which this one changes."""
        return str(name) if "." in str(name) else f"{self.data['id']}.{name}"

    def at(self, *keys: str) -> Any:
        """The place of a key in its rulebook, or of the nearest key above that it has."""
        place = node = self.written
        for key in keys:
            if not isinstance(node, Map) or str(key) not in node:
                break
            place, node = node.at(str(key)), node[str(key)]
        return place
