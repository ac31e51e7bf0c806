"""A battle: who won, and what each side earns."""

from collections.abc import Iterator
from typing import Any

from warledger.api import (
    Entry,
    Forfeit,
    Map,
    Part,
    Refusal,
    Team,
    Term,
    Total,
    listed,
    parties_of,
    read_forfeit,
    salvage,
    sides_of,
    teams_named,
    written_keys,
)

from .aftermath import aftermath
from .cards import Objective
from .forces import Force, muster
from .state import FLEET_POINTS, Commander, Fight, Vessel, War

_OF_A_PLAYED_BATTLE = ("objective", "units", "score")


def battle(war: War, entry: Entry) -> None:
    sides = sides_of(entry, war.players, all_under="armada.sides")
    teams = [Team((each,)) for each in sides]
    if forfeit := read_forfeit(war, entry, teams, "armada.forfeit", _OF_A_PLAYED_BATTLE):
        _forfeited(war, entry, forfeit)
        return
    if entry["draw"]:
        hint = "Take `draw` out. A tie goes to the second player."
        raise Refusal(
            "armada.score", "A battle that was played has a winner", hint, entry.at("draw")
        )
    _drop_discards(war)
    if entry["result_only"]:
        _result_alone(war, entry, sides, teams)
    else:
        _in_full(war, entry, sides)


def _fight(war: War, entry: Entry, **more: Any) -> Fight:
    number, first = war.battles_fought + 1, war.first_player
    return Fight(name=entry.id, number=number, cap=war.cap, first_player=first, **more)


def _forfeited(war: War, entry: Entry, forfeit: Forfeit[Commander]) -> None:
    fight = _fight(war, entry, winners=forfeit.winners, summary=forfeit.summary, result="forfeit")
    with war.because("armada.forfeit", fight.summary):
        war.battles.add(fight)
        for winner in forfeit.winners:
            winner.wins += 1


def _result_alone(
    war: War, entry: Entry, sides: dict[Commander, Map], teams: list[Team[Commander]]
) -> None:
    rule = "armada.result-only"
    if keys := written_keys(entry, ("units", "objective_points")):
        hint = "That is ignored. To have it count, take `result_only` out."
        war.warn(rule, f"A report of the result alone has no {keys}", hint, entry.at("result_only"))
    score = {
        player: Total([Term("As reported", side["score"], rule)])
        for player, side in sides.items()
        if side["score"] is not None
    }
    named = parties_of(teams_named(entry, "winner", teams, rule))
    if len(score) == 1 or not (score or named):
        hint = "Name the `winner`, or give each side's `score`, even if it is 0."
        raise Refusal(rule, "This report has no whole result", hint, entry.at("result_only"))
    winner = named[0] if named else _higher(war, score)
    figures = f", {score[winner]} to {score[war.enemy_of(winner)]}" if score else ""
    fight = _fight(
        war,
        entry,
        winners=(winner,),
        summary=f"{winner} won{figures}",
        objective=_objective(war, entry) if entry["objective"] else None,
        score=score,
        earned={each: Total([_award(war, each is winner)]) for each in sides},
    )
    _record(war, fight, winner, rule)
    for player, side in sides.items():
        FLEET_POINTS.earn(player, fight.earned[player].terms, side)


def _in_full(war: War, entry: Entry, sides: dict[Commander, Map]) -> None:
    if keys := written_keys(entry, ("winner", "score")):
        hint = "Take it out, or add `result_only: true` and list no units."
        raise Refusal("core.schema", f"A full report has no {keys}, which is worked out", hint)
    for player, side in sides.items():
        if "units" not in side:
            hint = (
                "List those that took part. If only the result is known, write `result_only: true`."
            )
            raise Refusal("core.schema", f"This report has no `units` for {player}", hint, side)
    objective = war.objectives_left[0]
    with war.attempt():
        objective = _objective(war, entry)
    forces = [muster(war, player, side) for player, side in sides.items()]
    pairs = list(zip(forces, forces[::-1], strict=True))
    score = {own.player: Total(_score(own, enemy)) for own, enemy in pairs}
    winner, rule, summary = _verdict(war, forces, score)
    earned = {
        own.player: Total(_earnings(war, own.player is winner, enemy)) for own, enemy in pairs
    }
    fight = _fight(
        war,
        entry,
        winners=(winner,),
        summary=summary,
        objective=objective,
        fielded={force.player: force.cost for force in forces},
        score=score,
        earned=earned,
        parts={force.player: [_part(force, u) for u in force.reports] for force in forces},
    )
    _record(war, fight, winner, rule)
    for force in forces:
        FLEET_POINTS.earn(force.player, earned[force.player].terms, force.side)
        aftermath(war, force)


def _record(war: War, fight: Fight, winner: Commander, rule: str) -> None:
    number = fight.number
    with war.because(rule, f"Battle {number}: {fight.summary}"):
        war.battles.add(fight)
        war.battles_fought = number
        winner.wins += 1
    with war.because("armada.first-player", f"{winner} is first player in battle {number + 1}"):
        war.last_winner = winner
    if fight.objective:
        with war.because("armada.objective", f"{fight.objective} left the deck"):
            war.played += (fight.objective,)
    shuffle_if_empty(war)


def _drop_discards(war: War) -> None:
    for ship in (unit for player in war.players for unit in player.living if unit.discarded):
        with war.because("armada.restock", f"{listed(ship.discarded)} left {ship}, not restocked"):
            ship.discarded = ()


def _objective(war: War, entry: Entry) -> Objective:
    name, hint = entry["objective"], f"The deck holds {listed(war.objectives_left)}."
    if name is None:
        raise Refusal("armada.objective", "This battle names no `objective`", hint)
    objective = war.catalog.find(name, Objective)
    if objective not in war.objectives_left:
        why = "has been played" if objective in war.played else "is not in this campaign's deck"
        raise Refusal("armada.objective", f"{objective} {why}", hint, name)
    return objective


def shuffle_if_empty(war: War) -> None:
    if not war.objectives_left:
        with war.because("armada.objective", "All the objectives were shuffled back"):
            war.played = ()


def _score(own: Force, enemy: Force) -> Iterator[Term]:
    if points := own.side["objective_points"]:
        yield Term("Objective points", points, "armada.score")
    for unit in enemy.losses:
        yield Term(f"{unit} destroyed", unit.value, "armada.score", unit)
        if unit is enemy.flagship and enemy.admiral:
            yield Term(f"{enemy.admiral} slain", enemy.admiral.cost, "armada.score")


def _verdict(
    war: War, forces: list[Force], score: dict[Commander, Total]
) -> tuple[Commander, str, str]:
    """The winner, the rule that says so, and the result in a sentence."""
    holding = [force.player for force in forces if force.holds_the_table]
    winner = holding[0] if len(holding) == 1 else _higher(war, score)
    loser = war.enemy_of(winner)
    figures = f"{score[winner]} to {score[loser]}"
    if len(holding) == 1:
        return winner, "armada.abandoned", f"{winner} won, {figures}: {loser} had no ship left"
    tie = ", as second player" if score[winner] == score[loser] else ""
    return winner, "armada.score", f"{winner} won, {figures}{tie}"


def _higher(war: War, score: dict[Commander, Total]) -> Commander:
    """A tie goes to the second player."""
    return max(score, key=lambda each: (score[each], each is not war.first_player))


def _award(war: War, won: bool) -> Term:
    rules, number = war.settings, war.battles_fought + 1
    award = rules.winner_award if won else rules.loser_award
    return Term(f"{'Won' if won else 'Lost'} battle {number}", award, "armada.award")


def _earnings(war: War, won: bool, enemy: Force) -> Iterator[Term]:
    yield _award(war, won)
    for unit in enemy.losses:
        yield salvage(unit, unit.value, war.settings.salvage_percent, "armada.salvage")
        if unit is enemy.flagship and enemy.admiral:
            yield Term(f"{enemy.admiral} slain", enemy.admiral.cost, "armada.salvage")


def _part(force: Force, unit: Vessel) -> Part:
    report, stranded = force.reports[unit], force.is_stranded(unit)
    discards = force.discards.get(unit)
    remarks = (
        unit is force.flagship and f"flagship of {force.admiral}",
        unit.damaged and f"began with {unit.starting_damage} damage",
        report["escaped"] and f"escaped in round {report['escaped']}",
        report["docked"] and f"docked with {report['docked']}",
        stranded and "stranded",
        discards and f"discarded {listed(discards)}",
    )
    fate = "destroyed" if stranded else report["fate"]
    return Part(unit, unit.value, fate, remarks, unit.card)
