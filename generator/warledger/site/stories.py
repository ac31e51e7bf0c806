"""Players' stories as HTML, with the names of units and places in them linked."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence

from markdown_it.token import Token
from markupsafe import Markup

from warledger.prose.notes import Note
from warledger.prose.parsing import parse
from warledger.prose.tokens import linked, outside_links
from warledger.replay.records import Record
from warledger.site.cells import Cells
from warledger.site.markdown import Markdown

_WORD = re.compile(r"\w+")


class Stories:
    def __init__(self, cells: Cells, markdown: Markdown) -> None:
        self._cells, self._markdown = cells, markdown
        self._by_first_word: dict[str, list[tuple[str, Record]]] = defaultdict(list)
        for record in (each for each in cells.ledger.records if each.noun != "player"):
            for name in (record.name, *record.former_names):
                if len(name) > 2 and not name.isdigit() and (first := _WORD.search(name)):
                    self._by_first_word[first[0]].append((name, record))

    def render(self, text: str, owners: Sequence[Record] = (), level: int = 3) -> Markup:
        """A name that two players use links to the unit of the first of `owners` who has it."""
        return self._html(text, parse(text), owners, level)

    def render_note(self, note: Note) -> Markup:
        return self._html(note.text, note.without_title(parse(note.text)), (), 2)

    def _html(self, text: str, tokens: list[Token], owners: Sequence[Record], level: int) -> Markup:
        self._markdown.prepare(text, tokens, level)
        if addresses := self._addresses(text, owners):
            longest_first = sorted(addresses, key=lambda name: (-len(name), name))
            names = re.compile(rf"(?<!\w)({'|'.join(map(re.escape, longest_first))})(?!\w)")

            def with_links(words: str) -> Iterator[Token]:
                for piece in names.split(words):
                    yield from linked(piece, addresses.get(piece, ""))

            for token in (each for each in tokens if each.children):
                token.children = [*outside_links(token.children or [], with_links)]
        return self._markdown.html(text, tokens)

    def _addresses(self, text: str, owners: Sequence[Record]) -> dict[str, str]:
        """The page of each name that the text may hold. It is empty for a name that is unclear."""
        named: dict[str, list[Record]] = defaultdict(list)
        for word in self._by_first_word.keys() & _words(text):
            for name, record in self._by_first_word[word]:
                named[name].append(record)
        addresses = {}
        for name, records in named.items():
            found = [r for owner in owners for r in records if r.parent is owner][:1] or records
            addresses[name] = self._cells.address(found[0]) if len(found) == 1 else ""
        return addresses


def _words(text: str) -> set[str]:
    """Splitting is much quicker than `_WORD`, which is needed only where there is punctuation."""
    pieces = set(text.split())
    words = set(filter(str.isalnum, pieces))
    return words.union(_WORD.findall(" ".join(pieces - words)))
