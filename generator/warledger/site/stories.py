"""Markdown as HTML, with raw HTML off, nothing loaded from elsewhere, and names linked."""

import re
from collections import defaultdict
from collections.abc import Iterable, Sequence
from functools import cached_property
from html import unescape
from typing import Any

from markdown_it import MarkdownIt
from markdown_it.common.utils import escapeHtml

from warledger.kit.addresses import photo_address
from warledger.load.photos import photo_file
from warledger.names import slug
from warledger.replay.records import Record
from warledger.site.cells import Cells

_WORD = re.compile(r"\w+")
_UNLINKABLE = r"<a\b.*?</a>|<code>.*?</code>|<[^>]*>"


def page_address(file: str) -> str:
    return f"page-{slug(file.removeprefix('pages/').rpartition('.')[0], '-')}.html"


class Stories:
    def __init__(self, cells: Cells, photos: Iterable[str], pages: Iterable[str]) -> None:
        self._cells, self._photos, self._pages = cells, set(photos), set(pages)
        self._markdown = MarkdownIt("commonmark", {"html": False, "xhtmlOut": False})
        self._markdown.enable(["table", "strikethrough"])
        rules: Any = self._markdown.renderer.rules  # type: ignore[attr-defined]
        rules.update(image=self._image, link_open=self._link)
        rules.update(heading_open=_heading, heading_close=_heading)
        rules.update(table_open=lambda *_: '<div class="scroll" tabindex="0"><table>')
        rules.update(table_close=lambda *_: "</table></div>")

    def __call__(self, text: str, owners: Sequence[Record] = (), level: int = 3) -> str:
        """A name that two players use links to the unit of the first of `owners` who has it."""
        return self._linked(self.plain(text, level), text, owners)

    def plain(self, text: str, level: int = 3) -> str:
        return str(self._markdown.render(text, {"level": level}))

    def _image(self, tokens: Any, place: int, *_: Any) -> str:
        token = tokens[place]
        source, alt = token.attrGet("src"), escapeHtml(token.content)
        file = photo_file(self._markdown.normalizeLinkText(source).removeprefix("../"))
        if file in self._photos:
            return f'<img src="{photo_address(file)}" alt="{alt}" loading="lazy">'
        return f"{alt} ({escapeHtml(source)})"

    def _link(self, tokens: Any, place: int, *_: Any) -> str:
        to = tokens[place].attrGet("href")
        page = "pages/" + self._markdown.normalizeLinkText(to).rpartition("pages/")[2]
        return f'<a href="{page_address(page) if page in self._pages else escapeHtml(to)}">'

    @cached_property
    def _by_first_word(self) -> dict[str, list[tuple[str, Record]]]:
        index = defaultdict(list)
        for record in self._cells.journal.records:
            for name in (record.name, *record.former_names) if record.noun != "player" else ():
                if len(name) > 2 and not name.isdigit() and (first := _WORD.search(name)):
                    index[first[0]].append((escapeHtml(name), record))
        return dict(index)

    def _linked(self, html: str, text: str, owners: Sequence[Record]) -> str:
        index = self._by_first_word
        meant: dict[str, list[Record]] = defaultdict(list)
        for first in index.keys() & _WORD.findall(text):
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


def _heading(tokens: Any, place: int, options: Any, env: dict[str, Any]) -> str:
    """Whatever levels were typed, they come below the page's own headings with none skipped."""
    token = tokens[place]
    top = env.setdefault("top", token.tag)
    return f"<{'/' * (token.nesting < 0)}h{env['level'] + (token.tag > top)}>"


def without_tags(html: str) -> str:
    return unescape(re.sub(r"<[^>]*>", "", html))
