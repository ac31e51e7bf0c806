"""Players' stories as HTML, with the names in them linked."""

import re
from collections import defaultdict
from collections.abc import Sequence
from functools import cached_property
from itertools import filterfalse

from markdown_it.common.utils import escapeHtml

from warledger.replay.records import Record
from warledger.site.cells import Cells
from warledger.site.markdown import Markdown

_WORD = re.compile(r"\w+")
_UNLINKABLE = r"<a\b.*?</a>|<code>.*?</code>|<[^>]*>"


class Stories:
    def __init__(self, cells: Cells, markdown: Markdown) -> None:
        self._cells, self._markdown = cells, markdown

    def __call__(self, text: str, owners: Sequence[Record] = (), level: int = 3) -> str:
        """A name that two players use links to the unit of the first of `owners` who has it."""
        return self._linked(self._markdown(text, level), text, owners)

    @cached_property
    def _by_first_word(self) -> dict[str, list[tuple[str, Record]]]:
        index = defaultdict(list)
        for record in self._cells.ledger.records:
            for name in (record.name, *record.former_names) if record.noun != "player" else ():
                if len(name) > 2 and not name.isdigit() and (first := _WORD.search(name)):
                    index[first[0]].append((escapeHtml(name), record))
        return dict(index)

    def _linked(self, html: str, text: str, owners: Sequence[Record]) -> str:
        index = self._by_first_word
        meant: dict[str, list[Record]] = defaultdict(list)
        words = text.split()
        words += _WORD.findall(" ".join(filterfalse(str.isalnum, words)))
        for first in index.keys() & words:
            for name, record in index[first]:
                if name in html:
                    meant[name].append(record)
        if not meant:
            return html
        names = "|".join(map(re.escape, sorted(meant, key=lambda name: (-len(name), name))))

        def link(match: re.Match[str]) -> str:
            found = meant.get(match[1] or "", [])
            found = [r for owner in owners for r in found if r.parent is owner][:1] or found
            if len(found) != 1:
                return match[0]
            return f'<a href="{self._cells.address[found[0]]}">{match[0]}</a>'

        return re.sub(rf"{_UNLINKABLE}|(?<![\w&])({names})(?!\w)", link, html, flags=re.DOTALL)
