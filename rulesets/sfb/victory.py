"""Judging one side's figure against the enemy's."""

from collections.abc import Iterable
from math import inf

from warledger.api import Map, Term, Total

from .state import Mission, War


def own_figure(report: Map, bonus: Iterable[Term]) -> Total:
    return Total([Term("Victory points", report["vp"], "sfb.victory"), *bonus])


def enemy_figure(enemy: Map, mission: Mission | None) -> Total:
    terms = [Term("The enemy's victory points", enemy["vp"], "sfb.victory")]
    if mission and mission.row.get("leaves") and enemy["disengage_vp"]:
        label = f"Forcing off does not count against {mission}"
        terms.append(Term(label, -enemy["disengage_vp"], "sfb.missions"))
    return Total(terms)


def wins(war: War, own: int, enemy: int) -> bool:
    return own > enemy and own * 100 >= enemy * war.settings.win_percent


def level(war: War, own: int, enemy: int) -> str:
    if enemy > 0:
        percent: float = own * 100 // enemy
    else:
        percent = inf if own > enemy else 100 if own == enemy else -inf
    rows = sorted(war.settings.victory_levels, key=lambda row: -row["at_least"])
    return str(next((row for row in rows if percent >= row["at_least"]), rows[-1])["level"])
