"""What is due next, and what each player could buy now, with its price."""

from collections.abc import Iterable, Iterator
from typing import TypeVar

from warledger.api import Choice, Choices, Task, Value, orders_task, ready, rosters_owed

from . import prices
from .building import bar_to_buying, faults_of_ship
from .cards import Admiral, Craft, Priced, Ship, Squadron, Upgrade
from .state import Commander, Vessel, War

C = TypeVar("C", bound=Priced)


def agenda(war: War) -> Iterator[Task]:
    players = list(war.players)
    yield from rosters_owed(war, admiral=None, units={})
    if ready(players) == players:
        briefing = {
            "Points": war.cap,
            "First player": war.first_player,
            "Objectives in the deck": Value(war, "objectives_left"),
        }
        draft = {"objective": None, "sides": {player.name: _side(player) for player in players}}
        text = f"Battle {war.battles_fought + 1}, at {war.cap} points"
        yield Task("battle", players, text, draft, briefing=briefing)
    for player in ready(players):
        yield orders_task(player, f"Refit, with {player.fleet_points} Fleet Points")


def _side(player: Commander) -> dict[str, object]:
    ships = [unit for unit in player.living if unit.is_ship]
    return {
        "admiral": player.admirals[0].name if len(player.admirals) == 1 else None,
        "flagship": ships[0].name if len(ships) == 1 else None,
        "objective_points": 0,
        "units": {unit.name: "damaged" if unit.damaged else "ok" for unit in player.living},
    }


def for_sale(war: War, player: Commander, kind: type[C], ship: Vessel | None = None) -> list[C]:
    held = {card for card in player.owned if card.unique}
    cards = (card for card in war.catalog.all(kind) if card not in held)
    return [card for card in cards if not bar_to_buying(war, player, card, ship)]


def fitting(
    cards: Iterable[Upgrade], ship: Ship, aboard: tuple[Upgrade, ...] = ()
) -> list[Upgrade]:
    return [card for card in cards if not any(faults_of_ship("", ship, (*aboard, card)))]


def fits(war: War, player: Commander, unit: Vessel) -> list[Upgrade]:
    if not isinstance(unit.card, Ship):
        return []
    return fitting(for_sale(war, player, Upgrade, unit), unit.card, unit.aboard)


def promotions(war: War, player: Commander, unit: Vessel) -> list[Squadron]:
    return [ace for ace in for_sale(war, player, Squadron) if ace.is_ace_of(unit.card)]


def _priced(cards: Iterable[Priced]) -> list[Choice]:
    return [_choice(card) for card in cards]


def _choice(card: Priced) -> Choice:
    """A card is offered by its bare name wherever the field settles which is meant."""
    if isinstance(card, Upgrade):
        slots = ", ".join(card.slots)
        return Choice(card.key, card.cost, note=slots, group=slots)
    return Choice(card.name, card.cost, group=f"{card.kind.capitalize()}s")


def choices(war: War) -> Choices:
    found: Choices = {"cap": war.cap, "objectives": [Choice(o.name) for o in war.objectives_left]}
    for player in war.players:
        name, fleet = player.name, player.living
        crafts, upgrades = for_sale(war, player, Craft), for_sale(war, player, Upgrade)
        found |= {
            f"purse/{name}": player.fleet_points,
            f"for-sale/{name}": _priced(crafts),
            f"for-hire/{name}": _priced(for_sale(war, player, Admiral)),
            f"admirals/{name}": _priced(player.admirals),
            f"units/{name}": [Choice(unit.name, unit.value, unit.card.name) for unit in fleet],
            f"ships/{name}": [Choice(unit.name) for unit in fleet if unit.is_ship],
            f"repairs/{name}": [Choice(u.name, prices.repair(war, u)) for u in fleet if u.damaged],
            f"promotable/{name}": [Choice(u.name) for u in fleet if promotions(war, player, u)],
        }
        for ship in (card for card in crafts if isinstance(card, Ship)):
            found[f"upgrades/{ship.name}"] = _priced(fitting(upgrades, ship))
        for unit in fleet:
            for list_name, offered in _for_unit(war, player, unit).items():
                found[f"{list_name}/{name}/{unit.name}"] = offered
    return found


def _for_unit(war: War, player: Commander, unit: Vessel) -> dict[str, list[Choice]]:
    movable = [card for card in unit.upgrades if not card.is_unique_title]
    aces = promotions(war, player, unit)
    return {
        "escapes": [Choice(each) for each in war.settings.retreat_rounds if unit.can_jump],
        "docks": [
            Choice(ship.name) for ship in player.living if ship.is_ship and not unit.can_jump
        ],
        "discards": [Choice(card.key) for card in unit.upgrades if card.discard],
        "fits": _priced(fits(war, player, unit)),
        "restocks": [Choice(card.key, prices.restock(war, card)) for card in unit.discarded],
        "transfers": [Choice(card.key, prices.transfer(war, card)) for card in movable],
        "removals": [
            Choice(c.key, prices.removal(war, unit, c)) for c in (*movable, *unit.discarded)
        ],
        "promotions": [Choice(ace.name, prices.promotion(unit, ace)) for ace in aces],
    }
