"""Challenges for places: making one, answering it, and what happens if no answer comes."""

from collections.abc import Iterator
from datetime import date
from typing import Any

from warledger.kit.agenda import Choices, Task, offered
from warledger.kit.maps.news import took
from warledger.load.entries import Entry
from warledger.load.nodes import Map
from warledger.mechanics.action import acting_player
from warledger.mechanics.actions import Actions, Brought
from warledger.mechanics.book import Book
from warledger.mechanics.holders import can_play
from warledger.mechanics.language.expressions import expression
from warledger.mechanics.language.kinds import NUMBER
from warledger.mechanics.language.texts import conditions
from warledger.mechanics.language.values import Run, Values, new_values
from warledger.mechanics.mechanic import AnyCampaign, Mechanic
from warledger.mechanics.place import Place, are_allies
from warledger.mechanics.places import Places
from warledger.mechanics.stakes import Stakes, held_by
from warledger.problems import Refusal
from warledger.replay.base_records import Player
from warledger.replay.calendar import Deadline
from warledger.replay.journal import Change
from warledger.replay.records import Record

_AGAINST = {
    "$ref": "#/$defs/name",
    "description": "The opponent, if the place is unclaimed or the holder's ally is to defend it.",
    "x-choices": "opponents/{player}",
    "x-wanted": True,
}


class Challenges(Mechanic):
    key = "map"
    watches = ("holder", "challenger")

    def __init__(self, book: Book) -> None:
        super().__init__(book)
        places, self._stakes = book.needed(Places), book.needed(Stakes)
        self._days_key = places.keys.get("answer_days")
        self.rule = self._days_key.rule if self._days_key else places.rule

    def declare(self) -> None:
        verbs = {
            "challenge_for": (self._challenge, "Challenges another player to fight for a place."),
            "accept_challenge": (self._accept, "Agrees to fight for a place."),
            "decline_challenge": (self._decline, "Gives a place up to its challenger."),
            "withdraw_challenge": (self._withdraw, "Takes back your own challenge for a place."),
        }
        for verb, (function, description) in verbs.items():
            place = {"$ref": "#/$defs/name", "description": "The place."}
            place |= {"x-choices": f"{verb}/{{player}}", **self.book.holders["place"].schema}
            keys = {verb: place} | ({"against": _AGAINST} if verb == "challenge_for" else {})
            schema = {"description": description, "properties": keys}
            at = self.book.blocks("map")[0].name
            self.book.needed(Actions).bring(Brought(verb, self.rule, schema), function, at)

    def compile(self) -> None:
        book, days, player = self.book, self._days_key, self.book.holders["player"].kind
        self._days: Run = lambda _: 0
        if days:
            self._days = expression(days.written, book.scope(days.rule), NUMBER).run
        self._conditions = [
            condition
            for each in book.blocks("can_challenge")
            for condition in conditions(
                each.written,
                book.scope(each.rule, "place", "player").plus(opponent=player),
                "Leave this challenge out, or change it.",
            )
        ]

    # Actions

    def _challenge(self, campaign: AnyCampaign, by: Record, action: Map) -> None:
        player, place = acting_player(by), campaign.territory.find(action[action.verb], "place")
        if place.is_challenged:
            message = f"{place.challenger} has challenged for {place} already"
            raise Refusal(self.rule, message, "Wait for that battle, or choose another.", action)
        values = new_values(campaign, action, player=player, place=place)
        if not self._stakes.check(player, place, values):
            return
        values["opponent"] = opponent = self._opponent(player, place, action)
        if all(each.check(values) for each in self._conditions):
            last = min(campaign.today.toordinal() + self._days(values), date.max.toordinal() - 1)
            cause = campaign.because(
                self.rule, f"{player} challenged {opponent} for {place}", action
            )
            with cause:
                place.challenger, place.defender = player, opponent
                place.challenged_in = cause.cited
                place.challenged_holder, place.open_since = place.holder, campaign.today
                # Where no one can accept a challenge, silence must not lose the place.
                place.is_accepted = "accept_challenge" in self.book.needed(Actions).removed
                has_a_limit = self._days(values) > 0 and not place.is_accepted
                place.answer_by = date.fromordinal(last) if has_a_limit else None

    def _opponent(self, player: Player, place: Place, action: Map) -> Player:
        named = action["against"] and player.campaign.player(action["against"])
        if place.holder and named and not are_allies(named, place.holder):
            message = f"{place} is held by {place.holder}, and not by {named}"
            raise Refusal(
                self.rule,
                message,
                "Take `against` out, or name an ally of the holder.",
                action["against"],
            )
        others = _opponents(player)
        opponent = named or place.holder or (others[0] if len(others) == 1 else None)
        if opponent is None:
            message = f"{place} is unclaimed, so a challenge for it needs an opponent"
            raise Refusal(self.rule, message, "Add `against:` and a player.", action)
        if opponent not in others:
            why = "is on your own side" if are_allies(player, opponent) else "cannot play now"
            raise Refusal(self.rule, f"{opponent} {why}", "Challenge another player.", action)
        return opponent

    def _open_for(self, by: Record, action: Map) -> Any:
        """The place of an open challenge, if the player is one who may give this action."""
        campaign: AnyCampaign = by.campaign
        place = campaign.territory.find(action[action.verb], "place")
        if not place.is_challenged:
            message = f"There is no open challenge for {place}, which is {held_by(place)}"
            raise Refusal(self.rule, message, "Its page says what became of the last one.", action)
        role, who = _entitled(place)[action.verb]
        if acting_player(by) not in who:
            message = f"The {role} of {place} is {who[0]}"
            raise Refusal(self.rule, message, "Leave this to them.", action)
        return place

    def _accept(self, campaign: AnyCampaign, by: Record, action: Map) -> None:
        place = self._open_for(by, action)
        text = f"{acting_player(by)} accepted {place.challenger}'s challenge for {place}"
        campaign.note(self.rule, text, place, action)
        with campaign.because(self.rule, text, action):
            place.is_accepted, place.answer_by, place.open_since = True, None, campaign.today

    def _decline(self, campaign: AnyCampaign, by: Record, action: Map) -> None:
        self._give_up(self._open_for(by, action), "declined to fight", action)

    def _withdraw(self, campaign: AnyCampaign, by: Record, action: Map) -> None:
        place = self._open_for(by, action)
        text = f"{place.challenger} withdrew the challenge for {place}"
        with campaign.because(self.rule, text, action):
            place.close_challenge()

    def _give_up(self, place: Any, why: str, at: object = None) -> None:
        text = took(place.challenger, place, place.holder, f"{_answerers(place)[0]} {why}")
        with place.campaign.because(self.rule, text, at):
            place.holder = place.challenger
            place.close_challenge()

    # Time

    def deadlines(self, campaign: AnyCampaign) -> Iterator[Deadline]:
        for place in (each for each in campaign.territory if each.answer_by):
            text = f"The last day to answer {place.challenger}'s challenge for {place}"
            yield Deadline(place.answer_by, text, _answerers(place))

    def before_entry(self, campaign: AnyCampaign, entry: Entry) -> None:
        day = entry.day
        for place in (each for each in campaign.territory if each.is_challenged):
            if gone := next((p for p in (place.challenger, place.defender) if p.left < day), None):
                text = f"{gone} left, so the challenge lapsed"
                with campaign.citing(place.challenged_in), campaign.because(self.rule, text):
                    place.close_challenge()
            elif place.answer_by and place.answer_by < day:
                with campaign.citing(place.challenged_in):
                    self._give_up(place, f"gave no answer by {place.answer_by}")

    def on_change(self, change: Change, values: Values) -> None:
        """A challenge lapses if the place changes hands otherwise, or a ruling strikes it out."""
        place = change.holder
        if isinstance(place, Place) and place.defender:
            has_changed_hands = change.key == "holder" and place.holder not in _answerers(place)
            if not place.challenger or (has_changed_hands and place.holder):
                with place.campaign.because(self.rule, f"The challenge for {place} lapsed"):
                    place.close_challenge()

    # Forms

    def agenda(self, campaign: AnyCampaign) -> Iterator[Task]:
        for place in (each for each in campaign.territory if each.is_challenged):
            pair = place.challenger, place.defender
            if not place.is_accepted:
                text = f"Answer {place.challenger}'s challenge for {place}"
                text += f" by {place.answer_by}, or lose it" if place.answer_by else ""
                for player in _answerers(place):
                    answer = {"player": player.name, "do": [{"accept_challenge": place.name}]}
                    yield Task("orders", [player], text, answer)
            draft = {self._stakes.report_key: place.name, "sides": {p.name: {} for p in pair}}
            text, since = f"The battle for {place}", place.open_since
            yield Task("battle", pair, text, draft, owed=place.is_accepted, since=since)

    def choices(self, campaign: AnyCampaign) -> Choices:
        found: Choices = {}
        challenged = [each for each in campaign.territory if each.is_challenged]
        for player in can_play(campaign):
            values, name = new_values(campaign), player.name
            within_reach = (
                each
                for each in campaign.territory
                if not each.is_challenged and self._stakes.may_stake(player, each, values)
            )
            found |= {
                f"challenge_for/{name}": offered(within_reach, note=held_by),
                f"opponents/{name}": offered(_opponents(player), note=str),
            }
            for verb in ("accept_challenge", "decline_challenge", "withdraw_challenge"):
                theirs = (each for each in challenged if player in _entitled(each)[verb][1])
                found[f"{verb}/{name}"] = offered(theirs)
        return found


def _answerers(place: Place) -> list[Player]:
    """Who may accept the challenge. Only the first may give the place up."""
    return [*dict.fromkeys(filter(None, (place.challenged_holder, place.defender)))]


def _entitled(place: Place) -> dict[str, tuple[str, list[Any]]]:
    """For each action on an open challenge, what those who may give it are called, and who."""
    answerers = _answerers(place)
    return {
        "accept_challenge": ("defender", answerers[::-1]),
        "decline_challenge": ("holder" if len(answerers) > 1 else "defender", answerers[:1]),
        "withdraw_challenge": ("challenger", [place.challenger]),
    }


def _opponents(player: Player) -> list[Player]:
    return [each for each in can_play(player.campaign) if not are_allies(each, player)]
