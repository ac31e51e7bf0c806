"""Units that an organiser adds or moves, and the veterans of a roster."""

from collections.abc import Container, Iterator
from typing import Any, get_args

from warledger.load.entries import Entry
from warledger.load.nodes import Map
from warledger.names import fold, listed, suggest
from warledger.problems import Refusal
from warledger.replay.base_records import MOVED, Player, Unit
from warledger.replay.campaign import Campaign
from warledger.replay.corrections import attribute_for, typed_value
from warledger.replay.journal import ABSENT, Change
from warledger.replay.procedure import Procedure
from warledger.replay.records import Record, Table
from warledger.replay.typed import annotation_of, record_class

VETERANS = "core.veterans"
_NOT_COPIED = ("name", "former_names", "lost_in")


def units_named_by(player: type[Player]) -> Iterator[type[Unit]]:
    """The `Member` of `class Crew(Player[Member])`."""
    named = (each for base in getattr(player, "__orig_bases__", ()) for each in get_args(base))
    return (each for each in named if isinstance(each, type) and issubclass(each, Unit))


def unit_tables(owner: Record, procedure: Procedure) -> dict[Table[Any], type[Unit]]:
    """The tables in which a player or side has units, each with their class."""
    found = {}
    for held in owner.tables():
        if isinstance(owner, Player) and held is owner.units:
            kind: Any = procedure.unit or next(units_named_by(procedure.player), None)
        else:
            kind = record_class(annotation_of(owner, held.name))
        if kind and issubclass(kind, Unit):
            found[held] = procedure.extended(kind)
    return found


def _owner(campaign: Campaign, name: str, procedure: Procedure) -> Record:
    """A player who has no units of their own stands for their side."""
    owner = campaign.party(name) or campaign.player(name)
    side = campaign.party(owner.side) if isinstance(owner, Player) else None
    for each in filter(None, (owner, side)):
        if unit_tables(each, procedure):
            return each
    raise Refusal("core.ruling", f"{owner} cannot have units", "Name a player who can.", name)


def add(campaign: Campaign, action: Map, procedure: Procedure) -> None:
    owner = _owner(campaign, action["to"], procedure)
    unit = _new_unit(owner, action["add"], action, ("add", "to"), procedure)
    campaign.note("core.ruling", f"{unit} joined {owner}", unit, action)


def _new_unit(
    owner: Record, name: str, written: Map, skipped: Container[str], procedure: Procedure
) -> Unit:
    campaign, tables = owner.campaign, unit_tables(owner, procedure)
    by_noun = {kind.noun: held for held, kind in tables.items()}
    sort = written["sort"] or next(iter(by_noun), "unit")
    if fold(sort) not in by_noun:
        raise Refusal("core.schema", f"{owner} can have no {sort}", suggest(sort, by_noun), written)
    held = by_noun[fold(sort)]
    needed = [n for n, field in tables[held].fields.items() if field.default is ABSENT]
    blank: dict[str, Any] = dict.fromkeys(needed) | {"name": name}
    unit = tables[held](**blank)
    # It gets its values before it joins, so that it arrives with them and earns nothing by them.
    unit.restore("campaign", campaign)
    unit.restore("parent", owner)
    given = _set_values(unit, written, skipped)
    _refuse_if_lacking(unit, [each for each in needed if unit.fields[each].public], written)
    procedure.complete_unit(campaign, unit, given)
    _refuse_if_lacking(unit, needed, written)
    held.add(unit)
    return unit


def _refuse_if_lacking(unit: Unit, needed: list[str], at: Map) -> None:
    if lacking := [unit.fields[each].key for each in needed if getattr(unit, each) is None]:
        message = f"The new {unit.noun} {unit.name} needs {listed(f'`{key}`' for key in lacking)}"
        raise Refusal("core.schema", message, "Add what is missing.", at)


def _set_values(record: Record, written: Map, skipped: Container[str] = ()) -> list[str]:
    names = []
    for key in (key for key in written if key not in skipped and key != "sort"):
        if key == "earlier_page" and isinstance(record, Unit):
            record.earlier_page = written[key]
        else:
            names.append(name := attribute_for(record, key))
            setattr(record, name, typed_value(record, name, key, written))
    return names


def move(campaign: Campaign, action: Map, procedure: Procedure) -> None:
    """The old owner keeps its record so far, and the new one gets a copy that goes on."""
    old, owner = campaign.find(action["move"]), _owner(campaign, action["to"], procedure)
    if not isinstance(old, Unit):
        message = f"{old} is a {old.noun}, and only a unit can be moved"
        raise Refusal("core.ruling", message, "To give a place to another, use `set`.", action)
    old.refuse_if_gone(action["move"])
    if old.parent is owner:
        raise Refusal("core.ruling", f"{old} is {owner}'s already", "Correct `to`.", action)
    held, name = getattr(owner, old.home.name), action["as"] or old.name
    values = {key: getattr(old, key) for key in old.fields if key not in _NOT_COPIED}
    if (new := held.get(name)) and new.status == MOVED:
        for key, value in (values | {"lost_in": None}).items():
            setattr(new, key, value)
    elif new:
        message = f"{owner} has had a {new.noun} called {name}"
        raise Refusal("core.name-taken", message, "Give this one a new name with `as`.", action)
    else:
        new = held.add(type(old)(name=name, **values))
    old.lose(MOVED)
    campaign.note("core.ruling", f"{old.name} went from {old.parent} to {owner}", new, action)


def refuse_those_undone(campaign: Campaign, made: list[Change]) -> None:
    """Of the units that these changes added."""
    for change in made:
        unit, is_added = change.new, isinstance(change.holder, Table)
        if is_added and isinstance(unit, Unit) and unit.gone and unit.status != MOVED:
            message = f"The rules would at once make the {unit.noun} {unit.name} {unit.status}"
            hint = "Give it what it needs to be in play. A fleet needs ships of its own owner."
            campaign.refuse("core.ruling", message, hint, change.cause.at)


def roster_with_veterans(campaign: Campaign, entry: Entry, procedure: Procedure) -> None:
    owner = _owner(campaign, entry.data.get("side") or entry["player"], procedure)
    # A force that is all veterans is not bought, so nothing of the game's own roster applies.
    if isinstance(owner, Player) and entry.data.get("units") == {}:
        owner.file_roster()
    else:
        procedure.entries["roster"](campaign, entry)
    veterans, length = entry["veterans"], len(campaign.journal.changes)
    # The owner's own values come last, since they may name its units.
    for name in sorted(veterans, key=lambda name: fold(name) == fold(owner.name)):
        with campaign.attempt():
            _bring_in(owner, name, veterans[name], procedure)
    made = campaign.journal.changes[length:]
    procedure.after_ruling(campaign, entry)
    refuse_those_undone(campaign, made)


def _bring_in(owner: Record, name: str, written: Map, procedure: Procedure) -> None:
    campaign = owner.campaign
    if fold(name) == fold(owner.name):
        with campaign.because(VETERANS, f"{owner} brought this from earlier games", name):
            _set_values(owner, written)
        return
    listed_too = (held[name] for held in unit_tables(owner, procedure) if name in held)
    with campaign.because(VETERANS, f"{name} came as a veteran", name):
        if unit := next(listed_too, None):
            _set_values(unit, written)
        else:
            _new_unit(owner, name, written, (), procedure)
