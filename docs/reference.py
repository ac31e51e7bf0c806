"""Writes the pages of the manual that come from the schemas, rulebooks, commands and API."""

import ast
import inspect
import re
import sys
from collections.abc import Iterator
from itertools import takewhile, zip_longest
from pathlib import Path
from typing import Any, NamedTuple

import click

from warledger import api
from warledger.commands import cli
from warledger.games import bundled_game
from warledger.load.coerce import Schema, types_of
from warledger.load.layers import bundled_rulesets
from warledger.load.rulebook import Rule
from warledger.load.schema import core_reader, core_schema, expand
from warledger.mechanics.reading import definitions
from warledger.names import hyphenate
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
API_GROUPS = {
    "The ruleset": "Ruleset Turns CampaignInTurns Merged Overruled",
    "Actions": "Actions Input own_unit new_name Deed Doing carry_out",
    "The state": "Campaign Player Unit Battle Settings Record Table members Cause Change",
    "Fields and figures": "stored required hidden table figure Count",
    "Reading an entry": "Entry Map uncounted Refusal",
    "Numbers": "Total Term Purse divided_up terms_of salvage roll_amount",
    "Dice": "Dice Die D6 Roll Row roll_on row_for roll_to_pass",
    "Cards": "Card Catalog free_slots short_slots repeated without cards_called held_cards",
    "Names and sentences": "fold by_name listed counted tally suggest free_name "
    "spelling_of without_owner",
    "Forces": "Limit check_limits total_of sides_of refuse_repeated fielded refuse_second_roster",
    "Teams and forfeits": "Team teams_of teams_named parties_of Forfeit read_forfeit written_keys "
    "same_battle",
    "The page of a battle": "Part parts_grid force_section fate_tag",
    "Showing records": "Shown values details record_grid RecordView chart_of",
    "Battle sheets": "force_sheet boxes blanks BOX BLANK SheetRoll rolls_sheet bands",
    "The end of a campaign": "leaders who_leads end_campaign",
    "Tasks and forms": "Task rosters_owed Choice Choices ready orders_task "
    "offered lists_for turn_stage",
    "A league": "CampaignInLeague Competitor LeagueFormat Pairings set_up_league settle_league",
    "League games": "round_for Result Verdict record_result end_league playoff_winner still_in "
    "league_leader",
    "Rounds and fixtures": "Round read_round round_name Fixture next_fixtures proposed_fixtures",
    "League pages": "standings league_sections league_pages league_stage league_standing "
    "league_standings "
    "league_chapter",
    "Pages": "Page Section Snapshots Chart address photo_address",
    "Blocks": "Block Facts Grid Tiles Tile Sums Items Track Prose Drawing Steps Fold Tabs Buttons",
    "Cells": "Cell Value Link Tag Small Phrase together filled",
    "Maps": "Atlas Spot SYSTEM hexes_around hex_centre hex_corners",
    "Drawing a map": "draw_map MapPlace MapPiece MapMove MapSign map_sign map_disc map_legend "
    "map_key outline_key map_pages map_forms map_link map_picture",
    "What changed on a map": "map_news captures took",
    "Drawing": "Svg tag drawing placed points bounds text_width fitted",
    "Importing army lists": (
        "ArmyList ListedUnit ListedItem army_list_section read_battlescribe Selection "
        "read_40k_app SeveralLists as_a_name name_beside decode Mark Unreadable bad_file limits"
    ),
}
# Members that have no underscore because other parts of the engine use them.
_FOR_THE_ENGINE = {
    "Actions": "parts choices",
    "Campaign": "source context extended declared_actions amended own_settings excuses latest_loss",
    "Ruleset": "extended sections_for",
    "CampaignInLeague": "contenders byes swiss_round swiss_table ladder challenges",
    "CampaignInTurns": "lapses",
    "Cause": "mark line source",
    "Competitor": "rivals",
    "Catalog": "with_new changed_by anew reader has_own",
    "Card": "is_bundled gives_way latest_values own_values",
    "Dice": "were_asked take_in problems surplus asked_for rolled",
    "Entry": "rank mark",
    "Map": "file line column mark placed defaults",
    "Record": "fields figures public_fields shown_fields journal value_fields restore attach",
    "Table": "public_fields restore",
    "Unit": "attach",
    "Turns": "all_orders_in still_to_join try_plain try_sealed",
}
# What a ruleset's author needs to know of these differs from what the loader's own docstrings say.
_DESCRIPTIONS = {
    "Atlas": "The places of map.yaml, which rules reach as `campaign.atlas`.",
    "Atlas.grids": "The places of each grid, by the grid's name.",
    "Atlas.spots": "Every place, by `fold` of its name.",
    "Atlas.pictures": "The picture behind each grid, by the grid's name.",
    "Map": "A mapping from a file. A key that the file leaves out reads as its default, or None.",
    "Map.at": "Returns the place where a key is written, to pass as `at` for a number or a flag.",
    "Map.verb": "The key that names the action, if this is an item of `do`.",
    "SYSTEM": "The name of the grid that holds the `sectors` of map.yaml.",
    "Spot": "One place of map.yaml, with its hex, its keys and its neighbours.",
    "Spot.hex": "Its `at`, which is its column and row among hexes. It is (0, 0) if it has none.",
    "Spot.layout": "How its grid is drawn: `hexes`, `graph` or `pins`.",
    "Spot.grid": "The name of its grid, which is a planet's name for a region.",
    "decode": "Returns the text in a file's bytes. It raises `Unreadable` if they are not text.",
    "hexes_around": "Returns the column and row of the six neighbours, clockwise from the east.",
    "members": "Returns the player with that id, or else the players of the side of that name.",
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
    book = bundled_game(name).rulebook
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
    if cards := bundled_game(name).ruleset.cards:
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
    yield "## map.yaml\n\nSectors and regions take the same keys as places, and are hexes."
    yield _table(["key", "holds", "meaning"], grid)
    yield from ("## state.yaml", _key_table(core_reader("state").schema))
    rules = (
        rule
        for id, rule in bundled_game(bundled_rulesets()[0]).rulebook.rules.items()
        if id.startswith("core.")
    )
    yield from (
        "## Rules of every campaign",
        _table(["id", "rule"], [[f"`{r.id}`", r.text] for r in rules]),
    )


def _rule_keys() -> Iterator[str]:
    known: Schema = definitions() | {name: {} for name in ("steps", "row", "option")}
    step = expand(known["step"], known)
    yield "# The keys of a rulebook\n\n[The guide](rulesets.md) shows how to use them."
    book = core_reader("rulebook").schema
    yield from ("## rulebook.yaml", _key_table(book))
    words = book["properties"]["rules"]["additionalProperties"]["anyOf"][0]
    workings = expand(known["rule"], known)["properties"]
    yield "## A rule"
    own = {"properties": words["properties"] | workings}
    yield _table(
        ["key", "meaning"], [[key, about] for key, _, about in _keys(own) if "." not in key]
    )
    yield from ("## A step", _key_table(step))
    yield from ("## A roll", _key_table(step["properties"]["roll"]["anyOf"][1]))
    of_a_step = {row[0] for row in _keys(step)}
    yield "## A row of a table\n\nIt also has the keys of a step."
    yield _key_table(expand(known["table_row"], known), of_a_step)
    for key, schema in workings.items():
        each = schema.get("additionalProperties")
        schema = schema if "properties" in schema or not isinstance(each, dict) else each
        if "properties" in schema:
            is_a_step = step["properties"].keys() <= schema["properties"].keys()
            yield from (f"## `{key}`", workings[key]["description"])
            yield _key_table(schema, of_a_step if is_a_step else set())


def _commands() -> Iterator[str]:
    top = click.Context(cli, info_name="warledger", terminal_width=96, max_content_width=96)
    yield "# Commands\n\n`DIR` defaults to the current folder."
    yield (cli.help or "").splitlines()[2].strip()
    for name in cli.list_commands(top):
        command = cli.get_command(top, name)
        assert command
        text = command.get_help(click.Context(command, top, name, help_option_names=[]))
        yield f"## {name}\n\n```text\n{text}\n```"


class Definition(NamedTuple):
    name: str
    signature: str
    description: str
    node: ast.stmt


def _definitions(body: list[ast.stmt], owner: str = "") -> Iterator[Definition]:
    """What a module or a class defines. A variable's docstring is the string that follows it."""
    for node, after in zip_longest(body, body[1:]):
        if isinstance(node, ast.If):
            yield from _definitions(node.body, owner)
            continue
        if isinstance(node, ast.FunctionDef | ast.ClassDef):
            name, text = node.name, ast.get_docstring(node) or ""
        elif isinstance(node, ast.Assign | ast.AnnAssign):
            name = ast.unparse(node.targets[0] if isinstance(node, ast.Assign) else node.target)
            text = ""
            if isinstance(after, ast.Expr) and isinstance(after.value, ast.Constant):
                text = inspect.cleandoc(str(after.value.value))
        else:
            continue
        text = _DESCRIPTIONS.get(f"{owner}.{name}" if owner else name, text)
        yield Definition(name, _signature(node), text, node)


def _signature(node: ast.stmt) -> str:
    if isinstance(node, ast.ClassDef):
        bases = [base for base in map(ast.unparse, node.bases) if not base.startswith("_")]
        return f"class {node.name}({', '.join(bases)})".removesuffix("()")
    if isinstance(node, ast.FunctionDef):
        arguments = re.sub(r"^(self|cls)\b(, )?", "", ast.unparse(node.args))
        returns = ast.unparse(node.returns) if node.returns else "None"
        if "property" in map(ast.unparse, node.decorator_list):
            return f"{node.name}: {returns}"
        return f"{node.name}({arguments}) -> {returns}"
    if isinstance(node, ast.AnnAssign) and node.value and not _is_plain(node.value):
        return f"{ast.unparse(node.target)}: {ast.unparse(node.annotation)}"
    return ast.unparse(node)


def _is_plain(default: ast.expr) -> bool:
    """Other defaults, such as `hidden()` or a function, would tell a reader nothing."""
    return isinstance(default, ast.Constant | ast.Tuple | ast.Dict)


def _parsed(source: Any) -> list[ast.stmt]:
    return ast.parse(inspect.getsource(source)).body


def api_names() -> dict[str, Definition]:
    """Each name that `warledger.api` imports, as its own module defines it."""
    found = {}
    for node in _parsed(api):
        if not isinstance(node, ast.ImportFrom):
            continue
        defined = {each.name: each for each in _definitions(_parsed(sys.modules[str(node.module)]))}
        for name in (each.name for each in node.names):
            if inspect.ismodule(value := getattr(api, name)):
                found[name] = Definition(name, f"api.{name}", inspect.getdoc(value) or "", node)
            else:
                found[name] = defined[name]
    return found


def api_members(name: str) -> list[Definition]:
    """A class's public fields and methods, with those of its bases outside the API."""
    kind = getattr(api, name)
    found: dict[str, Definition] = {}
    bases = takewhile(lambda base: base is kind or not hasattr(api, base.__name__), kind.__mro__)
    for base in reversed([each for each in bases if each.__module__.startswith("warledger.")]):
        (node,) = _parsed(base)
        assert isinstance(node, ast.ClassDef)
        found |= {each.name: each for each in _definitions(node.body, name)}
    left_out = _FOR_THE_ENGINE.get(name, "").split()
    return [each for key, each in found.items() if not key.startswith("_") and key not in left_out]


def _api() -> Iterator[str]:
    yield "# The API for rulesets"
    yield (
        "These are all the names in `warledger.api`. [The guide](python-rulesets.md) shows how "
        "to use them. In a signature, `CampaignT`, `PlayerT`, `UnitT`, `FilerT` and `RecordT` "
        "stand for your own classes, and a `Handler` is a function of the campaign and an entry."
    )
    yield _table(
        ["job", "names"],
        [
            [f"[{job}](#{hyphenate(job)})", ", ".join(f"`{name}`" for name in names.split())]
            for job, names in API_GROUPS.items()
        ],
    )
    defined = api_names()
    for job, names in API_GROUPS.items():
        yield f"## {job}"
        for name, signature, description, node in (defined[each] for each in names.split()):
            yield from (f"### `{name}`", f"```text\n{signature}\n```", description)
            if isinstance(node, ast.ClassDef):
                yield "\n".join(
                    f"- `{each.signature}`"
                    + (f"<br>{' '.join(each.description.split())}" if each.description else "")
                    for each in api_members(name)
                )


def pages() -> dict[str, str]:
    parts = {
        "files.md": _files(),
        "rule-keys.md": _rule_keys(),
        "commands.md": _commands(),
        "api.md": _api(),
    }
    parts |= {f"rules/{name}.md": _ruleset(name) for name in bundled_rulesets()}
    return {name: "\n\n".join(filter(None, [_MADE, *each])) + "\n" for name, each in parts.items()}


if __name__ == "__main__":
    for name, text in pages().items():
        (DOCS / name).parent.mkdir(exist_ok=True)
        (DOCS / name).write_text(text, "utf-8", newline="\n")
