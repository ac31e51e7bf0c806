"""Reads the rosters of BattleScribe and New Recruit, for any game: .ros, .rosz and JSON."""

import io
import json
import math
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any, NamedTuple

from warledger.kit.armylists import ArmyList, ListedItem, ListedUnit
from warledger.kit.slots import tally
from warledger.load import limits
from warledger.names import fold, listed
from warledger.problems import Mark, bad_file

MOST_BYTES = limits.ARMY_LIST_BYTES
MOST_DEPTH = 100
MOST_PARTS = 200_000
MOST_COPIES = 1000
MOST_POINTS = 10_000_000
Node = dict[str, Any]
"""A part of a roster in the shape of New Recruit's JSON, which XML is put into as well."""


class _Unusable(Exception):
    """Why, as the end of a sentence that starts with `This roster`."""


class Profile(NamedTuple):
    name: str
    values: dict[str, str]
    """Its characteristics, by folded name."""


@dataclass(frozen=True)
class Selection:
    """A unit or an option in a BattleScribe roster, with the options that are under it."""

    name: str
    custom_name: str
    number: int
    own_points: float
    """Of all its copies, without what is selected under it."""
    profiles: tuple[Profile, ...]
    """Its stat lines. Each has a `name`, and `values` by the folded names of their columns."""
    parts: tuple["Selection", ...]
    categories: tuple[str, ...] = ()
    """The keywords that the list builder files it under, such as `Character`."""

    @property
    def points(self) -> float:
        """The points of all its copies, with all that is under it."""
        return self.own_points + sum(part.points for part in self.parts)

    def walk(self) -> Iterator["Selection"]:
        """Yields itself and all that is under it."""
        yield self
        for part in self.parts:
            yield from part.walk()


def read_battlescribe(data: bytes, name: str, catalog: object = None) -> ArmyList | None:
    """Reads a roster of BattleScribe or New Recruit, for any game. Put it in a ruleset's `readers`.

    Each unit's `details` hold its `selection`, and any `custom_name`.
    """
    try:
        roster = _roster(data)
        if roster is None and name.lower().endswith((".ros", ".rosz")):
            raise _Unusable("is not in the format of BattleScribe or New Recruit")
        return None if roster is None else _army(roster)
    except _Unusable as reason:
        hint = "Export it again from the list builder, as .ros, .rosz or JSON."
        raise bad_file(f"This roster {reason}", hint, Mark(name)) from None


def _roster(data: bytes) -> Node | None:
    if data.startswith(b"PK\3\4"):
        data = _unzipped(data)
    if len(data) > MOST_BYTES:
        raise _Unusable(f"holds more than {MOST_BYTES // 1_000_000} MB")
    # Whatever the encoding, this finds the first character after any mark and spaces.
    first = data[:1000].lstrip(b"\xef\xbb\xbf\xff\xfe\0 \t\r\n")[:1]
    return _from_xml(data) if first == b"<" else _from_json(data) if first == b"{" else None


def _unzipped(data: bytes) -> bytes:
    import zipfile

    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            files = [
                each for each in archive.infolist() if not each.filename.startswith("__MACOSX")
            ]
            rosters = [each for each in files if each.filename.lower().endswith((".ros", ".json"))]
            if len(rosters := rosters or files) != 1:
                raise _Unusable("is an archive that does not hold exactly one .ros file")
            if sum(each.file_size for each in files) > MOST_BYTES:
                raise _Unusable(f"unpacks to more than {MOST_BYTES // 1_000_000} MB")
            # Other methods are unpacked without regard to the size asked for.
            if rosters[0].compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
                raise _Unusable("is packed in a way that no list builder uses")
            with archive.open(rosters[0]) as file:
                return file.read(MOST_BYTES + 1)
    except _Unusable:
        raise
    except Exception as error:  # zipfile has a dozen kinds of error for a damaged archive.
        raise _Unusable("is a damaged or locked archive") from error


def _from_xml(data: bytes) -> Node | None:
    from xml.parsers import expat

    document: Node = {}
    stack, parts = [document], iter(range(MOST_PARTS))

    def start(tag: str, attributes: Node) -> None:
        if len(stack) > MOST_DEPTH:
            raise _Unusable(f"is nested more than {MOST_DEPTH} deep")
        if next(parts, None) is None:
            raise _Unusable(f"has more than {MOST_PARTS:,} parts")
        # Elements alternate: a <selection> holds <costs>, which is a list of <cost>.
        node: Node = attributes | {"$text": [], "$items": []}
        if len(stack) % 2 and len(stack) > 1:
            stack[-1]["$items"].append(node)
        else:
            stack[-1][tag.rpartition(":")[2]] = node["$items"] if len(stack) > 1 else node
        stack.append(node)

    def end(tag: str) -> None:
        node = stack.pop()
        node["$text"] = "".join(node["$text"])

    def refuse_dtd(*_: object) -> None:
        raise _Unusable("declares a DTD or entities, which no list builder writes")

    parser = expat.ParserCreate()
    parser.buffer_text = True
    parser.StartElementHandler, parser.EndElementHandler = start, end
    parser.CharacterDataHandler = lambda text: stack[-1]["$text"].append(text)
    parser.StartDoctypeDeclHandler = refuse_dtd
    try:
        parser.Parse(data, True)
    except (expat.ExpatError, LookupError, ValueError) as error:
        raise _Unusable(f"is not well-formed XML: {error}") from None
    if document.keys() & {"catalogue", "gameSystem"}:
        raise _Unusable("is a game's data file, and holds no list")
    return document.get("roster")


def _from_json(data: bytes) -> Node | None:
    plain = data.replace(b"\0", b"")
    if b'"roster"' not in plain and b'"gameSystemId"' not in plain:
        return None
    if sum(map(plain.count, b"{[,")) > 10 * MOST_PARTS:
        raise _Unusable(f"has more than {MOST_PARTS:,} parts")
    try:
        document = json.loads(data)
    except RecursionError:
        raise _Unusable(f"is nested more than {MOST_DEPTH} deep") from None
    except ValueError as error:
        raise _Unusable(f"is not valid JSON: {error}") from None
    roster = document.get("roster", document)
    return (
        roster if isinstance(roster, dict) and roster.keys() & {"forces", "gameSystemId"} else None
    )


def _nodes(node: Node, key: str, depth: int = 0) -> list[Node]:
    found = node.get(key) or []
    if not isinstance(found, list) or not all(isinstance(each, dict) for each in found):
        raise _Unusable(f"has `{key}` that are not a list of entries")
    if found and depth > MOST_DEPTH:
        raise _Unusable(f"is nested more than {MOST_DEPTH} deep")
    return found


def _text(node: Node, key: str) -> str:
    value = node.get(key)
    words = str(value).split() if isinstance(value, str | int | float) else ()
    return "".join(filter(str.isprintable, " ".join(words)[:200]))


def _number(node: Node, key: str, default: int, least: int, most: int) -> float:
    text = _text(node, key)
    try:
        number = float(text or default)
    except ValueError:
        number = math.nan
    if not least <= number <= most:
        raise _Unusable(f"gives `{text}` as the {key} of {_text(node, 'name') or 'an entry'}")
    return number


def _points(node: Node) -> list[float]:
    costs = (c for c in _nodes(node, "costs") if fold(_text(c, "name")) in ("pts", "points", "pt"))
    return [_number(cost, "value", 0, -MOST_POINTS, MOST_POINTS) for cost in costs]


def _profile(node: Node) -> Profile:
    values = {
        fold(_text(each, "name")): _text(each, "$text") or _text(each, "value")
        for each in _nodes(node, "characteristics")
    }
    return Profile(_text(node, "name"), values)


def _selection(node: Node, depth: int = 1) -> Selection:
    return Selection(
        name=_text(node, "name") or "Unnamed",
        custom_name=_text(node, "customName"),
        number=max(int(_number(node, "number", 1, 0, MOST_COPIES)), 1),
        own_points=sum(_points(node)),
        profiles=tuple(map(_profile, _nodes(node, "profiles"))),
        parts=tuple(_selection(each, depth + 1) for each in _nodes(node, "selections", depth)),
        categories=tuple(_text(each, "name") for each in _nodes(node, "categories")),
    )


def _top_level(node: Node, depth: int = 0) -> Iterator[Node]:
    """The selections of each force. The oldest rosters keep them under categories."""
    for holder in (*_nodes(node, "forces", depth), *_nodes(node, "categories", depth)):
        yield from _nodes(holder, "selections")
        yield from _top_level(holder, depth + 1)


def _army(roster: Node) -> ArmyList:
    units: list[ListedUnit] = []
    free = []
    for node in _top_level(roster):
        selection = _selection(node)
        # Choices of detachment and the like are selections too, and some are typed as units.
        has_profile = any(each.profiles for each in selection.walk())
        if selection.points or (has_profile and node.get("type") in ("unit", "model")):
            units += _copies(selection)
        else:
            free.append(selection.name)
        if len(units) > MOST_COPIES:
            raise _Unusable(f"has more than {MOST_COPIES:,} units")
    if not units:
        raise _Unusable("has no units")
    points, stated = sum(unit.points for unit in units), _points(roster)
    notes = [f"Passed over, as free and not units: {listed(tally(free))}."] if free else []
    builder = "New Recruit" if "newrecruit" in _text(roster, "generatedBy") else "BattleScribe"
    army = ArmyList(
        builder,
        points,
        units,
        name=_text(roster, "name"),
        game=_text(roster, "gameSystemName"),
        notes=notes,
    )
    if stated:
        army.compare("The list", sum(stated), points)
    return army


def _copies(selection: Selection) -> Iterator[ListedUnit]:
    number = selection.number
    each, odd = divmod(round(selection.points), number)
    upgrades = [
        ListedItem(
            f"{part.number // number}x {part.name}" if part.number >= 2 * number else part.name,
            round(part.points / number),
        )
        for part in selection.parts
    ]
    details: dict[str, Any] = {"selection": selection}
    if selection.custom_name:
        details["custom_name"] = selection.custom_name
    for copy in range(number):
        yield ListedUnit(selection.name, each + (copy < odd), upgrades, details)
