"""The state of a league."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Generic, Literal, NamedTuple

from warledger.replay.base_records import Battle, Player, UnitT
from warledger.replay.campaign import Campaign
from warledger.replay.records import Record, Table, figure, hidden, stored, table
from warledger.replay.totals import Term, Total
from warledger.replay.typevars import TypeVar

Round = int | str | None
"""The number of a league round, the name of a play-off round such as `final`, or None for a league
game where there are no rounds.
"""
Pairings = Literal["free", "round-robin", "swiss", "ladder", "organiser"]
"""The ways in which a league's players can be paired."""
Verdict = Literal["won", "drawn", "lost", "forfeited"]
"""How a game ended for one player."""


@dataclass(frozen=True, kw_only=True)
class LeagueFormat:
    """How a league is played. Give one to `set_up_league` at the start and after an amendment."""

    result_rule: str
    """The id of the rule that gives league points."""
    schedule_rule: str
    """The id of the rule that says who may meet whom."""
    table_rule: str
    """The id of the rule that orders the table."""
    playoff_rule: str
    """The id of the rule that ends the league."""
    pairings: Pairings = "free"
    """This is `free`, `round-robin`, `swiss`, `ladder` or `organiser`."""
    rounds: int | None = None
    """With None, a round robin or a Swiss league has as many as its players need."""
    meetings: int | None = None
    """How often two players may meet. None is once in a round robin, and otherwise no limit."""
    fixtures: Sequence[Mapping[str, Any]] = ()
    """The organiser's own pairings, each with its `round` and the ids of its `players`."""
    reach: int = 2
    """How many places up a ladder a player may challenge."""
    win_points: int = 3
    draw_points: int = 1
    loss_points: int = 0
    forfeit_points: int = 0
    """What the player who forfeits gets. The other has a win."""
    bye_points: int = 0
    tie_breaks: Sequence[str] = ()
    """Each is `head-to-head`, `score-difference`, `score`, `wins`, `strength-of-schedule`, or the
    key of a player's number. With `fewest` before it, the lower number is better.
    """
    playoff_places: int = 0
    """With fewer than 2, the top of the table wins the campaign."""
    playoff_byes: bool = True
    """If false, only as many go through as need no bye."""
    score_heading: str = "Score"
    """A short word for the score, for the top of a column."""


class Rival(Record):
    """A player's league games against one opponent, whose id is its name."""

    player: "Competitor" = hidden()
    games: int = hidden(0)
    earned: int = hidden(0)


class Competitor(Player[UnitT]):
    """A player in a league. Subclass it in place of `Player`. Its numbers leave out play-offs."""

    campaign: "CampaignInLeague" = hidden()
    league_points: int = 0
    played: int = 0
    won: int = 0
    drawn: int = 0
    lost: int = 0
    """This includes the games that they forfeited."""
    score_for: int = stored(0, "Total score")
    score_against: int = stored(0, "Score conceded")
    byes: int = hidden(0)
    division: str = hidden("")
    last_result: str = hidden("")
    """Their latest league result: `won`, `drawn`, `lost`, or empty."""
    rounds_played: int = hidden(0)
    """Bit n is set once they have a game or a bye in round n."""
    rivals: Table[Rival] = table(public=False)

    @figure("", "Score difference")
    def score_difference(self) -> Total:
        """What they scored, less what they conceded."""
        rule = self.campaign.format.table_rule
        scored = Term("Scored", self.score_for, rule)
        return Total([scored, Term("Conceded", -self.score_against, rule)])

    def is_free_in(self, round: int) -> bool:
        """Says whether they have neither a game nor a bye in that round."""
        return not self.rounds_played >> round & 1

    def games_against(self, other: "Competitor") -> int:
        """Returns how many league games they have played against another player."""
        rival = self.rivals.get(other.name)
        return rival.games if rival else 0


CompetitorT = TypeVar("CompetitorT", bound=Competitor, default=Competitor, covariant=True)
Sides = Sequence[Sequence[Competitor]]


class Fixture(NamedTuple, Generic[CompetitorT]):
    """A game that is still to be played."""

    round: Round
    players: tuple[CompetitorT, ...]


class Result(Record):
    """What the league knows of a battle. Its name is the battle's."""

    battle: Battle = hidden()
    round: Round = hidden()
    sides: Sides = hidden()
    """The players of each side. A team is a side of several."""
    verdicts: Mapping[Competitor, Verdict] = hidden()
    """For each player, `won`, `drawn`, `lost` or `forfeited`."""
    scores: Mapping[Competitor, int] = hidden({})
    """The score of each player's side, if there are scores."""

    @classmethod
    def of(
        cls,
        battle: Battle,
        round: Round,
        sides: Sides,
        verdicts: Mapping[Any, Verdict],
        scores: Mapping[Any, int],
    ) -> "Result":
        """Makes the result of a battle."""
        return cls(
            name=battle.name,
            battle=battle,
            round=round,
            sides=sides,
            verdicts=verdicts,
            scores=scores,
        )

    def opponents_of(self, player: Competitor) -> list[Competitor]:
        """Returns the players of the other sides."""
        return [each for side in self.sides if player not in side for each in side]

    def conceded_by(self, player: Competitor) -> int:
        """Returns the highest score of the other sides."""
        return max(self.scores.get(each, 0) for each in self.opponents_of(player))


class CampaignInLeague(Campaign[CompetitorT]):
    """A campaign that is a league. Subclass it in place of `Campaign`."""

    stage: str = "league"
    """This is `league`, then a play-off round such as `semi-finals` or `final`, then `done`."""
    seeds: tuple[CompetitorT, ...] = ()
    """Those who went through to the play-offs, best first."""
    format: LeagueFormat = hidden(None)
    results: Table[Result] = table(public=False)
    """The league games."""
    playoffs: tuple[Result, ...] = hidden(())
    contenders: tuple[CompetitorT, ...] = hidden(())
    """Those who were in the league on the day that it ended."""
    byes: tuple[tuple[int, CompetitorT], ...] = hidden(())
    """The round and the player of each bye that was given."""
    swiss_round: int = hidden(1)
    swiss_table: Mapping[Any, int] = hidden({})
    """The players of this Swiss round with their points, in the table's order when it began."""
    ladder: tuple[CompetitorT, ...] = hidden(())
    """The ladder from the top. Anyone who is not in it stands below, in the order of joining."""
    challenges: tuple[Fixture[CompetitorT], ...] = hidden(())
    """The ladder's open challenges, each with the challenger first."""

    @property
    def present(self) -> list[CompetitorT]:
        """Those who have joined and not left."""
        today = self.today
        return [each for each in self.players if each.joined <= today <= each.left]


def by_division(players: Iterable[CompetitorT]) -> dict[str, list[CompetitorT]]:
    divisions: dict[str, list[CompetitorT]] = {}
    for player in players:
        divisions.setdefault(player.division, []).append(player)
    return divisions
