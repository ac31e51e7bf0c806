"""What is for sale, and to whom."""

from typing import TypeVar

from warledger.api import Choice, Map, Refusal, fold

from .building import refuse_squadron
from .cards import Craft, Priced, Squadron, Upgrade
from .state import Commander, Vessel

C = TypeVar("C", bound=Priced)


def bar_to_buying(player: Commander, card: Priced, ship: Vessel | None = None) -> Refusal | None:
    """`ship` is where an upgrade would go. Until their roster is in, it is the first fleet."""
    if card.faction not in (None, player.faction):
        message = f"{card} is {card.faction}, and {player} is {player.faction}"
        return Refusal("armada.sides", message, f"Choose a card open to the {player.faction} side.")
    if fold(card.name) in player.campaign.fallen_names:
        message = f"{card} has fallen, and every card of that name is gone"
        return Refusal("armada.vader", message, "Choose another card.")
    if card in player.campaign.lost_cards:
        return Refusal("armada.lost-forever", f"{card} is lost for ever", "Choose another card.")
    is_title = isinstance(card, Upgrade) and card.is_unique_title
    is_ace = isinstance(card, Squadron) and card.unique
    if (is_title or is_ace) and not player.roster:
        message = f"{card} is a unique {'title' if is_title else 'squadron'}, which must be earned"
        return Refusal("armada.first-fleet", message, "Take it out, and add it after a battle.")
    if is_title and not (ship and ship.battles_survived):
        message = f"{card} is a unique title, and {ship} has not survived a battle"
        return Refusal("armada.title-earned", message, "Fit it once the ship has come through one.")
    if isinstance(card, Squadron) and is_ace and not any(map(card.is_ace_of, player.proven)):
        message = f"{card} is unique, and no {card.base} of {player}'s has survived a battle"
        return Refusal("armada.ace-earned", message, "Bring a generic one through a battle first.")
    return None


def on_sale(player: Commander, kind: type[C], ship: Vessel | None = None) -> list[C]:
    held = {card for card in player.owned if card.unique}
    cards = (card for card in player.campaign.catalog.all(kind) if card not in held)
    return [card for card in cards if not bar_to_buying(player, card, ship)]


def for_sale(player: Commander, name: str, kind: type[C], ship: Vessel | None = None) -> C:
    war = player.campaign
    # If every card of a shared name is barred, saying which was meant would not help.
    bars = [bar_to_buying(player, card, ship) for card in war.catalog.matches(name, kind)]
    if all(bars) and (bar := next(iter(bars), None)):
        war.refuse(bar.rule, bar.message, bar.hint, name)
    return war.catalog.find(name, kind)


def read_unit(player: Commander, name: str, written: Map) -> Vessel:
    unit = Vessel(name=name, card=for_sale(player, written["class"], Craft))
    for upgrade in written["upgrades"]:
        with player.campaign.attempt():
            unit.upgrades += (for_sale(player, upgrade, Upgrade, refuse_squadron(unit, upgrade)),)
    return unit


def offer(card: Priced) -> Choice:
    """A card is offered by its bare name wherever the field settles which is meant."""
    if isinstance(card, Upgrade):
        slots = ", ".join(card.slots)
        return Choice(card.key, card.cost, note=slots, group=slots)
    return Choice(card.name, card.cost, group=f"{card.kind.capitalize()}s")
