"""The one module that a ruleset imports. docs/python-rulesets.md and docs/api.md describe it."""

from warledger.kit.action_inputs import Input, new_name, own_unit
from warledger.kit.actions import carry_out
from warledger.kit.addresses import address, photo_address
from warledger.kit.agenda import (
    Choice,
    Choices,
    Task,
    lists_for,
    offered,
    orders_task,
    ready,
    rosters_owed,
    turn_stage,
)
from warledger.kit.apptext import read_40k_app
from warledger.kit.armylists import (
    ArmyList,
    ListedItem,
    ListedUnit,
    army_list_section,
    as_a_name,
    name_beside,
)
from warledger.kit.battlescribe import Selection, read_battlescribe
from warledger.kit.blocks import (
    Block,
    Buttons,
    Cell,
    Chart,
    Drawing,
    Facts,
    Fold,
    Grid,
    Items,
    Link,
    Page,
    Phrase,
    Prose,
    Section,
    Small,
    Steps,
    Sums,
    Tabs,
    Tag,
    Tile,
    Tiles,
    Track,
    Value,
    filled,
    together,
)
from warledger.kit.forces import (
    Part,
    fate_tag,
    force_section,
    parts_grid,
    refuse_repeated,
    sides_of,
    total_of,
)
from warledger.kit.forfeits import Forfeit, read_forfeit, written_keys
from warledger.kit.function_action import Deed, Doing
from warledger.kit.income import roll_amount, salvage, terms_of
from warledger.kit.joint_orders import Merged, Overruled
from warledger.kit.league.checks import round_for
from warledger.kit.league.fixtures import league_stage, next_fixtures, proposed_fixtures
from warledger.kit.league.front import league_sections, league_standing, league_standings
from warledger.kit.league.pages import league_pages
from warledger.kit.league.playoffs import end_league, league_leader, playoff_winner, still_in
from warledger.kit.league.progress import record_result, settle_league
from warledger.kit.league.records import (
    CampaignInLeague,
    Competitor,
    Fixture,
    LeagueFormat,
    Pairings,
    Result,
    Round,
    Verdict,
)
from warledger.kit.league.rounds import league_chapter, read_round, round_name
from warledger.kit.league.setup import set_up_league
from warledger.kit.league.table import standings
from warledger.kit.limits import Limit, check_limits
from warledger.kit.maps.contents import map_link
from warledger.kit.maps.draw import draw_map
from warledger.kit.maps.ground import map_picture
from warledger.kit.maps.legend import map_key, map_legend, outline_key
from warledger.kit.maps.model import MapMove, MapPiece, MapPlace, MapSign
from warledger.kit.maps.news import captures, map_news, took
from warledger.kit.maps.series import map_forms, map_pages
from warledger.kit.maps.symbols import map_disc, map_sign
from warledger.kit.purse import Purse
from warledger.kit.python_actions import Actions
from warledger.kit.ruleset import Ruleset, Snapshots
from warledger.kit.several_lists import SeveralLists
from warledger.kit.sheets import (
    BLANK,
    BOX,
    SheetRoll,
    bands,
    blanks,
    boxes,
    force_sheet,
    rolls_sheet,
)
from warledger.kit.showing import RecordView, Shown, chart_of, details, record_grid, values
from warledger.kit.slots import (
    cards_called,
    free_name,
    free_slots,
    held_cards,
    repeated,
    short_slots,
    tally,
    without,
)
from warledger.kit.svg import (
    Svg,
    bounds,
    drawing,
    fitted,
    hex_centre,
    hex_corners,
    placed,
    points,
    tag,
    text_width,
)
from warledger.kit.tables import Row, roll_on, roll_to_pass, row_for
from warledger.kit.teams import Team, parties_of, teams_named, teams_of
from warledger.kit.turns import CampaignInTurns, Turns
from warledger.kit.victory import end_campaign, leaders, who_leads
from warledger.load import limits
from warledger.load.atlas import SYSTEM, Atlas, Spot, hexes_around
from warledger.load.coerce import uncounted
from warledger.load.entries import Entry
from warledger.load.nodes import Map
from warledger.load.scanning import decode
from warledger.names import by_name, counted, fold, listed, spelling_of, suggest, without_owner
from warledger.problems import Mark, Refusal, Unreadable, bad_file
from warledger.replay.base_records import (
    Battle,
    Player,
    Settings,
    Unit,
    fielded,
    refuse_second_roster,
)
from warledger.replay.campaign import Campaign
from warledger.replay.catalog import Card, Catalog
from warledger.replay.dice import D6, Dice, Die, Roll
from warledger.replay.journal import Cause, Change
from warledger.replay.parties import members
from warledger.replay.procedure import same_battle
from warledger.replay.records import Record, Table, figure, hidden, required, stored, table
from warledger.replay.totals import Term, Total, divided_up
from warledger.replay.typed import Count
