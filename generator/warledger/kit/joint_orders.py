"""The orders of several teammates, put together as one side's."""

from collections.abc import Callable, Iterable, Sequence
from copy import copy
from dataclasses import replace
from typing import Any, NamedTuple

from warledger.load.entries import Entry
from warledger.load.nodes import Map
from warledger.names import listed
from warledger.problems import Problem, problem

AGREE = "Agree on it with your teammates. Each of you can file their orders again."


class Overruled(NamedTuple):
    """An order that does not count, because a teammate's order about the same thing does."""

    orders: Entry
    by: Entry
    about: str
    """What the two disagree on, such as `where First goes`."""

    def __str__(self) -> str:
        return (
            f"{self.orders.id} and {self.by.id} disagree on {self.about}, and {self.by.id} counts"
        )


class Merged(NamedTuple):
    """What the `merge` of `Turns` returns."""

    actions: list[Map]
    """The side's whole `do` list."""
    overruled: Sequence[Overruled] = ()


class Dropped(NamedTuple):
    """An action that is illegal, by itself or beside those of the teammates."""

    orders: Entry
    action: Map
    fault: Problem

    def __str__(self) -> str:
        return f"`{self.action.verb}` in {self.orders.id} lapses. {self.fault.message}"


def with_actions(orders: Entry, actions: Iterable[Map]) -> Entry:
    data = copy(orders.data)
    data["do"] = [*actions]
    return replace(orders, data=data)


def as_one(parts: Sequence[Entry], actions: Iterable[Map]) -> Entry:
    """The latest part, with these actions and the dice of all the parts."""
    rolls: dict[str, dict[str, Any]] = {}
    for subject, dice in (each for part in parts for each in part["rolls"].items()):
        rolls[subject] = dice | rolls.get(subject, {})
    orders = with_actions(parts[-1], actions)
    orders.data["rolls"] = rolls
    return orders


def fitted(
    parts: Sequence[Entry], faults_of: Callable[[Sequence[Entry]], list[Problem]]
) -> tuple[list[Entry], list[Dropped]]:
    """As much of each part as is legal with the rest. Earlier parts have the first claim."""
    if not faults_of(parts):
        return [*parts], []
    kept: dict[Entry, list[Map]] = {part: [] for part in parts}

    def chosen(actions: dict[Entry, list[Map]]) -> list[Entry]:
        return [with_actions(part, each) for part, each in actions.items() if each]

    # An action may need one in a later part, so those that fail are tried once more.
    for _ in range(2):
        dropped = []
        for part in parts:
            if not faults_of(chosen(kept | {part: part["do"]}) or [part]):
                kept[part] = part["do"]
            for action in part["do"]:
                ids = {*map(id, kept[part])}
                if id(action) in ids:
                    continue
                tried = [each for each in part["do"] if each is action or id(each) in ids]
                if faults := faults_of(chosen(kept | {part: tried})):
                    dropped.append(Dropped(part, action, faults[0]))
                else:
                    kept[part] = tried
    return chosen(kept), dropped


def as_a_clash(fault: Problem, orders: Entry, others: Sequence[Entry]) -> Problem:
    """For orders that would be legal by themselves. The fault may have been found in another's."""
    if not fault.is_error:
        return fault
    message = f"These orders clash with {listed(each.id for each in others)}. {fault.message}"
    if fault.file == orders.file:
        return replace(fault, message=message)
    return problem(fault.rule, message, AGREE, orders.at("do"))
