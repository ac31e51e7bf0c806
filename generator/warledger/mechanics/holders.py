"""The records that every campaign's rules can name: the campaign, players, units and cards."""

from collections.abc import Callable, Iterable
from functools import cache
from typing import Any, get_args

from warledger.kit.agenda import ready
from warledger.mechanics.book import Book, Holder
from warledger.mechanics.language.kinds import FLAG, NUMBER, WORD, Attribute
from warledger.mechanics.language.values import Values, fault
from warledger.mechanics.mechanic import Mechanic
from warledger.mechanics.models import Model
from warledger.replay.base_records import Player, Unit
from warledger.replay.campaign import Campaign
from warledger.replay.catalog import Card
from warledger.replay.procedure import nothing
from warledger.replay.records import Record


def add_holders(book: Book, mechanics: Iterable[type[Mechanic]]) -> None:
    python, of = book.python, book.kinds.of
    campaign, player = (python.campaign, python.player) if python else (Campaign, Player)
    unit = _unit_class(player) if book.has_python_for("roster") else Model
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
        "unit": Holder(unit, of(unit, "unit", Unit), _units, _unit_named),
    }
    book.add_list("campaign", "players", "player", present)
    book.add_list("player", "units", "unit", lambda each: each.living)
    book.add_list("player", "lost_units", "unit", lambda p: [u for u in p.units if u.gone])
    attributes = {name: book.holders[name].kind.declared for name in book.holders}
    attributes["campaign"]["battles"] = Attribute(NUMBER, lambda each, _: len(each.battles))
    attributes["player"]["name"] = Attribute(WORD, lambda each, _: each.title)
    attributes["player"]["has_roster"] = Attribute(FLAG, lambda each, _: bool(each.roster))
    attributes["unit"]["player"] = Attribute(book.holders["player"].kind, _owner)
    book.language.implied["player"] = ["unit.player"]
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
    return ready(campaign.players) if needs_roster else present(campaign)


def present(campaign: Campaign) -> list[Any]:
    return [each for each in campaign.players if each.present]


def _unit_class(player: type[Player]) -> type[Unit]:
    """The `Member` of `class Crew(Player[Member])`."""
    named = (each for base in getattr(player, "__orig_bases__", ()) for each in get_args(base))
    return next((each for each in named if isinstance(each, type) and issubclass(each, Unit)), Unit)


def player_in(values: Values) -> Any:
    """The player whom a rule is being carried out for, if there is one."""
    unit = values.get("unit")
    return values.get("player") or (unit and unit.parent)


def _players(values: Values) -> Iterable[Player]:
    """What is done at the start is also done for those who will join later."""
    campaign = values["campaign"]
    return present(campaign) if campaign.entry else [*campaign.players]


def _units(values: Values) -> Iterable[Unit]:
    player = player_in(values)
    players = [player] if player else present(values["campaign"])
    return [unit for each in players for unit in each.living]


def _unit_named(name: str, values: Values) -> Record:
    player = player_in(values)
    return player.unit(name) if player else values["campaign"].find(name)  # type: ignore[no-any-return]


def _owner(unit: Unit, _: Values) -> Player | None:
    return unit.parent if isinstance(unit.parent, Player) else None
