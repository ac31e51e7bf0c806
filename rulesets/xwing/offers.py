"""What is due next, and what the forms for a roster and a mission offer."""

from collections.abc import Iterator

from warledger.api import (
    Choice,
    Choices,
    Task,
    counted,
    filled,
    listed,
    lists_for,
    offered,
    orders_task,
    ready,
    rosters_owed,
)

from .aftermath import ATTACK_DIE, deck
from .building import green_cards
from .cards import PilotCard
from .orders import green_choice
from .state import Member, Pilot, Squadron

_LATELY = 5
"""So many missions."""


def available(squadron: Squadron) -> list[Pilot]:
    """The pilots who could fly the next mission."""
    return [pilot for player in squadron.players if player.present for pilot in player.living]


def agenda(squadron: Squadron) -> Iterator[Task]:
    mission, pilots = squadron.next_mission, available(squadron)
    if mission is None:
        return
    yield from rosters_owed(squadron, units={})
    players = ready(squadron.players)
    if players:
        briefing = {
            "Points": mission.points,
            "Picks who flies": squadron.leader,
            "In need of rest": [pilot for pilot in pilots if pilot.harm],
        }
        text = f"Fly {mission}, at {mission.points} points"
        draft: dict[str, object] = {"mission": mission.name, "result": None, "sides": {}}
        yield Task("battle", players, text, draft, briefing=filled(briefing))
    for player in players:
        yield _orders(player)


def _orders(player: Member) -> Task:
    text = f"Train and refit, with {listed(each.xp for each in player.living)} XP"
    if player.vacancies:
        text = f"Enlist {counted(player.vacancies, 'new pilot')}"
    do = [{"enlist": None, "ship": None} for _ in range(player.vacancies)]
    return orders_task(player, text, do)


def choices(squadron: Squadron) -> Choices:
    cards = sorted(squadron.catalog.all(PilotCard), key=lambda card: card.ship)
    found: Choices = {
        "ships": [*map(green_choice, green_cards(squadron))],
        "wingmen": [
            Choice(c.key, c.points, group=c.ship) for c in cards if c.open_to(squadron.faction)
        ],
        "kills": _kills(squadron, cards),
        "faces": offered(ATTACK_DIE.faces),
        "injuries": offered(deck(squadron, "pilot").faces),
        "ship-damage": offered(deck(squadron, "ship").faces),
    }
    for player in squadron.players:
        pilots = [Choice(each.name, each.points, each.ship.name) for each in player.living]
        found[f"pilots/{player.name}"] = pilots
        for pilot in player.living:
            found |= lists_for(
                pilot, {"ordnance": offered(c.key for c in pilot.upgrades if c.ordnance)}
            )
    return found


def _kills(squadron: Squadron, cards: list[PilotCard]) -> list[Choice]:
    """The enemies met lately come first, and the squadron's own faction last."""
    flights = [*squadron.battles][-_LATELY:]
    met = {kill.name for flight in flights for each in flight.sorties for kill in each.kills}
    order = sorted(cards, key=lambda card: (card.name not in met, card.open_to(squadron.faction)))
    return [
        Choice(
            card.key,
            note=f"{card.ship}, {squadron.bounties.for_card(card).xp.amount} XP",
            group="Shot down lately" if card.name in met else card.ship,
        )
        for card in order
    ]
