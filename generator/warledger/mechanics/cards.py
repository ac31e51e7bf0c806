"""Cards of a ruleset's own kinds, such as spells."""

from functools import cache

from warledger.mechanics.book import Book, check_name
from warledger.mechanics.holders import add_card_holder
from warledger.mechanics.language.values import fault
from warledger.mechanics.mechanic import Mechanic
from warledger.mechanics.models import Priced, barred

_TAKEN = (
    *("number", "flag", "word", "text"),
    *("team", "place", "type", "gear"),
    *("rules", "battle", "side", "enemy", "opponent", "report", "rolled", "chosen", "item"),
)
"""The types, the records that other mechanics bring, and the names that steps give."""


class Cards(Mechanic):
    key = "cards"

    def __init__(self, book: Book) -> None:
        super().__init__(book)
        self.declared: list[tuple[str, type[Priced]]] = []
        """Each class of card, with the rule that declares it."""
        for rule, _, names in book.blocks("cards"):
            for name in names:
                with book.gathering():
                    check_name(name)
                    if name in _TAKEN or name in book.holders:
                        raise fault(f"`{name}` has a meaning already", "Choose another name.", name)
                    cls = _class_of(str(name))
                    add_card_holder(book, cls, barred=barred)
                    book.cards.append(cls)
                    self.declared.append((rule, cls))


@cache
def _class_of(kind: str) -> type[Priced]:
    """Every edition of the rules must have the same class."""
    return type(kind.title(), (Priced,), {"kind": kind, "needs_kind": True})
