"""Dice tables. A table is a setting: a list of rows, each with the `up_to` that it covers."""

from collections.abc import Mapping, Sequence
from typing import Any

from warledger.replay.dice import D6, NO_MODIFIERS, Die
from warledger.replay.records import Record
from warledger.replay.totals import Total

Row = Mapping[str, Any]


def row_for(rows: Sequence[Row], total: int) -> Row:
    """The first row that reaches the total. The last takes all above, and needs no `up_to`."""
    for row in rows:
        if total <= row.get("up_to", total):
            return row
    return rows[-1]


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
    """The row rolled, or None while the roll is owed. None is owed if all faces give one row."""
    lowest = row_for(rows, int(die.faces[0]) * count + modifiers)
    if lowest is row_for(rows, int(die.faces[-1]) * count + modifiers):
        return lowest
    roll = subject.campaign.dice.roll(subject, purpose, rule, die, count=count, modifiers=modifiers)
    if roll is None:
        return None
    row = row_for(rows, roll.total)
    roll.result = str(row.get("result", "")).replace("-", " ")
    return row
