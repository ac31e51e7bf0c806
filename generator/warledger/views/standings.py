"""The standings: the ruleset's own tables, or else the players by battles won."""

from collections import Counter

from warledger.kit.blocks import Grid, Section
from warledger.views.ledger import Ledger
from warledger.views.people import Person, person_of

PAGE = "standings.html"


def standings(ledger: Ledger) -> list[Section]:
    if own := [*ledger.ruleset.standings(ledger.campaign)]:
        return own
    rows = [(person.cell, fought, won) for person, fought, won in results(ledger)]
    return [Section("Battles won", Grid(["Player", "Battles", "Won"], rows))]


def results(ledger: Ledger) -> list[tuple[Person, int, int]]:
    """Each person with the battles that they fought and won, the most wins first."""
    fought = Counter(dict.fromkeys(map(person_of, ledger.campaign.players), 0))
    won: Counter[Person] = Counter()
    for battle in ledger.campaign.battles:
        winners = ledger.winners(battle)
        for player in ledger.fighters(battle):
            person = person_of(player, ledger.entry[battle.name])
            fought[person] += 1
            won[person] += player in winners
    return [(each, fought[each], won[each]) for each in sorted(fought, key=lambda e: -won[e])]
