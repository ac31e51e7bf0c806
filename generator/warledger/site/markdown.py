"""Markdown as HTML, with raw HTML off and nothing loaded from elsewhere."""

import re
from collections.abc import Iterator, Sequence
from html import unescape
from urllib.parse import urljoin

from markdown_it.token import Token
from markupsafe import Markup, escape

from warledger.prose.links import Links, is_elsewhere
from warledger.prose.parsing import parse, parser
from warledger.prose.tokens import with_children, words_of

_ADDRESS = re.compile(r' (href|src)="([^"]*)"')


class Markdown:
    def __init__(self, links: Links) -> None:
        self.links = links

    def render(self, text: str, level: int = 3) -> Markup:
        self.prepare(text, tokens := parse(text), level)
        return self.html(text, tokens)

    def prepare(self, text: str, tokens: Sequence[Token], level: int) -> None:
        """Fits the text's tokens to the site. `level` is that of its highest headings."""
        _set_levels(tokens, level)
        for token in with_children(tokens):
            if "id" in token.attrs:
                token.attrs["id"] = f"{self.links.prefix(text)}{token.attrs['id']}"
            if token.type == "inline":
                token.children = [*self._linked(token.children or [], text)]

    def html(self, text: str, tokens: Sequence[Token]) -> Markup:
        of_footnotes = {"docId": self.links.prefix(text).removesuffix("-") or None}
        return Markup(parser().renderer.render(tokens, parser().options, of_footnotes))

    def _linked(self, tokens: list[Token], text: str) -> Iterator[Token]:
        """A link that leads nowhere becomes text. So does a picture that the site lacks."""
        is_dead = False
        for token in tokens:
            if token.type == "link_open":
                token.attrs["href"] = self.links.link(str(token.attrs["href"]), text).address
                is_dead = not token.attrs["href"]
            elif token.type == "image":
                source = str(token.attrs["src"])
                if address := self.links.picture(source, text).address:
                    token.attrs |= {"src": address, "loading": "lazy"}
                else:
                    shown = f"{words_of(token)} ({parser().normalizeLinkText(source)})"
                    token = Token("text", "", 0, content=shown)
            if not (is_dead and token.type in ("link_open", "link_close")):
                yield token
            is_dead = is_dead and token.type != "link_close"


def _set_levels(tokens: Sequence[Token], top: int) -> None:
    """Whatever levels were typed, they come below the page's own headings with none skipped."""
    above: list[str] = []
    for token in tokens:
        if token.type == "heading_open":
            above = [*(each for each in above if each < token.tag), token.tag]
        if token.type.startswith("heading_"):
            token.tag = f"h{min(top + len(above) - 1, 6)}"


def with_full_addresses(html: str, page: str) -> str:
    """For reading away from the page at that address. A `"` in the text is always escaped."""

    def in_full(found: re.Match[str]) -> str:
        to = unescape(found[2])
        return found[0] if is_elsewhere(to) else f' {found[1]}="{escape(urljoin(page, to))}"'

    return _ADDRESS.sub(in_full, str(html))
