"""A map campaign of Warhammer 40,000 on the ground and Battlefleet Gothic in space."""

from warledger.api import Ruleset, leaders

from ..gothic.cards import ShipClass
from ..gothic.orders import needs_witness
from . import armies, map_pages, news, offers, opening, pages, reports, rulings
from .actions import ACTIONS
from .holdings import revenues
from .scenes import snapshot
from .seasons import next_roster
from .sheet import sheet
from .state import Commander, Fight, Fleet, Force, Place, Side, War, Warship
from .turn import TURNS

RULESET = Ruleset[War, Commander](
    campaign=War,
    player=Commander,
    cards=(ShipClass,),
    start=opening.start,
    check_settings=opening.check_settings,
    actions=ACTIONS,
    amend=rulings.after_ruling,
    after_ruling=rulings.after_ruling,
    settle=TURNS.settle,
    next_roster=next_roster,
    turns=TURNS,
    entries={"roster": opening.roster, **TURNS.entries()},
    agenda=offers.agenda,
    choices=offers.choices,
    stage=pages.stage,
    standing=pages.standing,
    standings=pages.standings,
    ahead=lambda war: leaders(revenues(war)),
    sections={
        War: pages.front,
        Commander: pages.player,
        Side: pages.side,
        Place: pages.place,
        Force: pages.formation,
        Fleet: pages.formation,
        Warship: pages.SHIPS.page,
        Fight: pages.fight,
    },
    pages=map_pages.pages,
    snapshot=snapshot,
    digest=news.digest,
    gains=news.gains,
    charts=pages.CHARTS,
    sheet=sheet,
    needs_witness=needs_witness,
    # On the ground, a report pays nothing, and need list only the forces that had losses.
    needs_units=lambda war, entry: (entry["at"] or "") in war.sectors and not entry["result_only"],
    same_battle=reports.same_fight,
    readers=armies.READERS,
    to_roster=armies.to_roster,
)
