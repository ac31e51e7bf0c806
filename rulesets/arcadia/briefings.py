"""What to know before playing a battle."""

from collections import defaultdict

from warledger.api import Cell, Phrase, Small, Tile, listed

from .listings import die_for, foes, scenarios, who_attacks
from .state import Force, Listing, Region, War, strength


def briefing(war: War, listing: Listing) -> dict[str, Cell]:
    place, table = listing.place, scenarios(war, listing)
    terrain = [place.spot.data["terrain"], isinstance(place, Region) and place.city and "city"]
    facts: dict[str, Cell] = {
        "Where": Phrase(place, Small([each for each in (place.planet, *terrain) if each])),
        "Points": min(map(strength, listing.sides.values())),
    }
    for side in listing.sides.values():
        owners = listed(dict.fromkeys(each.parent for each in side))
        facts[f"For {owners}"] = [Phrase(each, f"({each.points:,})") for each in side]
    if not table:
        return facts | {"Scenario": "Any that you agree on"}
    if listing.scenario:
        attacker = who_attacks(war, listing, listing.scenario)
        return facts | {"Scenario": listing.scenario, "Who attacks": attacker}
    by_attacker = defaultdict(list)
    for name in table:
        by_attacker[who_attacks(war, listing, name)].append(name)
    faces = [f"{number} {name}" for number, name in enumerate(table, 1)]
    facts["Scenario"] = Phrase(f"Agree on one, or roll a {die_for(table).name}", Small(faces))
    ways = [Small(f"{how} in {listed(names)}.") for how, names in by_attacker.items()]
    facts["Who attacks"] = Phrase(*ways) if len(ways) > 1 else next(iter(by_attacker))
    return facts


def raid_briefing(force: Force) -> dict[str, Cell]:
    return {
        "Where": force.at,
        "Points": strength([force]),
        f"For {force.parent}": force,
        "Against": f"{force.raid}, played by anyone",
        "Scenario": "Any that you agree on. No one withdraws.",
    }


def battle_tiles(war: War) -> list[Tile]:
    briefed = [(foes(each), briefing(war, each)) for each in war.listings.values()]
    briefed += [(f"A raid on {f}", raid_briefing(f)) for p in war.players for f in p.raids]
    return [Tile(title, None, {"Points": facts.pop("Points")}, facts) for title, facts in briefed]
