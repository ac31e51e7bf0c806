"""What the forms offer for ships, in any kind of campaign."""

from collections.abc import Iterable, Sequence

from warledger.api import Choice, Choices, Player, offered

from .cards import ShipClass
from .ships import Ship, classes_for


def priced(classes: Iterable[ShipClass]) -> list[Choice]:
    return [Choice(card.name, card.points, group=card.type.capitalize()) for card in classes]


def priced_classes(player: Player) -> list[Choice]:
    """All that the player's fleet can build, the cheapest first."""
    classes = classes_for(player)
    return priced(sorted(classes, key=lambda card: card.points))


def ship_choices(player: Player, ships: Sequence[Ship], enemies: Iterable[Ship]) -> Choices:
    """The lists that the schema's `ship` and `ship_report` name."""
    name, classes = player.name, classes_for(player)
    found: Choices = {
        f"classes/{name}": priced(card for card in classes if card.type != "escort"),
        f"escort-classes/{name}": priced(card for card in classes if card.type == "escort"),
        f"enemies/{name}": [Choice(e.name, note=str(e.parent)) for e in enemies if e.hull],
    }
    for ship in ships:
        if ship.hull:
            found[f"capital/{name}/{ship.name}"] = 1
        else:
            found[f"escorts/{name}/{ship.name}"] = offered(ship.escorts)
    return found
