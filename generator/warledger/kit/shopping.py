"""What a player or a unit can afford."""

from collections.abc import Iterable, Mapping
from typing import NamedTuple

from warledger.kit.blocks import Block, Cell, Fold, Grid, Phrase, Section, Small, Tag, Value
from warledger.names import counted
from warledger.replay.records import Record

_SHOWN_AT_ONCE = 12
_NOTHING = "Nothing at present."


class Offer(NamedTuple):
    """Something that can be bought or done now, with its price."""

    what: Cell
    price: int
    about: Cell = None
    """What to show under it."""


def within_reach(
    holder: Record,
    purse: str,
    offers: Iterable[Offer],
    shelves: Mapping[str, Iterable[Offer]] = {},
    *,
    rule: str = "",
    title: str = "Within reach",
    note: Cell = None,
) -> Section:
    """Makes a section that says what the holder can buy with the number in its field `purse`.

    Each of `offers` is listed, with what is still lacking for it. Each of `shelves` is a list under
    its own heading, closed at first, that has only what is affordable.
    """
    has, offers = max(getattr(holder, purse), 0), list(offers)
    rows = [
        [_named(o), o.price, Tag("yes", "good") if o.price <= has else f"{o.price - has} short"]
        for o in offers
    ]
    table: Block = Grid(["What", "Cost", "Affordable"], rows, _NOTHING)
    if len(offers) > _SHOWN_AT_ONCE:
        table = Fold(f"Affordable: {sum(o.price <= has for o in offers)} of {len(offers)}", table)
    folds = [_shelf(heading, each, has) for heading, each in shelves.items()]
    means = Phrase("With", Value(holder, purse), f"{holder.fields[purse].label}.", note)
    return Section(title, table, *folds, rule=rule, note=means)


def _shelf(heading: str, offers: Iterable[Offer], has: int) -> Fold:
    rows = [[_named(each), each.price] for each in offers if each.price <= has]
    return Fold(
        f"{heading}: {counted(len(rows), 'choice')}", Grid(["What", "Cost"], rows, _NOTHING)
    )


def _named(offer: Offer) -> Cell:
    return Phrase(offer.what, Small(offer.about)) if offer.about else offer.what
