"""How this campaign's rules differ from the ruleset's own."""

from collections.abc import Iterator
from typing import Any

from warledger.kit.blocks import Cell, Grid, Phrase
from warledger.load.figures import FIRST, defaults_on, figures_of, news_since, revisions_after
from warledger.load.rulebook import Rule
from warledger.replay import figures
from warledger.replay.catalog import Card
from warledger.replay.journal import Change
from warledger.views.ledger import Ledger, field_of
from warledger.views.text import change_text, text_of


def is_table(value: Any) -> bool:
    if isinstance(value, list):
        return any(isinstance(each, dict) for each in value)
    return isinstance(value, dict)


def as_grid(value: Any) -> Grid:
    """A setting that is a table."""
    if isinstance(value, dict):
        value = [
            {"name": key, **(row if isinstance(row, dict) else {"value": row})}
            for key, row in value.items()
        ]
    keys = [*dict.fromkeys(key for row in value for key in row)]
    rows = [[_shown(row, key) for key in keys] for row in value]
    # A key can be a name, whose other capitals must stay.
    return Grid([(key[:1].upper() + key[1:]).replace("_", " ") for key in keys], rows, "None.")


def _shown(row: dict[str, Any], key: str) -> str:
    return text_of(row[key]) if key in row else "any more" if key == "up_to" else "–"


def house_rules(ledger: Ledger, rule: Rule) -> Iterator[list[Cell]]:
    """Each change to one of a rule's settings: what, from, to, and where it was made."""
    campaign = ledger.campaign
    defaults = defaults_on(campaign.source.rulebook, figures_of(campaign.source.config))
    for name in rule.settings:
        changes = [c for c in ledger.changes_to(campaign.settings) if c.key == name]
        opening = changes[0].old if changes else getattr(campaign.settings, name)
        if opening != defaults[name]:
            yield [name, text_of(defaults[name]), text_of(opening), "From the start"]
        for change in filter(_is_the_clubs, changes):
            yield [name, text_of(change.old), text_of(change.new), change.cause.entry]


def _is_the_clubs(change: Change) -> bool:
    return change.cause.rule != figures.RULE


def figures_in_force(ledger: Ledger) -> Iterator[Cell]:
    """Those that the campaign began on and has moved to, and any that it has not taken up."""
    campaign = ledger.campaign
    if not revisions_after(campaign.source.rulebook, FIRST):
        yield "The figures of this ruleset have never been revised."
        return
    yield f"The campaign began on {figures.in_words(figures_of(campaign.source.config))}."
    for entry in (each.entry for each in ledger.outcomes if each.status == "applied"):
        if entry.kind == "amendment" and entry["figures"]:
            yield Phrase(f"It moved to {figures.in_words(entry['figures'])} with", entry, ".")
    for date, about in news_since(campaign.source.rulebook, figures_of(campaign.config)).items():
        yield f"It has not taken up {figures.in_words(date)}. {about}"


def history_of(ledger: Ledger, rule: Rule) -> Iterator[Cell]:
    """When a house rule brought the rule in, changed it or took it out."""
    for layer in rule.house_layers:
        since = ledger.entry.get(layer.since)
        yield Phrase("House rule since", since, ".") if since else "House rule from the start."
    if rule.removed_by:
        yield Phrase("No longer in force since", ledger.entry.get(rule.removed_by), ".")


def house_cards(ledger: Ledger) -> Iterator[list[Cell]]:
    campaign = ledger.campaign
    for name, fields in campaign.source.catalog.items():
        yield [name, text_of(fields), "From the start"]
    for card in campaign.catalog.all(Card):
        if card.origin and card.origin.entry:
            yield [card.key, "added", card.origin.entry]
        for change in filter(_is_the_clubs, filter(field_of, ledger.changes_to(card))):
            yield [card.key, change_text(change), change.cause.entry]
