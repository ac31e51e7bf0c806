"""The usual lines of earnings."""

from collections.abc import Mapping

from warledger.replay.dice import D6, Die
from warledger.replay.records import Record
from warledger.replay.totals import Term


def terms_of(rule: str, amounts: Mapping[str, int]) -> list[Term]:
    """Makes a term under one rule of each labelled amount that is not 0."""
    return [Term(label, amount, rule) for label, amount in amounts.items() if amount]


def salvage(unit: Record, value: int, percent: int, rule: str) -> Term:
    """Makes the term for a share of a lost unit's value, rounded down."""
    return Term(f"Salvage from {unit}: {percent}% of {value}", value * percent // 100, rule, unit)


def roll_amount(
    subject: Record,
    purpose: str,
    rule: str,
    per_pip: int,
    die: Die = D6,
    count: int = 1,
    of: str = "points",
) -> int:
    """Rolls for so much a pip, and returns the amount, or 0 while the roll is missing.

    `of` says what the amount is, for the list of rolls.
    """
    roll = subject.campaign.dice.roll(subject, purpose, rule, die, count=count)
    if roll is None:
        return 0
    roll.result = f"{roll.total * per_pip} {of}"
    return int(roll.total * per_pip)
