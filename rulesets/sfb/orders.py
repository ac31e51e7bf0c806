"""One side's orders: reinforce, organise, deploy."""

from collections.abc import Sequence

from warledger.api import Entry, Map, Refusal, counted, fold, listed

from .flotillas import FIGHTERS, check_flotillas, organise, plus, spelt
from .state import NUMERALS, ZONES, Flotilla, Side, War, zone_number

_SEQUENCE = ("reinforce", "organise", "deploy")


def surrenders(orders: Entry) -> bool:
    return any(action.verb == "surrender" for action in orders["do"])


def obey(war: War, side: Side, orders: Entry | None) -> bool:
    """Carries orders out, or the default. Gives whether the fighters have left the base."""
    given = _by_verb(war, orders["do"] if orders else ())
    _reinforce(war, side, given["reinforce"])
    filled: dict[Flotilla, Map] = {}
    for action in given["organise"]:
        filled |= organise(war, side, action["organise"])
    if orders and not surrenders(orders):
        check_flotillas(war, side, filled)
    return _deploy(war, side, given["deploy"])


def check(war: War, side: Side, orders: Entry) -> None:
    obey(war, side, orders)


def _by_verb(war: War, actions: Sequence[Map]) -> dict[str, list[Map]]:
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


def _reinforce(war: War, side: Side, actions: Sequence[Map]) -> None:
    kind = next(iter(side.types.values()), None)
    for name in (action["reinforce"] for action in actions):
        named = [each for key, each in side.types.items() if fold(key) == fold(name)]
        if not named:
            raise side.unknown(f"{side} flies no type of PF called {name}", name, side.types)
        kind = named[0]
    if kind and side.owed:
        new = reinforcements(war, side, kind)
        text = f"Reinforcements reached {side}: {spelt(new) or 'none'}"
        with war.because("sfb.reinforce", text, actions[0] if actions else None):
            side.pool, side.owed = plus(side.pool, new), 0


def _deploy(war: War, side: Side, actions: Sequence[Map]) -> bool:
    sent: dict[Flotilla, Map] = {}
    fighters_out = False
    for action in actions:
        with war.attempt():
            if fold(action["deploy"]) == FIGHTERS:
                _send_fighters(war, side, action, again=fighters_out)
                fighters_out = True
            else:
                _send(war, side, action, sent)
    for each in (each for each in side.fleet if each not in sent):
        with war.because("sfb.deploy", f"{each} had no order, and stayed at its base"):
            each.zone = side.base_zone
    _check_assault(war, side, sent)
    return fighters_out


def _send(war: War, side: Side, action: Map, sent: dict[Flotilla, Map]) -> None:
    zone = side.base_zone
    with war.attempt():
        zone = zone_number(action["to"], action.at("to"))
    flotilla = side.flotilla(action["deploy"])
    if sent.setdefault(flotilla, action) is not action:
        message = f"{flotilla} is sent to zone {sent[flotilla]['to']} already"
        raise Refusal("sfb.deploy", message, "A flotilla goes whole to one zone. Keep one.", action)
    with war.because("sfb.deploy", f"{flotilla} went to zone {NUMERALS[zone]}", action):
        flotilla.zone = zone


def _send_fighters(war: War, side: Side, action: Map, again: bool) -> None:
    needed, has = war.settings.fighters_out_with, len(side.fleet)
    zone, home = zone_number(action["to"], action.at("to")), side.home_zone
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
    war.note("sfb.fighters", f"The fighters of {side} went to zone {NUMERALS[home]}", side, action)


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
