"""The layers of a campaign's rules: its ruleset, those that it extends or adds, and house rules."""

import re
from collections.abc import Iterator
from copy import deepcopy
from dataclasses import replace
from functools import cache
from itertools import pairwise
from typing import Any

import yaml

from warledger.bundled import RULESETS
from warledger.libraries import load_yaml
from warledger.load import limits, syntax
from warledger.load.code import has_python
from warledger.load.coerce import Schema
from warledger.load.entries import loosely
from warledger.load.files import Folder
from warledger.load.layer import BOOK, HOUSE, Layer
from warledger.load.nodes import Map, Text
from warledger.load.schema import core_reader
from warledger.load.source import CONFIG
from warledger.names import fold, listed, suggest
from warledger.problems import Mark, Unreadable, bad_file, problem


def bundled_rulesets() -> list[str]:
    return sorted(path.parent.name for path in RULESETS.glob(f"*/{BOOK}"))


def campaign_layers(folder: Folder, config: Any) -> list[Layer]:
    """`config` is campaign.yaml, before it has been checked."""
    name, added = loosely(config, "ruleset"), loosely(config, "with") or []
    if not isinstance(name, str):
        name = Text().placed(Mark(CONFIG))
    layers = ruleset_layers(folder, name, *(added if isinstance(added, list) else [added]))
    house_rules = loosely(config, "house_rules")
    return [*layers, house_layer(house_rules)] if house_rules else layers


def ruleset_layers(folder: Folder, *names: Any) -> list[Layer]:
    """The rulesets named, each after those that it extends, and none twice."""
    found: dict[str, Layer] = {}

    def add(name: Any, extenders: tuple[str, ...]) -> None:
        key = _key(folder, name)
        if key in extenders or len(extenders) + len(found) > limits.RULESETS:
            message = f"`{name}` extends itself, or too many rulesets are combined"
            hint = f"Take it out. A campaign can have {limits.RULESETS} rulesets."
            raise Unreadable(problem("core.schema", message, hint, name))
        if key not in found:
            layer = bundled_layer(key) if key in bundled_rulesets() else _own_layer(folder, key)
            for other in layer.extends:
                add(other, (*extenders, key))
            found[key] = layer

    for name in names:
        add(name, ())
    main = found[_key(folder, names[0])]
    return [replace(each, is_main=each is main) for each in found.values()]


def _key(folder: Folder, name: Any) -> str:
    """A bundled ruleset's name, or `./` and a folder of the campaign."""
    if isinstance(name, str) and fold(name) in bundled_rulesets():
        return fold(name)
    own = str(name).removeprefix("./").rstrip("/")
    if not folder.holds(own) or not folder.has(f"{own}/{BOOK}"):
        message = f"There is no ruleset `{name}`" if name else "This file does not name a ruleset"
        hint = f"Write `ruleset:` and {listed(bundled_rulesets(), 'or')}, or a folder: ./rules."
        at = name if hasattr(name, "mark") else Mark(CONFIG)
        raise Unreadable(problem("core.schema", message, hint, at))
    return f"./{own}"


@cache
def bundled_layer(name: str) -> Layer:
    folder = RULESETS / name
    text = (folder / BOOK).read_bytes()
    data = load_yaml(text)
    schema = folder / "schema.yaml"
    parts = load_yaml(schema.read_bytes()) if schema.exists() else {}
    file = f"<{name}/{BOOK}>"
    extends = data.get("extends", [])
    extends = [extends] if isinstance(extends, str) else extends
    used = [*map(bundled_layer, data.get("uses", ()))]
    return Layer(data, lambda: syntax.parse(text, file), file, folder, parts, extends, used)


def _own_layer(folder: Folder, path: str) -> Layer:
    path = path.removeprefix("./")
    file = f"{path}/{BOOK}"
    node = core_reader("rulebook").read(_without_cut_brackets(folder.parse(file)), file)
    parts, schema = {}, f"{path}/schema.yaml"
    if folder.has(schema) and not has_python(folder.path / path):
        hint = f"Delete it, and declare what players write under `report` and `actions` in {BOOK}."
        raise bad_file("Only a ruleset with Python has a schema.yaml", hint, Mark(schema))
    if folder.has(schema):
        parts = _with_types(folder, schema)
    data = _with_types(folder, file)
    data |= {key: str(node[key] or "") for key in ("id", "title", "summary", "credit")}
    data["rules"] = {str(name): each for name, each in (data.get("rules") or {}).items()}
    used = [_used(name, rules) for name, rules in node["uses"].items()]
    return Layer(data, lambda: node, file, folder.path / path, parts, node["extends"], used)


def _used(name: Text, borrowed: list[Text]) -> Layer:
    if name not in bundled_rulesets():
        hint = suggest(name, bundled_rulesets())
        raise Unreadable(problem("core.schema", f"There is no ruleset `{name}`", hint, name))
    layer = bundled_layer(name)
    for rule in (each for each in borrowed if each not in layer.rules):
        hint = suggest(rule, layer.rules)
        raise Unreadable(problem("core.schema", f"{name} has no rule `{rule}`", hint, rule))
    return layer


def _with_types(folder: Folder, file: str) -> Schema:
    """Settings and schemas have no schema of their own to give them types, so YAML does."""
    folder.parse(file)
    try:
        return dict(load_yaml(folder.read(file)) or {})
    except (yaml.YAMLError, ValueError, TypeError) as error:
        message = f"This file cannot be read: {str(error).partition(chr(10))[0]}"
        hint = "It must be a mapping of `name: value` lines, with any odd value in double quotes."
        raise Unreadable(problem("core.syntax", message, hint, Mark(file))) from error


def house_layer(rules: Any, since: str = "") -> Layer:
    """`rules` is the `house_rules` of campaign.yaml, or of the amendment whose id is `since`."""
    book = Map(id=HOUSE, title="House rules", rules=deepcopy(rules)).placed(rules)
    node = core_reader("rulebook").read(_without_cut_brackets(book))
    return Layer(_typed(node), lambda: node, rules.file, since=since)


def _typed(node: Any) -> Any:
    if isinstance(node, dict):
        return {str(key): _typed(value) for key, value in node.items()}
    if isinstance(node, list):
        return [*map(_typed, node)]
    if isinstance(node, str) and re.fullmatch("-?[0-9]{1,9}", node):
        return int(node)
    return {"true": True, "false": False}.get(fold(node), str(node)) if node else node


def _without_cut_brackets(book: Any) -> Any:
    """In `{a: max(1, 2)}` YAML ends the value at the comma, and reads `2)` as a key."""
    if cut := [*_cut_brackets(book)]:
        message = "Inside braces or square brackets a comma ends a value, so this is cut short"
        hint = 'Put the whole expression in double quotes, as in {a: "max(1, 2)"}.'
        raise Unreadable(*(problem("core.syntax", message, hint, each) for each in cut))
    return book


def _cut_brackets(node: Any) -> Iterator[Text]:
    if isinstance(node, dict):
        for (_, value), (_, following) in pairwise(node.items()):
            if isinstance(value, Text) and value.count("(") > value.count(")") and not following:
                yield value
        node = [*node.values()]
    for each in node if isinstance(node, list) else ():
        yield from _cut_brackets(each)
