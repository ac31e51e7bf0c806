"""A battle's report: what is common to the ground, space and raids."""

from collections.abc import Mapping

from warledger.api import Entry, Map, Record, Refusal, fold, listed, sides_of, spelling_of, suggest

from . import ground, listings, space, stragglers
from .formations import find, find_place
from .retreat import leave_or_stay
from .state import Commander, Fight, Force, Listing, Place, Region, War, strength
from .weak import settle_weak

Sides = Mapping[Commander, Map]
_RULE = "arcadia.battle"


def report(war: War, entry: Entry) -> None:
    written = sides_of(entry, war.players)
    sides = {player: written[player] for player in war.players if player in written}
    if bool(entry["at"]) == bool(entry["against"]):
        message = "A report has either `at` or `against: raiders`"
        raise Refusal("core.schema", message, f"Say where it was fought. {_to_report(war)}")
    if entry["against"]:
        _raid(war, entry, sides)
    else:
        _battle(war, entry, sides)


def _to_report(war: War) -> str:
    raids = (f"the raid on {force}" for player in war.players for force in player.raids)
    return f"Still to report: {listed([*war.listings, *raids])}."


def _battle(war: War, entry: Entry, sides: Sides) -> None:
    listing = _listed(war, entry, sides)
    place, size = listing.place, _size(war, entry, listing.points)
    _check_kinds(place, sides)
    winners = _winners(war, entry, sides)
    had = {camp: strength(side) for camp, side in listing.sides.items()}
    fight = Fight(
        name=entry.id,
        winners=winners,
        summary=f"{listed(winners)} won at {place}" if winners else f"A draw at {place}",
        turn=war.turn,
        at=place,
        points=size,
        scenario=_scenario(war, entry, listing),
        parts={},
    )
    if isinstance(place, Region):
        fight.parts = ground.take_losses(war, sides, place, size)
    else:
        space.fight_out(war, sides, fight)
    with war.because(_RULE, fight.summary):
        war.battles.add(fight)
        place.last_clash = war.turn, fight
    aftermath(war, listing, had, sides)


def aftermath(war: War, listing: Listing, had: Mapping[Record, int], sides: Sides) -> None:
    """Who leaves, and what becomes of those that are now too small. `had` is by camp."""
    place = listing.place
    with war.because(_RULE, f"The battle at {place} is over for this turn"):
        listings.strike_off(war, place)
    for camp, side in listing.sides.items():
        wishes = {p: s["withdraw"] for p, s in sides.items() if p.camp is camp and s["withdraw"]}
        with war.attempt():
            leave_or_stay(war, place, side, had[camp], wishes)
    for player in (each for each in war.players if each in listing.players):
        if isinstance(place, Region):
            settle_weak(war, player, sides[player]["if_weak"] if player in sides else None)
        else:
            stragglers.gather(player)
    listings.follow_changes(war)


def _listed(war: War, entry: Entry, sides: Sides) -> Listing:
    place = find_place(next(iter(sides)), entry["at"], "region" if war.regions else "sector")
    listing = war.listings.get(place)
    if listing is None:
        turn, fight = place.last_clash
        message = f"No battle is listed at {place}"
        if fight and turn == war.turn:
            message = f"The battle at {place} has been reported already, in {fight.name}"
        raise Refusal(_RULE, message, _to_report(war), entry["at"])
    if {each.camp for each in sides} != {*listing.sides} or {*sides} - {*listing.players}:
        message = (
            f"The battle at {place} is {listings.foes(listing)}, and this lists {listed(sides)}"
        )
        raise Refusal(
            _RULE, message, "List players of both sides, and no others.", entry.at("sides")
        )
    return listing


def _check_kinds(place: Place, sides: Sides) -> None:
    on_the_ground = isinstance(place, Region)
    for player, side in sides.items():
        misfits = player.units if on_the_ground else player.forces
        for name in side["units"]:
            if unit := misfits.get(name.rpartition("/")[2]):
                message = f"{unit} is a {unit.noun}, and cannot fight at {place}"
                hint = f"List only {'forces' if on_the_ground else 'ships'} that are there."
                raise Refusal(_RULE, message, hint, name)


def _size(war: War, entry: Entry, most: int) -> int:
    size = int(entry["points"] or most)
    if size > most:
        message = f"This battle is of {size} points, and the smaller side has {most} there"
        war.refuse(_RULE, message, f"Write {most} or less.", entry.at("points"))
    return size


def _winners(war: War, entry: Entry, sides: Sides) -> tuple[Commander, ...]:
    name = entry["winner"]
    if name is None or (entry["against"] and fold(name) == "raiders"):
        return ()
    camp = war.sides.get(name) or war.player(name).camp
    winners = tuple(player for player in sides if player.camp is camp)
    if not winners:
        hint = f"Write {listed((each.name for each in sides), 'or')}, or leave it out for a draw."
        war.refuse(_RULE, f"{name} was not in this battle, and cannot have won it", hint, name)
    return winners


def _scenario(war: War, entry: Entry, listing: Listing) -> str | None:
    name, table = entry["scenario"], listings.scenarios(war, listing)
    if name is None or not table:
        return name or listing.scenario
    if not (found := spelling_of(name, table)):
        message = f"{name} is not a scenario for this battle at {listing.place}"
        war.refuse("arcadia.scenario", message, suggest(name, table), name)
    return found


def _raid(war: War, entry: Entry, sides: Sides) -> None:
    units = [(player, name) for player, side in sides.items() for name in side["units"]]
    if len(units) != 1 or len(sides) != 1:
        message = "A fight against raiders lists the raided force alone"
        raise Refusal(_RULE, message, _to_report(war), entry.at("sides"))
    player, name = units[0]
    force, side = find(player, name, Force), sides[player]
    if not force.raid:
        raise Refusal(_RULE, f"No raid on {force} is listed", _to_report(war), name)
    if side["withdraw"]:
        hint = "Take `withdraw` out."
        war.refuse("arcadia.events", "No one withdraws from a raid", hint, side.at("withdraw"))
    raiders, size, winners = (
        force.raid,
        _size(war, entry, force.points),
        _winners(war, entry, sides),
    )
    outcome = "beat off" if winners else "was beaten by" if entry["winner"] else "drew with"
    fight = Fight(
        name=entry.id,
        winners=winners,
        summary=f"{force} {outcome} the {raiders} at {force.at}",
        turn=war.turn,
        at=force.at,
        points=size,
        scenario=entry["scenario"],
        raiders=raiders,
        parts=ground.take_losses(war, sides, force.at, size),
    )
    with war.because("arcadia.events", fight.summary):
        war.battles.add(fight)
        force.raid = ""
    settle_weak(war, player, side["if_weak"])
    listings.follow_changes(war)
