"""A co-operative pilot campaign for X-Wing, first edition."""

from warledger.api import Ruleset

from . import battle, boards, importing, offers, orders, organising, pages, sheet
from .cards import Damage, PilotCard, Ship, Upgrade
from .state import Flight, Member, Pilot, Squadron

RULESET = Ruleset[Squadron, Member](
    campaign=Squadron,
    cooperative=True,
    player=Member,
    cards=(Ship, PilotCard, Upgrade, Damage),
    start=organising.start,
    amend=organising.amend,
    check_settings=organising.take_stock,
    after_ruling=organising.after_ruling,
    complete_unit=organising.complete_pilot,
    actions=orders.ACTIONS,
    entries={"roster": orders.roster, "orders": orders.ACTIONS.orders, "battle": battle.battle},
    # Wingmen may fly alone, while every pilot rests.
    needs_units=lambda squadron, entry: not (entry["wingmen"] or entry["result_only"]),
    agenda=offers.agenda,
    choices=offers.choices,
    stage=pages.stage,
    standing=pages.standing,
    standings=pages.standings,
    ahead=boards.top_scorers,
    sections={
        Squadron: pages.front,
        Member: pages.player,
        Pilot: pages.pilot,
        Flight: pages.flight,
    },
    pages=pages.pages,
    charts=pages.CHARTS,
    sheet=sheet.sheet,
    readers=(importing.read,),
    to_roster=importing.to_roster,
)
