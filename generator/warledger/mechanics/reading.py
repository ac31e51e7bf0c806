"""Reads the workings of rules by their schema, and lays each layer over the ones before it."""

from collections.abc import Sequence
from copy import copy
from functools import cache
from typing import Any

from warledger.bundled import SCHEMAS
from warledger.libraries import load_yaml
from warledger.load.coerce import Schema
from warledger.load.layer import REMOVED, WORDS, Layer
from warledger.load.nodes import Map, Text
from warledger.load.schema import SchemaReader, expand, merge
from warledger.mechanics.language.values import fault
from warledger.names import suggest
from warledger.problems import Problem, Unreadable

_READ_LATER: Schema = {"steps": {}, "row": {}, "option": {}}
"""Steps hold steps, so each is read by itself when it is compiled."""
REMOVED_ACTIONS = "removed actions"
"""The key under which a rule, once it is read, lists the mechanics' actions that it takes out."""


@cache
def definitions() -> Schema:
    """The schemas of a rule's workings. Each mechanic's file adds to them."""
    files = sorted((SCHEMAS / "mechanics").glob("*.yaml"))
    return merge(*(load_yaml(each.read_bytes()) for each in files))


@cache
def _reader(name: str) -> SchemaReader:
    return SchemaReader(expand(definitions()[name], definitions() | _READ_LATER))


@cache
def _key_reader(key: str) -> SchemaReader:
    schema = {"properties": {key: definitions()["rule"]["properties"][key]}}
    return SchemaReader(expand(schema, definitions() | _READ_LATER))


def read_block(key: str, written: Any) -> Any:
    """What a rule has under one key."""
    return _key_reader(key).read(Map({Text(key).placed(written): written}).placed(written))[key]


def read_step(written: Any) -> Map:
    if not isinstance(written, Map):
        hint = "Write it as `add: {unit.xp: 1}`, or as a list of such steps."
        raise fault("A step is a mapping of effects", hint, written)
    return _reader("step").read(written)  # type: ignore[no-any-return]


def read_row(written: Any) -> Map:
    """A row that has no effect may be only its result."""
    if not isinstance(written, Map):
        written = Map(result=written).placed(written)
    if not written.get("result"):
        raise fault("This row has no `result`", "Add `result:` and a few words.", written)
    return _reader("table_row").read(written)  # type: ignore[no-any-return]


def read_input(written: Any) -> Map:
    return _reader("input").read(written)  # type: ignore[no-any-return]


def workings(layers: Sequence[Layer]) -> dict[str, Map]:
    """Each rule's workings by its id, in the order in which they are carried out."""
    rules: dict[str, Map] = {}
    problems: list[Problem] = []
    for layer in layers:
        for name in layer.rules:
            id, written = layer.rule_id(name), layer.rules[name]
            if written == REMOVED:
                rules.pop(id, None)
                continue
            try:
                rules[id] = _laid_over(rules.get(id), layer, str(name))
                rules = _moved(rules, id, layer)
            except Unreadable as error:
                problems += error.problems
    read = {}
    for id, rule in rules.items():
        try:
            read[id] = _read(rule)
        except Unreadable as error:
            problems += error.problems
    if problems:
        raise Unreadable(*problems)
    return read


def _laid_over(earlier: Map | None, layer: Layer, name: str) -> Map:
    """Things with names are replaced one by one. A list of steps is replaced whole."""
    rule = copy(earlier) if earlier is not None else Map()
    if all(key in WORDS for key in layer.rules[name] or ()):
        return rule
    written = layer.written["rules"][name]
    for key, value in ((written.at(k), v) for k, v in written.items() if k not in WORDS):
        old = rule.pop(key, None)
        if isinstance(old, Map) and isinstance(value, Map) and not _holds_steps(key):
            value = _merged(old, value, key == "actions")
        if value is not None and value != REMOVED:
            rule[key] = value
    return rule.placed(written)


def _merged(old: Map, new: Map, are_actions: bool) -> Map:
    """An action that the rule lacks may be one that a mechanic brings, so its removal is kept."""
    merged = Map({**old, **new}).placed(new)
    for name in (name for name, each in new.items() if each == REMOVED):
        if old.get(name, REMOVED) != REMOVED:
            del merged[name]
        elif not are_actions:
            raise fault(f"This rule has no `{name}` to remove", suggest(name, old), new.at(name))
    return merged


def _holds_steps(key: str) -> bool:
    schema = definitions()["rule"]["properties"].get(key, {})
    return bool(schema.get("$ref", "").endswith("/steps"))


def _moved(rules: dict[str, Map], id: str, layer: Layer) -> dict[str, Map]:
    """`before` puts a rule's steps ahead of another rule's."""
    if (other := rules[id].pop("before", None)) is None:
        return rules
    wanted = layer.rule_id(other)
    if wanted not in rules or wanted == id:
        raise fault(f"There is no earlier rule `{other}`", suggest(str(other), rules), other)
    order = [each for each in rules if each != id]
    order.insert(order.index(wanted), id)
    return {each: rules[each] for each in order}


def _read(rule: Map) -> Map:
    known, problems = definitions()["rule"]["properties"], []
    read = Map()
    for key, value in rule.items():
        try:
            if key not in known:
                raise fault(
                    f"`{key}` is not a key that a rule can have",
                    suggest(key, [*known, *WORDS]),
                    key,
                )
            if key == "actions" and isinstance(value, Map):
                read[REMOVED_ACTIONS] = [name for name, each in value.items() if each == REMOVED]
                value = Map({k: v for k, v in value.items() if v != REMOVED}).placed(value)
            read |= _key_reader(key).read(Map({key: value}).placed(key))
        except Unreadable as error:
            problems += error.problems
    if problems:
        raise Unreadable(*problems)
    return read
