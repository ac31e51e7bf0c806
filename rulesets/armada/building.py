"""What may be bought, what fits a ship, and what makes a legal force."""

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from warledger.api import (
    Limit,
    Total,
    check_limits,
    divided_up,
    fold,
    listed,
    refuse_repeated,
    repeated,
    short_slots,
    total_of,
)

from .cards import Admiral, Priced, Ship, Squadron, Upgrade
from .state import Commander, Vessel, War, worth


class Bar(NamedTuple):
    """Why something is not allowed."""

    rule: str
    message: str
    hint: str


def bar_to_buying(
    war: War, player: Commander, card: Priced, ship: Vessel | None = None
) -> Bar | None:
    """`ship` is where an upgrade would go. Until their roster is in, it is the first fleet."""
    if card.faction not in (None, player.faction):
        message = f"{card} is {card.faction}, and {player} is {player.faction}"
        return Bar("armada.sides", message, f"Choose a card open to the {player.faction} side.")
    if fold(card.name) in war.fallen_names:
        message = f"{card} has fallen, and every card of that name is gone"
        return Bar("armada.vader", message, "Choose another card.")
    if card in war.lost_cards:
        return Bar("armada.lost-forever", f"{card} is lost for ever", "Choose another card.")
    is_title = isinstance(card, Upgrade) and card.is_unique_title
    is_ace = isinstance(card, Squadron) and card.unique
    if (is_title or is_ace) and not player.roster:
        message = f"{card} is a unique {'title' if is_title else 'squadron'}, which must be earned"
        return Bar("armada.first-fleet", message, "Take it out, and add it after a battle.")
    if is_title and not (ship and ship.battles_survived):
        message = f"{card} is a unique title, and {ship} has not survived a battle"
        return Bar("armada.title-earned", message, "Fit it once the ship has come through one.")
    if isinstance(card, Squadron) and is_ace and not any(map(card.is_ace_of, player.proven)):
        message = f"{card} is unique, and no {card.base} of {player}'s has survived a battle"
        return Bar("armada.ace-earned", message, "Bring a generic one through a battle first.")
    return None


def faults_of_ship(name: str, ship: Ship, cards: Sequence[Upgrade]) -> Iterator[tuple[str, str]]:
    """A message and a hint for each way in which the cards do not fit."""
    for slot in short_slots((*ship.slots, "Title"), cards):
        takers = [card for card in cards if slot in card.slots]
        has = (*ship.slots, "Title", *(each for card in cards for each in card.grants)).count(slot)
        message = f"{name} has {has or 'no'} {slot} slot{'s' * (has > 1)} for {listed(takers)}"
        yield (
            message,
            "Remove or transfer one. A discarded card holds its slot until it is removed.",
        )
    for card in cards:
        if meant_for := card.unsuited_to(ship):
            yield f"{card} is for {meant_for}, and {name} is a {ship}", "Choose another card."
    if len(modifications := [card for card in cards if card.modification]) > 1:
        yield f"{name} has more than one modification: {listed(modifications)}", "Keep one."
    for twice in repeated(card.key for card in cards):
        yield f"{name} has {twice} twice", "Keep one copy."


def check_holdings(
    war: War, player: Commander, changed: dict[Vessel, object], owned_before: Sequence[Priced] = ()
) -> None:
    """`changed` holds each ship that was refitted, with the place in the entry to blame."""
    for unit, at in changed.items():
        if isinstance(unit.card, Ship):
            for message, hint in faults_of_ship(unit.name, unit.card, unit.aboard):
                war.refuse("armada.fleet-build", message, hint, at)
    for card, copies in Counter(card for card in player.owned if card.unique).items():
        # A second copy that a ruling gave must not hold up all later orders.
        if copies > 1 and copies > owned_before.count(card):
            at = next((at for unit, at in changed.items() if card in unit.cards), None)
            message = f"{card.key} is unique, and {player} would own two"
            war.refuse("armada.fleet-build", message, "Keep one, or `transfer` the first.", at)


def check_force(war: War, admiral: Admiral | None, units: list[Vessel], at: object) -> Total:
    """Gives what the force costs."""
    admirals = (admiral,) if admiral else ()
    cost, cap = worth(admirals, units), war.cap
    squadrons = total_of((u for u in units if not u.is_ship), "value", "armada.purchase")
    most = divided_up(cap, war.settings.squadron_divisor)
    limits = (
        Limit("armada.fleet-cap", "points", cost, cap, where=f"in battle {war.battles_fought + 1}"),
        Limit("armada.fleet-build", "points of squadrons", squadrons, most, where=f"of {cap}"),
    )
    check_limits(war, "This fleet", limits, at)
    cards = (*admirals, *(card for unit in units for card in unit.cards))
    unique = [card.name for card in cards if card.unique]
    refuse_repeated(war, unique, "armada.fleet-build", "this fleet", at)
    return cost


def refuse_if_shipless(war: War, units: list[Vessel], at: object) -> None:
    if not any(unit.is_ship for unit in units):
        war.refuse("armada.fleet-build", "This fleet has no ship", "List at least one.", at)
