"""An `evening` entry, with which players arrange a game. It changes nothing."""

from datetime import date, datetime

from warledger.load.entries import Entry, moment
from warledger.problems import Refusal
from warledger.replay.base_records import Player
from warledger.replay.campaign import Campaign

RULE = "core.evening"


def players_in(campaign: Campaign, entry: Entry) -> list[Player]:
    """Its author comes first."""
    return [*dict.fromkeys(map(campaign.player, (entry["player"], *entry["with"])))]


def start_of(campaign: Campaign, entry: Entry) -> date | datetime | None:
    when = entry["when"]
    if when and "T" in when:
        return moment(when, campaign.source.zone)
    return date.fromisoformat(when) if when else None


def day_of(start: date | datetime) -> date:
    return start.date() if isinstance(start, datetime) else start


def check_evening(campaign: Campaign, entry: Entry) -> None:
    player, *others = players_in(campaign, entry)
    if not others:
        message = f"This evening has no one in it but {player}"
        raise Refusal(RULE, message, "Name the other players under `with`.", entry.at("with"))
