"""Markdown as HTML, with raw HTML off and nothing loaded from elsewhere."""

import re
from collections.abc import Iterable
from html import unescape
from typing import Any

from markdown_it import MarkdownIt
from markdown_it.common.utils import escapeHtml

from warledger.kit.addresses import photo_address
from warledger.load.photos import photo_file
from warledger.names import slug

# Lines that start with a word cannot open a list, heading, table, quotation or block of code.
_ONLY_PARAGRAPHS = re.compile(r"""(?:(?:[*_"'“‘]{0,3}[^\W\d_][^\r\n\0]*+(?<!\s))?(?:\n|\Z))*+""")
_SIGNS = "*_`~[<&\\"


def page_address(file: str) -> str:
    return f"page-{slug(file.removeprefix('pages/').rpartition('.')[0], '-')}.html"


class Markdown:
    def __init__(self, photos: Iterable[str], pages: Iterable[str]) -> None:
        self._photos, self._pages = set(photos), set(pages)
        self._markdown = MarkdownIt("commonmark", {"html": False, "xhtmlOut": False})
        self._markdown.enable(["table", "strikethrough"])
        rules: Any = self._markdown.renderer.rules  # type: ignore[attr-defined]
        rules.update(image=self._image, link_open=self._link, text_special=rules["text"])
        rules.update(heading_open=_heading, heading_close=_heading)
        rules.update(table_open=lambda *_: '<div class="scroll" tabindex="0"><table>')
        rules.update(table_close=lambda *_: "</table></div>")

    def __call__(self, text: str, level: int = 3) -> str:
        """`level` is that of its highest headings. The parser is spared what has no markup."""
        if not _ONLY_PARAGRAPHS.fullmatch(text):
            return self.parsed(text, level)
        paragraphs = filter(None, map(str.strip, text.split("\n\n")))
        return "".join([f"<p>{self._inline(each)}</p>\n" for each in paragraphs])

    def parsed(self, text: str, level: int) -> str:
        return str(self._markdown.render(text, {"level": level}))

    def _inline(self, text: str) -> str:
        if any(map(text.__contains__, _SIGNS)):
            markdown: Any = self._markdown
            tokens = markdown.inline.parse(text, markdown, {}, [])
            return str(markdown.renderer.renderInline(tokens, markdown.options, {}))
        return escapeHtml(text)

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


def _heading(tokens: Any, place: int, options: Any, env: dict[str, Any]) -> str:
    """Whatever levels were typed, they come below the page's own headings with none skipped."""
    token = tokens[place]
    top = env.setdefault("top", token.tag)
    return f"<{'/' * (token.nesting < 0)}h{env['level'] + (token.tag > top)}>"


def without_tags(html: str) -> str:
    return unescape(re.sub(r"<[^>]*>", "", html))
