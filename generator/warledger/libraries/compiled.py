"""The fast libraries, which a terminal has."""

from collections.abc import Callable, Iterator
from typing import Any

import jsonschema_rs
import orjson
import yaml
from yaml._yaml import CParser

from_json = orjson.loads


def yaml_events(data: bytes) -> Iterator[Any]:
    return iter(CParser(data).get_event, None)


def load_yaml(data: bytes) -> Any:
    return yaml.load(data, yaml.CSafeLoader)


def to_json(value: Any, sort_keys: bool = False) -> bytes:
    order = orjson.OPT_SORT_KEYS if sort_keys else 0
    return orjson.dumps(value, option=orjson.OPT_NON_STR_KEYS | order)


def schema_check(schema: Any) -> Callable[[Any], bool]:
    return jsonschema_rs.Draft202012Validator(schema).is_valid
