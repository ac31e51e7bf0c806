"""Every link and picture in a campaign's Markdown, and the line that each is on."""

import re
from collections.abc import Iterator
from typing import NamedTuple
from urllib.parse import unquote

from warledger.load.file_names import PICTURE_ENDINGS, composed
from warledger.load.files import Folder
from warledger.load.nodes import Text
from warledger.load.texts import PAGE_ENDINGS, may_need_a_file, read_text
from warledger.problems import Mark, Problem, problem
from warledger.prose.links import Links, Target, is_elsewhere
from warledger.prose.parsing import parse

RULE = "core.link"
_UNREAD_LINK = re.compile(r"\]\(([^()<>\[\]]{1,200})\)")


class Reference(NamedTuple):
    to: str
    """As it is written."""
    target: Target
    text: Text
    line: int
    """That of its paragraph, counted from the start of the text."""

    @property
    def needs_the_site(self) -> bool:
        """Whether it names no file of the campaign, and may name one of the site."""
        to = self.target.address
        # A page outside the campaign's folder may be that of another campaign.
        is_outside = to.startswith(("../", "/")) and to.partition("#")[0].endswith((".html", "/"))
        return not (self.target.fault or self.target.file or is_outside or is_elsewhere(to))

    def warning(self, folder: Folder) -> Problem:
        """It is no error, so that one player's dead link holds nobody up."""
        return problem(RULE, self.target.fault, self.target.mend, self._mark(folder), "warning")

    def _mark(self, folder: Folder) -> Mark:
        """YAML may have folded the text's lines, so the address is looked for in the file."""
        text = self.text
        lines = composed(read_text(folder, text.file)).split("\n")
        wanted = composed(unquote(self.to))
        for start in (text.line + self.line, text.line):
            for number, line in enumerate(lines[start:], start):
                if found := re.search(
                    rf"(?:\]\(|\]:)\s*<?(?={re.escape(wanted)}(?![\w.#-]))", unquote(line)
                ):
                    return Mark(text.file, number, found.end())
        return Mark(text.file, min(text.line + self.line, len(lines) - 1))


def references(links: Links, pictures: bool = True) -> Iterator[Reference]:
    """Without `pictures` it gives only links, and so need not wait for the photos to be checked."""
    for text in filter(may_need_a_file, links.texts()):
        for block in parse(text):
            line = block.map[0] if block.map else 0
            for token in block.children or ():
                if token.type == "link_open":
                    to = str(token.attrs["href"])
                    yield Reference(to, links.link(to, text), text, line)
                elif token.type == "image" and pictures:
                    to = str(token.attrs["src"])
                    yield Reference(to, links.picture(to, text), text, line)
                elif token.type == "text":
                    yield from (Reference(*each, text, line) for each in _spaced(token.content))


def _spaced(words: str) -> Iterator[tuple[str, Target]]:
    """Markdown does not take `[a](my photo.jpg)` for a link."""
    for name in _UNREAD_LINK.findall(words):
        if " " in name and name.lower().endswith((*PICTURE_ENDINGS, *PAGE_ENDINGS)):
            fault = "This is shown as it is typed, since the file's name has a space in it"
            yield name, Target("", fault, f"Put the name in angle brackets: `(<{name}>)`.")
