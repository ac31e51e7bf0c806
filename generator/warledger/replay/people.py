"""Rulings on who runs a force, and on whose side it is."""

from datetime import date

from warledger.load.nodes import Map
from warledger.names import fold
from warledger.problems import Refusal
from warledger.replay.base_records import Player, Tenure
from warledger.replay.campaign import Campaign


def hand_over(campaign: Campaign, action: Map) -> None:
    player, name = campaign.player(action["hand_over"]), action["to"]
    login = (action["github"] or "").removeprefix("@")
    if (name, fold(login)) == (player.title, fold(player.github)):
        message = f"{player} runs this force already"
        raise Refusal("core.ruling", message, "Name the person who takes it over.", name)
    with campaign.because("core.hand-over", f"{player} handed their force to {name}", action):
        _keep_the_past(player)
        if player.emblem == player.title[0].upper():
            player.emblem = name[0].upper()
        player.shown_name, player.github, player.left = name, login, date.max


def change_side(campaign: Campaign, action: Map) -> None:
    """The ruleset's `after_ruling` then checks the side, or makes it."""
    player, side = campaign.player(action["change_side"]), action["to"] or ""
    if not {"sides", "teams"} & {held.name for held in campaign.tables()}:
        hint = "Leave this out. Players who play one battle together say so in its report."
        raise Refusal("core.sides", "This campaign has no sides", hint, action)
    if side in campaign.players:
        message = f"{side} is a player's id, so it cannot name a side"
        raise Refusal("core.name-taken", message, "Choose another name.", side)
    if fold(side) == fold(player.side):
        message = f"{player} is on {f'the side {side}' if side else 'no side'} already"
        raise Refusal("core.sides", message, "Name the new side under `to`.", action)
    if campaign.phase == "battles":
        message = "No one can change side while a turn's battles are being fought"
        raise Refusal("core.sides", message, "File this when the next turn has begun.", action)
    known = campaign.party(side) if side else None
    text = f"{player} joined {known or side}" if side else f"{player} left {player.side}"
    with campaign.because("core.sides", text, action):
        _keep_the_past(player)
        player.side = known.name if known else side


def _keep_the_past(player: Player) -> None:
    player.past += (Tenure(player.campaign.entry, player.title, player.emblem, player.side),)
