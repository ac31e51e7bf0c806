"""How names are matched, ordered, listed in a sentence and turned into file names."""

import hashlib
import re
import unicodedata
from collections.abc import Iterable
from functools import lru_cache

_PUNCTUATION = str.maketrans("’‘‛ʼ`´", "''''''", '"“”„«»')  # noqa: RUF001
_QUOTES = re.compile("['\"`]")
_NUMBERS = re.compile("([0-9]{1,18})")


@lru_cache(maxsize=1 << 13)
def fold(name: str) -> str:
    """Returns a name in the form in which names are compared.

    Letter case, repeated spaces, quotation marks and the kind of apostrophe are ignored.
    """
    if name.isascii() and not _QUOTES.search(name):
        return " ".join(name.split()).lower()
    plain = " ".join(name.translate(_PUNCTUATION).split()).casefold()
    return unicodedata.normalize("NFC", re.sub(r"(?<!\w)'([^']+)'(?!\w)", r"\1", plain))


def spelling_of(name: str, known: Iterable[str]) -> str | None:
    """Returns the one of the known names that a name matches under `fold`, or None."""
    return {fold(each): each for each in known}.get(fold(name))


def without_owner(name: str, owner: str) -> str:
    """Returns `Swift` for `ana/Swift` if the owner is `ana`, and any other name as it is."""
    prefix, _, bare = name.rpartition("/")
    return bare if fold(prefix) in ("", fold(owner)) else name


def by_name(name: str) -> list[str | int]:
    """Returns a sort key that ignores letter case and compares numbers as numbers."""
    parts = _NUMBERS.split(fold(name))
    return [int(part) if place % 2 else part for place, part in enumerate(parts)]


def listed(items: Iterable[object], last: str = "and") -> str:
    """Joins items for a sentence, as in `a, b and c`. With no items it returns `none`."""
    *most, final = [*map(str, items)] or ["none"]
    return f"{', '.join(most)} {last} {final}" if most else final


def counted(number: int, noun: str, plural: str = "") -> str:
    """Writes a number with its noun, as in `1 ship` or `2 ships`."""
    return f"{number:,} {noun if number == 1 else plural or noun + 's'}"


def suggest(name: str, known: Iterable[str]) -> str:
    """Returns a hint that offers the known names nearest to one that matched nothing."""
    import difflib

    spellings = {fold(each): each for each in known}
    wanted = fold(name)
    near = difflib.get_close_matches(wanted, spellings, n=3, cutoff=0.7)
    near += [each for each in spellings if len(wanted) > 2 and wanted in each and each not in near]
    if near:
        return f"Did you mean {listed((spellings[each] for each in near[:5]), 'or')}?"
    if 0 < len(spellings) <= 16:
        return f"Write one of: {', '.join(spellings.values())}."
    return "Check the spelling." if spellings else "There are none yet."


@lru_cache(maxsize=256)
def hyphenate(text: str) -> str:
    """The ASCII letters and digits of a text, fit for a file name."""
    letters = unicodedata.normalize("NFKD", fold(text)).encode("ascii", "ignore").decode()
    return "-".join(re.findall(r"[a-z0-9]+", letters))[:60].strip("-")


@lru_cache(maxsize=1024)
def slug(name: str, separator: str = " ") -> str:
    """A file name for a name. Where spelling it in ASCII loses something, a hash tells it apart."""
    plain = hyphenate(name)
    if plain.replace("-", separator) == fold(name):
        return plain
    return f"{plain}_{hashlib.sha256(fold(name).encode(errors='backslashreplace')).hexdigest()[:8]}"
