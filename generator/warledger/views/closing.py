"""The closing page of a campaign that has ended."""

from collections.abc import Iterator

from warledger.kit.blocks import Cell, Facts, Grid, Items, Link, Phrase, Section, filled
from warledger.replay.base_records import Player, Unit
from warledger.views import honours, summary
from warledger.views.ledger import Ledger
from warledger.views.words import day


def closing(ledger: Ledger) -> Iterator[Section]:
    campaign = ledger.campaign
    changes = reversed(ledger.changes_to(campaign))
    cause = next(each.cause for each in changes if each.key in ("finished", "ended_by"))
    yield Section("", Items([summary.standing(ledger)]), rule=cause.rule)
    facts: dict[str, Cell] = {
        "Began": day(ledger.outcomes[0].entry.played),
        "Ended": day(cause.entry.when) if cause.entry else None,
        "How it ended": Phrase(f"{cause.text}:", cause.entry),
        "Battles": len(campaign.battles),
        "Units lost": sum(isinstance(each, Unit) for each, _ in honours.losses(ledger)),
    }
    yield Section("The campaign", Facts(filled(facts)))
    yield Section("The players", Grid(["Player", "Battles", "Won"], results(ledger)))
    yield from honours.records(ledger)
    links = [Link("The roll of the lost, and head-to-head results", "honours")]
    yield Section("", Items([*links, Link("The final standings", "index")]))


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
