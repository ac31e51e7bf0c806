"""A ruling that ends the campaign, with the winners that it names or those who are ahead."""

from collections import Counter
from collections.abc import Callable, Sequence

from warledger.load.nodes import Map
from warledger.names import listed, suggest
from warledger.problems import Refusal
from warledger.replay.campaign import Campaign
from warledger.replay.records import Record


def most_wins(campaign: Campaign) -> list[Record]:
    """Returns the players or sides that have won the most battles."""
    wins = Counter(winner for battle in campaign.battles for winner in battle.winners)
    most = max(wins.values(), default=0)
    return [each for each in wins if wins[each] == most]


def end(campaign: Campaign, action: Map, ahead: Callable[[Campaign], Sequence[Record]]) -> None:
    """On a campaign that has ended already, it changes who won."""
    if "winners" in action:
        winners = [*dict.fromkeys(_winner(campaign, name) for name in action["winners"])]
    elif campaign.finished:
        hint = "To change who won, add `winners`."
        raise Refusal("core.finished", "The campaign has ended already", hint, action)
    else:
        winners = [*ahead(campaign)]
    how = "" if "winners" in action else " on the standings"
    text = f"A ruling ended the campaign, and {listed(winners) if winners else 'no one'} won{how}"
    with campaign.because("core.finished", text, action):
        campaign.end(winners)


def _winner(campaign: Campaign, name: str) -> Record:
    tables = [held for held in campaign.tables() if held.name in ("players", "sides", "teams")]
    if found := next((held[name] for held in tables if name in held), None):
        return found
    hint = suggest(name, (each.name for held in tables for each in held))
    raise Refusal("core.unknown-name", f"There is no player or side called {name}", hint, name)
