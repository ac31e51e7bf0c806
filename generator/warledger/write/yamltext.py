"""Writes YAML as a person would, and adds to a file without disturbing what is in it."""

import re
from collections.abc import Sequence
from datetime import date, datetime
from typing import Any

import yaml

from warledger.load.coerce import word
from warledger.names import fold

_WIDE = 1 << 20


class _Dumper(yaml.CSafeDumper):
    def ignore_aliases(self, data: Any) -> bool:
        return True

    def resolve(self, kind: Any, value: Any, implicit: Any) -> Any:
        """A date is text to our loader, so it needs no quotes."""
        return super().resolve(kind, value, implicit).replace("timestamp", "str")


def _text(dumper: Any, text: str) -> Any:
    style = "|" if "\n" in text else None
    # Our loader would take the curly quotes off unquoted text, and refuse a hard space in it.
    style = style or ("'" if re.search("^[“„‘]|\N{NO-BREAK SPACE}", text) else None)
    return dumper.represent_scalar("tag:yaml.org,2002:str", str(text), style)


def _list(dumper: Any, items: Sequence[Any]) -> Any:
    flat = not any(isinstance(item, dict) for item in items)
    return dumper.represent_sequence("tag:yaml.org,2002:seq", items, flow_style=flat or None)


_Dumper.add_multi_representer(str, _text)
_Dumper.add_representer(str, _text)
_Dumper.add_representer(date, lambda dumper, day: _text(dumper, day.isoformat()))
_Dumper.add_representer(datetime, lambda dumper, moment: _text(dumper, moment.isoformat()))
_Dumper.add_multi_representer(dict, _Dumper.represent_dict)
_Dumper.add_multi_representer(int, lambda dumper, number: dumper.represent_int(int(number)))
for _kind in (list, tuple):
    _Dumper.add_representer(_kind, _list)
    _Dumper.add_multi_representer(_kind, _list)


def dump(data: Any, flow: bool = False) -> str:
    return yaml.dump(
        data,
        Dumper=_Dumper,
        sort_keys=False,
        allow_unicode=True,
        width=_WIDE,
        default_flow_style=flow,
    )


def inline(value: Any) -> str:
    """A value on one line."""
    return dump([value], flow=True).strip()[1:-1]


def put(text: str, path: Sequence[str], value: Any) -> str:
    """The text with a value set at a path of keys. Comments and all other lines stay."""
    newline = "\r\n" if "\r\n" in text else "\n"
    text = text.replace("\r\n", "\n").rstrip("\n") + "\n"
    node, above = (
        next(each for each in yaml.compose_all(text, yaml.CSafeLoader) if each.value),
        None,
    )
    path = list(path)
    while path and isinstance(node, yaml.MappingNode):
        pair = next((p for p in node.value if _same_key(p[0].value, path[0], above, path)), None)
        if pair is None:
            return _added(text, node, path, value, above is None).replace("\n", newline)
        above, node = pair
        del path[0]
    return _replaced(text, above, node, _nested(path, value)).replace("\n", newline)


def _same_key(written: str, wanted: str, above: Any, path: list[str]) -> bool:
    is_name = above is not None and len(path) > 1
    written = written.strip("“”‘’")
    return fold(written) == fold(wanted) if is_name else word(written) == word(wanted)


def _nested(path: Sequence[str], value: Any) -> Any:
    return {path[0]: _nested(path[1:], value)} if path else value


def _end(node: Any) -> int:
    """Where a node's own text stops. A block's mark runs on over the comments after it."""
    if isinstance(node, yaml.ScalarNode) or node.flow_style:
        return int(node.end_mark.index)
    last = node.value[-1]
    return _end(last[1] if isinstance(last, tuple) else last)


def _added(text: str, mapping: Any, path: list[str], value: Any, is_top: bool) -> str:
    pair = inline(_nested(path, value))[1:-1]
    if mapping.flow_style:
        at = _end(mapping.value[-1][1]) if mapping.value else mapping.start_mark.index + 1
        return f"{text[:at]}{', ' * bool(mapping.value)}{pair}{text[at:]}"
    indent = " " * mapping.start_mark.column
    if is_top and len(path) > 1:
        pair = f"{inline(path[0])}:\n{indent}  {inline(_nested(path[1:], value))[1:-1]}"
    at = text.index("\n", _end(mapping) - 1) + 1
    return f"{text[:at]}{indent}{pair}\n{text[at:]}"


def _replaced(text: str, key: Any, node: Any, value: Any) -> str:
    start = text.index(":", key.end_mark.index) + 1
    end = max(_end(node), start)
    comments = "".join(f"  {each}" for each in re.findall(r"(?<=\s)#.*", text[start:end]))
    line_end = text.index("\n", end - 1)
    return f"{text[:start]} {inline(value)}{text[end:line_end]}{comments}{text[line_end:]}"
