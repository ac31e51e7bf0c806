"""What fits a ship, and what makes a legal force."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence

from warledger.api import (
    Limit,
    Refusal,
    Total,
    check_limits,
    divided_up,
    held_cards,
    listed,
    refuse_repeated,
    repeated,
    short_slots,
    total_of,
)

from .cards import Admiral, Priced, Ship, Upgrade
from .state import Commander, Vessel, War, worth


def refuse_squadron(unit: Vessel, at: object) -> Vessel:
    if not unit.is_ship:
        message = f"{unit} is a squadron, and upgrades exist only aboard a ship"
        raise Refusal("armada.purchase", message, "Put the card on a ship.", at)
    return unit


def card_aboard(ship: Vessel, name: str, rule: str, taken: Sequence[Upgrade] = ()) -> Upgrade:
    cards = held_cards(ship, name, Upgrade, ship.aboard, rule, taken)
    return ship.campaign.catalog.find(name, Upgrade, cards.__contains__)


def fitting(cards: Iterable[Upgrade], ship: Ship, aboard: Sequence[Upgrade] = ()) -> list[Upgrade]:
    old = {*faults_of_ship("", ship, aboard)}
    # Most cards need a slot that the ship lacks, and the forms ask about every card on every ship.
    slots = {*ship.slots, "Title", *(slot for card in aboard for slot in card.grants)}
    likely = (card for card in cards if all(s in slots or s in card.grants for s in card.slots))
    return [card for card in likely if old.issuperset(faults_of_ship("", ship, (*aboard, card)))]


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
        if card.forbids and (barred := [c for c in cards if {*c.slots} & {*card.forbids}]):
            message = f"{name} cannot have {listed(barred)}: {card} forbids {listed(card.forbids)}"
            yield message, "Remove or transfer one."
    if len(modifications := [card for card in cards if card.modification]) > 1:
        names = listed(sorted(card.name for card in modifications))
        yield f"{name} has more than one modification: {names}", "Keep one."
    for twice in repeated(card.key for card in cards):
        yield f"{name} has {twice} twice", "Keep one copy."


def check_holdings(
    war: War,
    player: Commander,
    changed: dict[Vessel, object],
    owned_before: Sequence[Priced] = (),
    aboard_before: Mapping[Vessel, Sequence[Upgrade]] = {},
) -> None:
    """`changed` holds each ship that was refitted, with the place in the entry to blame."""
    for unit, at in changed.items():
        if isinstance(unit.card, Ship):
            # A fault that an amendment or a ruling brought must not stop a refit.
            old = {*faults_of_ship(unit.name, unit.card, aboard_before.get(unit, ()))}
            for fault in faults_of_ship(unit.name, unit.card, unit.aboard):
                if fault not in old:
                    war.refuse("armada.fleet-build", *fault, at)
    for card, copies in Counter(card for card in player.owned if card.unique).items():
        # A second copy that a ruling gave must not hold up all later orders.
        if copies > 1 and copies > owned_before.count(card):
            at = next((at for unit, at in changed.items() if card in unit.cards), None)
            message = f"{card.key} is unique, and {player} would own two"
            war.refuse("armada.fleet-build", message, "Keep one, or `transfer` the first.", at)


def check_force(
    player: Commander, whose: str, admiral: Admiral | None, units: list[Vessel], at: object
) -> Total:
    """Gives what the force costs."""
    war, admirals = player.campaign, (admiral,) if admiral else ()
    cost, cap = worth(admirals, units), war.cap
    squadrons = total_of((u for u in units if not u.is_ship), "value", "armada.purchase")
    most = divided_up(cap, war.settings.squadron_divisor)
    limits = (
        Limit("armada.fleet-cap", "points", cost, cap, where=f"in battle {war.battles_fought + 1}"),
        Limit("armada.fleet-build", "points of squadrons", squadrons, most, where=f"of {cap}"),
    )
    check_limits(war, whose, limits, at)
    cards = (*admirals, *(card for unit in units for card in unit.cards))
    unique = [card.name for card in cards if card.unique and card not in player.twins]
    unique += [card.name for card in player.twins if card in cards]
    refuse_repeated(war, unique, "armada.fleet-build", "this fleet", at)
    return cost


def refuse_if_shipless(war: War, units: list[Vessel], at: object) -> None:
    if not any(unit.is_ship for unit in units):
        war.refuse("armada.fleet-build", "This fleet has no ship", "List at least one.", at)
