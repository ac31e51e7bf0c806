"""Decisions: a choice that a rule leaves to a player, who makes it with the action `decide`."""

from collections.abc import Iterator
from typing import Any

from warledger.kit.agenda import Choice, Choices, Task
from warledger.load.entries import Entry
from warledger.load.nodes import Map, Text
from warledger.mechanics.actions import Actions, Brought
from warledger.mechanics.answers import Answers, warn_of_unused
from warledger.mechanics.battles import Battles
from warledger.mechanics.book import Book, Step
from warledger.mechanics.deciding import SCHEMA, decide, make, subject_name
from warledger.mechanics.holders import present
from warledger.mechanics.inputs import choice_of
from warledger.mechanics.language.expressions import expression
from warledger.mechanics.language.scope import Scope
from warledger.mechanics.language.texts import template
from warledger.mechanics.language.values import AT, Values, fault, shown
from warledger.mechanics.mechanic import AnyCampaign, Mechanic
from warledger.mechanics.questions import Decision, Question, owed, question_of
from warledger.replay.base_records import Unit
from warledger.replay.records import figure, hidden


class Decisions(Mechanic):
    def __init__(self, book: Book) -> None:
        super().__init__(book)
        self._first: Map | None = None
        self._rolls: dict[tuple[str, str], str] = {}
        self._questions: list[Question] = []
        self._answers: Answers | None = None
        book.effects["choose"] = self._choose

    def finish(self) -> None:
        if self._first is None:
            return
        self.watches_battles = True
        book, texts = self.book, lambda player: [each.text for each in owed(player)]
        book.add_field("player", "decisions", Any, hidden(()))
        book.add_field("player", "decisions_owed", Any, figure("core.decision")(texts))
        rolls = {purpose: {"description": about} for (_, purpose), about in self._rolls.items()}
        schema = SCHEMA | ({"x-rolls": rolls, "x-rolls-for": "decide"} if rolls else {})
        self._answers = Answers(book, self._questions, book.needed(Battles).reports.has_units)
        with book.gathering():
            actions = book.needed(Actions)
            if at := actions.removed.get("decide"):
                raise fault("`decide` cannot be removed", "Take out each `choose` instead.", at)
            actions.bring(Brought("decide", "core.decision", schema), decide, self._first)

    def _choose(self, written: Map, scope: Scope, book: Book) -> tuple[Step, Scope]:
        self._first = self._first or written
        chooser = expression(
            written["by"] or Text("player").placed(written), scope, book.holders["player"].kind
        )
        ask = template(written["ask"], scope).run
        rolls: dict[tuple[str, str], str] = {}
        with book.noting_rolls(rolls):
            question = question_of(written, scope, book, self._questions)
        # It may be answered in the entry that asks it, or in a later one.
        self._rolls |= rolls
        book.note_rolls(rolls)
        self._questions.append(question)
        whom = written["about"] or Text(scope.subject).placed(written)
        subject, rule = expression(whom, scope), scope.rule
        if not subject.kind.cls:
            hint = "Name a unit, a place or a player."
            raise fault(f"No decision can be about {subject.kind.noun}", hint, whom)

        def run(values: Values) -> bool:
            campaign, player, options = (
                values["campaign"],
                chooser.run(values),
                question.options(values),
            )
            about, text = (whom != "campaign" and subject.run(values)) or player, ask(values)
            decision = Decision(question, about, text, dict(values))
            if player and self._answers and (given := self._answers.take(player, decision)):
                chosen, at = given
                campaign.note(rule, f"{text}: {shown(chosen)}", about, at)
                return question.answer(values | {"chosen": chosen})
            if len(options) == 1 and not question.may_be_typed:
                campaign.note(
                    rule, f"{text}: only {shown(options[0])} is possible", about, values[AT]
                )
                return question.answer(values | {"chosen": options[0]})
            if player is None or not (options or question.may_be_typed):
                campaign.note(rule, f"{text}: there is nothing to choose", about, values[AT])
                return True
            with campaign.because(rule, f"{player} owes a decision: {text}", values[AT]):
                player.decisions += (decision,)
            return True

        return run, scope

    def _owed(self, campaign: AnyCampaign) -> Iterator[tuple[Any, list[Decision]]]:
        if hasattr(next(iter(campaign.players)), "decisions"):
            yield from ((player, owed(player)) for player in present(campaign) if player.decisions)

    def are_any_owed(self, campaign: AnyCampaign) -> bool:
        return any(decisions for _, decisions in self._owed(campaign))

    def before_battle(self, values: Values) -> None:
        battle = values["battle"]
        if self._answers is None:
            return
        self._answers.read(values["campaign"], battle)
        is_played = not battle.written.get("forfeit")
        for player in battle.players:
            for each in owed(player):
                if given := self._answers.take(player, each):
                    make(player, each, *given)
            for each in owed(player):
                takes_part = (
                    not isinstance(each.subject, Unit) or battle.report_of(each.subject) is not None
                )
                if each.question.before_next_battle and takes_part and is_played:
                    message = f"{player} must first decide: {each.text}"
                    hint = (
                        f"File orders with `- {{decide: {each.subject.name}, choice: ...}}` first."
                    )
                    player.campaign.refuse(
                        each.question.rule, message, hint, battle.report_of(player)
                    )

    def settle(self, campaign: AnyCampaign, entry: Entry) -> None:
        warn_of_unused(campaign)

    def agenda(self, campaign: AnyCampaign) -> Iterator[Task]:
        for player, decisions in self._owed(campaign):
            do = [{"decide": subject_name(each, player), "choice": None} for each in decisions]
            draft = {"player": player.name, "do": do}
            draft |= {"turn": campaign.turn} if campaign.turn else {}
            briefing = {each.text: each.options or "Your own words" for each in decisions}
            if decisions:
                more = f", and {len(decisions) - 1} more" if len(decisions) > 1 else ""
                yield Task("orders", [player], decisions[0].text + more, draft, briefing=briefing)

    def choices(self, campaign: AnyCampaign) -> Choices:
        found: dict[str, list[Choice]] = {}
        for player in present(campaign):
            found |= self._answers.choices(player) if self._answers else {}
        for player, decisions in self._owed(campaign):
            for each in decisions:
                name = subject_name(each, player)
                subjects = found.setdefault(f"decide/{player.name}", [])
                subjects += (
                    [] if any(c.value == name for c in subjects) else [Choice(name, note=each.text)]
                )
                options = found.setdefault(f"decide/{player.name}/{name}", [])
                options += [
                    c for o in each.options if (c := choice_of(o, each.values)) not in options
                ]
        return {**found}
