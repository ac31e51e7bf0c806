"""The closing page of a campaign that has ended."""

from collections.abc import Iterator

from warledger.kit.blocks import Cell, Facts, Items, Link, Phrase, Section, filled
from warledger.replay.base_records import Unit
from warledger.views import honours
from warledger.views.ledger import Ledger
from warledger.views.standings import standings
from warledger.views.words import day


def closing(ledger: Ledger) -> Iterator[Section]:
    campaign = ledger.campaign
    changes = reversed(ledger.changes_to(campaign))
    cause = next(each.cause for each in changes if each.key in ("finished", "ended_by"))
    first = next(each.entry for each in ledger.outcomes if not each.voided_by)
    facts: dict[str, Cell] = {
        "Began": day(first.played),
        "Ended": day(cause.entry.when) if cause.entry else None,
        "How it ended": Phrase(f"{cause.text}:", cause.cited),
        "Battles": len(campaign.battles),
        "Units lost": sum(isinstance(each, Unit) for each, _ in honours.losses(ledger)),
    }
    yield Section("The campaign", Facts(filled(facts)), rule=cause.rule)
    yield from standings(ledger)
    yield from honours.records(ledger)
    yield Section("", Items([Link("The roll of the lost, and head-to-head results", "honours")]))
