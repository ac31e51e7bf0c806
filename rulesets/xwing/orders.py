"""The roster, and what a player does between missions."""

from warledger.api import (
    Action,
    Entry,
    Limit,
    Map,
    Purse,
    Refusal,
    carry_out,
    check_limits,
    listed,
    short_slots,
    without,
)

from . import building
from .cards import Ship
from .state import Member, Pilot, Squadron

_XP = Purse("xp")


def roster(squadron: Squadron, entry: Entry) -> None:
    player = squadron.player(entry["player"])
    player.file_roster()
    wanted = squadron.settings.pilots_per_player
    size = Limit("xwing.pilots", "pilots", len(entry["units"]), wanted, wanted)
    check_limits(squadron, "This roster", [size], entry.at("units"))
    for name, written in entry["units"].items():
        with squadron.attempt():
            _sign_on(squadron, player, name, written["ship"])


def orders(squadron: Squadron, entry: Entry) -> None:
    carry_out(entry["do"], _VERBS, squadron.player(entry["player"]))


def _sign_on(squadron: Squadron, player: Member, name: str, written_ship: str) -> None:
    ship = squadron.catalog.find(written_ship, Ship)
    card = building.green_card(squadron, ship, written_ship)
    text = f"{name} joined the squadron: {ship}, {card}, skill {card.skill}"
    with squadron.because("xwing.pilots", text, name):
        pilot = Pilot(name=name, ship=ship, card=card, skill=card.skill, joined_in=squadron.entry)
        player.units.add(pilot)


def _enlist(squadron: Squadron, player: Member, action: Map) -> None:
    if not player.roster:
        raise Refusal("xwing.pilots", f"{player} has no roster", "File one instead.", action)
    if not player.vacancies:
        message = f"{player} still has {listed(player.living)}"
        hint = f"A player may enlist only with fewer than {squadron.settings.pilots_per_player}."
        squadron.refuse("xwing.pilots", message, hint, action)
    _sign_on(squadron, player, action["enlist"], action["ship"])


def _pay(squadron: Squadron, pilot: Pilot, price: int, rule: str, what: str, at: Map) -> None:
    _XP.spend(pilot, price, rule, what, at)
    with squadron.because(rule, what, at):
        pilot.xp_spent += price


def _train(squadron: Squadron, player: Member, action: Map) -> None:
    pilot = player.unit(action["train"])
    if not building.can_train(squadron, pilot):
        limit = squadron.settings.train_limit
        message = f"{pilot} has skill {pilot.skill}, and training stops at {limit}"
        raise Refusal("xwing.train", message, "Only a medal raises it further.", action)
    what = f"{pilot} trained to skill {pilot.skill + 1}"
    _pay(squadron, pilot, building.training_price(squadron, pilot), "xwing.train", what, action)
    with squadron.because("xwing.train", what, action):
        pilot.skill += 1


def _fit(squadron: Squadron, player: Member, action: Map) -> None:
    pilot = player.unit(action["to"])
    hangar = building.Hangar(squadron, pilot)
    card = hangar.card_meant(action["fit"])
    for message, hint in hangar.faults(card):
        squadron.refuse("xwing.build", message, hint, action)
    price = building.upgrade_price(squadron, card)
    working = f"{building.multiplier(squadron, card)} × {card.points}" if price else "free"
    what = f"{pilot} fitted {card} ({working})"
    _pay(squadron, pilot, price, "xwing.upgrades", what, action)
    with squadron.because("xwing.upgrades", what, action):
        pilot.upgrades += (card,)


def _remove(squadron: Squadron, player: Member, action: Map) -> None:
    pilot = player.unit(action["from"])
    card = building.carried(squadron, pilot, action["remove"])
    left = without(pilot.upgrades, card)
    for slot in (slot for slot in short_slots(pilot.slots, left) if slot in card.grants):
        takers = listed((each for each in left if slot in each.slots), "or")
        message = f"{card} grants the {slot} slot that {pilot} needs for {takers}"
        squadron.refuse("xwing.build", message, f"First `remove` {takers}.", action)
    with squadron.because("xwing.upgrades", f"{pilot} gave up {card}", action):
        pilot.upgrades = left


_VERBS: dict[str, Action[Squadron, Member]] = {
    "train": _train,
    "fit": _fit,
    "remove": _remove,
    "enlist": _enlist,
}
