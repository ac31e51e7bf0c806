"""Rulings by which an entry stands, although it breaks a rule."""

from collections.abc import Container, Iterable, Sequence

from warledger.load.entries import Entry
from warledger.load.nodes import Map
from warledger.names import fold, suggest
from warledger.problems import Refusal
from warledger.replay.campaign import Campaign
from warledger.replay.corrections import earlier_entry, void_target

Excuses = dict[tuple[str, str], Entry]
"""The ruling that allows each breach, by the entry's file and the rule's id."""
_EXCUSABLE_IN_CORE = ("core.funds",)
"""An entry that breaks any other rule of the engine's has no result that could stand."""


def _actions(ruling: Entry) -> list[Map]:
    actions = ruling["do"] if ruling.kind == "ruling" else ()
    return [each for each in actions if each.verb == "stands"]


def can_be_excused(rule: str) -> bool:
    return not rule.startswith("core.") or rule in _EXCUSABLE_IN_CORE


def stands_line(rule: str, ids: Iterable[str]) -> str:
    return f"`{{stands: [{', '.join(ids)}], despite: {rule}}}`"


def excuses(entries: Sequence[Entry], ignored: Container[Entry]) -> Excuses:
    rulings = [each for each in entries if _actions(each) and each not in ignored]
    by_id = {fold(entry.id): entry for entry in entries} if rulings else {}
    return {
        (target.file, fold(rule)): ruling
        for ruling in rulings
        for action in _actions(ruling)
        for name in action["stands"]
        if (target := void_target(by_id, name))
        for rule in action["despite"]
    }


def check_excuse(campaign: Campaign, action: Map) -> None:
    """Replay has let the entries stand already, so this only checks what the ruling names."""
    rules = campaign.source.rulebook.rules
    for rule in action["despite"]:
        _check_rule(rule, rules)
    for name in action["stands"]:
        entry = earlier_entry(campaign, name)
        for rule in action["despite"]:
            text = f"{entry.id} stands despite “{rules[fold(rule)].title}”"
            campaign.note("core.stands", text, at=name)


def check_despite(campaign: Campaign, entry: Entry) -> None:
    """An organiser may write the rules into a new entry, which no ruling could name yet."""
    for rule in entry.data.get("despite", ()):
        _check_rule(rule, campaign.source.rulebook.rules)


def _check_rule(rule: str, known: Iterable[str]) -> None:
    if fold(rule) not in known:
        raise Refusal("core.unknown-name", f"There is no rule {rule}", suggest(rule, known), rule)
    if not can_be_excused(fold(rule)):
        message = f"An entry that breaks {rule} has no result that could stand"
        raise Refusal("core.stands", message, "Correct the entry, or void it.", rule)
