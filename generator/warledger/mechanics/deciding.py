"""The action `decide`: which owed decision a choice is for, and making it."""

from collections.abc import Iterable, Sequence
from typing import Any

from warledger.load.nodes import Map, Text
from warledger.mechanics.action import acting_player
from warledger.mechanics.answers import answering
from warledger.mechanics.inputs import name_of, one_of, pick, what_can_be
from warledger.mechanics.language.values import new_values, shown
from warledger.mechanics.mechanic import AnyCampaign
from warledger.mechanics.questions import Decision, owed
from warledger.names import listed
from warledger.problems import Refusal
from warledger.replay.records import Record

_NAME = {"$ref": "#/$defs/name"}
SCHEMA = {
    "description": "Makes a decision that is owed.",
    "required": ["choice"],
    "properties": {
        "decide": {
            **_NAME,
            "description": "The unit, place or player that it is about.",
            "x-choices": "decide/{player}",
        },
        "choice": {
            "description": "What is chosen.",
            # One choice is not made a list, since state.yaml knows an entry by what it says.
            "anyOf": [
                {**_NAME, "x-choices": "decide/{player}/{decide}"},
                {"$ref": "#/$defs/counted", "minItems": 1, "x-hidden": True},
            ],
        },
    },
}
Answer = tuple[Decision, Any]


def decide(campaign: AnyCampaign, by: Record, action: Map) -> None:
    player: Any = acting_player(by)
    name, written = action["decide"], action["choice"]
    waiting = [*written] if isinstance(written, list) else [written]
    while waiting:
        decision, chosen = _answer(player, name, waiting.pop(0))
        # A question that follows from this answer takes the next that fits, as in a report.
        with answering(player, decision, waiting):
            if not make(player, decision, chosen, action):
                return


def make(player: Any, decision: Decision, chosen: Any, at: object) -> bool:
    with player.campaign.because(decision.question.rule, f"{decision.text}: {shown(chosen)}", at):
        player.decisions = tuple(each for each in player.decisions if each is not decision)
    return decision.question.answer(decision.resumed(at) | {"chosen": chosen})


def subject_name(decision: Decision, player: Any) -> str:
    return str(name_of(decision.subject, {"campaign": player.campaign, "player": player}))


def _answer(player: Any, name: Text, choice: Text) -> Answer:
    """A player who names themself may mean any of their decisions."""
    all_owed, values = owed(player), new_values(player.campaign, player=player)
    subject = pick(name, (each.subject for each in all_owed), values) or pick(
        name, [player], values
    )
    meant = [each for each in all_owed if each.subject is subject]
    if found := _with_the_option(meant, choice) or _with_own_words(meant, choice):
        return found[0]
    if subject is player:
        meant = all_owed
        found = _with_the_option(meant, choice)
        # With several owed, a misspelt option must not be taken as the player's own words.
        found = found or _with_own_words(meant if len(meant) == 1 else [], choice)
        if len({decision.subject for decision, _ in found}) == 1:
            return found[0]
        if found:
            hint = _what_is_owed((decision for decision, _ in found), player)
            raise Refusal("core.decision", f"{choice} could answer several decisions", hint, name)
    hint = _what_is_owed(all_owed, player) if all_owed else "Leave this action out."
    if not meant:
        about = f" about {name}" if all_owed else ""
        message = f"{choice} answers nothing, since {player} owes no decision{about}"
        raise Refusal("core.decision", message, hint, name)
    if len(all_owed) == 1:
        hint = what_can_be(choice, _option_names(meant[0]))
    texts = listed(dict.fromkeys(f"“{each.text}”" for each in meant), "or")
    rule = meant[0].question.rule if len(meant) == 1 else "core.decision"
    raise Refusal(rule, f"{choice} is not an option for {texts}", hint, choice)


def _with_the_option(decisions: Sequence[Decision], choice: Text) -> list[Answer]:
    picks = ((each, pick(choice, each.options, each.resumed())) for each in decisions)
    return [each for each in picks if each[1] is not None]


def _with_own_words(decisions: Sequence[Decision], choice: Text) -> list[Answer]:
    return [(each, str(choice)) for each in decisions if each.question.may_be_typed]


def _option_names(decision: Decision) -> list[str]:
    values = decision.resumed()
    return [str(name_of(each, values)) for each in decision.options]


def _what_is_owed(decisions: Iterable[Decision], player: Any) -> str:
    sentences = (
        f"For “{each.text}”, write `decide: {subject_name(each, player)}` and choose "
        f"{'your own words' if each.question.may_be_typed else one_of(_option_names(each))}."
        for each in decisions
    )
    return " ".join(dict.fromkeys(sentences))
