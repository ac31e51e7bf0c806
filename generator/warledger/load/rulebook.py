"""A campaign's rules in words, its settings, and the schemas of its files."""

from collections.abc import Sequence
from functools import cache, cached_property, reduce
from pathlib import Path
from typing import Any, NamedTuple

from warledger.bundled import SCHEMAS
from warledger.libraries import load_yaml
from warledger.load.coerce import Schema
from warledger.load.layer import REMOVED, Layer
from warledger.load.nodes import Map
from warledger.load.schema import SchemaReader, core_schema, expand, merge
from warledger.load.settings import is_schema, laid_over, read_default, setting_schema
from warledger.names import suggest
from warledger.problems import Unreadable, problem

COMMON_KINDS = ("amendment", "ruling", "news", "friendly", "evening")
FORM_KINDS = ("battle", "orders", "roster", "evening", "friendly")
TURN_KINDS = ("orders", "battle", "advance")


class Rule(NamedTuple):
    id: str
    title: str
    text: str
    reading: str
    settings: dict[str, Schema]
    house_layers: tuple[Layer, ...] = ()
    """The house rules that brought it in or changed it."""
    removed_by: str = ""
    """The id of the amendment that took it out."""


@cache
def _core_layer() -> Layer:
    data = load_yaml((SCHEMAS / "core-rules.yaml").read_bytes())
    return Layer(data, Map, "", SCHEMAS)


class Rulebook:
    def __init__(self, layers: Sequence[Layer], declared: Schema | None = None) -> None:
        """`declared` is what the rules' workings add to the layers' schema.yaml."""
        self.layers = layers
        main = next(each for each in layers if each.is_main)
        assert main.folder
        self.folder, self.data = main.folder, main.data
        self.id: str = main.data["id"]
        self.title: str = main.data["title"]
        self.summary: str = main.data.get("summary", "")
        self.credit = " ".join(filter(None, (each.data.get("credit") for each in layers)))
        self.parts = merge({"entries": {}, "actions": {}}, *(each.parts for each in layers))
        self.parts = merge(self.parts, declared or {})
        self.definitions: Schema = self.parts.get("$defs", {})
        self.rules: dict[str, Rule] = {}
        self.folders: list[Path] = []
        """Those of all its rulesets, and of those that they borrow from."""
        self.catalogs: list[Path] = []
        """The folders whose catalog.yaml counts."""
        self._new_defaults: dict[str, list[Any]] = {}
        for layer in (*layers, _core_layer()):
            self._add_files(layer)
            self._add_rules(layer)
        self.settings = {k: v for rule in self.rules.values() for k, v in rule.settings.items()}
        self.in_turns: bool = self.parts.get("turns", False)
        self.kinds = [*dict.fromkeys([*self.parts["entries"], "deadline", *COMMON_KINDS])]
        self._entries: dict[str, SchemaReader] = {}

    @property
    def own_rulesets(self) -> list[Layer]:
        """The layers that are folders of the campaign."""
        return [each for each in self.layers if each.folder and not each.is_bundled]

    def _add_files(self, layer: Layer) -> None:
        if layer.folder in (None, SCHEMAS):
            return
        borrowed = [each.folder for each in layer.used if each.folder]
        own = [*borrowed, *filter(None, [layer.folder])]
        self.folders += own
        # A ruleset that extends another brings its own cards in place of that one's.
        if layer.extends and (own[-1] / "catalog.yaml").exists():
            self.catalogs.clear()
        self.catalogs += own

    def _add_rules(self, layer: Layer) -> None:
        for name, written in layer.rules.items():
            self._add_rule(layer, str(name), written or {})
        for other in layer.used:
            for name in layer.data["uses"][other.data["id"]]:
                self._add_rule(other, name, other.rules[name])
            self.definitions = other.parts.get("$defs", {}) | self.definitions
        for name in layer.data.get("settings") or ():
            self._change_default(name, layer.written["settings"])

    def _add_rule(self, layer: Layer, name: str, written: Any) -> None:
        id = layer.rule_id(name)
        rule = self.rules.get(id)
        if rule is None and ("." in name or written == REMOVED):
            hint = suggest(name, self.rules)
            raise _fault(f"There is no rule {id} to change", hint, layer.at("rules", name))
        if written == REMOVED:
            self._remove_rule(layer, self.rules[id])
            return
        if rule is None and not written.get("text"):
            hint = "Add `text:`, and say in a sentence or two what it does. Players will read it."
            raise _fault(f"The rule `{name}` has no text", hint, layer.at("rules", name))
        rule = rule or Rule(id, name.replace("-", " ").replace("_", " ").capitalize(), "", "", {})
        words = {key: str(written[key]) for key in ("title", "text", "reading") if key in written}
        self.rules[id] = rule._replace(
            **words,
            settings=dict(rule.settings),
            house_layers=(*rule.house_layers, *([] if layer.folder else [layer])),
            removed_by="",
        )
        for setting, schema in (written.get("settings") or {}).items():
            self._add_setting(layer, name, str(setting), schema)

    def _remove_rule(self, layer: Layer, rule: Rule) -> None:
        # Entries from before an amendment cite the rule, so it stays in the book.
        if layer.since:
            self.rules[rule.id] = rule._replace(removed_by=layer.since)
        elif any(
            each.rule_id(name) == rule.id and each.is_python
            for each in self.layers
            for name in each.rules
        ):
            hint = "Change its settings instead, or add a rule that makes up for it."
            message = f"{rule.id} is carried out by Python, and cannot be removed"
            raise _fault(message, hint, layer.at("rules", rule.id))
        else:
            del self.rules[rule.id]

    def _add_setting(self, layer: Layer, rule_name: str, name: str, written: Any) -> None:
        rule = self.rules[layer.rule_id(rule_name)]
        owner = next((each for each in self.rules.values() if name in each.settings), None)
        if owner is None and is_schema(written) and "description" in written and layer.is_python:
            rule.settings[name] = written
            return
        at = layer.at("rules", rule_name, "settings", name)
        if owner is None:
            rule.settings[name] = setting_schema(name, written, at)
        elif owner is not rule or layer.since:
            message = f"There is a setting `{name}` already, in the rule {owner.id}"
            where = "`settings` at the top of this file" if layer.folder else "`rules`"
            raise _fault(message, f"Give it a new value under {where}, or use another name.", at)
        elif is_schema(written):
            rule.settings[name] = rule.settings[name] | written
            self._new_defaults.setdefault(name, []).append(written["default"])
        else:
            self._change_default(name, layer.written["rules"][rule_name]["settings"])
        if not layer.is_bundled and (owner is None or is_schema(written)):
            self._check_default(rule.settings[name], layer.written["rules"][rule_name], name)

    def _check_default(self, schema: Schema, rule: Map, name: str) -> None:
        written = rule["settings"][name]
        if schema["default"] is not None:
            value = written["default"] if is_schema(written) else written
            alone = Map({rule["settings"].at(name): value}).placed(written)
            schema["default"] = read_default(schema, alone, self.definitions)

    def _change_default(self, name: str, written: Map) -> None:
        owner = next((each for each in self.rules.values() if name in each.settings), None)
        if owner is None:
            known = (each for rule in self.rules.values() for each in rule.settings)
            raise _fault(f"There is no setting `{name}`", suggest(name, known), written.at(name))
        alone = Map({written.at(name): written[name]}).placed(written)
        schema = owner.settings[name]
        value = read_default(schema, alone, self.definitions)
        owner.settings[name] = schema | {"default": laid_over(schema["default"], value)}
        self._new_defaults.setdefault(name, []).append(value)

    def default_from(self, name: str, first: Any) -> Any:
        """What a setting's default would be, if the rule that declares it gave this one."""
        return reduce(laid_over, self._new_defaults.get(name, ()), first)

    def _reader(self, *parts: Schema) -> SchemaReader:
        definitions = self.definitions | {"rules": {"properties": self.settings}}
        return SchemaReader(expand(merge(*parts), definitions))

    @cached_property
    def campaign(self) -> SchemaReader:
        common = core_schema("campaign")
        players = {"players": {"additionalProperties": self.parts.get("player", {})}}
        turns = common["$defs"]["in_turns"] if self.in_turns else _with_rounds()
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
        if kind == "amendment":
            parts.append(kinds["amendment_in_turns"] if self.in_turns else _with_rounds())
        if kind == "orders":
            actions = [
                merge({"x-verb": verb, "required": [verb]}, action)
                for verb, action in self.parts["actions"].items()
            ]
            parts.append({"properties": {"do": {"items": {"anyOf": actions}}}} if actions else {})
        return [*parts, self.parts["entries"].get(kind) or {}]


def _with_rounds() -> Schema:
    """In a game of turns, `deadline_days` does the work of these keys."""
    return {"properties": {"calendar": core_schema("common")["$defs"]["calendar_of_rounds"]}}


def _fault(message: str, hint: str, at: object) -> Unreadable:
    return Unreadable(problem("core.schema", message, hint, at))
