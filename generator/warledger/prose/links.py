"""Where a link or a picture in a campaign's Markdown leads on its site."""

import posixpath
import re
from collections.abc import Iterable, Iterator
from difflib import get_close_matches
from functools import cache, cached_property
from typing import NamedTuple
from urllib.parse import quote, unquote
from zlib import crc32

from warledger.kit.addresses import address, own_photo_address
from warledger.load.entries import Entry
from warledger.load.file_names import PICTURE_ENDINGS, FileNames, composed
from warledger.load.nodes import Text
from warledger.load.photos import fault_of
from warledger.load.source import Source
from warledger.load.texts import PAGE_ENDINGS, setup_texts, texts_of
from warledger.names import suggest
from warledger.prose.notes import Note
from warledger.prose.parsing import parse
from warledger.prose.tokens import with_children

_ELSEWHERE = re.compile(r"[a-z][a-z0-9+.-]*:|//", re.IGNORECASE)
_SOURCE_ENDINGS = (*PAGE_ENDINGS, ".yaml", ".yml")
_FOLDERS = ("images", "pages", "log")
_LEFT_OFF = (".md", ".yaml", "/README.md", "/index.md")


class Target(NamedTuple):
    address: str
    """Empty if there is nothing to link to."""
    fault: str = ""
    mend: str = ""
    file: str = ""
    """The campaign's file. Without one, the address is as it was written."""


class Links:
    """`entries` are those that have a page."""

    def __init__(self, source: Source, entries: Iterable[Entry], notes: Iterable[Note]) -> None:
        self._source = source
        self._entries = {entry.file: entry for entry in entries}
        self._notes = {note.text.file: note for note in notes}
        self._sections = cache(self._sections_of)

    def texts(self) -> Iterator[Text]:
        """All the Markdown that the site shows, but for that of the bundled rulesets."""
        yield from setup_texts(self._source)
        yield from (note.text for note in self._notes.values())
        yield from (text for entry in self._entries.values() for text in texts_of(entry))

    def link(self, to: str, text: str) -> Target:
        """`text` is the Markdown that it is in, which knows its file."""
        if is_elsewhere(to):
            return Target(to)
        path, _, section = to.partition("#")
        if not path:
            return self._section("", [text], section, getattr(text, "file", "this text"))
        file = self._file(to, text)
        if note := self._notes.get(file):
            return self._section(note.address, [note.text], section, file)
        if entry := self._entries.get(file):
            return self._section(address(entry), [*texts_of(entry)], section, file)
        if file:
            return self._picture(file)
        name = unquote(path.partition("?")[0])
        if name.lower().endswith(_SOURCE_ENDINGS):
            return self._missing("page or entry", name, text, [*self._notes, *self._entries])
        # On the site, every page is beside the front page.
        return Target(re.sub(r"^(\.{0,2}/)+(?=[^/]+$)", "", to))

    def picture(self, to: str, text: str) -> Target:
        if is_elsewhere(to):
            fault = "A picture from another site is not shown"
            return Target("", fault, "Put the file in images/, and give its name here.")
        if file := self._file(to, text):
            return self._picture(file)
        return self._missing("picture", unquote(to), text, self._source.photos)

    def prefix(self, text: str) -> str:
        """Several texts can share a page, so the ids of all but its main one start with this."""
        file = getattr(text, "file", "")
        entry = self._entries.get(file)
        if file in self._notes or (entry and text is entry["story"]):
            return ""
        return f"{crc32(text.encode(), getattr(text, 'line', 0)):x}-"

    @cached_property
    def _files(self) -> FileNames:
        source = self._source
        return FileNames({*self._notes, *self._entries, *source.images.files, *source.photos})

    def _file(self, to: str, text: str) -> str:
        """As on GitHub, it starts from the text's own folder. Failing that, from the usual ones."""
        paths = map(unquote, (re.split("[?#]", to)[0], to))
        tried = (each for path in paths for each in self._places(path.replace("\\", "/"), text))
        found = (self._files.find(each + end) for each in tried for end in ("", *_LEFT_OFF))
        return next(filter(None, found), "")

    def _places(self, path: str, text: str) -> Iterator[str]:
        yield posixpath.normpath(posixpath.join(_folder_of(text), path))
        rest = re.sub(r"^(\.{0,2}/)+", "", posixpath.normpath(path))
        yield rest
        yield from (f"{folder}/{rest}" for folder in _FOLDERS)
        # It may start at the top of a repository, in which the campaign is a folder.
        above, parts = self._source.folder.path.resolve().parts, tuple(rest.split("/"))
        depths = range(1, min(len(parts), len(above)))
        yield from ("/".join(parts[n:]) for n in depths if parts[:n] == above[-n:])

    def _picture(self, file: str) -> Target:
        is_checked = file.startswith("images/") and file in self._source.photos
        if not is_checked and (fault := fault_of(self._source.folder, file)):
            return Target("", f"{file} cannot be shown. {fault.message}", fault.hint)
        return Target(own_photo_address(self._source, file), file=file)

    def _section(self, page: str, texts: list[str], section: str, file: str) -> Target:
        wanted = composed(unquote(section)).lower().removeprefix("user-content-")
        ids = {
            composed(name).lower(): self.prefix(text) + name
            for text in (reversed(texts) if wanted else ())
            for name in self._sections(text)
        }
        if wanted in ids:
            return Target(f"{page}#{quote(ids[wanted])}", file=file)
        if wanted in ("", "top"):
            return Target(page or "#", file=file)
        hint = suggest(f"#{wanted}", (f"#{name}" for name in ids))
        hint = hint if ids else "It has no headings. Remove the part from the `#` on."
        return Target(page, f"There is no section #{unquote(section)} in {file}", hint)

    def _sections_of(self, text: str) -> list[str]:
        return [str(t.attrs["id"]) for t in with_children(parse(text)) if "id" in t.attrs]

    def _missing(self, kind: str, name: str, text: str, known: Iterable[str]) -> Target:
        near = posixpath.normpath(posixpath.join(_folder_of(text), name))
        if self._source.folder.has(near) and not name.lower().endswith(PICTURE_ENDINGS):
            hint = "Only pages/, the log and pictures are. Move it, or give its full address."
            return Target("", f"{name} is not on the site", hint)
        paths = {posixpath.basename(f): posixpath.relpath(f, _folder_of(text)) for f in known}
        nearest = get_close_matches(posixpath.basename(name), paths, n=1, cutoff=0.7)
        hint = "Add the file, or correct its name."
        hint = f"Did you mean {paths[nearest[0]]}?" if nearest else hint
        return Target("", f"There is no {kind} {name}", hint)


def is_elsewhere(to: str) -> bool:
    return bool(_ELSEWHERE.match(to))


def _folder_of(text: str) -> str:
    return posixpath.dirname(getattr(text, "file", "")) or "."
