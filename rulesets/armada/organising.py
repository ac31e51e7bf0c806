"""What follows from campaign.yaml, a roster, an amendment or a ruling."""

from collections import Counter

from warledger.api import Entry, Refusal, Term, listed, refuse_second_roster

from .aftermath import prove
from .battle import shuffle_if_empty
from .building import check_force, check_holdings, refuse_if_shipless
from .cards import Admiral, Objective
from .market import for_sale, read_unit
from .state import FLEET_POINTS, War


def check_settings(war: War, _: object) -> None:
    _check_sides(war)
    _check_deck(war)


def _check_sides(war: War) -> None:
    factions, sides = [player.faction for player in war.players], war.settings.sides
    pairs = [*zip(sides[::2], sides[1::2], strict=False)]
    if any(sorted(factions) == sorted(pair) and pair[0] != pair[1] for pair in pairs):
        return
    allowed = ", or ".join(f"one {first} and one {second} player" for first, second in pairs)
    hint = "List two players, one of each faction."
    if not {*factions} <= {*sides}:
        hint += " Other factions need the setting `sides`, and the current `figures`."
    message = f"There must be {allowed}, not {listed(factions)}"
    raise Refusal("armada.sides", message, hint, war.config.at("players"))


def _check_deck(war: War) -> None:
    for name in war.settings.objectives:
        with war.attempt():
            war.catalog.find(name, Objective)
    if not war.context.problems:
        shuffle_if_empty(war)


def roster(war: War, entry: Entry) -> None:
    player = war.player(entry["player"])
    refuse_second_roster(player, player.roster)
    admiral, named = None, {}
    with war.attempt():
        if not entry["admiral"]:
            raise Refusal("armada.admiral", "This fleet has no admiral", "Add `admiral:`.")
        admiral = for_sale(player, entry["admiral"], Admiral)
        with war.because("armada.admiral", f"{admiral} took command", entry["admiral"]):
            player.admirals += (admiral,)
    for name, written in entry["units"].items():
        with war.attempt():
            named[read_unit(player, name, written)] = name
    if len(named) == len(entry["units"]):
        refuse_if_shipless(war, [*named], entry.at("units"))
    cost = check_force(player, "This fleet", admiral, [*named], entry.at("units"))
    for unit, name in named.items():
        what = f"{name} joined the first fleet: {listed(unit.cards)}"
        with war.attempt(), war.because("armada.first-fleet", what, name):
            player.units.add(unit)
    with war.because("armada.fleet-cap", f"The first fleet cost {cost} of {war.cap}"):
        player.first_fleet = cost
    check_holdings(war, player, {**named})
    if start := war.settings.starting_fleet_points:
        FLEET_POINTS.earn(player, [Term("Starting funds", start, "armada.fleet-cap")])
    player.file_roster()


def amend(war: War, _: Entry) -> None:
    """New figures must leave each player with a fleet that they can field."""
    for player in war.players:
        copies = Counter(card for card in player.owned if card.unique)
        for card in (c for c in copies if copies[c] > 1 and c not in player.twins):
            with war.because("armada.fleet-build", f"{player} keeps each copy of {card}"):
                player.twins += (card,)
        if player.admirals and player.ships:
            least = min(c.cost for c in player.admirals) + min(s.value for s in player.ships)
            if least > war.cap:
                message = f"{player}'s smallest force costs {least}, and the cap is {war.cap}"
                hint = "They can `remove` upgrades, or an organiser can amend `caps`."
                war.warn("armada.fleet-cap", message, hint)


def after_ruling(war: War, _: Entry) -> None:
    """A ruling may have made a veteran, or put a discarded card back."""
    for unit in (unit for player in war.players for unit in player.units):
        prove(war, unit)
        if back := [card for card in unit.discarded if card in unit.upgrades]:
            with war.because("armada.restock", f"{unit} has {listed(back)} back"):
                unit.discarded = tuple(card for card in unit.discarded if card not in back)
