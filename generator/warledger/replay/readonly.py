"""Lists, mappings and sets for a record's fields, which refuse to be changed in place.

Such a change would not be in the journal, so it could be neither explained nor undone. A default
would also change for every record that shares it.
"""

from typing import Any, NoReturn


def _refuse(self: object, *arguments: object, **named: object) -> NoReturn:
    raise TypeError("a field's value cannot be changed in place: assign a new value to the field")


class _List(list[Any]):
    append = clear = extend = insert = pop = remove = reverse = sort = _refuse
    __setitem__ = __delitem__ = __imul__ = _refuse

    def __iadd__(self, other: Any) -> Any:  # type: ignore[misc]
        return [*self, *other]


class _Dict(dict[Any, Any]):
    clear = pop = popitem = setdefault = update = __setitem__ = __delitem__ = _refuse

    def __ior__(self, other: Any) -> Any:  # type: ignore[misc]
        return {**self, **other}


def read_only(value: Any) -> Any:
    kind = type(value)
    if kind is list:
        return _List(map(read_only, value))
    if kind is dict:
        return _Dict(zip(value, map(read_only, value.values()), strict=True))
    return frozenset(value) if kind is set else value
