"""Reading and changing parsed Markdown."""

from collections.abc import Callable, Iterable, Iterator

from markdown_it.token import Token


def words_of(inline: Token) -> str:
    """Without formatting, pictures and footnote marks."""
    shown = ("text", "code_inline", "softbreak", "hardbreak")
    parts = (each for each in inline.children or () if each.type in shown)
    return "".join(" " if each.type.endswith("break") else each.content for each in parts)


def with_children(tokens: Iterable[Token]) -> Iterator[Token]:
    for token in tokens:
        yield token
        yield from token.children or ()


def outside_links(
    tokens: list[Token], replace: Callable[[str], Iterable[Token]]
) -> Iterator[Token]:
    """Replaces each run of text that is not in a link already."""
    is_in_a_link = False
    for token in tokens:
        if token.type in ("link_open", "link_close"):
            is_in_a_link = token.type == "link_open"
        yield from replace(token.content) if token.type == "text" and not is_in_a_link else [token]


def linked(words: str, to: str) -> list[Token]:
    """With no address they stay plain."""
    text = Token("text", "", 0, content=words)
    if not to:
        return [text]
    return [Token("link_open", "a", 1, attrs={"href": to}), text, Token("link_close", "a", -1)]
