"""A league of Battlefleet Gothic, with play-offs."""

from warledger.api import (
    Entry,
    LeagueFormat,
    Map,
    Ruleset,
    end_league,
    league_chapter,
    league_leader,
    league_stage,
    league_standing,
    league_standings,
    read_round,
    set_up_league,
    settle_league,
)

from . import battle, fleet_pages, fleetlists, league_pages, listed_ships, offers, orders
from .cards import ShipClass, find_fleet, fleet_meant
from .sheet import sheet
from .ships import check_leadership_table, check_ruled_on
from .state import Admiral, Game, League, Rules, Warship


def start(league: League) -> None:
    for player in league.players:
        with league.attempt():
            player.faction = fleet_meant(league.catalog, player.faction)


def after_ruling(league: League, _: Entry) -> None:
    for player in league.players:
        _check_ruling(league, player)


def _check_ruling(league: League, player: Admiral) -> None:
    for unit in player.living:
        check_ruled_on(unit)
    if (ship := player.flagship) and (ship.parent is not player or not ship.hull):
        message = f"{ship} is not a capital ship of {player}'s, so it cannot be the flagship"
        league.refuse("core.schema", message, "Name one that is.")
    elif ship and ship.gone:
        with league.because("gothic.income", f"{player} has no flagship, with {ship} struck off"):
            player.flagship = None


def _format(rules: Rules) -> LeagueFormat:
    return LeagueFormat(
        result_rule="gothic.result",
        schedule_rule="gothic.schedule",
        table_rule="gothic.playoffs",
        playoff_rule="gothic.playoffs",
        pairings=rules.pairings,
        rounds=rules.rounds,
        meetings=rules.meetings,
        fixtures=rules.fixtures,
        win_points=rules.win_points,
        draw_points=rules.draw_points,
        loss_points=rules.loss_points,
        forfeit_points=rules.loss_points,
        bye_points=rules.bye_points,
        tie_breaks=rules.tie_breaks,
        playoff_places=rules.playoff_places,
        playoff_byes=False,
        score_heading="VP",
    )


def check_settings(league: League, written: Map) -> None:
    rules = league.settings
    set_up_league(league, _format(rules), written.at("rounds"))
    check_leadership_table(league)
    lines = rules.scenarios
    fixed = (line["fleet"] for line in lines if line["fleet"])
    for fleet in (*rules.nova_fleets, *rules.fleet_bays, *fixed):
        with league.attempt():
            find_fleet(league.catalog, fleet)
    for line in (line for line in lines if line["round"] is not None):
        with league.attempt():
            read_round(league, line["round"])


RULESET = Ruleset[League, Admiral](
    campaign=League,
    player=Admiral,
    cards=(ShipClass,),
    start=start,
    check_settings=check_settings,
    after_ruling=after_ruling,
    settle=settle_league,
    actions=orders.ACTIONS,
    entries={
        "roster": orders.roster,
        "orders": orders.ACTIONS.orders,
        "battle": battle.battle,
        "advance": end_league,
    },
    needs_witness=orders.needs_witness,
    needs_units=lambda league, entry: not entry["result_only"],
    agenda=offers.agenda,
    choices=offers.choices,
    stage=league_stage,
    chapter=league_chapter,
    standing=league_standing,
    standings=league_standings,
    ahead=league_leader,
    sections={
        League: league_pages.front,
        Admiral: fleet_pages.player,
        Warship: fleet_pages.SHIPS.page,
        Game: fleet_pages.game,
    },
    pages=league_pages.pages,
    charts=league_pages.CHARTS,
    sheet=sheet,
    readers=(listed_ships.read,),
    to_roster=fleetlists.to_roster,
)
