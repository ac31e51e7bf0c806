"""A battle's report: what is common to the ground, space and raids."""

from collections.abc import Hashable, Mapping
from typing import Any

from warledger.api import (
    Entry,
    Forfeit,
    Map,
    Refusal,
    Team,
    fold,
    listed,
    read_forfeit,
    same_battle,
    sides_of,
    spelling_of,
    suggest,
)

from . import ground, listings, space, unplayed
from .aftermath import aftermath
from .formations import find, find_place
from .position import Position
from .retreat import fall_back
from .state import Commander, Fight, Force, Listing, Place, Region, War, strength
from .weak import settle_weak

Sides = Mapping[Commander, Map]
_RULE, _FORFEIT = "arcadia.battle", "arcadia.forfeit"
_OF_A_PLAYED_BATTLE = ("units", "withdraw", "vp", "renown")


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
    teams = [Team(tuple(p for p in listing.players if p.camp is c), c.name) for c in listing.sides]
    if forfeit := read_forfeit(war, entry, teams, _FORFEIT, _OF_A_PLAYED_BATTLE):
        _forfeited(war, entry, listing, forfeit)
        return
    place, size = listing.place, _size(war, entry, listing.points)
    _check_kinds(place, sides)
    winners = _winners(war, entry, sides)
    had = {camp: strength(side) for camp, side in listing.sides.items()}
    summary = f"{listed(winners)} won at {place}" if winners else f"A draw at {place}"
    scenario = _scenario(war, entry, listing)
    fight = _fight(war, entry, place, size, winners, summary, scenario=scenario)
    if isinstance(place, Region):
        fight.parts = ground.take_losses(war, sides, place, size)
    else:
        space.fight_out(war, sides, fight)
    with war.because(_RULE, fight.summary):
        war.battles.add(fight)
        place.last_clash = war.turn, fight
    aftermath(war, listing, had, sides)


def _forfeited(war: War, entry: Entry, listing: Listing, forfeit: Forfeit[Commander]) -> None:
    place = listing.place
    summary = f"{forfeit.summary} at {place}"
    fight = _fight(war, entry, place, listing.points, forfeit.winners, summary, result="forfeit")
    with war.because(_FORFEIT, summary):
        war.battles.add(fight)
    if not forfeit.winners:
        unplayed.settle(war, listing)
        return
    with war.because(_FORFEIT, f"The battle at {place} is over for this turn"):
        place.last_clash = war.turn, fight
        listings.strike_off(war, place)
    absent = forfeit.absent[0]
    if ways := Position(war).ways_out(place, absent):
        fall_back(war, listing.sides[absent.camp], ways, {}, _FORFEIT)
    aftermath(war, listing, dict.fromkeys(listing.sides, 0), {})


def _fight(
    war: War,
    entry: Entry,
    place: Place,
    size: int,
    winners: tuple[Commander, ...],
    summary: str,
    **more: Any,
) -> Fight:
    return Fight(
        name=entry.id,
        winners=winners,
        summary=summary,
        turn=war.turn,
        at=place,
        points=size,
        **more,
    )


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


def _raided(war: War, entry: Entry, sides: Sides) -> Force:
    units = [name for side in sides.values() for name in side["units"]]
    may_list_none = entry["forfeit"] or entry["result_only"]
    if len(sides) != 1 or len(units) > 1 or not (units or may_list_none):
        message = "A fight against raiders lists the raided force alone"
        raise Refusal(_RULE, message, _to_report(war), entry.at("sides"))
    [player] = sides
    if units:
        force = find(player, units[0], Force)
        if not force.raid:
            raise Refusal(_RULE, f"No raid on {force} is listed", _to_report(war), units[0])
        return force
    if not player.raids:
        raise Refusal(_RULE, f"No raid on {player} is listed", _to_report(war), entry.at("sides"))
    return min(player.raids, key=lambda each: each.points != entry["points"])


def _raid(war: War, entry: Entry, sides: Sides) -> None:
    force = _raided(war, entry, sides)
    player, raiders, place = force.parent, force.raid, force.at
    side, size = sides[player], _size(war, entry, force.points)
    if read_forfeit(war, entry, [Team((player,))], _FORFEIT):
        summary = f"The raid on {force} at {place} was not played, and lapsed"
        fight = _fight(war, entry, place, size, (), summary, raiders=raiders, result="forfeit")
    else:
        if side["withdraw"]:
            hint = "Take `withdraw` out."
            war.refuse("arcadia.events", "No one withdraws from a raid", hint, side.at("withdraw"))
        winners = _winners(war, entry, sides)
        outcome = "beat off" if winners else "was beaten by" if entry["winner"] else "drew with"
        summary = f"{force} {outcome} the {raiders} at {place}"
        fight = _fight(war, entry, place, size, winners, summary, raiders=raiders)
        fight.scenario, fight.parts = entry["scenario"], ground.take_losses(war, sides, place, size)
    with war.because("arcadia.events", summary):
        war.battles.add(fight)
        force.raid = ""
    settle_weak(war, player, side["if_weak"])
    listings.follow_changes(war)


def same_fight(war: War, entry: Entry) -> Hashable:
    """Reports of two raids that name no force look alike. A raid takes only one report anyway."""
    is_bare = not any(side["units"] for side in entry["sides"].values())
    return None if entry["against"] and is_bare else same_battle(war, entry)
