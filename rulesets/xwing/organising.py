"""What follows from campaign.yaml, an amendment or a ruling."""

from collections.abc import Container

from warledger.api import Entry

from .aftermath import deck
from .building import green_card
from .cards import PilotCard, Ship, Upgrade
from .schedule import add_missions
from .state import Pilot, Squadron


def start(squadron: Squadron) -> None:
    if leader := squadron.config["squadron"]["leader"]:
        with squadron.attempt():
            squadron.player(leader)
    for player in squadron.players:
        if player.faction not in ("", squadron.faction):
            message = f"{player} is {player.faction}, but flies in a {squadron.faction} squadron"
            squadron.warn("xwing.build", message, "Remove the player's `faction`.", player.faction)
    add_missions(squadron, squadron.config["missions"])


def amend(squadron: Squadron, entry: Entry) -> None:
    add_missions(squadron, entry["missions"])


def take_stock(squadron: Squadron, _: object) -> None:
    """Finds a wrong name in the settings or the catalogue now, and not in a player's report."""
    catalog = squadron.catalog
    ships = [card.ship for card in catalog.all(PilotCard)]
    ships += [ship for card in catalog.all(Upgrade) for ship in card.ships]
    for name in dict.fromkeys(ships):
        with squadron.attempt():
            catalog.find(name, Ship)
    for trait in ("pilot", "ship"):
        with squadron.attempt():
            deck(squadron, trait)


def complete_pilot(squadron: Squadron, pilot: Pilot, given: Container[str]) -> None:
    pilot.card, pilot.joined_in = green_card(squadron, pilot.ship), squadron.entry
    if "skill" not in given:
        pilot.skill = pilot.card.skill


def after_ruling(squadron: Squadron, _: Entry) -> None:
    """A ruling may have changed a pilot's ship."""
    for pilot in squadron.pilots:
        if pilot.ship is not squadron.catalog.find(pilot.card.ship, Ship):
            card = green_card(squadron, pilot.ship)
            with squadron.because("xwing.pilots", f"{pilot} now flies as {card}"):
                pilot.card = card
