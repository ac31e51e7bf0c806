"""What each order costs, for the rules that charge it and the forms that show it."""

from .cards import Squadron, Upgrade
from .state import Vessel, War


def repair(war: War, unit: Vessel) -> int:
    return unit.card.cost * war.settings.repair_percent // 100


def restock(war: War, card: Upgrade) -> int:
    return card.cost * war.settings.restock_percent // 100


def transfer(war: War, card: Upgrade) -> int:
    return war.settings.transfer_fee + card.cost * war.settings.transfer_percent // 100


def removal(war: War, ship: Vessel, card: Upgrade) -> int:
    return 0 if card in ship.discarded else war.settings.remove_fee


def promotion(unit: Vessel, ace: Squadron) -> int:
    return max(ace.cost - unit.card.cost, 0)
