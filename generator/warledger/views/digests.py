"""A digest of each turn, round or month."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence

from warledger.kit.blocks import Grid, Items, Phrase, Section, Small
from warledger.load.entries import Entry
from warledger.replay.base_records import Unit
from warledger.replay.procedure import nothing
from warledger.replay.records import Record
from warledger.replay.totals import is_number
from warledger.views.ledger import Ledger, field_of
from warledger.views.words import month, signed


def chapters(ledger: Ledger) -> dict[str, list[Entry]]:
    found: dict[str, list[Entry]] = {}
    by_month = ledger.campaign.turn is None and ledger.ruleset.chapter is nothing
    name = "The muster"
    for entry in ledger.listed:
        outcome = ledger.outcome[entry]
        turn = f"Turn {entry['turn']}" if "turn" in entry.data else ""
        own = ledger.ruleset.chapter(ledger.campaign, entry) if outcome.status == "applied" else ""
        name = own or turn or (month(entry.when) if by_month else name)
        found.setdefault(name, []).append(entry)
    return found


def digest(ledger: Ledger, entries: Sequence[Entry]) -> Iterator[Section]:
    campaign = ledger.campaign
    moved: dict[Record, Counter[str]] = defaultdict(Counter)
    lost = []
    for change in (c for entry in entries for c in ledger.outcome[entry].changes):
        holder = change.holder
        if change.key == "lost_in" and isinstance(holder, Unit) and change.new and holder.is_lost:
            lost.append(Phrase(holder, Small([holder.parent, holder.status.replace("-", " ")])))
        elif is_number(change.new) and holder.parent is campaign and (field := field_of(change)):
            moved[holder][field.label] += change.new - (change.old or 0)
    rows = [
        [holder, [f"{label} {signed(amount)}" for label, amount in amounts.items() if amount]]
        for holder, amounts in moved.items()
        if any(amounts.values())
    ]
    if rows:
        yield Section("Gains and losses", Grid(["Who", "Net change"], rows))
    if lost:
        yield Section("Lost", Items(lost))
