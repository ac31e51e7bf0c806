"""The roster, and what a player does between missions."""

from typing import cast

from warledger.api import (
    Actions,
    Choice,
    Deed,
    Doing,
    Entry,
    Input,
    Limit,
    Map,
    Purse,
    Refusal,
    check_limits,
    listed,
    new_name,
    own_unit,
    short_slots,
    without,
)

from .building import Hangar, carried, green_card, green_cards
from .cards import Ship, Upgrade
from .state import Member, Pilot, Squadron

ACTIONS = Actions(Purse("xp"))


def roster(squadron: Squadron, entry: Entry) -> None:
    player = squadron.player(entry["player"])
    player.file_roster()
    wanted = squadron.settings.pilots_per_player
    size = Limit("xwing.pilots", "pilots", len(entry["units"]), wanted, wanted)
    check_limits(squadron, "This roster", [size], entry.at("units"))
    ACTIONS.for_each_of("enlist", player, dict([*entry["units"].items()][:wanted]))


def _green_ship(player: Member, name: str) -> Ship:
    ship = player.campaign.catalog.find(name, Ship)
    green_card(player.campaign, ship, name)
    return ship


def green_choice(ship: Ship) -> Choice:
    card = green_card(cast(Squadron, ship.campaign), ship)
    return Choice(ship.name, note=f"skill {card.skill}, {card.points} points")


_PILOT = own_unit("One of the player's pilots.", note=lambda p: f"skill {p.skill}, {p.xp} XP")
_FITTING = Input(
    "The card.",
    lambda _, name, pilot: Hangar(pilot).card_meant(name),
    lambda _, pilot: Hangar(pilot).on_offer(),
    after="to",
    choice=lambda card: Choice(card.key, note=", ".join(card.slots)),
)
_CARRIED = Input(
    "The card.", lambda _, name, pilot: carried(pilot, name), lambda _, p: p.upgrades, "from_"
)
_GREEN_SHIP = Input(
    "The ship that the green pilot flies.",
    _green_ship,
    lambda player: green_cards(player.campaign),
    choice=green_choice,
)


@ACTIONS.add("xwing.train", paid_by="pilot", pilot=_PILOT)
def train(squadron: Squadron, player: Member, pilot: Pilot) -> Doing:
    """Raises a pilot's skill by one step."""
    if pilot.skill >= (limit := squadron.settings.train_limit):
        message = f"{pilot} has skill {pilot.skill}, and training stops at {limit}"
        raise Refusal("xwing.train", message, "Only a medal raises it further.")
    price = (pilot.skill + 1) * squadron.settings.train_multiplier
    yield Deed(f"{pilot} trained to skill {pilot.skill + 1}", price)
    pilot.xp_spent += price
    pilot.skill += 1


@ACTIONS.add("xwing.upgrades", paid_by="to", card=_FITTING, to=_PILOT)
def fit(squadron: Squadron, player: Member, card: Upgrade, to: Pilot, action: Map) -> Doing:
    """Buys an upgrade with the pilot's XP."""
    for message, hint in Hangar(to).faults(card):
        squadron.refuse("xwing.build", message, hint, action)
    rules = squadron.settings
    times = rules.ordnance_multiplier if card.ordnance else rules.upgrade_multiplier
    price = max(card.points, 0) * times
    yield Deed(f"{to} fitted {card} ({f'{times} × {card.points}' if price else 'free'})", price)
    to.xp_spent += price
    to.upgrades += (card,)


@ACTIONS.add("xwing.upgrades", free=True, card=_CARRIED, from_=_PILOT)
def remove(squadron: Squadron, player: Member, card: Upgrade, from_: Pilot, action: Map) -> Doing:
    """Takes an upgrade off, with no refund."""
    left = without(from_.upgrades, card)
    for slot in (slot for slot in short_slots(from_.slots, left) if slot in card.grants):
        takers = listed((each for each in left if slot in each.slots), "or")
        message = f"{card} grants the {slot} slot that {from_} needs for {takers}"
        squadron.refuse("xwing.build", message, f"First `remove` {takers}.", action)
    yield Deed(f"{from_} gave up {card}")
    from_.upgrades = left


@ACTIONS.add("xwing.pilots", free=True, name=new_name("The new pilot's name."), ship=_GREEN_SHIP)
def enlist(squadron: Squadron, player: Member, name: str, ship: Ship, action: Map) -> Doing:
    """Brings in a green pilot in place of one who has retired."""
    if not player.roster:
        raise Refusal("xwing.pilots", f"{player} has no roster", "File one instead.")
    if not player.vacancies:
        message = f"{player} still has {listed(player.living)}"
        hint = f"A player may enlist only with fewer than {squadron.settings.pilots_per_player}."
        squadron.refuse("xwing.pilots", message, hint, action)
    card = green_card(squadron, ship)
    yield Deed(f"{name} joined the squadron: {ship}, {card}, skill {card.skill}")
    pilot = Pilot(name=name, ship=ship, card=card, skill=card.skill, joined_in=squadron.entry)
    player.units.add(pilot)
