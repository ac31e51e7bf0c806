"""The checks on a new entry that replay does not make, so that stored logs replay as they did."""

from collections.abc import Collection, Iterator
from datetime import datetime
from typing import Any

from warledger.intake import permission, repeats
from warledger.load.entries import Entry
from warledger.load.schema import core_schema
from warledger.names import fold, listed
from warledger.pipeline import ruleset_of
from warledger.problems import Problem, problem
from warledger.replay.campaign import Campaign
from warledger.replay.corrections import void_target, voided_by
from warledger.replay.evenings import RULE as EVENING
from warledger.replay.evenings import day_of
from warledger.replay.replay import Replay
from warledger.views.evenings import evenings, key_of
from warledger.write import clock

_OF_ANY_ORDERS = ("player", "side", "turn", "replaces", "do")


def refusals(
    run: Replay, entry: Entry, now: datetime, login: str | None = None, given_id: str = ""
) -> list[Problem]:
    """`login` is its author on GitHub. With none, it comes from an organiser's own hand."""
    campaign, day = run.campaign, now.astimezone(run.source.zone).date()
    if login and (forbidden := [*permission.refusals(campaign, entry, login, day)]):
        return forbidden
    problems = [
        *_dated_in_the_future(run, entry, now),
        *repeats.refusals(run, entry, given_id),
        *empty_orders(entry),
        *_empty_sides(run, entry),
        *_second_void(run, entry),
        *_early_reveal(run, entry, now),
        *(_impossible_evening(run, entry, now) if entry.kind == "evening" else ()),
    ]
    player = campaign.players.get(entry.data.get("player") or "")
    if player and permission.has_left(player, entry, day):
        problems.append(permission.left(player, entry.at("player")))
    return problems


def own_dice(run: Replay, entry: Entry) -> Iterator[Problem]:
    if run.campaign.config["dice"] == "recorder" and entry["rolls"]:
        message = "In this campaign the dice are rolled on acceptance, not by the players"
        yield problem(permission.RULE, message, "Remove `rolls`.", entry.at("rolls"))


def sealed_refusals(run: Replay, orders: Entry) -> Iterator[Problem]:
    """What is wrong with legal orders, given in the clear, if they are to be sealed."""
    yield from empty_orders(orders)
    if run.campaign.config["public_key"] and ruleset_of(run).needs_witness(orders):
        message = "Sealed orders cannot state figures of their own, since no one could confirm them"
        yield problem("core.sealed", message, "Leave out their prices and rolls.", orders)


def has_a_final_action(run: Replay, orders: Entry) -> bool:
    actions = run.source.rulebook.parts["actions"]
    return any(actions[action.verb].get("x-final") for action in orders["do"])


def empty_orders(entry: Entry) -> Iterator[Problem]:
    common = {*core_schema("entry")["properties"], *_OF_ANY_ORDERS}
    if entry.kind != "orders" or entry["do"] or entry.data.keys() - common:
        return
    if "turn" not in entry.data:
        hint = "Add an action under `do`. A story alone is filed as `kind: news`."
        yield problem("core.schema", "These orders have nothing in them", hint, entry.at("do"))
    elif "do" not in entry.data:
        hint = "Add an action under `do`. To do nothing this turn, write `do: []`."
        yield problem("core.schema", "These orders have nothing in them", hint, entry)


def _empty_sides(run: Replay, entry: Entry) -> Iterator[Problem]:
    """A form starts with units sitting out, and the rules would pay for a battle without them."""
    ruleset, campaign = ruleset_of(run), run.campaign
    is_played = entry.kind == "battle" and not entry.data.get("forfeit")
    if not (is_played and ruleset.needs_units(campaign, entry)):
        return
    sides = entry["sides"]
    hint = "List each unit that took part under its player's `units`."
    if "forfeit" in entry.data.defaults:
        hint += " For a game that was not played, write `forfeit`."
    for names in [[*sides]] if ruleset.cooperative else _allies(campaign, sides):
        if not any(sides[name].get("units") for name in names):
            whose = listed((campaign.players.get(name) or name for name in names), "or")
            message = f"No unit of {whose} took part in this battle"
            yield problem("core.schema", message, hint, names[0])


def _allies(campaign: Campaign, names: Collection[str]) -> list[list[str]]:
    """The players of a battle, by their `side`. If all have the same one, each is alone."""
    camps: dict[object, list[str]] = {}
    for name in names:
        player = campaign.players.get(name)
        camps.setdefault((player and fold(player.side)) or (name,), []).append(name)
    return [*camps.values()] if len(camps) > 1 else [[name] for name in names]


def _dated_in_the_future(run: Replay, entry: Entry, now: datetime) -> Iterator[Problem]:
    if clock.is_in_the_future(entry, now):
        there = now.astimezone(run.source.zone)
        message = f"This is dated in the future: it is {there:%Y-%m-%d %H:%M} in {run.source.zone}"
        hint = "Correct the date, or file it when that day has come."
        yield problem(permission.RULE, message, hint, entry["date"])


def _second_void(run: Replay, entry: Entry) -> Iterator[Problem]:
    names = voided_by(entry)
    by_id = {fold(each.id): each for each in run.source.entries} if names else {}
    rulings = {each.entry: each.voided_by for each in run.outcomes if each.voided_by}
    for name in names:
        target = void_target(by_id, name)
        if target in rulings:
            message = f"{name} is void already, by {rulings[target].id}"
            yield problem(repeats.RULE, message, "Leave this line out.", name)
        elif target:
            rulings[target] = entry


def _early_reveal(run: Replay, entry: Entry, now: datetime) -> Iterator[Problem]:
    """No more orders can be sealed after a reveal, so it would shut those players out."""
    turns = ruleset_of(run).turns
    if not (turns and entry.data.get("reveal")):
        return
    campaign: Any = run.campaign
    if campaign.revealed or (campaign.deadline and now >= campaign.deadline):
        return
    with clock.on_the_day(run, now):
        absent = turns.still_to_join(campaign)
    if absent:
        message = f"It is too early to reveal: no roster has come from {listed(absent, 'or')}"
        hint = "Wait until everyone has sealed their orders, or the deadline has passed."
        yield problem("core.sealed", message, hint, entry.at("reveal"))


def _impossible_evening(run: Replay, entry: Entry, now: datetime) -> Iterator[Problem]:
    campaign, today = run.campaign, now.astimezone(run.source.zone).date()
    if not all(name in campaign.players for name in (entry["player"], *entry["with"])):
        return  # The replay names the one that is unknown.
    players, start = key = key_of(campaign, entry)
    known = evenings(run).get(key)
    if start and day_of(start) < today:
        yield problem(EVENING, f"{day_of(start)} is past", "Name a later day.", entry.at("when"))
    elif entry["cancel"] and (known is None or known.is_off):
        message = "These players have no open proposal for that time"
        hint = "Give the same players and `when` as the proposal. It may be off already."
        yield problem(EVENING, message, hint, entry.at("cancel"))
    for player in (each for each in players if each.left < today and not entry["cancel"]):
        yield permission.left(player, entry.at("with"))
