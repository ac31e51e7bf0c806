"""The link that a form's Share button makes. It holds an entry after its `#`."""

import re
import zlib
from base64 import urlsafe_b64decode

from warledger.intake.permission import ON_AN_ORGANISERS_WORD
from warledger.load import limits, syntax
from warledger.load.entries import loosely
from warledger.load.rulebook import FORM_KINDS
from warledger.problems import Mark, bad_file

NAME = "the link"
# A chat or a mail may put brackets around a link, or a full stop after it.
_LINK = re.compile(r"[\s<(]*(?:https?|file)://[^#]*(?:#([\w-]*))?[\s>).,]*", re.ASCII)


def is_link(text: str) -> bool:
    return text.lstrip(" <(").startswith(("http://", "https://", "file://"))


def entry_in_link(link: str) -> bytes:
    """Nothing is fetched. Raises Unreadable."""
    found = _LINK.fullmatch("".join(link.split()))
    code, unpacker = (found and found[1]) or "", zlib.decompressobj()
    try:
        data = unpacker.decompress(urlsafe_b64decode(f"{code}=="), limits.FILE_BYTES)
    except (ValueError, zlib.error):
        data = b""
    if len(data) == limits.FILE_BYTES:
        message = f"This link holds more than the limit of {limits.FILE_BYTES / 1e6:g} MB"
        raise bad_file(message, "Ask for a shorter entry.", Mark(NAME))
    if not (data and unpacker.eof):
        hint = "Copy all of it, with what follows the `#`, or ask for it to be shared again."
        raise bad_file("This link holds no entry, or has been cut short", hint, Mark(NAME))
    # Whoever accepts a link has not read it, so it must not be able to hold a ruling.
    entry = syntax.parse(data, NAME)
    if loosely(entry, "kind") not in FORM_KINDS:
        message = "A link can hold only a battle, orders, a roster, an evening or a friendly"
        raise bad_file(message, "Ask for the entry as a file, and read it first.", Mark(NAME))
    for key in (key for key in ON_AN_ORGANISERS_WORD if loosely(entry, key)):
        message = f"A link cannot hold `{key}`"
        raise bad_file(message, "Ask for the entry as a file, and read it first.", Mark(NAME))
    return data


def campaign_named(data: bytes) -> str:
    """The folder that the entry's first line names, where a repository has several."""
    found = re.match(rb"# campaign: (.+)", data)
    return found[1].decode(errors="replace").strip() if found else ""
