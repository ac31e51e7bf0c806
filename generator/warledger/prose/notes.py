"""The notes of a campaign, which are the files of pages/."""

import re
from contextlib import suppress
from dataclasses import dataclass
from functools import cached_property

from markdown_it.token import Token

from warledger.load import syntax
from warledger.load.entries import loosely
from warledger.load.file_names import composed
from warledger.load.files import Folder
from warledger.load.nodes import Text
from warledger.load.texts import page_files, read_text
from warledger.names import slug
from warledger.problems import Unreadable
from warledger.prose.parsing import FRONT_MATTER, parse
from warledger.prose.plain import plain_words
from warledger.prose.tokens import words_of


@dataclass
class Note:
    text: Text
    address: str

    @cached_property
    def title(self) -> str:
        """From its front matter, else from the heading that opens it, else from its file's name."""
        stem = _stem(self.text.file).rpartition("/")[2].encode(errors="replace").decode()
        from_the_name = stem.replace("-", " ").replace("_", " ").capitalize()
        return self._front_matter("title") or _top_heading(self._tokens) or from_the_name

    @cached_property
    def plain_text(self) -> str:
        return plain_words(self.without_title(self._tokens))

    @property
    def description(self) -> str:
        return self._front_matter("description") or self.plain_text

    def without_title(self, tokens: list[Token]) -> list[Token]:
        """The page shows its title above the text, so only that heading's `id` is left."""
        if _top_heading(tokens).casefold() != self.title.casefold():
            return tokens
        anchor = Token("anchor_open", "span", 1, attrs=tokens[0].attrs)
        return [anchor, Token("anchor_close", "span", -1), *tokens[3:]]

    @cached_property
    def _tokens(self) -> list[Token]:
        return parse(self.text)

    def _front_matter(self, key: str) -> str:
        """Each key is read alone, so that what other tools keep there cannot get in the way."""
        front = FRONT_MATTER.match(self.text)
        found = front and re.search(rf"(?im)^{key}:(.*(?:\n[ \t].*)*)", front[1])
        if not found:
            return ""
        value = found[1]
        with suppress(Unreadable):  # Such as for `title: Part 2: the fall`.
            value = loosely(syntax.parse(found[0].encode(), ""), key) or ""
        return " ".join((value if isinstance(value, str) else found[1]).split())


def read_notes(folder: Folder) -> list[Note]:
    notes: dict[str, Note] = {}
    # Of `Lore.md` and `lore.md`, the second gets the plain address.
    for file in reversed(page_files(folder)):
        stem = _stem(file)
        while (address := f"page-{slug(stem, '-')}.html") in notes:
            stem += "+"
        notes[address] = Note(read_text(folder, file), address)
    return [*reversed(notes.values())]


def _stem(file: str) -> str:
    return composed(file).removeprefix("pages/").rpartition(".")[0]


def _top_heading(tokens: list[Token]) -> str:
    return words_of(tokens[1]).strip() if tokens and tokens[0].tag == "h1" else ""
