"""What is due next, and what the forms for a roster and a battle offer."""

from collections.abc import Iterator

from warledger.api import (
    Choice,
    Choices,
    Task,
    Value,
    lists_for,
    offered,
    orders_task,
    ready,
    rosters_owed,
)

from .building import fitting
from .cards import Craft, Ship, Upgrade
from .market import offer, on_sale, spelling
from .state import Commander, War


def agenda(war: War) -> Iterator[Task]:
    players = list(war.players)
    yield from rosters_owed(war, admiral=None, units={})
    if ready(players) == players:
        briefing = {
            "Points": war.cap,
            "First player": war.first_player,
            "Objectives in the deck": Value(war, "objectives_left"),
        }
        draft = {"objective": None, "sides": {player.name: _side(player) for player in players}}
        text = f"Battle {war.battles_fought + 1}, at {war.cap} points"
        yield Task("battle", players, text, draft, briefing=briefing)
    for player in ready(players):
        yield orders_task(player, f"Refit, with {player.fleet_points} Fleet Points")


def _side(player: Commander) -> dict[str, object]:
    return {
        "admiral": player.admirals[0].name if len(player.admirals) == 1 else None,
        "flagship": player.ships[0].name if len(player.ships) == 1 else None,
        "objective_points": 0,
        "units": {unit.name: "damaged" if unit.damaged else "ok" for unit in player.living},
    }


def choices(war: War) -> Choices:
    found: Choices = {"objectives": offered(war.objectives_left)}
    for player in war.players:
        crafts, upgrades = on_sale(player, Craft), on_sale(player, Upgrade)
        lists = {
            "for-sale": [*map(offer, crafts)],
            "admirals": [*map(offer, player.admirals)],
            "units": [Choice(unit.name, unit.value, unit.card.name) for unit in player.living],
            "ships": offered(player.ships),
        }
        found |= lists_for(player, lists)
        for ship in (card for card in crafts if isinstance(card, Ship)):
            found[f"upgrades/{spelling(ship)}"] = [*map(offer, fitting(upgrades, ship))]
        for unit in player.living:
            lists = {
                "escapes": offered(war.settings.retreat_rounds if unit.can_jump else ()),
                "docks": offered(() if unit.can_jump else player.ships),
                "discards": offered(card.key for card in unit.upgrades if card.discard),
            }
            found |= lists_for(unit, lists)
    return found
