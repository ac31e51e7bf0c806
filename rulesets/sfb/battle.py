"""A battle report: the losses, who won the zone, and the crews."""

from collections.abc import Mapping
from typing import Any

from warledger.api import (
    Entry,
    Map,
    Refusal,
    Team,
    Total,
    listed,
    parties_of,
    read_forfeit,
    roll_to_pass,
    sides_of,
    teams_named,
    written_keys,
)

from . import missions, victory
from .flotillas import designations, plus, shortfall, spelt
from .state import NUMERALS, Fight, Flotilla, Force, Mission, Side, War, Zone, zone_number

_OF_A_PLAYED_BATTLE = ("vp", "lost", "captured", "mission", "base_destroyed")


def report(war: War, entry: Entry) -> None:
    zone, reports = _zone(war, entry), _reports(war, entry)
    teams = [Team((side,)) for side in reports]
    if forfeit := read_forfeit(war, entry, teams, "sfb.forfeit", _OF_A_PLAYED_BATTLE):
        summary = f"{forfeit.summary} in zone {NUMERALS[zone.number]}"
        fight = _fight(war, entry, zone, forfeit.winners, summary, result="forfeit")
        _record(war, zone, fight, "sfb.forfeit")
    elif winners := parties_of(teams_named(entry, "winner", teams, "sfb.result-only")):
        _by_its_winner(war, entry, zone, winners)
    else:
        _scored(war, entry, zone, reports)


def _fight(
    war: War, entry: Entry, zone: Zone, winners: tuple[Side, ...], summary: str, **more: Any
) -> Fight:
    more = {"forces": zone.forces} | more
    return Fight(
        name=entry.id, winners=winners, summary=summary, turn=war.turn, zone=zone.number, **more
    )


def _record(war: War, zone: Zone, fight: Fight, rule: str) -> None:
    cause = war.because(rule, fight.summary)
    with cause:
        zone.fight, zone.decided_by = war.battles.add(fight), cause
        zone.outcome = "forfeited" if fight.result == "forfeit" else "fought"
        zone.winners, zone.forces, zone.vp = fight.winners, fight.forces, fight.vp
        for side in fight.winners:
            side.zones_won += 1


def _by_its_winner(war: War, entry: Entry, zone: Zone, winners: tuple[Side, ...]) -> None:
    if written_keys(entry, _OF_A_PLAYED_BATTLE) or not entry["result_only"]:
        message = "`winner` is only for a report with `result_only`, and no points or losses"
        hint = "Take `winner` out and give each side's `vp`, or report the winner alone."
        raise Refusal("sfb.result-only", message, hint, entry.at("winner"))
    summary = f"{listed(winners)} won zone {NUMERALS[zone.number]}"
    _record(war, zone, _fight(war, entry, zone, winners, summary), "sfb.result-only")
    for force in zone.forces.values():
        _count_battle(war, zone, force)


def _scored(war: War, entry: Entry, zone: Zone, reports: Mapping[Side, Map]) -> None:
    for side, written in reports.items():
        if written["vp"] is None:
            hint = "Write `vp`, even if it is 0. For a battle that was not played, write `forfeit`."
            raise Refusal("core.schema", f"{side} has no victory points", hint, written)
    forces = {side: _after_losses(war, zone, side, reports[side]) for side in reports}
    drawn, played_by = {}, {}
    for side, written in reports.items():
        _check_claims(war, zone, side, written)
        if written["mission"]:
            with war.attempt():
                drawn[side] = missions.drawn(war, zone.number, written["mission"])
        if written["player"]:
            with war.attempt():
                played_by[side] = side.teammate(written["player"])
    missions.check_times(war, drawn, reports, forces)
    score, against = _figures(reports, forces, drawn)
    winners = tuple(side for side in reports if victory.wins(war, score[side], against[side]))
    fight = _fight(
        war,
        entry,
        zone,
        winners,
        _summary(zone, winners, score, against),
        vp={side: reports[side]["vp"] for side in reports},
        score=score,
        against=against,
        levels={side: victory.level(war, score[side], against[side]) for side in reports},
        missions=drawn,
        played_by=played_by,
        forces=forces,
    )
    _record(war, zone, fight, "sfb.victory")
    for side, force in forces.items():
        _aftermath(war, zone, force, reports[side])


def _zone(war: War, entry: Entry) -> Zone:
    at = entry.at("zone")
    zone = war.front(war.turn)[zone_number(entry["zone"], at) - 1]
    if zone.outcome == "pending":
        return zone
    why = f"only {listed(zone.forces)} went there" if zone.forces else "no one went there"
    message = f"{zone} has no battle in turn {war.turn}: {why}"
    if zone.fight:
        message = f"{zone} has its report for turn {war.turn} already: {zone.fight.name}"
    hint = f"Still to be fought: {listed(war.pending)}. Correct `zone`, or remove this report."
    raise Refusal("sfb.zones", message, hint, at)


def _reports(war: War, entry: Entry) -> dict[Side, Map]:
    written = sides_of(entry, war.sides, all_under="sfb.zones")
    return {side: written[side] for side in war.sides}


def _check_claims(war: War, zone: Zone, side: Side, written: Map) -> None:
    vp, part = written["vp"], written["disengage_vp"]
    if part > max(vp, 0):
        message = f"{side} has {part} points for forcing the enemy off, but only {vp} in all"
        hint = "`disengage_vp` is a part of `vp`, so count it in both."
        war.refuse("sfb.victory", message, hint, written.at("disengage_vp"))
    if written["base_destroyed"] and zone.number != side.base_zone:
        message = f"The base of {side} is in zone {side.base_zone}, not in zone {zone.number}"
        hint = "`base_destroyed` goes under the side that lost its base, in that base's zone."
        war.refuse("sfb.base", message, hint, written.at("base_destroyed"))


def _after_losses(war: War, zone: Zone, side: Side, written: Map) -> Force:
    force = zone.forces[side]
    lost, captured = (_take(war, zone, force, written, key) for key in ("lost", "captured"))
    sorties = tuple(
        each._replace(lost=lost.get(each.flotilla, ()), captured=captured.get(each.flotilla, ()))
        for each in force.sorties
    )
    return force._replace(sorties=sorties, base_destroyed=written["base_destroyed"])


def _take(
    war: War, zone: Zone, force: Force, written: Map, key: str
) -> dict[Flotilla, tuple[str, ...]]:
    """Takes the PFs under `lost` or `captured` from their flotillas."""
    side, lists, taken = force.side, written[key], dict[Flotilla, tuple[str, ...]]()
    for name, names in lists.items() if isinstance(lists, dict) else [("", lists)]:
        at = name or written.at(key)
        if not (name or names):
            continue
        with war.attempt():
            pfs, flotilla = designations(side, names), _loser(zone, force, name, at)
            if short := shortfall(flotilla.pfs, pfs):
                hint = (
                    f"It has {spelt(side.in_order(flotilla.pfs)) or 'no PF'} left. "
                    "A captured PF is not listed under `lost` as well."
                )
                wanted = listed(f"{count}x {pf}" for pf, count, _ in short)
                raise Refusal("sfb.zones", f"{flotilla} does not have {wanted} to lose", hint, at)
            how = "destroyed" if key == "lost" else "captured"
            with war.because("sfb.zones", f"{flotilla} had {spelt(pfs)} {how}", at):
                flotilla.pfs = plus(flotilla.pfs, pfs, -1)
                side.pfs_lost += len(pfs)
            taken[flotilla] = (*taken.get(flotilla, ()), *pfs)
    return taken


def _loser(zone: Zone, force: Force, name: str, at: object) -> Flotilla:
    side, there = force.side, [each.flotilla for each in force.sorties]
    meant = [side.flotilla(name)] if name else there
    if len(meant) == 1 and meant[0] in there:
        return meant[0]
    message = f"{side} had {len(there)} flotillas in zone {zone.number}, so whose losses are these?"
    if name or not there:
        message = f"{name or f'A flotilla of {side}'} was not in zone {zone.number}"
    names = listed((each.name for each in there), "or")
    hint = f"List them under the name of their flotilla: {names}."
    raise Refusal("sfb.zones", message, hint if there else "Only losses of PFs are reported.", at)


def _figures(
    reports: Mapping[Side, Map], forces: Mapping[Side, Force], drawn: Mapping[Side, Mission]
) -> tuple[dict[Side, Total], dict[Side, Total]]:
    """Each side's own figure, and the enemy's that it is judged against."""
    score, against = {}, {}
    for side, written in reports.items():
        mission, enemy = drawn.get(side), side.enemy
        bonus = mission and missions.bonus(
            mission, written["mission"]["times"], forces[side], forces[enemy]
        )
        score[side] = victory.own_figure(written, bonus or ())
        against[side] = victory.enemy_figure(reports[enemy], mission)
    return score, against


def _summary(
    zone: Zone, winners: tuple[Side, ...], score: dict[Side, Total], against: dict[Side, Total]
) -> str:
    where = f"zone {NUMERALS[zone.number]}"
    if len(winners) == 1:
        return f"{winners[0]} won {where}, {score[winners[0]]} to {against[winners[0]]}"
    figures = listed(f"{side} {score[side]} to {against[side]}" for side in score)
    return f"{'Both sides' if winners else 'Neither side'} won {where}: {figures}"


def _where(war: War, zone: Zone) -> str:
    return f"zone {NUMERALS[zone.number]} in turn {war.turn}"


def _count_battle(war: War, zone: Zone, force: Force) -> None:
    won, where = force.side in zone.winners, _where(war, zone)
    for flotilla in (each.flotilla for each in force.sorties):
        with war.because("sfb.zones", f"{flotilla} {'won' if won else 'fought in'} {where}"):
            flotilla.battles_fought += 1
            flotilla.battles_won += won


def _aftermath(war: War, zone: Zone, force: Force, written: Map) -> None:
    side, where = force.side, _where(war, zone)
    with war.because("sfb.victory", f"{side} scored {written['vp']} in {where}", written):
        side.vp += written["vp"]
        war.list_as_lost(side, [force.base] if force.base_destroyed else ())
        for each in force.sorties:
            war.list_as_lost(each.flotilla, each.lost)
            war.list_as_lost(each.flotilla, each.captured, "captured")
    _count_battle(war, zone, force)
    if force.base_destroyed:
        war.note("sfb.base", f"{force.base} was destroyed", side, written.at("base_destroyed"))
    rules = war.settings
    for pf in force.lost if rules.crew_rescue else ():
        results = f"{pf} crew rescued", f"{pf} crew lost"
        if roll_to_pass(side, "crews", "sfb.crews", lambda n: n <= rules.rescued_up_to, results):
            with war.because("sfb.crews", f"{side} rescued a {pf} crew from {where}"):
                side.crews_rescued += 1
