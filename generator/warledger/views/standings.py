"""The standings: the ruleset's own tables, or else the players by battles won."""

from warledger.kit.blocks import Grid, Section
from warledger.replay.base_records import Player
from warledger.views.ledger import Ledger

PAGE = "standings.html"


def standings(ledger: Ledger) -> list[Section]:
    return [*ledger.ruleset.standings(ledger.campaign)] or [
        Section("Battles won", Grid(["Player", "Battles", "Won"], results(ledger)))
    ]


def results(ledger: Ledger) -> list[tuple[Player, int, int]]:
    """Each player with the battles that they fought and won, the most wins first."""
    fought = dict.fromkeys(ledger.campaign.players, 0)
    won = dict(fought)
    for battle in ledger.campaign.battles:
        winners = ledger.winners(battle)
        for player in ledger.fighters(battle):
            fought[player] += 1
            won[player] += player in winners
    return [(each, fought[each], won[each]) for each in sorted(won, key=lambda e: -won[e])]
