"""Gives parsed text the types that its schema asks for, accepting the usual ways of typing them.

What cannot be converted is left as it is, for validation to report.
"""

import re
from collections.abc import Callable, Iterator
from functools import lru_cache
from itertools import pairwise
from typing import Any

from warledger.load import dates, limits
from warledger.load.nodes import Bare, Map, Seq, Text
from warledger.names import fold
from warledger.problems import Problem, Unreadable, bad_file, problem

Schema = dict[str, Any]
Coercer = Callable[[Any, list[Problem]], Any]

_FLAGS = {"true": True, "yes": True, "on": True, "false": False, "no": False, "off": False}
_INTEGER = re.compile(r"[+-]?([0-9]{1,9}|[0-9]{1,3}([, _][0-9]{3}){1,2})(\.0)?")
_DECIMAL = re.compile(r"[+-]?[0-9]{0,9}\.[0-9]{1,9}")
_COUNTED = re.compile(r"([0-9]+) ?[xX×](?: +|(?=[A-Z]))(.+)|(.*?[^ \n]) +[xX×] ?([0-9]+)")
_CUT_NAME = re.compile(r" #[0-9]")
_CUT_PROSE = re.compile(r" #(\S| [0-9]+\s*$)")


def types_of(schema: Schema) -> list[str]:
    declared = schema.get("type", [])
    return [declared] if isinstance(declared, str) else declared


def list_names(part: Any) -> Iterator[str]:
    """The lists of the `choices` hook that a schema reads, each by the first part of its name."""
    if isinstance(part, dict):
        yield from (part[key].partition("/")[0] for key in ("x-choices", "x-when") if key in part)
        part = [*part.values()]
    for each in part if isinstance(part, list) else ():
        yield from list_names(each)


@lru_cache(maxsize=4096)
def word(text: str) -> str:
    """Returns a key or a fixed word in one spelling, whatever its case, spaces and hyphens."""
    return re.sub(r"[ _-]+", "_", fold(text))


def branch_of(schema: Schema, node: Any) -> int | None:
    """Says which branch of an `anyOf` a value is meant for.

    An action is told by its verb, and any other value by whether it is a mapping, a list or text.
    """
    branches = schema["anyOf"]
    if "x-verb" in branches[0]:
        verbs = [branch["x-verb"] for branch in branches]
        keys = map(word, node) if isinstance(node, dict) else []
        return next((verbs.index(key) for key in keys if key in verbs), None)
    shape = "object" if isinstance(node, dict) else "array" if isinstance(node, list) else None
    for place, branch in enumerate(branches):
        kinds = types_of(branch)
        if shape in kinds if shape else {*kinds} - {"object", "array"}:
            return place
    return 0


def coercer(schema: Schema) -> Coercer:
    kinds = types_of(schema)
    if "anyOf" in schema:
        return _choice(schema)
    if "object" in kinds:
        return _mapping(schema)
    if "array" in kinds:
        return _list(schema)
    if schema.get("format") == "moment":
        return _moment
    if kinds == ["string"] and "enum" not in schema:
        return _prose if schema.get("x-prose") else _name
    return _scalar(schema) if kinds or "enum" in schema else lambda node, problems: node


def _choice(schema: Schema) -> Coercer:
    branches = [coercer(branch) for branch in schema["anyOf"]]

    def coerce(node: Any, problems: list[Problem]) -> Any:
        place = branch_of(schema, node)
        return node if place is None else branches[place](node, problems)

    return coerce


def _scalar(schema: Schema) -> Coercer:
    kinds = types_of(schema)
    words = {word(each): each for each in schema.get("enum", ()) if isinstance(each, str)}
    numeric = "integer" in kinds or "number" in kinds

    def coerce(node: Any, problems: list[Problem]) -> Any:
        if not isinstance(node, Text):
            return node
        if numeric and len(node) < 10 and node.isdigit() and node.isascii():
            return int(node)
        if numeric and _INTEGER.fullmatch(number := node.strip().replace("−", "-")):
            return int(re.sub(r"[, _]|\.0", "", number))
        if "number" in kinds and _DECIMAL.fullmatch(node):
            return float(node)
        if "boolean" in kinds and fold(node) in _FLAGS:
            return _FLAGS[fold(node)]
        if words and words.get(node) != node and word(node) in words:
            return Text(words[word(node)]).placed(node)
        return None if "null" in kinds and fold(node) in ("null", "none") else node

    return coerce


def _moment(node: Any, problems: list[Problem]) -> Any:
    if not isinstance(node, Text):
        return node
    try:
        return Text(dates.normalise(node)).placed(node)
    except ValueError as reason:
        hint = "Write it as 2027-01-09, or with a time as 2027-01-09 19:30."
        problems.append(problem("core.schema", f"The date `{node}` {reason}", hint, node))
        return node


def _name(node: Any, problems: list[Problem]) -> Any:
    if type(node) is Bare and _CUT_NAME.match(node.rest):
        problems.append(_cut_short(node))
    return node


def _prose(node: Any, problems: list[Problem]) -> Any:
    if type(node) is not Bare:
        return node
    if _CUT_PROSE.match(node.rest):
        problems.append(_cut_short(node))
    # Without `|`, YAML turns the blank line between two paragraphs into one line break.
    return Text(node.replace("\n", "\n\n")).placed(node)


def _cut_short(node: Bare) -> Problem:
    return problem(
        "core.syntax",
        f"`#` starts a comment, so `{node.rest.strip()}` would be dropped from this text",
        "Put the whole text in double quotes. If it is a comment, put two spaces before the `#`.",
        node,
    )


@lru_cache(maxsize=4096)
def _is_counted(item: str) -> bool:
    return bool(_COUNTED.fullmatch(item))


def most_names(text: Text) -> int:
    """The most names that a text can stand for: three for `3x Sword`, and one for `Sword`."""
    if "\n" in text or not _is_counted(text):
        return 1
    try:
        return max(len(uncounted(text)), 1)
    except Unreadable:
        # Such a count is refused where counts are taken, and is plain text anywhere else.
        return 1


def uncounted(item: Any, so_far: int = 0) -> list[Text]:
    """Writes a count out: `3x Sword` gives three names, and `Sword` gives one.

    It raises `Unreadable` if the count is above `limits.COUNT`.
    """
    match = _COUNTED.fullmatch(item)
    if not match:
        return [item]
    count = match[1] or match[4]
    if len(count) > 9 or int(count) > limits.COUNT or so_far > limits.LIST_ITEMS:
        message = f"`{item}` is too many: a count is at most {limits.COUNT}"
        raise bad_file(message, "Check the number.", item)
    return [Text(match[2] or match[3]).placed(item)] * int(count)


def _list(schema: Schema) -> Coercer:
    each = coercer(schema.get("items", {}))
    counted = schema.get("x-counted", False)

    def coerce(node: Any, problems: list[Problem]) -> Any:
        if node is None:
            return None
        if type(node) is not Seq:
            node = Seq([node]).placed(node)
        items: list[Any] = []
        for item in node:
            if counted and isinstance(item, Text) and _is_counted(item):
                try:
                    copies = uncounted(item, len(items))
                except Unreadable as error:
                    problems += error.problems
                    break
                items += [each(copy, problems) for copy in copies[:1]] * len(copies)
            elif item is not None:
                items.append(each(item, problems))
        node[:] = items
        return node

    return coerce


def _mapping(schema: Schema) -> Coercer:
    properties: dict[str, Schema] = schema.get("properties", {})
    known = {key: coercer(value) for key, value in properties.items()}
    spellings = {word(key): key for key in properties}
    nullable = {key for key, value in properties.items() if "null" in types_of(value)}
    defaults = {key: default_of(value) for key, value in properties.items()}
    rest = schema.get("additionalProperties") or {}
    other = coercer(rest) if isinstance(rest, dict) else coercer({})
    empty_is_mapping = isinstance(rest, dict) and "object" in types_of(rest)
    takes_names = schema.get("x-names", False)
    short, verb = schema.get("x-short"), schema.get("x-verb", "")

    def respell(node: Map, problems: list[Problem]) -> None:
        """Spells each key as the schema does, and leaves out one that then comes twice."""
        seen: dict[str, Any] = {}
        written = [*node.items()]
        node.clear()
        for key, value in written:
            if key not in known and word(key) in spellings:
                key = Text(spellings[word(key)]).placed(key)
            if (first := seen.setdefault(fold(key), key)) is key:
                node[key] = value
            else:
                problems.append(_repeated(key, first))

    def coerce(node: Any, problems: list[Problem]) -> Any:
        if takes_names and type(node) is Seq and all(isinstance(each, Text) for each in node):
            problems += (_repeated(b, a) for a, b in pairwise(sorted(node)) if a == b)
            node = Map(dict.fromkeys(node)).placed(node)
        if type(node) is not Map:
            if not short or node is None:
                return node
            value, node = node, Map().placed(node)
            node[short] = value
        elif not (node.keys() <= known.keys() if known else len({*map(fold, node)}) == len(node)):
            respell(node, problems)
        node.defaults = defaults
        node.verb = verb
        left_blank: tuple[str, ...] = ()
        for key, value in node.items():
            if value is not None:
                if (typed := known.get(key, other)(value, problems)) is not value:
                    node[key] = typed
            elif key in known:
                # Without its verb, an action could not be told from any other.
                left_blank += () if key in nullable or key == verb else (key,)
            elif empty_is_mapping:
                node[key] = other(Map().placed(key), problems)
        for key in left_blank:
            del node[key]
        return node

    return coerce


def default_of(schema: Schema) -> Any:
    if "default" in schema:
        return schema["default"]
    kinds = types_of(schema)
    return () if "array" in kinds else {} if "object" in kinds else None


def _repeated(key: str, first: Text) -> Problem:
    message = f"`{key}` is written twice; the first is `{first}` on line {first.line + 1}"
    return problem("core.syntax", message, "Keep one of the two, or change one's name.", key)
