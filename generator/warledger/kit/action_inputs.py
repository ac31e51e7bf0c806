"""The parameters of an action that is a Python function."""

import inspect
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field
from types import NoneType, UnionType
from typing import Any, get_args, get_origin

from warledger.kit.actions import Key
from warledger.kit.agenda import Choice
from warledger.load.coerce import Schema
from warledger.load.nodes import Map
from warledger.replay.records import Record


def plain_choice(option: Any) -> Choice:
    is_record = isinstance(option, Record)
    return Choice(getattr(option, "key", option.name) if is_record else option)


@dataclass(frozen=True)
class Input:
    """One thing that a player writes in an action. Give it to `Actions.add`.

    The player writes a name, or a number if the parameter is an `int`, or several names if it is a
    `list`.
    """

    description: str
    find: Callable[..., Any] | None = None
    """Gives the value for whoever acts and a name, or raises a `Refusal`. Without it the value is
    what was written.
    """
    options: Callable[..., Iterable[Any]] | None = None
    """Gives the values that a form may offer to whoever acts. For an input that is needed and is
    not a list, the form keeps only those with which the action passes its checks.
    """
    after: str = ""
    """The name of another input, whose value `find` and `options` get as a last argument."""
    choice: Callable[[Any], Choice] = plain_choice
    """Says how a form shows an option. The default is its name alone."""
    example: Callable[[Any], Any] = lambda by: None
    """For an input with no options, this gives the value with which offers are checked."""
    for_each: bool = False
    """Whether the player may list several targets, to have the action done for each."""
    sets_price: bool = False
    """Whether the player chooses here how much to pay, so that offers show the least price."""
    schema: Mapping[str, Any] = field(default_factory=dict)
    """Further JSON Schema for the key, such as `x-map`, or a `$ref` to use in place of a name."""


def own_unit(
    description: str,
    where: Callable[[Any], object] = bool,
    note: Callable[[Any], str] = lambda unit: "",
    for_each: bool = False,
) -> Input:
    """Makes the input for one of the player's units.

    A form offers those that `where` allows, each with the words that `note` gives.
    """
    return Input(
        description,
        lambda player, name: player.unit(name),
        lambda player: filter(where, player.living),
        choice=lambda unit: Choice(unit.name, note=note(unit)),
        for_each=for_each,
    )


def new_name(description: str) -> Input:
    """Makes the input for the name of something that the action brings into play."""
    return Input(description, example=lambda by: "", schema={"$ref": "#/$defs/new_name"})


class Parameter:
    """A parameter with its `Input`."""

    def __init__(self, declared: inspect.Parameter, kind: Any, input: Input) -> None:
        if get_origin(kind) is UnionType:
            kind = next(each for each in get_args(kind) if each is not NoneType)
        self.name, self.kind, self.input = declared.name, kind, input
        self.written = self.name.rstrip("_")
        self.required = declared.default is declared.empty
        self.default = None if self.required else declared.default
        self.is_list = get_origin(kind) is not None and issubclass(get_origin(kind), Iterable)
        self.is_checked = bool(self.input.options and self.required and not self.is_list)
        """Whether its options are offered only if the action passes its checks with them."""

    def key(self, after: str) -> Key:
        name, has_options = self.name.rstrip("_"), self.input.options is not None
        return Key(self.written, name, self._schema(), self.required, has_options, after)

    def _schema(self) -> Schema:
        own = {"description": self.input.description, **self.input.schema}
        own = own if self.required else {"x-wanted": True} | own
        if own.keys() & {"$ref", "type", "anyOf"}:
            return own
        if self.is_list or self.input.for_each:
            return {"$ref": "#/$defs/names", **({"minItems": 1} if self.required else {})} | own
        return ({"type": "integer"} if self.kind is int else {"$ref": "#/$defs/name"}) | own

    def read(self, given: Any, by: Any, values: Mapping[str, Any]) -> Any:
        find, earlier = self.input.find, self._earlier(values)
        if given is None or find is None:
            return self.default if given is None else given
        if self.is_list:
            return [find(by, each, *earlier) for each in given]
        return find(by, given, *earlier)

    def options(self, by: Any, values: Mapping[str, Any]) -> list[Any]:
        assert self.input.options
        return [*dict.fromkeys(self.input.options(by, *self._earlier(values)))]

    def example(self, by: Any) -> Any:
        return self.input.example(by) if self.required else self.default

    def _earlier(self, values: Mapping[str, Any]) -> list[Any]:
        return [values[self.input.after]] if self.input.after else []


def unwritten(verb: str) -> Map:
    """Stands for an action while its offers are checked. Every key of it reads as None."""
    action = Map()
    action.defaults, action.verb = _Nothing(), verb
    return action


class _Nothing(dict[str, None]):
    def __missing__(self, key: str) -> None:
        return None
