"""The entry in the description of an issue."""

import re
from collections.abc import Sequence

from markdown_it import MarkdownIt

from warledger.names import fold, listed
from warledger.recorder.submissions import Content

_MARKDOWN = MarkdownIt("commonmark").disable("inline")
_CAMPAIGN = re.compile(r"^# *campaign:(.*)$", re.MULTILINE | re.IGNORECASE)
_PICTURE_LINE = re.compile(r"^(!\[|<img ).*\n?", re.MULTILINE)
_HOW = "Put the entry between a line of three backticks and `yaml`, and a line of three backticks."


def _has_key(text: str, key: str) -> bool:
    return bool(re.search(rf"(?:^|[\s{{,>`\"]){key}\"? ?:", text, re.IGNORECASE))


def looks_like_an_entry(text: str) -> bool:
    return _has_key(text, "kind") and _has_key(text, "date")


def may_hold_an_entry(body: str) -> bool:
    """A quick look, which is all that most strangers' issues get."""
    return _has_key(body, "kind")


def read_issue(
    body: str, campaigns: Sequence[str], so_far: str | None = None
) -> tuple[Content | None, str]:
    """The entry, if there is one, and the words around it.

    `so_far` is the campaign that it has been taken to be for, from when there was only one.
    """
    body = body.replace("\r\n", "\n")
    tokens = _MARKDOWN.parse(body) if may_hold_an_entry(body) else []
    fences = [
        token
        for token in tokens
        if token.type == "fence" and re.search(r'^[ {"]*kind"? *:', token.content, re.M | re.I)
    ]
    if not fences and not looks_like_an_entry(body):
        return None, ""
    content, around = Content(), body
    if fences:
        content.text = fences[0].content.encode()
        first, last = fences[0].map or (0, 0)
        lines = body.split("\n")
        around = "\n".join(lines[:first] + lines[last:])
        if lines[first].lstrip().startswith(">"):
            content.refuse("This entry is only quoted", "To file it, remove the `>` signs.")
        if len(fences) > 1:
            content.refuse(f"This holds {len(fences)} entries", "Open an issue for each.")
    elif re.match(r"(\s*#.*\n)*\s*kind:", body, re.IGNORECASE):
        content.text = _PICTURE_LINE.sub("", body).encode().rstrip() + b"\n"
        around = re.split("kind:", body, maxsplit=1, flags=re.IGNORECASE)[0]
    else:
        content.refuse("This seems to hold an entry, but it is not marked off", _HOW)
    is_unchanged = so_far in campaigns and not _CAMPAIGN.search(body)
    _find_campaign(content, body, [so_far] if so_far is not None and is_unchanged else campaigns)
    return content, around


def _find_campaign(content: Content, text: str, campaigns: Sequence[str]) -> None:
    names = {fold(prefix.rstrip("/").rpartition("/")[2]): prefix for prefix in campaigns}
    named = _CAMPAIGN.search(text)
    if len(campaigns) == 1 and not (named and campaigns[0]):
        content.campaign = campaigns[0]
    elif named:
        content.campaign = names.get(fold(named[1].strip(" /").rpartition("/")[2]))
    if content.campaign is None:
        hint = f"Start the entry with the line `# campaign: NAME`, naming {listed(names, 'or')}."
        content.refuse("This does not say which campaign it is for", hint)
