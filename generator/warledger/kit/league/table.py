"""The order of the table, and the reason why each player is above the next."""

from collections.abc import Callable, Iterable, Sequence
from itertools import groupby
from typing import Generic, NamedTuple

from warledger.kit.league.records import CampaignInLeague, Competitor, CompetitorT, by_division
from warledger.names import fold, suggest
from warledger.problems import Refusal
from warledger.replay.totals import is_number


class TieBreak(NamedTuple):
    label: str
    measure: Callable[[Competitor, Sequence[Competitor]], int]
    """Gives a player's number. It is also given all who are level with them so far."""
    fewest: bool = False


class Lead(NamedTuple):
    """What puts one player above the next."""

    label: str
    upper: int
    lower: int


class Place(NamedTuple, Generic[CompetitorT]):
    player: CompetitorT
    lead: Lead | None = None
    """None if no number tells them from the next player."""


def _head_to_head(player: Competitor, level: Sequence[Competitor]) -> int:
    rivals = (player.rivals.get(other.name) for other in level)
    return sum(rival.earned for rival in rivals if rival)


def _strength_of_schedule(player: Competitor, _: Sequence[Competitor]) -> int:
    return sum(rival.games * rival.player.league_points for rival in player.rivals)


_POINTS = TieBreak("league points", lambda player, _: player.league_points)
_WORKED_OUT = {
    "head-to-head": TieBreak("points from the games among those level", _head_to_head),
    "strength-of-schedule": TieBreak("strength of schedule", _strength_of_schedule),
    "wins": TieBreak("wins", lambda player, _: player.won),
}
_FIELDS = {"score-difference": "score_difference", "score": "score_for"}


def _hyphenated(name: str) -> str:
    return fold(name).replace("_", "-").replace(" ", "-")


def tie_break(written: str, player: Competitor) -> TieBreak:
    """The tie-break of that name. `player` is any player, to show which numbers they all have."""
    name = _hyphenated(written).removeprefix("fewest-")
    fewest = name != _hyphenated(written)
    if name in _WORKED_OUT:
        return _WORKED_OUT[name]._replace(fewest=fewest)
    fields = player.shown_fields
    attributes = {_hyphenated(field.key): each for each, field in fields.items()} | _FIELDS
    attribute = attributes.get(name)
    if attribute is None or not is_number(getattr(player, attribute)):
        numbers = (key for key, each in attributes.items() if is_number(getattr(player, each)))
        message = f"`{written}` is neither a tie-break nor a number that every player has"
        raise Refusal("core.schema", message, suggest(name, [*_WORKED_OUT, *numbers]), written)
    label = fields[attribute].label
    if label[1:].islower():
        label = label.lower()
    return TieBreak(label, lambda each, _: int(getattr(each, attribute)), fewest)


def _ordered(level: list[CompetitorT], tie_breaks: Sequence[TieBreak]) -> list[Place[CompetitorT]]:
    if len(level) < 2 or not tie_breaks:
        return [Place(each) for each in level]
    first, *later = tie_breaks
    numbers = {each: first.measure(each, level) for each in level}
    places: list[Place[CompetitorT]] = []
    # The sort is stable, which leaves the last tie-break to the order of campaign.yaml.
    ordered = sorted(level, key=numbers.__getitem__, reverse=not first.fewest)
    for number, still_level in groupby(ordered, numbers.__getitem__):
        if places:
            above = places[-1].player
            places[-1] = Place(above, Lead(first.label, numbers[above], number))
        places += _ordered(list(still_level), later)
    return places


def places_of(
    league: CampaignInLeague[CompetitorT], players: Iterable[CompetitorT]
) -> list[Place[CompetitorT]]:
    """Puts some players in order, whatever their divisions."""
    players = list(players)
    if league.format.pairings == "ladder":
        rungs = dict.fromkeys([*league.ladder, *sorted(players, key=lambda each: each.joined)])
        return [Place(each) for each in rungs if each in players]
    tie_breaks = [tie_break(name, players[0]) for name in league.format.tie_breaks if players]
    return _ordered(players, [_POINTS, *tie_breaks])


def in_the_table(league: CampaignInLeague[CompetitorT]) -> list[CompetitorT]:
    """One who has left keeps their place."""
    return [each for each in league.players if each.played or each.joined <= league.today]


def tables(league: CampaignInLeague[CompetitorT]) -> dict[str, list[Place[CompetitorT]]]:
    divisions = by_division(in_the_table(league))
    return {name: places_of(league, players) for name, players in divisions.items()}


def standings(league: CampaignInLeague[CompetitorT]) -> list[CompetitorT]:
    """Returns the players in the order of the table, one division after another."""
    return [place.player for places in tables(league).values() for place in places]
