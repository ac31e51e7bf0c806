"""Markdown as plain words, for excerpts and for searching."""

from functools import lru_cache
from itertools import takewhile

from markdown_it.token import Token

from warledger.prose.parsing import parse
from warledger.prose.tokens import words_of


@lru_cache(maxsize=1024)
def plain_text(markdown: str) -> str:
    """One line, without formatting, comments, pictures or footnotes."""
    return plain_words(parse(markdown))


def plain_words(tokens: list[Token]) -> str:
    parts: list[str] = []
    for token in takewhile(lambda each: each.type != "footnote_block_open", tokens):
        if words := (words_of(token) if token.type == "inline" else token.content).split():
            # A heading, an item or a cell would otherwise run into the next.
            parts += ["·"] if parts and parts[-1][-1].isalnum() else []
            parts += words
    return " ".join(parts)
