"""Tells players of their orders that lapsed, until the next turn's are taken up."""

from collections.abc import Iterator

from warledger.kit.addresses import address
from warledger.kit.blocks import Items, Link, Phrase, Section
from warledger.kit.lapses import Lapse
from warledger.replay.base_records import Player
from warledger.replay.parties import parties
from warledger.views.ledger import Ledger
from warledger.views.words import whose_lapse


def lapses_of(ledger: Ledger, player: Player | None = None) -> list[Lapse]:
    campaign = ledger.campaign
    lapses = () if campaign.finished else getattr(campaign, "lapses", ())
    return [each for each in lapses if not player or player in parties(campaign, each.orders)]


def latest_lapses(ledger: Ledger, player: Player | None = None) -> Iterator[Section]:
    lines = [
        Phrase(whose_lapse(ledger, each), Link("See them", address(each.orders)))
        for each in lapses_of(ledger, player)
    ]
    if lines:
        yield Section("Orders that lapsed", Items(lines), rule="core.turn")
