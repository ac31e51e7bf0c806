"""The entries that settle what was not done in time: a default result, or a `deadline`."""

from collections.abc import Sequence
from datetime import date, datetime, timedelta
from typing import Any

from warledger.intake.accepting import Arrival
from warledger.names import fold, hyphenate, listed
from warledger.pipeline import ruleset_of
from warledger.replay.base_records import Player
from warledger.replay.calendar import calendar_of
from warledger.replay.records import exported
from warledger.replay.replay import Replay
from warledger.views import summary
from warledger.views.evenings import evenings
from warledger.views.ledger import Ledger
from warledger.views.owed_games import OwedGame, owed_games
from warledger.views.words import day
from warledger.write.clock import on_the_day
from warledger.write.drafts import new_draft_id
from warledger.write.yamltext import dump

_TO_REPORT = timedelta(days=1)
"""A battle of the last evening is often reported on the day after."""


def _is_over(run: Replay, last_day: date, now: datetime) -> bool:
    return now.astimezone(run.source.zone).date() > last_day + _TO_REPORT


def passed_deadline(run: Replay, now: datetime) -> date | None:
    days = (each.day for each in summary.deadlines(run) if _is_over(run, each.day, now))
    return min(days, default=None)


def deadline_entry(run: Replay, now: datetime) -> Arrival:
    there = now.astimezone(run.source.zone)
    data = dump({"kind": "deadline", "date": there.isoformat(), "draft_id": new_draft_id()})
    return Arrival(data.encode(), now, f"log/{there.date()}-deadline.yaml")


def overdue_games(run: Replay, now: datetime) -> list[OwedGame]:
    """Those that the club's rule settles now."""
    campaign: Any = run.campaign
    rule, book = calendar_of(campaign).unplayed, run.source.rulebook
    if rule == "wait" or "forfeit" not in book.entry("battle").schema["properties"]:
        return []
    with on_the_day(run, now):
        games = owed_games(ledger := Ledger(run), summary.agenda(ledger))
    if book.in_turns:
        # The advance settles all the others, by the game's own rule.
        is_over = games and now >= campaign.deadline
        return [each for each in games if is_over and _at_fault(run, each)]
    # A game whose last day is after the campaign's, or the league's, was never late.
    end = min((each.day for each in summary.deadlines(run)), default=date.max)
    return [each for each in games if _is_over(run, each.last_day, now) and each.last_day <= end]


def default_result(run: Replay, game: OwedGame, now: datetime) -> Arrival:
    draft, book = exported(dict(game.draft)), run.source.rulebook
    ids = [str(each.name) for each in game.players]
    absent, why = _at_fault(run, game) or (game.players, "")
    data: dict[str, Any] = {"kind": "battle", "date": str(game.last_day)}
    data["title"] = f"Not played: {game.text}"
    data |= {key: value for key, value in draft.items() if isinstance(value, str | int)}
    data["sides"] = {name: {} for name in draft.get("sides") or ids}
    data["forfeit"] = [str(each.name) for each in absent]
    may_be_drawn = "draw" in book.entry("battle").schema["properties"]
    if not why and calendar_of(run.campaign).unplayed == "draw" and may_be_drawn:
        data["draw"] = True
    data["story"] = f"This was not played by {day(game.last_day)}. {why}".strip()
    stem = hyphenate(" ".join([str(game.last_day), "unplayed", *ids[:4]]))
    return Arrival(dump(data | {"draft_id": new_draft_id()}).encode(), now, f"log/{stem}.yaml")


def _at_fault(run: Replay, game: OwedGame) -> tuple[Sequence[Player], str] | None:
    """Those who alone are to forfeit it, and why."""
    players, has_rosters = game.players, any(each.roster for each in game.players)
    able = [p for p in players if p.left >= game.last_day and (p.roster or not has_rosters)]
    if others := _opponents_of(run, able, players):
        return others, f"{listed(others)} had left, or had no roster."
    if calendar_of(run.campaign).unplayed != "forfeit":
        return None
    willing = _willing(run, game)
    if others := _opponents_of(run, willing, players):
        return others, f"Only {listed(willing)} offered an evening in time."
    return None


def _willing(run: Replay, game: OwedGame) -> list[Player]:
    offers = [
        each
        for each in evenings(run).values()
        if len({*each.players} & {*game.players}) > 1
        and each.proposal.when.date() < game.last_day
        and (each.day or game.last_day) <= game.last_day
    ]
    return [player for player in game.players if any(player in each.coming for each in offers)]


def _opponents_of(run: Replay, some: Sequence[Player], players: Sequence[Player]) -> list[Player]:
    """The rest of a game's players, if `some` are all of one side."""
    sides: dict[Player, object] = {each: fold(each.side) or each for each in players}
    if len({*sides.values()}) == 1:
        sides = {each: each for each in players}
    theirs = {sides[each] for each in some}
    if len(theirs) != 1 or ruleset_of(run).cooperative:
        return []
    return [each for each in players if sides[each] not in theirs]
