"""What takes the place of the compiled libraries in a browser."""

import json
from collections.abc import Callable, Iterator
from typing import Any

import yaml

from warledger.libraries import parsed

from_json = json.loads


def yaml_events(data: bytes) -> Iterator[Any]:
    """The site's files come parsed. Only drafts and revealed orders are still YAML."""
    return parsed.events(data) if parsed.is_parsed(data) else yaml.parse(data, yaml.SafeLoader)


def load_yaml(data: bytes) -> Any:
    return parsed.typed(data) if parsed.is_parsed(data) else yaml.safe_load(data)


def to_json(value: Any, sort_keys: bool = False) -> bytes:
    return json.dumps(value, sort_keys=sort_keys, separators=(",", ":"), default=str).encode()


def schema_check(schema: Any) -> Callable[[Any], bool]:
    """engine-worker.js provides a validator in JavaScript, which is far faster than jsonschema."""
    from validator import schemaCheck

    is_valid = schemaCheck(json.dumps(schema))
    return lambda value: bool(is_valid(json.dumps(value)))
