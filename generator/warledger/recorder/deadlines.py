"""Settles the games that were not played in time, and whatever else has fallen due."""

from datetime import datetime

from warledger.intake import settling
from warledger.intake.accepting import FAIR_DICE, Arrival, take_in
from warledger.problems import Problem
from warledger.recorder import reminders
from warledger.recorder.campaign import HostedCampaign
from warledger.recorder.line import Line
from warledger.replay.parties import parties
from warledger.views.owed_games import OwedGame


def settle_games(hosted: HostedCampaign, line: Line, now: datetime) -> list[Problem]:
    """Returns whatever kept a game from being settled. One result may change what else is owed."""
    tried: list[OwedGame] = []
    errors: list[Problem] = []
    while game := next((each for each in _ready(hosted, line, now) if each not in tried), None):
        tried.append(game)
        arrival = settling.default_result(hosted.run, game, now)
        errors += _file(hosted, arrival, f"Settle a game that was due by {game.last_day}")
    return errors


def _ready(hosted: HostedCampaign, line: Line, now: datetime) -> list[OwedGame]:
    """A game waits for its players to be told, and for any report of it that is on its way."""
    campaign = hosted.run.campaign
    reports = [{*parties(campaign, e.entry)} for e in line.pending if e.entry.kind == "battle"]
    return [
        game
        for game in ([] if line.undelivered else settling.overdue_games(hosted.run, now))
        if (campaign.phase or reminders.was_given_notice(hosted, game.last_day, now))
        and not any(players & {*game.players} for players in reports)
    ]


def settle_deadlines(hosted: HostedCampaign, line: Line, now: datetime) -> list[Problem]:
    """It waits for what was played in time."""
    last_day = settling.passed_deadline(hosted.run, now)
    if last_day is None or line.undelivered:
        return []
    if any(each.entry.played.date() <= last_day for each in line.pending):
        return []
    arrival = settling.deadline_entry(hosted.run, now)
    return _file(hosted, arrival, f"Settle what was due by {last_day}")


def _file(hosted: HostedCampaign, arrival: Arrival, message: str) -> list[Problem]:
    decision = take_in(hosted.result, arrival, FAIR_DICE)
    if not decision.errors and decision.outcome.changes:
        hosted.commit(decision, message, {})
        hosted.push(decision.outcome)
    return decision.errors
