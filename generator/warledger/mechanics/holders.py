"""The records that every campaign's rules can name: the campaign, players, units and cards."""

from collections.abc import Callable, Iterable
from functools import cache
from typing import Any

from warledger.mechanics.book import Book, Holder
from warledger.mechanics.language.kinds import FLAG, NUMBER, WORD, Attribute
from warledger.mechanics.language.values import Values, fault
from warledger.mechanics.mechanic import Mechanic
from warledger.mechanics.units import add_units
from warledger.replay.base_records import Player
from warledger.replay.campaign import Campaign
from warledger.replay.catalog import Card
from warledger.replay.procedure import nothing


def add_holders(book: Book, mechanics: Iterable[type[Mechanic]]) -> None:
    python, of = book.python, book.kinds.of
    campaign, player = (python.campaign, python.player) if python else (Campaign, Player)
    for mechanic in (each for each in mechanics if each.bases):
        campaign = _with_base(book, campaign, mechanic, "campaign")
        player = _with_base(book, player, mechanic, "player")
    book.holders |= {
        "campaign": Holder(
            campaign,
            of(campaign, "campaign", Campaign),
            lambda values: [values["campaign"]],
            lambda _, values: values["campaign"],
        ),
        "player": Holder(
            player,
            of(player, "player", Player),
            _players,
            lambda name, values: values["campaign"].player(name),
        ),
    }
    book.add_list("campaign", "players", "player", present)
    attributes = {name: book.holders[name].kind.declared for name in book.holders}
    attributes["campaign"]["battles"] = Attribute(NUMBER, lambda each, _: len(each.battles))
    attributes["player"]["name"] = Attribute(WORD, lambda each, _: each.title)
    attributes["player"]["has_roster"] = Attribute(FLAG, lambda each, _: has_roster(each))
    add_units(book)
    for card in python.cards if python else ():
        for cls in card.__mro__:
            if issubclass(cls, Card) and "kind" in vars(cls):
                add_card_holder(book, cls)


def _with_base(book: Book, cls: Any, mechanic: type[Mechanic], holder: str) -> Any:
    base: Any = mechanic.bases[holder]
    if issubclass(base, cls):
        return base
    common = Campaign if holder == "campaign" else Player
    if taken := (cls.fields.keys() & base.fields.keys()) - common.fields.keys():
        message = f"This game has its own `{holder}.{min(taken)}`, which `{mechanic.key}` needs"
        raise fault(
            message, f"Play it without `{mechanic.key}`.", book.blocks(mechanic.key)[0].name
        )
    return _of_both(cls, base)


@cache
def _of_both(cls: type, base: type) -> type:
    """Every edition of the rules must have the same class."""
    return type(cls.__name__, (cls, base), {})


def add_card_holder(
    book: Book, cls: type[Card], name: str = "", barred: Callable[[Any, Values], str] = nothing
) -> None:
    def everyone(values: Values) -> Iterable[Card]:
        return (each for each in values["campaign"].catalog.all(cls) if not barred(each, values))

    def find(written: str, values: Values) -> Any:
        return values["campaign"].catalog.find(written, cls)

    holder = Holder(cls, book.kinds.of(cls, name), everyone, find, barred)
    book.holders.setdefault(name or cls.kind, holder)


def can_play(campaign: Campaign) -> list[Any]:
    """Those who are present, and have a roster if the game has rosters."""
    needs_roster = "roster" in campaign.source.rulebook.kinds
    return [each for each in present(campaign) if not needs_roster or has_roster(each)]


def has_roster(player: Player) -> bool:
    """In some games it is their side that files one."""
    side = player.campaign.party(player.side) if player.side and not player.roster else None
    return bool(player.roster or getattr(side, "roster", None))


def present(campaign: Campaign) -> list[Any]:
    return [each for each in campaign.players if each.present]


def _players(values: Values) -> Iterable[Player]:
    """What is done at the start is also done for those who will join later."""
    campaign = values["campaign"]
    return present(campaign) if campaign.entry else [*campaign.players]
