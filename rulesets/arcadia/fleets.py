"""The make-up of a fleet: buying ships, arriving, splitting, merging and losses."""

from collections.abc import Iterable, Sequence

from warledger.api import Limit, Map, Refusal, Total, check_limits, listed, tally, without

from ..gothic.cards import Vessel
from ..gothic.ships import read_ship
from .experience import crews_of, set_crews
from .formations import check_name, enlist
from .position import Position
from .state import Commander, Fleet, Sector, War, Warship, worth


def check_size(war: War, name: str, points: Total, at: object, small_will_do: bool = False) -> None:
    least, most = war.settings.smallest_fleet, war.settings.largest_fleet
    size = Limit("arcadia.fleet-size", "points", points, most, None if small_will_do else least)
    check_limits(war, name, [size], at, "would have")


def read(player: Commander, name: str, written: Map, rule: str) -> Warship:
    if not player.fleet:
        message = f"{player} has no `fleet` in campaign.yaml, and so can have no ships"
        raise Refusal(rule, message, "Have an organiser add one, such as Imperial Navy.", name)
    check_name(player, name)
    return read_ship(Warship, player, name, written)


def embark(fleet: Fleet, ships: Sequence[Warship]) -> None:
    fleet.ships += tuple(ships)
    for ship in ships:
        ship.status = "active"


def _named(
    player: Commander, names: Iterable[str], among: Sequence[Warship], rule: str, where: str
) -> list[Warship]:
    ships = {player.unit(name): name for name in names}
    for ship, name in ships.items():
        if ship not in among:
            hint = f"Choose from {listed(among)}." if among else "Leave it out."
            raise Refusal(rule, f"{ship} is not in {where}", hint, name)
    return [*ships]


def jump_points(position: Position, player: Commander) -> list[Sector]:
    gates = (sector for sector in position.war.sectors if sector.spot.data["jump_point"])
    return [
        sector
        for sector in gates
        if not (sector.is_impassable or position.has_enemy(sector, player))
    ]


def arrive(player: Commander, name: str, sector: Sector, names: Sequence[str], action: Map) -> None:
    war, rule = player.campaign, "arcadia.arrive"
    ships = _named(player, names, player.reserve, rule, "reserve") or player.reserve
    if not ships:
        raise Refusal(rule, f"{player} has no ships in reserve", "Buy them first.", action)
    fleet = player.fleets.get(name)
    if fleet:
        fleet.refuse_if_gone(name)
        if fleet.at is not sector:
            hint = "Give the ships a new fleet's name, and merge the two when they meet."
            raise Refusal(rule, f"{fleet} is at {fleet.at}, not at {sector}", hint, name)
    with war.because(rule, f"{listed(ships)} arrived at {sector}, in {name}", action):
        fleet = fleet or enlist(player, Fleet(name=name, at=sector))
        embark(fleet, ships)
    check_size(war, fleet.name, fleet.points, action, small_will_do=True)


def split(fleet: Fleet, name: str, names: Sequence[str], action: Map) -> None:
    war, rule = fleet.campaign, "arcadia.fleet-size"
    ships = _named(fleet.parent, names, fleet.ships, rule, fleet.name)
    with war.because(rule, f"{name} split from {fleet}, with {listed(ships)}", action):
        embark(enlist(fleet.parent, Fleet(name=name, at=fleet.at)), ships)
        fleet.ships = without(fleet.ships, *ships)
    check_size(war, name, worth(ships), action)
    check_size(war, fleet.name, fleet.points, action)


def merge(part: Fleet, whole: Fleet, rule: str, at: object = None) -> None:
    with part.campaign.because(rule, f"{part} merged into {whole} at {whole.at}", at):
        embark(whole, part.ships)
        part.lose("merged")


def sink(ship: Warship, lost: Sequence[Vessel], rule: str, how: str, at: object = None) -> None:
    """Some or all of a unit's vessels are gone. A fleet goes with its last ship."""
    war, fleet = ship.campaign, ship.fleet
    if len(lost) < len(ship.vessels):
        with war.because(rule, f"{ship} lost {listed(tally(lost))} {how}", at):
            left = [
                (e, ld) for e, ld in zip(ship.escorts, crews_of(ship), strict=True) if e not in lost
            ]
            ship.escorts = tuple(escort for escort, _ in left)
            war.list_as_lost(ship, lost)
            set_crews(ship, [leadership for _, leadership in left])
        return
    with war.because(rule, f"{ship} was destroyed {how}", at):
        ship.lose()
        ship.escorts = ()
        if fleet:
            fleet.ships = without(fleet.ships, ship)
    if fleet and not fleet.ships:
        with war.because(rule, f"{fleet} had no ship left", at):
            fleet.lose()


def wipe_out(fleet: Fleet, rule: str, how: str) -> None:
    for ship in fleet.ships:
        sink(ship, ship.vessels, rule, how)
