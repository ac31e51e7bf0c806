"""Typed records and tables of them. Reading is plain Python; writing goes through the journal."""

import inspect
from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import cache
from typing import TYPE_CHECKING, Any, ClassVar, Generic, NamedTuple, TypeVar, dataclass_transform

from warledger.names import fold, suggest
from warledger.problems import Refusal
from warledger.replay.journal import ABSENT, Cause, Journal
from warledger.replay.readonly import read_only
from warledger.replay.totals import Total

if TYPE_CHECKING:
    from warledger.replay.campaign import Campaign

T = TypeVar("T")
R = TypeVar("R", bound="Record")
R_co = TypeVar("R_co", bound="Record", covariant=True)
_AS_THEY_ARE = frozenset({int, bool, str, type(None)})
_SET_BY_THE_ENGINE = ("campaign", "parent")
"""A record may declare these to give their types, but they are not fields."""


class Field(NamedTuple):
    default: Any = ABSENT
    label: str = ""
    key: str = ""
    """Its name in files and in the state, where that is not the attribute's."""
    public: bool = True
    honour: str = ""
    is_table: bool = False


def stored(default: T, label: str = "", *, key: str = "", honour: str = "") -> T:
    """Declares a field with a default and a label for pages.

    `key` is its name in files and in the state, if that is not the attribute's name. `honour` is a
    title for the record that has the most of it, such as `Most kills`.
    """
    return Field(default, label, key, honour=honour)  # type: ignore[return-value]


def required(label: str = "", *, key: str = "") -> Any:
    """Declares a field that has no default, with a `label` and a `key` as for `stored`."""
    return Field(ABSENT, label, key)


def hidden(default: Any = ABSENT) -> Any:
    """Declares a field for the rules' own use, which is left out of the state and the site.

    It also gives a record's `campaign` or `parent` a type: `parent: "Crew" = hidden()`.
    """
    return Field(default, public=False)


def table(label: str = "", *, public: bool = True) -> Any:
    """Declares a field that holds a `Table` of further records, and starts empty."""
    return Field(None, label, public=public, is_table=True)


class Figure(Generic[T]):
    """A value that is worked out from others. The `figure` decorator makes one."""

    def __init__(self, work_out: Callable[[Any], T], rule: str, field: Field) -> None:
        self.work_out, self.rule, self.field = work_out, rule, field
        self.has_a_statement = True
        self.reads_only_its_record = False
        """Its cards count as part of the record. This spares work in replay/worked_out.py."""

    def __get__(self, record: Any, owner: type) -> T:
        return self if record is None else self.work_out(record)  # type: ignore[return-value]


def figure(
    rule: str, label: str = "", *, key: str = "", public: bool = True
) -> Callable[[Callable[[Any], T]], Figure[T]]:
    """Declares a value that is worked out from others each time it is read, like a `@property`.

    It is shown on the site under `rule`, and is in the state unless `public` is false. If it
    returns a `Total`, the site shows the terms.
    """
    return lambda work_out: Figure(work_out, rule, Field(None, label, key, public))


def _completed(field: Field, name: str) -> Field:
    key = field.key or name
    return field._replace(key=key, label=field.label or key.replace("_", " ").capitalize())


@dataclass_transform(kw_only_default=True, eq_default=False)
class _Declared:
    """Turns a subclass's annotations into fields, much as `dataclass` does."""

    fields: ClassVar[dict[str, Field]] = {}
    figures: ClassVar[dict[str, Figure[Any]]] = {}
    public_fields: ClassVar[dict[str, Field]] = {}
    shown_fields: ClassVar[dict[str, Field]] = {}
    """The fields and figures that have statements, by attribute."""
    _defaults: ClassVar[dict[str, Any]]
    _tables: ClassVar[list[str]]
    # Hidden at run time, when annotations are evaluated and `Campaign` cannot be imported here.
    if TYPE_CHECKING:
        campaign: "Campaign"
        """The campaign that the record is in."""
    journal: Journal
    """None until the record is put in one of the campaign's tables."""
    parent: "Record"
    """The record whose table holds this one, such as a unit's player. It is None for the campaign,
    and until the record is added to a table.
    """
    home: "Table[Record]"
    """The table that holds the record."""
    first_name: str
    """The name that it was first given. Its page keeps this address after a renaming."""
    origin: Cause | None
    """The cause of its being added, which holds the entry that added it."""

    def __init_subclass__(cls) -> None:
        super().__init_subclass__()
        bases = [each for each in reversed(cls.__bases__) if issubclass(each, _Declared)]
        cls.fields = {name: field for each in bases for name, field in each.fields.items()}
        cls.figures = {name: found for each in bases for name, found in each.figures.items()}
        for name, annotation in inspect.get_annotations(cls).items():
            if "ClassVar" in str(annotation):
                continue
            given = vars(cls).get(name, ABSENT)
            if not isinstance(given, Field):
                inherited = cls.fields.get(name, Field())
                given = inherited if given is ABSENT else inherited._replace(default=given)
            if name not in _SET_BY_THE_ENGINE:
                cls.fields[name] = _completed(given, name)
            # Its default is in `fields` now, and each record holds its own value.
            if name in vars(cls):
                delattr(cls, name)
        for name, value in vars(cls).items():
            if isinstance(value, Figure):
                value.field = _completed(value.field, name)
                cls.figures[name] = value
                cls.fields.pop(name, None)
        cls.public_fields = {name: field for name, field in cls.fields.items() if field.public}
        cls.shown_fields = cls.value_fields() | {n: each.field for n, each in cls.figures.items()}
        cls._tables = [name for name, field in cls.fields.items() if field.is_table]
        defaults = {name: read_only(field.default) for name, field in cls.fields.items()}
        cls._defaults = {name: each for name, each in defaults.items() if each is not ABSENT}

    @classmethod
    def value_fields(cls) -> dict[str, Field]:
        """The fields that have statements and that a ruling can change, by attribute."""
        return {n: f for n, f in cls.public_fields.items() if not f.is_table and n != "name"}

    def __init__(self, **values: Any) -> None:
        values = self._defaults | {name: read_only(each) for name, each in values.items()}
        if values.keys() != self.fields.keys():
            wrong = sorted(values.keys() ^ self.fields.keys())
            raise TypeError(f"{type(self).__name__} is given without, or has no field, {wrong}")
        for name in self._tables:
            values[name] = Table(self, name)
        vars(self).update(values, journal=None, parent=None, origin=None, first_name=values["name"])

    def _write(self, name: str, new: Any) -> None:
        if name not in self.fields:
            raise AttributeError(f"{type(self).__name__} has no field `{name}`")
        values = vars(self)
        old, new = values[name], read_only(new)
        # A Total that is equal as a number may have other terms.
        if old != new or type(new) is Total:
            if self.journal:
                self.journal.add(self, name, old, new)
            values[name] = new

    def restore(self, name: str, value: Any) -> None:
        """Sets a value without the journal, for the engine's own use."""
        vars(self)[name] = value


# Set from outside the class, so that a type checker still reports a misspelt field.
_Declared.__setattr__ = _Declared._write  # type: ignore[method-assign,assignment]


class Record(_Declared):
    """A part of the state, with a name and fields. Subclass it, and declare fields as annotations.

    Assign to a field only inside `campaign.because(...)`. A list or mapping in a field cannot be
    changed in place, so assign a new one.
    """

    noun: ClassVar[str] = ""
    """What players call one. A record with a noun has a page, and rulings can name it."""
    written_as: ClassVar[Mapping[str, Any]] = {"type": "string"}
    """The schema of how a ruling names one as a value, which `meant_by` reads."""
    not_searched: ClassVar[tuple[str, ...]] = ()
    """The fields that name cards which it does not have, and which search must leave out."""
    name: str
    former_names: tuple[str, ...] = hidden(())
    """The names that it had before a ruling renamed it."""

    @property
    def title(self) -> str:
        """The name as it is shown."""
        return self.name

    @property
    def in_state(self) -> bool:
        """Whether the state lists it. A record that is left out still has its page."""
        return True

    @classmethod
    def meant_by(cls, name: Any, holder: "Record") -> "Record":
        """Finds the record that a ruling names as the new value of a field of `holder`."""
        found = [each for each in holder.campaign.named(name) if isinstance(each, cls)]
        found = [each for each in found if each.parent is holder.parent] or found
        if len(found) != 1:
            known = (each.name for each in holder.campaign.descendants() if isinstance(each, cls))
            message = f"{name} does not name one {cls.noun or 'thing'}"
            raise Refusal("core.unknown-name", message, suggest(name, known), name)
        return found[0]

    def written_for(self, holder: "Record") -> Any:
        """Returns what `meant_by` would take to mean it, as the value of a field of `holder`."""
        return str(self.name)

    def found_by(self) -> Sequence[object]:
        """Override this to give search the cards or names that its public fields lack."""
        return ()

    def __str__(self) -> str:
        return self.title

    def __repr__(self) -> str:
        return f"<{type(self).__name__} {self.name}>"

    def tables(self) -> list["Table[Record]"]:
        """Returns the tables that the record holds."""
        return [getattr(self, name) for name in self._tables]

    def descendants(self) -> Iterator["Record"]:
        """Yields every record in its tables, and in theirs."""
        for held in self.tables():
            for record in held:
                yield record
                yield from record.descendants()

    def attach(self, campaign: "Campaign", origin: Cause | None = None) -> None:
        """From now on its changes are written in the campaign's journal."""
        # Python makes records of its own classes, which know nothing of the counters in YAML rules.
        if (extended := campaign.extended(type(self))) is not type(self):
            object.__setattr__(self, "__class__", extended)
            vars(self).update(extended._defaults | vars(self))
        vars(self).update(campaign=campaign, journal=campaign.journal, origin=origin)
        for name in self._tables:
            for record in getattr(self, name):
                record.attach(campaign, origin)


class Table(Generic[R_co]):
    """Records by name, in the order in which they were added.

    It supports `for`, `len`, `name in table` and `table[name]`. Names are compared by `fold`.
    """

    public_fields: ClassVar[dict[str, Field]] = {}
    """This is empty. It lets code treat a change to a table like a change to a record."""

    def __init__(self, owner: Any, name: str) -> None:
        self.owner, self.name = owner, name
        self._by_name: dict[str, Any] = {}

    def __iter__(self) -> Iterator[R_co]:
        return iter(dict.fromkeys(filter(None, self._by_name.values())))

    def __len__(self) -> int:
        return len({*self._by_name.values()} - {None})

    def __bool__(self) -> bool:
        return any(self._by_name.values())

    def __contains__(self, name: str) -> bool:
        return self.get(name) is not None

    def __getitem__(self, name: str) -> R_co:
        record = self.get(name)
        if record is None:
            raise KeyError(name)
        return record

    def get(self, name: str) -> R_co | None:
        """Returns the record of that name, or None."""
        return self._by_name.get(fold(name))

    def find(self, name: str, noun: str) -> R_co:
        """Returns the record of that name, or raises a `Refusal` that offers the nearest names."""
        record = self.get(name)
        if record is None:
            whose = f"{self.owner} has" if self.owner.parent else "There is"
            hint = suggest(name, (each.name for each in self))
            raise Refusal("core.unknown-name", f"{whose} no {noun} called {name}", hint, name)
        return record

    def add(self, record: R) -> R:
        """Adds a record and returns it. It raises a `Refusal` if the name is taken."""
        vars(record).update(parent=self.owner, home=self)
        self.alias(record.name, record)
        if self.owner.journal:
            record.attach(self.owner.campaign, self.owner.journal.cause)
        return record

    def alias(self, name: str, record: Record) -> None:
        """Lets a record be found by a further name, which must be free."""
        self.refuse_if_taken(name, record)
        if name not in self:
            self._write(fold(name), record)

    def refuse_if_taken(self, name: str, bearer: Record | None = None) -> None:
        """Raises a `Refusal` if any record but `bearer` has that name."""
        if (other := self.get(name)) is not None and other is not bearer:
            entry = other.origin and other.origin.entry
            message = f"The name {name} is taken"
            if entry and entry is not other.journal.entry:
                message += f": see {entry.id}"
            hint = "Choose another. A name is never used again, even after a loss."
            raise Refusal("core.name-taken", message, hint, name)

    def remove(self, record: Record) -> None:
        """Takes a record out and frees its names. For a unit that is lost, use `lose` instead."""
        for key in [key for key, each in self._by_name.items() if each is record]:
            self._write(key, None)

    def _write(self, key: str, record: Record | None) -> None:
        if self.owner.journal:
            self.owner.journal.add(self, key, self._by_name.get(key, ABSENT), record)
        self._by_name[key] = record

    def restore(self, key: str, record: Any) -> None:
        """Undoes a change."""
        if record is ABSENT:
            del self._by_name[key]
        else:
            self._by_name[key] = record


def exported(value: Any) -> Any:
    """A value as it stands in the state. A record is given by name, unless it is in a table."""
    if type(value) in _AS_THEY_ARE:
        return value
    if isinstance(value, str):
        return str(value)
    if isinstance(value, int):
        return int(value)
    if isinstance(value, Record):
        return str(value.name)
    if isinstance(value, Table):
        return {str(record.name): state_of(record) for record in value if record.in_state}
    if isinstance(value, dict):
        return {str(exported(key)): exported(each) for key, each in value.items()}
    if isinstance(value, tuple | list):
        return [exported(each) for each in value]
    return getattr(value, "id", value)


def state_of(record: Record) -> dict[str, Any]:
    kind: Any = type(record)
    return {key: exported(getattr(record, name)) for name, key in _state_keys(kind)}


@cache
def _state_keys(kind: Any) -> list[tuple[str, str]]:
    fields = kind.fields | {name: each.field for name, each in kind.figures.items()}
    return [(name, f.key) for name, f in fields.items() if f.public and name != "name"]
