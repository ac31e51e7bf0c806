"""YAML as a flat list of built-in values, which is cheap to hand from one process to another."""

import re
import unicodedata
from collections.abc import Iterable
from typing import Any

import yaml
from yaml.events import (
    AliasEvent,
    MappingEndEvent,
    MappingStartEvent,
    ScalarEvent,
    SequenceEndEvent,
    SequenceStartEvent,
)
from yaml.reader import Reader, ReaderError

from warledger.libraries import yaml_events
from warledger.load import limits
from warledger.problems import Mark, Unreadable, bad_file

MAPPING, LIST, END = range(3)
Tokens = list[Any]
"""Three items for each token: what it is, its line and its column. It is MAPPING, LIST, END, text,
or a pair: unquoted text and the rest of its last line, which is None for an empty value."""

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
_HARD_INDENT = (
    "This line has a non-breaking space where YAML needs an ordinary one",
    "Delete the spaces in the indent and after the colon, and type them again.",
)


class _Fault(Exception):
    """Takes a message, a hint and the parser's mark."""


def decode(data: bytes, name: str = "") -> str:
    """The text that the parser sees in these bytes."""
    try:
        return str(Reader(data).buffer).rstrip("\0").removeprefix("\N{BYTE ORDER MARK}")
    except ReaderError as error:
        raise _not_text(error, data, name) from None


def scan(data: bytes, name: str) -> Tokens:
    try:
        return _tokens(yaml_events(data), _lines_with_a_hash(data, name))
    except ReaderError as error:
        raise _not_text(error, data, name) from None
    except yaml.MarkedYAMLError as error:
        raise _explained(error, data, name) from None
    except _Fault as fault:
        message, hint, mark = fault.args
        raise bad_file(message, hint, Mark(name, mark.line, mark.column)) from None


def _not_text(error: ReaderError, data: bytes, name: str) -> Unreadable:
    return bad_file(
        "This file is not saved as UTF-8 text, or holds a character that cannot be printed",
        "Save it again as plain text with the encoding UTF-8 (in Notepad: File, Save As).",
        Mark(name, data.count(b"\n", 0, error.position)),
    )


def _lines_with_a_hash(data: bytes, name: str) -> dict[int, str]:
    """By number, those in which a `#` may have been meant as text."""
    # One byte is found much faster than two, and most files have no `#` at all.
    if b"#" not in data or not (b" #" in data or b" \0#" in data):
        return {}
    lines = decode(data, name).splitlines()
    return {number: line for number, line in enumerate(lines) if _DOUBTFUL.search(line)}


def _tokens(events: Iterable[Any], lines: dict[int, str]) -> Tokens:
    """Much of the time of `check` is spent here, so the usual scalar is dealt with inline."""
    tokens: Tokens = []
    depth = 0
    for event in events:
        kind = type(event)
        if kind is ScalarEvent:
            what = event.value
            if what in _EMPTY or "\n" in what or event.style or lines or not what.isascii():
                what = _unusual_scalar(event, lines)
        elif kind is MappingEndEvent or kind is SequenceEndEvent:
            tokens += END, 0, 0
            depth -= 1
            continue
        elif kind is MappingStartEvent or kind is SequenceStartEvent:
            what = MAPPING if kind is MappingStartEvent else LIST
            depth += 1
            if depth > limits.NESTING:
                raise _Fault(*_TOO_DEEP, event.start_mark)
        elif kind is not AliasEvent:
            continue
        mark = event.start_mark
        if event.anchor or event.tag:
            raise _Fault(*_ALIAS, mark)
        tokens += what, mark.line, mark.column
    return tokens


def _unusual_scalar(event: Any, lines: dict[int, str]) -> str | tuple[str, str | None]:
    value: str = event.value if event.value.isascii() else _tidied(event)
    if event.style == '"' and _CONTROL.search(value):
        message = "A backslash in this text makes a character that cannot be shown"
        raise _Fault(message, "Remove the backslash, or use single quotes.", event.start_mark)
    if event.style:
        return value
    rest = lines.get(event.end_mark.line, "")[event.end_mark.column :]
    if event.value not in _EMPTY:
        return (value, rest) if rest or "\n" in value else value
    if _TAKEN_FOR_A_COMMENT.match(rest):
        message = "`#` starts a comment, so this has no value"
        raise _Fault(message, "Put it in quotes.", event.start_mark)
    return (value, None)


def _tidied(event: Any) -> str:
    """Undoes what word processors and phones do to typed text."""
    value = unicodedata.normalize("NFC", event.value)
    if event.style:
        return value
    if value.startswith(_HARD_SPACE) or f":{_HARD_SPACE}" in value or f"-{_HARD_SPACE}" in value:
        raise _Fault(*_HARD_INDENT, event.start_mark)
    value = value.rstrip(_HARD_SPACE + " ")
    quoted = _CURLY.fullmatch(value)
    return (quoted[1] or quoted[2] or "") if quoted else value


def _explained(error: yaml.MarkedYAMLError, data: bytes, name: str) -> Unreadable:
    """Names the usual cause of the parser's complaint, from the look of the line."""
    said = f"{error.context} {error.problem}"
    begun = "simple key" in said or "flow" in said or "quoted" in said
    mark: Any = (begun and error.context_mark) or error.problem_mark
    lines = decode(data, name).splitlines() or [""]
    mark = Mark(name, min(mark.line, len(lines) - 1), mark.column)
    line = lines[mark.line]
    if re.match(r" *\t", line):
        return bad_file("This line is indented with a tab", "Use spaces in its place.", mark)
    if re.search(f"^ *{_HARD_SPACE}|[:-]{_HARD_SPACE}", line):
        return bad_file(*_HARD_INDENT, mark)
    if line.startswith("```"):
        return bad_file("This line of backticks is Markdown, not YAML", "Remove it.", mark)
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
    return bad_file(message, hint, mark)
