"""Step 8 of the advance: ship points, refits and repairs."""

from warledger.api import Term, by_name, roll_amount, roll_on, roll_to_pass

from ..gothic.crews import roll_new
from .plans import Plan, lapse
from .position import Position
from .state import SHIP_POINTS, Sector, War, Warship

_APPEALS, _REPAIR = "arcadia.appeals", "arcadia.repair"


def appeal(war: War, plan: Plan) -> None:
    player, rules = plan.player, war.settings
    for ship, action in plan.refits.items():
        if not ship.gone:
            with war.citing(action):
                _appeal_for_refit(war, ship)
            return
        lapse(war, player, action, f"{ship} is gone")
    if player.fleet:
        points = roll_amount(player, "reinforcements", _APPEALS, rules.ship_points_per_pip)
        SHIP_POINTS.earn(player, [Term(f"Ship points of turn {war.turn}", points, _APPEALS)])


def _appeal_for_refit(war: War, ship: Warship) -> None:
    needed, results = war.settings.refit_on, ("granted", "refused")
    granted = roll_to_pass(ship.parent, "refit", _APPEALS, lambda n: n >= needed, results)
    if granted is None:
        return
    if not granted:
        war.note(_APPEALS, f"The appeal to refit {ship} was refused", ship)
        return
    row = roll_on(war.settings.refits, ship, "refit_kind", _APPEALS)
    if row and (refit := roll_new(ship, row["refits"], ship.refits, "refit", _APPEALS)):
        with war.because(_APPEALS, f"{ship} was refitted: {refit}"):
            ship.refits += (refit,)


def repair(position: Position, plan: Plan) -> None:
    war, player = position.war, plan.player
    waiting: dict[Sector, list[Warship]] = {}
    for fleet in player.navy:
        if fleet.at.has_facility and not position.has_enemy(fleet.at, player):
            for ship in (each for each in fleet.ships if each.hull and each.damage):
                waiting.setdefault(fleet.at, []).append(ship)
    unheeded = dict(plan.repairs)
    for sector, ships in waiting.items():
        worst = min(ships, key=lambda ship: (-ship.damage, by_name(ship.name)))
        ship = next((each for each in plan.repairs if each in ships), worst)
        order = unheeded.pop(ship, None)
        if roll := war.dice.roll(ship, "repair", _REPAIR):
            roll.result = f"{min(roll.total, ship.damage)} of {ship.damage} mended"
            with war.because(_REPAIR, f"{ship} was repaired at {sector}: {roll.result}", order):
                ship.damage = max(ship.damage - roll.total, 0)
    for ship, action in unheeded.items():
        war.note(_REPAIR, f"No repair facility was free for {ship}", ship, action)
