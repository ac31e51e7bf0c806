"""What an entry does, as rows of who, what, before, after and why."""

from collections.abc import Iterable, Sequence
from typing import Any

from warledger.replay.journal import Change
from warledger.replay.records import Record
from warledger.views.differences import with_owner
from warledger.views.ledger import field_of, steps
from warledger.views.text import text_of

Figures = dict[tuple[str, str], str]


def stored(changes: Sequence[Change]) -> list[list[str]]:
    values: dict[tuple[Record, str], list[Any]] = {}
    for change in changes:
        if field := field_of(change):
            row = values.setdefault((change.holder, field.label), [change.old, None, {}])
            row[1], row[2][change.cause.text] = change.new, None
    return [
        [with_owner(record), label, text_of(old), text_of(new), "; ".join(why)]
        for (record, label), (old, new, why) in values.items()
    ]


def notes(changes: Sequence[Change]) -> list[str]:
    """The sentences that change no value which is shown."""
    return [cause.text for cause, made in steps(changes) if not made]


def figures(players: Iterable[Record]) -> Figures:
    """The values of players and their units that are worked out, and so are not in the journal."""
    records = (each for player in players for each in (player, *player.descendants()) if each.noun)
    return {
        (with_owner(record), figure.field.label): text_of(getattr(record, name))
        for record in records
        for name, figure in record.figures.items()
    }


def worked_out(before: Figures, after: Figures) -> list[list[str]]:
    changed = (key for key in after if before.get(key, after[key]) != after[key])
    return [[*key, before[key], after[key], ""] for key in changed]
