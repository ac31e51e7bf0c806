"""The limits on a list, on reserves and on a force."""

from collections.abc import Iterator, Sequence

from warledger.api import Limit, Term, Total, check_limits, fold, listed, tally, total_of

from .cards import Vessel
from .state import Admiral, Force, League


def bays_of(league: League, vessel: Vessel) -> int:
    dice = {"d3": league.settings.d3_bays, "d6": league.settings.d6_bays}
    return sum(dice[each.lower()] if isinstance(each, str) else each for each in vessel.launch_bays)


def hull_limits(
    league: League, player: Admiral, vessels: Sequence[Vessel], rule: str
) -> Iterator[Limit]:
    """Those that a list and a full-sized force have in common."""
    rules, fleet = league.settings, fold(player.faction)
    own_bays = {fold(name): most for name, most in rules.fleet_bays.items()}
    may_have_nova = fleet in map(fold, rules.nova_fleets)
    battleships = [(each, 1) for each in vessels if each.card.type == "battleship"]
    bays = [(each, bays_of(league, each)) for each in vessels if each.launch_bays]
    nova = [(each, 1) for each in vessels if each.nova_cannon]
    for what, counts, most in (
        ("battleships", battleships, rules.most_battleships),
        ("launch bays", bays, own_bays.get(fleet, rules.most_bays)),
        ("nova cannon", nova, rules.most_nova_cannon * may_have_nova),
    ):
        used = Total(Term(each.name, n, "gothic.list") for each, n in counts)
        yield Limit(rule, what, used, most)


def list_limits(
    league: League, player: Admiral, *added: Vessel, rule: str = "gothic.list"
) -> Iterator[Limit]:
    points = Total([*player.list_value.terms, *(Term(each.name, each.points) for each in added)])
    yield Limit(rule, "points", points, league.settings.list_points)
    yield from hull_limits(league, player, [*player.listed_vessels, *added], rule)


def reserve_value(player: Admiral) -> Total:
    return total_of(player.reserves, "points", "gothic.reserves")


def check_reserves(league: League, player: Admiral, at: object) -> None:
    rules = league.settings
    limit = Limit("gothic.reserves", "points", reserve_value(player), rules.reserve_points)
    check_limits(league, "The reserve", [limit], at)
    if barred := [each for each in player.reserves if each.card.type not in rules.reserve_types]:
        message = f"Reserves cannot hold {listed(tally(barred), 'or')}"
        hint = f"They hold only these types: {listed(rules.reserve_types)}."
        league.refuse("gothic.reserves", message, hint, at)


def force_value(force: Force) -> Total:
    return Total(Term(ship.name, each.value, "gothic.force", ship) for ship, each in force.items())


def force_limits(league: League, player: Admiral, force: Force, points: int) -> Iterator[Limit]:
    yield Limit("gothic.force", "points", force_value(force), points)
    if points >= league.settings.limits_from:
        vessels = [each for ship in force for each in ship.vessels]
        yield from hull_limits(league, player, vessels, "gothic.force")


def squadrons_needed(league: League, player: Admiral, points: int) -> int:
    rules = league.settings
    needs = points >= rules.limits_from and len(player.squadrons) >= rules.fewest_squadrons
    return rules.fewest_squadrons * needs
