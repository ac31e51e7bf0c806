"""Bare addresses that GitHub makes into links, and the library's plugin does not.

The plugin cuts `first_last@club.example` at the `_`, and passes over an address after a `"`.
"""

import re
from collections.abc import Iterator

from markdown_it.rules_core import StateCore
from markdown_it.token import Token

from warledger.prose.tokens import linked, outside_links

_ADDRESS = re.compile(
    r"""((?<![\w.+-])[\w.+-]++@[\w-]++(?:\.[\w-]++)++(?<![_-])"""
    r"""|(?<![a-z])https?://\w[^\s<>"“”]*[^\s<>"“”'’?!.,:;*_~()\[\]])""",
    re.ASCII | re.IGNORECASE,
)


def link_addresses(state: StateCore) -> None:
    def with_links(text: str) -> Iterator[Token]:
        for place, piece in enumerate(_ADDRESS.split(text)):
            to = piece if "://" in piece else f"mailto:{piece}"
            yield from linked(piece, state.md.normalizeLink(to) if place % 2 else "")

    for token in (each for each in state.tokens if "@" in each.content or "://" in each.content):
        token.children = token.children and [*outside_links(token.children, with_links)]
