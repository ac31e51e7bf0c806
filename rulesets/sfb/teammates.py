"""Merging the orders of a side's players."""

from collections.abc import Hashable, Iterator, Sequence
from copy import copy
from typing import NamedTuple

from warledger.api import Entry, Map, Merged, Overruled, Player, fold, without_owner

from .flotillas import FIGHTERS
from .orders import by_verb
from .state import Side, War, zone_number


class Order(NamedTuple):
    """What one entry says about one thing."""

    part: Entry
    action: Map
    subject: str
    """The flotilla or the fighters, as written. It is empty for an order of the whole side."""
    says: Hashable
    """Equal in two orders that agree."""


def commanders(war: War, side: Side) -> list[Player]:
    return [each.commander for each in side.fleet if each.commander]


def merge(war: War, side: Side, parts: Sequence[Entry]) -> Merged:
    topics: dict[tuple[str, str], list[Order]] = {}
    for part in parts:
        for order in _orders(war, side, part):
            topics.setdefault((order.action.verb, _key(side, order.subject)), []).append(order)
    counting, overruled = list[Order](), list[Overruled]()
    for orders in topics.values():
        last = _last_word(side, orders)
        # If one entry says a thing twice, both are passed on, to be refused.
        counting += (each for each in orders if each.part is last.part)
        against = (each for each in orders if each.part is not last.part and each.says != last.says)
        overruled += (Overruled(each.part, last.part, _about(each)) for each in against)
    return Merged(_actions(counting), overruled)


def _orders(war: War, side: Side, part: Entry) -> Iterator[Order]:
    given = by_verb(war, part["do"])
    for action in given["reinforce"]:
        yield Order(part, action, "", fold(action["reinforce"]))
    for action in given["organise"]:
        for name, written in action["organise"].items():
            pfs = tuple(sorted(map(fold, written["pfs"])))
            yield Order(part, action, name, (pfs, fold(written["commander"] or "")))
    for action in given["deploy"]:
        with war.attempt():
            yield Order(part, action, action["deploy"], zone_number(action["to"], action.at("to")))
    for action in given["surrender"]:
        yield Order(part, action, "", True)


def _key(side: Side, name: str) -> str:
    """The same for each name that a flotilla has had."""
    bare = without_owner(name, side.name)
    known = side.flotillas.get(bare)
    return fold(known.name if known else bare)


def _last_word(side: Side, orders: list[Order]) -> Order:
    """That of the commander, or else the latest."""
    key = _key(side, orders[0].subject)
    flotilla = side.flotillas.get(key)
    commander = side.base_commander if key == FIGHTERS else flotilla and flotilla.commander
    own = [e for e in orders if commander and fold(e.part["player"] or "") == fold(commander.name)]
    return (own or orders)[-1]


def _about(order: Order) -> str:
    if order.action.verb == "deploy":
        return f"where to send {order.subject}"
    return f"the make-up of {order.subject}" if order.subject else "the type of the new PFs"


def _actions(orders: list[Order]) -> list[Map]:
    """In the order that a side's orders must have, with one `organise` for all the flotillas."""

    def of(verb: str) -> list[Map]:
        return [each.action for each in orders if each.action.verb == verb]

    organise = [copy(action) for action in of("organise")[:1]]
    for action in organise:
        changes = action["organise"] = copy(action["organise"])
        changes.clear()
        for order in (each for each in orders if each.action.verb == "organise"):
            changes[order.subject] = order.action["organise"][order.subject]
    return [*of("reinforce"), *organise, *of("deploy"), *of("surrender")]
