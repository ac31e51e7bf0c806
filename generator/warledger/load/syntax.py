"""Reads YAML with every scalar left as text, for the schema to give it a type."""

import io
import re
import unicodedata
from typing import Any

import yaml
from yaml._yaml import CParser
from yaml.events import (
    AliasEvent,
    MappingEndEvent,
    MappingStartEvent,
    ScalarEvent,
    SequenceEndEvent,
    SequenceStartEvent,
)
from yaml.reader import Reader, ReaderError

from warledger.load import limits
from warledger.load.nodes import Bare, Map, Seq, Text
from warledger.problems import Mark, Unreadable, problem

_EMPTY = frozenset({"", "~", "null"})
_CONTROL = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f]")
_TAKEN_FOR_A_COMMENT = re.compile(r" #([0-9a-fA-F]{6}\b|[0-9])")
_DOUBTFUL = re.compile(r"\S #(\S| [0-9])")
_CURLY = re.compile(r"[“„]([^“”]*)[”“]|‘(.*)’")
_TOO_DEEP = f"This is nested more than {limits.NESTING} deep", "Look for a bracket too many."
_ALIAS = (
    "A value starts with `*`, `&` or `!`, which YAML reads as an alias or a tag",
    "Put the text in double quotes. Write repeated parts out in full.",
)
_HARD_SPACE = "\N{NO-BREAK SPACE}"


class _NamedBytes(io.BytesIO):
    """The parser copies a stream's name into every mark."""

    name: str


def decode(data: bytes) -> str:
    """The text that the parser sees in these bytes."""
    return str(Reader(data).buffer).rstrip("\0").removeprefix("\N{BYTE ORDER MARK}")


def parse(data: bytes, name: str) -> Any:
    """The one document in a file, or None if it is empty."""
    stream = _NamedBytes(data)
    stream.name = name
    try:
        return _document(CParser(stream), _lines_with_a_hash(data))
    except ReaderError as error:
        raise _refused(
            "This file is not saved as UTF-8 text, or holds a character that cannot be printed",
            "Save it again as plain text with the encoding UTF-8 (in Notepad: File, Save As).",
            Mark(name, data.count(b"\n", 0, error.position)),
        ) from None
    except yaml.MarkedYAMLError as error:
        raise _explained(error, data) from None


def _lines_with_a_hash(data: bytes) -> dict[int, str]:
    """By number, those in which a `#` may have been meant as text."""
    lines = decode(data).splitlines() if b"#" in data else ()
    return {number: line for number, line in enumerate(lines) if _DOUBTFUL.search(line)}


def _refused(message: str, hint: str, at: Any) -> Unreadable:
    return Unreadable(problem("core.syntax", message, hint, at))


def _document(parser: CParser, lines: dict[int, str]) -> Any:
    """Much of the time of `check` is spent here, so the usual scalar is dealt with inline."""
    top = Seq()
    holder: Any = top
    key: Text | None = None
    outer: list[Any] = []
    event: Any
    node: Any
    for event in iter(parser.get_event, None):
        kind = type(event)
        if kind is ScalarEvent:
            value = event.value
            doubtful = lines and event.end_mark.line in lines
            if doubtful or event.style or "\n" in value or not value.isascii():
                node = _unusual_scalar(event, lines)
            else:
                node = Text(value)
        elif kind is MappingEndEvent or kind is SequenceEndEvent:
            holder = outer.pop()
            continue
        elif kind is MappingStartEvent or kind is SequenceStartEvent:
            node = Map() if kind is MappingStartEvent else Seq()
        elif kind is not AliasEvent:
            continue
        if event.anchor or event.tag:
            raise _refused(*_ALIAS, event.start_mark)
        node.mark = event.start_mark
        if key is None and type(holder) is Map:
            if kind is not ScalarEvent or not node or node in holder:
                raise _bad_key(node, holder)
            key = node
            continue
        if kind is ScalarEvent and value in _EMPTY and not event.style:
            if type(node) is Bare and _TAKEN_FOR_A_COMMENT.match(node.rest):
                raise _refused(
                    "`#` starts a comment, so this has no value", "Put it in quotes.", node
                )
            node = None
        if key is None:
            holder.append(node)
        else:
            holder[key], key = node, None
        if kind is not ScalarEvent:
            outer.append(holder)
            holder = node
            if len(outer) > limits.NESTING:
                raise _refused(*_TOO_DEEP, node)
    documents = [each for each in top if each is not None]
    if len(documents) > 1:
        hint = "Remove the `---` line, or give each entry a file of its own."
        raise _refused("A second document starts here", hint, documents[1])
    return documents[0] if documents else None


def _unusual_scalar(event: Any, lines: dict[int, str]) -> Text:
    value, start, end = event.value, event.start_mark, event.end_mark
    if not value.isascii():
        value = _tidied(event)
    if event.style == '"' and _CONTROL.search(value):
        hint = "Remove the backslash, or use single quotes."
        raise _refused(
            "A backslash in this text makes a character that cannot be shown", hint, start
        )
    if event.style or not (end.line in lines or "\n" in value):
        return Text(value)
    text = Bare(value)
    text.folded = "\n" in value
    text.rest = lines.get(end.line, "")[end.column :]
    return text


def _tidied(event: Any) -> str:
    """Undoes what word processors and phones do to typed text."""
    value = unicodedata.normalize("NFC", event.value)
    if event.style:
        return value
    if value.startswith(_HARD_SPACE) or f":{_HARD_SPACE}" in value or f"-{_HARD_SPACE}" in value:
        raise _hard_space(event.start_mark)
    value = value.rstrip(_HARD_SPACE + " ")
    quoted = _CURLY.fullmatch(value)
    return (quoted[1] or quoted[2] or "") if quoted else value


def _hard_space(at: Any) -> Unreadable:
    return _refused(
        "This line has a non-breaking space where YAML needs an ordinary one",
        "Delete the spaces in the indent and after the colon, and type them again.",
        at,
    )


def _bad_key(node: Any, holder: Map) -> Unreadable:
    if not node or not isinstance(node, str):
        hint = "Write `name: value`. Put a name that starts with a bracket in double quotes."
        return _refused("A name is needed before this colon", hint, node)
    first = holder.at(node).mark.line + 1
    hint = "Keep one of the two, or give them different names."
    return _refused(f"`{node}` is written twice; the first is on line {first}", hint, node)


def _explained(error: yaml.MarkedYAMLError, data: bytes) -> Unreadable:
    """Names the usual cause of the parser's complaint, from the look of the line."""
    said = f"{error.context} {error.problem}"
    begun = "simple key" in said or "flow" in said or "quoted" in said
    mark: Any = (begun and error.context_mark) or error.problem_mark
    lines = decode(data).splitlines() or [""]
    mark = Mark(mark.name, min(mark.line, len(lines) - 1), mark.column)
    line = lines[mark.line]
    if re.match(r" *\t", line):
        return _refused("This line is indented with a tab", "Use spaces in its place.", mark)
    if re.search(f"^ *{_HARD_SPACE}|[:-]{_HARD_SPACE}", line):
        return _hard_space(mark)
    if line.startswith("```"):
        return _refused("This line of backticks is Markdown, not YAML", "Remove it.", mark)
    above = [each for each in lines[: mark.line + 1] if re.match(r"\w+:", each)]
    story = "Write `story: |` and put the text on the lines below it, each indented."
    if re.match(r"(?i)story:(?! *[|>] *$)", above[-1] if above else ""):
        message, hint = "This story is not marked as a block of text", story
    elif "mapping values" in said and re.search(r": .*:( |$)", line):
        message = "A colon inside this value starts a new key"
        hint = 'Put the value in straight double quotes, as in title: "Ambush: part 2".'
    elif "mapping values" in said:
        message = "This line is indented more than the one above allows"
        hint = "Line it up with its neighbours, and check that the line above has its colon."
    elif "simple key" in said:
        message = "This line has no colon followed by a space"
        hint = (
            f"Write `name: value`, and put a name with a `#` in double quotes. In a story: {story}"
        )
    elif "depth" in said:
        message, hint = _TOO_DEEP
    elif "flow" in said:
        message, hint = "A bracket that opens here is not closed", "Check its brackets and commas."
    elif "quoted" in said:
        message = "Text in quotes that starts here does not end, or holds a stray backslash"
        hint = "Close the quotes with a straight quotation mark."
    else:
        message = f"This line cannot be read as YAML ({error.problem})"
        hint = "Line it up with its neighbours, and put text that starts with a sign in quotes."
    return _refused(message, hint, mark)
