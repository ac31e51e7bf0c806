"""The war, its two commanders and their fleets."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any, ClassVar, Literal

from warledger.api import (
    Battle,
    Campaign,
    Part,
    Player,
    Purse,
    Settings,
    Table,
    Term,
    Total,
    Unit,
    figure,
    hidden,
    required,
    stored,
    total_of,
)

from .cards import Admiral, Craft, Objective, Priced, Ship, Squadron, Upgrade

FLEET_POINTS = Purse("fleet_points")


class Rules(Settings):
    sides: list[str]
    caps: list[int]
    starting_fleet_points: int
    squadron_divisor: int
    objectives: list[str]
    retreat_rounds: list[int]
    winner_award: int
    loser_award: int
    salvage_percent: int
    damage_divisor: int
    repair_percent: int
    shared_fate: list[str]
    restock_percent: int
    transfer_fee: int
    transfer_percent: int
    remove_fee: int


class Vessel(Unit):
    """A ship or a squadron."""

    campaign: "War" = hidden()
    parent: "Commander" = hidden()
    card: Craft = required(key="class")
    status: Literal["active", "destroyed"] = "active"
    upgrades: tuple[Upgrade, ...] = ()
    discarded: tuple[Upgrade, ...] = stored((), "Awaiting restock")
    damaged: bool = False
    battles_survived: int = stored(0, honour="Most battles survived")

    @figure("armada.purchase")
    def value(self) -> Total:
        return total_of((self.card, *self.upgrades), "cost", "armada.purchase")

    @figure("armada.damage")
    def starting_damage(self) -> Total:
        divisor = self.campaign.settings.damage_divisor
        label = f"Damaged: 1/{divisor} of a hull of {self.card.hull}"
        terms = [Term(label, self.card.hull // divisor, "armada.damage")]
        return Total(terms if self.damaged else ())

    def lose(self, status: str = "destroyed") -> None:
        super().lose(status)
        self.damaged = False

    @property
    def is_ship(self) -> bool:
        return isinstance(self.card, Ship)

    @property
    def can_jump(self) -> bool:
        return not isinstance(self.card, Squadron) or self.card.hyperdrive

    @property
    def aboard(self) -> tuple[Upgrade, ...]:
        """A discarded card is still owned, and holds its slot."""
        return self.upgrades + self.discarded

    @property
    def cards(self) -> tuple[Priced, ...]:
        return (self.card, *self.aboard)


class Commander(Player[Vessel]):
    not_searched: ClassVar[tuple[str, ...]] = ("proven",)
    campaign: "War" = hidden()
    fleet_points: int = stored(0, "Fleet Points")
    admirals: tuple[Admiral, ...] = ()
    proven: tuple[Squadron, ...] = stored((), "Squadron types that have survived a battle")
    twins: tuple[Priced, ...] = hidden(())
    """The cards of which they owned several when an amendment made the card unique."""
    first_fleet: int = stored(0, "Cost of the first fleet")
    wins: int = stored(0, "Battles won", honour="Most victories")

    @property
    def ships(self) -> list[Vessel]:
        return [unit for unit in self.living if unit.is_ship]

    @property
    def owned(self) -> Iterator[Priced]:
        yield from self.admirals
        yield from (card for unit in self.living for card in unit.cards)

    @figure("armada.purchase")
    def fleet_value(self) -> Total:
        return worth(self.admirals, self.living)


def worth(admirals: tuple[Admiral, ...], units: Sequence[Vessel]) -> Total:
    command = total_of(admirals, "cost", "armada.admiral")
    return Total(command.terms + total_of(units, "value", "armada.purchase").terms)


class Fight(Battle):
    number: int
    objective: Objective | None = None
    first_player: Commander
    fielded: Mapping[Commander, Total] = stored({})
    score: Mapping[Commander, Total] = stored({})
    earned: Mapping[Commander, Total] = stored({})
    cap: int
    parts: Mapping[Commander, list[Part]] = hidden({})

    def score_of(self, party: Any) -> int | None:
        return self.score.get(party)


class War(Campaign[Commander]):
    settings: Rules
    battles: Table[Fight]
    battles_fought: int = 0
    last_winner: Commander | None = hidden(None)
    played: tuple[Objective, ...] = hidden(())
    lost_cards: tuple[Priced, ...] = hidden(())
    fallen_names: tuple[str, ...] = hidden(())
    """Names under `armada.vader`, all of whose cards are gone."""

    @property
    def cap(self) -> int:
        return self.settings.caps[min(self.battles_fought, len(self.settings.caps) - 1)]

    @property
    def first_player(self) -> Commander:
        sides = self.settings.sides
        return self.last_winner or min(self.players, key=lambda each: sides.index(each.faction))

    @property
    def full_deck(self) -> list[Objective]:
        return [*dict.fromkeys(self.catalog.find(n, Objective) for n in self.settings.objectives)]

    def enemy_of(self, player: Commander) -> Commander:
        return next(each for each in self.players if each is not player)

    @figure("armada.fleet-cap")
    def next_battle(self) -> dict[str, object]:
        number = self.battles_fought + 1
        return {"number": number, "cap": self.cap, "first_player": self.first_player}

    @figure("armada.objective")
    def objectives_left(self) -> list[Objective]:
        return [each for each in self.full_deck if each not in self.played]

    @figure("armada.lost-forever", "Lost for ever")
    def lost_forever(self) -> list[str]:
        return [*dict.fromkeys(card.name for card in self.lost_cards)]
