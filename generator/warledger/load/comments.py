"""Comments in Markdown that is passed on without being parsed, such as in the site's data."""

import re
from collections.abc import Callable
from typing import Any

from warledger.libraries import from_json, to_json
from warledger.load.texts import MARKDOWN_KEYS, texts_under

_COMMENT = re.compile(r"<!--(?:-?>|.*?(?:-->|\Z))", re.DOTALL)
_EMPTY = "<!---->"


def without_comments(text: str) -> str:
    return _COMMENT.sub("", text)


def emptied(values: Any, key: str = "") -> Any:
    """The same values with each comment empty. `key` is the one that they are under."""
    return _replaced(values, key, lambda comment: _EMPTY)


def refilled(values: Any, old: Any, key: str) -> Any:
    """Undoes `emptied`, for values that a form has edited since."""
    left = (found[0] for text in texts_under({key: old}) for found in _COMMENT.finditer(text))
    return _replaced(values, key, lambda each: next(left, each) if each == _EMPTY else each)


def _replaced(node: Any, key: str, replace: Callable[[str], str]) -> Any:
    if isinstance(node, dict):
        return {name: _replaced(each, name, replace) for name, each in node.items()}
    if isinstance(node, list):
        return [_replaced(each, "", replace) for each in node]
    if key in MARKDOWN_KEYS and isinstance(node, str):
        return _COMMENT.sub(lambda found: replace(found[0]), node)
    return node


def with_empty_comments(json: str) -> str:
    return to_json(emptied(from_json(json.encode()))).decode() if "<!--" in json else json
