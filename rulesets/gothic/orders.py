"""The roster, and what a player does between games."""

from typing import Any

from warledger.api import (
    Actions,
    Deed,
    Doing,
    Entry,
    Input,
    Limit,
    Map,
    Refusal,
    Term,
    check_limits,
    listed,
    new_name,
    own_unit,
    tally,
    uncounted,
    without,
)

from .cards import Vessel
from .choices import priced_classes
from .limits import check_reserves, list_limits, reserve_value
from .ships import commission, read_escorts, read_ship, read_vessel, take_by_class
from .state import RESOURCES, Admiral, League, Warship

ACTIONS = Actions(RESOURCES)


def roster(league: League, entry: Entry) -> None:
    player = league.player(entry["player"])
    player.file_roster()
    rules, at, ships = league.settings, entry.at("units"), []
    for name, written in entry["units"].items():
        with league.attempt():
            ship = read_ship(Warship, player, name, written)
            ships.append(commission(player, ship, written, "gothic.list", "joined the fleet"))
    check_limits(league, "The list", list_limits(league, player), at)
    # With a class misspelt, the unit that seems to be missing may be that one.
    if len(ships) == len(entry["units"]):
        has, needs = len(player.squadrons), rules.fewest_squadrons
        squadrons = Limit("gothic.list", "escort squadrons", has, least=needs)
        check_limits(league, "The list", [squadrons], at)
        if entry["flagship"]:
            with league.attempt():
                ACTIONS["flagship"](league, player, entry.data)
    reserves = []
    for written in entry["reserves"]:
        with league.attempt():
            reserves.append(read_vessel(player, written))
    with league.because("gothic.reserves", f"{listed(tally(reserves))} went into reserve"):
        player.reserves = tuple(reserves)
    check_reserves(league, player, entry.at("reserves"))
    RESOURCES.earn(player, [Term("Starting funds", rules.starting_resources, "gothic.income")])
    text = f"A list of {player.list_value:,} points, with {reserve_value(player):,} in reserve"
    league.note("gothic.list", text, player)


_SQUADRON = own_unit("The squadron that the escorts join.", lambda ship: not ship.hull)
_RESERVES = Input(
    "One capital ship's class, or a list of escorts.",
    options=lambda player: (each.name for each in player.reserves),
    schema={"$ref": "#/$defs/counted", "minItems": 1},
)


@ACTIONS.add(
    "gothic.call-up",
    free=True,
    schema={"$ref": "#/$defs/commissioned", "x-rolls-for": "as"},
    classes=_RESERVES,
    as_=new_name("The name of the new ship or squadron."),
    into=_SQUADRON,
    replacing=own_unit("A unit to strike off.", note=lambda ship: ship.description),
)
def call_up(
    league: League,
    player: Admiral,
    action: Map,
    classes: list[str],
    as_: str = "",
    into: Warship | None = None,
    replacing: Warship | None = None,
) -> Doing:
    """Brings a capital ship, or some escorts, from the reserves into the fleet."""
    rule, name = "gothic.call-up", as_
    if bool(name) == bool(into):
        hint = "Name the new unit with `as`, or the squadron that escorts join with `into`."
        raise Refusal("core.schema", "A call-up needs either `as` or `into`", hint, action)
    vessels = _from_reserves(league, player, classes)
    called, squadrons = listed(tally(vessels)), len(player.squadrons)
    is_capital = not all(each.is_escort for each in vessels)
    if is_capital and (len(vessels) > 1 or not name):
        message = f"{called} cannot be in one squadron: only escorts can"
        raise Refusal(rule, message, "Call each capital ship up by itself, with `as`.", action)
    yield Deed(f"{called} left the reserves")
    player.reserves = without(player.reserves, *vessels)
    if replacing:
        text = f"{replacing} was struck off to make room for {name or called}"
        with league.because(rule, text, action):
            replacing.strike_off("replaced")
    if into:
        _reinforce(league, into, action, vessels, rule)
    else:
        hull, escorts = (vessels[0], ()) if is_capital else (None, vessels)
        ship = Warship(name=name, hull=hull, escorts=escorts)
        commission(player, ship, action, rule, "was called up")
    fewest = min(squadrons, league.settings.fewest_squadrons)
    if len(player.squadrons) < fewest:
        message = f"Striking off {replacing} leaves fewer than {fewest} escort squadrons"
        league.refuse(rule, message, "Replace another unit, or call up a squadron.", action)
    limits = list_limits(league, player, rule=rule)
    check_limits(league, f"With {called} called up, the list", limits, action)


def _from_reserves(league: League, player: Admiral, names: list[str]) -> tuple[Vessel, ...]:
    taken = take_by_class(player, names, player.reserves)
    if len(taken) < len(names):
        message = f"{player} does not have {listed(tally(names))} in reserve"
        hint = f"In reserve: {listed(tally(player.reserves))}. Anything else must be bought."
        raise Refusal("gothic.call-up", message, hint, names[len(taken)])
    return tuple(taken)


def _reinforce(
    league: League, squadron: Warship, action: Map, escorts: tuple[Vessel, ...], rule: str
) -> None:
    squadron.refuse_if_gone(action["into"])
    if squadron.hull:
        hint = f"Escorts can join {listed(squadron.parent.squadrons, 'or')}."
        raise Refusal(rule, f"{squadron} is not a squadron", hint, action["into"])
    if action["leadership"] is not None:
        message = f"Escorts that join {squadron} take its Leadership of {squadron.leadership}"
        hint = "`leadership` is ignored, and can be removed."
        league.warn("gothic.leadership", message, hint, action.at("leadership"))
    with league.because(rule, f"{listed(tally(escorts))} joined {squadron}", action):
        squadron.escorts += escorts


@ACTIONS.add(
    "gothic.purchase",
    schema={"$ref": "#/$defs/purchase"},
    wares=priced_classes,
    what=Input(
        "The name of the new ship or squadron. With `into`, a list of escorts.",
        schema={"$ref": "#/$defs/bought"},
    ),
    into=_SQUADRON,
)
def buy(
    league: League, player: Admiral, action: Map, what: Any, into: Warship | None = None
) -> Doing:
    """Buys a capital ship, a squadron, or escorts for a squadron."""
    rule = "gothic.purchase"
    if action.keys() - {"buy", "into", "leadership"} if into else isinstance(what, list):
        hint = "Write {buy: NAME, class: CLASS}, {buy: NAME, escorts: [3x Sword]}"
        hint += " or {buy: [Sword], into: SQUADRON}."
        raise Refusal("core.schema", "This purchase mixes two ways of buying", hint, action)
    if into:
        items = what if isinstance(what, list) else [_item(n, action) for n in uncounted(what)]
        escorts = read_escorts(player, items, bought=True)
        yield Deed(f"Bought {listed(tally(escorts))}", sum(each.points for each in escorts))
        _reinforce(league, into, action, escorts, rule)
    else:
        ship = read_ship(Warship, player, what, action, bought=True)
        yield Deed(f"Bought {ship} ({ship.description})", ship.value)
        commission(player, ship, action, rule, "was bought")


def _item(name: str, action: Map) -> Map:
    """The schema takes `buy: 2x Sword` for a name, so its escorts are not yet mappings."""
    item = Map({"class": name}).placed(action)
    item.defaults = action.defaults
    return item


@ACTIONS.add("gothic.income", free=True, ship=own_unit("One of the player's capital ships."))
def flagship(league: League, player: Admiral, ship: Warship, action: Map) -> Doing:
    """Names the flagship."""
    if not ship.hull:
        message = f"{ship} is a squadron, and a flagship is a capital ship"
        raise Refusal("core.schema", message, "Name a capital ship.", action["flagship"])
    yield Deed(f"{ship} became the flagship")
    player.flagship = ship


def needs_witness(entry: Entry) -> bool:
    """Whether the orders state a ship's own figures, or hold a roll."""
    stated = {"leadership", "points", "extras", "launch_bays", "nova_cannon"}
    for action in (each for each in entry["do"] if each.verb in ("buy", "call_up")):
        bought = action.get("buy")
        escorts = bought if isinstance(bought, list) else action.get("escorts", ())
        if any(stated & written.keys() for written in (action, *escorts)):
            return True
    return bool(entry["rolls"])
