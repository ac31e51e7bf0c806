"""Gives a YAML file new values. Lines whose values stay the same are not touched."""

from collections.abc import Iterator, Mapping
from textwrap import indent as indented
from typing import Any

import yaml

from warledger.load.coerce import word
from warledger.names import fold
from warledger.write.yamltext import document, dump, end_of, inline

_Replacement = tuple[int, int, str]


def rewritten(text: str, old: Mapping[str, Any], new: Mapping[str, Any]) -> str:
    """`old` is what the text says now, read by its schema."""
    newline = "\r\n" if "\r\n" in text else "\n"
    text = text.replace("\r\n", "\n").rstrip("\n") + "\n"
    if not old:
        text = text.lstrip("\n") + laid_out(new)
    elif not _can_be_edited(top := document(text), old, new):
        text = laid_out(new)
    else:
        # Of two that start at one place, the one that was found first comes first.
        in_order = sorted(_within(text, top, old, new), key=lambda each: each[:2])
        for start, end, lines in reversed(in_order):
            text = text[:start] + lines + text[end:]
    return text.replace("\n", newline)


def laid_out(values: Mapping[str, Any], indent: str = "") -> str:
    return "".join(_lines(key, each, indent) for key, each in values.items())


def _lines(key: str, value: Any, indent: str) -> str:
    head = f"{indent}{inline(key)}:"
    if isinstance(value, str) and "\n" in value:
        return indented(dump({key: value}).removesuffix("...\n"), indent)
    inner = value.values() if isinstance(value, dict) else value if isinstance(value, list) else ()
    is_deep = any(isinstance(each, dict) for each in inner)
    if isinstance(value, dict) and value and (is_deep or not indent):
        return f"{head}\n{laid_out(value, indent + '  ')}"
    if is_deep and not indent:
        return f"{head}\n" + "".join(f"  - {inline(each)}\n" for each in value)
    return f"{head} {inline(value)}\n"


def _pair(mapping: Any, key: str) -> Any:
    """A name is the same in any case, and a key of the schema also with hyphens or spaces."""
    found = (p for p in mapping.value if fold(p[0].value.strip("“”‘’")) == fold(key))
    is_a_key = key == word(key) and "_" in key
    others = (p for p in mapping.value if is_a_key and word(p[0].value) == key)
    return next(found, None) or next(others, None)


def _can_be_edited(node: Any, old: Any, new: Any) -> bool:
    is_block = isinstance(node, yaml.MappingNode) and not node.flow_style
    are_mappings = isinstance(old, dict) and isinstance(new, dict) and bool(new)
    return is_block and are_mappings and all(_pair(node, key) for key in old)


def _within(
    text: str, mapping: Any, old: Mapping[str, Any], new: Mapping[str, Any]
) -> Iterator[_Replacement]:
    indent = " " * mapping.start_mark.column
    for key in {**old, **new}:
        if key in old and key in new and old[key] == new[key]:
            continue
        if (pair := _pair(mapping, key)) is None:
            end = _end_of_line(text, mapping)
            yield end, end, _lines(key, new[key], indent)
        elif _can_be_edited(pair[1], old.get(key), new.get(key)):
            yield from _within(text, pair[1], old[key], new[key])
        else:
            start, end = pair[0].start_mark.index - len(indent), _end_of_line(text, pair[1])
            lines = _lines(key, new[key], indent) if key in new else ""
            comment = text[end_of(pair[1]) : end].strip()
            yield start, end, lines.replace("\n", f"  {comment}\n", 1) if comment else lines


def _end_of_line(text: str, node: Any) -> int:
    return text.index("\n", end_of(node) - 1) + 1
