"""Whose entry it is."""

from warledger.load.entries import Entry
from warledger.names import fold
from warledger.replay.base_records import Player
from warledger.replay.campaign import Campaign


def members(campaign: Campaign, name: str) -> list[Player]:
    """The player of that id, or the players of that side."""
    player = campaign.players.get(name)
    return [player] if player else [p for p in campaign.players if fold(p.side) == fold(name)]


def camps(campaign: Campaign, entry: Entry) -> list[list[Player]]:
    """The players that an entry is from or about, in a list for each side of it."""
    data = entry.data
    names = data.get("sides") or [data.get("side") or data.get("player")]
    return [members(campaign, name) for name in names if name]


def parties(campaign: Campaign, entry: Entry) -> list[Player]:
    return [player for camp in camps(campaign, entry) for player in camp]
