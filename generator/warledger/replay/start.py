"""The state before the first entry, from campaign.yaml and the catalogues."""

from datetime import date
from typing import Any

from warledger.colours import READABLE, contrast
from warledger.load.code import is_bundled
from warledger.load.figures import defaults_on, figures_of
from warledger.load.nodes import Map
from warledger.load.source import Source
from warledger.replay.base_records import Settings
from warledger.replay.calendar import check_calendar
from warledger.replay.campaign import Campaign, EntryContext
from warledger.replay.catalog import Catalog
from warledger.replay.figures import change_settings, start_on
from warledger.replay.journal import Journal
from warledger.replay.procedure import Procedure

# Far enough apart to tell from each other, and dark enough to carry white lettering.
PALETTE = (
    "#b3372b #1f63b5 #2c7a3f #8a5a00 #7646a8 #00757d "
    "#b02a73 #55606e #5f6b00 #a8480f #3b47b8 #7a4a3a"
).split()
_PAPER = {"accent": ("f6f3ec", "light", "darker"), "accent_dark": ("131518", "dark", "lighter")}


def start_campaign(source: Source, procedure: Procedure) -> Campaign:
    """What is wrong with the set-up is left in `campaign.context.problems`."""
    defaults = defaults_on(source.rulebook, figures_of(source.config))
    settings = type("Settings", (Settings,), {"__annotations__": dict.fromkeys(defaults, Any)})
    campaign: Campaign = procedure.campaign(
        name=source.config["title"],
        settings=settings(name="settings", **defaults),
        catalog=Catalog(procedure.cards),
        source=source,
        extended=procedure.extended,
        context=EntryContext(source.entries[0].when.date() if source.entries else date.max),
    )
    campaign.restore("journal", Journal(source.rulebook.rules))
    campaign.attach(campaign)
    campaign.settings.attach(campaign)
    change_settings(campaign, source.config["rules"])
    for place, (name, written) in enumerate(source.config["players"].items()):
        fields = procedure.player.fields
        values = {key: written[key] for key in written.defaults if written[key] is not None}
        values |= _player_values(name, written, place)
        campaign.players.add(procedure.player(**{k: values[k] for k in values if k in fields}))
    for organiser in source.config["organisers"]:
        with campaign.attempt():
            if isinstance(organiser, str):
                campaign.player(organiser)
    _check_players(campaign)
    _check_theme(campaign)
    check_calendar(campaign, source.config.at("calendar"))
    with campaign.attempt():
        for folder, cards in source.cards:
            campaign.catalog = campaign.catalog.with_new(cards, campaign, is_bundled(folder))
    start_on(campaign, figures_of(source.config))
    for key, written in source.catalog.items():
        with campaign.attempt():
            campaign.catalog = campaign.catalog.changed_by(key, written, campaign)
    if not any(each.is_error for each in campaign.context.problems):
        with campaign.attempt():
            procedure.start(campaign)
            procedure.check_settings(campaign, source.config["rules"] or source.config)
    return campaign


def _player_values(name: str, written: Map, place: int) -> dict[str, Any]:
    shown = written["name"] or name
    values = {
        "name": name,
        "shown_name": shown,
        "github": (written["github"] or "").removeprefix("@"),
        "colour": "#" + (written["colour"] or PALETTE[place % len(PALETTE)]).removeprefix("#"),
        "emblem": written["emblem"] or shown[0].upper(),
    }
    days = (key for key in ("joined", "left") if written[key])
    return values | {key: date.fromisoformat(written[key][:10]) for key in days}


def _check_players(campaign: Campaign) -> None:
    for player in campaign.players:
        if player.left < player.joined:
            message = f"{player} left on {player.left}, before joining on {player.joined}"
            campaign.refuse("core.schema", message, "Correct one of the dates.", player.name)


def _check_theme(campaign: Campaign) -> None:
    for key, (paper, scheme, mend) in _PAPER.items():
        colour = campaign.config["theme"].get(key)
        if colour and contrast(colour, paper) < READABLE:
            message = f"Links in the colour {colour} are hard to read on the {scheme} page"
            campaign.warn("core.schema", message, f"Choose a {mend} colour.", colour)
