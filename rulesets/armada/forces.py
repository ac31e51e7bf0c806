"""One side of a battle report, read and checked."""

from dataclasses import dataclass, field
from functools import cached_property

from warledger.api import Map, Refusal, Total, listed

from .building import card_aboard, check_force, refuse_if_shipless
from .cards import Admiral, Ship, Upgrade
from .state import Commander, Vessel, War


@dataclass
class Force:
    player: Commander
    side: Map
    reports: dict[Vessel, Map]
    admiral: Admiral | None = None
    flagship: Vessel | None = None
    cost: Total = field(default_factory=Total)
    discards: dict[Vessel, tuple[Upgrade, ...]] = field(default_factory=dict)

    @cached_property
    def holds_the_table(self) -> bool:
        return any(
            unit.is_ship and report["fate"] != "destroyed" and report["escaped"] is None
            for unit, report in self.reports.items()
        )

    def is_stranded(self, unit: Vessel) -> bool:
        report = self.reports[unit]
        got_away = unit.can_jump or report["docked"] or self.holds_the_table
        return not got_away and report["fate"] != "destroyed"

    @cached_property
    def losses(self) -> list[Vessel]:
        reports = self.reports.items()
        return [u for u, report in reports if report["fate"] == "destroyed" or self.is_stranded(u)]


def muster(war: War, player: Commander, side: Map) -> Force:
    force = Force(player, side, player.fielded(side["units"]))
    # With a name wrong, the ship that seems to be missing may be the one misspelt.
    if len(force.reports) == len(side["units"]):
        refuse_if_shipless(war, [*force.reports], side.at("units"))
        with war.attempt():
            force.flagship = _flagship(war, force)
        _check_docking(war, force)
    with war.attempt():
        force.admiral = _admiral(war, player, side)
    force.cost = check_force(
        player, f"{player}'s fleet", force.admiral, [*force.reports], side.at("units")
    )
    for unit, report in force.reports.items():
        with war.attempt():
            _check_escape(war, unit, report)
        with war.attempt():
            force.discards[unit] = _discards(unit, report)
    return force


def _admiral(war: War, player: Commander, side: Map) -> Admiral:
    name, admirals = side["admiral"], player.admirals
    hint = f"Name {listed(admirals, 'or')} as `admiral`." if admirals else "Hire one first."
    if name is None and len(admirals) == 1:
        return admirals[0]
    if name is None:
        message = f"{player} has {len(admirals) or 'no'} living admirals, and names none"
        raise Refusal("armada.admiral", message, hint, side)
    admiral = Admiral.named(name, player)
    if admiral not in admirals:
        raise Refusal("armada.admiral", f"{admiral} is no living admiral of {player}'s", hint, name)
    return admiral


def _flagship(war: War, force: Force) -> Vessel | None:
    ships, name = [unit for unit in force.reports if unit.is_ship], force.side["flagship"]
    hint = f"Name {listed(ships, 'or')} as `flagship`."
    if name is None and len(ships) > 1:
        message = f"{force.player} fields {len(ships)} ships, and names no flagship"
        raise Refusal("armada.admiral", message, hint, force.side)
    flagship: Vessel | None = force.player.unit(name) if name else next(iter(ships), None)
    if flagship and flagship not in ships:
        raise Refusal("armada.admiral", f"{flagship} is not a ship of this force", hint, name)
    for ship in ships:
        for card in (card for card in ship.upgrades if card.flagship_only and ship is not flagship):
            message = f"{ship} carries {card}, which is for the flagship only"
            hint = "See that the card had no effect at the table."
            war.warn("armada.fleet-build", message, hint, name)
    return flagship


def _check_escape(war: War, unit: Vessel, report: Map) -> None:
    escaped, rounds = report["escaped"], war.settings.retreat_rounds
    if escaped is None and not report["docked"]:
        return
    if report["fate"] == "destroyed":
        message, hint = f"{unit} was destroyed, so it did not get away", "Correct one of the two."
    elif report["docked"] and unit.can_jump:
        message, hint = f"{unit} has a hyperdrive, so it does not dock", "Write `escaped:` instead."
    elif escaped is not None and not unit.can_jump:
        message = f"{unit} has no hyperdrive"
        hint = "It can only dock with a ship that escaped: write `docked:` and the ship."
    elif escaped is not None and escaped not in rounds:
        message = f"{unit} cannot leave in round {escaped}"
        hint = f"A unit may leave in round {listed(rounds, 'or')}."
    else:
        return
    raise Refusal("armada.retreat", message, hint, report)


def _check_docking(war: War, force: Force) -> None:
    docked: dict[Vessel, list[Vessel]] = {}
    for unit, report in force.reports.items():
        if not report["docked"] or unit.can_jump:
            continue
        with war.attempt():
            ship: Vessel = force.player.unit(report["docked"])
            escaped = ship in force.reports and force.reports[ship]["escaped"] is not None
            if not (escaped and isinstance(ship.card, Ship)):
                message = f"{unit} cannot dock with {ship}, which is not a ship that escaped"
                raise Refusal("armada.retreat", message, "Name a ship with `escaped:`.", report)
            docked.setdefault(ship, []).append(unit)
            room = max(ship.card.squadron + sum(card.extra_squadrons for card in ship.upgrades), 0)
            if len(docked[ship]) > room:
                message = f"{ship} has room for {room}, and {listed(docked[ship])} dock with it"
                raise Refusal("armada.retreat", message, "Leave one behind.", report)


def _discards(unit: Vessel, report: Map) -> tuple[Upgrade, ...]:
    cards: tuple[Upgrade, ...] = ()
    for name in report["discarded"]:
        card = card_aboard(unit, name, "armada.restock", cards)
        if not card.discard:
            hint = "Leave it out: a card discarded by another card comes back free."
            raise Refusal("armada.restock", f"{card} cannot discard itself", hint, name)
        cards += (card,)
    return cards
