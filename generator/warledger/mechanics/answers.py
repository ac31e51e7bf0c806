"""Answers that a battle's report gives, under `decide`, to the decisions that follow from it."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from typing import Any

from warledger.kit.agenda import Choice
from warledger.mechanics.book import Book
from warledger.mechanics.fight import Fight
from warledger.mechanics.inputs import choice_of, pick
from warledger.mechanics.language.values import Values, new_values
from warledger.mechanics.mechanic import AnyCampaign
from warledger.mechanics.questions import Decision, Question
from warledger.mechanics.reports import SIDE_PATH, UNIT_PATH
from warledger.names import fold
from warledger.replay.base_records import Player, Unit

_KEY = {
    "$ref": "#/$defs/counted",
    "title": "Decisions",
    "description": "What is chosen, in order, if the battle calls for a decision. It can wait.",
}


class Answers:
    """Those under a unit are for decisions about it. Those under a side are for all its others."""

    def __init__(self, book: Book, questions: list[Question], has_units: bool) -> None:
        self._questions = {
            "unit": [each for each in questions if has_units and each.is_about_own_unit],
            "side": [each for each in questions if not (has_units and each.is_about_own_unit)],
        }
        self._book = book
        self._fixed = {fold(name) for each in questions for name in each.fixed_options}
        for level, path in (("unit", UNIT_PATH), ("side", SIDE_PATH)):
            if self._questions[level]:
                offer = {"x-choices": f"{level}.decide/{{player}}"}
                book.add_parts([*path, "properties", "decide"], _KEY | offer)

    def read(self, campaign: AnyCampaign, fight: Fight) -> None:
        for side in fight.sides:
            for holder, report in [(side.players[0], side), *side.units.items()]:
                if written := report.written.get("decide"):
                    campaign.context.answers[holder] = [*written]

    def take(self, player: Player, decision: Decision) -> tuple[Any, object] | None:
        """Uses up the first answer that fits. Returns what it chooses, and where it is written."""
        question = decision.question
        waiting = player.campaign.context.answers.get(_holder(player, decision), [])
        options, values = decision.options if waiting else [], decision.resumed()
        found = [(pick(each, options, values), each) for each in waiting]
        # An answer that was meant for another decision must not be taken as the player's own words.
        if question.may_be_typed:
            own_words = (each for each in waiting if fold(each) not in self._fixed)
            found += [(str(each), each) for each in own_words if question.allows(each, values)]
        for chosen, written in found:
            if chosen is not None:
                waiting.remove(written)
                return chosen, written
        return None

    def choices(self, player: Any) -> dict[str, list[Choice]]:
        """Which decisions a battle will bring is not known yet, so these are for all of them."""
        values = new_values(player.campaign, player=player)
        everyone = {"side": [values], "unit": [values | {"unit": each} for each in player.living]}
        return {
            f"{level}.decide/{player.name}": self._offered(questions, everyone[level])
            for level, questions in self._questions.items()
        }

    def _offered(self, questions: Iterable[Question], everyone: list[Values]) -> list[Choice]:
        found: dict[Any, Choice] = {}
        for question in questions:
            group = self._book.title(question.rule)
            for values in everyone:
                for option in question.foreseen(values):
                    choice = choice_of(option, values)._replace(group=group)
                    found.setdefault(choice.value, choice)
        return [*found.values()]


def _holder(player: Player, decision: Decision) -> Player | Unit:
    subject = decision.subject
    return subject if isinstance(subject, Unit) and subject.parent is player else player


@contextmanager
def answering(player: Player, decision: Decision, waiting: list[Any]) -> Iterator[None]:
    """Inside it, questions about the decision's subject take their answers out of `waiting`."""
    answers, holder = player.campaign.context.answers, _holder(player, decision)
    answers[holder] = waiting
    try:
        yield
    finally:
        del answers[holder]


def warn_of_unused(campaign: AnyCampaign) -> None:
    """The dice may have been rolled after the report was written, so this is no error."""
    for holder, waiting in campaign.context.answers.items() if not campaign.dice.owed else ():
        for each in waiting:
            message = f"{each} answers no decision of {holder}'s, and is ignored"
            hint = "If a decision is still owed, it is listed under What next."
            campaign.warn("core.decision", message, hint, each)
