"""GitHub's Markdown as tokens. Raw HTML is text, but for comments, line breaks and anchors."""

import re
import unicodedata
from functools import cache

from markdown_it import MarkdownIt
from markdown_it.rules_block import StateBlock, html_block
from markdown_it.rules_core import StateCore
from markdown_it.rules_inline import StateInline, html_inline
from markdown_it.token import Token
from mdit_py_plugins.gfm import gfm_plugin

from warledger.load.comments import without_comments
from warledger.prose.addresses import link_addresses
from warledger.prose.rendering import Renderer
from warledger.prose.tokens import words_of

FRONT_MATTER = re.compile(
    r"---[ \t]*\r?\n((?:#.*\n|[ \t\r]*\n)*+[\w-]+:(?s:.*?))^(?:---|\.\.\.)[ \t\r]*$", re.MULTILINE
)
_BREAK = re.compile(r"<br ?/?>", re.IGNORECASE)
_ANCHOR = re.compile(r"""<a (?:name|id)=["']([\w.:-]+)["'] ?(?:></a>|/>)""", re.IGNORECASE)
_FOOTNOTE = re.compile(r"\[\^[^\[\]\s]+\]")


def parse(text: str) -> list[Token]:
    """Each heading and anchor gets the `id` that GitHub gives it."""
    if front := FRONT_MATTER.match(text):
        text = "\n" * front[0].count("\n") + text[front.end() :]
    if "[^" in text:
        text = _with_footnotes_matched(text)
    tokens = parser("www." in text).parse(text)
    _name_headings(tokens)
    return tokens


@cache
def parser(finds_www: bool = False) -> MarkdownIt:
    """To find `www.` it stops at every `w`, which would triple the time of all other stories."""
    made = MarkdownIt("commonmark", {"xhtmlOut": False}, renderer_cls=Renderer)
    usual_stops = made.inline.terminator_re
    made.use(gfm_plugin)
    if not finds_www:
        made.inline.terminator_re = usual_stops
    made.block.ruler.at(
        "html_block", _comment_lines, {"alt": ["paragraph", "reference", "blockquote"]}
    )
    made.inline.ruler.at("html_inline", _harmless_html)
    made.core.ruler.after("block", "drop_comment_lines", _drop_comment_lines)
    made.disable("gfm_autolink_email").core.ruler.push("link_addresses", link_addresses)
    return made


def _comment_lines(state: StateBlock, start: int, end: int, silent: bool) -> bool:
    is_a_comment = state.src.startswith("<!--", state.bMarks[start] + state.tShift[start])
    return is_a_comment and html_block(state, start, end, silent)


def _drop_comment_lines(state: StateCore) -> None:
    """Words that follow a comment on its last line become a paragraph."""
    kept = []
    for token in state.tokens:
        if token.type != "html_block":
            kept.append(token)
        elif rest := without_comments(token.content).strip():
            kept.append(Token("paragraph_open", "p", 1, block=True))
            kept.append(Token("inline", "", 0, map=token.map, content=rest, children=[]))
            kept.append(Token("paragraph_close", "p", -1, block=True))
    state.tokens = kept


def _harmless_html(state: StateInline, silent: bool) -> bool:
    """It makes no token that holds HTML."""
    if state.src.startswith("<!--", state.pos):
        return html_inline(state, silent=True)
    place = state.src, state.pos, state.posMax
    if not (found := _BREAK.match(*place) or _ANCHOR.match(*place)):
        return False
    if not silent and found.re is _BREAK:
        state.push("hardbreak", "br", 0)
    elif not silent:
        state.push("anchor_open", "span", 1).attrs = {"id": found[1]}
        state.push("anchor_close", "span", -1)
    state.pos = found.end()
    return True


def _with_footnotes_matched(text: str) -> str:
    """GitHub ignores the letter case of a footnote's label, and the plugin does not."""
    labels = _FOOTNOTE.finditer(text)
    defined = {each[0].lower(): each[0] for each in labels if text.startswith(":", each.end())}
    return _FOOTNOTE.sub(lambda each: defined.get(each[0].lower(), each[0]), text)


def _name_headings(tokens: list[Token]) -> None:
    repeats: dict[str, int] = {}
    for place, token in enumerate(tokens):
        if token.type == "heading_open":
            name = first = section_name(words_of(tokens[place + 1]))
            while name in repeats:
                repeats[first] += 1
                name = f"{first}-{repeats[first]}"
            repeats[name] = 0
            token.attrs = {"id": name} if name else {}


def section_name(heading: str) -> str:
    def is_kept(letter: str) -> bool:
        kind = unicodedata.category(letter)
        return letter in " -" or kind[0] in "LM" or kind in ("Nd", "Nl", "Pc")

    return "".join(filter(is_kept, heading.strip().lower())).replace(" ", "-")
