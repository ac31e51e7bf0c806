"""Whose word a submission needs, and whether it has it."""

from collections.abc import Iterable
from datetime import datetime, timedelta

from warledger.load.entries import Entry
from warledger.names import fold, listed
from warledger.pipeline import ruleset_of
from warledger.recorder.thread import Thread
from warledger.replay.parties import parties
from warledger.replay.replay import Replay
from warledger.review.permission import is_organiser, organisers, player_of

_MOST_MENTIONED = 8


def mentions(logins: Iterable[str]) -> str:
    return listed([f"@{login}" for login in logins][:_MOST_MENTIONED] or ["An organiser"], "or")


def witnesses(run: Replay, entry: Entry, author: str) -> list[str] | None:
    """The players whose `/confirm` counts, besides organisers. None if it needs none."""
    campaign, ruleset = run.campaign, ruleset_of(run)
    own, theirs = player_of(campaign, author), parties(campaign, entry)
    states_own = entry.kind == "orders" and ruleset.needs_witness(entry)
    if entry.kind not in ("battle", "roster") and not states_own:
        return None
    if is_organiser(campaign, author) and own not in theirs:
        return None
    opponents = [p for p in theirs if p is not own and not (own and p.side and p.side == own.side)]
    if entry.kind != "battle" or ruleset.cooperative or not opponents:
        others = [p for p in campaign.players if p is not own and p.present]
        opponents = sorted(others, key=lambda player: player not in theirs)
    return [player.github for player in opponents if player.github]


def awaited(run: Replay, entry: Entry, author: str, thread: Thread, now: datetime) -> str:
    """What it still waits for, as Markdown. Empty once it is confirmed."""
    players = witnesses(run, entry, author)
    if players is None:
        return ""
    judges = [login for login in organisers(run.campaign) if fold(login) != fold(author)]
    counted = {*map(fold, players + judges)}
    confirmed = stale = False
    disputing: dict[str, str] = {}
    for login, command, is_current in (s for s in thread.said if fold(s.login) in counted):
        if command == "dispute":
            disputing[fold(login)] = login
        elif command == "confirm" and is_current:
            confirmed = True
            disputing.pop(fold(login), None)
            if is_organiser(run.campaign, login):
                disputing.clear()
        elif command == "confirm":
            stale = True
    if disputing:
        return (
            f"**Disputed** by {listed(disputing.values())}. {mentions(organisers(run.campaign))}, "
            "please settle it. It goes in on `/confirm` from whoever disputed it, or from an "
            "organiser who did not file it."
        )
    days = run.campaign.config["recorder"].get("confirm_after_days", 3)
    by_silence = None if days is None else thread.since + timedelta(days)
    if confirmed or (by_silence and now >= by_silence):
        return ""
    text = (
        f"{mentions(players or judges)}: reply `/confirm` if this is right, or `/dispute` if not."
    )
    if stale:
        text += " A `/confirm` from before this version was checked does not count: say it again."
    if by_silence:
        there = by_silence.astimezone(run.source.zone)
        text += f" Silence confirms it on {there:%Y-%m-%d at %H:%M} ({run.source.zone})."
    return text


def asked_to_roll(run: Replay, entry: Entry, author: str, thread: Thread) -> bool:
    theirs = (player.github for player in parties(run.campaign, entry))
    counted = {*map(fold, (author, *theirs, *organisers(run.campaign)))}
    return any(s.command == "roll" and fold(s.login) in counted for s in thread.said)
