"""Battles for places: which place is at stake, and who takes it."""

from typing import Any

from warledger.kit.agenda import Choices, Task, offered
from warledger.kit.maps.news import took
from warledger.load.nodes import Text
from warledger.mechanics.battles import Battles
from warledger.mechanics.book import Book
from warledger.mechanics.fight import Fight
from warledger.mechanics.language.expressions import expression
from warledger.mechanics.language.kinds import FLAG
from warledger.mechanics.language.texts import Condition, conditions
from warledger.mechanics.language.values import AT, Run, Values
from warledger.mechanics.mechanic import AnyCampaign, Mechanic
from warledger.mechanics.place import Place, are_allies
from warledger.mechanics.places import Places
from warledger.mechanics.reports import BATTLE_PATH, Reports
from warledger.names import listed
from warledger.problems import Refusal
from warledger.replay.base_records import Player
from warledger.replay.records import Record

_STAKE = {
    "$ref": "#/$defs/name",
    "description": "The place that is at stake, if any.",
    "x-choices": "stakes",
    "x-wanted": True,
}


class Stakes(Mechanic):
    key = "map"
    watches_battles = True

    def __init__(self, book: Book) -> None:
        super().__init__(book)
        self._places = book.needed(Places)
        self.report_key = "stake" if "map" in book.rulebook.parts else "at"
        """A game that has a map of its own uses `at` for that."""
        schema = _STAKE | book.holders["place"].schema
        book.add_parts([*BATTLE_PATH, "properties", self.report_key], schema)
        kind = book.holders["place"].kind
        book.needed(Battles).battle.declared["place"] = Reports.given("place", kind)
        book.language.implied["place"] = ["battle.place"]

    def compile(self) -> None:
        book, in_battle = self.book, self.book.needed(Battles).scope
        self.conditions: list[Condition] = [
            condition
            for each in book.blocks("can_stake")
            for condition in conditions(
                each.written, book.scope(each.rule, "place", "player"), "Choose another place."
            )
        ]
        self.rule, self._taken_if = self._flag("taken_if", True, lambda id: in_battle(id, "player"))
        self._first_rule, self._challenge_first = self._flag("challenge_first", False, book.scope)

    def _flag(self, key: str, default: bool, scope_of: Any) -> tuple[str, Run]:
        if (found := self._places.keys.get(key)) is None:
            return self._places.rule, lambda _: default
        return found.rule, expression(found.written, scope_of(found.rule), FLAG).run

    def may_stake(self, player: Player, place: Place, values: Values) -> bool:
        own = values | {"player": player, "place": place}
        is_theirs = are_allies(player, place.holder)
        return not is_theirs and all(each.holds.run(own) for each in self.conditions)

    def check(self, player: Player, place: Place, values: Values) -> bool:
        """Refuses the entry, if the player may not stake the place."""
        if are_allies(player, place.holder):
            message = f"{place} is held by {place.holder} already"
            raise Refusal(self.rule, message, "Choose another place.", values[AT])
        own = values | {"player": player, "place": place}
        return all(each.check(own) for each in self.conditions)

    def before_battle(self, values: Values) -> None:
        fight: Fight = values["battle"]
        written: Text | None = fight.written.get(self.report_key)
        territory = values["campaign"].territory
        place = (
            territory.find(written, "place") if written else self._challenged_for(fight, territory)
        )
        if place and not _is_its_challenge(place, fight):
            self._check_without_a_challenge(place, fight, values | {AT: written})
        fight.given["place"] = place

    def _challenged_for(self, fight: Fight, territory: Any) -> Place | None:
        found = [each for each in territory if _is_its_challenge(each, fight)]
        if len(found) > 1:
            hint = f"Write `{self.report_key}:` and {listed(found, 'or')}."
            raise Refusal(self.rule, "These players have several open challenges", hint)
        return found[0] if found else None

    def _check_without_a_challenge(self, place: Place, fight: Fight, values: Values) -> None:
        at, mend = values[AT], f"leave `{self.report_key}` out if nothing was at stake."
        if place.is_challenged:
            message = (
                f"{place.challenger}'s challenge to {place.defender} for {place} is still open"
            )
            raise Refusal(self.rule, message, f"Report that battle first, or {mend}", at)
        if self._challenge_first(values):
            message = f"No one has challenged for {place}"
            raise Refusal(self._first_rule, message, f"File the challenge first, or {mend}", at)
        if place.holder and not any(are_allies(each, place.holder) for each in fight.players):
            message = f"{place} is held by {place.holder}, who is not in this battle"
            raise Refusal(self.rule, message, f"Name another place, or {mend}", at)
        if not any(self.may_stake(each, place, values) for each in fight.players):
            attackers = [each for each in fight.players if not are_allies(each, place.holder)]
            for player in attackers or fight.players:
                self.check(player, place, values)

    def on_result(self, values: Values) -> None:
        campaign, fight = values["campaign"], values["battle"]
        if (place := fight.given.get("place")) is None:
            return
        winners = [player for side in fight.sides if side.won for player in side.players]
        taker, holder = self._taker(place, winners, values), place.holder
        text = f"{holder} held {place}" if holder else f"{place} stayed unclaimed"
        if taker and (
            fight.record.result == "forfeit" or self._taken_if(values | {"player": taker})
        ):
            holder, text = taker, took(taker, place, holder, fight.record.summary)
        elif taker:
            text += f", since {taker}'s win was not enough to take it"
        if holder is place.holder:
            campaign.note(self.rule, text, place)
        with campaign.because(self.rule, text):
            place.close_challenge()
            place.holder = holder
            place.battles += (fight.record,)

    def _taker(self, place: Place, winners: list[Player], values: Values) -> Player | None:
        """Of several winners, it is the challenger, or else the first who could have challenged."""
        if any(are_allies(each, place.holder) for each in winners):
            return None
        if place.challenger in winners:
            return place.challenger
        entitled = [each for each in winners if self.may_stake(each, place, values)]
        return next(iter(entitled or winners), None)

    def place_of(self, campaign: AnyCampaign, task: Task) -> Record | None:
        return campaign.territory.get(task.draft.get(self.report_key) or "")  # type: ignore[no-any-return]

    def choices(self, campaign: AnyCampaign) -> Choices:
        return {"stakes": offered(campaign.territory, note=held_by)}


def _is_its_challenge(place: Place, fight: Fight) -> bool:
    """Whether the challenger is fighting the defender, or an ally who stands in for them."""
    side = fight.side_of(place.challenger) if place.is_challenged else None
    enemies = (player for enemy in side.enemies for player in enemy.players) if side else ()
    return any(are_allies(each, place.defender) for each in enemies)


def held_by(place: Place) -> str:
    return f"held by {place.holder}" if place.holder else "unclaimed"
