"""Amendments: new settings, cards and ways of running the campaign, from an entry on."""

from copy import copy

from warledger.load.entries import Entry
from warledger.load.schema import merge
from warledger.names import listed
from warledger.replay import figures
from warledger.replay.calendar import check_calendar
from warledger.replay.campaign import Amended, Campaign

AMENDABLE = ("dice", "sealed_orders", "deadline_days", "calendar", "figures")
"""The keys of campaign.yaml that an amendment can change, besides the rules."""


def amend(campaign: Campaign, entry: Entry) -> None:
    if entry["figures"]:
        text = f"The campaign moved to {figures.in_words(entry['figures'])}"
        with campaign.because(figures.RULE, text, entry.at("figures")):
            figures.move_to(campaign, entry["figures"])
    with campaign.because("core.amendment", "The rules were amended", entry.at("rules")):
        figures.change_settings(campaign, entry["rules"])
        if entry["rules"]:
            campaign.catalog = campaign.catalog.anew()
    for key, fields in entry["catalog"].items():
        with campaign.attempt(), campaign.because("core.amendment", f"{key} was amended", key):
            known = len(campaign.catalog.cards)
            campaign.catalog = campaign.catalog.changed_by(key, fields, campaign)
            if len(campaign.catalog.cards) > known:
                campaign.note("core.amendment", f"{key} was added to the catalogue", at=key)
    for key in (key for key in AMENDABLE if key in entry.data):
        _change_config(campaign, entry, key)


def _change_config(campaign: Campaign, entry: Entry, key: str) -> None:
    value = entry[key]
    if key in ("dice", "sealed_orders", "figures") and getattr(campaign, "filed", None):
        message = f"`{key}` cannot change while orders are waiting for the advance"
        campaign.refuse("core.amendment", message, "File this after the advance.", entry.at(key))
    config = copy(campaign.config)
    config[key] = value
    text = f"From now on, `{key}` is {str(value).lower()}"
    if key == "calendar":
        config[key] = merge(campaign.config[key], value)
        text = f"The calendar has a new {listed(f'`{each}`' for each in value)}"
    with campaign.because("core.amendment", text, entry.at(key)):
        campaign.amended = Amended(config)
    check_calendar(campaign, entry.at(key))
