"""Decisions: a choice that a rule leaves to a player, who makes it with the action `decide`."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from typing import Any

from warledger.kit.agenda import Choice, Choices, Task
from warledger.load.nodes import Map, Text
from warledger.mechanics.action import acting_player
from warledger.mechanics.actions import Actions
from warledger.mechanics.book import Book, Step
from warledger.mechanics.holders import present
from warledger.mechanics.inputs import choice_of, name_of, pick
from warledger.mechanics.language.expressions import expression
from warledger.mechanics.language.kinds import FLAG, WORD
from warledger.mechanics.language.scope import Scope
from warledger.mechanics.language.texts import template
from warledger.mechanics.language.values import AT, Values, fault, new_values, shown
from warledger.mechanics.mechanic import AnyCampaign, Mechanic
from warledger.mechanics.reading import read_step
from warledger.mechanics.steps import step, steps
from warledger.names import listed, suggest
from warledger.problems import Refusal
from warledger.replay.base_records import Unit
from warledger.replay.records import Record, figure, hidden

_SCHEMA = {
    "description": "Makes a decision that is owed.",
    "required": ["choice"],
    "properties": {
        "decide": {
            "$ref": "#/$defs/name",
            "description": "The unit, place or player that it is about.",
            "x-choices": "decide/{player}",
        },
        "choice": {
            "$ref": "#/$defs/name",
            "description": "What is chosen.",
            "x-choices": "decide/{player}/{decide}",
        },
    },
}


@dataclass(frozen=True, eq=False)
class Question:
    """A `choose`, as a rule declares it."""

    rule: str
    options: Callable[[Values], list[Any]]
    may_be_typed: bool
    before_next_battle: bool
    answer: Step
    """Carries out what follows from `values["chosen"]`."""


@dataclass(frozen=True, eq=False)
class Decision:
    """A question that has been put to a player, with all that its rule knew at the time."""

    question: Question
    subject: Record
    text: str
    values: Values

    def resumed(self, at: object = None) -> Values:
        return self.values | new_values(self.subject.campaign, at)

    @property
    def options(self) -> list[Any]:
        return self.question.options(self.resumed())


def owed(player: Any) -> list[Decision]:
    """One about a unit that has been lost since, or with nothing left to choose, is not owed."""
    return [
        each
        for each in player.decisions
        if not (isinstance(each.subject, Unit) and each.subject.gone)
        and (each.question.may_be_typed or each.options)
    ]


class Decisions(Mechanic):
    def __init__(self, book: Book) -> None:
        super().__init__(book)
        self._first: Map | None = None
        self._rolls: dict[tuple[str, str], str] = {}
        book.effects["choose"] = self._choose

    def finish(self) -> None:
        if self._first is None:
            return
        self.watches_battles = True
        book, texts = self.book, lambda player: [each.text for each in owed(player)]
        book.add_field("player", "decisions", Any, hidden(()))
        book.add_field("player", "decisions_owed", Any, figure("core.decision")(texts))
        rolls = {purpose: {"description": about} for (_, purpose), about in self._rolls.items()}
        schema = _SCHEMA | ({"x-rolls": rolls, "x-rolls-for": "decide"} if rolls else {})
        with book.gathering():
            book.needed(Actions).add_verb("decide", schema, _decide, self._first)

    def _choose(self, written: Map, scope: Scope, book: Book) -> tuple[Step, Scope]:
        self._first = self._first or written
        chooser = expression(
            written["by"] or Text("player").placed(written), scope, book.holders["player"].kind
        )
        ask = template(written["ask"], scope).run
        with book.noting_rolls(self._rolls):
            question = _question(written, scope, book)
        subject, rule = scope.subject if scope.subject != "campaign" else "", scope.rule

        def run(values: Values) -> bool:
            campaign, player, options = (
                values["campaign"],
                chooser.run(values),
                question.options(values),
            )
            about, text = values.get(subject) or player, ask(values)
            if len(options) == 1 and not question.may_be_typed:
                campaign.note(
                    rule, f"{text}: only {shown(options[0])} is possible", about, values[AT]
                )
                return question.answer(values | {"chosen": options[0]})
            if player is None or not (options or question.may_be_typed):
                campaign.note(rule, f"{text}: there is nothing to choose", about, values[AT])
                return True
            with campaign.because(rule, f"{player} owes a decision: {text}", values[AT]):
                player.decisions += (Decision(question, about, text, dict(values)),)
            return True

        return run, scope

    def _owed(self, campaign: AnyCampaign) -> Iterator[tuple[Any, list[Decision]]]:
        if hasattr(next(iter(campaign.players)), "decisions"):
            yield from ((player, owed(player)) for player in present(campaign) if player.decisions)

    def before_battle(self, values: Values) -> None:
        battle = values["battle"]
        for player in battle.players:
            for each in owed(player) if getattr(player, "decisions", ()) else ():
                takes_part = (
                    not isinstance(each.subject, Unit) or battle.report_of(each.subject) is not None
                )
                if each.question.before_next_battle and takes_part:
                    message = f"{player} must first decide: {each.text}"
                    hint = (
                        f"File orders with `- {{decide: {each.subject.name}, choice: ...}}` first."
                    )
                    player.campaign.refuse(
                        each.question.rule, message, hint, battle.report_of(player)
                    )

    def agenda(self, campaign: AnyCampaign) -> Iterator[Task]:
        for player, decisions in self._owed(campaign):
            do = [{"decide": _subject_name(each, player), "choice": None} for each in decisions]
            draft = {"player": player.name, "do": do}
            draft |= {"turn": campaign.turn} if campaign.turn else {}
            briefing = {each.text: each.options or "Your own words" for each in decisions}
            if decisions:
                more = f", and {len(decisions) - 1} more" if len(decisions) > 1 else ""
                yield Task("orders", [player], decisions[0].text + more, draft, briefing=briefing)

    def choices(self, campaign: AnyCampaign) -> Choices:
        found: dict[str, list[Choice]] = {}
        for player, decisions in self._owed(campaign):
            for each in decisions:
                name = _subject_name(each, player)
                subjects = found.setdefault(f"decide/{player.name}", [])
                subjects += (
                    [] if any(c.value == name for c in subjects) else [Choice(name, note=each.text)]
                )
                options = found.setdefault(f"decide/{player.name}/{name}", [])
                options += [
                    c for o in each.options if (c := choice_of(o, each.values)) not in options
                ]
        return {**found}


def _subject_name(decision: Decision, player: Any) -> str:
    return str(name_of(decision.subject, {"campaign": player.campaign, "player": player}))


def _question(written: Map, scope: Scope, book: Book) -> Question:
    if bool(written["options"]) == bool(written["from"] or written["typed"]):
        hint = "Give `options`, each with its effects, or a list under `from` with `do`."
        raise fault("A decision needs either `options` or `from`", hint, written)
    flags = written["typed"], written["before_next_battle"]
    scope = replace(scope, say=Text(f"{written['ask']}: {{chosen}}").placed(written["ask"]))
    if written["options"]:
        options, answer = _own_options(written["options"], scope.plus(chosen=WORD), book)
        return Question(scope.rule, options, *flags, answer)
    source = written["from"] and expression(written["from"], scope)
    item = source.kind.item if source else WORD
    is_list = not source or source.kind.shape == "list"
    if item is None or not is_list or (written["typed"] and item.shape != "word"):
        hint = "Name a list, such as a setting or `player.units`. Only words can be `typed`."
        raise fault(f"This cannot be chosen from: `{written['from']}`", hint, written["from"])
    inner = scope.plus(chosen=WORD if written["typed"] else item)
    where = written["where"] and expression(written["where"], inner, FLAG).run
    if not written["do"]:
        raise fault("This decision has no effect", "Add `do:`, and use `chosen` in it.", written)

    def from_a_list(values: Values) -> list[Any]:
        listed = dict.fromkeys(source.run(values) if source else ())
        return [each for each in listed if not where or where(values | {"chosen": each})]

    then = steps(written["do"], inner, book)

    def answer_if_allowed(values: Values) -> bool:
        if where and not where(values):
            message = f"{shown(values['chosen'])} cannot be chosen here"
            raise Refusal(scope.rule, message, "Choose another.", values[AT])
        return then(values)

    return Question(scope.rule, from_a_list, *flags, answer_if_allowed)


def _own_options(
    written: Map, scope: Scope, book: Book
) -> tuple[Callable[[Values], list[Any]], Step]:
    """An option is open while the `if` of its step holds."""
    tests, effects = {}, {}
    for name, each in written.items():
        option = read_step(each if each is not None else Map().placed(written.at(name)))
        tests[str(name)] = (
            option["if"] and not option["each"] and expression(option["if"], scope, FLAG).run
        )
        effects[str(name)] = step(option, scope, book, may_be_empty=True)[0]

    def options(values: Values) -> list[Any]:
        return [name for name, test in tests.items() if not test or test(values | {"chosen": name})]

    return options, lambda values: effects[values["chosen"]](values)


def _decide(campaign: AnyCampaign, by: Record, action: Map) -> None:
    player: Any = acting_player(by)
    name, choice, all_owed = action["decide"], action["choice"], owed(player)
    subject = pick(name, (each.subject for each in all_owed), new_values(campaign, player=player))
    decisions = [each for each in all_owed if each.subject is subject]
    if not decisions:
        hint = (
            f"Owed: {listed(each.text for each in all_owed)}."
            if all_owed
            else "Leave this action out."
        )
        raise Refusal("core.decision", f"{player} owes no decision about {name}", hint, name)
    picks = ((each, pick(choice, each.options, each.resumed())) for each in decisions)
    typed = ((each, str(choice)) for each in decisions if each.question.may_be_typed)
    found = next((each for each in picks if each[1] is not None), None) or next(typed, None)
    if found is None:
        names = (str(name_of(o, each.resumed())) for each in decisions for o in each.options)
        message = f"{choice} is not an option. {decisions[0].text}"
        raise Refusal(decisions[0].question.rule, message, suggest(choice, names), choice)
    decision, chosen = found
    with campaign.because(decision.question.rule, f"{decision.text}: {shown(chosen)}", action):
        player.decisions = tuple(each for each in player.decisions if each is not decision)
    decision.question.answer(decision.resumed(action) | {"chosen": chosen})
