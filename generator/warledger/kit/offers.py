"""What an action says to the forms, to a player's page and to the rules page."""

from collections.abc import Iterable, Iterator, Sequence

from warledger.kit.actions import Action, Offer, title_of
from warledger.kit.agenda import Choice, Choices
from warledger.kit.blocks import Cell, Fold, Grid, Phrase, Section, Small, Tag, Value
from warledger.names import counted, listed
from warledger.replay.campaign import Campaign
from warledger.replay.records import Record

_IN_ONE_FOLD = 12
Line = tuple[Offer | None, Offer]
"""An offer, with the earlier choice that it comes under."""


def form_choices(action: Action, giver: Record) -> Choices:
    """The lists that the action's schema names."""
    found: Choices = {}
    asking = giver.campaign.context.asking
    for key in (key for key in action.keys if key.has_options):
        # Each offer is tried, which takes too long to do for lists that no one has asked for.
        if asking and not (giver is asking[0] and action.list_name(key) in asking[1]):
            continue
        for first, offers in action.offers(key, giver):
            name = f"{action.list_name(key)}/{giver.name}"
            name += f"/{first.choice.value}" if first else ""
            is_priced = key is action.priced
            found[name] = [_priced(action, o, giver) if is_priced else o.choice for o in offers]
    return found


def _priced(action: Action, offer: Offer, giver: Record) -> Choice:
    choice = offer.choice
    for price in offer.prices:
        if action.is_main_price(price, giver):
            choice = choice._replace(price=price.amount)
    others = [
        f"{p.amount} {p.label}"
        for p in offer.prices
        if not (p.is_least or action.is_main_price(p, giver))
    ]
    choice = choice._replace(note=listed(others)) if others else choice
    # A roster's form borrows these lists, and a first force is not paid for from the purse.
    if not _owes_a_roster(giver) and (short := _shortfalls(offer)):
        note = ", ".join(filter(None, [choice.note, *short]))
        return choice._replace(note=note, group="Not affordable now")
    return choice


def _owes_a_roster(giver: Record) -> bool:
    return "roster" in giver.campaign.source.rulebook.kinds and not getattr(giver, "roster", True)


def _shortfalls(offer: Offer) -> list[str]:
    return [f"{each.lacking:,} {each.label} short" for each in offer.prices if each.lacking]


def within_reach(
    actions: Iterable[Action], giver: Record, title: str, payer: Record | None = None
) -> Iterator[Section]:
    """What a player or side can do now, and at what price. With `payer`, what that one pays for."""
    folds: list[Fold] = []
    purses: dict[tuple[Record, str], str] = {}
    for action in actions:
        offers = action.offers(action.priced, giver)
        lines = [(first, each) for first, options in offers for each in options]
        if payer:
            lines = [(None, o) for _, o in lines if any(p.payer is payer for p in o.prices)]
        folds += _folds(action, lines)
        prices = (price for _, offer in lines for price in offer.prices)
        purses |= {(p.payer, p.field): p.label for p in prices if p.payer is (payer or giver)}
    means = [Phrase(Value(*purse), label) for purse, label in purses.items()]
    if folds:
        yield Section(title, *folds, note=Phrase("With", means, ".") if means else None)


def _folds(action: Action, lines: Sequence[Line]) -> Iterator[Fold]:
    """A long list is parted by the earlier choice, such as the ship that a card would go on."""
    parts: dict[str, list[Line]] = {}
    for first, offer in lines:
        if first and len(lines) > _IN_ONE_FOLD:
            parts.setdefault(f"{action.title}, for {first.option}", []).append((None, offer))
        else:
            parts.setdefault(action.title, []).append((first, offer))
    for title, part in parts.items():
        rows = [_row(action, *line) for line in part]
        if any(price.amount for _, offer in part for price in offer.prices):
            affordable = sum(not any(p.lacking for p in offer.prices) for _, offer in part)
            grid = Grid([action.description, "Cost", "Affordable"], rows)
            yield Fold(f"{title}: {affordable} of {len(part)} affordable", grid)
        else:
            grid = Grid([action.description], [row[:1] for row in rows])
            yield Fold(f"{title}: {counted(len(part), 'choice')}", grid)


def _row(action: Action, first: Offer | None, offer: Offer) -> list[Cell]:
    option, note = action.title if offer.option is None else offer.option, offer.choice.note
    about = [*([first.option] if first else []), *([note] if note not in ("", str(option)) else [])]
    prices = [f"{each.amount:,}{' or more' * each.is_least} {each.label}" for each in offer.prices]
    what = Phrase(option, Small(about)) if about else option
    return [what, prices or None, _shortfalls(offer) or Tag("yes", "good")]


def described(
    actions: Iterable[Action], campaign: Campaign, rule: str, more: Iterable[list[Cell]] = ()
) -> Iterator[Grid]:
    """A rule's actions: how each is written, what it does and what it costs. `more` adds rows."""
    rows = [
        action_row(e.verb, [k.written for k in e.keys], e.description, e.costs_in_words(campaign))
        for e in actions
        if e.rule == rule
    ]
    if rows := [*more, *rows]:
        yield Grid(["Action", "What it does", "Cost"], rows)


def action_row(verb: str, keys: Iterable[str], description: str, costs: list[str]) -> list[Cell]:
    name = Phrase(title_of(verb), Small([*dict.fromkeys([verb, *keys])]))
    return [name, description, costs or "Nothing"]
