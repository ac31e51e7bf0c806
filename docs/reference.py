"""Writes the pages of the manual that come from the schemas, the rulebooks and the commands."""

import re
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import click

from warledger.commands import cli
from warledger.load.code import import_ruleset
from warledger.load.coerce import Schema, types_of
from warledger.load.rulebook import Rule
from warledger.load.schema import core_reader, core_schema, expand
from warledger.load.source import bundled_rulebook, bundled_rulesets
from warledger.replay.catalog import Catalog
from warledger.views.house_rules import is_table
from warledger.views.text import text_of
from warledger.write.yamltext import dump, inline

DOCS = Path(__file__).parent
_MADE = "<!-- Written by `python dev.py docs`. Edit its source instead. -->"
_KINDS = {
    "array": "list",
    "object": "mapping",
    "integer": "number",
    "string": "text",
    "boolean": "flag",
}


def _table(heads: list[str], rows: list[list[str]]) -> str:
    lines = [heads, ["---"] * len(heads), *rows]
    return "\n".join(
        f"| {' | '.join(cell.replace('|', '&#124;') for cell in row)} |" for row in lines
    )


def _keys(schema: Schema, path: str = "") -> Iterator[list[str]]:
    for key, part in schema.get("properties", {}).items():
        kinds = [f"`{each}`" for each in part.get("enum", ())] or [
            _KINDS.get(t, t) for t in types_of(part)
        ]
        needed = ", needed" * (key in schema.get("required", ()))
        default = f" Default `{inline(part['default'])}`." if part.get("default") else ""
        about = " ".join(f"{part.get('description', '')}{default}".split())
        yield [f"`{path}{key}`", " or ".join(kinds).replace("True", "true") + needed, about]
        if key != "rules":
            yield from _inside(part, f"{path}{key}")


def _inside(schema: Schema, path: str) -> Iterator[list[str]]:
    yield from _keys(schema, f"{path}.")
    if isinstance(each := schema.get("additionalProperties"), dict):
        yield from _inside(each, f"{path}.NAME")
    if "items" in schema:
        yield from _inside(schema["items"], f"{path}[]")


def _key_table(schema: Schema, known: set[str] | None = None) -> str:
    rows = [row for row in _keys(schema) if row[0] not in (known or ())]
    return _table(["key", "holds", "meaning"], rows) if rows else "No further keys."


def _actions(schema: Schema) -> str:
    actions = schema["properties"]["do"]["items"]["anyOf"]
    rows = [
        [
            f"`{each['x-verb']}`",
            ", ".join(f"`{key}`" for key in each["properties"] if key != each["x-verb"]),
            each.get("description", ""),
        ]
        for each in actions
    ]
    return _table(["verb", "details", "what it does"], rows)


def _rule(rule: Rule, settings: dict[str, Any]) -> str:
    def default(match: re.Match[str]) -> str:
        value = settings[match[1]]["default"] if match[1] in settings else match[0]
        return "the table" if is_table(value) else text_of(value)

    text = rule.text + (f"\n\n*Reading:* {rule.reading}" if rule.reading else "")
    parts = [f"### {rule.title} (`{rule.id}`)", re.sub(r"\{(\w+)\}", default, text).strip()]
    for name, each in rule.settings.items():
        value = each["default"]
        shown = (
            f"\n\n```yaml\n{dump({name: value})}```"
            if is_table(value)
            else f" Default `{inline(value)}`."
        )
        parts.append(f"Setting `{name}`: {each['description']}{shown}")
    return "\n\n".join(parts)


def _ruleset(name: str) -> Iterator[str]:
    book = bundled_rulebook(name)
    yield f"# {book.title}: rules, settings and keys"
    yield book.summary
    yield f"[The guide](../games/{name}.md) has examples. A *Reading* settles an open point."
    yield "## Rules"
    yield from (
        _rule(rule, book.settings) for id, rule in book.rules.items() if not id.startswith("core.")
    )
    yield "## Keys\n\nBesides [those of every campaign](../files.md).\n\n### campaign.yaml"
    yield _key_table(
        book.campaign.schema, {row[0] for row in _keys(core_reader("campaign").schema)}
    )
    common = {row[0] for row in _keys(core_reader("entry").schema)}
    for kind in book.parts["entries"]:
        schema = book.entry(kind).schema
        yield from (f"### `{kind}`", _key_table(schema, common))
        yield _actions(schema) if kind == "orders" else ""
    if cards := import_ruleset(book.folder).RULESET.cards:
        fields = Catalog(cards).reader.schema["additionalProperties"]
        yield "### catalog.yaml\n\nEach card's fields, under its name."
        yield _table(["field", "holds"], [row[:2] for row in _keys(fields)])


def _files() -> Iterator[str]:
    yield "# Files and keys\n\nWhat every campaign has. A ruleset's own keys are with its rules."
    yield from ("## campaign.yaml", _key_table(core_reader("campaign").schema))
    yield "A campaign that runs in turns also has these."
    yield _key_table(expand(core_schema("campaign")["$defs"]["in_turns"]))
    yield from ("## Every entry", _key_table(core_reader("entry").schema))
    for kind, part in core_schema("entry")["$defs"].items():
        title = (
            f"`{kind}`"
            if "in_turn" not in kind
            else f"`{kind}` in turns".replace("_in_turn", "").replace("`in_turn` in", "Play in")
        )
        yield from (f"## {title}", part.get("description", ""), _key_table(expand(part)))
        yield _actions(expand(part)) if kind == "ruling" else ""
    grid = [
        row for row in _keys(core_reader("map").schema) if "." not in row[0] or "places." in row[0]
    ]
    yield "## map.yaml\n\nSectors and regions take the same keys as places."
    yield _table(["key", "holds", "meaning"], grid)
    yield from ("## state.yaml", _key_table(core_reader("state").schema))
    yield from ("## A ruleset's rulebook.yaml", _key_table(core_reader("rulebook").schema))
    rules = (
        rule
        for id, rule in bundled_rulebook(bundled_rulesets()[0]).rules.items()
        if id.startswith("core.")
    )
    yield from (
        "## Rules of every campaign",
        _table(["id", "rule"], [[f"`{r.id}`", r.text] for r in rules]),
    )


def _commands() -> Iterator[str]:
    top = click.Context(cli, info_name="warledger", terminal_width=96, max_content_width=96)
    yield "# Commands\n\n`DIR` defaults to the current folder."
    yield (cli.help or "").splitlines()[2].strip()
    for name in cli.list_commands(top):
        command = cli.get_command(top, name)
        assert command
        text = command.get_help(click.Context(command, top, name, help_option_names=[]))
        yield f"## {name}\n\n```text\n{text}\n```"


def pages() -> dict[str, str]:
    parts = {"files.md": _files(), "commands.md": _commands()}
    parts |= {f"rules/{name}.md": _ruleset(name) for name in bundled_rulesets()}
    return {name: "\n\n".join(filter(None, [_MADE, *each])) + "\n" for name, each in parts.items()}


if __name__ == "__main__":
    for name, text in pages().items():
        (DOCS / name).parent.mkdir(exist_ok=True)
        (DOCS / name).write_text(text, "utf-8", newline="\n")
