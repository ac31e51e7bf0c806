"""Finds XWS squads in what holds them: a container, a tournament's export or a pasted message."""

import json
import re
from collections.abc import Iterator
from typing import Any

_START = re.compile(r'\{\s*"')
_HAS_PILOTS = re.compile(r'"pilots\\*"')


def squads_in(data: bytes) -> list[tuple[str, dict[str, Any]]]:
    """Each with the name of its player, if any. Raises `ValueError` for a broken export."""
    text = data.decode(json.detect_encoding(data), errors="replace")
    if not _HAS_PILOTS.search(text):
        return []
    try:
        return [*_squads(text, "")]
    except RecursionError:
        raise ValueError("It is nested too deep") from None


def _documents(text: str) -> Iterator[Any]:
    """The text as JSON, or else each JSON object that stands among other words."""
    try:
        yield json.loads(text)
    except ValueError:
        end = 0
        while start := _START.search(text, end):
            document, end = json.JSONDecoder().raw_decode(text, start.start())
            yield document
        if not end:
            raise


def _squads(value: Any, player: str) -> Iterator[tuple[str, dict[str, Any]]]:
    # List Fortress keeps each squad as JSON inside a string.
    if isinstance(value, str) and _HAS_PILOTS.search(value):
        for document in _documents(value):
            yield from _squads(document, player)
    elif isinstance(value, list):
        for each in value:
            yield from _squads(each, player)
    elif isinstance(value, dict) and "pilots" in value:
        yield player, value
    elif isinstance(value, dict):
        name = value.get("name")
        for key, each in value.items():
            if key != "vendor":
                yield from _squads(each, name if isinstance(name, str) else player)
