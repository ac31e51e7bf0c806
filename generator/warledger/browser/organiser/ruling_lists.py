"""The records, values and entries that a ruling's form picks from."""

from collections.abc import Iterator
from contextlib import suppress
from functools import cache
from typing import Any

from warledger.browser.drafts import is_a_draft
from warledger.browser.organiser.form_schemas import (
    editable,
    part,
)
from warledger.kit.agenda import Choice
from warledger.load.coerce import Schema, types_of
from warledger.load.schema import expand
from warledger.replay.base_records import Unit
from warledger.replay.campaign import Campaign
from warledger.replay.catalog import Card
from warledger.replay.excuses import can_be_excused
from warledger.replay.journal import ABSENT
from warledger.replay.new_units import unit_tables
from warledger.replay.records import Record
from warledger.replay.replay import Replay
from warledger.replay.totals import is_number
from warledger.replay.typed import annotations_of, record_class, schema_of
from warledger.views.ledger import Ledger
from warledger.views.words import day, headline

NO_ONE = "No one"
_AMOUNT = {"type": "integer"}


def ruling_lists(run: Replay) -> dict[str, Any]:
    campaign, ledger = run.campaign, Ledger(run)
    records = {_label(r): r for r in campaign.descendants() if r.noun and r.in_state}
    if not campaign.named("campaign"):
        records["campaign"] = campaign
    lists: dict[str, Any] = {}
    for label, record in records.items():
        lists[f"set/{label}"], lists[f"adjust/{label}"] = _values_of(record)
    sides = [r for held in campaign.tables() if held.name in ("sides", "teams") for r in held]
    has_sides = any(held.name in ("sides", "teams") for held in campaign.tables())
    for owner in (*campaign.players, *sides):
        lists |= _lists_for_new_units(run, owner)
    lists["veteran"] = next((each for k, each in lists.items() if k.startswith("veteran/")), [])

    def offered(wanted: Any) -> list[Choice]:
        return [_choice(label, each) for label, each in records.items() if wanted(label, each)]

    lists |= {
        "records": offered(lambda label, _: lists[f"set/{label}"]),
        "numbered": offered(lambda label, _: lists[f"adjust/{label}"]),
        "units": offered(lambda _, each: isinstance(each, Unit)),
        "owners": offered(lambda label, _: lists.get(f"add/{label}")),
        "players": offered(lambda _, each: each.parent and each.home is campaign.players),
        "sides": offered(lambda _, each: each in sides),
        "entries": [
            Choice(each.id, None, f"{headline(ledger, each)}, {day(each.played)}")
            for each in (o.entry for o in reversed(run.outcomes) if not o.voided_by)
            if not is_a_draft(each)
        ],
        "rules": excusable_rules(run),
    }
    lists["sided"] = lists["players"] if has_sides else []
    lists["parties"] = [*lists["players"], *lists["sides"], Choice(NO_ONE)]
    kinds = {type(each) for each in records.values()}
    kinds |= {
        k for p in (*campaign.players, *sides) for k in unit_tables(p, run.procedure).values()
    }
    for kind in {held for each in kinds for held in _kinds_held(each)}:
        lists[f"any {kind.__name__}"] = [*_all_of(campaign, kind)]
    return {f"ruling.{name}": each for name, each in lists.items() if each}


def excusable_rules(run: Replay) -> list[Choice]:
    rules = run.source.rulebook.rules.values()
    return [Choice(rule.id, None, rule.title) for rule in rules if can_be_excused(rule.id)]


def _label(record: Record) -> str:
    """The name by which a ruling finds it."""
    campaign, owner = record.campaign, record.parent
    is_clear = owner is campaign or len(campaign.named(record.name)) == 1
    return record.name if is_clear else f"{owner.name}/{record.name}"


def _choice(label: str, record: Record) -> Choice:
    if record.parent is None:
        return Choice(label, None, "", "The campaign")
    group = str(record.parent) if record.parent.noun else f"{record.noun.capitalize()}s"
    note = record.status if isinstance(record, Unit) and record.gone else ""
    return Choice(label, None, note or (record.title if record.title != record.name else ""), group)


def _values_of(record: Record) -> tuple[list[Any], list[Any]]:
    """Those that a ruling can set, and those that it can add to."""
    settable, numbers = [], []
    kind: Any = type(record)
    for name, schema in _settable(kind).items():
        key, now = record.fields[name].key, getattr(record, name)
        if is_number(now):
            numbers.append(part(key, _AMOUNT, now, starts_empty=True))
        if record.parent or is_number(now):
            settable.append(part(key, _with_statuses(record, name, schema), _written(now, record)))
    return settable, numbers


def _written(value: Any, holder: Record) -> Any:
    """A card's name alone could mean another card."""
    if isinstance(value, tuple):
        return [_written(each, holder) for each in value]
    return value.written_for(holder) if isinstance(value, Record) else value


def _with_statuses(record: Record, name: str, schema: Schema) -> Schema:
    if not (isinstance(record, Unit) and name == "status") or "enum" in schema:
        return schema
    known = [*dict.fromkeys([*record.in_play, record.status, "destroyed"])]
    return schema | {"x-offered": known}


def _lists_for_new_units(run: Replay, owner: Record) -> dict[str, Any]:
    """The first sort is the one that a unit has if none is given."""
    kinds = {kind.noun: kind for kind in unit_tables(owner, run.procedure).values()}
    values = {noun: [*_values_of_a_new_unit(kind)] for noun, kind in kinds.items()}
    first = next(iter(values.values()), [])
    return {f"add/{owner.name}/{noun}": each for noun, each in values.items()} | {
        f"add/{owner.name}": first,
        f"veteran/{owner.name}": [[*each[:4], {"schema": each[4]["schema"]}] for each in first],
        f"sorts/{owner.name}": [*map(Choice, kinds)] if len(kinds) > 1 else [],
    }


def _values_of_a_new_unit(kind: Any) -> Iterator[Any]:
    for name, schema in _settable(kind).items():
        field = kind.fields[name]
        yield [field.key, None, "", "", {"schema": schema, "is_needed": field.default is ABSENT}]


@cache
def _settable(kind: Any) -> dict[str, Schema]:
    found = {}
    for name in kind.value_fields():
        with suppress(TypeError, KeyError):
            annotation = annotations_of(kind)[name]
            found[name] = schema = editable(expand(schema_of(annotation)), with_defaults=False)
            if (held := record_class(annotation)) and "object" not in types_of(schema):
                schema["x-choices"] = f"ruling.any {held.__name__}"
    return found


def _kinds_held(kind: Any) -> Iterator[type[Record]]:
    return filter(None, (record_class(annotations_of(kind)[name]) for name in _settable(kind)))


def _all_of(campaign: Campaign, kind: type[Record]) -> Iterator[Choice]:
    if issubclass(kind, Card):
        return (Choice(card.key) for card in campaign.catalog.all(kind))
    found = (each for each in campaign.descendants() if isinstance(each, kind))
    return (_choice(each.name, each) for each in found if each.in_state)
