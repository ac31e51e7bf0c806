"""Dice tables. A table is a setting that lists rows, each with the highest roll that it covers."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any

from warledger.replay.dice import D6, NO_MODIFIERS, Die
from warledger.replay.records import Record
from warledger.replay.totals import Total

Row = Mapping[str, Any]
"""One row of a dice table. Its `up_to` is the highest total that it covers."""


def row_for(rows: Sequence[Row], total: int) -> Row:
    """Returns the first row whose `up_to` reaches the total, or else the last row."""
    for row in rows:
        if total <= row.get("up_to", total):
            return row
    return rows[-1]


def roll_to_pass(
    subject: Record,
    purpose: str,
    rule: str,
    passes: Callable[[int], bool],
    results: tuple[str, str],
    count: int = 1,
) -> bool | None:
    """Rolls `count` d6 and says whether the total `passes`, or None while the roll is missing.

    `results` has the words for a pass and for a failure, for the list of rolls.
    """
    roll = subject.campaign.dice.roll(subject, purpose, rule, count=count)
    if roll is None:
        return None
    passed = passes(roll.total)
    roll.result = results[0] if passed else results[1]
    return passed


def roll_on(
    rows: Sequence[Row],
    subject: Record,
    purpose: str,
    rule: str,
    die: Die = D6,
    *,
    count: int = 1,
    modifiers: Total = NO_MODIFIERS,
) -> Row | None:
    """Rolls on a table and returns the row, or None while the roll is missing.

    If every possible roll gives the same row, it returns that row without asking for a roll.
    """
    lowest = row_for(rows, int(die.faces[0]) * count + modifiers)
    if lowest is row_for(rows, int(die.faces[-1]) * count + modifiers):
        return lowest
    roll = subject.campaign.dice.roll(subject, purpose, rule, die, count=count, modifiers=modifiers)
    if roll is None:
        return None
    row = row_for(rows, roll.total)
    roll.result = str(row.get("result", "")).replace("-", " ")
    return row
