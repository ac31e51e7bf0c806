"""What a kill is worth."""

from typing import TYPE_CHECKING, NamedTuple

from warledger.api import Map, Refusal, Term, listed, suggest, uncounted

from .cards import PilotCard, Ship

if TYPE_CHECKING:
    from .state import Squadron


class Kill(NamedTuple):
    name: str
    named: bool
    xp: Term


class Bounties:
    """Remembers each way of writing a kill, so it holds only until the next amendment."""

    def __init__(self, campaign: "Squadron") -> None:
        self.catalog = campaign.catalog
        self.rules = campaign.settings
        self._known: dict[tuple[object, ...], tuple[Kill, ...]] = {}

    def __getitem__(self, written: Map) -> tuple[Kill, ...]:
        """Several, if the name has a count: `{name: 2x Ore Barge, named: false}`."""
        key = tuple(written.items())
        kills = self._known.get(key)
        if kills is None:
            name, *_ = names = uncounted(written["name"])
            cards = self.catalog.matches(name, PilotCard)
            kill = self._one_of(name, cards, written) if cards else self._own(name, written)
            kills = self._known[key] = (kill,) * len(names)
        return kills

    def for_card(self, card: PilotCard) -> Kill:
        return self._kill(card.name, card.unique, self._is_large(card.ship), card.points)

    def _kill(self, name: str, named: bool, large: bool, points: int) -> Kill:
        rules = self.rules
        if large:
            label, xp = f"{name} (large ship)", rules.xp_large
        elif named:
            label = f"{name} (named, {points} points)"
            xp = rules.xp_ace if points >= rules.ace_points else rules.xp_named
        else:
            label, xp = name, rules.xp_generic
        return Kill(name, named, Term(label, xp, "xwing.xp"))

    def _is_large(self, ship: str) -> bool:
        return self.catalog.find(ship, Ship).size != "small"

    def _one_of(self, name: str, cards: list[PilotCard], written: Map) -> Kill:
        kills = [self.for_card(card) for card in cards if self._agrees(card, written)]
        if len({(kill.named, kill.xp.amount) for kill in kills}) == 1:
            return kills[0]
        known = listed(dict.fromkeys(f"{card.ship} at {card.points} points" for card in cards))
        message = f"No card of {name} fits what is said of this kill"
        hint = "Give the card's own figures, without upgrades."
        if kills:
            message = f"{name} could mean {len(kills)} cards, which are not worth the same"
            hint = f"Say which, as in {{name: {name}, ship: {cards[0].ship}}}."
        raise Refusal("core.unknown-name", message, f"The catalogue has: {known}. {hint}", name)

    def _agrees(self, card: PilotCard, written: Map) -> bool:
        find, ship = self.catalog.find, written["ship"]
        return (
            (ship is None or find(ship, Ship) is find(card.ship, Ship))
            and written["points"] in (None, card.points)
            and written["named"] in (None, card.unique)
            and written["large"] in (None, self._is_large(card.ship))
        )

    def _own(self, name: str, written: Map) -> Kill:
        """An enemy of the mission's own invention."""
        named, large, ship = written["named"], written["large"], written["ship"]
        if named is None:
            hint = suggest(name, (card.name for card in self.catalog.all(PilotCard)))
            hint += f" For one of your own, write {{name: {name}, named: true, points: 30}}."
            raise Refusal("core.unknown-name", f"There is no pilot card called {name}", hint, name)
        if large is None:
            large = ship is not None and self._is_large(ship)
        if named and not large and written["points"] is None:
            message = f"The XP for {name}, a named pilot, depends on points that are not given"
            raise Refusal("xwing.xp", message, "Add `points:`, or `large: true`.", name)
        return self._kill(name, named, large, written["points"])
