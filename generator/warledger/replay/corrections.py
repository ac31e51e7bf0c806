"""What an organiser can do in any campaign: amend the rules, and rule on one thing."""

from collections.abc import Iterable, Mapping
from copy import deepcopy
from typing import Any

from warledger.load.coerce import word
from warledger.load.entries import Entry, entry_id
from warledger.load.log import Unread
from warledger.load.nodes import Map
from warledger.load.schema import SchemaReader, merge
from warledger.load.source import Source
from warledger.names import fold, suggest
from warledger.problems import Refusal
from warledger.replay.base_records import Unit
from warledger.replay.campaign import Campaign
from warledger.replay.records import Record
from warledger.replay.typed import annotation_of, frozen, record_class, schema_of


def change_settings(campaign: Campaign, rules: Mapping[str, Any]) -> None:
    for name, value in rules.items():
        old = getattr(campaign.settings, name)
        both_mappings = isinstance(old, dict) and isinstance(value, dict)
        setattr(campaign.settings, name, merge(old, value) if both_mappings else value)


def amend(campaign: Campaign, entry: Entry) -> None:
    with campaign.because("core.amendment", "The rules were amended", entry.at("rules")):
        change_settings(campaign, entry["rules"])
        if entry["rules"]:
            campaign.catalog = campaign.catalog.anew()
    for key, fields in entry["catalog"].items():
        with campaign.attempt(), campaign.because("core.amendment", f"{key} was amended", key):
            known = len(campaign.catalog.cards)
            campaign.catalog = campaign.catalog.changed_by(key, fields, campaign)
            if len(campaign.catalog.cards) > known:
                campaign.note("core.amendment", f"{key} was added to the catalogue", at=key)


def void_target(entries: Mapping[str, Entry], name: str) -> Entry | None:
    """`entries` is by folded id. A file's name will do for its id."""
    return entries.get(fold(name)) or entries.get(fold(entry_id(name)))


def void_unread(source: Source, names: Iterable[str]) -> list[Unread]:
    """The files that these names void, among those that could not be read."""
    wanted = {fold(entry_id(name)) for name in names}
    return [each for each in source.unread if fold(entry_id(each.file)) in wanted]


def voided_by(ruling: Entry) -> list[str]:
    actions = ruling["do"] if ruling.kind == "ruling" else ()
    return [action["void"] for action in actions if action.verb == "void"]


def rule(campaign: Campaign, entry: Entry) -> None:
    reason = " ".join(entry["reason"].split())
    text = f"Ruling: {reason if len(reason) < 140 else reason[:139] + '…'}"
    for action in entry["do"]:
        with campaign.attempt(), campaign.because("core.ruling", text, action):
            if action.verb == "void":
                _check_void(campaign, entry, action["void"])
            elif action.verb == "rename":
                _rename(campaign.find(action["rename"]), action)
            else:
                _correct(campaign, campaign.find(action[action.verb]), action)


def _check_void(campaign: Campaign, ruling: Entry, name: str) -> None:
    """Replay has left the entry out already, so all that remains is to see that it exists."""
    source = campaign.source
    target = void_target({fold(entry.id): entry for entry in source.entries}, name)
    if target is None and not void_unread(source, [name]):
        hint = suggest(name, (entry.id for entry in source.entries))
        raise Refusal("core.unknown-name", f"There is no entry {name}", hint, name)
    if target and target.place >= ruling.place:
        message = f"{name} is not earlier than this ruling"
        raise Refusal("core.unknown-name", message, "Give the ruling a later time.", name)
    campaign.note(
        "core.ruling",
        f"{target.id if target else name} is void, and counts as never filed",
        at=name,
    )


def _rename(record: Record, action: Map) -> None:
    if not isinstance(record, Unit):
        message = f"{record} is a {record.noun}, and only a unit can be renamed"
        hint = "A player's shown name is `name` in campaign.yaml."
        raise Refusal("core.schema", message, hint, action)
    record.rename(action["to"])


def _correct(campaign: Campaign, record: Record, action: Map) -> None:
    for key, written in action.items():
        if key == action.verb:
            continue
        name = _attribute(record, key)
        if action.verb == "adjust":
            old = getattr(record, name)
            if not isinstance(old, int) or isinstance(old, bool):
                message = f"`{key}` of {record} is not a number"
                raise Refusal("core.schema", message, "Use `set` to replace it.", key)
            setattr(record, name, old + written)
        else:
            setattr(record, name, _typed(record, name, key, action))
        if isinstance(record, Unit) and name == "status":
            record.lost_in = campaign.entry if record.gone else None


def _attribute(record: Record, key: str) -> str:
    stored = {field.key: name for name, field in record.value_fields().items()}
    if word(key) in stored:
        return stored[word(key)]
    message = f"The {record.noun} {record} has no `{key}`"
    if word(key) in (each.field.key for each in record.figures.values()):
        message = f"`{key}` of {record} is worked out from other values, and cannot be changed"
    elif word(key) in (held.name for held in record.tables()):
        raise Refusal("core.schema", f"`{key}` cannot be changed whole", "Name one of them.", key)
    hint = suggest(key, stored) if stored else "Name the side or unit that has it."
    raise Refusal("core.schema", message, hint, key)


def _typed(record: Record, name: str, key: str, action: Map) -> Any:
    annotation = annotation_of(record, name)
    try:
        schema = schema_of(annotation)
    except TypeError:
        hint = "Correct the entry that it comes from."
        raise Refusal("core.schema", f"`{key}` cannot be set by a ruling", hint, key) from None
    alone = Map({key: deepcopy(action[key])}).placed(action)
    value = frozen(
        SchemaReader({"type": "object", "additionalProperties": schema}).read(alone)[key]
    )
    kind = record_class(annotation)
    if kind is None or value is None:
        return value
    if isinstance(value, tuple):
        return tuple(kind.meant_by(each, record) for each in value)
    if isinstance(value, dict):
        return {kind.meant_by(each, record): value[each] for each in value}
    return kind.meant_by(value, record)
