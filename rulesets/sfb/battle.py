"""A battle report: the losses, who won the zone, and the crews."""

from collections.abc import Mapping

from warledger.api import Entry, Map, Refusal, Total, listed, roll_to_pass, sides_of

from . import missions, victory
from .flotillas import designations, plus, shortfall, spelt
from .state import NUMERALS, Fight, Flotilla, Force, Mission, Side, War, Zone, zone_number


def report(war: War, entry: Entry) -> None:
    zone, reports = _zone(war, entry), _reports(war, entry)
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
    fight = Fight(
        name=entry.id,
        winners=winners,
        summary=_summary(zone, winners, score, against),
        turn=war.turn,
        zone=zone.number,
        score=score,
        against=against,
        levels={side: victory.level(war, score[side], against[side]) for side in reports},
        missions=drawn,
        played_by=played_by,
        forces=forces,
    )
    with war.because("sfb.victory", fight.summary):
        zone.fight = war.battles.add(fight)
        zone.outcome, zone.winners, zone.forces = "fought", winners, forces
        zone.vp = {side: reports[side]["vp"] for side in reports}
        for side in winners:
            side.zones_won += 1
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


def _aftermath(war: War, zone: Zone, force: Force, written: Map) -> None:
    side, where = force.side, f"zone {NUMERALS[zone.number]} in turn {war.turn}"
    won = side in zone.winners
    with war.because("sfb.victory", f"{side} scored {written['vp']} in {where}", written):
        side.vp += written["vp"]
    for flotilla in (each.flotilla for each in force.sorties):
        with war.because("sfb.zones", f"{flotilla} {'won' if won else 'fought in'} {where}"):
            flotilla.battles_fought += 1
            flotilla.battles_won += won
    if force.base_destroyed:
        war.note("sfb.base", f"{force.base} was destroyed", side, written.at("base_destroyed"))
    rules = war.settings
    for pf in force.lost if rules.crew_rescue else ():
        results = f"{pf} crew rescued", f"{pf} crew lost"
        if roll_to_pass(side, "crews", "sfb.crews", lambda n: n <= rules.rescued_up_to, results):
            with war.because("sfb.crews", f"{side} rescued a {pf} crew from {where}"):
                side.crews_rescued += 1
