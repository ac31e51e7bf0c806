"""The site's stylesheet, and the pictures and fonts that a club's own part of it names."""

import posixpath
import re
from collections.abc import Callable, Iterator
from functools import partial
from urllib.parse import unquote

from warledger.bundled import TEMPLATES
from warledger.load import limits
from warledger.load.file_names import PICTURE_ENDINGS, FileNames
from warledger.load.photos import fault_of
from warledger.load.source import Source
from warledger.load.texts import read_text
from warledger.names import slug
from warledger.problems import Mark, Problem, problem
from warledger.prose.checking import RULE
from warledger.prose.links import is_elsewhere
from warledger.site.jobs import Jobs, single
from warledger.site.photos import for_a_stylesheet

_OWN = "templates/style.css"
_COPIED_AS_THEY_ARE = (".woff2", ".woff", ".ttf", ".otf", ".eot", ".svg")
_NAMED_FILE = re.compile(
    r"""/\*(?s:.*?)\*/|(?:url\(\s*|@import\s*(?=["']))(?P<to>"[^"\n]*"|'[^'\n]*'|[^\s()"']+)""",
    re.IGNORECASE,
)
"""A comment is matched too, so that nothing in it is taken for a file."""


def base_style() -> str:
    paths = sorted((TEMPLATES / "assets/css").glob("*.css"))
    return "".join(path.read_text("utf-8") for path in paths)


class Stylesheet:
    """The built-in styles, then those of each ruleset, the theme, and templates/style.css."""

    def __init__(self, source: Source) -> None:
        self._source, self._folder = source, source.folder
        self._files: dict[str, Callable[[], str | bytes]] = {}
        self.unknown: list[tuple[str, Mark]] = []
        """The addresses that are no file of the campaign. Some may be the site's own."""
        self.problems: list[Problem] = []
        self._parts = [*self._added_parts()]

    def jobs(self) -> Jobs:
        yield single("style.css", lambda: "\n".join([base_style(), *self._parts]))
        yield from (single(address, render) for address, render in self._files.items())

    def _added_parts(self) -> Iterator[str]:
        for layer in self._source.rulebook.layers:
            path = layer.folder and layer.folder / "style.css"
            if path and path.is_file() and not path.is_symlink():
                if layer.is_bundled:
                    yield path.read_text("utf-8")
                else:
                    yield self._own(path.relative_to(self._folder.path).as_posix())
        theme = self._source.config["theme"]
        for key, token in (("accent", "--accent-light"), ("accent_dark", "--accent-dark")):
            if colour := theme.get(key):
                yield f":root {{ {token}: #{colour.removeprefix('#')}; }}"
        if self._folder.has(_OWN):
            yield self._own(_OWN)

    def _own(self, file: str) -> str:
        text = read_text(self._folder, file)

        def on_the_site(found: re.Match[str]) -> str:
            to = (found["to"] or "").strip("\"'")
            path, rest = re.split("(?=[?#]|$)", to, maxsplit=1)
            if not path or is_elsewhere(to):
                return found[0]
            at = Mark(file, text.count("\n", 0, found.start()))
            address = self._publish(unquote(path.replace("\\ ", " ")), at)
            start = found[0].removesuffix(found["to"])
            return f'{start}"{address}{rest}"' if address else found[0]

        return _NAMED_FILE.sub(on_the_site, text)

    def _find(self, path: str, sheet: str) -> str | None:
        """From the stylesheet's own folder, else from the campaign's, else from images/."""
        starts = (posixpath.dirname(sheet), "", "images")
        for name in (posixpath.normpath(posixpath.join(s, path.lstrip("/"))) for s in starts):
            top = name.partition("/")[0]
            files = self._folder.names(top) if top != name else [*filter(self._folder.has, [name])]
            if not name.startswith(".") and (file := FileNames(files).find(name)):
                return file
        return None

    def _publish(self, path: str, at: Mark) -> str:
        """Gives the file's address, which is empty if the file is not published."""
        if not (file := self._find(path, at.file)):
            self.unknown.append((path, at))
            return ""
        ending = posixpath.splitext(file)[1].lower()
        if ending in _COPIED_AS_THEY_ARE:
            data = self._folder.read(file, limits.PHOTO_BYTES)
            return self._add(file, ending, lambda: data)
        if ending not in PICTURE_ENDINGS:
            why, hint = "It is neither a picture nor a font", f"Put all styles in {at.file}."
        elif fault := fault_of(self._folder, file):
            why, hint = fault.message, fault.hint
        else:
            return self._add(file, ".webp", partial(for_a_stylesheet, self._folder, file))
        self.problems.append(problem(RULE, f"{file} is not used. {why}", hint, at, "warning"))
        return ""

    def _add(self, file: str, ending: str, render: Callable[[], bytes]) -> str:
        address = f"style-{slug(file)}{ending}"
        self._files[address] = render
        return address
