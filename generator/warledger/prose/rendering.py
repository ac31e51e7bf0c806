"""Where the site's HTML for Markdown differs from the library's."""

from collections.abc import Sequence
from typing import Any

from markdown_it.renderer import RendererHTML
from markdown_it.token import Token


class Renderer(RendererHTML):
    def table_open(self, *_: Any) -> str:
        """A wide table scrolls by itself, as the site's own do."""
        return '<div class="scroll" tabindex="0"><table>'

    def table_close(self, *_: Any) -> str:
        return "</table></div>"

    def list_item_open(self, tokens: Sequence[Token], idx: int, options: Any, env: Any) -> str:
        """A screen reader needs a name for a task's box."""
        html = super().list_item_open(tokens, idx, options, env)
        return html.replace("<input", '<input aria-label="Done"')
