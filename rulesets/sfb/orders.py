"""One side's orders: reinforce, organise, deploy."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from warledger.api import (
    Actions,
    Choice,
    Deed,
    Doing,
    Entry,
    Input,
    Map,
    Refusal,
    counted,
    fold,
    listed,
    spelling_of,
)

from .flotillas import FIGHTERS, check_flotillas, plus, refill, spelt
from .state import NUMERALS, ZONES, Flotilla, Side, War, zone_number

_SEQUENCE = ("reinforce", "organise", "deploy")


@dataclass
class Plan:
    """What a side's orders have said so far."""

    side: Side
    filled: dict[Flotilla, Map] = field(default_factory=dict)
    sent: dict[Flotilla, Map] = field(default_factory=dict)
    fighters_out: Map | None = None
    """The order that sends them out."""
    surrenders: bool = False

    def order_for(self, zone: int) -> Map | None:
        """The first that sends a force there."""
        orders = [action for flotilla, action in self.sent.items() if flotilla.zone == zone]
        return next(iter(orders), self.fighters_out if zone == self.side.home_zone else None)


ACTIONS = Actions(givers="sides", plan=Plan)


def surrenders(orders: Entry) -> bool:
    return any(action.verb == "surrender" for action in orders["do"])


def obey(war: War, side: Side, orders: Entry | None) -> Plan:
    """Carries orders out, or the default."""
    plan, given = Plan(side), by_verb(war, orders["do"] if orders else ())
    for action in given["reinforce"]:
        ACTIONS["reinforce"](war, side, action, plan)
    if side.types:
        reinforce(war, plan, next(iter(side.types)), None)
    for action in (*given["organise"], *given["surrender"]):
        ACTIONS[action.verb](war, side, action, plan)
    if orders and not plan.surrenders:
        check_flotillas(war, side, plan.filled)
    for action in given["deploy"]:
        with war.attempt():
            ACTIONS["deploy"](war, side, action, plan)
    for each in (each for each in side.fleet if each not in plan.sent):
        with war.because("sfb.deploy", f"{each} had no order, and stayed at its base"):
            each.zone = side.base_zone
    _check_assault(war, side, plan.sent)
    return plan


def by_verb(war: War, actions: Sequence[Map]) -> dict[str, list[Map]]:
    given: dict[str, list[Map]] = {verb: [] for verb in (*_SEQUENCE, "surrender")}
    hint = "Write one `reinforce`, then one `organise` for all the flotillas, then each `deploy`."
    for action in actions:
        verb = action.verb
        later = _SEQUENCE[_SEQUENCE.index(verb) + 1 :] if verb in _SEQUENCE else ()
        if given[verb] and verb != "deploy":
            war.refuse("core.schema", f"`{verb}` is ordered twice", hint, action)
        elif early := next((each for each in later if given[each]), None):
            war.refuse("core.schema", f"`{verb}` must come before `{early}`", hint, action)
        given[verb].append(action)
    return given


def reinforcements(war: War, side: Side, kind: Map) -> list[str]:
    """The PFs that are due, if they are of this type."""
    rules, due = war.settings, max(side.owed, 0)
    special = [kind["leader"]] * rules.new_leaders + [kind["scout"]] * rules.new_scouts
    return [side.designation(pf) for pf in (special + [kind["standard"][0]] * due)[:due]]


def _type_named(plan: Plan, name: str) -> str:
    side = plan.side
    if found := spelling_of(name, side.types):
        return found
    raise side.unknown(f"{side} flies no type of PF called {name}", name, side.types)


def _choice(force: Flotilla | str) -> Choice:
    if isinstance(force, str):
        return Choice(force, note="only to the home area")
    return Choice(force.name, note=spelt(force.parent.in_order(force.pfs)))


_TYPE = Input("A type on the side's roster.", _type_named, lambda plan: plan.side.types)
_CHANGES = Input(
    "Each flotilla that changes or is new, in full, or the word `disband`.",
    options=lambda plan: plan.side.fleet,
    choice=_choice,
    schema={"$ref": "#/$defs/changes"},
)
_FORCE = Input(
    "A flotilla, or `fighters`.",
    lambda plan, name: FIGHTERS if fold(name) == FIGHTERS else plan.side.flotilla(name),
    lambda plan: [*plan.side.fleet, FIGHTERS],
    choice=_choice,
)
_ZONE = Input(
    "A zone: 1 to 5, or I to V.",
    example=lambda plan: plan.side.home_zone,
    schema={"$ref": "#/$defs/zone", "x-choices": "zones", "x-map": True},
)


@ACTIONS.add("sfb.reinforce", kind=_TYPE)
def reinforce(war: War, plan: Plan, kind: str, action: Map | None) -> None:
    """Names the type of all this turn's new PFs."""
    if (side := plan.side).owed:
        new = reinforcements(war, side, side.types[kind])
        text = f"Reinforcements reached {side}: {spelt(new) or 'none'}"
        with war.because("sfb.reinforce", text, action):
            side.pool, side.owed = plus(side.pool, new), 0


@ACTIONS.add("sfb.flotilla", changes=_CHANGES)
def organise(war: War, plan: Plan, changes: Map) -> None:
    """Empties flotillas into the pool, then fills them from it."""
    plan.filled |= refill(war, plan.side, changes)


@ACTIONS.add("sfb.deploy", force=_FORCE, to=_ZONE)
def deploy(war: War, plan: Plan, force: Flotilla | str, to: int | str, action: Map) -> Doing:
    """Sends a flotilla, or the fighters, to a zone."""
    side, zone = plan.side, zone_number(to, action.at("to"))
    if isinstance(force, str):
        _check_fighters(war, side, zone, action, again=bool(plan.fighters_out))
        yield Deed()
        plan.fighters_out = action
        war.note(
            "sfb.fighters", f"The fighters of {side} went to zone {NUMERALS[zone]}", side, action
        )
        return
    if earlier := plan.sent.get(force):
        message = f"{force} is sent to zone {earlier['to']} already"
        raise Refusal("sfb.deploy", message, "A flotilla goes whole to one zone. Keep one.")
    yield Deed(f"{force} went to zone {NUMERALS[zone]}")
    force.zone, plan.sent[force] = zone, action


@ACTIONS.add("sfb.end", schema={"x-final": True})
def surrender(war: War, plan: Plan) -> None:
    """Ends the campaign at the advance. The other side wins."""
    plan.surrenders = True


def _check_fighters(war: War, side: Side, zone: int, action: Map, again: bool) -> None:
    needed, has, home = war.settings.fighters_out_with, len(side.fleet), side.home_zone
    if side.fighters <= 0:
        raise Refusal("sfb.fighters", f"{side} has no fighter squadron", "Leave this out.", action)
    if again:
        war.refuse("sfb.fighters", "The fighters are sent out twice", "Keep one order.", action)
    if has != needed:
        message = (
            f"Only a side with exactly {counted(needed, 'flotilla')} may send its fighters out, "
            f"and {side} has {has}"
        )
        war.refuse("sfb.fighters", message, "Leave this out, and they stay at the base.", action)
    if zone != home:
        message = f"The fighters of {side} can go only to zone {home}, not to zone {zone}"
        hint = f"Write `to: {home}`, or leave this out to keep them at the base."
        war.refuse("sfb.fighters", message, hint, action.at("to"))


def _check_assault(war: War, side: Side, sent: dict[Flotilla, Map]) -> None:
    rules, target = war.settings, side.enemy.base_zone
    attackers = [each for each in sent if each.zone == target]
    if len(attackers) <= rules.assault_limit:
        return
    covered = {each.zone for each in side.fleet if each.size >= rules.flotilla_max}
    if bare := [zone for zone in ZONES if zone != target and zone not in covered]:
        message = (
            f"The enemy's base is attacked by {counted(len(attackers), 'flotilla')}, while no "
            f"flotilla of {rules.flotilla_max} PFs goes to zone {listed(bare, 'or')}"
        )
        hint = f"Send at most {rules.assault_limit}, or a full flotilla to each of the other zones."
        war.refuse("sfb.base-assault", message, hint, sent[attackers[rules.assault_limit]])
