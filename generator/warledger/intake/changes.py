"""Changes to the values of a file. Each says what was there, so a stale one is never made."""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from copy import deepcopy
from typing import Any

from warledger.load.comments import emptied, refilled
from warledger.names import spelling_of

Values = dict[str, Any]
Change = Mapping[str, Any]
"""`key`, `was` and `to`, as in schemas/edits.json."""
ABSENT: Any = object()
_NUMBER = re.compile(r"0|-?[1-9][0-9]{0,8}")


def loose(value: Any) -> Any:
    """Text as a number or a flag where it looks like one, which reads the same from a file."""
    if isinstance(value, dict):
        return {str(key): loose(each) for key, each in value.items()}
    if isinstance(value, list):
        return [*map(loose, value)]
    if not isinstance(value, str):
        return str(value) if isinstance(value, float) else value
    if _NUMBER.fullmatch(value):
        return int(value)
    return {"true": True, "false": False}.get(value, str(value))


def _spelt(key: str, values: Any) -> str:
    """As the file has it. Names that differ only in their case are one name."""
    return str(spelling_of(key, values if isinstance(values, dict) else ()) or key)


def value_at(values: Any, path: Iterable[str]) -> Any:
    for key in path:
        values = values.get(_spelt(key, values), ABSENT) if isinstance(values, dict) else ABSENT
    return values


def between(old: Values, new: Values, actual: Values, path: Sequence[str] = ()) -> Iterator[Change]:
    """The changes to `actual` that a form has made, in going from `old` to `new`.

    A form shows only some values, and those that it leaves out stay as they are.
    """
    for key in old | new:
        before, after = old.get(key, ABSENT), new.get(key, ABSENT)
        if before == after:
            continue
        there = value_at(actual, [key])
        given = [each for each in (before, after, there) if each is not ABSENT]
        goes_whole = path and (after is ABSENT or there is ABSENT)
        if all(isinstance(each, dict) for each in given) and not goes_whole:
            inner: list[Any] = [{} if each is ABSENT else each for each in (before, after, there)]
            yield from between(inner[0], inner[1], inner[2], [*path, key])
        elif (after := _with_items_kept(before, after, there)) != there:
            values = {"key": [*path, key], "was": there, "to": after}
            yield {name: each for name, each in values.items() if each is not ABSENT}


def _with_items_kept(before: Any, after: Any, there: Any) -> Any:
    """The items of a list that a form has not touched stay as the file has them."""
    if all(isinstance(each, list) for each in (before, after, there)) and len(before) == len(there):
        return [there[before.index(each)] if each in before else each for each in after]
    return after


def is_stale(change: Change, values: Values) -> bool:
    """Whether the value is now neither what its author saw nor what they want."""
    now = value_at(values, change["key"])
    seen = now, emptied(now, change["key"][-1])
    return all(loose(change.get(key, ABSENT)) not in seen for key in ("was", "to"))


def applied(values: Values, changes: Iterable[Change]) -> Values:
    changed = deepcopy(values)
    for change in changes:
        *above, last = change["key"]
        if "to" in change:
            holder = _mapping_at(changed, above)
            holder[_spelt(last, holder)] = refilled(
                loose(change["to"]), value_at(values, change["key"]), last
            )
        elif isinstance(holder := value_at(changed, above), dict):
            holder.pop(_spelt(last, holder), None)
    return {k: each for k, each in changed.items() if each != {} or values.get(k) == {}}


def _mapping_at(values: Values, path: Iterable[str]) -> Values:
    """It is made if it is not there."""
    for key in path:
        if not isinstance(values.get(spelt := _spelt(key, values)), dict):
            values[spelt] = {}
        values = values[spelt]
    return values
