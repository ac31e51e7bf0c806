"""Setting the sides up, taking their rosters, and keeping them sound after a ruling."""

from collections.abc import Mapping
from typing import Any

from warledger.api import Entry, Map, Player, Refusal, fold, listed, refuse_second_roster

from .bases import tender_for
from .flotillas import check_flotillas, check_name, designations, form, plus
from .state import ROLES, ZONES, Side, War, zone_number

_LOOKS = (("#a63a22", "▲"), ("#1d5fae", "◆"))


def start(war: War) -> None:
    for name, zone, (colour, emblem) in zip(war.config["sides"], ZONES[::4], _LOOKS, strict=True):
        if name in war.players or name in war.sides:
            message = f"The side {name} has the id of a player or of the other side"
            raise Refusal("core.name-taken", message, "Give it an id of its own.", name)
        war.sides.add(Side(name=name, base_zone=zone, colour=colour, emblem=emblem))
    first, second = war.sides
    first.enemy, second.enemy = second, first
    for player in war.players:
        with war.attempt():
            war.side(player.side)


def check_settings(war: War, at: object) -> None:
    rules = war.settings
    if rules.flotilla_min > rules.flotilla_max:
        message = f"No flotilla can have {rules.flotilla_min} to {rules.flotilla_max} PFs"
        war.refuse("sfb.flotilla", message, "Lower `flotilla_min` or raise `flotilla_max`.", at)
    if rules.turns and rules.turns < war.turn:
        message = f"The last turn would be {rules.turns}, and this is turn {war.turn} already"
        war.warn("sfb.end", message, f"The campaign will end after turn {war.turn}.", at)


def filer(war: War, entry: Entry) -> Side:
    side = war.side(entry["side"])
    if entry["player"]:
        with war.attempt():
            side.teammate(entry["player"])
    return side


def roster(war: War, entry: Entry) -> None:
    side, base = filer(war, entry), entry["base"]
    refuse_second_roster(side, side.roster, entry["side"])
    text = f"{entry['name'] or side} took the field, flying {listed(entry['types'])}"
    with war.because("sfb.flotilla", text):
        side.roster, side.shown_name, side.types = entry, entry["name"] or "", entry["types"]
        side.roles = _roles(war, entry["types"])
        side.spellings = {fold(each): each for each in side.roles}
    with war.because("sfb.base", f"{base['name']} is the base of {side}", base):
        side.first_base, side.base, side.fighters = base, base["name"], base["fighters"]
        if base["commander"]:
            with war.attempt():
                side.base_commander = side.teammate(base["commander"])
    with war.attempt():
        tender_for(war, side)
    formed = {}
    for name, written in entry["flotillas"].items():
        with war.attempt():
            formed[form(war, side, name, written, designations(side, written["pfs"]))] = written
    check_flotillas(war, side, formed)


def next_roster(war: War, side: Side) -> dict[str, Any]:
    """The next season begins with a new base like the first."""
    base, commander = dict(side.first_base), side.base_commander
    base.pop("commander", None)
    base |= {"commander": commander.name} if commander and commander.present else {}
    name = {"name": side.shown_name} if side.shown_name else {}
    return {**name, "base": base, "types": side.types, "flotillas": {}}


def _roles(war: War, types: Mapping[str, Map]) -> dict[str, str]:
    found: dict[str, tuple[str, str]] = {}
    for role in ROLES:
        for each in types.values():
            for name in each[role] if role == "standard" else [each[role]]:
                _, first = found.setdefault(fold(name), (name, role))
                if first != role:
                    message = f"{name} is both a {first} and a {role} PF"
                    war.refuse("core.name-taken", message, "Give each its own designation.", name)
    return dict(found.values())


def after_ruling(war: War, entry: Entry) -> None:
    """A ruling can write anything, so what it names is checked and spelt as on the roster."""
    with war.because("core.ruling", "The order of battle was brought into line with the ruling"):
        try:
            for action in (each for each in entry.data.get("do", ()) if "change_side" in each):
                _give_up_commands(war, war.player(action["change_side"]))
            for side in war.sides:
                _straighten(side)
        except Refusal as refusal:
            # The name that it would point at may be in an earlier entry.
            raise Refusal(refusal.rule, refusal.message, refusal.hint) from None
        for zone in war.pending:
            zone.forces = {
                s: s.force_in(zone.number, f.fighters > 0) for s, f in zone.forces.items()
            }


def _give_up_commands(war: War, player: Player) -> None:
    former = war.side(player.side or "none").enemy
    for flotilla in (each for each in former.flotillas if each.commander is player):
        flotilla.commander = None
    if former.base_commander is player:
        former.base_commander = None


def _straighten(side: Side) -> None:
    side.pool = _respelt(side, side.pool)
    for flotilla in side.flotillas:
        check_name(flotilla.name)
        if flotilla.pfs:
            side.flotilla(flotilla.name).pfs = _respelt(side, flotilla.pfs)
        if flotilla.commander:
            side.teammate(flotilla.commander.name)
        if flotilla.zone is not None:
            zone_number(flotilla.zone, None)


def _respelt(side: Side, pfs: Mapping[str, int]) -> dict[str, int]:
    counts: dict[str, int] = {}
    for name, count in pfs.items():
        counts = plus(counts, [side.designation(name)], count)
    return counts
