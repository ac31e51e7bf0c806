"""What a player does between battles."""

from dataclasses import replace

from warledger.api import (
    Actions,
    Deed,
    Doing,
    Entry,
    Input,
    Map,
    Refusal,
    end_campaign,
    listed,
    new_name,
    own_unit,
    without,
)

from .building import card_aboard, check_holdings, fitting, refuse_squadron
from .cards import Admiral, Craft, Priced, Ship, Squadron, Upgrade
from .market import for_sale, offer, on_sale, read_unit
from .state import FLEET_POINTS, Commander, Vessel, War

ACTIONS = Actions(FLEET_POINTS)


def orders(war: War, entry: Entry) -> None:
    player = war.player(entry["player"])
    if not player.roster and any(action.verb != "surrender" for action in entry["do"]):
        raise Refusal("armada.first-fleet", f"{player} has no fleet yet", "File a roster first.")
    before, owned = {unit: unit.cards for unit in player.living}, [*player.owned]
    aboard = {unit: unit.aboard for unit in player.ships}
    ACTIONS.orders(war, entry)
    changed = (unit for unit in player.living if unit.cards != before.get(unit))
    last_action = {
        player.units.get(value): action
        for action in entry["do"]
        for value in action.values()
        if isinstance(value, str)
    }
    check_holdings(war, player, {unit: last_action.get(unit) for unit in changed}, owned, aboard)


def _ship(player: Commander, name: str) -> Vessel:
    return refuse_squadron(player.unit(name), name)


def _aboard(ship: str, rule: str) -> Input:
    def find(_: Commander, name: str, unit: Vessel) -> Upgrade:
        return card_aboard(unit, name, rule)

    return Input("The card.", find, lambda _, unit: unit.aboard, after=ship)


def _for_sale(description: str, kind: type[Priced], after: str = "") -> Input:
    def find(player: Commander, name: str, unit: Vessel | None = None) -> Priced:
        return for_sale(player, name, kind, unit)

    return Input(description, find, lambda player, *_: on_sale(player, kind), after, offer)


def _fits(player: Commander, ship: Vessel) -> list[Upgrade]:
    assert isinstance(ship.card, Ship)
    return fitting(on_sale(player, Upgrade, ship), ship.card, ship.aboard)


_UPGRADE = replace(_for_sale("The card.", Upgrade, after="to"), options=_fits)
_SHIP = Input("One of the player's ships.", _ship, lambda player: player.ships)


@ACTIONS.add(
    "armada.purchase",
    schema={"$ref": "#/$defs/unit"},
    wares=lambda player: map(offer, on_sale(player, Craft)),
    name=new_name("Its name."),
)
def buy(war: War, player: Commander, name: str, action: Map) -> Doing:
    """Buys a ship or squadron."""
    unit = read_unit(player, name, action)
    yield Deed(f"Bought {name}: {listed(unit.cards)}", unit.value)
    player.units.add(unit)


@ACTIONS.add("armada.purchase", card=_UPGRADE, to=_SHIP)
def fit(war: War, player: Commander, card: Upgrade, to: Vessel) -> Doing:
    """Buys an upgrade or title for a ship."""
    if card.is_unique_title:
        yield Deed(f"{to} earned the title {card}", card.cost, "armada.title-earned")
    else:
        yield Deed(f"Fitted {card} to {to}", card.cost)
    to.upgrades += (card,)


@ACTIONS.add("armada.repair", unit=own_unit("A unit or a list of them.", for_each=True))
def repair(war: War, player: Commander, unit: Vessel) -> Doing:
    """Repairs damaged units."""
    if not unit.damaged:
        raise Refusal("armada.repair", f"{unit} is not damaged", "Leave it out.")
    percent, cost = war.settings.repair_percent, unit.card.cost
    yield Deed(f"Repaired {unit}: {percent}% of {cost}", cost * percent // 100)
    unit.damaged = False


@ACTIONS.add("armada.restock", card=_aboard("to", "armada.restock"), to=_SHIP)
def restock(war: War, player: Commander, card: Upgrade, to: Vessel) -> Doing:
    """Puts back an upgrade that discarded itself in the last battle."""
    if card not in to.discarded:
        message = f"{card} aboard {to} has not been discarded"
        raise Refusal("armada.restock", message, "Leave this action out.")
    yield Deed(f"Restocked {card} on {to}", card.cost * war.settings.restock_percent // 100)
    to.discarded = without(to.discarded, card)
    to.upgrades += (card,)


def _ace(player: Commander, name: str, unit: Vessel) -> Squadron:
    """Some aces have a card for each of two fighters."""
    fits = player.campaign.catalog.matches(name, Squadron, lambda card: card.is_ace_of(unit.card))
    return for_sale(player, name, Squadron, meant=fits)


@ACTIONS.add(
    "armada.ace-earned",
    unit=own_unit("The squadron.", lambda unit: not unit.is_ship),
    to=replace(_for_sale("The unique squadron's card.", Squadron, after="unit"), find=_ace),
)
def promote(war: War, player: Commander, unit: Vessel, to: Squadron) -> Doing:
    """Turns a generic squadron into a unique one."""
    if not to.is_ace_of(unit.card):
        message = f"{unit} is a {unit.card}, and {to} is not a unique squadron of that type"
        hint = f"Promote a generic {to.base}." if to.base else "Name an ace of that type, or `buy`."
        raise Refusal("armada.ace-earned", message, hint)
    paid = unit.card.cost
    yield Deed(f"Promoted {unit} to {to}: {to.cost} − {paid}", max(to.cost - paid, 0))
    unit.card = to


@ACTIONS.add("armada.transfer", card=_aboard("from_", "armada.transfer"), from_=_SHIP, to=_SHIP)
def transfer(war: War, player: Commander, card: Upgrade, from_: Vessel, to: Vessel) -> Doing:
    """Moves an upgrade to another ship."""
    if card in from_.discarded:
        message = f"{card} was discarded, and cannot be transferred"
        raise Refusal("armada.restock", message, "Restock it first.")
    _refuse_unique_title(card, from_)
    if from_ is to:
        raise Refusal("armada.transfer", f"{card} is aboard {to}", "Name another ship.")
    cost = war.settings.transfer_fee + card.cost * war.settings.transfer_percent // 100
    yield Deed(f"Moved {card} from {from_} to {to}", cost)
    from_.upgrades = without(from_.upgrades, card)
    to.upgrades += (card,)


@ACTIONS.add("armada.transfer", card=_aboard("from_", "armada.transfer"), from_=_SHIP)
def remove(war: War, player: Commander, card: Upgrade, from_: Vessel) -> Doing:
    """Takes an upgrade off for good."""
    if card in from_.discarded:
        yield Deed(f"Dropped the discarded {card} from {from_}", rule="armada.restock")
        from_.discarded = without(from_.discarded, card)
        return
    _refuse_unique_title(card, from_)
    text = f"Removed {card} from {from_}{', lost for ever' * card.unique}"
    yield Deed(text, war.settings.remove_fee)
    from_.upgrades = without(from_.upgrades, card)
    war.lost_cards += (card,) * card.unique


def _refuse_unique_title(card: Upgrade, ship: Vessel) -> None:
    if card.is_unique_title:
        message = f"{card} is a unique title, and stays with {ship}"
        raise Refusal("armada.title-earned", message, "Leave this action out.")


@ACTIONS.add("armada.admiral", admiral=_for_sale("The admiral's card.", Admiral))
def hire(war: War, player: Commander, admiral: Admiral) -> Doing:
    """Hires an admiral."""
    yield Deed(f"Hired {admiral}", admiral.cost)
    player.admirals += (admiral,)


@ACTIONS.add("armada.surrender", schema={"x-final": True})
def surrender(war: War, player: Commander, action: Map) -> None:
    """Ends the campaign. The other player wins."""
    end_campaign(war, [war.enemy_of(player)], "armada.surrender", f"{player} surrendered", action)
