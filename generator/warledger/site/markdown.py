"""Markdown as HTML, with raw HTML off and nothing loaded from elsewhere."""

from collections.abc import Iterable, Sequence
from typing import Any

from markdown_it import MarkdownIt
from markdown_it.renderer import RendererHTML
from markdown_it.token import Token
from markupsafe import Markup

from warledger.kit.addresses import photo_address
from warledger.load.photos import photo_file
from warledger.names import slug


def page_address(file: str) -> str:
    return f"page-{slug(file.removeprefix('pages/').rpartition('.')[0], '-')}.html"


class _Renderer(RendererHTML):
    """A wide table scrolls by itself, as the site's own do."""

    def table_open(self, *_: Any) -> str:
        return '<div class="scroll" tabindex="0"><table>'

    def table_close(self, *_: Any) -> str:
        return "</table></div>"


class Markdown:
    def __init__(self, photos: Iterable[str], pages: Iterable[str]) -> None:
        self._photos, self._pages = set(photos), set(pages)
        options = {"html": False, "xhtmlOut": False}
        self._parser = MarkdownIt("commonmark", options, renderer_cls=_Renderer)
        self._parser.enable(["table", "strikethrough"])

    def render(self, text: str, level: int = 3) -> Markup:
        return self.html(self.parse(text, level))

    def html(self, tokens: Sequence[Token]) -> Markup:
        return Markup(self._parser.renderer.render(tokens, self._parser.options, {}))

    def parse(self, text: str, level: int) -> list[Token]:
        """`level` is that of its highest headings."""
        tokens = self._parser.parse(text)
        # Whatever levels were typed, they come below the page's own headings with none skipped.
        headings = [token for token in tokens if token.type.startswith("heading_")]
        top = headings[0].tag if headings else ""
        for heading in headings:
            heading.tag = f"h{level + 1 if heading.tag > top else level}"
        for token in (child for each in tokens for child in each.children or ()):
            if token.type == "image":
                self._point_at_photo(token)
            elif token.type == "link_open":
                self._point_at_page(token)
        return tokens

    def _point_at_photo(self, image: Token) -> None:
        """Any other picture becomes text, so that a page loads nothing from another site."""
        source = str(image.attrs["src"])
        file = photo_file(self._parser.normalizeLinkText(source).removeprefix("../"))
        if file in self._photos:
            image.attrs = {"src": photo_address(file), "alt": "", "loading": "lazy"}
        else:
            image.type, image.content = "text", f"{image.content} ({source})"

    def _point_at_page(self, link: Token) -> None:
        to = str(link.attrs["href"])
        page = "pages/" + self._parser.normalizeLinkText(to).rpartition("pages/")[2]
        link.attrs = {"href": page_address(page) if page in self._pages else to}
