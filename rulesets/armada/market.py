"""What is for sale, and to whom."""

from collections.abc import Sequence
from typing import TypeVar

from warledger.api import Choice, Map, Refusal, fold, listed

from .building import refuse_squadron
from .cards import Craft, Priced, Squadron, Upgrade
from .state import Commander, Vessel

C = TypeVar("C", bound=Priced)


def bar_to_buying(player: Commander, card: Priced, ship: Vessel | None = None) -> Refusal | None:
    """`ship` is where an upgrade would go. Until their roster is in, it is the first fleet."""
    if not card.open_to(player.faction):
        message = f"{card} is {listed(card.sides, 'or')}, and {player} is {player.faction}"
        return Refusal("armada.sides", message, f"Choose a card open to the {player.faction} side.")
    if card.withdrawn:
        message = f"{card} has been withdrawn from the game"
        return Refusal("armada.purchase", message, "Choose another card.")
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
    if isinstance(card, Squadron) and is_ace and not _has_earned(player, card):
        generic = card.base or "generic squadron"
        message = f"{card} is unique, and no {generic} of {player}'s has survived a battle"
        return Refusal("armada.ace-earned", message, "Bring a generic one through a battle first.")
    return None


def _has_earned(player: Commander, ace: Squadron) -> bool:
    return any(not ace.base or ace.is_ace_of(generic) for generic in player.proven)


def on_sale(player: Commander, kind: type[C], ship: Vessel | None = None) -> list[C]:
    held = {card for card in player.owned if card.unique}
    cards = (card for card in player.campaign.catalog.all(kind) if card not in held)
    return [card for card in cards if not bar_to_buying(player, card, ship)]


def for_sale(
    player: Commander, name: str, kind: type[C], ship: Vessel | None = None, meant: Sequence[C] = ()
) -> C:
    """Of cards that share the name, one that is `meant`, or else one that the player can buy."""
    war = player.campaign
    cards = meant or war.catalog.matches(name, kind, lambda card: card.open_to(player.faction))
    bars = {c: bar_to_buying(player, c, ship) for c in cards or war.catalog.matches(name, kind)}
    if allowed := [card for card, bar in bars.items() if not bar]:
        return war.catalog.find(name, kind, allowed.__contains__)
    # If every card of a shared name is barred, saying which was meant would not help.
    if bar := next(iter(bars.values()), None):
        war.refuse(bar.rule, bar.message, bar.hint, name)
    return kind.named(name, player)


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
    return Choice(spelling(card), card.cost, group=f"{card.kind.capitalize()}s")


def spelling(card: Priced) -> str:
    """Its bare name, unless its faction has another card of that kind and name."""
    if card.name == card.key:
        return card.name
    alike = card.campaign.catalog.matches(card.name, type(card), lambda c: c.sides == card.sides)
    return card.key if any(each is not card for each in alike) else card.name
