"""A YAML file as JSON, which is how a site hands it to the engine in the browser.

The browser's YAML parser is slow, and refuses a few things that libyaml takes. JSON also leaves the
file's comments out.
"""

import json
from collections.abc import Iterator
from typing import Any

import yaml

_UNQUOTED = "\0"
"""Comes before text whose meaning depends on its having had no quotes, such as `yes` or `007`."""
_TEXT_TAG = "tag:yaml.org,2002:str"
_NOWHERE = yaml.Mark("", 0, 1, 0, None, 0)
_STARTS: dict[type, yaml.Event] = {
    dict: yaml.MappingStartEvent(None, None, True, _NOWHERE),
    list: yaml.SequenceStartEvent(None, None, True, _NOWHERE),
}
_ENDS: dict[type, yaml.Event] = {dict: yaml.MappingEndEvent(), list: yaml.SequenceEndEvent()}


def as_json(data: bytes) -> str:
    """This runs at a terminal, on a file that has been checked."""

    def value(node: yaml.Node) -> Any:
        if isinstance(node, yaml.MappingNode):
            return {value(key): value(each) for key, each in node.value}
        if isinstance(node, yaml.SequenceNode):
            return [value(each) for each in node.value]
        assert isinstance(node, yaml.ScalarNode)
        is_plain_text = node.tag == _TEXT_TAG and node.value.isascii()
        return node.value if node.style or is_plain_text else _UNQUOTED + node.value

    documents = [each for each in yaml.compose_all(data, yaml.CSafeLoader) if each.value]
    return json.dumps(value(documents[0]) if documents else {}, separators=(",", ":"))


def is_parsed(data: bytes) -> bool:
    return data.startswith(b'{"')


def events(data: bytes) -> Iterator[yaml.Event]:
    """What a YAML parser would give for the original file."""
    found: list[yaml.Event] = []

    def add(value: Any) -> None:
        kind = type(value)
        if kind in _STARTS:
            found.append(_STARTS[kind])
            for each in (x for pair in value.items() for x in pair) if kind is dict else value:
                add(each)
            found.append(_ENDS[kind])
            return
        is_quoted = kind is str and not value.startswith(_UNQUOTED)
        text = value.removeprefix(_UNQUOTED) if kind is str else json.dumps(value)
        style = "'" if is_quoted else None
        found.append(yaml.ScalarEvent(None, None, (True, True), text, _NOWHERE, _NOWHERE, style))

    add(json.loads(data))
    return iter(found)


def typed(data: bytes) -> Any:
    """What `yaml.safe_load` would give for the original file."""
    loader = yaml.SafeLoader("")

    def value(each: Any) -> Any:
        if isinstance(each, dict):
            return {value(key): value(inner) for key, inner in each.items()}
        if isinstance(each, list):
            return [value(inner) for inner in each]
        if not each.startswith(_UNQUOTED):
            return each
        text = each.removeprefix(_UNQUOTED)
        tag = loader.resolve(yaml.ScalarNode, text, (True, False))
        return loader.construct_object(yaml.ScalarNode(tag, text))

    return value(json.loads(data))
