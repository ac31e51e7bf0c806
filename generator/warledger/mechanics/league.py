"""A league that rules set up: each battle goes into its table, and its fixtures are the agenda."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any, ClassVar

from warledger.kit.agenda import Choice, Choices, Task
from warledger.kit.blocks import Cell, Chart, Page, Section
from warledger.kit.league.checks import round_for
from warledger.kit.league.fixtures import league_stage, next_fixtures, proposed_fixtures
from warledger.kit.league.front import (
    league_sections,
    league_standing,
    league_standings,
    record_in_league,
)
from warledger.kit.league.pages import league_pages
from warledger.kit.league.playoffs import close, end_league, league_leader, playoff_winner
from warledger.kit.league.progress import record_result, settle_league
from warledger.kit.league.records import CampaignInLeague, Competitor, Fixture, Result, Verdict
from warledger.kit.league.rounds import league_chapter, round_name
from warledger.kit.league.setup import set_up_league
from warledger.kit.ruleset import Snapshots
from warledger.kit.showing import chart_of
from warledger.load.entries import Entry
from warledger.load.nodes import Map, Text
from warledger.mechanics.battles import Battles
from warledger.mechanics.book import Book, Declared, Step
from warledger.mechanics.fight import Fight, Side
from warledger.mechanics.holders import can_play
from warledger.mechanics.language.kinds import FLAG, Attribute
from warledger.mechanics.language.values import Values, new_values
from warledger.mechanics.league_format import FormatRules
from warledger.mechanics.mechanic import AnyCampaign, Mechanic, deadline_on
from warledger.mechanics.reports import BATTLE_PATH
from warledger.mechanics.rounds import Rounds
from warledger.mechanics.steps import steps
from warledger.names import listed
from warledger.replay.calendar import Deadline
from warledger.replay.procedure import Handler
from warledger.replay.records import Record

_ROUND = {
    "type": ["integer", "string"],
    "description": "Its round, or a play-off such as `final`. By default, the one that is due.",
    "x-choices": "rounds",
}
_DIVISION = {"$ref": "#/$defs/new_name", "description": "Their division, if there are several."}
_ENDS_THE_LEAGUE = {"$ref": "#/$defs/flag", "description": "It ends the league, and not a round."}


class League(Mechanic):
    key = "league"
    arranges_battles = lists_the_players = watches_battles = True
    bases: ClassVar[Mapping[str, type[Record]]] = {
        "campaign": CampaignInLeague,
        "player": Competitor,
    }

    def __init__(self, book: Book) -> None:
        super().__init__(book)
        book.add_parts([*BATTLE_PATH, "properties", "round"], _ROUND)
        book.add_parts(["player", "properties", "division"], _DIVISION)
        self._shares_advance = bool(book.block("rounds")) or book.has_python_for("advance")
        advance: dict[str, Any] = {"description": "Ends the league, so that play-offs can begin."}
        if self._shares_advance:
            advance = {"properties": {"ends_the_league": _ENDS_THE_LEAGUE}}
        book.add_parts(["entries", "advance"], advance)

    def declare(self) -> None:
        self.book.needed(Battles).battle.declared["playoff"] = Attribute(
            FLAG, lambda fight, _: isinstance(fight.round, str)
        )

    def compile(self) -> None:
        self._rules = FormatRules(self.book)
        self._bonuses = [self._bonus(each) for each in self.book.blocks("bonus_points")]

    def _bonus(self, declared: Declared) -> Step:
        at = declared.name
        earn = Map({Text("player.league_points").placed(at): declared.written}).placed(at)
        step = Map(each=Text("side").placed(at), earn=earn).placed(at)
        return steps(step, self.book.needed(Battles).scope(declared.rule), self.book)

    # Replay

    def entries(self) -> Mapping[str, Handler]:
        return {} if self._shares_advance else {"advance": end_league}

    def wrapped(self, kind: str, handler: Handler) -> Handler:
        def advance(campaign: AnyCampaign, entry: Entry) -> None:
            (end_league if entry["ends_the_league"] else handler)(campaign, entry)

        return advance if kind == "advance" and self._shares_advance else handler

    def check_settings(self, campaign: AnyCampaign) -> None:
        at = campaign.entry.at("rules") if campaign.entry else campaign.config.at("rules")
        set_up_league(campaign, self._rules.format(new_values(campaign)), at)

    def deadlines(self, campaign: AnyCampaign) -> list[Deadline]:
        last = self._rules.ends_on(new_values(campaign)) if campaign.stage == "league" else 0
        return deadline_on(last, "The last day for league games")

    def before_entry(self, campaign: AnyCampaign, entry: Entry) -> None:
        if self.is_past_its_deadline(campaign, entry) and campaign.present:
            close(campaign, "The league's last day passed")

    def before_battle(self, values: Values) -> None:
        fight: Fight = values["battle"]
        named = fight.written.get("forfeit") or ()
        absent = [*map(values["campaign"].players.get, named)]
        fight.round = round_for(values["campaign"], fight.entry, _camps(fight), absent)
        fight.fits_the_league = True

    def on_result(self, values: Values) -> None:
        campaign, fight = values["campaign"], values["battle"]
        if not fight.fits_the_league:
            return
        sides = {player: side for side in fight.sides for player in side.players}
        verdicts = {player: _verdict(side) for player, side in sides.items()}
        is_scored = any(side.score or "score" in side.written for side in fight.sides)
        was_played = fight.record.result != "forfeit"
        scores = {p: side.score for p, side in sides.items() if is_scored and was_played}
        result = Result.of(fight.record, fight.round, _camps(fight), verdicts, scores)
        if isinstance(fight.round, str) and not fight.record.winners:
            _settle_a_level_playoff(campaign, result)
        record_result(campaign, result)
        for bonus in self._bonuses if was_played and not isinstance(fight.round, str) else ():
            bonus(dict(values))

    def settle(self, campaign: AnyCampaign, entry: Entry) -> None:
        if entry.is_story or (campaign.finished and campaign.stage != "done"):
            return
        rounds = self.book.mechanic(Rounds)
        if rounds and campaign.stage == "league" and entry.kind == "battle":
            _end_rounds_that_are_played(campaign, rounds)
        if not campaign.finished or campaign.stage == "done":
            settle_league(campaign, entry)

    def ahead(self, campaign: AnyCampaign) -> Sequence[Record]:
        return league_leader(campaign)

    # Forms and pages

    def _playable(self, campaign: AnyCampaign) -> list[Fixture[Any]]:
        ready = {*can_play(campaign)}
        return [each for each in next_fixtures(campaign) if ready.issuperset(each.players)]

    def agenda(self, campaign: AnyCampaign) -> Iterator[Task]:
        for round, players in self._playable(campaign):
            draft: dict[str, Any] = {"round": round} if round else {}
            draft["sides"] = {each.name: {} for each in players}
            yield Task("battle", players, round_name(round), draft)
        if campaign.stage != "league":
            return
        if campaign.format.pairings in ("free", "ladder") and len(ready := can_play(campaign)) > 1:
            sides: dict[str, Any] = {each.name: {} for each in ready if len(ready) == 2}
            yield Task("battle", ready, "A league game", {"sides": sides}, owed=False)
        if campaign.results:
            draft = {"ends_the_league": True} if self._shares_advance else {}
            yield Task("advance", [], "End the league", draft, owed=False)

    def choices(self, campaign: AnyCampaign) -> Choices:
        rounds = dict.fromkeys(each.round for each in next_fixtures(campaign) if each.round)
        return {"rounds": [Choice(each) for each in rounds]}

    def stage(self, campaign: AnyCampaign) -> str:
        return league_stage(campaign)

    def standings(self, campaign: AnyCampaign) -> list[Section]:
        return league_standings(campaign)

    def standing(self, campaign: AnyCampaign) -> Cell:
        return league_standing(campaign)

    def chapter(self, campaign: AnyCampaign, entry: Entry) -> str:
        return league_chapter(campaign, entry)

    def sections(self, campaign: AnyCampaign, record: Record) -> Iterator[Section]:
        if isinstance(record, CampaignInLeague):
            yield from league_sections(record, dict.fromkeys(self._playable(record), ""))
        elif isinstance(record, Competitor):
            yield record_in_league(record)

    def charts(self) -> Sequence[Chart[Any]]:
        return [chart_of("The league race", "league_points")]

    def pages(self, campaign: AnyCampaign, snapshots: Snapshots) -> Iterator[Page]:
        return league_pages(campaign)


def _camps(fight: Fight) -> list[list[Any]]:
    camps: dict[object, list[Any]] = {}
    for side in fight.sides:
        camps.setdefault(side.camp, []).extend(side.players)
    return [*camps.values()]


def _verdict(side: Side) -> Verdict:
    if side.lost:
        return "forfeited" if side.forfeited else "lost"
    return "won" if side.won else "drawn"


def _settle_a_level_playoff(league: CampaignInLeague, result: Result) -> None:
    winner = playoff_winner(league, result)
    why = "the higher score" if len({*result.scores.values()}) > 1 else "the higher seed"
    text = f"{listed(result.verdicts)} were level, and {winner} went through with {why}"
    league.note(league.format.playoff_rule, text)


def _end_rounds_that_are_played(campaign: AnyCampaign, rounds: Rounds) -> None:
    """A round of the campaign is over, at the latest, when its fixtures have all been played."""
    if campaign.format.pairings in ("free", "ladder"):
        return
    first: Any = next(proposed_fixtures(campaign), None)
    played = max(each.rounds_played.bit_length() - 1 for each in campaign.players)
    while not campaign.finished and campaign.round < (first.round if first else played + 1):
        rounds.end_round(new_values(campaign))
