"""Everything that a campaign's folder says, read and checked for shape."""

import re
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, field, replace
from datetime import UTC, tzinfo
from functools import cache, cached_property
from pathlib import Path
from typing import Any, TypeVar

from warledger.load import syntax
from warledger.load.atlas import Atlas, read_atlas
from warledger.load.code import is_bundled
from warledger.load.entries import Entry, loosely
from warledger.load.file_names import FileNames
from warledger.load.files import Folder
from warledger.load.log import Scanned, Unread, read_log, read_unread
from warledger.load.nodes import Map
from warledger.load.rulebook import Rulebook
from warledger.load.schema import core_reader
from warledger.names import fold, suggest
from warledger.problems import Mark, Problem, Unreadable, bad_file, problem

CONFIG = "campaign.yaml"
FORMAT = 2
T = TypeVar("T")


@dataclass
class Source:
    folder: Folder
    rulebook: Rulebook
    config: Map
    zone: tzinfo
    cards: list[tuple[Path, Map]]
    """The rulesets' own catalogues, each with its folder."""
    catalog: Map
    atlas: Atlas
    entries: list[Entry]
    unread: list[Unread]
    side_orders: frozenset[str] = frozenset()
    """The files of orders that name a player, and were recorded as those of the whole side."""
    photos: list[str] = field(default_factory=list)
    """The pictures that `check_photos` has passed. Those outside images/ may still be damaged."""

    @cached_property
    def images(self) -> FileNames:
        return FileNames(self.folder.names("images"))


def load(folder: Folder, node: Any, rulebook: Rulebook, scanned: Iterable[Scanned]) -> Source:
    """`node` is campaign.yaml.

    Raises Unreadable, with the faults of every file, if there is nothing to replay from.
    """
    problems: list[Problem] = []

    def gathering(read: Callable[[], T], otherwise: Any = None) -> T:
        try:
            return read()
        except Unreadable as error:
            problems.extend(error.problems)
            return otherwise  # type: ignore[no-any-return]

    config = gathering(lambda: rulebook.campaign.read(node))
    zone = gathering(lambda: _zone(loosely(node, "timezone")), UTC)
    catalog = gathering(lambda: _optional(folder, "catalog"))
    atlas = gathering(lambda: _atlas(folder, rulebook))
    cards = gathering(lambda: [*_catalogs(rulebook, folder)])
    entries, unread = read_log(folder, scanned, rulebook, zone)
    if problems:
        raise Unreadable(*problems, *(each for file in unread for each in file.problems))
    return Source(folder, rulebook, config, zone, cards, catalog, atlas, entries, unread)


def refuse_a_newer_format(config: Any) -> None:
    """`config` is campaign.yaml, before it has been checked."""
    given = loosely(config, "format")
    if isinstance(given, str) and re.fullmatch("[0-9]{1,9}", given) and int(given) > FORMAT:
        message = f"This campaign has format {given}, and this warledger reads up to {FORMAT}"
        hint = "Install the newer warledger, and run `warledger upgrade` to pin it for GitHub too."
        raise Unreadable(problem("core.schema", message, hint, given))


def read_again(source: Source, rulebook: Rulebook) -> Source:
    """Gives the source a rulebook that allows more, and tries the files that it could not read."""
    entries, unread = read_unread(
        source.folder, source.entries, source.unread, rulebook, source.zone
    )
    return replace(source, rulebook=rulebook, entries=entries, unread=unread)


def _catalogs(rulebook: Rulebook, folder: Folder) -> Iterator[tuple[Path, Map]]:
    for file in filter(Path.exists, (each / "catalog.yaml" for each in rulebook.catalogs)):
        if is_bundled(file.parent):
            yield file.parent, _bundled_catalog(file)
        else:
            yield file.parent, folder.parse(file.relative_to(folder.path).as_posix())


@cache
def _bundled_catalog(file: Path) -> Any:
    return syntax.parse(file.read_bytes(), f"<{file.name}>")


def _optional(folder: Folder, name: str) -> Map:
    file = f"{name}.yaml"
    for stray in (f"{name}.yml", f"{file}.txt", file.replace("catalog", "catalogue")):
        if stray != file and folder.has(stray):
            hint = f"Rename it to {file}."
            raise bad_file("This file would be ignored", hint, Mark(stray))
    data: Map = core_reader(name).read(folder.parse(file) if folder.has(file) else None, file)
    return data


def _atlas(folder: Folder, rulebook: Rulebook) -> Atlas:
    rule = rulebook.parts.get("map")
    atlas = read_atlas(
        _optional(folder, "map"), rule or "core.schema", rulebook.parts.get("pictures", ())
    )
    if rule and not atlas.spots:
        hint = "Write one, or have `warledger new map` draw one."
        raise Unreadable(problem(rule, "This campaign needs a map", hint, Mark("map.yaml")))
    return atlas


def _zone(name: Any) -> tzinfo:
    if not isinstance(name, str) or fold(name) == "utc":
        return UTC
    import zoneinfo

    try:
        return zoneinfo.ZoneInfo(str(name))
    except (ValueError, OSError, zoneinfo.ZoneInfoNotFoundError):
        known = {fold(each): each for each in sorted(zoneinfo.available_timezones())}
        if fold(name) in known:
            return zoneinfo.ZoneInfo(known[fold(name)])
        message = f"`{name}` is not a time zone"
        hint = suggest(name, known.values())
        raise Unreadable(problem("core.schema", message, hint, name)) from None
