"""The advance that reveals the zones, and the end of a turn and of the campaign."""

from collections.abc import Mapping

from warledger.api import (
    Entry,
    Map,
    Purse,
    Refusal,
    Term,
    Turns,
    counted,
    end_campaign,
    leaders,
    listed,
)

from . import bases, battle, sides, teammates
from .flotillas import disband
from .orders import obey, surrenders
from .state import ZONES, Force, Side, War, Zone

_OWED = Purse("owed")


def carry_out(war: War, orders: Mapping[Side, Entry], advance: Entry) -> None:
    if late := [side for side in war.sides if not side.roster]:
        message = f"Turn {war.turn} cannot be played without the roster of {listed(late)}"
        raise Refusal("core.turn", message, "Advance once both rosters are in.")
    if beaten := [side for side in orders if surrenders(orders[side])]:
        winners = [each.enemy for each in beaten]
        order = next(each for each in orders[beaten[0]]["do"] if each.verb == "surrender")
        end_campaign(war, winners, "sfb.end", f"{listed(beaten)} surrendered", order)
        return
    plans = [obey(war, side, orders.get(side)) for side in war.sides]
    fighters = {p.side: p.side.home_zone if p.fighters_out else p.side.base_zone for p in plans}
    for number in ZONES:
        forces = (side.force_in(number, fighters[side] == number) for side in fighters)
        there = (f for f in forces if f.sorties or f.fighters or f.side.base_zone == number)
        present = {force.side: force for force in there}
        alone = next((plan for plan in plans if [*present] == [plan.side]), None)
        _open(war, number, present, alone.order_for(number) if alone else None)


def _open(war: War, number: int, forces: dict[Side, Force], order: Map | None) -> None:
    zone = Zone(name=f"{war.turn}.{number}", number=number, forces=forces)
    if len(forces) == 1:
        zone.outcome, zone.winners, how = (
            "unopposed",
            (*forces,),
            f"went to {listed(forces)} unopposed",
        )
    elif forces:
        zone.outcome, how = "pending", "is to be fought for"
    else:
        zone.outcome, how = "empty", "was left empty"
    zone.decided_by = war.because("sfb.zones", f"{zone} {how} in turn {war.turn}", order)
    with zone.decided_by:
        war.record.add(zone)
        for side in zone.winners:
            side.zones_won += 1


def abandon(war: War, advance: Entry) -> None:
    for zone in war.pending:
        with war.because("sfb.zones", f"{zone} was left unplayed in turn {war.turn}"):
            zone.outcome = "unplayed"


def end_turn(war: War, entry: Entry) -> None:
    rules, front = war.settings, war.front(war.turn)
    for side in war.sides:
        _return_home(war, side)
        if (zone := front[side.base_zone - 1]).forces[side].base_destroyed:
            with war.citing(zone.decided_by):
                bases.replace(war, side)
        whole = rules.new_leaders + rules.new_scouts + rules.new_standard
        label = f"{side} is due a new flotilla after turn {war.turn}"
        _OWED.earn(side, [Term(label, whole, "sfb.reinforce")])
        for zone in (each for each in front if side in each.winners):
            label = f"{side} is due more for winning {zone} in turn {war.turn}"
            with war.citing(zone.decided_by):
                _OWED.earn(side, [Term(label, rules.new_per_zone, "sfb.reinforce")])
    if rules.turns and war.turn >= rules.turns:
        end_campaign(war, ahead(war), "sfb.end", f"Turn {war.turn} was the last")


def _return_home(war: War, side: Side) -> None:
    fleet, zones = side.fleet, war.front(war.turn)
    fought = {s.flotilla: z.decided_by for z in zones if z.fight for s in z.forces[side].sorties}
    with war.because("sfb.deploy", f"The flotillas of {side} stood down"):
        for flotilla in fleet:
            flotilla.zone = None
    for flotilla in (each for each in fleet if each.size < war.settings.flotilla_min):
        how = f"was disbanded into the pool, with {counted(flotilla.size, 'PF')} left"
        text = f"{flotilla} {how if flotilla.pfs else 'had no PF left'}"
        with war.citing(fought.get(flotilla)), war.because("sfb.flotilla", text):
            disband(flotilla)


def ahead(war: War) -> list[Side]:
    return leaders({side: (side.zones_won, side.vp) for side in war.sides})


TURNS = Turns[War, Side](
    filers=lambda war: list(war.sides),
    filer=sides.filer,
    check=obey,
    carry_out=carry_out,
    pending=lambda war: bool(war.pending),
    report=battle.report,
    abandon=abandon,
    end_turn=end_turn,
    merge=teammates.merge,
    commanders=teammates.commanders,
)
