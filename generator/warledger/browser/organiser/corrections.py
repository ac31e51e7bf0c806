"""The form that corrects an entry: the entry's own, filled in, with a note."""

from collections import Counter
from collections.abc import Iterator
from typing import Any

from warledger.browser.drafts import is_a_draft
from warledger.browser.organiser import acts
from warledger.browser.organiser.form_schemas import Form, fields_of
from warledger.intake import edits
from warledger.intake.changes import Values, loose, value_at
from warledger.intake.permission import ON_AN_ORGANISERS_WORD
from warledger.kit.addresses import entry_slug
from warledger.load.coerce import word
from warledger.load.entries import Entry
from warledger.load.nodes import plain
from warledger.replay.dice import was_rolled
from warledger.replay.replay import Outcome, Replay
from warledger.views.forms import can_be_corrected
from warledger.views.ledger import Ledger
from warledger.views.words import day, headline

NOTE = "corrected"
_NOTE_FIELD = {
    "type": "string",
    "title": "What was wrong",
    "description": "This note is shown on the entry's page.",
    "x-long": True,
    "x-prose": True,
}


def tasks(run: Replay) -> list[dict[str, Any]]:
    ledger = Ledger(run)
    return [
        {
            "address": entry_slug(e.id),
            "text": f"{headline(ledger, e)}, {day(e.played)}",
            "draft": {},
        }
        for e in (each.entry for each in reversed(run.outcomes) if can_be_corrected(each))
        if not is_a_draft(e)
    ]


def form(earlier: Replay, outcome: Outcome) -> Form:
    """`earlier` is the campaign as the entry found it."""
    entry = outcome.entry
    schema, _, choices, _ = acts.form(earlier, entry.kind)
    schema = fields_of(schema, without={*edits.FIXED, "photos", "rolls"})
    schema["properties"] = {NOTE: _NOTE_FIELD} | schema["properties"]
    schema["properties"]["date"] = schema["properties"]["date"] | {"description": ""}
    for key in schema["properties"].keys() & {*ON_AN_ORGANISERS_WORD}:
        schema["properties"][key]["x-wanted"] = False
    schema["required"].append(NOTE)
    values = {k: each for k, each in plain(entry.data).items() if k in schema["properties"]}
    values.pop(NOTE, None)
    return Form(schema, values, choices, {"kind": entry.kind, "dice": [*_table_dice(outcome)]})


def _table_dice(outcome: Outcome) -> Iterator[dict[str, Any]]:
    seen: Counter[tuple[str, str]] = Counter()
    for subject, roll in outcome.dice.asked:
        if roll.faces and not was_rolled(outcome.entry, subject, roll.purpose):
            yield {
                "subject": subject,
                "purpose": roll.purpose,
                "number": seen[subject, roll.purpose],
                "faces": [*map(str, roll.faces)],
            }
        seen[subject, roll.purpose] += 1


def as_the_file_spells_it(values: Values, entry: Entry) -> Values:
    """A form names each roll as the rules do."""
    for subject, purposes in values.get("rolls", {}).items():
        written = value_at(entry["rolls"], [subject])
        known = {word(each): str(each) for each in written} if isinstance(written, dict) else {}
        values["rolls"][subject] = {known.get(word(k), k): each for k, each in purposes.items()}
    return values


def without_unwanted_dice(values: Values, before: Outcome, after: Outcome) -> Values:
    """Those from the table that the corrected entry no longer calls for."""
    wanted, kept = loose(plain(after.dice.asked_for())), dict(values.get("rolls", {}))
    for subject, purposes in () if after.cut_short else before.dice.asked_for().items():
        unwanted = {p for p in purposes if not was_rolled(before.entry, subject, p)}
        unwanted -= {*wanted.get(subject, ())}
        kept[subject] = {k: each for k, each in kept.get(subject, {}).items() if k not in unwanted}
    rolls = {str(subject): each for subject, each in kept.items() if each}
    return {k: each for k, each in values.items() if k != "rolls"} | (rolls and {"rolls": rolls})
