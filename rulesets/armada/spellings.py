"""The cards that a list builder's words could mean."""

import re
import unicodedata
from collections.abc import Iterable
from typing import NamedTuple

from warledger.api import Catalog, fold

from .cards import Admiral, Craft, Priced, Ship, Squadron, Upgrade

_LEFT_OUT = {"class", "squadron", "the"}
_SAME = {
    "mk": "mark",
    "1": "i",
    "2": "ii",
    "frig": "frigate",
    "com": "commander",
    "off": "officer",
    "imp": "imperial",
    "reb": "rebel",
    "advisor": "adviser",
    "wullf": "wulff",
}


class _Spellings(NamedTuple):
    card: Priced
    joined: frozenset[str]
    """Each of its names, with nothing between the words."""
    names: list[frozenset[str]]
    words: frozenset[str]
    """Those of its names, and those that may be written beside one."""


def _words(text: str) -> list[str]:
    """Builders differ in punctuation, plurals and abbreviations, so those are evened out."""
    plain = re.sub(r"['\u0300-\u036f]", "", unicodedata.normalize("NFKD", fold(text)))
    found = re.findall(r"mk(?=[0-9i])|\w+", plain)
    words = (word if word == "class" else word.removesuffix("s") for word in found)
    return [_SAME.get(word, word) for word in words if word and word not in _LEFT_OUT]


def _beside(card: Priced) -> Iterable[str]:
    yield from card.sides
    if isinstance(card, Ship):
        yield card.family
    elif isinstance(card, Squadron):
        yield from (card.base, *card.flies)
    elif isinstance(card, Upgrade):
        yield from (*card.slots, "Boarding" * (len(card.slots) > 1))
    elif isinstance(card, Admiral):
        yield "Commander"


def _spellings(card: Priced) -> _Spellings:
    names = [_words(each) for each in {card.key, card.name, *card.aliases}]
    words = frozenset(_words(" ".join(_beside(card)))).union(*names)
    return _Spellings(card, frozenset(map("".join, names)), [*map(frozenset, names)], words)


def _index(catalog: Catalog) -> list[_Spellings]:
    """It has the cards of newer figures too, or one of them would be taken for an older card."""
    later = (card for card in catalog.later if not catalog.has_own(card))
    return [_spellings(card) for card in (*catalog.cards, *later) if isinstance(card, Priced)]


def could_mean(catalog: Catalog, name: str, is_craft: bool, faction: str = "") -> list[Priced]:
    """The cards that fit a name best, from those of the faction if any of those fits."""
    index = catalog.remember("spellings", lambda: _index(catalog))
    words = _words(name)
    joined, written = "".join(words), {*words}
    exact, with_more, shortened = [], [], []
    for each in (each for each in index if isinstance(each.card, Craft) == is_craft):
        card = each.card
        if joined in each.joined:
            exact.append(card)
        elif written and written <= each.words:
            # An ace is written with the name of the craft, as in `Darth Vader (TIE Defender)`.
            if any(whole <= written for whole in each.names):
                with_more.append(card)
            elif isinstance(card, Ship) or (is_craft and not card.unique):
                shortened.append(card)
    short = [c for c in catalog.matches(name, Priced) if isinstance(c, Craft) == is_craft]
    by_fit = (exact, with_more, short, shortened)
    own = ([card for card in cards if card.open_to(faction)] for cards in by_fit if faction)
    return next((cards for cards in (*own, *by_fit) if cards), [])
