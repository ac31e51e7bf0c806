"""What follows from campaign.yaml, an amendment or a ruling."""

from warledger.api import Entry, units_to_mend

from .aftermath import deck
from .building import green_card
from .cards import PilotCard, Ship, Upgrade
from .kills import Bounties
from .schedule import add_missions
from .state import Squadron


def start(squadron: Squadron) -> None:
    if leader := squadron.config["squadron"]["leader"]:
        with squadron.attempt():
            squadron.player(leader)
    for player in squadron.players:
        if player.faction not in ("", squadron.faction):
            message = f"{player} is {player.faction}, but flies in a {squadron.faction} squadron"
            squadron.warn("xwing.build", message, "Remove the player's `faction`.", player.faction)
    add_missions(squadron, squadron.config["missions"])
    _take_stock(squadron)


def amend(squadron: Squadron, entry: Entry) -> None:
    add_missions(squadron, entry["missions"])
    if entry["rules"] or entry["catalog"]:
        with squadron.because("core.amendment", "Kills go by the amended rules and cards"):
            _take_stock(squadron)


def _take_stock(squadron: Squadron) -> None:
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
    squadron.bounties = Bounties(squadron)


def settle(squadron: Squadron, entry: Entry) -> None:
    """A ruling may have changed a pilot's ship."""
    for pilot in units_to_mend(entry, squadron.players):
        if pilot.ship is not squadron.catalog.find(pilot.card.ship, Ship):
            card = green_card(squadron, pilot.ship)
            with squadron.because("xwing.pilots", f"{pilot} now flies as {card}"):
                pilot.card = card
