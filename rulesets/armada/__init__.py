"""A two-player Galactic Civil War for Star Wars: Armada."""

from warledger.api import Ruleset, listed

from . import battle, importing, offers, orders, pages
from .cards import Admiral, Objective, Ship, Squadron, Title, Upgrade
from .state import Commander, Fight, Vessel, War


def start(war: War) -> None:
    factions = [player.faction for player in war.players]
    if sorted(factions) != ["imperial", "rebel"]:
        message = f"There must be one rebel and one imperial player, not {listed(factions)}"
        hint = "List two players, one of each faction."
        war.refuse("armada.sides", message, hint, war.config.at("players"))
    check_deck(war)


def check_deck(war: War, _: object = None) -> None:
    for name in war.settings.objectives:
        with war.attempt():
            war.catalog.find(name, Objective)


RULESET = Ruleset(
    campaign=War,
    player=Commander,
    cards=(Ship, Squadron, Upgrade, Title, Admiral, Objective),
    start=start,
    amend=check_deck,
    entries={"roster": orders.roster, "orders": orders.orders, "battle": battle.battle},
    agenda=offers.agenda,
    choices=offers.choices,
    stage=pages.stage,
    sections={War: pages.front, Commander: pages.player, Vessel: pages.unit, Fight: pages.fight},
    charts=pages.CHARTS,
    sheet=pages.sheet,
    readers=(importing.read,),
    to_roster=importing.to_roster,
)
