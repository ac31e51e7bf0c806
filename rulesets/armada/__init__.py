"""A two-player war for Star Wars: Armada."""

from warledger.api import Ruleset

from . import battle, importing, offers, orders, organising, pages
from .cards import Admiral, Objective, Ship, Squadron, Title, Upgrade
from .state import Commander, Fight, Vessel, War

RULESET = Ruleset[War, Commander](
    campaign=War,
    player=Commander,
    cards=(Ship, Squadron, Upgrade, Title, Admiral, Objective),
    amend=organising.amend,
    check_settings=organising.check_settings,
    after_ruling=organising.after_ruling,
    actions=orders.ACTIONS,
    entries={"roster": organising.roster, "orders": orders.orders, "battle": battle.battle},
    agenda=offers.agenda,
    choices=offers.choices,
    stage=pages.stage,
    sections={
        War: pages.front,
        Commander: pages.player,
        Vessel: pages.UNITS.page,
        Fight: pages.fight,
    },
    charts=pages.CHARTS,
    sheet=pages.sheet,
    readers=(importing.read,),
    to_roster=importing.to_roster,
)
