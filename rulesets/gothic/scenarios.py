"""The scenario and the points that the setting `scenarios` fixes for a game."""

from collections.abc import Sequence
from typing import NamedTuple

from warledger.api import Entry, Round, fold, read_round

from .state import Admiral, League


class Terms(NamedTuple):
    scenario: str | None = None
    points: int | None = None


def fixed_terms(league: League, round: Round, pair: Sequence[Admiral]) -> Terms:
    for line in league.settings.scenarios:
        if (
            (line["round"] is None or read_round(league, line["round"]) == round)
            and (not line["fleet"] or fold(line["fleet"]) in (fold(each.faction) for each in pair))
            and (not line["last"] or sorted(line["last"]) == sorted(p.last_result for p in pair))
        ):
            return Terms(line["scenario"], line["points"])
    return Terms()


def agreed_terms(
    league: League, entry: Entry, round: Round, pair: Sequence[Admiral]
) -> tuple[str | None, int]:
    """The scenario and the points of a reported game."""
    fixed = fixed_terms(league, round, pair)
    for key, wanted in fixed._asdict().items():
        if wanted and entry[key] and fold(str(entry[key])) != fold(str(wanted)):
            message = f"This game's `{key}` is fixed as {wanted}, and the report says {entry[key]}"
            league.refuse("gothic.scenario", message, f"Leave `{key}` out.", entry.at(key))
    points = entry["points"] or fixed.points or league.settings.game_points
    return fixed.scenario or entry["scenario"], points
