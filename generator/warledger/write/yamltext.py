"""Writes YAML as a person would, and adds to a file without disturbing what is in it."""

import re
from collections.abc import Sequence
from datetime import date
from typing import Any

import yaml
from yaml.representer import SafeRepresenter

from warledger.libraries import SafeDumper, SafeLoader
from warledger.load.coerce import word
from warledger.names import fold

_WIDE = 1 << 20


class _Dumper(SafeDumper):
    # A date is text to our loader, so text that looks like one needs no quotes.
    yaml_implicit_resolvers = {  # noqa: RUF012 - PyYAML reads it from the class
        first: [(tag, pattern) for tag, pattern in resolvers if not tag.endswith(":timestamp")]
        for first, resolvers in SafeDumper.yaml_implicit_resolvers.items()
    }

    def ignore_aliases(self, data: Any) -> bool:
        return True

    def text(self, value: str) -> yaml.Node:
        # Our loader would take the curly quotes off unquoted text, and refuse a hard space in it.
        quotes = "'" if re.search("^[“„‘]|\N{NO-BREAK SPACE}", value) else None
        style = "|" if "\n" in value else quotes
        return self.represent_scalar("tag:yaml.org,2002:str", str(value), style)

    def sequence(self, values: Sequence[Any]) -> yaml.Node:
        on_one_line = self.default_flow_style or not any(isinstance(each, dict) for each in values)
        return self.represent_sequence("tag:yaml.org,2002:seq", values, on_one_line)


# Our own types derive from the built-in ones, and are written as those are.
_Dumper.yaml_representers = {}
_Dumper.add_representer(type(None), SafeRepresenter.represent_none)
_Dumper.add_representer(bool, SafeRepresenter.represent_bool)
_Dumper.add_representer(float, SafeRepresenter.represent_float)
_Dumper.add_multi_representer(int, lambda dumper, value: dumper.represent_int(int(value)))
_Dumper.add_multi_representer(date, lambda dumper, value: dumper.text(value.isoformat()))
_Dumper.add_multi_representer(str, _Dumper.text)
_Dumper.add_multi_representer(list, _Dumper.sequence)
_Dumper.add_multi_representer(tuple, _Dumper.sequence)
_Dumper.add_multi_representer(dict, SafeRepresenter.represent_dict)


def dump(data: Any, flow: bool = False) -> str:
    return yaml.dump(
        data,
        Dumper=_Dumper,
        default_flow_style=flow,
        sort_keys=False,
        allow_unicode=True,
        width=_WIDE,
    )


def inline(value: Any) -> str:
    """A value on one line."""
    return dump([value], flow=True).strip()[1:-1]


def put(text: str, path: Sequence[str], value: Any) -> str:
    """The text with a value set at a path of keys. Comments and all other lines stay."""
    newline = "\r\n" if "\r\n" in text else "\n"
    text = text.replace("\r\n", "\n").rstrip("\n") + "\n"
    node, above = document(text), None
    path = list(path)
    while path and isinstance(node, yaml.MappingNode):
        pair = next((p for p in node.value if _same_key(p[0].value, path[0], above, path)), None)
        if pair is None:
            return _added(text, node, path, value, above is None).replace("\n", newline)
        above, node = pair
        del path[0]
    return _replaced(text, above, node, _nested(path, value)).replace("\n", newline)


def remove(text: str, key: str) -> str:
    """The text without one of its top-level keys."""
    top = document(text)
    pair = next((each for each in top.value if _same_key(each[0].value, key, None, [])), None)
    if pair is None:
        return text
    if top.flow_style:
        return put(text, [key], None)
    start = pair[0].start_mark.index - pair[0].start_mark.column
    return text[:start] + text[end_of(pair[1]) - 1 :].partition("\n")[2]


def document(text: str) -> Any:
    return next(each for each in yaml.compose_all(text, SafeLoader) if each.value)


def _same_key(written: str, wanted: str, above: Any, path: list[str]) -> bool:
    is_name = above is not None and len(path) > 1
    written = written.strip("“”‘’")
    return fold(written) == fold(wanted) if is_name else word(written) == word(wanted)


def _nested(path: Sequence[str], value: Any) -> Any:
    return {path[0]: _nested(path[1:], value)} if path else value


def end_of(node: Any) -> int:
    """Where a node's own text stops. A block's mark runs on over the comments after it."""
    if isinstance(node, yaml.ScalarNode) or node.flow_style:
        return int(node.end_mark.index)
    last = node.value[-1]
    return end_of(last[1] if isinstance(last, tuple) else last)


def _added(text: str, mapping: Any, path: list[str], value: Any, is_top: bool) -> str:
    pair = inline(_nested(path, value))[1:-1]
    if mapping.flow_style:
        at = end_of(mapping.value[-1][1]) if mapping.value else mapping.start_mark.index + 1
        return f"{text[:at]}{', ' * bool(mapping.value)}{pair}{text[at:]}"
    indent = " " * mapping.start_mark.column
    if is_top and len(path) > 1:
        pair = f"{inline(path[0])}:\n{indent}  {inline(_nested(path[1:], value))[1:-1]}"
    at = text.index("\n", end_of(mapping) - 1) + 1
    return f"{text[:at]}{indent}{pair}\n{text[at:]}"


def _replaced(text: str, key: Any, node: Any, value: Any) -> str:
    start = text.index(":", key.end_mark.index) + 1
    end = max(end_of(node), start)
    comments = "".join(f"  {each}" for each in re.findall(r"(?<=\s)#.*", text[start:end]))
    line_end = text.index("\n", end - 1)
    return f"{text[:start]} {inline(value)}{text[end:line_end]}{comments}{text[line_end:]}"
