"""Whose entry it is."""

from warledger.load.entries import Entry
from warledger.names import fold
from warledger.replay.base_records import Player
from warledger.replay.campaign import Campaign


def members(campaign: Campaign, name: str, at: Entry | None = None) -> list[Player]:
    """The player of that id, or the players of that side. With `at`, as it was at that entry."""
    if player := campaign.players.get(name):
        return [player]
    return [p for p in campaign.players if fold((p.as_at(at) if at else p).side) == fold(name)]


def parties(campaign: Campaign, entry: Entry, then: bool = False) -> list[Player]:
    """The players that an entry is from or about. `then` goes by the sides of its time."""
    data = entry.data
    names = data.get("sides") or [data.get("side") or data.get("player")]
    return [p for name in names if name for p in members(campaign, name, entry if then else None)]


def authors(campaign: Campaign, entry: Entry) -> list[Player]:
    """As `parties`, but of a side's orders only the player whom they name, if any."""
    named = entry.kind == "orders" and campaign.players.get(entry.data.get("player") or "")
    everyone = parties(campaign, entry)
    return [each for each in everyone if each is named] or everyone
