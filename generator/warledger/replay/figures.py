"""Puts a campaign on the cards and settings of one date. What its club changed stays."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Any

from warledger.load.figures import FIRST, Revision, defaults_on, revisions_after
from warledger.load.schema import merge
from warledger.names import counted
from warledger.replay.campaign import Campaign
from warledger.replay.catalog import Card, Catalog
from warledger.replay.typed import frozen

RULE = "core.figures"


def in_words(figures: str) -> str:
    return "the first figures" if figures == FIRST else f"the figures of {figures}"


def change_settings(campaign: Campaign, rules: Mapping[str, Any]) -> None:
    """Sets the values that campaign.yaml or an amendment gives, and notes them as the club's."""
    own = dict(campaign.own_settings)
    for name, value in rules.items():
        setattr(campaign.settings, name, _changed(getattr(campaign.settings, name), value))
        own[name] = _changed(own.get(name), value)
    campaign.own_settings = own


def _changed(old: Any, new: Any) -> Any:
    """A mapping keeps the keys that the new one leaves out. Any other value is replaced."""
    return merge(old, new) if isinstance(old, dict) and isinstance(new, dict) else new


def start_on(campaign: Campaign, figures: str) -> None:
    """For a catalogue that has only the rulesets' own cards, at their latest values."""
    revisions, catalog = revisions_after(campaign.source.rulebook, figures), campaign.catalog
    if revisions:
        _set_cards(catalog.cards, revisions)
        added = {key for each in revisions for key in each.added}
        later = dict.fromkeys(c for c in catalog.cards if c.is_bundled and c.key in added)
        known = (each for each in catalog.cards if each not in later)
        campaign.catalog = Catalog(catalog.kinds, known, later)


def move_to(campaign: Campaign, figures: str) -> None:
    """A card that the campaign has is never taken away, since a unit may have it."""
    book, catalog = campaign.source.rulebook, campaign.catalog
    revisions = revisions_after(book, figures)
    revised = {name for each in revisions_after(book, FIRST) for name in each.rules}
    own = campaign.own_settings
    for name, default in defaults_on(book, figures).items():
        if name in revised:
            value = _changed(default, own[name]) if name in own else default
            setattr(campaign.settings, name, value)
    _set_cards([*catalog.cards, *catalog.later], revisions)
    still_later = {key for each in revisions for key in each.added}
    later = [each for each in catalog.later if each.key in still_later]
    new = [c for c in catalog.later if c.key not in still_later and not catalog.has_own(c)]
    campaign.catalog = Catalog(catalog.kinds, [*catalog.cards, *new], later)
    if new:
        campaign.note(RULE, f"{counted(len(new), 'card')} came into the catalogue")


def _set_cards(cards: Iterable[Card], revisions: Sequence[Revision]) -> None:
    """To their values before those revisions, which are given latest first."""
    missing = {key for each in revisions for key in each.missing}
    for card in (each for each in cards if each.is_bundled):
        values = dict(card.latest_values)
        for written in (each.catalog[card.key] for each in revisions if card.key in each.catalog):
            values |= _attributes(card, written)
        for name in (each for each in values if each not in card.own_values):
            card.latest_values = {name: getattr(card, name), **card.latest_values}
            setattr(card, name, values[name])
        card.gives_way = card.key in missing


def _attributes(card: Card, written: Mapping[str, Any]) -> dict[str, Any]:
    return {
        name: field.default if written[field.key] is None else frozen(written[field.key])
        for name, field in card.public_fields.items()
        if field.key in written
    }
