"""The roster, and what a player does between battles."""

from collections.abc import Iterator
from typing import TypeVar

from warledger.api import (
    Action,
    Entry,
    Map,
    Refusal,
    Term,
    carry_out,
    end_campaign,
    held_cards,
    listed,
    refuse_second_roster,
    without,
)

from . import prices
from .building import bar_to_buying, check_force, check_holdings, refuse_if_shipless
from .cards import Admiral, Craft, Priced, Squadron, Upgrade
from .state import FLEET_POINTS, Commander, Vessel, War

C = TypeVar("C", bound=Priced)


def roster(war: War, entry: Entry) -> None:
    player = war.player(entry["player"])
    refuse_second_roster(player, player.roster)
    admiral, named = None, {}
    with war.attempt():
        if not entry["admiral"]:
            raise Refusal("armada.admiral", "This fleet has no admiral", "Add `admiral:`.")
        admiral = _for_sale(war, player, entry["admiral"], Admiral)
        with war.because("armada.admiral", f"{admiral} took command", entry["admiral"]):
            player.admirals += (admiral,)
    for name, written in entry["units"].items():
        with war.attempt():
            named[_read_unit(war, player, name, written)] = name
    if len(named) == len(entry["units"]):
        refuse_if_shipless(war, [*named], entry.at("units"))
    cost = check_force(war, admiral, [*named], entry.at("units"))
    for unit, name in named.items():
        what = f"{name} joined the first fleet: {listed(unit.cards)}"
        with war.attempt(), war.because("armada.first-fleet", what, name):
            player.units.add(unit)
    with war.because("armada.fleet-cap", f"The first fleet cost {cost} of {war.cap}"):
        player.first_fleet = cost
    check_holdings(war, player, {**named})
    if start := war.settings.starting_fleet_points:
        FLEET_POINTS.earn(player, [Term("Starting funds", start, "armada.fleet-cap")])
    player.file_roster()


def orders(war: War, entry: Entry) -> None:
    player = war.player(entry["player"])
    if not player.roster and any(action.verb != "surrender" for action in entry["do"]):
        raise Refusal("armada.first-fleet", f"{player} has no fleet yet", "File a roster first.")
    before, owned = {unit: unit.cards for unit in player.living}, [*player.owned]
    carry_out(_until_the_end(war, entry["do"]), VERBS, player)
    changed = (unit for unit in player.living if unit.cards != before.get(unit))
    last_action = {
        player.units.get(value): action
        for action in entry["do"]
        for value in action.values()
        if isinstance(value, str)
    }
    check_holdings(war, player, {unit: last_action.get(unit) for unit in changed}, owned)


def _until_the_end(war: War, actions: list[Map]) -> Iterator[Map]:
    for action in actions:
        if war.finished:
            hint = "Leave this action out, or put it before the surrender."
            raise Refusal("core.finished", "The campaign has ended", hint, action)
        yield action


def _for_sale(
    war: War, player: Commander, name: str, kind: type[C], ship: Vessel | None = None
) -> C:
    # If every card of a shared name is barred, saying which was meant would not help.
    bars = [bar_to_buying(war, player, card, ship) for card in war.catalog.matches(name, kind)]
    if bars and all(bars):
        war.refuse(*next(filter(None, bars)), name)
    return war.catalog.find(name, kind)


def _read_unit(war: War, player: Commander, name: str, written: Map) -> Vessel:
    unit = Vessel(name=name, card=_for_sale(war, player, written["class"], Craft))
    for upgrade in written["upgrades"]:
        with war.attempt():
            _refuse_squadron(unit, upgrade)
            unit.upgrades += (_for_sale(war, player, upgrade, Upgrade, unit),)
    return unit


def _refuse_squadron(unit: Vessel, at: object) -> None:
    if not unit.is_ship:
        message = f"{unit} is a squadron, and upgrades exist only aboard a ship"
        raise Refusal("armada.purchase", message, "Put the card on a ship.", at)


def _ship(player: Commander, name: str) -> Vessel:
    unit = player.unit(name)
    _refuse_squadron(unit, name)
    return unit


def card_aboard(war: War, ship: Vessel, name: str, rule: str) -> Upgrade:
    cards = held_cards(ship, name, Upgrade, ship.aboard, rule)
    return war.catalog.find(name, Upgrade, cards.__contains__)


def _buy(war: War, player: Commander, action: Map) -> None:
    name = action["buy"]
    unit = _read_unit(war, player, name, action)
    what = f"Bought {name}: {listed(unit.cards)}"
    with war.because("armada.purchase", what, name):
        player.units.add(unit)
    FLEET_POINTS.spend(player, unit.value, "armada.purchase", what, name)


def _fit(war: War, player: Commander, action: Map) -> None:
    ship = _ship(player, action["to"])
    card = _for_sale(war, player, action["fit"], Upgrade, ship)
    rule, what = "armada.purchase", f"Fitted {card} to {ship}"
    if card.is_unique_title:
        rule, what = "armada.title-earned", f"{ship} earned the title {card}"
    with war.because(rule, what, action):
        ship.upgrades += (card,)
    FLEET_POINTS.spend(player, card.cost, rule, what, action)


def _transfer(war: War, player: Commander, action: Map) -> None:
    source, target = _ship(player, action["from"]), _ship(player, action["to"])
    card = card_aboard(war, source, action["transfer"], "armada.transfer")
    if card in source.discarded:
        message = f"{card} was discarded, and cannot be transferred"
        raise Refusal("armada.restock", message, "Restock it first.", action)
    _refuse_unique_title(card, source, action)
    if source is target:
        raise Refusal("armada.transfer", f"{card} is aboard {target}", "Name another ship.", action)
    what = f"Moved {card} from {source} to {target}"
    with war.because("armada.transfer", what, action):
        source.upgrades = without(source.upgrades, card)
        target.upgrades += (card,)
    FLEET_POINTS.spend(player, prices.transfer(war, card), "armada.transfer", what, action)


def _remove(war: War, player: Commander, action: Map) -> None:
    ship = _ship(player, action["from"])
    card = card_aboard(war, ship, action["remove"], "armada.transfer")
    if card in ship.discarded:
        with war.because("armada.restock", f"Dropped the discarded {card} from {ship}", action):
            ship.discarded = without(ship.discarded, card)
        return
    _refuse_unique_title(card, ship, action)
    what = f"Removed {card} from {ship}{', lost for ever' * card.unique}"
    FLEET_POINTS.spend(player, prices.removal(war, ship, card), "armada.transfer", what, action)
    with war.because("armada.transfer", what, action):
        ship.upgrades = without(ship.upgrades, card)
        war.lost_cards += (card,) * card.unique


def _refuse_unique_title(card: Upgrade, ship: Vessel, at: Map) -> None:
    if card.is_unique_title:
        message = f"{card} is a unique title, and stays with {ship}"
        raise Refusal("armada.title-earned", message, "Leave this action out.", at)


def _restock(war: War, player: Commander, action: Map) -> None:
    ship = _ship(player, action["to"])
    card = card_aboard(war, ship, action["restock"], "armada.restock")
    if card not in ship.discarded:
        message = f"{card} aboard {ship} has not been discarded"
        raise Refusal("armada.restock", message, "Leave this action out.", action)
    what = f"Restocked {card} on {ship}"
    with war.because("armada.restock", what, action):
        ship.discarded = without(ship.discarded, card)
        ship.upgrades += (card,)
    FLEET_POINTS.spend(player, prices.restock(war, card), "armada.restock", what, action)


def _promote(war: War, player: Commander, action: Map) -> None:
    unit = player.unit(action["promote"])
    ace = _for_sale(war, player, action["to"], Squadron)
    if not ace.is_ace_of(unit.card):
        message = f"{unit} is a {unit.card}, and {ace} is not a unique squadron of that type"
        hint = f"Promote a generic {ace.base}." if ace.base else "Name a unique squadron."
        raise Refusal("armada.ace-earned", message, hint, action)
    what = f"Promoted {unit} to {ace}: {ace.cost} − {unit.card.cost}"
    FLEET_POINTS.spend(player, prices.promotion(unit, ace), "armada.ace-earned", what, action)
    with war.because("armada.ace-earned", what, action):
        unit.card = ace


def _repair(war: War, player: Commander, action: Map) -> None:
    for name in action["repair"]:
        unit = player.unit(name)
        if not unit.damaged:
            war.refuse("armada.repair", f"{unit} is not damaged", "Leave it out.", name)
            continue
        what = f"Repaired {unit}: {war.settings.repair_percent}% of {unit.card.cost}"
        FLEET_POINTS.spend(player, prices.repair(war, unit), "armada.repair", what, name)
        with war.because("armada.repair", what, name):
            unit.damaged = False


def _hire(war: War, player: Commander, action: Map) -> None:
    admiral = _for_sale(war, player, action["hire"], Admiral)
    FLEET_POINTS.spend(player, admiral.cost, "armada.admiral", f"Hired {admiral}", action)
    with war.because("armada.admiral", f"Hired {admiral}", action):
        player.admirals += (admiral,)


def _surrender(war: War, player: Commander, action: Map) -> None:
    end_campaign(war, [war.enemy_of(player)], "armada.surrender", f"{player} surrendered", action)


VERBS: dict[str, Action[War, Commander]] = {
    "buy": _buy,
    "fit": _fit,
    "transfer": _transfer,
    "remove": _remove,
    "restock": _restock,
    "promote": _promote,
    "repair": _repair,
    "hire": _hire,
    "surrender": _surrender,
}
