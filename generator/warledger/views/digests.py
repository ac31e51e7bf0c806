"""A digest of each turn, round or month."""

from collections import Counter
from collections.abc import Iterator, Sequence

from warledger.kit.blocks import Cell, Grid, Phrase, Section, Small
from warledger.kit.maps.news import captures, changed_hands, units_gone
from warledger.load.entries import Entry
from warledger.replay.journal import Change
from warledger.replay.procedure import nothing
from warledger.replay.records import Record
from warledger.replay.totals import Term, is_number
from warledger.views.ledger import Ledger, field_of
from warledger.views.words import month, signed


def chapters(ledger: Ledger) -> dict[str, list[Entry]]:
    found: dict[str, list[Entry]] = {}
    campaign, chapter = ledger.campaign, ledger.ruleset.chapter
    own = {o.entry: chapter(campaign, o.entry) for o in ledger.outcomes if o.status == "applied"}
    has_none = chapter is nothing or (bool(campaign.battles) and not any(own.values()))
    by_month, name = campaign.turn is None and has_none, "The muster"
    for entry in ledger.listed:
        turn = f"Turn {entry['turn']}" if "turn" in entry.data else ""
        name = own.get(entry) or turn or (month(entry.when) if by_month else name)
        found.setdefault(name, []).append(entry)
    return found


def digest(ledger: Ledger, entries: Sequence[Entry]) -> Iterator[Section]:
    changes = [change for entry in entries for change in ledger.outcome[entry].changes]
    yield from changed_hands(changes)
    yield from ledger.ruleset.digest(ledger.campaign, changes)
    yield from units_gone(changes)
    # Rises and falls are kept apart, since a net change would hide a loss behind a gain.
    moved: dict[Record, tuple[Counter[str], Counter[str]]] = {}
    for label, amount, _, about in _amounts(ledger, changes):
        if amount:
            moved.setdefault(about, (Counter(), Counter()))[amount < 0][label] += amount
    rows = [[who, *map(_in_words, up_and_down)] for who, up_and_down in moved.items()]
    if rows:
        yield Section("Gains and losses", Grid(["Who", "Up", "Down"], rows))


def _amounts(ledger: Ledger, changes: Sequence[Change]) -> Iterator[Term]:
    for change in changes:
        holder, new = change.holder, change.new
        if is_number(new) and holder.parent is ledger.campaign and (field := field_of(change)):
            yield Term(field.label, new - (change.old or 0), "", holder)
    for change in captures(changes):
        label = f"{change.holder.noun.capitalize()}s"
        yield from (
            Term(label, n, "", who) for who, n in ((change.new, 1), (change.old, -1)) if who
        )
    yield from ledger.ruleset.gains(ledger.campaign, changes)


def _in_words(amounts: Counter[str]) -> Cell:
    return Phrase(*(Small(f"{label} {signed(amount)}") for label, amount in amounts.items()))
