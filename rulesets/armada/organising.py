"""What follows from campaign.yaml, an amendment or a ruling."""

from warledger.api import Entry, listed, units_to_mend

from .battle import prove, shuffle_if_empty
from .cards import Objective
from .state import War


def start(war: War) -> None:
    factions = [player.faction for player in war.players]
    if sorted(factions) != ["imperial", "rebel"]:
        message = f"There must be one rebel and one imperial player, not {listed(factions)}"
        hint = "List two players, one of each faction."
        war.refuse("armada.sides", message, hint, war.config.at("players"))
    _check_deck(war)


def amend(war: War, _: Entry) -> None:
    _check_deck(war)
    if not war.context.problems:
        shuffle_if_empty(war)


def _check_deck(war: War) -> None:
    for name in war.settings.objectives:
        with war.attempt():
            war.catalog.find(name, Objective)


def settle(war: War, entry: Entry) -> None:
    """A ruling may have made a veteran, or put a discarded card back."""
    for unit in units_to_mend(entry, war.players):
        prove(war, unit)
        if back := [card for card in unit.discarded if card in unit.upgrades]:
            with war.because("armada.restock", f"{unit} has {listed(back)} back"):
                unit.discarded = tuple(card for card in unit.discarded if card not in back)
