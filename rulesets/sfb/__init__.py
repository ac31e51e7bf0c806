"""A PF flotilla campaign for Star Fleet Battles: two teams, five zones, secret orders."""

from warledger.api import Player, Ruleset

from . import chronicle, offers, pages, sheet, sides
from .orders import ACTIONS
from .state import Fight, Flotilla, Side, War
from .turn import TURNS, ahead

RULESET = Ruleset[War, Player](
    campaign=War,
    turns=TURNS,
    start=sides.start,
    check_settings=sides.check_settings,
    after_ruling=sides.after_ruling,
    next_roster=sides.next_roster,
    actions=ACTIONS,
    entries={"roster": sides.roster, **TURNS.entries()},
    # A zone takes one report, which `sfb.zones` sees to.
    same_battle=lambda war, entry: None,
    agenda=offers.agenda,
    choices=offers.choices,
    stage=pages.stage,
    standing=pages.standing,
    standings=pages.standings,
    ahead=ahead,
    sections={
        War: pages.front,
        Side: pages.side,
        Player: pages.player,
        Flotilla: pages.FLOTILLAS.page,
        Fight: pages.fight,
    },
    pages=chronicle.pages,
    snapshot=chronicle.snapshot,
    digest=chronicle.digest,
    charts=pages.CHARTS,
    sheet=sheet.sheet,
)
