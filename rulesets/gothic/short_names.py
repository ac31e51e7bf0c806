"""The short names that players give to classes and fleets."""

import re
from collections.abc import Sequence
from functools import lru_cache

from warledger.api import fold

_FILLERS = ("class", "the")
_KINDS = {"battle", "battleship", "battlecruiser", "grand", "heavy", "light", "cruiser"}
_KINDS |= {"escort", "frigate", "destroyer", "raider", "ship", "starship", "gunship", "vessel"}
_FLEETS = {
    "Adeptus Mechanicus": ("Mechanicus", "AdMech", "Ad Mech"),
    "Craftworld Eldar": ("Craftworld", "Craftworlds", "Eldar Craftworld", "Eldar Craftworlds"),
    "Dark Eldar": ("Drukhari",),
    "Eldar": ("Corsairs", "Corsair Eldar", "Eldar Corsair", "Eldar Corsairs"),
    "Imperial Navy": ("Navy",),
    "Necrons": ("Necron",),
    "Orks": ("Ork",),
    "Pirates and Wolf Packs": ("Pirates", "Wolf Packs"),
    "Rogue Traders": ("Rogue Trader",),
    "Space Marines": ("Space Marine", "Marines", "Adeptus Astartes"),
    "Tau": ("T'au",),
    "Tyranids": ("Tyranid", "Nids"),
}
FLEET_NAMES = {fold(short): fleet for fleet, names in _FLEETS.items() for short in names}


@lru_cache(maxsize=2048)
def words_of(name: str) -> tuple[str, ...]:
    words = re.findall(r"\w+", fold(name).replace("'", ""))
    return tuple(each for each in words if each not in _FILLERS)


def is_same(written: str, name: str) -> bool:
    """But for spaces, punctuation, a plural and the word `Class`."""
    text = "".join(words_of(name))
    return "".join(words_of(written)) in (text, f"{text}s")


def is_short_for(written: str, name: str) -> bool:
    """Whether it is some of the name's words in their order, and says more than `Cruiser` does."""
    words = words_of(written)
    text = "".join(words)
    if all(each.removesuffix("s") in _KINDS for each in words):
        return False
    return any(_is_made_of(each, words_of(name)) for each in (text, text.removesuffix("s")))


def _is_made_of(text: str, words: Sequence[str]) -> bool:
    """Spaces do not count, since players write both `Battle Barge` and `Battlebarge`."""
    return not text or any(
        text.startswith(word) and _is_made_of(text[len(word) :], words[index + 1 :])
        for index, word in enumerate(words)
    )
