"""Whose word a submission needs, and whether it has it."""

from collections.abc import Iterable
from datetime import datetime, timedelta
from typing import Any

from warledger.kit.sealing import author as author_of
from warledger.load.entries import Entry
from warledger.names import fold, listed
from warledger.pipeline import ruleset_of
from warledger.recorder.thread import Thread
from warledger.replay.parties import parties
from warledger.replay.replay import Replay
from warledger.review.permission import is_organiser, organisers, player_of
from warledger.write.seals import legal_orders

_MOST_MENTIONED = 8


def mentions(logins: Iterable[str]) -> str:
    return listed([f"@{login}" for login in logins][:_MOST_MENTIONED] or ["An organiser"], "or")


def witnesses(run: Replay, entry: Entry, author: str) -> list[str] | None:
    """The players whose `/confirm` counts, besides organisers. None if it needs none."""
    campaign, ruleset = run.campaign, ruleset_of(run)
    own, theirs = player_of(campaign, author), parties(campaign, entry)
    states_own = entry.kind == "orders" and _states_its_own_figures(run, entry)
    if entry.kind not in ("battle", "roster") and not states_own:
        return None
    if is_organiser(campaign, author) and own not in theirs:
        return None
    opponents = [p for p in theirs if p is not own and not (own and p.side and p.side == own.side)]
    if entry.kind != "battle" or ruleset.cooperative or not opponents:
        others = [p for p in campaign.players if p is not own and p.present]
        opponents = sorted(others, key=lambda player: player not in theirs)
    return [player.github for player in opponents if player.github]


def end_of_silence(run: Replay, thread: Thread) -> datetime | None:
    days = run.campaign.config["recorder"].get("confirm_after_days", 3)
    return None if days is None else thread.asked + timedelta(days)


def _states_its_own_figures(run: Replay, entry: Entry) -> bool:
    orders: Entry | None = entry
    if entry.data.get("reveal"):
        campaign: Any = run.campaign
        sealed = campaign.filed.get(campaign.party(author_of(entry)))
        orders = legal_orders(run, sealed, entry["reveal"]) if sealed and sealed["sealed"] else None
    return orders is not None and ruleset_of(run).needs_witness(orders)


def awaited(run: Replay, entry: Entry, author: str, thread: Thread, now: datetime) -> str:
    """What it still waits for, as Markdown. Empty once it is confirmed."""
    players = witnesses(run, entry, author)
    if players is None:
        return ""
    judges = [login for login in organisers(run.campaign) if fold(login) != fold(author)]
    counted = {*map(fold, players + judges)}
    confirmed = stale = False
    disputing: dict[str, str] = {}
    for when, login, command in (s for s in thread.said if fold(s.login) in counted):
        if command == "dispute":
            disputing[fold(login)] = login
        elif command == "confirm" and when > thread.since:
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
    by_silence = end_of_silence(run, thread)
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


def is_always_rolled(run: Replay, entry: Entry) -> bool:
    return run.campaign.config["dice"] == "recorder" or entry.kind == "advance"


def is_to_be_rolled(run: Replay, entry: Entry, author: str, thread: Thread, now: datetime) -> bool:
    """Whether the recorder rolls its missing dice: by the rules, on request, or after a silence."""
    if is_always_rolled(run, entry):
        return True
    theirs = (player.github for player in parties(run.campaign, entry))
    counted = {*map(fold, (author, *theirs, *organisers(run.campaign)))}
    by_silence = end_of_silence(run, thread)
    asked = any(each.command == "roll" and fold(each.login) in counted for each in thread.said)
    return asked or (by_silence is not None and now >= by_silence)
