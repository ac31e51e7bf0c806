"""What a rule works with while it runs: named values, and a limit on its work."""

from collections.abc import Callable, Mapping
from typing import Any

from warledger.load import limits
from warledger.names import fold, listed
from warledger.problems import Refusal, Runaway, Unreadable, problem
from warledger.replay.campaign import Campaign
from warledger.replay.records import Record

Values = dict[str, Any]
"""Each name in scope with its value. Keys that start with `$` are the engine's own."""
Run = Callable[[Values], Any]

WORK = "$work"
AT = "$at"
"""The part of the entry that errors and statements point at."""


class Work:
    """Counts steps, so that no rule can run for long, however it is written."""

    __slots__ = ("left", "tables_open")

    def __init__(self) -> None:
        self.left = limits.WORK
        self.tables_open = 0

    def use(self, steps: int, rule_text: Any) -> None:
        self.left -= steps
        if self.left < 0:
            raise runaway(f"The rules took more than {limits.WORK:,} steps", rule_text)


def new_values(campaign: Campaign, at: object = None, /, **named: Any) -> Values:
    return {"campaign": campaign, WORK: Work(), AT: at, **named}


def runaway(message: str, rule_text: Any) -> Refusal:
    """For a rule that passes a limit while it runs. `rule_text` is the part of it that did."""
    where = f"{rule_text.file}, line {rule_text.line + 1}"
    hint = "This is not the players' mistake. An organiser must make that rule do less."
    refusal = Runaway("core.bug", f"{message} ({where})", hint)
    refusal.rule_text = rule_text
    return refusal


def fault(message: str, hint: str, at: Any) -> Unreadable:
    """For a mistake in a rulebook, found when it loads."""
    return Unreadable(problem("core.schema", message, hint, at))


def shown(value: Any) -> str:
    if isinstance(value, Record):
        return value.title
    if isinstance(value, bool):
        return "yes" if value else "no"
    if isinstance(value, tuple | list):
        return listed(map(shown, value))
    if isinstance(value, dict):
        return listed(f"{shown(key)} {shown(each)}" for key, each in value.items())
    return "none" if value is None else str(value)


def key_in(mapping: Mapping[Any, Any], wanted: Any) -> Any:
    """The key that a word or a record stands for, or None. Two records may share a name."""
    if wanted in mapping:
        return wanted
    name, is_record = fold(str(wanted)), isinstance(wanted, Record)
    keys = (each for each in mapping if not (is_record and isinstance(each, Record)))
    return next((each for each in keys if fold(str(each)) == name), None)


def in_words(name: str) -> str:
    """`supply_limit` gives `Supply limit`."""
    return name[:1].upper() + name[1:].replace("_", " ")
