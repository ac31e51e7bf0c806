"""The Markdown that a campaign's people have written, and what can be told of it unparsed."""

import re
from collections.abc import Iterator
from typing import Any

from warledger.load.code import has_python
from warledger.load.entries import Entry
from warledger.load.files import Folder
from warledger.load.nodes import Text
from warledger.load.scanning import decode
from warledger.load.source import Source
from warledger.problems import Mark, Problem, Unreadable

PAGE_ENDINGS = (".md", ".markdown")
MARKDOWN_KEYS = ("reason", "story", "corrected", "description", "briefing", "text", "reading")
_OWN_LINK = re.compile(r"\](?:\(|:)\s*+(?!<?(?:https?|mailto):)")


def page_files(folder: Folder) -> list[str]:
    return [file for file in folder.names("pages") if file.lower().endswith(PAGE_ENDINGS)]


def read_text(folder: Folder, file: str) -> Text:
    return Text(re.sub(r"\r\n?", "\n", decode(folder.read(file), file))).placed(Mark(file))


def read_templates(folder: Folder) -> dict[str, str]:
    """By name. A template may include any file that is text, but fonts and pictures are not."""
    found = {}
    for file in folder.names("templates"):
        try:
            found[file.removeprefix("templates/")] = str(read_text(folder, file))
        except Unreadable:
            if _must_be_text(folder, file):
                raise
    return found


def _must_be_text(folder: Folder, file: str) -> bool:
    return file.endswith((".html", ".css")) or not folder.holds(file)


def unreadable_texts(folder: Folder) -> list[Problem]:
    """The problems of every page, template and stylesheet that cannot be read."""
    problems = []
    templates = (file for file in folder.names("templates") if _must_be_text(folder, file))
    for file in (*page_files(folder), *templates):
        try:
            read_text(folder, file)
        except Unreadable as error:
            problems += error.problems
    return problems


def has_own_pages(source: Source) -> bool:
    """Whether a club's own templates or Python have a part in making its site's pages."""
    own = (each.folder for each in source.rulebook.own_rulesets if each.folder)
    has_templates = any(file.endswith(".html") for file in source.folder.names("templates"))
    return has_templates or any(map(has_python, own))


def texts_of(entry: Entry) -> list[Text]:
    data = entry.data
    found = [data.get("story"), data.get("reason"), data.get("corrected")]
    found += (side.get("story") for side in data.get("sides", {}).values())
    return [each for each in found if isinstance(each, Text)]


def setup_texts(source: Source) -> Iterator[Text]:
    own = source.rulebook.own_rulesets
    places = [spot.data for spot in source.atlas.spots.values()]
    found = texts_under([source.config, places, [each.written for each in own]])
    return (each for each in found if isinstance(each, Text))


def texts_under(node: Any) -> Iterator[str]:
    if isinstance(node, dict):
        yield from (node[key] for key in MARKDOWN_KEYS if isinstance(node.get(key), str))
        node = [*node.values()]
    for each in node if isinstance(node, list) else ():
        yield from texts_under(each)


def may_need_a_file(text: str) -> bool:
    """False if it surely has no picture, and no link but to other sites. It saves parsing."""
    return "]" in text and ("![" in text or bool(_OWN_LINK.search(text)))
