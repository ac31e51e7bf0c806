"""The next entry, filled in from the state, with the schema's words as comments."""

import re
import secrets
import textwrap
from collections.abc import Iterator, Mapping
from datetime import datetime
from typing import Any

from warledger.kit.agenda import Choices, Task
from warledger.load.coerce import Schema
from warledger.names import hyphenate
from warledger.replay.records import exported
from warledger.replay.replay import Replay
from warledger.views.summary import all_choices
from warledger.write.yamltext import inline

_BLANK: dict[str, dict[str, Any]] = {
    "amendment": {"reason": None, "rules": None, "catalog": None},
    "ruling": {"reason": None, "do": []},
    "battle": {"sides": None},
    "friendly": {"sides": None, "winner": None},
    "evening": {"player": None, "with": None, "when": None},
    "roster": {"player": None},
    "orders": {"player": None, "do": []},
}
_MOST_CHOICES = 14


def new_draft_id() -> str:
    return secrets.token_hex(6)


def draft(run: Replay, kind: str, task: Task | None, when: datetime) -> tuple[str, str]:
    """The stem of its file's name, and its text."""
    keys = exported(dict(task.draft)) if task else _BLANK.get(kind, {})
    data = {"kind": kind, "date": f"{when:%Y-%m-%d %H:%M:%S}", "title": None, **keys, "story": None}
    data["draft_id"] = new_draft_id()
    choices = all_choices(run) if task else {}
    text = commented(data, run.source.rulebook.entry(kind).schema, choices)
    who = [keys.get("side") or keys.get("player"), *(keys.get("sides") or ())][:4]
    stem = "-".join(filter(None, (hyphenate(str(part or "")) for part in (kind, *who))))
    return f"{when.date()}-{stem}", f"# {task.text}\n{text}" if task else text


def commented(data: Mapping[str, Any], schema: Schema, choices: Choices | None = None) -> str:
    return "\n".join(_lines(data, schema, choices or {}, dict(data), "")) + "\n"


def _lines(
    data: Mapping[str, Any], schema: Schema, choices: Choices, scope: dict[str, Any], indent: str
) -> Iterator[str]:
    for key, value in data.items():
        own = schema.get("properties", {}).get(key)
        part = own or schema.get("additionalProperties") or {}
        part = part if isinstance(part, dict) else {}
        if own and key not in ("kind", "date") and not (indent and value is not None):
            yield from _comment(_about(part, value, choices, scope), indent)
        inner = scope | ({} if own else {schema.get("x-as", ""): key})
        head = f"{indent}{inline(key)}:"
        if isinstance(value, dict) and value:
            yield head
            yield from _lines(value, part, choices, inner, indent + "  ")
        elif value is None or value in ([], {}):
            yield head
            yield from _examples(part, indent + "  ")
            yield from _also({}, part, choices, inner, indent + "  ")
        else:
            yield f"{head} {value if key == 'date' else inline(value)}"
    yield from _also(data, schema, choices, scope, indent)


def _also(
    data: Any, schema: Schema, choices: Choices, scope: dict[str, Any], indent: str
) -> Iterator[str]:
    """Lines to fill in or uncomment, for the keys that are needed or often wanted here."""
    for key, part in schema.get("properties", {}).items():
        needs = (part[each] for each in ("x-when", "x-choices") if each in part)
        applies = all(choices.get(_filled(name, scope)) for name in needs)
        is_needed = part.get("x-needed") or (data and key in schema.get("required", ()))
        if (is_needed or part.get("x-wanted")) and key not in data and applies:
            hidden = "" if is_needed and data else "# "
            yield f"{indent}{hidden}{key}:  # {part.get('description', '')}"


def _filled(template: str, scope: dict[str, Any]) -> str:
    return re.sub(r"\{(\w+)\}", lambda name: str(scope.get(name[1])), template)


def _comment(text: str, indent: str) -> list[str]:
    return textwrap.wrap(text, 96, initial_indent=f"{indent}# ", subsequent_indent=f"{indent}# ")


def _about(schema: Schema, value: Any, choices: Choices, scope: dict[str, Any]) -> str:
    offered = choices.get(_filled(schema.get("x-choices", ""), scope), ())
    words = schema.get("enum") or [c.value for c in (() if isinstance(offered, int) else offered)]
    text = schema.get("description", "")
    if schema.get("x-long"):
        text += " For several lines, put | after the colon and indent them below."
    if value is None and 0 < len(words) <= _MOST_CHOICES:
        text += f" One of: {', '.join(map(str, words))}."
    return str(text)


def _examples(schema: Schema, indent: str) -> Iterator[str]:
    """Lines to uncomment, for an empty list of actions or mapping of names."""

    def blanks(part: Schema) -> str:
        keys = [*dict.fromkeys([*part.get("required", ()), *part.get("properties", ())])]
        return ", ".join(f"{key}: ..." for key in keys[: max(len(part.get("required", ())), 3)])

    for action in schema.get("items", {}).get("anyOf", ()):
        if "x-verb" in action:
            yield f"{indent}# - {{{blanks(action)}}}  # {action.get('description', '')}".rstrip(
                " #"
            )
    each = schema.get("additionalProperties")
    if isinstance(each, dict) and each.get("properties"):
        yield f"{indent}# Name: {{{blanks(each)}}}"
