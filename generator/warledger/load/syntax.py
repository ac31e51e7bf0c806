"""Reads YAML with every scalar left as text, for the schema to give it a type."""

from typing import Any

from warledger.load.nodes import Bare, Map, Seq, Text
from warledger.load.scanning import END, MAPPING, Tokens, scan
from warledger.problems import Unreadable, bad_file


def parse(data: bytes, name: str) -> Any:
    """The one document in a file, or None if it is empty."""
    return document(scan(data, name), name)


def document(tokens: Tokens, name: str) -> Any:
    top = Seq()
    holder: Any = top
    key: Text | None = None
    outer: list[Any] = []
    node: Any
    items = iter(tokens)
    for what, line, column in zip(items, items, items, strict=True):
        kind = type(what)
        if kind is str:
            node = Text(what)
        elif what == END:
            holder = outer.pop()
            continue
        elif kind is int:
            node = Map() if what == MAPPING else Seq()
        else:
            node = Bare(what[0])
            node.rest = what[1] or ""
        node.file, node.line, node.column = name, line, column
        if key is None and type(holder) is Map:
            if kind is int or not node or node in holder:
                raise _bad_key(node, holder)
            key = node
            continue
        if kind is tuple and what[1] is None:
            node = None
        if key is None:
            holder.append(node)
        else:
            holder[key] = node
            key = None
        if kind is int:
            outer.append(holder)
            holder = node
    documents = [each for each in top if each is not None]
    if len(documents) > 1:
        hint = "Remove the `---` line, or give each entry a file of its own."
        raise bad_file("A second document starts here", hint, documents[1])
    return documents[0] if documents else None


def _bad_key(node: Any, holder: Map) -> Unreadable:
    if not node or not isinstance(node, str):
        hint = "Write `name: value`. Put a name that starts with a bracket in double quotes."
        return bad_file("A name is needed before this colon", hint, node)
    first = holder.at(node).line + 1
    hint = "Keep one of the two, or give them different names."
    return bad_file(f"`{node}` is written twice; the first is on line {first}", hint, node)
