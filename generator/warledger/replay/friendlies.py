"""A friendly: a game that shows in the history and changes nothing."""

from warledger.load.entries import Entry
from warledger.problems import Refusal
from warledger.replay.campaign import Campaign


def check_friendly(campaign: Campaign, entry: Entry) -> None:
    players = [campaign.player(name) for name in entry["sides"]]
    for name in entry["winner"]:
        if campaign.player(name) not in players:
            message = f"{campaign.player(name)} won, but is not among the `sides`"
            raise Refusal("core.friendly", message, "Correct `winner` or `sides`.", name)
