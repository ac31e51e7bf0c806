"""The limits on a list, on reserves and on a force."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from warledger.api import Term, Total, counted, fold, listed, tally

from .cards import Vessel
from .state import Admiral, Force, League


class Limit(NamedTuple):
    what: str
    used: Total
    most: int

    @property
    def is_broken(self) -> bool:
        return self.used > self.most


def bays_of(league: League, vessel: Vessel) -> int:
    dice = {"d3": league.settings.d3_bays, "d6": league.settings.d6_bays}
    return sum(dice[each.lower()] if isinstance(each, str) else each for each in vessel.launch_bays)


def hull_limits(league: League, player: Admiral, vessels: Sequence[Vessel]) -> Iterator[Limit]:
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
        yield Limit(what, Total(Term(each.name, n, "gothic.list") for each, n in counts), most)


def list_limits(league: League, player: Admiral, *added: Vessel) -> Iterator[Limit]:
    points = Total([*player.list_value.terms, *(Term(each.name, each.points) for each in added)])
    yield Limit("points", points, league.settings.list_points)
    yield from hull_limits(league, player, [*player.listed_vessels, *added])


def _refuse_broken(league: League, whose: str, limit: Limit, rule: str, at: object) -> None:
    if limit.is_broken:
        allowed = f"{limit.most:,}" if limit.most else "none"
        message = f"{whose} has {limit.used:,} {limit.what}, and may have {allowed}"
        hint = f"Take out {limit.used - limit.most} or more: {limit.used.working}."
        league.refuse(rule, message, hint, at)


def check_list(league: League, player: Admiral, rule: str, whose: str, at: object) -> None:
    for limit in list_limits(league, player):
        _refuse_broken(league, whose, limit, rule, at)


def reserve_value(player: Admiral) -> Total:
    return Total(Term(each.name, each.points, "gothic.reserves") for each in player.reserves)


def check_reserves(league: League, player: Admiral, at: object) -> None:
    rules = league.settings
    limit = Limit("points", reserve_value(player), rules.reserve_points)
    _refuse_broken(league, "The reserve", limit, "gothic.reserves", at)
    if barred := [each for each in player.reserves if each.card.type not in rules.reserve_types]:
        message = f"Reserves cannot hold {listed(tally(barred), 'or')}"
        hint = f"They hold only these types: {listed(rules.reserve_types)}."
        league.refuse("gothic.reserves", message, hint, at)


def force_value(force: Force) -> Total:
    return Total(Term(ship.name, each.value, "gothic.force", ship) for ship, each in force.items())


def check_force(league: League, player: Admiral, force: Force, points: int, at: object) -> None:
    limits = [Limit("points", force_value(force), points)]
    if points >= league.settings.limits_from:
        limits += hull_limits(league, player, [each for ship in force for each in ship.vessels])
    for limit in limits:
        _refuse_broken(league, f"{player}'s force", limit, "gothic.force", at)


def squadrons_needed(league: League, player: Admiral, points: int) -> int:
    rules = league.settings
    needs = points >= rules.limits_from and len(player.squadrons) >= rules.fewest_squadrons
    return rules.fewest_squadrons * needs


def check_squadrons(
    league: League, has: int, needs: int, rule: str, whose: str, at: object
) -> None:
    if has < needs:
        message = f"{whose} has {counted(has, 'escort squadron')}, and needs {needs}"
        league.refuse(rule, message, f"Add {needs - has} more.", at)
