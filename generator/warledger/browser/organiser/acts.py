"""The forms of the entries that only an organiser files, and the lists that they pick from."""

import json
from collections.abc import Iterator
from contextlib import suppress
from functools import cache
from typing import Any

from warledger.browser.drafts import is_a_draft
from warledger.browser.organiser.form_schemas import (
    REST,
    Form,
    chosen,
    editable,
    fields_of,
    part,
    setting_parts,
)
from warledger.kit.addresses import entry_slug
from warledger.kit.agenda import Choice
from warledger.load.coerce import Schema, types_of
from warledger.load.entries import Entry
from warledger.load.rulebook import FORM_KINDS
from warledger.load.schema import expand
from warledger.replay.base_records import Unit
from warledger.replay.campaign import Campaign
from warledger.replay.catalog import Card
from warledger.replay.excuses import can_be_excused
from warledger.replay.journal import ABSENT
from warledger.replay.new_units import unit_tables
from warledger.replay.records import Record, exported
from warledger.replay.replay import Replay
from warledger.replay.totals import is_number
from warledger.replay.typed import annotations_of, record_class, schema_of
from warledger.views import forms
from warledger.views.ledger import Ledger
from warledger.views.words import day, headline

KINDS = ("ruling", "amendment", "advance", "deadline", "news", "battle", "roster")
_TITLES = {"amendment": "Amend the rules", "news": "Post news"}
_RULINGS = {
    "adjust": ("Add to a number", "Whose"),
    "set": ("Set a value", "Whose"),
    "void": ("Void an entry", "Entry"),
    "rename": ("Rename a unit", "Unit"),
    "add": ("Add a unit", "Name"),
    "move": ("Move a unit", "Unit"),
    "stands": ("Let entries stand", "Entries"),
    "hand_over": ("Replace a player", "Player"),
    "change_side": ("Change a player's side", "Player"),
    "end": ("End the campaign", "What ends"),
}
"""For each action of a ruling, its name on the page and the label of its first field."""
_LISTS = {
    "adjust": {"adjust": "numbered"},
    "set": {"set": "records"},
    "void": {"void": "entries"},
    "rename": {"rename": "units"},
    "move": {"move": "units", "to": "owners"},
    "add": {"to": "owners", "sort": "sorts/{to}"},
    "stands": {"stands": "entries", "despite": "rules"},
    "hand_over": {"hand_over": "players"},
    "change_side": {"change_side": "sided", "to": "sides"},
    "end": {"winners": "parties"},
}
"""For each action of a ruling, the list that each of its keys is picked from."""
_VALUES = {
    "adjust": chosen("Add to", "ruling.adjust/{adjust}", "A minus sign takes away."),
    "set": chosen("New values", "ruling.set/{set}"),
    "add": chosen("Its values", "ruling.add/{to}/{sort}"),
}
_IN_NO_FORM = ("house_rules", "revealed")
_NO_ONE = "No one"
_AMOUNT = {"type": "integer"}


def form(run: Replay, kind: str) -> Form:
    """For an entry of any kind."""
    schema = run.source.rulebook.entry(kind).schema
    choices = forms.choices(run)
    if kind not in KINDS:
        return Form(schema, {}, choices)
    schema = fields_of(schema if kind in FORM_KINDS else editable(schema), without=_IN_NO_FORM)
    parts = schema["properties"]
    if kind == "ruling":
        choices |= exported(_ruling_lists(run))
        actions = [_action(each, choices) for each in parts["do"]["items"]["anyOf"]]
        parts["do"] |= {"title": "What is ruled", "items": {"anyOf": actions}, "x-needed": True}
    elif kind == "amendment":
        choices |= _amendment_lists(run)
        _prepare_amendment(run.campaign, parts)
    elif kind == "advance":
        parts["anyway"]["x-wanted"] = True
        parts.get("phase", {})["x-fixed"] = True
    elif kind in FORM_KINDS:
        choices |= exported(
            _ruling_lists(run) if kind == "roster" else {"ruling.rules": _rules(run)}
        )
        _prepare_exceptions(parts)
        schema["required"] = [key for key in schema["required"] if key != "units"]
    return Form(schema, {}, choices)


def _prepare_exceptions(parts: Schema) -> None:
    """The keys of a report or roster that only an organiser may write."""
    shown = {"x-hidden": False, "x-wanted": True}
    about = "It counts although it breaks these rules."
    parts["despite"] |= shown | {"description": about, "x-choices": "ruling.rules"}
    if "veterans" in parts:
        about = "Give a unit's name, and what it has earned. One that is not listed above is added."
        values = chosen("", "ruling.veteran/{player}{side}") | {"x-parts-of-new": "ruling.veteran"}
        parts["veterans"] |= shown | {"description": about, "additionalProperties": values}


def tasks(run: Replay, kind: str, schema: Schema, address: str) -> list[dict[str, Any]]:
    """`address` is the one that the page was opened at."""
    campaign = run.campaign
    if kind == "ruling":
        blank = {"address": "any", "text": "Make a ruling", "draft": {}}
        return [*_linked_ruling(run, address), blank, *_plain_rulings(schema)]
    if kind in _TITLES:
        return [{"address": kind, "text": _TITLES[kind], "draft": {}}]
    if kind != "advance":
        due = [each for each in forms.tasks(run) if each["kind"] == kind]
        other = {"address": "other", "text": f"Another {kind}", "draft": {}}
        return [*due, other] if kind in FORM_KINDS else due
    if campaign.finished:
        return []
    if campaign.turn is None:
        return [
            {"address": f"after-{len(run.outcomes)}", "text": "Move the campaign on", "draft": {}}
        ]
    now = {"turn": campaign.turn, "phase": campaign.phase}
    text = f"Close the {campaign.phase} of turn {campaign.turn}"
    return [{"address": f"{campaign.turn}-{campaign.phase}", "text": text, "draft": now}]


def _plain_rulings(schema: Schema) -> Iterator[dict[str, Any]]:
    for action in schema["properties"]["do"]["items"]["anyOf"]:
        verb = action["x-verb"]
        if not action.get("x-hidden"):
            yield {
                "address": verb,
                "text": action["x-button"],
                "draft": {"do": [{verb: None}]},
            }


def _linked_ruling(run: Replay, address: str) -> Iterator[dict[str, Any]]:
    """The one that an entry's page, or a correction, has sent the organiser to make."""
    verb, _, rest = address.partition("/")
    if verb == "void" and (entry := entry_at(run, rest)) and not is_a_draft(entry):
        text = f"Void: {headline(Ledger(run), entry)}"
        yield {"address": address, "text": text, "draft": {"do": [{"void": entry.id}]}}
    if verb == "stands" and rest:
        with suppress(ValueError, TypeError, AttributeError):
            lines = [{"stands": ids, "despite": rule} for rule, ids in json.loads(rest).items()]
            yield {"address": address, "text": "Let later entries stand", "draft": {"do": lines}}


def entry_at(run: Replay, address: str) -> Entry | None:
    return next((each for each in run.source.entries if entry_slug(each.id) == address), None)


def _action(action: Schema, choices: dict[str, Any]) -> Schema:
    verb, parts = action["x-verb"], dict(action["properties"])
    for key, listed in _LISTS.get(verb, {}).items():
        parts[key] = parts[key] | {"x-choices": f"ruling.{listed}"}
    name, label = _RULINGS.get(verb, (verb, verb))
    parts[verb] = parts[verb] | {"title": label, "description": ""}
    if verb in _VALUES:
        parts[REST] = _VALUES[verb] | {"x-needed": True}
    if verb == "end":
        parts["end"] |= {"const": "campaign"}
        parts["winners"] |= {"x-nothing": _NO_ONE}
    needed = (parts[key]["x-choices"] for key in action["required"] if "x-choices" in parts[key])
    own = {"properties": parts, "x-button": name, "x-hidden": not all(map(choices.get, needed))}
    return fields_of(action | own | {"x-as-listed": True}, shown=True)


def _ruling_lists(run: Replay) -> dict[str, Any]:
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
        "rules": _rules(run),
    }
    lists["sided"] = lists["players"] if has_sides else []
    lists["parties"] = [*lists["players"], *lists["sides"], Choice(_NO_ONE)]
    kinds = {type(each) for each in records.values()}
    kinds |= {
        k for p in (*campaign.players, *sides) for k in unit_tables(p, run.procedure).values()
    }
    for kind in {held for each in kinds for held in _kinds_held(each)}:
        lists[f"any {kind.__name__}"] = [*_all_of(campaign, kind)]
    return {f"ruling.{name}": each for name, each in lists.items() if each}


def _rules(run: Replay) -> list[Choice]:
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


def _amendment_lists(run: Replay) -> dict[str, Any]:
    campaign = run.campaign
    book, cards = run.source.rulebook, campaign.catalog.cards
    lists = {"amendment.rules": setting_parts(book, campaign.settings)}
    if not campaign.catalog.kinds:
        return lists
    card = campaign.catalog.reader.schema["additionalProperties"]
    schemas = editable(card, with_defaults=False)["properties"]
    lists["amendment.cards"] = [[each.key, None, "", each.kind.capitalize()] for each in cards]
    lists["amendment.card"] = [[k, None, "", "", {"schema": s}] for k, s in schemas.items()]
    for each in cards:
        lists[f"amendment.card/{each.key}"] = [
            part(field.key, schemas[field.key], getattr(each, name))
            for name, field in each.value_fields().items()
            if field.key in schemas
        ]
    return lists


def _prepare_amendment(campaign: Campaign, parts: Schema) -> None:
    parts["rules"] = chosen("Settings", "amendment.rules")
    if campaign.catalog.kinds:
        figures = chosen("", "amendment.card/{card}") | {"x-parts-of-new": "amendment.card"}
        parts["catalog"] |= {"title": "Cards", "x-choices": "amendment.cards", "x-as": "card"}
        parts["catalog"] |= {"additionalProperties": figures, "propertyNames": {}, "x-wanted": True}
    else:
        del parts["catalog"]
    for key in (key for key in parts if key in campaign.config.defaults and key != "title"):
        if isinstance(now := campaign.config[key], str | int):
            about = f"{parts[key].get('description', '')} It is now {exported(now)}."
            parts[key] |= {"description": about.replace("True", "yes").replace("False", "no")}
        parts[key]["x-wanted"] = True
