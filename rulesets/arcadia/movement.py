"""Steps 2 to 4 of the advance: bombardments, works and moves, and mines."""

from collections import Counter, defaultdict
from collections.abc import Sequence

from warledger.api import Map, Record, listed, roll_amount

from . import troops, works
from .formations import travel
from .plans import Move, Plan, lapse, move_rule
from .position import Position
from .state import Fleet, Force, Place, War


def bombard(war: War, plans: Sequence[Plan]) -> None:
    guns: dict[Force, dict[Fleet, Map]] = defaultdict(dict)
    for plan in plans:
        for target, fleet, action in plan.bombardments:
            if gone := [each for each in (target, fleet) if each.gone]:
                lapse(war, plan.player, action, f"{gone[0]} is gone")
            else:
                guns[target][fleet] = action
    rule, per_pip = "arcadia.orbit", war.settings.bombardment_loss
    for target, fleets in guns.items():
        if lost := roll_amount(target, "bombarded", rule, per_pip, count=len(fleets)):
            with war.citing(next(iter(fleets.values()))):
                troops.suffer(target, lost, rule, f"to the guns of {listed(fleets)}")


def finish_works(war: War, plans: Sequence[Plan]) -> None:
    labours = (work for plan in plans for work in plan.labours)
    for work in sorted(labours, key=lambda work: works.KINDS.index(work.action.verb)):
        if why := works.finish(war, work):
            lapse(war, work.force.parent, work.action, why)


def move_all(war: War, plans: Sequence[Plan]) -> None:
    moves = []
    for plan in plans:
        for move in plan.moves:
            gone = [each for each in (move.mover, move.carrier) if each and each.gone]
            if gone and move.action:
                lapse(war, plan.player, move.action, f"{gone[0]} is gone")
            elif move.to is not move.mover.at:
                moves.append(move)
    moves = _past_each_other(war, moves)
    for move in moves:
        _go(war, move)
    position = Position(war)
    for move in moves:
        if isinstance(move.mover, Force):
            with war.citing(move.action):
                _cross_mines(position, move.mover)


def _past_each_other(war: War, moves: list[Move]) -> list[Move]:
    """The moves that are not stopped by as many enemies coming the other way."""
    crossing: dict[tuple[Place, Place], Counter[Record]] = defaultdict(Counter)
    for mover, to, _, carrier in moves:
        if not carrier:
            crossing[mover.at, to][mover.parent.camp] += mover.points
    going = []
    for move in moves:
        mover, camp = move.mover, move.mover.parent.camp
        own, oncoming = crossing[mover.at, move.to][camp], crossing[move.to, mover.at]
        against = max((points for each, points in oncoming.items() if each is not camp), default=-1)
        if move.carrier or own > against:
            going.append(move)
        else:
            text = f"{mover} stayed at {mover.at}: {own} points met {against} from {move.to}"
            war.note(move_rule(mover), text, mover, move.action)
    return going


def _go(war: War, move: Move) -> None:
    mover, way = move.mover, f"from {move.mover.at} to {move.to}"
    rule, text = move_rule(mover), f"{mover} moved {way}"
    if move.carrier:
        rule, text = "arcadia.orbit", f"{move.carrier} airlifted {mover} {way}"
    elif not move.action:
        text += ", being too small to stay alone"
    with war.because(rule, text, move.action):
        travel(mover, move.to, "airlift" if move.carrier else "move")


def _cross_mines(position: Position, force: Force) -> None:
    region, rule = force.at, "arcadia.fortify"
    if region.fortified and region.holder and region.holder.camp not in position.camps(region):
        per_pip = position.war.settings.mines_loss
        if lost := roll_amount(force, "mines", rule, per_pip):
            troops.suffer(force, lost, rule, f"to mines at {region}")
